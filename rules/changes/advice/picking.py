"""Open picks, filled to match the class."""

from collections.abc import Callable
from dataclasses import replace

from rules.changes.advice.judge import Judge
from rules.generation.methods import base_scores
from rules.model.build import Build
from rules.model.gains import OTHER, Pick


def fill_picks(build: Build, among: Callable[[Pick], object] = bool) -> Build:
    """The build with each open pick `among` some given to the attribute that gains most by it, in turn."""
    base = base_scores(build)
    while pick := next(
        (p for p in Judge(build).grown(base).picks if p.open and not p.problem and among(p)), None
    ):
        trials = {name: _with_pick(build, pick, name) for name in pick.options if name != OTHER}
        merits = {name: _merit(trial, name, pick) for name, trial in trials.items()}
        build = trials[max(merits, key=merits.__getitem__)]
    return build


def _merit(trial: Build, name: str, pick: Pick) -> tuple[int, ...]:
    judge = Judge(trial)
    growth = judge.grown(base_scores(trial))
    return -len(growth.problems), judge.value(growth), judge.weights[name] * pick.gain.rule.add


def _with_pick(build: Build, pick: Pick, name: str) -> Build:
    key, slot = pick.gain.key, pick.gain.slot
    slots = list(build.picks.get(key, ()))
    slots += [""] * (slot + 1 - len(slots))
    slots[slot] = name
    return replace(build, picks={**build.picks, key: tuple(slots)})
