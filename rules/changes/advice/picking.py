"""Open picks, filled to match the class."""

from collections.abc import Callable
from dataclasses import replace

from rules.changes.advice.judge import Judge
from rules.generation.methods import base_scores
from rules.model.attributes import Scores
from rules.model.build import Build
from rules.model.gains import OTHER, Pick


def fill_picks(judge: Judge, build: Build, among: Callable[[Pick], object] = bool) -> Build:
    """The build with its open picks filled in turn, each with the best attribute. `among` limits which.

    A pick stays open if every attribute would break a rule with it, as when all are at their cap.
    """
    base, tried = base_scores(build), set[str]()
    while True:
        growth = judge.with_picks_of(build).grown(base)
        waiting = (p for p in growth.picks if p.open and not p.problem and p.field not in tried and among(p))
        if not (pick := next(waiting, None)):
            return build
        tried.add(pick.field)
        trials = {name: _with_pick(build, pick, name) for name in pick.options if name != OTHER}
        merits = {
            name: _merit(judge.with_picks_of(trial), base, name, pick) for name, trial in trials.items()
        }
        best = max(merits, key=merits.__getitem__)
        if -merits[best][0] <= len(growth.problems):
            build = trials[best]


def _merit(judge: Judge, base: Scores, name: str, pick: Pick) -> tuple[int, ...]:
    growth = judge.grown(base)
    return -len(growth.problems), judge.value(growth), judge.weights[name] * pick.gain.rule.add


def _with_pick(build: Build, pick: Pick, name: str) -> Build:
    key, slot = pick.gain.key, pick.gain.slot
    slots = list(build.picks.get(key, ()))
    slots += [""] * (slot + 1 - len(slots))
    slots[slot] = name
    return replace(build, picks={**build.picks, key: tuple(slots)})
