"""What a character wears. Each field declares its link key."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated

from rules.model.armor import OWN, WEIGHTS, ArmorList, Trainings, Worn, listed_piece
from rules.model.formats import Number, NumberMenu, OneOf, Penalty, Text
from rules.model.key import Key, Owner
from rules.model.rulebook import Rulebook
from rules.model.schema import ArmorRow, Weight

Kit = partial(Key, owner=Owner.KIT, optional=True)


@dataclass(frozen=True)
class Armor:
    """A suit from the game's list, or the player's own, which the fields after `magic` describe."""

    kind: Annotated[str, Kit("Armor", ArmorList(), name="armor")] = ""
    magic: Annotated[int, Kit("Armor's magic bonus", NumberMenu(0, 10), name="armor_bonus")] = 0
    name: Annotated[str, Kit("Its name", Text(40), name="armor_name")] = ""
    weight: Annotated[
        Weight, Kit("Weight", OneOf({w: w.title() for w in WEIGHTS[1:]}), name="armor_weight")
    ] = "light"
    ac: Annotated[int, Kit("Armor's AC", Number(0, 99), name="armor_ac", help="As its book prints it.")] = 0
    dex: Annotated[int | None, Kit("Maximum Dexterity bonus", Number(0, 99), name="armor_dex")] = None
    strength: Annotated[int, Kit("Strength needed", Number(0, 99), name="armor_strength")] = 0
    reduction: Annotated[int, Kit("Damage reduction", Number(0, 99), name="armor_reduction")] = 0
    defense: Annotated[int, Kit("Defense penalty", Penalty(0, 99), name="armor_defense")] = 0
    penalty: Annotated[int, Kit("Check penalty", Penalty(0, 99), name="armor_penalty")] = 0
    speed: Annotated[int, Kit("Speed penalty", Penalty(0, 99), name="armor_speed")] = 0

    def worn(self, game: Rulebook) -> Worn | None:
        """The suit with its numbers, if there is one."""
        if self.kind != OWN:
            return listed_piece(game.data.armor, self.kind, self.magic)
        row = ArmorRow(
            weight=self.weight,
            ac=self.ac,
            dex=self.dex,
            strength=self.strength,
            reduction=self.reduction,
            defense=self.defense,
            penalty=self.penalty,
            speed=self.speed,
        )
        return Worn(self.name.strip() or "Armor", row, self.magic)


@dataclass(frozen=True)
class Shield:
    """A shield from the game's list, or the player's own."""

    kind: Annotated[str, Kit("Shield", ArmorList(), name="shield")] = ""
    magic: Annotated[int, Kit("Shield's magic bonus", NumberMenu(0, 10), name="shield_bonus")] = 0
    ac: Annotated[int, Kit("Shield's bonus", Number(0, 99), name="shield_ac")] = 0
    penalty: Annotated[int, Kit("Shield's check penalty", Penalty(0, 99), name="shield_penalty")] = 0

    def worn(self, game: Rulebook) -> Worn | None:
        """The shield with its numbers, if there is one."""
        if self.kind != OWN:
            return listed_piece(game.data.shields, self.kind, self.magic)
        return Worn("Shield", ArmorRow(ac=self.ac, penalty=self.penalty), self.magic)


@dataclass(frozen=True)
class Gear:
    """A character's armor, shield and armor training."""

    armor: Armor = Armor()
    shield: Shield = Shield()
    # Training comes from a feat, so it is edited like a skill, and not as a step of play.
    training: Annotated[
        tuple[str, ...],
        Key(
            "Training from a feat or subclass",
            Trainings(),
            Owner.PLAYER,
            name="armor_training",
            optional=True,
        ),
    ] = ()

    @property
    def pieces(self) -> dict[str, Armor | Shield]:
        """The armor and the shield, each by the link key that chooses it."""
        return {"armor": self.armor, "shield": self.shield}
