"""The list of stats, each of which opens to show its reason."""

from collections.abc import Container, Sequence
from dataclasses import dataclass

from rules import Sheet
from rules.stats import Stat
from webapp.editor.regions import Region


@dataclass(frozen=True)
class StatList(Region):
    """All of the groups."""

    macro = "editor/stats.html:stats"
    not_counted: str
    has_rolls: bool


@dataclass(frozen=True)
class StatGroup(Region):
    """The stats under one heading."""

    macro = "editor/stats.html:group"
    heading: str


@dataclass(frozen=True)
class StatLine(Region):
    """One stat."""

    macro = "editor/stats.html:stat"
    stat: Stat
    rolls: bool  # a tap rolls it, and the result has its parts


def stat_list(sheet: Sheet, rolled: Container[str] = (), extra: Sequence[Stat] = ()) -> Region:
    """The stats that the character has, after any `extra` ability checks. A tap rolls those in `rolled`."""
    groups = []
    for number, (heading, group) in enumerate([("Ability checks", extra), *sheet.groups.items()]):
        if lines := tuple(StatLine(f"s-{s.key}", s, s.key in rolled) for s in group if s.applies):
            groups.append(StatGroup(f"group-{number}", heading, inside=lines))
    return StatList("stats", sheet.build.game.data.not_counted, bool(rolled), inside=tuple(groups))
