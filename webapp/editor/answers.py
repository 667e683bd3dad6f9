"""A whole page, or the update from one character to the next."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from flask import Response, render_template, request

from rules import Sheet, make_sheet, read_link
from rules.sheet import descriptions
from webapp.editor import frame
from webapp.editor.place import Place
from webapp.editor.regions import Region, changed
from webapp.editor.turns import Turn


class View(NamedTuple):
    """A page on which a character is changed: the builder or the play view."""

    name: str  # also the folder of its templates
    regions: Callable[[Sheet, Place], tuple[Region, ...]]


def whole_page(view: View, sheet: Sheet, place: Place, note: str) -> Response:
    """The page of a sheet, with a note from the request before."""
    regions = (*view.regions(sheet, place), *frame.of_turn(sheet, place, Turn(note)))
    html = render_template(
        f"{view.name}/page.html",
        view=view.name,
        sheet=sheet,
        place=place,
        regions={region.id: region.render() for region in regions},
        title=descriptions.title(sheet.build),
    )
    # The page holds the ticket for starting a table, which no shared cache may hand to someone else.
    return Response(html, headers={"Cache-Control": "private"})


def update(view: View, sheet: Sheet, place: Place, turn: Turn) -> Response:
    """The regions that turn the page which sent the request into the page of this sheet."""
    after = view.regions(sheet, place)
    sending: Iterable[Region] = after
    if request.values.get("stamp", "") == place.stamp:
        shown = request.values.get("from", "")
        before = after if shown == sheet.link else view.regions(make_sheet(read_link(shown)), place)
        sending = changed(before, after)
    html = "".join(region.partial() for region in (*sending, *frame.of_turn(sheet, place, turn)))
    return Response(html, headers={"Cache-Control": "no-store", "Sixscore-Update": "1"})
