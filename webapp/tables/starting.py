"""Starting a table, importing one, and the tables that this device remembers."""

from datetime import timedelta
from secrets import token_hex

from flask import Blueprint, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue
from sqlalchemy import func, select
from werkzeug import Response
from werkzeug.exceptions import RequestEntityTooLarge

from rules import Build, Refused, read_link, write_link
from webapp.builder.changes import apply_changes, read_changes
from webapp.builder.views import FREE
from webapp.notes import redirect_with_note, take_note
from webapp.tables import log
from webapp.tables.access import is_gm, own_seat
from webapp.tables.house import check_rules
from webapp.tables.keys import hashed, held_tables, new_key, remember
from webapp.tables.limits import LARGEST_IMPORT, NEW_TABLES_AN_HOUR
from webapp.tables.storage.models import Table, now
from webapp.tables.transfer import read_export, restore
from webapp.tables.views.connection import db

blueprint = Blueprint("starting", __name__)


@blueprint.get("/")
def mine(problem: str = "") -> str:
    ids = sorted(held_tables())[:200]
    found = db().scalars(select(Table).where(Table.id.in_(ids)).order_by(Table.started.desc()))
    held = [(table, is_gm(table), own_seat(table)) for table in found]
    held = [(table, gm, seat) for table, gm, seat in held if gm or seat]
    return render_template("tables/mine.html", held=held, problem=problem, note=take_note())


def _new_table() -> Table:
    """A table with keys of its own, which this device holds as its GM."""
    starter = hashed(request.remote_addr or "")[:16]
    recent = select(func.count()).where(Table.starter == starter, Table.started > now() - timedelta(hours=1))
    if (db().scalar(recent) or 0) >= NEW_TABLES_AN_HOUR:
        abort(429, f"This address has started {NEW_TABLES_AN_HOUR} tables in an hour. Try again later.")
    key = new_key()
    table = Table(id=token_hex(6), gm_hash=hashed(key), invite=new_key(), starter=starter)
    remember(table, "gm", key)
    return table


@blueprint.post("/")
def start() -> Response:
    build = read_link(request.form.get("from", ""))
    try:
        build = apply_changes(build, read_changes(request.form)._replace(action=None)).build
        check_rules(build, (build.rules.method,))
    except Refused as refusal:
        return redirect_with_note(
            FREE.address("builder", write_link(build)), f"No table was started. {refusal}"
        )
    table = _new_table()
    table.name, table.level = f"{build.game.label} table", build.level
    table.link, table.allowed = write_link(Build(build.rules)), build.rules.method
    db().add(table)
    log.write(table, None, "Started the table.")
    db().commit()
    return redirect(f"{table.path}/", 303)


@blueprint.post("/import")
def import_table() -> ResponseReturnValue:
    request.max_content_length = LARGEST_IMPORT
    try:
        upload = request.files.get("export")
        export = read_export(upload.read() if upload else b"")
    except RequestEntityTooLarge:
        return mine(f"An export can be {LARGEST_IMPORT // 1_000_000} MB at most."), 413
    except Refused as refusal:
        return mine(str(refusal)), 400
    table = _new_table()
    restore(table, export)
    db().commit()
    return redirect_with_note(
        f"{table.path}/", "Imported, with new links. Hand each player their seat from its Manage menu."
    )
