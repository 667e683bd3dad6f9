"""A whole page, or the update from one character to the next."""

import zlib
from collections.abc import Callable
from functools import lru_cache

from flask import Response, render_template, request

from rules import Build, Sheet, make_sheet, read_link, write_link
from webapp.addresses import origin
from webapp.builder import common, page, play_page
from webapp.builder.common import Turn
from webapp.builder.place import Place
from webapp.regions import Region, changed, find

VIEWS: dict[str, Callable[[Sheet, Place], tuple[Region, ...]]] = {
    "builder": page.regions,
    "play": play_page.regions,
}

# An update is at most 4 kB. Past this size at the quickest compression, what can wait does.
LIGHT = 3500


@lru_cache(128)
def _shown(view: str, link: str, place: Place, _origin: str) -> tuple[Sheet, tuple[Region, ...]]:
    """Cached, because what one update makes is what the next one starts from."""
    sheet = make_sheet(read_link(link))
    return sheet, VIEWS[view](sheet, place)


def shown_build(view: str, link: str, place: Place) -> Build:
    return _shown(view, link, place, origin())[0].build


def whole_page(view: str, build: Build, place: Place, note: str) -> str:
    sheet, regions = _shown(view, write_link(build), place, origin())
    rendered = {
        region.id: region.render() for region in (*regions, *common.of_turn(sheet, place, Turn(note)))
    }
    return render_template(
        f"builder/{view}_page.html", sheet=sheet, place=place, regions=rendered, title=common.title(sheet)
    )


def update(view: str, build: Build, place: Place, turn: Turn) -> Response:
    sheet, after = _shown(view, write_link(build), place, origin())
    if request.values.get("stamp", "") == place.stamp:
        sending = list(changed(_shown(view, request.values.get("from", ""), place, origin())[1], after))
    else:
        sending = [(region.id if region.can_wait else "", region) for region in after]
    owed = set(request.values.get("later", "").split()[:5])
    sending = [(name, region) for name, region in sending if name not in owed]
    sending += [("", region) for name in owed for region in find(after, name)]

    partials = [(name, region.partial()) for name, region in sending]
    html, later = "".join(partial for _, partial in partials), list[str]()
    if len(zlib.compress(html.encode(), 1)) > LIGHT:
        html = "".join(partial for name, partial in partials if not name)
        later = list(dict.fromkeys(name for name, _ in partials if name))
    ending = common.of_turn(sheet, place, turn._replace(later=" ".join(later)))
    html += "".join(region.partial() for region in ending)
    return Response(html, headers={"Cache-Control": "no-store", "Sixscore-Update": "1"})
