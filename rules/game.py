"""What a game supplies. A game's folder holds its tables and a subclass with its formulas."""

import tomllib
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from rules.attributes import ATTRIBUTES
from rules.build import Build, Problem
from rules.character import Character
from rules.gains import Gain
from rules.options import (
    Choice,
    Option,
    Play,
    Table,
    load_gains,
    load_generation,
    load_option,
    load_skills,
    with_slots,
)
from rules.stats import Part, Stat


def _merged(shared: Table, own: Table) -> dict[str, Any]:
    both = {key: _merged(shared[key], own[key]) for key in own if isinstance(shared.get(key), dict)}
    return {**shared, **own, **both}


class Game(ABC):
    def __init__(self, *folders: Path) -> None:
        """Read the TOML files of each folder. The last folder is the game's own, and has the last word."""
        tables: Table = {}
        for folder in folders:
            for path in sorted(folder.glob("*.toml")):
                tables = _merged(tables, tomllib.loads(path.read_text(encoding="utf-8")))
        self.tables = tables
        self.key: str = tables["key"]
        self.label: str = tables["label"]
        self.highest_score: int | None = tables.get("highest_score")
        self.not_counted: str = tables.get("not_counted", "")
        self.headline: tuple[str, ...] = tuple(tables.get("headline", ()))
        self.tracks: tuple[str, ...] = tuple(tables.get("tracks", ()))
        self.feeds: Mapping[str, Mapping[str, str]] = tables.get("feeds", {})
        self.short_labels = {key: short for fed in self.feeds.values() for key, short in fed.items()}
        self.notice: Table = tables.get("notice", {})
        self.generation = load_generation(tables["generation"])
        self.play = Play(**tables.get("play", {"verbs": {"raise": "Raise", "lower": "Lower"}}))
        self.skills = load_skills(tables.get("skills", {}))
        self.choices = {choice.key: choice for choice in self.load_choices()}
        self._gains: dict[tuple[object, ...], tuple[Gain, ...]] = {}

    def __repr__(self) -> str:
        return f"<Game {self.key}>"

    # What every game must say.

    @abstractmethod
    def stats(self, character: Character) -> Mapping[str, list[Stat]]:
        """Every derived stat, under the heading of its group."""

    # What a game may say differently.

    def modifier(self, score: int) -> int | None:
        return score // 2 - 5

    def ability(self, c: Character, attribute: str) -> list[Part]:
        """The parts of the modifier that applies right now: the score's own, and what play adds beside it."""
        return [c.modifier(attribute)]

    def feature_modifier(self, c: Character, attribute: str) -> int:
        """The modifier that a class feature takes from an attribute right now."""
        return c.modifier(attribute).value or 0

    def level_gains(self, build: Build) -> list[Table]:
        """The rows of the increases that levels bring, whatever the level is now."""
        role = self.option(build, "class")
        return [*self.tables.get("level_gains", []), *(role.row.get("level_gains", []) if role else [])]

    def leans(self, role: Option) -> tuple[str, ...]:
        """The attributes that a class leans on, most first."""
        return tuple(role.row.get("leans", ()))

    def class_summary(self, row: Table) -> str:
        return ""

    def recover(self, missing: int) -> int:
        """The points still missing after the game's recovery action."""
        return max(0, missing - 1)

    def state(self, character: Character) -> str:
        """The word for a character whom the scores have put out of action."""
        return ""

    def problems(self, character: Character) -> list[Problem]:
        """Choices that break a rule of this game's own."""
        return []

    def load_choices(self) -> list[Choice]:
        choices = []
        for key, table in self.tables.get("choices", {}).items():
            options = {}
            for name, row in self.tables[key].items():
                option = load_option(key, name, row, self.tables.get("bonus_labels", {}))
                if key == "class":
                    leans = ", ".join(attribute.title() for attribute in self.leans(option))
                    effects = [self.class_summary(row), leans and f"leans on {leans}", option.effect]
                    option = replace(option, effect="; ".join(filter(None, effects)))
                options[name] = option
            choices.append(Choice(key, options=options, **{**table, "needs": tuple(table.get("needs", ()))}))
        return choices

    # What follows from the above.

    def worth(self, score: int) -> int:
        """The modifier for odds and advice, which need a number at every score."""
        modifier = self.modifier(max(0, min(score, self.highest_score or score)))
        return self.worth(score + 1) if modifier is None else modifier

    def offers(self, build: Build, choice: Choice) -> bool:
        return not choice.needs or build.choices.get(choice.needs[0]) in choice.needs[1:]

    def option(self, build: Build, key: str) -> Option | None:
        """What the character has for a choice, if it is chosen and open to them."""
        if key in build.choices and self.offers(build, choice := self.choices[key]):
            return choice.options[build.choices[key]]
        return None

    def weights(self, build: Build) -> dict[str, int]:
        """How much each modifier is worth to the class: 3 for its first lean, 2 for the others, else 1."""
        role = self.option(build, "class")
        leans = self.leans(role) if role else ()
        return {name: 3 if name in leans[:1] else 2 if name in leans else 1 for name in ATTRIBUTES}

    def career(self, build: Build) -> tuple[Gain, ...]:
        """The gains of all twenty levels, with their slots in `level_pick`."""
        career = (build.choices.get("class"), build.rules.scope)
        if career not in self._gains:
            self._gains[career] = with_slots("level_pick", load_gains("Level", self.level_gains(build)))
        return self._gains[career]

    def gains(self, build: Build) -> list[Gain]:
        """Every gain so far, in order: origin, then level by level with the free pick first, then age."""
        early, late = list(self.career(build)), list[Gain]()
        for key, choice in self.choices.items():
            if option := self.option(build, key):
                (late if choice.late else early).extend(option.gains)
        return sorted((gain for gain in early if gain.level <= build.level), key=lambda g: g.level) + late
