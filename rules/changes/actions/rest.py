"""The end of a scene, and rests."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from random import Random
from typing import Self

from rules.changes import kit
from rules.changes.action import Who
from rules.changes.actions.scores import recovered
from rules.changes.asked import Asked
from rules.changes.events import Done, NothingToHeal, Remark
from rules.changes.step import Step
from rules.character import State
from rules.game import Game, game_of
from rules.model.build import Build
from rules.model.schema import Rest
from rules.sheet.sheet import Sheet

NO_HEALING: dict[str, str] = {
    State.DEAD: "The dead do not heal by resting.",
    State.DYING: "The dying do not heal by resting. Stabilize them first.",
}


@dataclass(frozen=True)
class TakeRest(Step):
    """Effects end first, so the end of a rage can drop a barbarian. Then the rest heals what it heals."""

    who = Who.GM_FOR_THE_PARTY
    if_unchanged = NothingToHeal()
    name: str  # among the game's rests

    @classmethod
    def verbs_in(cls, game: Game) -> Collection[str]:
        return game.play.all_rests

    @classmethod
    def read(cls, asked: Asked, game: Game) -> Self:
        return cls(asked.verb)

    def change(self, sheet: Sheet, dice: Random) -> Done:
        game = game_of(sheet.build)
        rest, recovers = game.play.all_rests[self.name], self.name == game.play.recovery
        sheet = sheet.of(_with_effects_ended(sheet.build, rest))
        if (rest.heals or recovers) and (why_not := NO_HEALING.get(sheet.state)):
            return Done(sheet, (Remark(why_not),))
        if recovers:
            sheet = recovered(sheet)
        return Done(sheet.of(_healed(sheet, rest)))


def _with_effects_ended(build: Build, rest: Rest) -> Build:
    for effect in build.temporary:
        if build.duration(effect) == "scene" or (rest.overnight and build.duration(effect) == "rest"):
            build = kit.switch_effect(build, effect.name, on=False)
    return replace(build, vitals=replace(build.vitals, temp_hp=0)) if rest.overnight else build


def _healed(sheet: Sheet, rest: Rest) -> Build:
    build, left = sheet.build, {}
    for track in sheet.health.tracks:
        if healing := rest.heals.get(track.key):
            gained = track.missing if healing.whole else healing.points + healing.per_level * build.level
            left[track] = min(track.most, track.now + gained)
    regained = game_of(build).hit_dice_regained(build) if rest.overnight else 0
    counters = replace(build.counters, hit_dice_spent=max(0, build.counters.hit_dice_spent - regained))
    return replace(build, vitals=build.vitals.with_left(left), counters=counters)
