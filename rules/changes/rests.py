"""The end of a scene, and rests."""

from dataclasses import replace
from random import Random

from rules.changes.harm import tracks_named, with_left
from rules.changes.kit import switch_effect
from rules.changes.score_changes import recover
from rules.character import State
from rules.game import game_of
from rules.model.build import Build, Outcome
from rules.model.problems import Refused
from rules.model.schema import Rest
from rules.sheet.sheet import make_sheet
from rules.stats import Part, explain, total

NO_HEALING: dict[str, str] = {
    State.DEAD: "The dead do not heal by resting.",
    State.DYING: "The dying do not heal by resting. Stabilize them first.",
}


def take_rest(build: Build, verb: str) -> Outcome:
    """Effects end first, so the end of a rage can drop a barbarian. Then the rest heals what it heals."""
    game, rest = game_of(build), build.game.play.all_rests[verb]
    for effect in build.temporary:
        if build.duration(effect) == "scene" or (rest.overnight and build.duration(effect) == "rest"):
            build = switch_effect(build, effect.name, on=False)
    if rest.overnight:
        build = replace(build, temp_hp=0)
    heals = rest.heals or verb == game.play.recovery
    if heals and (why_not := NO_HEALING.get(make_sheet(build).state)):
        return Outcome(build, why_not)
    if verb == game.play.recovery:
        build = recover(build)
    if rest.overnight:
        build = replace(build, hit_dice_spent=max(0, build.hit_dice_spent - game.hit_dice_regained(build)))
    return Outcome(_healed(build, rest))


def _healed(build: Build, rest: Rest) -> Build:
    left = {}
    for track in make_sheet(build).health.tracks:
        if healing := rest.heals.get(track.key):
            gained = track.missing if healing.whole else healing.points + healing.per_level * build.level
            left[track] = min(track.most, track.now + gained)
    return with_left(build, left)


def hit_dice_left(build: Build) -> list[int]:
    """The sizes of the hit dice that can still be spent to heal. The largest go first."""
    if "hit_dice_spent" not in build.game.keys:
        return []
    dice = filter(None, (game_of(build).hit_die(build, level) for level in range(1, build.level + 1)))
    return sorted(dice, reverse=True)[build.hit_dice_spent :]


def spend_hit_die(build: Build, typed: int | None, source: Random) -> Outcome:
    """Heal by one hit die and Constitution. `typed` is the face of a real die."""
    sheet, dice = make_sheet(build), hit_dice_left(build)
    track = tracks_named(sheet)[0]
    if why_not := NO_HEALING.get(sheet.state):
        raise Refused(why_not)
    if not dice or not track.missing:
        raise Refused("There is nothing to heal." if dice else "No hit dice are left.")
    if typed and typed > dice[0]:
        raise Refused(f"A d{dice[0]} cannot roll {typed}.")
    die = Part(f"{'typed for' if typed else 'on'} the d{dice[0]}", typed or source.randint(1, dice[0]))
    parts = [die, sheet.character.modifier("con")]
    gained = max(game_of(build).LEAST_FROM_A_HIT_DIE, total(parts))
    after = with_left(build, {track: min(track.most, track.now + gained)})
    return Outcome(replace(after, hit_dice_spent=build.hit_dice_spent + 1), f"Hit die: {explain(parts)}.")
