"""Which armor and shield a character lacks the training for, in the games that ask for it."""

from collections.abc import Iterable

from rules.character import Character
from rules.model.armor import WEIGHTS, Worn, up_to
from rules.model.problems import Problem


def untrained(c: Character, from_classes: Iterable[str]) -> list[Worn]:
    """The pieces that neither the classes nor `armor_training` cover. With no class, nothing is judged."""
    trained = {*from_classes, *c.build.gear.training}
    trained |= {lighter for weight in WEIGHTS if weight in trained for lighter in up_to(weight)}
    pieces = (worn for worn in (c.armor, c.shield) if worn)
    return [worn for worn in pieces if c.role and _training_for(c, worn) not in trained]


def _training_for(c: Character, worn: Worn) -> str:
    return worn.row.weight if worn is c.armor else "tower-shields" if worn.row.tower else "shields"


def training_remark(c: Character, worn: Worn, penalty: str) -> Problem:
    """What to tell a player whose class lacks the training for a piece."""
    kind = f"{worn.row.weight} armor" if worn is c.armor else _training_for(c, worn).replace("-", " ")
    return Problem("armor" if worn is c.armor else "shield", f"You have no training in {kind}, so {penalty}.")
