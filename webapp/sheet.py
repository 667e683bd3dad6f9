"""The printable sheet."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from rules import make_sheet
from rules.sheet.descriptions import title
from webapp.editor.changes import Changes
from webapp.editor.linked import FREE, asked_for, move_to_result

blueprint = Blueprint("sheet", __name__)


@blueprint.get("/sheet")
def show() -> ResponseReturnValue:
    """The sheet of the request's link."""
    build, action = asked_for()
    if action:
        return move_to_result("sheet", build, Changes([], action))
    sheet = make_sheet(build)
    back = FREE.address("builder", sheet.link)
    return render_template("sheet/page.html", sheet=sheet, title=title(build), back=back, seating=None)
