"""Changes to a character, and making them."""

from secrets import SystemRandom
from typing import NamedTuple

from rules import Action, Build, Refused, act, edit
from rules.changes.action import ROLL_CHECK
from rules.model.build import Outcome

DICE = SystemRandom()


class Changes(NamedTuple):
    """Edits to make in order, and then perhaps an action."""

    edits: list[tuple[str, str]]
    action: Action | None
    removed: tuple[str, ...] = ()  # the fields, among the edits, that a Remove button emptied

    @property
    def saves_effect(self) -> bool:
        """Whether they are those of the form for an effect."""
        return bool(self.action and self.action.verb == "save-effect")

    @property
    def rolls_check(self) -> bool:
        """Whether they ask for a check, a save, a skill or an attack to be rolled."""
        return bool(self.action and self.action.verb == ROLL_CHECK)


def apply_changes(build: Build, changes: Changes) -> Outcome:
    """The build after the changes, with all their notes. An action that is refused says why there."""
    notes = []
    for key, text in changes.edits:
        build, note = edit(build, key, text)
        notes.append(note)
    if changes.action:
        try:
            build, note = act(build, changes.action, DICE)
        except Refused as refusal:
            note = str(refusal)
        notes.append(note)
    return Outcome(build, " ".join(filter(None, notes)))
