"""5E's death saves: rolled here, or marked after a real die."""

from random import Random

from rules.changes.actions.first_aid import ForTheDying
from rules.changes.events import Done, Remark
from rules.game import Game
from rules.games.fifth.dying import DYING
from rules.sheet.sheet import Sheet


class DeathSave(ForTheDying):
    """A step of the games that have death saves."""

    @classmethod
    def is_in(cls, game: Game) -> bool:
        return game.dying is DYING


class RollDeathSave(DeathSave):
    """Roll one."""

    verb, button = "roll-death-save", "Roll a death save"

    @property
    def rolls_a_die(self) -> bool:
        return True

    def change(self, sheet: Sheet, dice: Random) -> Done:
        track, face = self.vital_track(sheet), dice.randint(1, 20)
        vitals = DYING.after_roll(sheet.build.vitals, track, face, face)
        return Done(sheet.changed(vitals=vitals), (Remark(f"Death save: {face} on the d20."),))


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
