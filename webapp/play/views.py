"""The play view of a character that lives in its link."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from webapp.editor import linked
from webapp.play.page import PLAY

blueprint = Blueprint("play", __name__)


@blueprint.get("/play")
def show() -> ResponseReturnValue:
    """The whole page."""
    return linked.show(PLAY)


@blueprint.route("/update/play", methods=["GET", "POST"])
def change() -> ResponseReturnValue:
    """The answer to a step of play."""
    return linked.change(PLAY)
