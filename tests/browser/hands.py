"""Using the pages by the names on them."""

import re
from io import BytesIO

from playwright.sync_api import expect
from pypdf import PdfReader

from rules.attributes import NAMES


def stop(page, attribute, score, nth=0):
    ruler = page.get_by_role("group", name=NAMES[attribute], exact=True)
    return ruler.get_by_role("radio", name=re.compile(rf"^{score}\b")).nth(nth)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tap_fast(page, *controls):
    """Taps with no wait between them, faster than any answer."""
    page.evaluate("controls => controls.forEach(c => c.click())", [c.element_handle() for c in controls])


def expect_scores(page, scores):
    expect(page.locator(".score")).to_have_text([str(score) for score in scores])


def expect_link(page, link):
    expect(page).to_have_url(re.compile(rf"/(play)?{re.escape('?' + link) if link else ''}(#.*)?$"))


def change(page, attribute, verb, amount):
    page.get_by_role("radio", name=attribute).check()
    page.get_by_role("radio", name=verb).check()
    button(page, str(amount)).click()


def printed(page, paper="A4"):
    return [sheet.extract_text() for sheet in PdfReader(BytesIO(page.pdf(format=paper))).pages]
