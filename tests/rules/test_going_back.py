"""Undo at a link, by the versions on either side of a step."""

import pytest

from rules import Refused, apply_edit
from rules.changes.going_back import after_undo_in_words, take_back
from tests.helpers import edited, sheet

FIGHTER = "game=5e&con=14&class=fighter&level=5"


def test_an_edit_is_taken_back_and_a_later_hit_stands():
    before = sheet(FIGHTER)
    after = edited(before, "level=6")
    undone = take_back(now := sheet(after.link, "do=hurt&by=4"), before.build, after.build)
    assert undone.link == f"{FIGHTER}&hit_points_lost=4"
    assert after_undo_in_words(now, undone) == "Undone. Level 6 → 5. Hit points 48 → 40."


def test_an_effect_is_taken_back_and_a_later_one_stands():
    before, after = sheet(FIGHTER), sheet(f"{FIGHTER}&effect=Ring:saves:1")
    now = sheet(f"{after.link}&effect=Cloak:saves:2")
    assert take_back(now, before.build, after.build).link == f"{FIGHTER}&effect=Cloak:saves:2"


def test_a_step_of_another_game_is_refused():
    before, after = sheet(FIGHTER), sheet(FIGHTER, "do=hurt&by=4")
    with pytest.raises(Refused, match="under other rules"):
        take_back(edited(after, "game=pf1"), before.build, after.build)


@pytest.mark.parametrize(
    ("link", "edit", "said"),
    [
        ("game=pf1&species=human&species_pick=dex", "species=elf", "Race increase (Dexterity)"),
        ("game=pf1&own_species=Sea Elf:dex:2&species=sea-elf", "species=human", "Race Human → Sea Elf"),
        ("game=pf1&class=rogue&level=2&multiclass=fighter:2", "game=fantasy", "(Fighter 2)"),
        ("game=srd35&class=rogue&ranks=move-silently:1,bluff:1", "game=pf1", "Move Silently"),
    ],
)
def test_notes_use_the_names_on_the_page(link, edit, said):
    before = sheet(link)
    after, events = apply_edit(before, *edit.split("="))
    notes = " ".join([*(event.words for event in events), after_undo_in_words(after, before)])
    assert said in notes
