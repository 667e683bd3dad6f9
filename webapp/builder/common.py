"""The regions that the builder and the play view both have."""

from functools import lru_cache

from rules import Sheet, telling
from rules.house import rule_fields
from rules.keys import PLAY_KEYS, query_of
from rules.link import link_fields
from rules.stats import Stat
from webapp.builder.place import Place
from webapp.builder.turns import Turn
from webapp.regions import Region


def title(sheet: Sheet) -> str:
    return sheet.build.name.strip() or telling.identity(sheet.build) or "A new character"


def seat_banner(place: Place) -> Region:
    return Region("seat", "tables/seat.html:seat", (place.seating,))


def problems(sheet: Sheet, place: Place, shown_elsewhere: set[str]) -> Region:
    """The problems that cannot be seen and mended at a field."""
    unread = sheet.build.unread
    hidden = shown_elsewhere - (unread.keys() - {"rolls"})  # only that field can be emptied by hand
    listed = [
        p for p in sheet.problems if p.field not in hidden and (p.field != "budget" or p.field in unread)
    ]
    # Remove empties just the pick at fault, and leaves the key's other picks.
    slots = {pick.problem: pick.field for pick in sheet.picks if pick.problem}
    fields = [slots.get(p.message, p.field) for p in listed]
    given = link_fields(sheet.build)
    rows = [
        (p, field if place.allows(field) and p.field in given else "")
        for p, field in zip(listed, fields, strict=True)
    ]
    return Region("problems", "builder/frame.html:problems", (rows,))


def state_banner(sheet: Sheet) -> Region:
    return Region("down", "builder/frame.html:down", (sheet.state,))


def stats(sheet: Sheet) -> Region:
    numbered = enumerate(sheet.groups.items())
    groups = tuple(group for n, (heading, found) in numbered if (group := _group(n, heading, found)).inside)
    return Region("stats", "builder/stats.html:stats", (sheet.build.game.not_counted,), groups)


@lru_cache(256)
def _group(number: int, heading: str, group: tuple[Stat, ...]) -> Region:
    rows = (Region(f"s-{s.key}", "builder/stats.html:stat", (s,), common=True) for s in group if s.applies)
    return Region(f"group-{number}", "builder/stats.html:group", (heading,), tuple(rows))


def _about(sheet: Sheet) -> str:
    """What tells this version from others in Recent characters. Bare rules are not listed there."""
    build = sheet.build
    if not telling.is_begun(build):
        return ""
    scores = " ".join(attribute.text for attribute in sheet.attributes.values())
    in_play = _played(sheet) and "changed in play"
    about = [
        build.name.strip() and telling.identity(build),
        telling.short_rules(build.rules),
        scores,
        in_play,
    ]
    return " · ".join(filter(None, about))


def _played(sheet: Sheet) -> str:
    return query_of({key: text for key, text in link_fields(sheet.build).items() if key in PLAY_KEYS})


def of_turn(sheet: Sheet, place: Place, turn: Turn) -> tuple[Region, ...]:
    """The note, and the state that the script and plain forms carry to the next request."""
    data = {"title": title(sheet), "about": _about(sheet), "played": _played(sheet), "turn": turn.kind}
    state = Region("state", "builder/frame.html:state", (sheet.link, data, turn.changed, place))
    return (state,) if turn.note is None else (Region("note", "builder/frame.html:note", (turn.note,)), state)


def rules_link(sheet: Sheet) -> str:
    return query_of(rule_fields(sheet.build.rules))
