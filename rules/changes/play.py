"""Changes in play, each of which can be reversed by itself."""

from dataclasses import replace

from rules.changes.kit import describe_kit
from rules.changes.undo import without
from rules.character import State
from rules.model.attributes import ATTRIBUTES, NAMES, Scores
from rules.model.build import Build, Outcome
from rules.model.conditions import MOST_CONDITIONS, Condition
from rules.model.problems import Refused
from rules.sheet.sheet import make_sheet
from rules.text.parsing import MOST
from rules.text.wording import signed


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


def change_score(build: Build, verb: str, name: str, amount: int | None) -> Outcome:
    """Impair, boost, heal, lower or raise one score, or drop its boost. With no amount, heal it all."""
    game, build = build.game, _settled(build)
    before = make_sheet(build).attributes[name]
    if before.lasting is None:
        raise Refused(f"{NAMES[name]} has no score yet.")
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
    after = _settled(after)
    nothing = {"heal": "has nothing to heal", "drop-boost": "has nothing to drop"}.get(
        verb, "can go no further"
    )
    return Outcome(after, describe(build, after) or f"{NAMES[name]} {nothing}.")


def recover(build: Build) -> Outcome:
    """End a scene, or rest, as the game has it."""
    if make_sheet(build).state == State.DEAD:
        return Outcome(build, "The dead do not heal by resting.")
    build = _settled(build)
    left = {name: build.game.recover(missing) for name, missing in build.impaired.items()}
    after = replace(build, impaired=_added(left, {}))
    return Outcome(after, describe(build, after) or "There is nothing to heal.")


def _within_limit(*conditions: Condition) -> tuple[Condition, ...]:
    if len(conditions) > MOST_CONDITIONS:
        raise Refused(f"A character can have {MOST_CONDITIONS} conditions. Remove one first.")
    return conditions


def add_condition(build: Build, condition: Condition) -> Outcome:
    """Give the character one more condition."""
    after = replace(build, conditions=_within_limit(*build.conditions, condition))
    return Outcome(after, describe(build, after))


def remove_condition(build: Build, condition: Condition) -> Outcome:
    """Take one such condition away."""
    after = replace(build, conditions=without(build.conditions, [condition]))
    return Outcome(after, describe(build, after) or f"{condition.name} is gone already.")


def describe(before: Build, after: Build) -> str:
    """A step of play in words, or nothing if it changed nothing."""
    play = before.game.play
    old, new = make_sheet(before).attributes, make_sheet(after).attributes
    told = []
    for name, label in NAMES.items():
        perm, boost, lost = (
            now.get(name, 0) - then.get(name, 0)
            for then, now in (
                (before.perm, after.perm),
                (before.boost, after.boost),
                (before.impaired, after.impaired),
            )
        )
        causes = [f"{signed(perm)} permanently"] if perm else []
        if boost:
            causes.append(
                f"{play.boosted.lower()} {signed(boost)}" if boost > 0 else f"{play.boosted.lower()} dropped"
            )
        if lost:
            causes.append(f"{play.impaired.lower()} {lost}" if lost > 0 else f"healed {-lost}")
        if causes:
            moved = f" {old[name].text} → {new[name].text}" if old[name].score != new[name].score else ""
            told.append(
                f"{label}{moved} ({', '.join(causes)})." if moved else f"{label} {', '.join(causes)}."
            )
    told += [f"{condition.in_words}." for condition in without(after.conditions, before.conditions)]
    told += [f"{condition.name} removed." for condition in without(before.conditions, after.conditions)]
    return " ".join([*told, *describe_kit(before, after)])
