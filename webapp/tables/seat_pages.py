"""A seat's builder, play view and sheet."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from rules import Refused, make_sheet, read_link
from webapp.builder.answers import update, whole_page
from webapp.builder.changes import read_changes
from webapp.builder.common import title
from webapp.builder.turns import Turn
from webapp.builder.views import anchor_for, next_view
from webapp.notes import redirect_with_note, take_note
from webapp.tables import log
from webapp.tables.access import visit
from webapp.tables.characters import character
from webapp.tables.keys import held_key, remember
from webapp.tables.polling import seat_is_unchanged
from webapp.tables.saving import save
from webapp.tables.seating import place_of
from webapp.tables.views.connection import db

blueprint = Blueprint("seat", __name__, url_prefix="/<id:table_id>/seats/<int(max=9999):number>")


@blueprint.get("/", defaults={"view": "builder"})
@blueprint.get("/play", defaults={"view": "play"})
def show(table_id: str, number: int, view: str) -> ResponseReturnValue:
    here = visit(table_id, number)
    if not here.by_gm:
        remember(here.table, "seat", held_key(table_id, "seat"))
    build = character(here.table, here.seat)
    return whole_page(view, build, place_of(here, build), take_note())


@blueprint.get("/sheet")
def printable(table_id: str, number: int) -> str:
    here = visit(table_id, number)
    sheet = make_sheet(character(here.table, here.seat))
    seating = place_of(here, sheet.build).seating
    return render_template(
        "sheet/page.html", sheet=sheet, title=title(sheet), back=f"{here.seat.path}/", seating=seating
    )


@blueprint.get("/update/<any(builder, play):view>")
def poll(table_id: str, number: int, view: str) -> ResponseReturnValue:
    if seat_is_unchanged(table_id, number):
        return "", 204
    here = visit(table_id, number)
    build = character(here.table, here.seat)
    return update(view, build, place_of(here, build), Turn(note=None))


@blueprint.post("/update/<any(builder, play):view>")
def change(table_id: str, number: int, view: str) -> ResponseReturnValue:
    here, form = visit(table_id, number), request.form
    here.seat.version += 1
    note, refused, anchor = "", False, ""
    try:
        changes = read_changes(form)
        anchor = anchor_for(changes)
        if not log.is_repeat(here.table):
            note, refused = save(here, changes, read_link(form.get("from", "")))
    except Refused as refusal:
        note, refused = str(refusal), True
    build = character(here.table, here.seat)
    place = place_of(here, build)
    db().commit()
    if "HX-Request" not in request.headers:
        return redirect_with_note(place.address(next_view(view), "") + anchor, note)
    return update(view, build, place, Turn(note)), 409 if refused else 200
