"""The ways back for a character who has fallen: first aid and revival."""

from dataclasses import replace
from random import Random

from rules.changes.actions.hits import OnTracks
from rules.changes.events import Done
from rules.changes.step import Step
from rules.character import State
from rules.game import game_of
from rules.model.problems import Refused
from rules.model.tracks import Track
from rules.sheet.sheet import Sheet


class ForTheDying(OnTracks):
    """A step that only a dying character can take."""

    @classmethod
    def is_offered(cls, sheet: Sheet) -> bool:
        return sheet.fate == State.DYING

    def vital_track(self, sheet: Sheet) -> Track:
        """The track, such as hit points, that a dying character ran out of. Otherwise raises `Refused`."""
        if not self.is_offered(sheet):
            raise Refused("That is only for a character who is dying from damage.")
        return sheet.health.line[-1]


class Stabilize(ForTheDying):
    """Stop dying, by first aid or by luck."""

    verb, button = "stabilize", "Stabilize"

    def change(self, sheet: Sheet, dice: Random) -> Done:
        vitals = game_of(sheet.build).dying.stabilized(sheet.build.vitals, self.vital_track(sheet))
        return Done(sheet.changed(vitals=vitals))


class Revive(Step):
    """Come back to life, with 1 hit point."""

    verb, button = "revive", "Revive"

    @classmethod
    def is_offered(cls, sheet: Sheet) -> bool:
        return sheet.state == State.DEAD

    def change(self, sheet: Sheet, dice: Random) -> Done:
        if not self.is_offered(sheet):
            raise Refused("That is only for a character who is dead.")
        vitals = replace(game_of(sheet.build).dying.cleared(sheet.build.vitals), dead=None)
        if track := sheet.health.vital:
            vitals = vitals.with_left({track: 1})
        if (revived := sheet.changed(vitals=vitals)).lethal:
            raise Refused("Restore the Constitution or the maximum that is at 0 first.")
        return Done(revived)
