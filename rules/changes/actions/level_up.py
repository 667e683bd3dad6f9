"""Gaining a level."""

from dataclasses import replace
from random import Random

from rules.changes.action import Action, Who
from rules.changes.events import Done, Remark
from rules.changes.life import after_edit
from rules.changes.retyping import held_at_its_level
from rules.changes.step import check_foundations
from rules.model.level_formats import HIGHEST_LEVEL
from rules.model.problems import Refused
from rules.sheet.sheet import Sheet


class LevelUp(Action):
    """Unlike choosing a higher Level, this adds the new level to values that were typed in."""

    verb, who = "level-up", Who.GM_FOR_THE_PARTY

    def carry_out(self, sheet: Sheet, dice: Random) -> Done:
        check_foundations(sheet)
        if (level := sheet.build.level + 1) > HIGHEST_LEVEL:
            raise Refused(f"Level {HIGHEST_LEVEL} is the highest.")
        after = after_edit(sheet, sheet.of(replace(held_at_its_level(sheet.build), level=level)))
        return Done(after, (Remark(f"Now level {level}."),))
