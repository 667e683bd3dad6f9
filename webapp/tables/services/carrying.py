"""Carrying the characters over a change of the table's rules or level."""

from dataclasses import replace
from itertools import zip_longest

from rules import Build, Rules, make_sheet, read_link
from rules.changes.level_picks import carry_picks
from rules.changes.life import after_edit
from rules.changes.retyping import held_at_its_level
from rules.generation.buy import Buy
from rules.links.keys import PLACED_KEYS
from rules.links.query import query_of
from rules.links.writing import link_fields
from rules.model.attributes import ATTRIBUTES
from webapp.tables.services.characters import OWN_KEYS, character, fields_among, keep
from webapp.tables.storage.models import Seat, Table

PICKS = "level_pick"
CAREER_KEYS = ("game", "scope", "class", PICKS)  # all that decides which level a pick is for


def set_level(table: Table, level: int) -> None:
    """Under a lock, a new level closes the picks of those before it."""
    if table.locked_at and level > table.level:
        table.locked_at = table.level
    table.level = level


def carry_on(table: Table, seat: Seat, before: Build) -> None:
    """After a new level or new rules, keep typed values at their level, and the character alive or dead."""
    stored = after = character(table, seat)
    if after.level > before.level:
        after = replace(after, typed=held_at_its_level(before).typed)
    was = make_sheet(before)
    if (after := after_edit(was, was.of(after)).build) != stored:
        keep(table, seat, after)


def carry_over(table: Table, seat: Seat, before: Build) -> str:
    """Fit what a seat stores to the table's new rules, given its character under the old ones.

    Gives a note of the level picks that have no place now.
    """
    if before.rules.costs != table.rules.costs:
        _spell_out_bought_scores(seat, before.rules)
    if _shelf(before.rules) == _shelf(table.rules):
        return ""
    after, lost = carry_picks(before, character(table, seat))
    shelved, picks = dict(seat.shelved_picks), after.picks.get(PICKS, ())
    if lost:
        career = {key: text for key, text in link_fields(before).items() if key in CAREER_KEYS}
        shelved[_shelf(before.rules)] = query_of(career)
    if link := shelved.pop(_shelf(table.rules), ""):
        earlier = read_link(link)
        returned = carry_picks(earlier, replace(after, picks=earlier.picks)).build.picks.get(PICKS, ())
        picks = tuple(new or old for new, old in zip_longest(picks, returned, fillvalue=""))
    seat.shelved_picks = shelved
    own = fields_among(seat.link, OWN_KEYS - {PICKS})
    seat.link = query_of(own | ({PICKS: ",".join(picks)} if any(picks) else {}))
    return lost


def _shelf(rules: Rules) -> str:
    return f"{rules.game.key} {rules.scope}".strip()


def _spell_out_bought_scores(seat: Seat, old: Rules) -> None:
    """Store default scores explicitly, since new prices may have another starting score."""
    if bought := fields_among(seat.placings.get(Buy.key, ""), PLACED_KEYS):
        spelt_out = dict.fromkeys(ATTRIBUTES, str(old.starting_score)) | bought
        seat.placings = seat.placings | {Buy.key: query_of(spelt_out)}
