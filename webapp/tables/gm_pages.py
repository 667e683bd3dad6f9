"""The GM's pages: the party, the settings, the record, the printout and the export."""

from flask import Blueprint, Response, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue

from rules import Refused, edit, make_sheet, read_link
from rules.build import METHODS
from rules.keys import RULE_KEYS
from webapp.builder.changes import read_changes, shown_values
from webapp.builder.house_form import RuleFields
from webapp.notes import redirect_with_note, take_note
from webapp.tables import house, log
from webapp.tables.access import find_table, gm_table, is_gm, own_seat
from webapp.tables.characters import set_as_build, valid_sets
from webapp.tables.forms import SettingsForm
from webapp.tables.keys import held_key, key_address, remember
from webapp.tables.limits import MOST_ENTRIES
from webapp.tables.party import party
from webapp.tables.polling import party_is_unchanged
from webapp.tables.storage.models import Table
from webapp.tables.transfer import write_export
from webapp.tables.views.connection import db

blueprint = Blueprint("gm", __name__, url_prefix="/<id:table_id>")

LOG_ON_PARTY = 8
LOG_ON_RECORD = 200


def render_party(template: str, table: Table, note: str) -> str:
    shared = valid_sets(table, None) if table.shared else []
    return render_template(
        template,
        table=table,
        rules=house.in_words(table),
        play=table.rules.game.play,
        party=party(table),
        entries=log.entries(table, LOG_ON_PARTY),
        last_step=log.last_step(table, None),
        shared=set_as_build(shared[-1]) if shared else None,
        invite=key_address(table, "join", table.invite),
        gm_link=key_address(table, "gm", held_key(table.id, "gm")),
        note=note,
    )


@blueprint.get("/")
def show(table_id: str) -> ResponseReturnValue:
    table = find_table(table_id)
    if not is_gm(table):
        seat = own_seat(table) or abort(
            403, "This device holds no key to this table. Open your GM link or invite."
        )
        return redirect(f"{seat.path}/", 303)
    remember(table, "gm", held_key(table_id, "gm"))
    return render_party("tables/table.html", table, take_note())


@blueprint.get("/party")
def poll(table_id: str) -> ResponseReturnValue:
    if party_is_unchanged(table_id):
        return "", 204
    return render_party("tables/party.html", gm_table(table_id), "")


@blueprint.route("/settings", methods=["GET", "POST"])
def settings(table_id: str) -> ResponseReturnValue:
    posted, table = request.form, gm_table(table_id)
    form = SettingsForm(posted or None, data=house.settings_of(table), was=house.began_from(table))
    # Edits go on top of the stored rules, unless the form came back with some that were not saved.
    build, problem = read_link(posted.get("from", "") if "mending" in posted else table.link), ""
    if request.method == "POST":
        game, notes = table.rules.game, []
        try:
            for key, text in read_changes(posted).edits:
                if key in RULE_KEYS:
                    build, note = edit(build, key, text)
                    notes.append(note)
            if posted and form.validate():
                notes.append(house.change_settings(table, form, build))
                db().commit()
                # A new game has options of its own to look over.
                onward = "" if table.rules.game is game else "settings"
                return redirect_with_note(
                    f"{table.path}/{onward}", " ".join(filter(None, ["Saved.", *notes]))
                )
        except Refused as refusal:
            problem = str(refusal)
    sheet = make_sheet(build)
    fields = RuleFields.of(sheet, shown_values(sheet), tuple(METHODS))
    page = render_template(
        "tables/settings.html",
        table=table,
        form=form,
        fields=fields,
        link=sheet.link,
        trouble=problem,
        note=take_note(),
    )
    return page, 400 if request.method == "POST" else 200


@blueprint.get("/record")
def record(table_id: str) -> str:
    table = gm_table(table_id)
    before = max(0, min(request.args.get("before", MOST_ENTRIES + 1, type=int), MOST_ENTRIES + 1))
    sets = [(rolled, set_as_build(rolled)) for rolled in reversed(table.sets)]
    entries = log.entries(table, LOG_ON_RECORD, before)
    return render_template("tables/record.html", table=table, sets=sets, entries=entries)


@blueprint.get("/print")
def printout(table_id: str) -> str:
    table = gm_table(table_id)
    return render_template(
        "tables/print.html",
        table=table,
        rules=house.in_words(table),
        party=party(table),
        title=table.name,
        back=f"{table.path}/",
    )


@blueprint.get("/export")
def export(table_id: str) -> Response:
    table = gm_table(table_id)
    attachment = {"Content-Disposition": f'attachment; filename="sixscore-{table.id}.json"'}
    return Response(write_export(table), mimetype="application/json", headers=attachment)
