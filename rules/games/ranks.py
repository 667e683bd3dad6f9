"""The limits on skill ranks, in every game that has them."""

from collections.abc import Iterator

from rules.model.problems import Problem
from rules.model.training import Training
from rules.stats import Part
from rules.text.wording import counted


def rank_parts(ranks: int) -> list[Part]:
    """What some ranks add to their skill."""
    return [Part("rank" if ranks == 1 else "ranks", ranks)] if ranks else []


def rank_problems(training: Training) -> Iterator[Problem]:
    """A problem for each skill with too many ranks, and for more points spent than there are."""
    for line in training.skills:
        if line.ranks > line.most:
            yield Problem("ranks", f"{line.skill.label} can have {counted(line.most, 'rank')} at most.")
    points = training.allowances[0]
    if points.over:
        yield Problem("ranks", f"The skills use {points.used} {points.noun}, and there are {points.allowed}.")
