"""The regions that the builder and the play view both have."""

from functools import lru_cache
from typing import NamedTuple

from rules import Sheet, telling
from rules.house import rule_fields
from rules.keys import query_of
from rules.link import link_fields
from rules.stats import Stat
from webapp.builder.place import Place
from webapp.regions import Region


class Turn(NamedTuple):
    """What belongs to one answer, and not to the character."""

    note: str | None = ""  # with none, the last note stays
    step: bool = False  # Back should undo it
    fork: bool = False  # it loses work, so the character before it stays among the recent ones
    later: str = ""  # the regions that the script is to ask for next


def title(sheet: Sheet) -> str:
    return sheet.build.name.strip() or telling.identity(sheet.build) or "A new character"


def choice_is_open(sheet: Sheet) -> bool:
    return not all(pick.chosen for pick in sheet.picks) or any(t.startswith("choose") for t in sheet.to_do)


def seat_banner(place: Place) -> Region:
    return Region("seat", "tables/seat.html:seat", (place.seating,))


def problems(sheet: Sheet, place: Place, shown_elsewhere: set[str]) -> Region:
    """The problems that cannot be seen and mended at a field."""
    unread = sheet.build.unread
    hidden = shown_elsewhere - (unread.keys() - {"rolls"})  # only that field can be emptied by hand
    listed = [
        p for p in sheet.problems if p.field not in hidden and (p.field != "budget" or p.field in unread)
    ]
    removable = {p.field for p in listed if place.allows(p.field) and p.field in link_fields(sheet.build)}
    return Region("problems", "builder/frame.html:problems", (listed, removable))


def state_banner(sheet: Sheet) -> Region:
    return Region("down", "builder/frame.html:down", (sheet.state,))


def stats(sheet: Sheet) -> Region:
    numbered = enumerate(sheet.groups.items())
    groups = tuple(group for n, (heading, found) in numbered if (group := _group(n, heading, found)).inside)
    return Region("stats", "builder/stats.html:stats", (sheet.build.game.not_counted,), groups, can_wait=True)


@lru_cache(256)
def _group(number: int, heading: str, group: tuple[Stat, ...]) -> Region:
    rows = (Region(f"s-{s.key}", "builder/stats.html:stat", (s,), common=True) for s in group if s.applies)
    return Region(f"group-{number}", "builder/stats.html:group", (heading,), tuple(rows))


def of_turn(sheet: Sheet, place: Place, turn: Turn) -> tuple[Region, ...]:
    """The note, and the state that the script and plain forms carry to the next request."""
    build, scores = sheet.build, " ".join(a.text for a in sheet.attributes.values())
    about = [build.name.strip() and telling.identity(build), telling.short_rules(build.rules), scores]
    state = (
        sheet.link,
        title(sheet),
        " · ".join(filter(None, about)) if telling.is_begun(build) else "",
        place,
        turn,
    )
    note = () if turn.note is None else (Region("note", "builder/frame.html:note", (turn.note,)),)
    return (*note, Region("state", "builder/frame.html:state", state))


def rules_link(sheet: Sheet) -> str:
    return query_of(rule_fields(sheet.build.rules))
