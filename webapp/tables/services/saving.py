"""A seat's changes, each checked against the table and applied to what is stored now."""

from typing import ClassVar

from sqlalchemy.orm import Session

from rules import Action, Build, Refused, act, edit, make_sheet
from rules.changes.action import GENERATING, ROLL_CHECK
from rules.changes.describing import describe
from rules.changes.edit_log import describe_edit, label_and_value
from rules.generation.methods import method_labels
from rules.links.keys import KIT_KEYS, LABELS, keys_of, label_in
from rules.links.query import query_of
from rules.links.writing import link_fields
from rules.model.gains import PICK_KEYS
from rules.model.key import Owner
from rules.text.parsing import Unreadable, read_option
from webapp.editor.changes import DICE, Changes
from webapp.editor.turns import loss_in_words
from webapp.tables.services import dice, log
from webapp.tables.services.actors import Actor, Visit
from webapp.tables.services.characters import character, current_set, keep, switch_method
from webapp.tables.services.checks import roll_alone
from webapp.tables.services.commands import Reply, SeatCommand, outside_the_lock, touch
from webapp.tables.services.company import companion
from webapp.tables.services.going_back import go_back
from webapp.tables.services.playing import EndScene
from webapp.tables.services.seating import (
    LOCKED,
    check_method,
    is_locked,
    is_watched,
    may_suggest,
    open_arrays,
    open_fields,
)
from webapp.tables.services.undo import Undo, log_step, next_to_undo
from webapp.tables.storage.models import Kind

UNDO = "undo"


class ChangeCharacter(SeatCommand, frozen=True):
    """Make each change that is allowed. One that is not leaves the others standing."""

    concerns_everyone: ClassVar[bool] = False  # only if it changes what the others see

    changes: Changes
    seen: Build  # what the page showed
    start: Build | None = None  # an earlier version, to make the changes from

    def carry_out(self, database: Session, actor: Actor) -> Reply:
        visit = Visit(actor, self.seat(actor.table))
        first = character(visit.table, visit.seat)
        reply = self._go_back(database, visit, self.start) if self.start else Reply()
        # Under further changes, going back only spares what an option passed on the way had dropped.
        if self.changes.edits or self.changes.action:
            reply = self._make_changes(database, visit, first)
        last = character(visit.table, visit.seat)
        reply.changed = last != first
        if reply.changed and companion(actor.table, visit.seat, first) != companion(
            actor.table, visit.seat, last
        ):
            touch(*visit.table.seats)
        return reply

    def _go_back(self, database: Session, visit: Visit, start: Build) -> Reply:
        try:
            went = go_back(database, visit, self.seen, start)
        except Refused as refusal:
            return Reply(str(refusal), refused=True)
        return Reply("Went back to the earlier version.", undoable_loss=True) if went else Reply()

    def _make_changes(self, database: Session, visit: Visit, first: Build) -> Reply:
        table, seat, changes = visit.table, visit.seat, self.changes
        before, rolled = character(table, seat), current_set(table, seat)
        notes, refusals = [], []
        asked: list[tuple[str, str] | Action] = [*changes.edits, *filter(None, [changes.action])]
        for change in asked:
            build = character(table, seat)
            try:
                if isinstance(change, Action):
                    notes.append(_act(database, visit, build, change, self.seen))
                else:
                    _check_not_overtaken(self.seen, first, change[0], change[1])
                    notes.append(_edit(database, visit, build, change[0], change[1]))
            except (Refused, Unreadable) as refusal:
                refusals.append(str(refusal))
        note, loss = _joined(notes), ""
        if current_set(table, seat) is not rolled and not seat.kept_set:
            # Dice on the record cannot be taken back, so no Undo is offered.
            replaced = "This set replaces the one that you had. The GM’s record keeps both."
            note = _joined([note, replaced if before.rolls else ""])
        elif changes.action or any(key != "method" for key, _ in changes.edits):  # a switch drops nothing
            loss = loss_in_words(before, changes, character(table, seat), note)
        return Reply(_joined([loss or note, *refusals]), bool(refusals), undoable_loss=bool(loss))


def _check_not_overtaken(seen: Build, now: Build, field: str, text: str) -> None:
    """Refuse an edit that waited on a device while someone else set the same field. Theirs is the later."""
    if seen == now or field.partition(".")[0] not in LABELS or seen.rules != now.rules:
        return
    label, was = label_and_value(seen, field)
    value = label_and_value(now, field)[1]
    if was != value and edit(now, field, text).build != now:
        raise Refused(f"{label} was set to {value} elsewhere meanwhile, so your change was not made.")


def _joined(notes: list[str]) -> str:
    return " ".join(dict.fromkeys(filter(None, notes)))


def _is_logged(database: Session, visit: Visit) -> bool:
    """Once the log tells of a seat's build, it must tell of every later change, or it would mislead."""
    return is_watched(visit) or log.has_line(database, visit.seat, Kind.BUILD)


def _log_build(database: Session, visit: Visit, build: Build, told: str) -> None:
    log.write(database, visit.actor, Kind.BUILD, f"{visit.seat.name_of(build)}: {told}", visit.seat)


def _edit(database: Session, visit: Visit, build: Build, field: str, text: str) -> str:
    table, seat = visit.table, visit.seat
    key, allowed = field.partition(".")[0], open_fields(visit, make_sheet(build))
    only_removable = key in keys_of(Owner.PLAY) or (is_locked(visit) and key in build.unread)
    if (field not in allowed and key not in allowed) or (only_removable and text):
        raise Refused(LOCKED if is_locked(visit) else "The GM sets that at this table.")
    if key == "rolls":
        return dice.type_totals(database, visit, build, text)
    if key == "method":
        return _switch(database, visit, build, text)
    edited, note = edit(build, field, text)
    if key in edited.unread:
        raise Refused(f"{label_in(build.game, key)}: {edited.unread[key].message}")
    if is_locked(visit) and key in PICK_KEYS:  # once made, it could not be mended
        for problem in set(make_sheet(edited).problems) - set(make_sheet(build).problems):
            raise Refused(problem.message)
    if key == "array" and edited.rules.array not in open_arrays(visit):
        raise Refused("This table does not allow that array.")
    if key in KIT_KEYS and key not in build.unread:
        log_step(database, visit, build, edited, describe(build, edited))
    elif edited != build and (
        key in ("percentile", "hp_rolls") or (key != "name" and _is_logged(database, visit))
    ):
        _log_build(database, visit, build, _joined([describe_edit(build, edited, field), note]))
    if key == "percentile":
        seat.typed_percentile = None if edited.percentile == seat.percentile else edited.percentile
    if key == "hp_rolls":
        seat.typed_hit_dice |= edited != build
    if key in keys_of(Owner.PLAY) or key in build.unread:
        seat.discarded = query_of({key: link_fields(build).get(key, "")})
    keep(table, seat, edited)
    return note


def _switch(database: Session, visit: Visit, build: Build, text: str) -> str:
    """The table keeps the dice and each method's scores, so a change of method drops nothing."""
    labels = method_labels(visit.table.rules.game)
    method = read_option(text, labels)
    check_method(visit, method)
    switch_method(visit.seat, method)
    if method == build.rules.method:
        return ""
    if _is_logged(database, visit):
        _log_build(database, visit, build, describe_edit(build, character(visit.table, visit.seat), "method"))
    return f"Your scores under {labels[build.rules.method]} are kept." if build.base or build.rolls else ""


def _act(database: Session, visit: Visit, build: Build, action: Action, seen: Build) -> str:
    actor, seat = visit.actor, visit.seat
    if action.verb == UNDO:
        return _undo(database, actor, action.by)
    if action.verb in build.game.play.all_rests:
        after = _line(action.by) if action.by else log.HIGHEST_NUMBER
        return EndScene(after, action.verb).carry_out(database, actor).note
    if action.verb in GENERATING:
        return _generate(database, visit, build, action, seen)
    if action.verb == ROLL_CHECK:
        return roll_alone(database, visit, build, action)
    changed, note = act(build, action, DICE)
    log_step(database, visit, build, changed, note, Kind.ROLLED_PLAY if action.rolls_a_die else Kind.PLAY)
    keep(visit.table, seat, changed)
    return note


def _generate(database: Session, visit: Visit, build: Build, action: Action, seen: Build) -> str:
    if action.verb == "roll-percentile":
        dice.roll_percentile_for(database, visit, build)
        return ""
    if action.verb == "roll-hit-dice":
        return dice.roll_hit_dice_for(database, visit, build)
    if is_locked(visit):
        raise Refused(LOCKED)
    if action.verb == "roll":
        return dice.roll_for(database, visit, build, action.attributes, seen)
    if action.verb == "keep-set":
        return dice.keep_set_for(database, visit, _line(action.by))
    if action.verb == "suggest" and not may_suggest(visit):
        raise Refused("This table does not allow that array.")
    changed, note = outside_the_lock(database, act, build, action, DICE)
    if changed != build and _is_logged(database, visit):
        _log_build(database, visit, build, note)
    keep(visit.table, visit.seat, changed)
    return note


def _undo(database: Session, actor: Actor, line: str) -> str:
    """Take back the line that the button named, or with none, the actor's last step."""
    if line:
        return Undo(_line(line)).carry_out(database, actor).note
    entry = next_to_undo(database, actor)
    return Undo(entry.number).carry_out(database, actor).note if entry else "There is nothing to undo."


def _line(text: str) -> int:
    """The rules read numbers of six digits, and a log may outgrow those."""
    if not (text.isdecimal() and len(text) <= 10):
        raise Refused("The log has no such line.")
    return int(text)
