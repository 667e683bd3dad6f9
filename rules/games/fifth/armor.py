"""What armor and a shield do in 5E."""

from collections.abc import Iterator
from itertools import product

from rules.character import Character
from rules.games.armor_training import training_remark, untrained
from rules.games.fifth.data import FifthData, classes_of
from rules.model.armor import Worn
from rules.model.effects import Effect, Operation, When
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
        if armor.row.noisy:
            yield Effect(armor.name, "skill_stealth", operation=Operation.DISADVANTAGE)
    lacking = untrained_gear(c)
    if (shield := c.shield) and shield in lacking and not _hampers(c, shield):
        yield Effect(f"{shield.label} without training", "armor_class", 0)
    elif shield:
        yield Effect(shield.label, "armor_class", shield.row.ac + shield.magic)
    for worn in hampering(c):
        for rolls, using in product(("attacks", "checks", "saves"), (When.STR, When.DEX)):
            yield Effect(
                f"{worn.name} without training", rolls, operation=Operation.DISADVANTAGE, when=(using,)
            )


def untrained_gear(c: Character) -> list[Worn]:
    """The armor and shield that the character lacks the training for. A later class gives less of it."""
    classes = [role for role, _ in classes_of(c)]
    weights = (role.armor_if_later if position else role.armor for position, role in enumerate(classes))
    return untrained(c, [*weights, *("shields" for role in classes if role.shields)])


def hampering(c: Character) -> list[Worn]:
    """The untrained gear that gives disadvantage, and prevents spells."""
    return [worn for worn in untrained_gear(c) if _hampers(c, worn)]


def _hampers(c: Character, worn: Worn) -> bool:
    """Whether wearing this untrained gives disadvantage. If not, it is a shield that just gives no AC."""
    data = c.build.game.data
    return worn is c.armor or (isinstance(data, FifthData) and data.shields_count_as_armor)


def dexterity_in_armor(c: Character) -> list[Part]:
    """What Dexterity adds to Armor Class."""
    dexterity, weight = c.modifier("dex"), c.armor.row.weight if c.armor else "none"
    if weight == "medium" and (dexterity.value or 0) > MOST_IN_MEDIUM:
        return [Part(f"Dexterity (at most {MOST_IN_MEDIUM} in medium armor)", MOST_IN_MEDIUM, "dex")]
    return [] if weight == "heavy" else [dexterity]


def armor_remarks(c: Character) -> Iterator[Problem]:
    """What the lack of training does."""
    hampered = "Strength and Dexterity rolls have disadvantage, and you cannot cast spells"
    for worn in untrained_gear(c):
        yield training_remark(c, worn, hampered if _hampers(c, worn) else "it adds nothing to Armor Class")
