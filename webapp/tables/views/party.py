"""The GM's views of the party: its screen, its record and its printout."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.builder.tray import luck_address
from webapp.notes import take_note
from webapp.tables.services import log
from webapp.tables.services.access import Need
from webapp.tables.services.actors import Actor
from webapp.tables.services.characters import valid_sets
from webapp.tables.services.checks import rolls_of_the_scene
from webapp.tables.services.party import headline_labels, party
from webapp.tables.services.seats import asking_devices, awaits_its_player
from webapp.tables.services.settings import in_words
from webapp.tables.services.undo import next_to_undo
from webapp.tables.storage.models import CHECK_KINDS, Kind
from webapp.tables.views import buttons
from webapp.tables.views.connection import db
from webapp.tables.views.device import admitted, held_keys, link_to, remember
from webapp.tables.views.polling import party_is_unchanged
from webapp.tables.views.screen import Bar

blueprint = Blueprint("party", __name__, url_prefix="/<id:table_id>")

LOG_ON_PARTY = 8
LOG_ON_RECORD = 200
# The parts of the record, by their names in its address: each one's label and its kinds of line.
PARTS: dict[str, tuple[str, tuple[Kind, ...]]] = {
    "all": ("All", ()),
    "changes": ("Changes", tuple(kind for kind in Kind if kind not in CHECK_KINDS)),
    "scores": ("Score rolls", (Kind.DICE,)),
    "checks": ("Checks", CHECK_KINDS),
}


def render_party(template: str, actor: Actor, note: str) -> str:
    """The party's page, or the part of it that follows the table."""
    table, gm_key = actor.table, held_keys(actor.table.id).gm
    members = party(table)
    shared = valid_sets(table, None) if table.shared else []
    return render_template(
        template,
        table=table,
        rules=in_words(table),
        party=members,
        bar=Bar.of(table, members) if members else None,
        rolls=rolls_of_the_scene(db(), table),
        invite_first=all(awaits_its_player(table, seat) for seat in table.seated),
        asking=asking_devices(table),
        entries=log.entries(db(), table, LOG_ON_PARTY),
        undoes=next_to_undo(db(), actor),
        shared=shared[-1].build if shared else None,
        scene_buttons=buttons.for_the_scene(db(), table),
        buttons=buttons,
        luck_address=luck_address,
        invite=link_to("tables.joining.invite", table.id, table.invite),
        gm_link=link_to("tables.links.as_gm", table.id, gm_key) if actor.has_gm_link else "",
        note=note,
    )


@blueprint.get("/")
def show(table_id: str) -> ResponseReturnValue:
    actor = admitted(table_id, Need.GM_OR_PLAYER)
    if actor.player:
        return redirect(url_for("tables.seat.show", table_id=table_id, number=actor.player.number), 303)
    if actor.has_gm_link:
        remember("gm", table_id, held_keys(table_id).gm)
    return render_party("tables/table.html", actor, take_note())


@blueprint.get("/party")
def poll(table_id: str) -> ResponseReturnValue:
    if party_is_unchanged(table_id):
        return "", 204
    return render_party("tables/party.html", admitted(table_id, Need.GM), "")


@blueprint.get("/record")
def record(table_id: str) -> str:
    table = admitted(table_id, Need.GM).table
    before = request.args.get("before", log.HIGHEST_NUMBER, type=int)
    part = asked if (asked := request.args.get("part", "")) in PARTS else "all"
    entries = log.entries(db(), table, LOG_ON_RECORD + 1, before, kinds=PARTS[part][1])
    return render_template(
        "tables/record.html",
        table=table,
        sets=[(rolled, rolled.build) for rolled in reversed(table.sets)],
        entries=entries[:LOG_ON_RECORD],
        parts={name: label for name, (label, _) in PARTS.items()},
        part=part,
        has_earlier=len(entries) > LOG_ON_RECORD,
        buttons=buttons,
    )


@blueprint.get("/print")
def printout(table_id: str) -> str:
    table = admitted(table_id, Need.GM).table
    members = party(table)
    return render_template(
        "tables/print.html",
        table=table,
        rules=in_words(table),
        party=members,
        columns=headline_labels(table, members),
        title=table.name,
        back=url_for(".show", table_id=table_id),
    )
