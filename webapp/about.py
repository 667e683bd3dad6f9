"""The licence notices that ship with the games' data."""

from importlib.resources import files

from flask import Blueprint, render_template

from rules import GAMES

blueprint = Blueprint("about", __name__)


@blueprint.get("/licences")
def licences() -> str:
    ogl = files("rules").joinpath("games", "ogl-1.0a.txt").read_text(encoding="utf-8")
    return render_template("about/licences.html", games=GAMES.values(), ogl=ogl.strip().split("\n\n"))
