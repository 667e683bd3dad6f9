"""Changes in play to the six scores, and Full Plate's conditions."""

from dataclasses import replace

from rules.changes.undo import without
from rules.model.attributes import ATTRIBUTES, Scores
from rules.model.build import Build
from rules.model.conditions import MOST_CONDITIONS, Condition
from rules.model.problems import Refused
from rules.sheet.sheet import make_sheet
from rules.text.parsing import MOST


def _added(scores: Scores, changes: Scores, least: int = 0) -> dict[str, int]:
    sums = {name: min(MOST, max(least, scores.get(name, 0) + changes.get(name, 0))) for name in ATTRIBUTES}
    return {name: value for name, value in sums.items() if value}


def _settled(build: Build) -> Build:
    """Forget impairment past a score of 0: those points were never lost."""
    attributes = make_sheet(build).attributes
    felt = {
        name: min(lost, attributes[name].impaired) if attributes[name].score == 0 else lost
        for name, lost in build.impaired.items()
    }
    return replace(build, impaired=_added(felt, {}))


def change_score(build: Build, verb: str, name: str, amount: int | None) -> Build:
    """Impair, boost, heal, lower or raise one score, or drop its boost. With no amount, heal it all."""
    game, build = build.game, _settled(build)
    before = make_sheet(build).attributes[name]
    if before.lasting is None:
        raise Refused(f"{game.names[name]} has no score yet.")
    if verb == "heal":
        after = replace(build, impaired=_added(build.impaired, {name: -(amount or MOST)}))
    elif verb == "drop-boost":
        after = replace(build, boost=_added(build.boost, {name: -(amount or MOST)}))
    elif verb == "impair":
        after = replace(build, impaired=_added(build.impaired, {name: amount or 1}))
    elif verb == "boost":
        after = replace(build, boost=_added(build.boost, {name: amount or 1}))
    else:
        # Like a hit, a permanent change stops at the ends of the scale.
        wanted = before.lasting + (amount or 1) * (1 if verb == "raise" else -1)
        step = max(0, min(wanted, game.data.highest_score or wanted)) - before.lasting
        after = replace(build, perm=_added(build.perm, {name: step and step + before.clipped}, -MOST))
    return _settled(after)


def recover(build: Build) -> Build:
    """The build with each score healed as far as the game's recovery action heals it."""
    left = {name: build.game.recover(missing) for name, missing in _settled(build).impaired.items()}
    return replace(build, impaired=_added(left, {}))


def _within_limit(*conditions: Condition) -> tuple[Condition, ...]:
    if len(conditions) > MOST_CONDITIONS:
        raise Refused(f"A character can have {MOST_CONDITIONS} conditions. Remove one first.")
    return conditions


def add_condition(build: Build, condition: Condition) -> Build:
    """Give the character one more condition."""
    return replace(build, conditions=_within_limit(*build.conditions, condition))


def remove_condition(build: Build, condition: Condition) -> Build:
    """Take one such condition away."""
    return replace(build, conditions=without(build.conditions, [condition]))
