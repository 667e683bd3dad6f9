"""What a table allows a seat. The pages show this, and saving enforces the same."""

from rules import Build, make_sheet, telling
from rules.attributes import ATTRIBUTES
from rules.edits import DEAL
from rules.keys import ADJUST_KEYS, ORIGIN_KEYS, PLACED_KEYS, PLAY_KEYS
from rules.rolling import starts_a_set
from rules.words import counted
from webapp.builder.place import Place, Seating
from webapp.tables import log
from webapp.tables.access import Visit
from webapp.tables.characters import (
    OWN_KEYS,
    current_set,
    misfits,
    presets,
    typed_percentile,
    under_table_rules,
    valid_sets,
)
from webapp.tables.dice import server_sets, sets_left
from webapp.tables.storage.models import Seat, Table

CREATION = ("name", DEAL, *ATTRIBUTES, *ORIGIN_KEYS)


def _seat_is_locked(table: Table, seat: Seat) -> bool:
    return table.locked_at is not None and not seat.unlocked


def is_locked(visit: Visit) -> bool:
    return _seat_is_locked(visit.table, visit.seat) and not visit.by_gm


def open_methods(visit: Visit) -> tuple[str, ...]:
    table, seat, _ = visit
    if is_locked(visit):
        return ()
    committed = table.commits and not table.shared and "roll" in table.methods and server_sets(table, seat)
    return ("roll",) if committed else table.methods


def open_fields(visit: Visit, build: Build) -> tuple[str, ...]:
    table, sheet = visit.table, make_sheet(build)
    # What a change of game left behind can always be removed.
    leftovers = [
        p.field
        for p in sheet.problems
        if p.field in PLAY_KEYS or p.field in build.unread.keys() & {*OWN_KEYS, *PLACED_KEYS}
    ]
    if is_locked(visit):
        unsettled = (p for p in sheet.picks if p.gain.level > (table.locked_at or 0) or not p.chosen)
        return (*leftovers, *(pick.field for pick in unsettled))
    adjusting = ADJUST_KEYS if build.rules.flexible or build.rules.focused or build.adjust else ()
    typed = ["percentile"] if table.typed else []
    typed += ["rolls"] if table.typed and not table.shared and build.rules.method == "roll" else []
    return (*leftovers, *CREATION, *adjusting, "method", *["array"] * bool(presets(table.rules)), *typed)


def may_suggest(visit: Visit) -> bool:
    return "array" in open_methods(visit) and isinstance(visit.table.rules.array, str)


def dice_source(table: Table, seat: Seat) -> str:
    rolled = current_set(table, seat)
    if rolled and rolled.imported:
        return "Imported from another table’s export."
    if rolled and rolled.typed:
        return "Self-rolled, and typed in at a table."
    if typed_percentile(table, seat):
        return "The d100 is self-rolled, and typed in at a table."
    return f"Rolled on the record at {table.name}."


def _may_roll(visit: Visit, build: Build) -> bool:
    table, seat, _ = visit
    if is_locked(visit) or "roll" not in table.methods:
        return False
    return bool(sets_left(table, seat)) or not starts_a_set(under_table_rules(table, seat, build), ())


def _dice_note(table: Table, seat: Seat) -> str:
    left = sets_left(table, seat)
    if table.shared:
        about = "Everyone shares this set." if not left else "The first roll is the set for everyone."
    elif not valid_sets(table, seat):
        binding = table.commits and len(table.methods) > 1
        about = "The GM sees every roll." + (" Rolling commits you to it." if binding else "")
    else:
        about = f"{counted(left, 'reroll')} left, and the latest stands." if left else "No rerolls left."
    return f"{table.rules.dice.in_words}. {about}"


def place_of(visit: Visit, build: Build) -> Place:
    table, seat, by_gm = visit
    step = log.last_step(table, visit.actor, seat)
    seating = Seating(
        table_name=table.name,
        player=seat.player,
        path=seat.path,
        party_path=f"{table.path}/" if by_gm else "",
        sentence=telling.rules_sentence(table.rules, table.methods),
        methods=open_methods(visit),
        arrays=() if is_locked(visit) else presets(table.rules),
        may_suggest=may_suggest(visit),
        open_fields=open_fields(visit, build),
        locked=_seat_is_locked(table, seat),
        may_roll=_may_roll(visit, build),
        dice_note=_dice_note(table, seat),
        dice_source=dice_source(table, seat),
        begun=bool(seat.link),
        misfits=misfits(table, seat, build),
        version=seat.version,
        undo=(step.number, step.text) if step else None,
    )
    return Place(seating)
