"""A character that lives in its link."""

from flask import Blueprint, abort, request
from flask.typing import ResponseReturnValue
from werkzeug import Response

from rules import Action, Build, Refused, write_link
from rules.keys import ORIGIN_KEYS, RULE_KEYS, fields_of, pairs_of
from rules.link import read_fields
from webapp.addresses import build_address, qr_svg
from webapp.builder.answers import shown_build, update, whole_page
from webapp.builder.changes import Changes, apply_changes, read_changes
from webapp.builder.common import Turn
from webapp.builder.place import Place
from webapp.builder.steps import after_changes, after_history
from webapp.notes import redirect_with_note, take_note

blueprint = Blueprint("builder", __name__)

FREE = Place()


def link_pairs() -> list[tuple[str, str]]:
    return pairs_of("?" + request.query_string.decode(errors="replace"))


def asked_for() -> tuple[Build, Action | None]:
    """The build of the request's link, and the action that the link asks for."""
    pairs = link_pairs()
    return read_fields(fields_of(pairs)), Action.among(pairs)


def move_to_result(view: str, build: Build, changes: Changes, anchor: str = "") -> Response:
    """Go to the link of the result, so that a reload repeats nothing."""
    result, note = apply_changes(build, changes)
    return redirect_with_note(FREE.address(view, write_link(result)) + anchor, note)


@blueprint.get("/", defaults={"view": "builder"})
@blueprint.get("/play", defaults={"view": "play"})
def show(view: str) -> ResponseReturnValue:
    build, action = asked_for()
    if action:
        return move_to_result(view, build, Changes([], action))
    return whole_page(view, build, FREE, take_note())


@blueprint.get("/update/<any(builder, play):view>")
def change(view: str) -> ResponseReturnValue:
    # Back and Forward name the link to go to; all else starts from the link on the page.
    before = shown_build(view, request.args.get("to", request.args.get("from", "")), FREE)
    try:
        changes = read_changes(request.args)
        if "HX-Request" not in request.headers:
            return move_to_result(next_view(view), before, changes, anchor_for(changes))
        build, note = apply_changes(before, changes)
    except Refused as refusal:
        if "HX-Request" not in request.headers:
            return redirect_with_note(FREE.address(view, write_link(before)), str(refusal))
        return update(view, before, FREE, Turn(str(refusal)))
    if "to" in request.args:
        left = shown_build(view, request.args.get("from", ""), FREE)
        return update(view, build, FREE, after_history(view, left, build, "back" in request.args))
    return update(view, build, FREE, after_changes(before, changes, note))


def next_view(view: str) -> str:
    """Without script, the ways to Play and Sheet are buttons, so that they take the changes along."""
    return then if (then := request.values.get("then")) in ("play", "sheet") else view


def anchor_for(changes: Changes) -> str:
    """Without script, reopen the fold that was being edited."""
    keys = [key for key, _ in changes.edits]
    if changes.action or "then" in request.values:
        return ""
    if any(key in RULE_KEYS for key in keys):
        return "#rule-fields"
    return "#choices" if any(key.startswith((*ORIGIN_KEYS, "level")) for key in keys) else ""


@blueprint.get("/qr.svg")
def qr() -> Response:
    svg = qr_svg(build_address(write_link(asked_for()[0])))
    return Response(svg or abort(414, "This link is too long for a QR code."), mimetype="image/svg+xml")
