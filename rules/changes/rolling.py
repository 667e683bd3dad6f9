"""Rolling for scores."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from rules.dice.dice import Roll
from rules.dice.retrying import first_to_stand, most_tries, within_time
from rules.dice.sets import accepted
from rules.game import game_of
from rules.generation.judging import set_rules
from rules.generation.methods import base_scores, by_rank, method_of, pool_of, with_base
from rules.generation.roll import RollFreely, kept_totals, rolls_left
from rules.links.keys import DICE_KEYS, PLACED_KEYS
from rules.model.attributes import ATTRIBUTES
from rules.model.build import Build, Outcome
from rules.model.problems import Refused
from rules.sheet.sheet import make_sheet
from rules.text.wording import counted, listed


class RolledSet(NamedTuple):
    """A rolled set that the rules accept."""

    rolls: tuple[Roll | None, ...]
    thrown_back: int  # how many sets were rejected before it


class OtherSet(NamedTuple):
    """A set that could be kept instead."""

    number: int  # by which `keep-set` asks for it
    totals: tuple[int, ...]
    whose: str = ""  # if another player's


def roll_set(build: Build, source: Random) -> RolledSet:
    """Roll sets with `source` until the build's rules accept one, and give that set."""
    rules, judge = build.rules, set_rules(build.rules)
    if judge.judges and not within_time(judge, rules.sets):
        raise Refused(
            f"Only one set in {round(1 / accepted(judge)):,} of {rules.dice} stands under these rules, "
            "which takes too long to roll. Use fewer dice or sets, or loosen the limits on a set."
        )
    rolls = RollFreely.under(rules).throw(build, source)
    if judge.keeps(kept_totals(rolls)):
        return RolledSet(rolls, thrown_back=0)
    if not (found := first_to_stand(judge, tries := most_tries(judge, rules.sets), source)):
        raise Refused(f"{tries + 1:,} sets in a row fell short of these rules, and none counts. Roll again.")
    rolls, before = found
    return RolledSet(rolls, thrown_back=before + 1)


def roll_sets(build: Build, source: Random) -> list[RolledSet]:
    """As many sets as the rules let a player choose from."""
    return [roll_set(build, source) for _ in range(build.rules.sets)]


def keep_set(build: Build, number: int) -> Outcome:
    """Keep one of the other sets, counted from 1. The scores keep their ranking."""
    if not 1 <= number <= len(build.other_sets) or rolls_left(build):
        raise Refused("There is no such set to keep.")
    others = list(build.other_sets)
    rolls, others[number - 1] = others[number - 1], build.rolls
    swapped = replace(build, rolls=rolls, other_sets=tuple(others), base=base_scores(build))
    return Outcome(with_base(swapped, by_rank(swapped)), f"Kept {', '.join(map(str, kept_totals(rolls)))}.")


def thrown_back_note(sets: int) -> str:
    """A note for the player on how many sets the rules rejected."""
    return f"{counted(sets, 'set')} fell short first, and did not count." if sets else ""


def falls_short(build: Build) -> bool:
    """Whether the rules would have this whole set rolled again."""
    judge = set_rules(build.rules)
    return not rolls_left(build) and not judge.stands(judge.tally(pool_of(build)))


def starts_a_set(build: Build, only: tuple[str, ...]) -> bool:
    """Whether rolling now gives a new set, rather than more of one that is begun."""
    begun = method_of(build.rules).singly and any(build.rolls)
    return not (begun and (only or rolls_left(build)))


def roll(build: Build, only: tuple[str, ...], source: Random) -> Outcome:
    """Roll a set. Under Natural, roll those of the named attributes that are left, or all that are left."""
    rules, method = build.rules, method_of(build.rules)
    if not method.rolled:
        raise Refused("These scores are not rolled. Choose a rolling method first.")
    if only and not method.in_order:
        raise Refused("Only Natural rolls are made for one attribute.")
    rolls = dict(zip(ATTRIBUTES, build.rolls, strict=False))
    if only and all(rolls.get(name) for name in only):
        named = f"{build.game.names[only[0]]} is" if len(only) == 1 else "Those are"
        return Outcome(build, f"{named} rolled already, and the result stays.")
    if starts_a_set(build, only):
        build, rolls = without_scores(build), {}
    if not method.singly:
        first, *others = sets = roll_sets(build, source)
        rolled = replace(build, rolls=first.rolls, other_sets=tuple(other.rolls for other in others))
        return Outcome(rolled, thrown_back_note(sum(each.thrown_back for each in sets)))
    for name in only or ATTRIBUTES:
        rolls[name] = rolls.get(name) or rules.dice.roll(source)
    return Outcome(replace(build, rolls=tuple(rolls.get(name) for name in ATTRIBUTES)))


def without_scores(build: Build) -> Build:
    """The build without its set, and the assignments and adjustments that went with it."""
    gone = {*DICE_KEYS, *PLACED_KEYS}
    unread = {key: value for key, value in build.unread.items() if key not in gone}
    return replace(build, rolls=(), other_sets=(), percentile=None, base={}, adjust={}, unread=unread)


def roll_percentile(build: Build, source: Random) -> Outcome:
    """Roll the d100 that the build's score calls for."""
    if not make_sheet(build).needs_percentile:
        raise Refused("There is no percentile to roll: it needs Exceptional Strength and an 18, once.")
    return Outcome(replace(build, percentile=source.randint(1, 100)))


def unrolled_hit_dice(build: Build) -> dict[int, int]:
    """The size of each hit die that the character has and could still roll, by level."""
    if build.rules.hit_dice == "max":
        return {}
    typed_through = build.max_hp_level if build.typed.max_hp else 1
    dice = {
        level: game_of(build).hit_die(build, level) for level in range(typed_through + 1, build.level + 1)
    }
    # A roll that is too high for its die, after a change of class, counts as not rolled.
    return {level: die for level, die in dice.items() if die and not 0 < build.hp_rolls.get(level, 0) <= die}


def roll_hit_dice(build: Build, source: Random) -> Outcome:
    """Roll every hit die that has no roll yet."""
    if not (dice := unrolled_hit_dice(build)):
        raise Refused("There is no hit die left to roll.")
    rolls = {level: source.randint(1, die) for level, die in dice.items()}
    told = listed(f"{roll} on the d{dice[level]} of level {level}" for level, roll in rolls.items())
    return Outcome(replace(build, hp_rolls={**build.hp_rolls, **rolls}), f"Rolled {told}.")
