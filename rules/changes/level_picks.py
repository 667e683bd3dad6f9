"""Level picks stay with the levels that earned them when a class, the scope or the game changes."""

from dataclasses import replace
from typing import NamedTuple

from rules.game import game_of
from rules.model.attributes import NAMES
from rules.model.build import Build, Outcome
from rules.model.gains import OTHER, Gain
from rules.text.wording import listed


class Slot(NamedTuple):
    """One slot of `level_pick`."""

    gain: Gain
    role: str  # the class that earns it, in a game where gains come by class level
    earned_at: int  # the level in that class, or else the character level
    turn: int  # among the slots of that level


def carry_picks(before: Build, after: Build) -> Outcome:
    """Give `after` the level picks and feats of `before`, each at the level that now earns it.

    A link holds picks by position, and classes, scope and game decide the level of each position.
    The note names the picks that have no place, or that are now for a level still to come.
    """
    old, new = _slots(before), _slots(after)
    if old == new or not ("level_pick" in before.picks or before.feats):
        return Outcome(after)
    moves = _moves(old, new)
    carried, lost, waiting = [""] * len(new), dict[str, list[str]](), dict[int, int]()
    for position, chosen in enumerate(before.picks.get("level_pick", ())):
        if not chosen:
            continue
        if position >= len(old):
            lost.setdefault("no level", []).append(NAMES.get(chosen, chosen))
            continue
        was, now = old[position], moves.get(old[position])
        if now and _named(was.gain, chosen) == _named(now.gain, chosen):
            carried[new.index(now)] = chosen
            if was.gain.level <= after.level < now.gain.level:
                waiting[was.gain.level] = now.gain.level
        else:
            lost.setdefault(f"level {was.gain.level}", []).append(_named(was.gain, chosen))
    slots = ",".join(carried).rstrip(",")
    picks = {**after.picks, "level_pick": tuple(slots.split(",")) if slots else ()}
    told = listed(f"{level} ({', '.join(names)})" for level, names in lost.items())
    notes = [f"There is no place for what was picked at {told}."] if lost else []
    notes += [f"What was picked at level {was} now waits for level {now}." for was, now in waiting.items()]
    return Outcome(
        replace(after, picks={key: held for key, held in picks.items() if held}, feats=_feats(after, moves)),
        " ".join(notes),
    )


def _slots(build: Build) -> list[Slot]:
    game, slots = game_of(build), list[Slot]()
    for gain in game.career(build):
        if gain.key:
            turn = sum(slot.gain.level == gain.level for slot in slots)
            slots.append(Slot(gain, *game.earned_in(build, gain.level), turn))
    return slots


def _moves(old: list[Slot], new: list[Slot]) -> dict[Slot, Slot]:
    """Where each old slot goes: with its class level, or if that is gone, to the same character level."""
    by_class = {(slot.role, slot.earned_at, slot.turn): slot for slot in new}
    moves = {
        slot: by_class[key] for slot in old if (key := (slot.role, slot.earned_at, slot.turn)) in by_class
    }
    free = {(slot.gain.level, slot.turn): slot for slot in new if slot not in moves.values()}
    others = (slot for slot in old if slot not in moves)
    return moves | {slot: free[at] for slot in others if (at := (slot.gain.level, slot.turn)) in free}


def _feats(build: Build, moves: dict[Slot, Slot]) -> dict[int, str]:
    """The names of feats at their new levels. One whose level has no pick stays where it is."""
    levels = {old.gain.level: new.gain.level for old, new in moves.items()}
    feats = {level: name for level, name in build.feats.items() if level not in levels}
    feats |= {levels[level]: name for level, name in build.feats.items() if level in levels}
    return dict(sorted(feats.items()))


def _named(gain: Gain, chosen: str) -> str:
    # `other` is a feat in one game and Bonus Points in another.
    return NAMES.get(chosen) or gain.rule.other or OTHER
