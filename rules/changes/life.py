"""What follows from any change for a character's life, whatever the change was."""

from rules.game import game_of
from rules.sheet.sheet import Sheet


def back_on_feet(sheet: Sheet) -> Sheet:
    """The character without death saves and first aid, once they are no longer down."""
    return (
        sheet if sheet.fate else sheet.changed(vitals=game_of(sheet.build).dying.cleared(sheet.build.vitals))
    )


def after_step(before: Sheet, after: Sheet) -> Sheet:
    """The character after a step of play, with all that the step brings about."""
    return back_on_feet(after)


def after_undo(sheet: Sheet) -> Sheet:
    """The character once Undo has taken back damage or healing."""
    if vital := sheet.health.vital:
        sheet = sheet.changed(vitals=game_of(sheet.build).dying.without_the_fall(sheet.build.vitals, vital))
    return back_on_feet(sheet)
