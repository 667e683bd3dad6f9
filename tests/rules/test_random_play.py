"""Seeded random play in every game. What is asserted here must hold after any steps at all."""

from collections import Counter
from random import Random

import pytest

from rules import Refused, apply_edit, read_link
from rules.changes.undo import Difference
from rules.character import gravest
from rules.links.query import LONGEST_LINK
from tests.helpers import do, edited, sheet
from tests.random_play import EVERY_GAME, a_character, an_action, an_edit

pytestmark = pytest.mark.slow

CAN_DIE = ("fantasy", "5e", "5e-2014", "pf1", "srd35")


def play(source, now):
    """Each change that is not refused: its verb or "edit", and the sheets before and after."""
    game = now.build.game
    for _ in range(50):
        verb, asked = an_action(source, game)
        try:
            if source.random() < 0.15:
                key, value = an_edit(source, game)
                verb, done = "edit", apply_edit(now, key, str(value))
            else:
                done = do(now, asked, source)
        except Refused:
            continue
        yield verb, now, done.sheet
        now = done.sheet


@pytest.mark.parametrize("game", EVERY_GAME)
def test_the_dead_stay_dead_a_rest_harms_nobody_and_every_link_opens(game):
    seen = Counter()
    for seed in range(12):
        source = Random(f"{game} {seed}")
        start = sheet(f"{EVERY_GAME[game]}&method={source.choice(['buy', 'typed'])}")
        for verb, before, after in play(source, edited(start, a_character(source, start.build.game))):
            where = f"{verb}: {before.link} to {after.link}"
            assert len(after.link) <= LONGEST_LINK, where
            assert (read_link(after.link), after.build.unread) == (after.build, {}), where
            assert all(track.now <= track.most for track in after.health.tracks), where
            if before.state == "Dead":
                assert (after.state == "Dead") == (verb != "revive"), where
                seen["dead"] += 1
            elif verb == "edit":
                assert after.state != "Dead", where
            if verb.startswith("rest"):
                assert gravest(before.state, after.state) == before.state, where
                for was, now in zip(before.health.tracks, after.health.tracks, strict=True):
                    assert now.now >= was.now - max(0, was.most - now.most), where
                seen["rest"] += 1
            if verb in ("hurt", "mend", "impair", "revive"):
                undone = Difference.between(before.build, after.build).reverse(after)
                assert (undone.state, undone.health) == (before.state, before.health), where
    assert seen["rest"] > 10
    assert seen["dead"] > 10 or game not in CAN_DIE


def test_effects_are_refused_before_the_link_is_too_long_and_play_goes_on():
    now, rows = sheet("game=pf1&class=fighter"), "".join(f"&target=will&amount={n}" for n in range(1, 4))
    with pytest.raises(Refused, match="link too long"):
        for number in range(50):
            now = do(now, f"do=put-on&called={'ก' * 37}{number}{rows}").sheet
    played = sheet(now.link, "do=hurt&by=5", "do=impair&for=dex&by=2", "do=end-scene")
    assert LONGEST_LINK * 0.8 < len(played.link) <= LONGEST_LINK
    with pytest.raises(Refused, match="link too long"):
        edited(played, f"effect={'ข' * 40}:will:1", "name=" + "😀" * 100)
