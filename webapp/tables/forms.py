"""The forms of a table."""

from collections.abc import Callable

from wtforms import BooleanField, Field, Form, HiddenField, SelectMultipleField, StringField, ValidationError
from wtforms.validators import DataRequired, Length, Regexp

from rules.generation.methods import METHODS
from rules.model.level_formats import HIGHEST_LEVEL
from rules.model.key import Control
from rules.text.parsing import Unreadable
from rules.text.parsing import one_line
from rules.text.parsing import read_number
from webapp.editor.fields import KEYBOARDS
from webapp.tables.limits import LONGEST_NAME, MOST_REROLLS


def tidy_name(text: str | None) -> str:
    return " ".join(one_line(text or "").split())


def name_field(label: str) -> StringField:
    too_long = f"A name can have {LONGEST_NAME} characters."
    checks = [DataRequired("Type a name."), Length(max=LONGEST_NAME, message=too_long)]
    return StringField(label, checks, filters=[tidy_name], render_kw={"dir": "auto"})


def between(low: int, high: int) -> Callable[[Form, Field], None]:
    """Reads a number as a link's numbers are read. Blank is the lowest."""

    def check(_: Form, field: Field) -> None:
        try:
            field.data = read_number(str(field.data or "").strip() or str(low), low, high)
        except Unreadable as error:
            raise ValidationError(str(error)) from None

    return check


def known(_: Form, methods: Field) -> None:
    if not set(methods.data) <= METHODS.keys():
        raise ValidationError("There is no such method.")


class JoinForm(Form):
    player = name_field("Your name")
    # The seat's key-to-be. Sent twice, it finds the seat that it made the first time.
    ticket = HiddenField(validators=[Regexp(r"[\w-]{24}\Z", message="Open the invite link again.")])


class SettingsForm(Form):
    """All of a table's settings that are not link keys. The names keep clear of those keys."""

    title = name_field("Table name")
    methods = SelectMultipleField(
        "Methods", [DataRequired("Allow at least one method."), known], validate_choice=False
    )
    party_level = StringField("Level", [between(1, HIGHEST_LEVEL)], render_kw=KEYBOARDS[Control.NUMBER])
    rerolls = StringField("Rerolls per seat", [between(0, MOST_REROLLS)], render_kw=KEYBOARDS[Control.NUMBER])
    shared = BooleanField(
        "One shared set", description="It is rolled once, and everyone places the same six."
    )
    commits = BooleanField(
        "Rolling commits",
        description="A player who has rolled cannot switch method. A shared set binds nobody.",
    )
    typed = BooleanField(
        "Accept typed totals", description="From real dice, on trust. They are marked as typed."
    )
    was = HiddenField()  # the settings that the form began from
