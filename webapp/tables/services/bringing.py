"""Bringing a character who exists to a table."""

from dataclasses import replace

from rules import Build, Refused, edit, make_sheet
from rules.changes.retyping import held_at_its_level
from rules.generation.methods import METHODS, method_of
from rules.generation.typed import Typed
from rules.links.keys import LABELS
from rules.sheet import descriptions
from webapp.tables.services.characters import keep, switch_method
from webapp.tables.storage.models import Seat, Table


def allows_bringing(table: Table) -> bool:
    """Whether players may come with a character. They may if the table allows typed scores."""
    return any(not METHODS[key].grows for key in table.methods)


def is_a_character(build: Build) -> bool:
    """Whether a link holds more than rules and a level."""
    return descriptions.is_begun(replace(build, level=1))


def check_character(table: Table, build: Build) -> None:
    """Raise `Refused`, with the cause, unless a build can sit at this table."""
    if not is_a_character(build):
        raise Refused("That link holds no character. Paste the link from Share in its builder.")
    for key, unread in build.unread.items():
        raise Refused(f"That link has a mistake. {LABELS[key]}: {unread.message}")
    if build.game.key != table.rules.game.key:
        raise Refused(
            f"That is a {build.game.label} character, and this table plays {table.rules.game.label}."
        )


def bring(table: Table, seat: Seat, build: Build) -> str:
    """Store `build` as a new seat's character, and give a note about it.

    Scores that the table's own rules could have given stay as they are. Any others become typed scores, so
    that dice from elsewhere never pass for the server's.
    """
    method = method_of(build.rules)
    same_rules = all(getattr(build.rules, key) == getattr(table.rules, key) for key in method.rule_keys)
    has_scores = bool(make_sheet(build).rested.growth.scores)
    as_it_is = build.rules.method in table.methods and same_rules and not (method.rolled and has_scores)
    if not as_it_is and method.grows:
        scores = make_sheet(build).rested.growth.scores
        build = replace(edit(build, "method", Typed.key).build, base=scores)
    if build.level != table.level:
        build = held_at_its_level(build)
    build = replace(build, rules=replace(table.rules, method=build.rules.method))
    seat.placings, seat.link = {}, ""
    seat.typed_hit_dice, seat.typed_percentile = bool(build.hp_rolls), build.percentile
    keep(table, seat, build)
    switch_method(seat, build.rules.method)
    typed = "" if method_of(build.rules).grows else ", with the scores marked as typed in"
    level = (
        "" if build.level == table.level else f" The level is the table’s: {table.level}, not {build.level}."
    )
    return f"Brought {descriptions.title(build)}{typed}.{level}"
