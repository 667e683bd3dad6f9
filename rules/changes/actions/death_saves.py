"""5E's death saves: rolled here, or marked after a real die."""

from dataclasses import dataclass
from random import Random
from typing import Self, cast

from rules.changes.actions.first_aid import ForTheDying
from rules.changes.asked import Asked
from rules.changes.checks import read_edge, roll_stat
from rules.changes.events import Done
from rules.game import Game
from rules.games.fifth import Fifth
from rules.games.fifth.dying import DYING
from rules.sheet.sheet import Sheet
from rules.stats import Edge


class DeathSave(ForTheDying):
    """A step that only games with death saves have."""

    @classmethod
    def is_in(cls, game: Game) -> bool:
        return isinstance(game, Fifth)


@dataclass(frozen=True)
class RollDeathSave(DeathSave):
    """Roll a death save."""

    verb, button = "roll-death-save", "Roll a death save"
    edge: Edge = Edge.NONE

    @classmethod
    def read(cls, asked: Asked, game: Game) -> Self:
        return cls(read_edge(asked.edge, game))

    @property
    def rolls_a_die(self) -> bool:
        return True

    def change(self, sheet: Sheet, dice: Random) -> Done:
        track = self.vital_track(sheet)
        check = roll_stat(cast(Fifth, sheet.build.game).death_save(sheet.character), self.edge, dice)
        vitals = DYING.after_roll(sheet.build.vitals, track, check.face, check.total)
        return Done(sheet.changed(vitals=vitals), (check,))


class PassDeathSave(DeathSave):
    """Mark a success."""

    verb, button = "pass-death-save", "Passed"

    def change(self, sheet: Sheet, dice: Random) -> Done:
        return Done(sheet.changed(vitals=DYING.passed(sheet.build.vitals, self.vital_track(sheet))))


class FailDeathSave(DeathSave):
    """Mark a failure."""

    verb, button = "fail-death-save", "Failed"

    def change(self, sheet: Sheet, dice: Random) -> Done:
        self.vital_track(sheet)
        return Done(sheet.changed(vitals=DYING.failed(sheet.build.vitals)))
