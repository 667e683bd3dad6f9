"""Armor and shields: how a link names them, and what a character then wears."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from rules.model.formats import Ticks
from rules.model.house import Rules
from rules.model.key import Control, Format
from rules.model.rulebook import Rulebook
from rules.model.schema import ArmorRow
from rules.text.parsing import read_list, read_option, tidy

OWN = "own"  # the player types its numbers
WEIGHTS = ("none", "light", "medium", "heavy")


class Worn(NamedTuple):
    """A suit of armor or a shield on a character."""

    name: str
    row: ArmorRow
    magic: int

    @property
    def label(self) -> str:
        """Such as "Plate (+1)"."""
        return f"{self.name} (+{self.magic})" if self.magic else self.name

    @property
    def drawbacks(self) -> str:
        """Its penalties as the book lists them, before any class feature."""
        row = self.row
        told = {
            f"check penalty −{row.penalty}": row.penalty,
            f"at most +{row.dex} from Dexterity": row.dex is not None,
            f"Defense −{row.defense}": row.defense,
            f"speed −{row.speed} ft": row.speed,
            f"attacks −{row.attack}": row.attack,
            f"needs Strength {row.strength}": row.strength,
            "disadvantage on Stealth": row.noisy,
        }
        return ", ".join(text for text, holds in told.items() if holds)


def rows_for(game: Rulebook, key: str) -> Mapping[str, ArmorRow]:
    """The game's list for `armor` or `shield`."""
    return game.data.armor if key == "armor" else game.data.shields


def label_of(name: str, row: ArmorRow) -> str:
    """What the pages call an entry of such a list."""
    return row.label or name.replace("-", " ").capitalize()


def listed_piece(rows: Mapping[str, ArmorRow], name: str, magic: int) -> Worn | None:
    """The entry of this name as it is worn, if the list has it."""
    return Worn(label_of(name, rows[name]), rows[name], magic) if name in rows else None


TRAININGS = {
    "light": "Light armor",
    "medium": "Medium armor",
    "heavy": "Heavy armor",
    "shields": "Shields",
    "tower-shields": "Tower shields",
}


def up_to(heaviest: str) -> tuple[str, ...]:
    """The weights of armor that training in one weight includes."""
    return WEIGHTS[1 : WEIGHTS.index(heaviest) + 1]


def trainings_in(game: Rulebook) -> dict[str, str]:
    """The kinds of armor training that a game has, with their labels."""
    has_towers = any(row.tower for row in game.data.shields.values())
    return {name: label for name, label in TRAININGS.items() if has_towers or name != "tower-shields"}


class Trainings(Ticks):
    """Kinds of armor and shield. A link may part them with spaces, and add or leave out a word."""

    def read(self, text: str, key: str, rules: Rules) -> tuple[str, ...]:
        known = trainings_in(rules.game)
        words = re.sub(r"\b(armou?r|and|none)\b", " ", re.sub(r"tower(\W*shields?)?", "tower", tidy(text)))
        spelt = {"shield": "shields", "tower": "tower-shields"}
        named = {read_option(spelt.get(word, word), known) for word in read_list(words) if word}
        return tuple(name for name in known if name in named)

    def options(self, key: str, game: Rulebook) -> Mapping[str, str]:
        return trainings_in(game)


class ArmorList(Format[str]):
    """An entry of the game's list, with or without the word "armor" or "shield", or the player's own."""

    control = Control.MENU

    def read(self, text: str, key: str, rules: Rules) -> str:
        if tidy(text) in ("none", "no"):
            return ""
        options = {name: label for name, label in self.options(key, rules.game).items() if name}
        return read_option(re.sub(rf"(?<=.)\W*(armou?r|{key})$", "", tidy(text)), options)

    def options(self, key: str, game: Rulebook) -> Mapping[str, str]:
        listed = {name: label_of(name, row) for name, row in rows_for(game, key).items()}
        return {"": "None", **listed, OWN: "My own…"}
