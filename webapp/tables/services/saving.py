"""A seat's changes, each checked against the table and applied to what is stored now."""

from typing import ClassVar

from sqlalchemy.orm import Session

from rules import Action, Asked, Build, Refused, Sheet, act, apply_edit, edit, read_action
from rules.changes.action import Making, Who
from rules.changes.actions.advice import Suggest
from rules.changes.actions.check import RollCheck
from rules.changes.actions.hit_dice import RollHitDice
from rules.changes.actions.rest import TakeRest
from rules.changes.actions.scores_by_dice import KeepSet, Roll, RollPercentile
from rules.changes.differences import differences
from rules.changes.edit_log import describe_edit, label_and_value
from rules.changes.events import Done, Event, Remark, in_words
from rules.changes.going_back import after_undo_in_words
from rules.game import game_of
from rules.generation.methods import method_labels
from rules.links.keys import LABELS, PLAY_KEYS, STEP_KEYS, label_in
from rules.links.query import query_of
from rules.links.writing import link_fields
from rules.model.gains import PICK_KEYS
from rules.text.parsing import Unreadable, read_option
from webapp.editor.changes import DICE, Applied, Changes, Told
from webapp.editor.turns import loss_in_words
from webapp.tables.services import dice, log
from webapp.tables.services.actors import Actor, Visit
from webapp.tables.services.characters import character, current_set, keep, switch_method
from webapp.tables.services.checks import log_check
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


class Changed(Reply, kw_only=True):
    """A reply with the character that it leaves, so that the answer need not work that out again."""

    first: Sheet  # as it was stored before the command
    sheet: Sheet


class ChangeCharacter(SeatCommand, frozen=True):
    """Make each change that is allowed. A refused change does not stop the others."""

    concerns_everyone: ClassVar[bool] = False  # only if it changes what the others see

    changes: Changes
    seen: Sheet  # what the page showed
    undoing: tuple[Build, Build] | None = None  # the versions before and after a step to take back first

    def carry_out(self, database: Session, actor: Actor) -> Reply:
        visit = Visit(actor, self.seat(actor.table))
        first = _stored(visit, self.seen)
        reply = Changed(first=first, sheet=first)
        if self.undoing:
            reply = self._go_back(database, visit, first, *self.undoing)
        # With further changes, the step is the player's passing through a menu. Taking it back restores what
        # the options on the way dropped, and needs no note of its own.
        if self.changes.are_any:
            reply = self._make_changes(database, visit, first, reply.sheet)
        reply.changed = reply.sheet.build != first.build
        if companion(actor.table, visit.seat, first) != companion(actor.table, visit.seat, reply.sheet):
            touch(*visit.table.seats)
        return reply

    def _go_back(self, database: Session, visit: Visit, first: Sheet, before: Build, after: Build) -> Changed:
        try:
            restored = _stored(visit, go_back(database, visit, first, after, before))
        except Refused as refusal:
            return Changed(str(refusal), refused=True, first=first, sheet=first)
        return Changed(after_undo_in_words(first, restored), first=first, sheet=restored)

    def _make_changes(self, database: Session, visit: Visit, first: Sheet, before: Sheet) -> Changed:
        table, seat, changes = visit.table, visit.seat, self.changes
        rolled, sheet, action = current_set(table, seat), before, None
        events, refusals = list[Event](), [Remark(changes.fault)] if changes.fault else []
        in_turn: list[tuple[str, str] | Asked] = [*changes.edits, *filter(None, [changes.asked])]
        for change in in_turn:
            try:
                if isinstance(change, Asked):
                    done, action = _answer(database, visit, sheet, change, self.seen.build)
                else:
                    _check_not_overtaken(self.seen, first, *change)
                    done = _edit(database, visit, sheet, *change)
            except (Refused, Unreadable) as refusal:
                refusals.append(Remark(str(refusal)))
            else:
                sheet = _stored(visit, done.sheet)
                events += done.events
        applied, loss = Applied(sheet, tuple(events), action), ""
        if current_set(table, seat) is not rolled and not seat.kept_set:
            # Dice on the record cannot be taken back, so no Undo is offered.
            replaced = "This set replaces the one that you had. The GM’s record keeps both."
            events += [Remark(replaced)] if before.build.rolls else []
        elif action or any(key != "method" for key, _ in changes.edits):  # a switch drops nothing
            loss = loss_in_words(before.build, changes, applied)
        told = Told.of([*([Remark(loss)] if loss else events), *refusals])
        return Changed(
            told.text,
            refused=bool(refusals),
            undoable_loss=bool(loss),
            saved_effect=applied.saved_effect,
            roll=(told.result, told.working),
            first=first,
            sheet=sheet,
        )


def _stored(visit: Visit, likely: Sheet) -> Sheet:
    """The seat's character as the table has it now. That is usually one whose sheet is at hand."""
    return likely.of(character(visit.table, visit.seat))


def _said(sheet: Sheet, note: str) -> Done:
    return Done(sheet, (Remark(note),))


def _check_not_overtaken(seen: Sheet, now: Sheet, field: str, text: str) -> None:
    """Refuse a queued edit if someone else has changed the same field since the page showed it."""
    if seen is now or field.partition(".")[0] not in LABELS or seen.build.rules != now.build.rules:
        return
    label, was = label_and_value(seen, field)
    value = label_and_value(now, field)[1]
    if was != value and edit(now.build, field, text).build != now.build:
        raise Refused(f"{label} was set to {value} elsewhere meanwhile, so your change was not made.")


def _is_logged(database: Session, visit: Visit) -> bool:
    """Whether to log build changes. After one is logged, all later ones are, or the log would mislead."""
    return is_watched(visit) or log.has_line(database, visit.seat, Kind.BUILD)


def _log_build(database: Session, visit: Visit, build: Build, told: str) -> None:
    log.write(database, visit.actor, Kind.BUILD, f"{visit.seat.name_of(build)}: {told}", visit.seat)


def _edit(database: Session, visit: Visit, sheet: Sheet, field: str, text: str) -> Done:
    table, seat, build = visit.table, visit.seat, sheet.build
    key, allowed = field.partition(".")[0], open_fields(visit, sheet)
    only_removable = key in STEP_KEYS or (is_locked(visit) and key in build.unread)
    if (field not in allowed and key not in allowed) or (only_removable and text):
        raise Refused(LOCKED if is_locked(visit) else "The GM sets that at this table.")
    if key == "rolls":
        return _said(sheet, dice.type_totals(database, visit, build, text))
    if key == "method":
        return _switch(database, visit, sheet, text)
    done = apply_edit(sheet, field, text)
    edited = done.build
    if key in edited.unread:
        raise Refused(f"{label_in(build.game, key)}: {edited.unread[key].message}")
    if is_locked(visit) and key in PICK_KEYS:  # under a lock, a pick that is made cannot be changed again
        for problem in set(done.sheet.problems) - set(sheet.problems):
            raise Refused(problem.message)
    if key == "array" and edited.rules.array not in open_arrays(visit):
        raise Refused("This table does not allow that array.")
    if key in PLAY_KEYS and key not in (*STEP_KEYS, *build.unread):
        log_step(database, visit, build, edited, in_words(differences(sheet, done.sheet)))
    elif edited != build and (
        key in ("percentile", "hp_rolls") or (key != "name" and _is_logged(database, visit))
    ):
        _log_build(database, visit, build, f"{describe_edit(sheet, done.sheet, field)} {done.note}".strip())
    if key == "percentile":
        seat.typed_percentile = None if edited.percentile == seat.percentile else edited.percentile
    if key == "hp_rolls":
        seat.typed_hit_dice |= edited != build
    if key in STEP_KEYS or key in build.unread:
        seat.discarded = query_of({key: link_fields(build).get(key, "")})
    keep(table, seat, edited)
    return done


def _switch(database: Session, visit: Visit, sheet: Sheet, text: str) -> Done:
    """The table keeps the dice and each method's scores, so a change of method drops nothing."""
    build, labels = sheet.build, method_labels(visit.table.rules.game)
    method = read_option(text, labels)
    check_method(visit, method)
    switch_method(visit.seat, method)
    if method == build.rules.method:
        return Done(sheet)
    switched = _stored(visit, sheet)
    if _is_logged(database, visit):
        _log_build(database, visit, build, describe_edit(sheet, switched, "method"))
    kept = f"Your scores under {labels[build.rules.method]} are kept."
    return _said(switched, kept if build.base or build.rolls else "")


def _answer(
    database: Session, visit: Visit, sheet: Sheet, asked: Asked, seen: Build
) -> tuple[Done, Action | None]:
    """Do what is asked. At a seat, Undo and the rests name a line of the log in `by`."""
    if asked.verb == UNDO:
        return _said(sheet, _undo(database, visit.actor, asked.by)), None
    action = read_action(asked, game_of(sheet.build))
    if isinstance(action, TakeRest):
        last_scene = _line(asked.by) if asked.by else log.HIGHEST_NUMBER
        return _said(sheet, EndScene(last_scene, action.name).carry_out(database, visit.actor).note), action
    if action.who is Who.GM_FOR_THE_PARTY:
        raise Refused("At a table, the GM does that for the whole party.")
    if action.who is Who.PLAYER_UNTIL_LOCK and is_locked(visit):
        raise Refused(LOCKED)
    return _act(database, visit, sheet, action, seen), action


def _act(database: Session, visit: Visit, sheet: Sheet, action: Action, seen: Build) -> Done:
    """Carry out and log an action as for a link, except that creation rolls go on the table's record."""
    build = sheet.build
    match action:
        case Roll(attributes):
            return _said(sheet, dice.roll_for(database, visit, build, attributes, seen))
        case KeepSet(number):
            return _said(sheet, dice.keep_set_for(database, visit, number))
        case RollHitDice():
            return _said(sheet, dice.roll_hit_dice_for(database, visit, build))
        case RollPercentile():
            dice.roll_percentile_for(database, visit, build)
            return Done(sheet)
        case RollCheck():
            log_check(database, visit, build, check := action.roll(sheet, DICE))
            return Done(sheet, (check,))
        case Suggest() if not may_suggest(visit):
            raise Refused("This table does not allow that array.")
        case Making():
            done = outside_the_lock(database, act, sheet, action, DICE)
            if done.build != build and _is_logged(database, visit):
                _log_build(database, visit, build, done.note)
        case _:
            done = act(sheet, action, DICE)
            kind = Kind.ROLLED_PLAY if action.rolls_a_die else Kind.PLAY
            log_step(database, visit, build, done.build, done.note, kind)
    keep(visit.table, visit.seat, done.build)
    return done


def _undo(database: Session, actor: Actor, line: str) -> str:
    """Take back the line that the button named, or with none, the actor's last step."""
    if line:
        return Undo(_line(line)).carry_out(database, actor).note
    entry = next_to_undo(database, actor)
    return Undo(entry.number).carry_out(database, actor).note if entry else "There is nothing to undo."


def _line(text: str) -> int:
    """Read a log line's number, which may be longer than the six digits that `rules` reads."""
    if not (text.isdecimal() and len(text) <= 10):
        raise Refused("The log has no such line.")
    return int(text)
