"""A seat's changes, each checked against the table and applied to what is stored now."""

from rules import Action
from rules import Build
from rules import Refused
from rules import act
from rules import edit
from rules import make_sheet
from rules.changes.actions import GENERATING
from rules.changes.edit_log import describe_edit
from rules.changes.play import Difference
from rules.generation.methods import method_labels
from rules.links.keys import LABELS
from rules.links.keys import PLAY_KEYS
from rules.text.parsing import Unreadable
from rules.text.parsing import read_number
from rules.text.parsing import read_option
from webapp.editor.changes import DICE, Changes
from webapp.tables import dice, log
from webapp.tables.access import Visit
from webapp.tables.characters import character, keep, presets, switch_method
from webapp.tables.seating import is_locked, may_suggest, open_fields, open_methods

LOCKED = "The GM has locked creation, so that was not changed."


def save(visit: Visit, changes: Changes, seen: Build) -> tuple[str, bool]:
    """Make each change that is allowed. Returns what to tell the player, and whether any was refused."""
    notes, refused = [], False
    for change in (*changes.edits, *filter(None, [changes.action])):
        build = character(visit.table, visit.seat)
        try:
            notes.append(
                _act(visit, build, change, seen)
                if isinstance(change, Action)
                else _edit(visit, build, *change)
            )
        except (Refused, Unreadable) as refusal:
            notes.append(str(refusal))
            refused = True
    return " ".join(dict.fromkeys(filter(None, notes))), refused


def _is_watched(visit: Visit) -> bool:
    """Whether changes to the build are logged. Only a player's own first creation is not."""
    return visit.by_gm or visit.table.locked_at is not None or visit.seat.unlocked


def _edit(visit: Visit, build: Build, field: str, text: str) -> str:
    table, seat, _ = visit
    key, allowed = field.partition(".")[0], open_fields(visit, build)
    only_removable = key in PLAY_KEYS or (is_locked(visit) and key in build.unread)
    if (field not in allowed and key not in allowed) or (only_removable and text):
        raise Refused(LOCKED if is_locked(visit) else "The GM sets that at this table.")
    if key == "rolls":
        return dice.type_totals(visit, build, text)
    if key == "method":
        return _switch(visit, build, text)
    edited, note = edit(build, field, text)
    if key in edited.unread:
        raise Refused(f"{LABELS[key]}: {edited.unread[key].message}")
    if is_locked(visit):  # where a pick, once made, cannot be mended
        for problem in set(make_sheet(edited).problems) - set(make_sheet(build).problems):
            raise Refused(problem.message)
    if key == "array" and edited.rules.array not in presets(table.rules):
        raise Refused("This table does not allow that array.")
    if edited != build and (key == "percentile" or (key != "name" and _is_watched(visit))):
        log.write(table, visit.actor, f"{seat.name_of(build)}: {describe_edit(build, edited, field)}", seat)
    if key == "percentile":
        seat.typed_percentile = None if edited.percentile == seat.percentile else edited.percentile
    keep(table, seat, edited)
    return note


def _switch(visit: Visit, build: Build, text: str) -> str:
    """The table keeps the dice and each method's scores, so a change of method drops nothing."""
    table, seat, _ = visit
    method = read_option(text, method_labels(table.rules.game))
    if method not in table.methods:
        raise Refused("This table does not allow that method.")
    if method not in open_methods(visit):
        raise Refused("Rolling has committed you to it.")
    switch_method(seat, method)
    if method != build.rules.method and _is_watched(visit):
        told = describe_edit(build, character(table, seat), "method")
        log.write(table, visit.actor, f"{seat.name_of(build)}: {told}", seat)
    return ""


def _act(visit: Visit, build: Build, action: Action, seen: Build) -> str:
    table, seat, _ = visit
    if action.verb == "undo":
        return log.undo(table, visit.actor, read_number(action.by, 1))
    if action.verb == "roll-percentile":
        return dice.roll_percentile_for(visit, build)
    if action.verb in GENERATING and is_locked(visit):
        raise Refused(LOCKED)
    if action.verb == "roll":
        return dice.roll_for(visit, build, action.attributes, seen)
    if action.verb == "suggest" and not may_suggest(visit):
        raise Refused("This table does not allow that array.")
    changed, note = act(build, action, DICE)
    step = Difference.between(build, changed)
    steps = {seat.number: step} if any(step) else None
    if steps or (changed != build and _is_watched(visit)):
        log.write(table, visit.actor, f"{seat.name_of(build)}: {note}", seat, steps)
    keep(table, seat, changed)
    return note
