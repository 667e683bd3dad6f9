"""The page of the GM's own rules, for a table."""

from flask import Blueprint, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from rules import Refused, read_link
from rules.links.keys import RULE_KEYS
from rules.links.query import query_of
from rules.links.writing import rule_fields
from webapp.homebrew.views import Home, answer
from webapp.notes import redirect_with_note
from webapp.tables.services.access import Need
from webapp.tables.services.commands import perform
from webapp.tables.services.settings import ChangeSettings
from webapp.tables.views.connection import db
from webapp.tables.views.device import admitted, request_op

blueprint = Blueprint("homebrew", __name__, url_prefix="/<id:table_id>")


@blueprint.route("/homebrew", methods=["GET", "POST"])
def show(table_id: str) -> ResponseReturnValue:
    actor = admitted(table_id, Need.GM)
    table = actor.table

    def save(began: str, link: str) -> Response:
        """Only what this page changed, so that it undoes nothing that was saved elsewhere meanwhile."""
        was, now = (read_link(text).rules for text in (began, link))
        old, new = rule_fields(was), rule_fields(now)
        changed = {key: new.get(key, "") for key in RULE_KEYS if new.get(key) != old.get(key)}
        stored = rule_fields(table.rules)
        if any(stored.get(key, "") not in (old.get(key, ""), text) for key, text in changed.items()):
            raise Refused("These rules were changed elsewhere meanwhile. Reload to put yours in their place.")
        methods = table.methods if now.method == was.method else [now.method]
        rules = query_of(stored | changed)
        reply = perform(db(), actor, ChangeSettings({}, methods, table.methods, [], rules, op=request_op()))
        return redirect_with_note(url_for("tables.party.show", table_id=table_id), reply.note)

    home = Home(table.link, url_for("tables.settings.show", table_id=table_id), "Save for the table", save)
    return answer(home, request.query_string.decode() or table.link)
