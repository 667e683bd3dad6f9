"""What one answer means for the character's versions: whether it is a step, and whether it lost work."""

from enum import StrEnum
from typing import NamedTuple

from rules import Build
from rules.changes.action import ADVISING, GENERATING
from rules.changes.describing import describe
from rules.changes.losses import lost_keys
from rules.links.keys import label_in
from rules.sheet import descriptions
from rules.text.wording import listed
from webapp.editor.changes import Changes


class TurnKind(StrEnum):
    """How the script files the version that an answer replaces."""

    EDIT = "edit"  # takes the place of the version before it
    STEP = "step"  # the same, but Back returns to that version
    LOSS = "loss"  # discards work: the page offers Undo, and that version stays among the recent ones


class Turn(NamedTuple):
    """What belongs to one answer, and not to the character."""

    note: str | None = ""  # with none, the last note stays
    kind: TurnKind = TurnKind.EDIT
    changed: bool = False
    is_roll: bool = False  # the note is a result, and stays until it is closed


def after_changes(before: Build, changes: Changes, after: Build, note: str) -> Turn:
    """The turn of some edits and an action, given the note that the rules made of them."""
    if after == before:
        return Turn(note, is_roll=changes.rolls_check)
    if said := loss_in_words(before, changes, after, note):
        kept = " The earlier version is in Recent characters." if descriptions.is_begun(before) else ""
        return Turn(said + kept, TurnKind.LOSS, changed=True)
    switched = after.game != before.game or after.rules.method != before.rules.method
    is_step = switched or (changes.action and changes.action.verb in GENERATING)
    return Turn(note, TurnKind.STEP if is_step else TurnKind.EDIT, changed=True)


def loss_in_words(before: Build, changes: Changes, after: Build, note: str) -> str:
    """What to say of the work that was discarded, or nothing if none was."""
    verb = changes.action.verb if changes.action else ""
    if after == before:
        return ""
    if verb in (*ADVISING, "remove-effect") or (changes.action and changes.action.was):
        return note
    if verb == "keep-set" or (verb and verb not in GENERATING):
        return ""  # the other set stays on offer, and a step of play has its Undo in the play view
    if changes.removed:
        return f"Removed: {listed(label_in(before.game, key.partition('.')[0]) for key in changes.removed)}."
    if note and not changes.action:
        return note  # an edit has a note only when it drops something
    lost = lost_keys(before, after, {key.partition(".")[0] for key, _ in changes.edits})
    if "rolls" in lost:
        return f"{note} This replaces the set that you had.".strip()
    if lost:
        return note or f"That changed {listed(label_in(before.game, key) for key in lost)}."
    if (after.game, after.rules.method) != (before.game, before.rules.method) and descriptions.is_begun(
        before
    ):
        return note or f"Now {descriptions.short_rules(after.rules)}."
    return ""


def after_return(left: Build, reached: Build) -> Turn:
    """The turn of Back, Forward or a note's Undo, each of which leaves one version for another."""
    if left == reached or not descriptions.is_begun(left):
        return Turn()
    return Turn("The version that you left is in Recent characters.", TurnKind.LOSS, changed=True)


def after_undo_in_play(before: Build, after: Build) -> Turn:
    """The turn of the play view's Undo."""
    step = describe(after, before)
    return Turn(f"Undid: {step}" if step else "There is nothing to undo.", changed=bool(step))
