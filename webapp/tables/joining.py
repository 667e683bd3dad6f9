"""The three links of a table. Opening one changes nothing but this device's cookie."""

from flask import Blueprint, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug import Response

from webapp.tables import log
from webapp.tables.access import find_table, own_seat, seat_with
from webapp.tables.forms import JoinForm
from webapp.tables.keys import fits, hashed, new_key, remember
from webapp.tables.limits import MOST_SEATS
from webapp.tables.storage.models import Seat
from webapp.tables.views.connection import db

blueprint = Blueprint("joining", __name__, url_prefix="/<id:table_id>")


@blueprint.get("/gm/<key>")
def as_gm(table_id: str, key: str) -> Response:
    table = find_table(table_id)
    if not fits(key, table.gm_hash):
        abort(
            403, "This GM link is wrong, or has been replaced. Whoever runs the server can issue a new one."
        )
    remember(table, "gm", key)
    return redirect(f"{table.path}/", 303)


@blueprint.get("/seat/<key>")
def as_player(table_id: str, key: str) -> ResponseReturnValue:
    table = find_table(table_id)
    seat = seat_with(table, key) or abort(
        403, "This seat link is wrong, or has been replaced. Ask your GM for a new one."
    )
    if (held := own_seat(table)) and held is not seat and "swap" not in request.args:
        return render_template("tables/swap.html", held=held, seat=seat)
    remember(table, "seat", key)
    return redirect(f"{seat.path}/", 303)


@blueprint.route("/join/<key>", methods=["GET", "POST"])
def join(table_id: str, key: str) -> ResponseReturnValue:
    form = JoinForm(request.form or None, ticket=new_key())
    table = find_table(table_id)
    if seat := own_seat(table):
        return redirect(f"{seat.path}/", 303)
    if not fits(key, hashed(table.invite)):
        abort(403, "This invite is wrong, or has been replaced. Ask your GM for the new one.")
    ticket = form.ticket.data or ""
    if not (seat := seat_with(table, ticket)):
        if table.closed:
            abort(403, "The GM has closed this table to new seats.")
        if len(table.seats) >= MOST_SEATS:
            abort(409, f"This table has had its {MOST_SEATS} seats.")
        if request.method != "POST" or not form.validate():
            return render_template("tables/join.html", table=table, form=form), 400 if form.errors else 200
        seat = Seat(
            table_id=table.id, number=len(table.seats) + 1, key_hash=hashed(ticket), player=form.player.data
        )
        table.seats.append(seat)
        log.write(table, seat, "Joined.", seat)
        db().commit()
    remember(table, "seat", ticket)
    return redirect(f"{seat.path}/", 303)
