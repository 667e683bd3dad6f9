"""A whole page, or the update from one character to the next."""

from collections.abc import Callable, Iterable

from flask import Response, render_template, request

from rules import Build, Sheet, make_sheet, read_link
from webapp.builder import common, page, play_page
from webapp.builder.place import Place
from webapp.builder.turns import Turn
from webapp.regions import Region, changed

VIEWS: dict[str, Callable[[Sheet, Place], tuple[Region, ...]]] = {
    "builder": page.regions,
    "play": play_page.regions,
}


def whole_page(view: str, build: Build, place: Place, note: str) -> Response:
    sheet = make_sheet(build)
    regions = (*VIEWS[view](sheet, place), *common.of_turn(sheet, place, Turn(note)))
    html = render_template(
        f"builder/{view}_page.html",
        sheet=sheet,
        place=place,
        regions={region.id: region.render() for region in regions},
        title=common.title(sheet),
    )
    # The page holds the ticket for starting a table, which no shared cache may hand to someone else.
    return Response(html, headers={"Cache-Control": "private"})


def update(view: str, build: Build, place: Place, turn: Turn) -> Response:
    """The regions that turn the page which sent the request into the page of this build."""
    sheet = make_sheet(build)
    after = VIEWS[view](sheet, place)
    sending: Iterable[Region] = after
    if request.values.get("stamp", "") == place.stamp:
        shown = make_sheet(read_link(request.values.get("from", "")))
        sending = changed(VIEWS[view](shown, place), after)
    html = "".join(region.partial() for region in (*sending, *common.of_turn(sheet, place, turn)))
    return Response(html, headers={"Cache-Control": "no-store", "Sixscore-Update": "1"})
