"""Tables: a GM's rules, each seat's link and the rolls. They add no arithmetic."""

from flask import Blueprint, Flask, Response
from werkzeug.routing import BaseConverter

from webapp.settings import Settings
from webapp.tables import gm_pages, joining, orders, seat_pages, starting
from webapp.tables.keys import TABLE_ID
from webapp.tables.views import connection


class TableId(BaseConverter):
    regex = TABLE_ID


def set_up(app: Flask, settings: Settings) -> None:
    connection.set_up(app, settings)
    app.url_map.converters["id"] = TableId
    tables = Blueprint("tables", __name__, url_prefix="/tables")
    tables.after_request(_keep_private)
    for job in (starting, joining, seat_pages, gm_pages, orders):
        tables.register_blueprint(job.blueprint)
    app.register_blueprint(tables)


def _keep_private(response: Response) -> Response:
    response.headers["Cache-Control"] = "no-store"
    response.headers["X-Robots-Tag"] = "noindex"
    return response
