"""Dice as people write them: expressions such as 4d6kh3, and rolls such as 6-5-4-1."""

import re
from dataclasses import replace

from rules.dice.dice import Dice, Roll
from rules.text.parsing import Unreadable, quoted, read_list, read_number, tidy
from rules.text.wording import plain

MOST_DICE = 100
MOST_SIDES = 100

_EXPRESSION = re.compile(r"(\d*)d(\d+)((?:[a-z]+(?:<=|<|=)?\d*)*+)([+-]\d+)?")
_STEP = re.compile(r"([a-z]+)(<=|<|=)?(\d*)")
# Each spelling: does its number count the dice kept, and are the lowest kept?
_KEEPS = {
    "k": (True, False),
    "kh": (True, False),
    "b": (True, False),
    "kl": (True, True),
    "d": (False, False),
    "dl": (False, False),
    "pl": (False, False),
    "dh": (False, True),
    "ph": (False, True),
}


def read_dice(text: str) -> Dice:
    """The dice of an expression, or raise `Unreadable`."""
    # A plus sign typed into an address arrives as a space.
    spaced = re.sub(r"(?<=\d)\s+(?=\d)", "+", tidy(text))
    compact = re.sub(r"\s", "", spaced)
    compact = re.sub(r"(?:-|drop)([lh])(?:owest|ighest)?", r"d\1", compact)
    match = _EXPRESSION.fullmatch(compact)
    if not match:
        raise Unreadable(f"{quoted(text)} is not dice that can be rolled here. Try 3d6, 4d6kh3 or 2d6+6.")
    count, sides = read_number(match[1] or "1"), read_number(match[2])
    if not 1 <= count <= MOST_DICE:
        raise Unreadable(f"A roll has 1 to {MOST_DICE} dice, not {count}.")
    if not 2 <= sides <= MOST_SIDES:
        raise Unreadable(f"A die has 2 to {MOST_SIDES} sides, not {sides}.")
    dice = Dice(count, sides, keep=count, bonus=read_number(match[4] or "0"))
    for word, compare, digits in _STEP.findall(match[3]):
        if word in ("r", "ro", "rr"):
            dice = _with_reroll(dice, word, compare, digits)
        elif word in _KEEPS and not compare:
            dice = _with_keep(dice, word, read_number(digits or "1"))
        else:
            raise Unreadable(f"{quoted(word + compare)} means nothing in dice. Try kh, kl, dl, dh, ro or rr.")
    return dice


def _with_keep(dice: Dice, word: str, number: int) -> Dice:
    if dice.keep < dice.count:
        raise Unreadable("Say only once which dice are kept or dropped.")
    counts_kept, lowest = _KEEPS[word]
    keep = number if counts_kept else dice.count - number
    if not 1 <= keep <= dice.count:
        raise Unreadable(f"{word}{number} cannot be done with {dice.count} dice.")
    return replace(dice, keep=keep, lowest=lowest and keep < dice.count)


def _with_reroll(dice: Dice, word: str, compare: str, digits: str) -> Dice:
    face = read_number(digits or "1")
    if word == "r":
        raise Unreadable(
            f"r{face} means once on some sites and repeatedly on others. "
            f"Write ro{face} to reroll once, or rr{face} to keep rerolling."
        )
    if dice.keep < dice.count:
        raise Unreadable(
            "After a keep or a drop, some sites reroll only the dice that are left. "
            "Here the reroll comes first: write it first, as in 4d6ro1kh3."
        )
    if compare == "<":
        raise Unreadable(f"{word}<{face} includes {face} on some sites and not on others. Use {word}<=.")
    if not 1 <= face <= dice.sides:
        raise Unreadable(f"A d{dice.sides} has no {face} to reroll.")
    if dice.reroll and dice.reroll_once != (word == "ro"):
        raise Unreadable("Use ro or rr, not both.")
    faces = {*dice.reroll, *range(1 if compare == "<=" else face, face + 1)}
    if len(faces) > dice.sides // 2:
        raise Unreadable("At most half of a die's faces can be rerolled.")
    return replace(dice, reroll=tuple(sorted(faces)), reroll_once=word == "ro")


def read_roll(dice: Dice, entry: str) -> Roll:
    """A roll from its faces (6-5-4-1, with 1r5 for a 1 rerolled to 5) or from its total."""
    if "-" not in entry[1:] and "r" not in entry:
        total = read_number(entry)
        if total not in dice.totals:
            span = f"{min(dice.totals)} to {max(dice.totals)}"
            raise Unreadable(f"{dice} cannot give {plain(total)}: its totals run from {span}.")
        return Roll(total)
    if not re.fullmatch(r"\d+([-r]\d+)*", entry):
        raise Unreadable(f"{quoted(entry)} is neither a total nor faces, such as 6-5-4.")
    throws = [[read_number(face) for face in die.split("r")] for die in entry.split("-")]
    if len(throws) != dice.count:
        raise Unreadable(f"{quoted(entry)} has {len(throws)} faces, but {dice} needs {dice.count}.")
    for *before, face in throws:
        if face not in dice.faces:
            raise Unreadable(f"A die of {dice} cannot end on {face}.")
        if set(before) - set(dice.reroll) or (dice.reroll_once and len(before) > 1):
            raise Unreadable(f"{quoted(entry)} has a reroll that {dice} does not allow.")
    return dice.scored(throws)


def read_rolls(dice: Dice, text: str, most: int, keep_blanks: bool) -> tuple[Roll | None, ...]:
    """Up to `most` rolls from a list. With `keep_blanks`, a blank entry is a roll still to be made."""
    joined = re.sub(r"(?<=\d)(\s+[-+]\s+|\+)(?=\d)", "-", tidy(text))
    entries = [entry for entry in read_list(_with_dashes(dice, joined, most)) if entry or keep_blanks]
    if len(entries) > most:
        raise Unreadable(f"These rules have {most} rolls, and {len(entries)} are given.")
    return tuple(read_roll(dice, entry) if entry else None for entry in entries)


def _with_dashes(dice: Dice, text: str, most: int) -> str:
    """Join faces that were typed with spaces between them, as in 6 5 4, 3 3 6."""
    groups = [group.split() for group in text.split(",")]
    numbers = [number for group in groups for number in group]
    as_faces = all(len(group) in (0, dice.count) for group in groups) and dice.count > 1
    if len(groups) == 1 or not as_faces or not set(numbers) <= set(map(str, dice.faces)):
        return text
    if len(numbers) <= most and set(map(int, numbers)) <= dice.totals:
        raise Unreadable(
            "These could be faces or totals. Join faces with dashes, or part totals with commas."
        )
    return ",".join(map("-".join, groups))
