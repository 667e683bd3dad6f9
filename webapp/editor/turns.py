"""What one answer means for the character's versions: whether it is a step, and whether it lost work."""

from enum import StrEnum
from typing import NamedTuple

from rules import Build, Sheet
from rules.changes.action import Making
from rules.changes.differences import differences
from rules.changes.events import in_words
from rules.changes.losses import lost_keys
from rules.links.keys import label_in
from rules.sheet import descriptions
from rules.text.wording import listed
from webapp.editor.changes import Applied, Changes, Told


class TurnKind(StrEnum):
    """How the script files the version that an answer replaces."""

    EDIT = "edit"  # takes the place of the version before it
    STEP = "step"  # the same, but Back returns to that version
    LOSS = "loss"  # discards work: the page offers Undo, and that version stays among the recent ones


class Turn(NamedTuple):
    """What belongs to one answer, and not to the character."""

    note: Told | None = Told()  # with none, the last note stays
    kind: TurnKind = TurnKind.EDIT
    changed: bool = False


def after_changes(before: Build, changes: Changes, applied: Applied) -> Turn:
    """The turn of some edits and an action."""
    after, note = applied.sheet.build, Told.of(applied.events)
    if after == before:
        return Turn(note)
    if said := loss_in_words(before, changes, applied):
        kept = " The earlier version is in Recent characters." if descriptions.is_begun(before) else ""
        return Turn(Told(said + kept), TurnKind.LOSS, changed=True)
    switched = after.game != before.game or after.rules.method != before.rules.method
    is_step = switched or isinstance(applied.action, Making)
    return Turn(note, TurnKind.STEP if is_step else TurnKind.EDIT, changed=True)


def loss_in_words(before: Build, changes: Changes, applied: Applied) -> str:
    """What to say of the work that was discarded, or nothing if none was."""
    after, action, note = applied.sheet.build, applied.action, str(Told.of(applied.events))
    if after == before:
        return ""
    if action and action.replaces_work:
        return note
    if action and not (isinstance(action, Making) and action.may_lose_work):
        return ""  # a step of play has its Undo in the play view
    if changes.removed:
        return f"Removed: {listed(label_in(before.game, key.partition('.')[0]) for key in changes.removed)}."
    if note and not changes.asked:
        return note  # an edit has a note only when it drops something
    lost = lost_keys(before, after, {key.partition(".")[0] for key, _ in changes.edits})
    if "rolls" in lost:
        return f"{note} This replaces the set that you had.".strip()
    if lost:
        return note or f"That changed {listed(label_in(before.game, key) for key in lost)}."
    switched = (after.game, after.rules.method) != (before.game, before.rules.method)
    if switched and descriptions.is_begun(before):
        return note or f"Now {descriptions.short_rules(after.rules)}."
    return ""


def after_return(left: Build, reached: Build) -> Turn:
    """The turn of Back, Forward or a note's Undo, each of which leaves one version for another."""
    if left == reached or not descriptions.is_begun(left):
        return Turn()
    return Turn(Told("The version that you left is in Recent characters."), TurnKind.LOSS, changed=True)


def after_undo_in_play(before: Sheet, after: Sheet) -> Turn:
    """The turn of the play view's Undo."""
    step = in_words(differences(after, before))
    return Turn(Told(f"Undid: {step}" if step else "There is nothing to undo."), changed=bool(step))
