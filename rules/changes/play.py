"""Changes in play, each of which can be reversed by itself."""

from dataclasses import replace
from typing import NamedTuple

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


def _less(scores: Scores, changes: Scores, least: int = 0) -> dict[str, int]:
    return _added(scores, {name: -by for name, by in changes.items()}, least)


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
    after = replace(build, conditions=_without(build.conditions, (condition,)))
    return Outcome(after, describe(build, after) or f"{condition.name} is gone already.")


def _without(conditions: tuple[Condition, ...], gone: tuple[Condition, ...]) -> tuple[Condition, ...]:
    left = list(conditions)
    for condition in gone:
        if condition in left:
            left.remove(condition)
    return tuple(left)


class Difference(NamedTuple):
    """What one step of play did. Reversing it leaves every other step standing."""

    perm: dict[str, int]
    impaired: dict[str, int]
    boost: dict[str, int]
    added: tuple[Condition, ...]
    removed: tuple[Condition, ...]

    @classmethod
    def between(cls, before: Build, after: Build) -> "Difference":
        def change(old: Scores, new: Scores) -> dict[str, int]:
            return {name: by for name in ATTRIBUTES if (by := new.get(name, 0) - old.get(name, 0))}

        return cls(
            change(before.perm, after.perm),
            change(before.impaired, after.impaired),
            change(before.boost, after.boost),
            _without(after.conditions, before.conditions),
            _without(before.conditions, after.conditions),
        )

    def healed_since(self, build: Build) -> "Difference":
        """The part of this step's damage, boosts and conditions that the build no longer has."""
        impaired, boost = _less(self.impaired, build.impaired), _less(self.boost, build.boost)
        return Difference({}, impaired, boost, _without(self.added, build.conditions), ())

    def without_healing(self, healed: "Difference") -> tuple["Difference", "Difference"]:
        """This step without its share of that healing, and the healing that is left."""

        def share(own: Scores, due: Scores) -> dict[str, int]:
            return {name: min(by, max(0, -own.get(name, 0))) for name, by in due.items()}

        impaired, boost = share(self.impaired, healed.impaired), share(self.boost, healed.boost)
        step = self._replace(
            impaired=_added(self.impaired, impaired, -MOST),
            boost=_added(self.boost, boost, -MOST),
            removed=_without(self.removed, healed.added),
        )
        left = (_less(healed.impaired, impaired), _less(healed.boost, boost))
        return step, Difference({}, *left, _without(healed.added, self.removed), ())

    def reverse(self, build: Build) -> Build:
        return replace(
            build,
            perm=_less(build.perm, self.perm, -MOST),
            impaired=_less(build.impaired, self.impaired),
            boost=_less(build.boost, self.boost),
            conditions=_within_limit(*_without(build.conditions, self.added), *self.removed),
        )


def describe(before: Build, after: Build) -> str:
    """A step of play in words, or nothing if it changed nothing."""
    play, step = before.game.play, Difference.between(before, after)
    old, new = make_sheet(before).attributes, make_sheet(after).attributes
    told = []
    for name, label in NAMES.items():
        causes = [f"{signed(step.perm[name])} permanently"] if name in step.perm else []
        if boost := step.boost.get(name):
            causes.append(
                f"{play.boosted.lower()} {signed(boost)}" if boost > 0 else f"{play.boosted.lower()} dropped"
            )
        if lost := step.impaired.get(name):
            causes.append(f"{play.impaired.lower()} {lost}" if lost > 0 else f"healed {-lost}")
        if causes:
            moved = f" {old[name].text} → {new[name].text}" if old[name].score != new[name].score else ""
            told.append(
                f"{label}{moved} ({', '.join(causes)})." if moved else f"{label} {', '.join(causes)}."
            )
    told += [f"{condition.in_words}." for condition in step.added]
    told += [f"{condition.name} removed." for condition in step.removed]
    return " ".join(told)
