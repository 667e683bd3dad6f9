"""Full Plate, where every score is looked up in a chart."""

from collections.abc import Mapping
from pathlib import Path
from typing import TypeVar

from rules.character import Character
from rules.games.fullplate.data import Cell, Column
from rules.games.fullplate.scopes import ScopedGame
from rules.model.attributes import NAMES
from rules.model.effects import Effect
from rules.stats import Part, Stat, stat

Entry = TypeVar("Entry")

LAST_TOUGH_LEVEL = 10


def look_up(chart: Mapping[int, Entry], score: int) -> Entry:
    """The row of a chart that holds at a score."""
    return chart[max(lowest for lowest in chart if lowest <= score)]


class FullPlate(ScopedGame):
    """Its stats, attribute by attribute."""

    def modifier(self, score: int) -> int | None:
        cell = look_up(self.data.skill_modifier, score)
        return cell if isinstance(cell, int) else None

    def effects(self, character: Character) -> list[Effect]:
        return [
            Effect(condition.name, f"skill_{attribute}", condition.modifier, lasting=False)
            for condition in character.build.conditions
            for attribute in condition.attributes
        ]

    def stats(self, character: Character) -> dict[str, list[Stat]]:
        groups = {
            name: [self.skill_modifier(character, attribute), *self.columns(character, attribute)]
            for attribute, name in NAMES.items()
        }
        first, *rest = groups["Constitution"]
        rest = [self.for_scope(character, s) if s.key == "min_hp" else s for s in rest]
        groups["Constitution"] = [first, self.health(character), *rest]
        if (age := character.options.get("age")) and (unknown := self.data.age[age.key].unknown):
            gap = f"What {age.label} does to this, besides changing the score, is unknown."
            for group in groups.values():
                group[:] = [
                    s._replace(note=f"{s.note} {gap}".strip()) if s.key in unknown else s for s in group
                ]
        return groups

    def ability(self, c: Character, attribute: str) -> list[Part]:
        return [c.looked_up(attribute, self.modifier(c.scores[attribute])), *c.bonuses(f"skill_{attribute}")]

    def skill_modifier(self, c: Character, attribute: str) -> Stat:
        return stat(f"skill_{attribute}", f"{NAMES[attribute]} skills", *self.ability(c, attribute))

    def health(self, c: Character) -> Stat:
        toughness, *_ = look_up(self.data.charts["con"], c.scores["con"])
        part = Part("Toughness", int(toughness), "con").times(min(c.level, LAST_TOUGH_LEVEL))
        return stat("health", "Health", part, note="Added to your hit dice, once per level through level 10.")

    def for_scope(self, c: Character, min_hp: Stat) -> Stat:
        (listed,) = min_hp.parts
        if c.build.rules.scope == "epic":
            return min_hp._replace(value="whole die", parts=(Part("in an Epic game", None, "con"),))
        if c.build.rules.scope == "heroic":
            return stat(
                min_hp.key, min_hp.label, listed, Part("Heroic", listed.value), unit="", note=min_hp.note
            )
        return min_hp

    def columns(self, c: Character, attribute: str) -> list[Stat]:
        source = c.looked_up(attribute, None)
        percentile = c.build.percentile
        if percentile and attribute == self.percentile_attribute(c.build, c.scores):
            row = look_up(self.data.exceptional_chart, percentile)
            source = source._replace(label=f"{source.label}/{percentile % 100:02}")
        else:
            row = look_up(self.data.charts[attribute], c.scores[attribute])
        columns = self.data.columns[attribute].items()
        return [_cell(key, column, cell, source) for (key, column), cell in zip(columns, row, strict=True)]


def _cell(key: str, column: Column, cell: Cell, source: Part) -> Stat:
    value: int | str | None = None if cell == "?" else cell
    note, estimate = column.note, False
    if isinstance(cell, str) and cell.startswith("~"):
        value, estimate = int(cell[1:]) if cell[1:].isdigit() else cell[1:], True
        note = f"An estimate: the source has a gap here. {note}".strip()
    elif value is None:
        note = "The source has a gap here."
    part = Part(source.label, value if isinstance(value, int) else None, source.attribute)
    return Stat(key, column.label, value, (part,), column.unit, note, estimate=estimate)


GAME = FullPlate(Path(__file__).parent)
