"""Changes to a character, and making them."""

from collections.abc import Iterable
from secrets import SystemRandom
from typing import NamedTuple

from rules import Action, Asked, Refused, Sheet, act, apply_edit, read_action
from rules.changes.actions.effects import SaveEffect
from rules.changes.checks import Check
from rules.changes.events import Event, Remark
from rules.game import game_of

DICE = SystemRandom()


class Changes(NamedTuple):
    """Edits to make in order, and then perhaps an action."""

    edits: list[tuple[str, str]]
    asked: Asked | None
    removed: tuple[str, ...] = ()  # the fields, among the edits, that a Remove button emptied
    fault: str = ""  # why a button asked for nothing, such as an empty amount

    @property
    def are_any(self) -> bool:
        """Whether anything was asked for."""
        return bool(self.edits or self.asked or self.fault)


class Told(NamedTuple):
    """The note under a page. A roll's result is set apart, in bold, and stays until it is closed."""

    text: str = ""
    result: str = ""  # such as "Stealth: 17"
    working: str = ""

    @classmethod
    def of(cls, events: Iterable[Event]) -> "Told":
        """The note of some events."""
        events = list(events)
        check = next((event for event in events if isinstance(event, Check)), None)
        text = " ".join(dict.fromkeys(filter(None, (event.words for event in events if event is not check))))
        return cls(text, check.headline, check.details) if check else cls(text)

    def __str__(self) -> str:
        return f"{self.text} {self.result}{self.working}".strip()


class Applied(NamedTuple):
    """What came of some changes."""

    sheet: Sheet
    events: tuple[Event, ...]
    action: Action | None = None  # if one was carried out
    refused: bool = False

    @property
    def saved_effect(self) -> bool:
        """Whether the form for an effect has done its job, and can close."""
        return isinstance(self.action, SaveEffect)


def apply_changes(sheet: Sheet, changes: Changes) -> Applied:
    """Make the changes. An action that is refused leaves the edits standing, and an event says why."""
    events = list[Event]()
    for key, text in changes.edits:
        sheet, dropped = apply_edit(sheet, key, text)
        events += dropped
    if changes.fault:
        return Applied(sheet, (*events, Remark(changes.fault)), refused=True)
    if not changes.asked:
        return Applied(sheet, tuple(events))
    try:
        action = read_action(changes.asked, game_of(sheet.build))
        done = act(sheet, action, DICE)
    except Refused as refusal:
        return Applied(sheet, (*events, Remark(str(refusal))), refused=True)
    return Applied(done.sheet, (*events, *done.events), action)
