"""Conditions: a name, and a modifier on the skills of some attributes."""

from typing import Any, NamedTuple

from rules.model.attributes import read_attributes
from rules.model.key import Control, Format
from rules.text.parsing import Unreadable, quoted, read_name, read_number
from rules.text.wording import listed, signed

MOST_CONDITIONS = 12
LONGEST_CONDITION = 40


class Condition(NamedTuple):
    """Such as Fever, −2 to Strength and Dexterity skills."""

    name: str
    modifier: int
    attributes: tuple[str, ...]

    def __str__(self) -> str:
        return f"{self.name}:{self.modifier}:{','.join(self.attributes)}"

    @property
    def in_words(self) -> str:
        """Such as "Fever: −2 to Str and Dex skills"."""
        affected = listed(name.title() for name in self.attributes)
        return f"{self.name}: {signed(self.modifier)} to {affected} skills"


def make_condition(name: str, modifier: str, attributes: str) -> Condition:
    """The condition of three typed fields, or raise `Unreadable`."""
    if not name.strip():
        raise Unreadable("A condition needs a name.")
    if not modifier.strip():
        raise Unreadable("A condition needs a modifier, such as −2.")
    if not (affected := read_attributes(attributes)):
        raise Unreadable("A condition needs at least one attribute.")
    return Condition(read_name(name.strip(), LONGEST_CONDITION), read_number(modifier, -99, 99), affected)


class Conditions(Format[tuple[Condition, ...]]):
    """Fever:-2:str,dex, repeated."""

    control = Control.NONE
    joiner = "\n"

    def read(self, text: str, key: str, rules: Any) -> tuple[Condition, ...]:
        entries = self.split(text)
        if len(entries) > MOST_CONDITIONS:
            raise Unreadable(f"A character can have {MOST_CONDITIONS} conditions.")
        for entry in entries:
            if entry.count(":") < 2:
                raise Unreadable(f"{quoted(entry)} is not a condition, such as Fever:-2:str,dex.")
        return tuple(make_condition(*entry.rsplit(":", 2)) for entry in entries)

    def write(self, value: tuple[Condition, ...]) -> str:
        return self.joiner.join(map(str, value))
