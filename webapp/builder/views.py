"""The builder of a character that lives in its link."""

from flask import Blueprint, Response, abort
from flask.typing import ResponseReturnValue

from rules import write_link
from webapp.addresses import build_address, qr_svg
from webapp.builder.page import BUILDER
from webapp.editor import linked

blueprint = Blueprint("builder", __name__)


@blueprint.get("/")
def show() -> ResponseReturnValue:
    """The whole page."""
    return linked.show(BUILDER)


@blueprint.route("/update/builder", methods=["GET", "POST"])
def change() -> ResponseReturnValue:
    """The answer to some edits."""
    return linked.change(BUILDER)


@blueprint.get("/qr.svg")
def qr() -> Response:
    """The QR code of a link."""
    build, _ = linked.asked_for()
    svg = qr_svg(build_address(write_link(build)))
    return Response(svg or abort(414, "This link is too long for a QR code."), mimetype="image/svg+xml")
