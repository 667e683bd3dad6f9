"""Damage, healing and temporary hit points."""

from collections.abc import Mapping
from dataclasses import replace

from rules.character import State
from rules.model.build import DEATH_SAVES, Build
from rules.model.problems import Refused
from rules.model.tracks import NAMED_TRACKS, Track
from rules.sheet.sheet import Sheet, make_sheet
from rules.text.parsing import MOST, read_option

LARGEST_HIT = 999


def with_left(build: Build, left: Mapping[Track, int]) -> Build:
    """The build with so much left of some of its tracks."""
    lost = {**build.damage, **build.lost} | {t.key: min(MOST, t.most - now) for t, now in left.items()}
    named, others = (
        {key: points for key, points in lost.items() if points > 0 and (key in NAMED_TRACKS) == is_named}
        for is_named in (True, False)
    )
    return replace(build, lost=named, damage=others)


def tracks_named(sheet: Sheet, name: str = "") -> tuple[Track, ...]:
    """The one track of this name. With none, those that ordinary damage takes in turn."""
    health = sheet.health
    if not health.line:
        raise Refused("There are no hit points yet. They need scores and a class.")
    if not name.strip():
        return health.line
    key = read_option(name, {track.key: track.label for track in health.tracks})
    return tuple(track for track in health.tracks if track.key == key)


def hurt(build: Build, amount: int, name: str = "") -> Build:
    """Take damage. Temporary hit points go first, unless it is aimed at one track."""
    sheet = make_sheet(build)
    absorbed = 0 if name.strip() else min(build.temp_hp, amount)
    due, left = amount - absorbed, {}
    for track in tracks_named(sheet, name):
        taken = min(due, track.now) if track.stops_at_zero else due
        left[track], due = track.now - taken, due - taken
    after = with_left(replace(build, temp_hp=build.temp_hp - absorbed), left)
    vital = sheet.health.vital
    if not vital or vital not in left or (left[vital] == vital.now and not due):
        return after
    after = replace(after, stable=False)
    if due and "death_fails" in build.game.keys:
        # What is left over at 0 kills if it is as much as the most. A hit while down is one failure.
        fails = DEATH_SAVES if due >= vital.most else build.death_fails + (vital.now == 0)
        after = replace(after, death_fails=min(DEATH_SAVES, fails))
    return after


def mend(build: Build, amount: int, name: str = "") -> Build:
    """Heal damage, starting with what was lost last. In the d20 games, any healing stops the dying."""
    sheet, left = make_sheet(build), {}
    if sheet.state == State.DEAD:
        way_back = "use Revive" if sheet.fate == State.DEAD else "restore the score that is spent"
        raise Refused(f"The dead are not healed. Undo a slip, or {way_back}.")
    for track in reversed(tracks_named(sheet, name)):
        healed = min(amount, track.missing)
        left[track], amount = track.now + healed, amount - healed
    after = with_left(build, left)
    saved = "stable" in build.game.keys and make_sheet(after).fate == State.DYING
    return replace(after, stable=True) if saved else after


def grant_temporary(build: Build, amount: int) -> Build:
    """Gain temporary hit points. They never add up: the higher amount stands."""
    first, *_ = tracks_named(make_sheet(build))
    if build.game.play.temporary_refills:
        healed = min(amount, first.missing)
        build, amount = with_left(build, {first: first.now + healed}), amount - healed
    return replace(build, temp_hp=max(build.temp_hp, amount))
