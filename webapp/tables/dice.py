"""Rolls on the record. Every die is stored before anyone sees it."""

from dataclasses import replace

from rules import Build, Refused, edit
from rules.link import link_fields, read_attributes
from rules.pool import pool_of, rolls_left
from rules.rolling import roll, roll_percentile, roll_set, starts_a_set, thrown_back_note, without_scores
from webapp.builder.changes import DICE
from webapp.tables import log
from webapp.tables.access import Visit, touch_seats
from webapp.tables.characters import keep, terms_of, under_table_rules, valid_sets
from webapp.tables.limits import MOST_SETS, Full
from webapp.tables.storage.models import RollSet, Seat, Table


def server_sets(table: Table, seat: Seat) -> list[RollSet]:
    return [rolled for rolled in valid_sets(table, seat) if not rolled.typed]


def sets_left(table: Table, seat: Seat) -> int:
    used = len(server_sets(table, seat))
    return int(not used) if table.shared else max(0, 1 + table.rerolls - used) + seat.granted


def _record(table: Table, seat: Seat | None, build: Build, typed: bool = False, thrown_back: int = 0) -> None:
    if len(table.sets) >= MOST_SETS:
        raise Full(f"A table can hold {MOST_SETS:,} sets. Start a new one.")
    rolls, number = link_fields(build)["rolls"], seat.number if seat else None
    table.sets.append(
        RollSet(seat=number, terms=terms_of(build.rules), rolls=rolls, typed=typed, thrown_back=thrown_back)
    )


def _totals(build: Build) -> str:
    return ", ".join(map(str, pool_of(build)))


def roll_shared(table: Table, actor: Seat | None) -> str:
    rules = replace(table.rules, method="roll")
    rolled = roll_set(rules, DICE)
    build = Build(rules, rolls=rolled.rolls)
    touch_seats(table)
    _record(table, None, build, thrown_back=rolled.thrown_back)
    log.write(table, actor, text := f"Rolled the shared set: {_totals(build)}.")
    return text


def roll_for(visit: Visit, build: Build, attributes: str, seen: Build) -> str:
    """Roll for a seat, if it has a roll left and its page (`seen`) shows the dice that it has now."""
    table, seat, _ = visit
    if build.rules.method != "roll" or "roll" not in table.methods:
        raise Refused("These scores are not rolled.")
    shown, build, only = build.rolls, under_table_rules(table, seat, build), read_attributes(attributes)
    fresh = starts_a_set(build, only)
    if fresh and not sets_left(table, seat):
        raise Refused("No roll is left. The GM can grant another.")
    if fresh and seen.rolls != shown:
        raise Refused("These dice were rolled since your page last heard, so nothing was rolled again.")
    if table.shared:
        return roll_shared(table, visit.actor)
    if build.rules.rolls_singly:
        rolled, note = roll(build, only, DICE)
        if rolled == build:
            return note
        thrown_back = 0
    else:
        rolls, thrown_back = roll_set(build.rules, DICE)
        rolled = replace(without_scores(build), rolls=rolls)
    if fresh:
        seat.granted -= len(server_sets(table, seat)) > table.rerolls
        _record(table, seat, rolled, thrown_back=thrown_back)
    else:
        valid_sets(table, seat)[-1].rolls = link_fields(rolled)["rolls"]
    keep(table, seat, rolled)
    if fresh or not rolls_left(rolled):
        told = "Began a set" if rolls_left(rolled) else f"Rolled {_totals(rolled)}"
        log.write(table, visit.actor, f"{told} for {seat.who}." if visit.by_gm else f"{told}.", seat)
    return thrown_back_note(thrown_back)


def type_totals(visit: Visit, build: Build, text: str) -> str:
    table, seat, _ = visit
    typed = edit(under_table_rules(table, seat, build), "rolls", text).build
    if "rolls" in typed.unread:
        raise Refused(typed.unread["rolls"].message)
    if rolls_left(typed):
        return f"The totals are saved once all {typed.rules.count} are there."
    if sum(pool_of(typed)) < typed.rules.min_total:
        raise Refused(
            f"These total {sum(pool_of(typed))}. A set under {typed.rules.min_total} is rolled again."
        )
    if typed.rolls != build.rolls:
        _record(table, seat, typed, typed=True)
        keep(table, seat, typed)
        log.write(table, visit.actor, f"Typed in {_totals(typed)}.", seat)
    return ""


def roll_percentile_for(visit: Visit, build: Build) -> str:
    visit.seat.percentile = roll_percentile(build, DICE).build.percentile
    log.write(visit.table, visit.actor, f"Rolled {visit.seat.percentile} on d100.", visit.seat)
    return ""
