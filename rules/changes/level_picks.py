"""Level picks stay with their levels when the class, the scope or the game changes."""

from dataclasses import replace

from rules.game import game_of
from rules.model.attributes import NAMES
from rules.model.build import Build, Outcome
from rules.model.gains import OTHER, Gain
from rules.text.wording import listed


def carry_picks(before: Build, after: Build) -> Outcome:
    """Give `after` the level picks of `before`, each in the slot of the level at which it was made.

    A link holds them by position, and class, scope and game decide the level of each position.
    The note names the picks that have no place.
    """
    old, new = _level_slots(before), _level_slots(after)
    if old == new or "level_pick" not in before.picks:
        return Outcome(after)
    turns = list(old)
    carried, lost = dict.fromkeys(new, ""), dict[str, list[str]]()
    for slot, chosen in enumerate(before.picks["level_pick"]):
        if not chosen:
            continue
        if slot >= len(turns):
            lost.setdefault("no level", []).append(NAMES.get(chosen, chosen))
        elif (turn := turns[slot]) in new and _named(old[turn], chosen) == _named(new[turn], chosen):
            carried[turn] = chosen
        else:
            lost.setdefault(f"level {old[turn].level}", []).append(_named(old[turn], chosen))
    slots = ",".join(carried.values()).rstrip(",")
    picks = {**after.picks, "level_pick": tuple(slots.split(",")) if slots else ()}
    told = listed(f"{level} ({', '.join(names)})" for level, names in lost.items())
    return Outcome(
        replace(after, picks={key: held for key, held in picks.items() if held}),
        f"There is no place for what was picked at {told}." if lost else "",
    )


def _level_slots(build: Build) -> dict[tuple[int, int], Gain]:
    """The gain of each slot of `level_pick`, by its level and its turn within that level."""
    slots: dict[tuple[int, int], Gain] = {}
    for gain in game_of(build).career(build):
        if gain.key:
            slots[gain.level, sum(level == gain.level for level, _ in slots)] = gain
    return slots


def _named(gain: Gain, chosen: str) -> str:
    # `other` is a feat in one game and Bonus Points in another.
    return NAMES.get(chosen) or gain.rule.other or OTHER
