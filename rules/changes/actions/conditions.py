"""Full Plate's conditions, which modify the skills of some attributes."""

from dataclasses import dataclass
from random import Random
from typing import Self

from rules.changes.asked import Asked
from rules.changes.events import Done
from rules.changes.step import Step
from rules.changes.undo import without
from rules.game import Game
from rules.model.conditions import MOST_CONDITIONS, Condition, make_condition
from rules.model.problems import Refused
from rules.sheet.sheet import Sheet


@dataclass(frozen=True)
class ChangeConditions(Step):
    """What adding and removing share."""

    condition: Condition

    @classmethod
    def is_in(cls, game: Game) -> bool:
        return game.play.conditions

    @classmethod
    def read(cls, asked: Asked, game: Game) -> Self:
        return cls(make_condition(asked.called, asked.by, asked.for_))


class AddCondition(ChangeConditions):
    """Give the character one more condition."""

    verb = "add-condition"

    def change(self, sheet: Sheet, dice: Random) -> Done:
        if len(sheet.build.conditions) >= MOST_CONDITIONS:
            raise Refused(f"A character can have {MOST_CONDITIONS} conditions. Remove one first.")
        return Done(sheet.changed(conditions=(*sheet.build.conditions, self.condition)))


class RemoveCondition(ChangeConditions):
    """Remove one matching condition."""

    verb = "remove-condition"

    def change(self, sheet: Sheet, dice: Random) -> Done:
        return Done(sheet.changed(conditions=without(sheet.build.conditions, [self.condition])))
