import re

from playwright.sync_api import expect

from tests.browser.hands import button, change, printed, stop
from tests.servers import Server


def join(visit, gm, name, **options):
    page = visit(gm.get_by_label("Invite link").input_value(), **options)
    page.get_by_label("Your name").fill(name)
    button(page, "Join").click()
    expect(page).to_have_url(re.compile(r"/seats/\d/$"))
    return page


def card(gm, name):
    return gm.locator("article", has_text=name)


def lose_the_first_answer(page, addresses):
    lost = []

    def handle(route):
        if route.request.method == "POST" and not lost:
            lost.append(route.fetch().status)
            route.abort()
        else:
            route.continue_()

    page.route(addresses, handle)
    return lost


def test_a_whole_evening(visit, tmp_path):
    with Server(tmp_path) as server:
        gm = visit(f"http://sixscore.test:{server.port}/")
        button(gm, "Start a table").click()
        gm.get_by_role("link", name="Settings").click()
        gm.get_by_role("checkbox", name="Roll", exact=True).check()
        button(gm, "Save").click()
        mira, tom = join(visit, gm, "Mira"), join(visit, gm, "Tom")
        jun = join(visit, gm, "Jun", java_script_enabled=False)

        tom.get_by_role("radio", name="Roll").check()
        button(tom, "Roll").dblclick()
        expect(tom.locator(".rolls li")).to_have_count(6)
        dice = tom.locator(".rolls").text_content()
        tom.reload()
        expect(button(tom, "Roll")).to_have_count(0)
        again = "fetch('update/builder', {method: 'POST', body: new URLSearchParams('edits=do%3Droll')})"
        assert tom.evaluate(f"{again}.then(reply => reply.ok)")
        tom.reload()
        assert tom.locator(".rolls").text_content() == dice
        expect(card(gm, "Tom")).to_contain_text("better than")

        mira.get_by_label("Character name").fill("Aldric")
        stop(mira, "dex", 16).click()
        stop(jun, "con", 14).click()
        button(jun, "Update").click()
        expect(jun.get_by_role("status")).to_have_text("28 points left")
        expect(card(gm, "Aldric").locator(".six")).to_contain_text("16 +3")

        server.kill()
        stop(mira, "str", 12).click()
        expect(mira.get_by_role("alert")).to_contain_text("not saved yet")
        expect(gm.get_by_role("alert")).to_contain_text("Out of date")
        server.start()
        expect(mira.get_by_role("status")).to_have_text("18 points left")
        expect(gm.locator("#trouble")).to_be_empty()

        gm.get_by_role("link", name="Impair Aldric").click()
        change(gm, "Dexterity", "Impair", 3)
        stop(mira, "wis", 10).click()
        gm.get_by_role("link", name="Back to the party").click()
        dexterity = mira.locator("#dex .score")
        expect(dexterity).to_have_text("13")
        expect(mira.get_by_role("status")).to_have_text("16 points left")
        button(gm, "End scene").dblclick()
        expect(card(gm, "Aldric")).to_contain_text("Dex impaired 1")
        expect(dexterity).to_have_text("15")
        button(gm, "Undo").click()
        expect(dexterity).to_have_text("13")

        button(gm, "Lock creation").click()
        expect(stop(mira, "str", 18)).to_be_disabled()
        gm.get_by_role("link", name="Print").click()
        expect(gm.get_by_role("table")).to_be_visible()
        party, *sheets = printed(gm)
        assert all(name in party for name in ("Aldric", "Tom", "Jun"))
        assert [name in sheet for name, sheet in zip(("Mira", "Tom", "Jun"), sheets, strict=True)] == [
            True
        ] * 3


def test_a_save_whose_answer_is_lost_counts_once(visit):
    gm = visit("/")
    button(gm, "Start a table").click()
    player = join(visit, gm, "Mira")
    player.get_by_role("link", name="Play").click()
    lost = lose_the_first_answer(player, "**/update/*")
    change(player, "Strength", "Impair", 2)
    change(player, "Wisdom", "Boost", 1)
    expect(player.locator("#effects li")).to_contain_text(["Strength: impaired 2", "Wisdom: boost +1"])
    assert lost == [200]
    button(player, "Undo").click()
    expect(player.locator("#effects li")).to_have_count(1)


def test_a_command_whose_answer_is_lost_counts_once(visit):
    gm = visit("/")
    button(gm, "Start a table").click()
    join(visit, gm, "Mira")
    lost = lose_the_first_answer(gm, "**/commands/*")
    button(gm, "End scene").click()
    expect(gm.get_by_role("alert")).to_contain_text("Trying again")
    button(gm, "End scene").click()
    expect(gm.locator("#trouble")).to_be_empty()
    gm.reload()
    assert (lost, gm.locator(".log li", has_text="End scene").count()) == ([200], 1)


def test_removing_a_seat_asks_first_and_a_replaced_invite_is_shown(visit):
    gm = visit("/")
    button(gm, "Start a table").click()
    join(visit, gm, "Mira")
    gm.get_by_text("Manage").click()
    gm.once("dialog", lambda dialog: dialog.dismiss())
    button(gm, "Remove seat").click()
    gm.wait_for_timeout(2500)
    expect(card(gm, "Mira")).to_be_visible()
    expect(gm.locator("#trouble")).to_be_empty()
    gm.once("dialog", lambda dialog: dialog.accept())
    button(gm, "Remove seat").click()
    expect(card(gm, "Mira")).to_have_count(0)

    invite = gm.get_by_label("Invite link").input_value()
    gm.request.post(f"{gm.url}commands/replace-invite")
    expect(gm.get_by_label("Invite link")).not_to_have_value(invite)
