"""The GM's settings page, and the export."""

from dataclasses import replace

from flask import Blueprint, Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from rules import Build, Refused, make_sheet
from rules.generation.methods import METHODS
from webapp.builder.rules_panel import RuleFields
from webapp.editor.answers import shown_build
from webapp.editor.asking import read_changes
from webapp.editor.fields import Entries
from webapp.notes import redirect_with_note, take_note
from webapp.tables.services.access import Need
from webapp.tables.services.commands import perform
from webapp.tables.services.settings import ChangeSettings, edited_rules
from webapp.tables.storage.export import write_export
from webapp.tables.storage.models import Table
from webapp.tables.views import buttons
from webapp.tables.views.connection import db
from webapp.tables.views.device import admitted, request_op
from webapp.tables.views.forms import SettingsForm

blueprint = Blueprint("settings", __name__, url_prefix="/<id:table_id>")


def _page(table: Table, form: SettingsForm, build: Build, unsaved: bool = False, trouble: str = "") -> str:
    sheet = make_sheet(build)
    entries, ticked = Entries.of(sheet), tuple(key for key in METHODS if key in (form.methods.data or ()))
    fields = RuleFields.of(sheet, entries, ticked)
    return render_template(
        "tables/settings.html",
        table=table,
        form=form,
        fields=fields,
        unused=replace(fields, methods=tuple(METHODS), left_out=tuple(fields.in_use)),
        link=sheet.link,
        unsaved=unsaved,
        trouble=trouble,
        link_buttons=buttons.for_the_links(),
        note=take_note(),
    )


@blueprint.get("/settings")
def show(table_id: str) -> str:
    table = admitted(table_id, Need.GM).table
    return _page(table, SettingsForm.of(table), Build(table.rules))


@blueprint.post("/settings")
def save(table_id: str) -> ResponseReturnValue:
    actor = admitted(table_id, Need.GM)
    table, game, form = actor.table, actor.table.rules.game, SettingsForm.of(actor.table)
    edits, trouble = read_changes(request.form, make_sheet(shown_build())).edits, ""
    unsaved = request.form.get("from", "") if "mending" in request.form else None
    if request.form and form.validate():
        ticked, were_ticked = form.methods.data or [], form.began_from.get("methods", [])
        command = ChangeSettings(form.changed, ticked, were_ticked, edits, unsaved, op=request_op())
        try:
            reply = perform(db(), actor, command)
        except Refused as refusal:
            trouble = str(refusal)
        else:
            # A new game has options of its own to look over.
            onward = "tables.party.show" if table.rules.game.key == game.key else ".show"
            if request.form.get("then") == "homebrew":
                return redirect(url_for("tables.homebrew.show", table_id=table_id), 303)
            return redirect_with_note(url_for(onward, table_id=table_id), reply.note)
    build = edited_rules(table.link if unsaved is None else unsaved, edits).build
    return _page(table, form, build, unsaved=True, trouble=trouble), 400


@blueprint.get("/export")
def export(table_id: str) -> Response:
    file = write_export(db(), admitted(table_id, Need.GM).table)
    attachment = {"Content-Disposition": f'attachment; filename="sixscore-{table_id}.json"'}
    return Response(file, mimetype="application/json", headers=attachment)
