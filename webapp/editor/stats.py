"""The list of stats, each of which opens to show its reason."""

from dataclasses import dataclass

from rules import Sheet
from rules.stats import Stat
from webapp.editor.regions import Region


@dataclass(frozen=True)
class StatList(Region):
    """All of the groups."""

    macro = "editor/stats.html:stats"
    not_counted: str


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


def stat_list(sheet: Sheet) -> Region:
    """The stats that the character has."""
    groups = []
    for number, (heading, group) in enumerate(sheet.groups.items()):
        if lines := tuple(StatLine(f"s-{stat.key}", stat) for stat in group if stat.applies):
            groups.append(StatGroup(f"group-{number}", heading, inside=lines))
    return StatList("stats", sheet.build.game.data.not_counted, inside=tuple(groups))
