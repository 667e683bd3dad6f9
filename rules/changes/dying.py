"""The ways back for a character who has fallen: death saves, first aid and revival."""

from dataclasses import replace
from random import Random

from rules.changes.checks import D20
from rules.changes.harm import tracks_named, with_left
from rules.character import State
from rules.model.build import DEATH_SAVES, Build, Outcome
from rules.model.problems import Refused
from rules.model.tracks import Track
from rules.sheet.sheet import make_sheet

PASSING = 10


def _vital_track(build: Build, state: State) -> Track:
    """The track of a character whom damage has put in this state, or raise `Refused`."""
    sheet = make_sheet(build)
    if sheet.fate != state:
        raise Refused(f"That is only for a character who is {state.lower()} from damage.")
    return tracks_named(sheet)[-1]


def stabilize(build: Build) -> Build:
    """Stop dying, by first aid or by luck."""
    track = _vital_track(build, State.DYING)
    if "stable" not in build.game.keys:
        return with_left(build, {track: 0})  # such a game has no state between dying and unconscious
    return replace(build, stable=True, death_saves=0, death_fails=0)


def revive(build: Build) -> Build:
    """Come back to life with 1 point."""
    track = _vital_track(build, State.DEAD)
    return with_left(replace(build, death_fails=0), {track: max(1, track.now)})


def death_save(build: Build, passed: bool, count: int = 1) -> Build:
    """Mark a death save. Three that pass make the character stable, and three that fail kill."""
    _vital_track(build, State.DYING)
    if not passed:
        return replace(build, death_fails=min(DEATH_SAVES, build.death_fails + count))
    saves = build.death_saves + 1
    return stabilize(build) if saves >= DEATH_SAVES else replace(build, death_saves=saves)


def roll_death_save(build: Build, source: Random) -> Outcome:
    """Roll one. A 20 gives back 1 hit point, and a 1 fails twice."""
    track, face = _vital_track(build, State.DYING), source.randint(1, D20)
    after = (
        with_left(build, {track: 1}) if face == D20 else death_save(build, face >= PASSING, 1 + (face == 1))
    )
    return Outcome(after, f"Death save: {face} on the d20.")


def back_on_feet(build: Build) -> Build:
    """The build without its death saves and first aid, once it no longer needs them."""
    if (build.stable or build.death_saves or build.death_fails) and not make_sheet(build).fate:
        return replace(build, stable=False, death_saves=0, death_fails=0)
    return build


def without_the_fall(build: Build) -> Build:
    """The same once the hit that felled a character is taken back: not even failed saves then stand."""
    if build.death_fails and (vital := make_sheet(build).health.vital) and vital.now > 0:
        build = replace(build, death_fails=0)
    return back_on_feet(build)
