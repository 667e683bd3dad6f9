import pytest
from playwright.sync_api import expect

from tests.browser.hands import button, change, expect_link, expect_scores, hit, settle, stop
from tests.browser.legibility import expect_readable


def test_the_worked_example_of_impairment(visit):
    page = visit("/?dex=16")
    page.get_by_role("link", name="Play").click()
    dexterity = page.locator("#dex-tile .score")
    expect(dexterity).to_have_text("16")
    change(page, "Dexterity", "Impair", 3)
    expect(dexterity).to_have_text("13")
    expect(page.locator("#vitals .down", has_text="Defense")).to_contain_text("13 11")
    expect(page.get_by_role("status")).to_contain_text("2 scenes to recover")
    for healed in ("15", "16"):
        button(page, "End scene").click()
        expect(dexterity).to_have_text(healed)
        settle(page)
    for undone in ("15", "13", "16"):
        button(page, "Undo").click()
        expect(dexterity).to_have_text(undone)
    expect(page.locator("#note")).to_have_text("Undone. Dexterity 13 → 16 (healed 3).")
    expect(button(page, "Undo")).to_be_disabled()


def test_fast_hits_and_undos_all_count(visit):
    page = visit("/play?dex_impaired=8")
    for amount in (1, 2, 3):
        change(page, "Strength", "Impair", amount)
    for _ in range(3):
        button(page, "Undo").click()
    expect_link(page, "dex_impaired=8")
    page.wait_for_timeout(1500)
    expect_scores(page, [8, 0, 8, 8, 8, 8])


def test_the_verb_and_the_pad_stay_put_and_enter_on_a_tile_does_nothing(visit):
    page = visit("/play")
    place_on_page = "pad => pad.getBoundingClientRect().top + scrollY"
    pad = page.locator("#pad").evaluate(place_on_page)
    change(page, "Strength", "Raise", 1)
    page.get_by_role("radio", name="Wisdom").check()
    page.keyboard.press("Enter")
    button(page, "8").click()
    expect_link(page, "str_perm=1&wis_perm=8")
    assert page.locator("#pad").evaluate(place_on_page) == pytest.approx(pad, abs=1)


def test_a_boost_wakes_the_unconscious(visit):
    page = visit("/play")
    change(page, "Wisdom", "Impair", 11)
    expect(page.locator("#down")).to_have_text("Unconscious")
    change(page, "Wisdom", "Boost", 2)
    expect_scores(page, [8, 8, 8, 8, 2, 8])
    expect(page.locator("#down")).to_be_empty()
    button(page, "Restore all Wisdom").click()
    button(page, "Drop Wisdom").click()
    change(page, "Strength", "Raise", 1)
    expect_link(page, "str_perm=1")


def test_conditions_come_and_go_one_by_one(visit):
    page = visit("/play?game=fullplate&method=buy&condition=Curse:-1:cha")
    page.get_by_label("Name").fill("Fever")
    page.get_by_label("Modifier").fill("−2")
    button(page, "Add condition").click()
    expect(page.locator("#note")).to_contain_text("at least one attribute")
    page.get_by_role("checkbox", name="Strength").check()
    settle(page)
    button(page, "Add condition").click()
    expect(page.locator("#s-skill_str")).to_contain_text("−5 −7")
    expect(page.get_by_label("Name")).to_have_value("")
    button(page, "Remove Curse").click()
    expect_link(page, "game=fullplate&method=buy&condition=Fever:-2:str")


def test_undo_outlasts_a_visit_to_the_builder(visit):
    page = visit("/play?dex=16", latency=0)
    change(page, "Dexterity", "Impair", 3)
    page.get_by_role("link", name="Builder").click()
    stop(page, "str", 12).click()
    page.get_by_role("link", name="Play").click()
    page.wait_for_url("**/play?*")
    button(page, "Undo").click()
    expect_link(page, "str=12&dex=16")


def test_a_tile_shows_the_modifier_that_applies(visit):
    page = visit("/play?game=pf1&method=roll&dice=3d6%2B2&rolls=20,10,10,10,10,10&str_impaired=5", latency=0)
    expect(page.locator("#str-tile .mod")).to_have_text("+3")


def test_a_note_leaves_the_keypad_of_a_short_phone_free(visit):
    page = visit("/play", latency=0, viewport={"width": 375, "height": 553})
    hit(page, "Hurt", 8)
    expect(page.locator("#note")).to_have_text("Wounds 8 → 0. Now unconscious.")
    note, pad = page.locator(".notice").bounding_box(), page.locator("#hit").bounding_box()
    assert pad["y"] + pad["height"] <= note["y"]
    assert page.evaluate("scrollY") == 0


def test_a_tile_names_the_changes_that_its_score_does_not_show(visit):
    page = visit("/play?game=pf1&str_boost=4&dex_impaired=2&con_impaired=1&con_boost=2", latency=0)
    expect(page.locator("#tiles small")).to_have_text(["bonus 4", "damage 2", "damage 1, bonus 2"])


def test_long_attack_sequences_fit_a_phone_even_in_large_text(visit):
    page = visit("/play?game=pf1&str=18&class=fighter&level=16&str_boost=4&dex_impaired=4", latency=0)
    expect_readable(page, "#tiles label, .verbs, .amounts button, .bar")
