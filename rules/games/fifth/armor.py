"""What armor and a shield do in 5E."""

from collections.abc import Iterator

from rules.character import Character
from rules.games.fifth.data import classes_of
from rules.model.armor import WEIGHTS
from rules.model.effects import Effect
from rules.model.problems import Problem
from rules.stats import Part

UNARMORED = 10
MOST_IN_MEDIUM = 2
SLOWED_BY = 10


def armor_effects(c: Character) -> Iterator[Effect]:
    """What is worn adds to Armor Class, and slows a wearer who is too weak for it."""
    if armor := c.armor:
        yield Effect(armor.label, "armor_class", max(0, armor.row.ac - UNARMORED) + armor.magic, type="armor")
        if c.scores["str"] < armor.row.strength and not c.keeps_speed:
            yield Effect(
                f"{armor.name} needs Strength {armor.row.strength}", "speed", -SLOWED_BY, attribute="str"
            )
    if shield := c.shield:
        yield Effect(shield.label, "armor_class", shield.row.ac + shield.magic)


def dexterity_in_armor(c: Character) -> list[Part]:
    """What Dexterity adds to Armor Class."""
    dexterity, weight = c.modifier("dex"), c.armor.row.weight if c.armor else "none"
    if weight == "medium" and (dexterity.value or 0) > MOST_IN_MEDIUM:
        return [Part(f"Dexterity (at most {MOST_IN_MEDIUM} in medium armor)", MOST_IN_MEDIUM, "dex")]
    return [] if weight == "heavy" else [dexterity]


def armor_remarks(c: Character) -> Iterator[Problem]:
    """A remark on gear that no class of the character trains in: a feat or a subclass may."""
    if not (classes := [role for role, _ in classes_of(c)]):
        return
    trained = [classes[0].armor, *(role.armor_if_later for role in classes[1:])]
    if c.armor and WEIGHTS.index(c.armor.row.weight) > max(map(WEIGHTS.index, trained)):
        yield Problem("armor", f"Your class gives no training in {c.armor.row.weight} armor.")
    if c.shield and not any(role.shields for role in classes):
        yield Problem("shield", "Your class gives no training in shields.")
