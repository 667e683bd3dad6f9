"""What the GM does with one tap. Each order is a function that returns what to tell them."""

from collections.abc import Callable

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from rules import Refused
from rules.build import HIGHEST_LEVEL
from rules.play import Difference, recover
from rules.reading import MOST, Unreadable, read_number
from webapp.notes import redirect_with_note
from webapp.tables import dice, log
from webapp.tables.access import find_seat, gm_table
from webapp.tables.characters import character, keep
from webapp.tables.gm_pages import render_party
from webapp.tables.house import set_level
from webapp.tables.keys import hashed, key_address, new_key, remember
from webapp.tables.storage.models import Seat, Table, now
from webapp.tables.views.connection import db

blueprint = Blueprint("orders", __name__, url_prefix="/<id:table_id>")

Order = Callable[[Table], str]
ORDERS: dict[str, Order] = {}


def order(carry_out: Order) -> Order:
    ORDERS[carry_out.__name__.replace("_", "-")] = carry_out
    return carry_out


@blueprint.post("/orders/<name>")
def give(table_id: str, name: str) -> ResponseReturnValue:
    table = gm_table(table_id)
    carry_out = ORDERS.get(name) or abort(404)
    try:
        note = "" if log.is_repeat(table) else carry_out(table)
    except (Refused, Unreadable) as refusal:
        abort(409, str(refusal))
    db().commit()
    if "HX-Request" in request.headers:
        return render_party("tables/party.html", table, note)
    return redirect_with_note(f"{table.path}/", note)


def _logged(table: Table, text: str, about: Seat | None = None) -> str:
    log.write(table, None, text, about)
    return text


def _number(low: int = 1, high: int = MOST) -> int:
    return read_number(request.form.get("number", ""), low, high)


def _seat(table: Table) -> Seat:
    return find_seat(table, _number()) or abort(404, "There is no such seat.")


@order
def recover_party(table: Table) -> str:
    play, steps, told = table.rules.game.play, {}, []
    if not play.recovery:
        raise Refused("Nothing heals by itself in this game.")
    # The form names the last line that its page showed, so two devices cannot end one scene twice.
    seen = _number()
    unseen = (entry for entry in log.entries(table, 50) if entry.number > seen)
    if any(not entry.about and entry.text.startswith(f"{play.recovery_label}.") for entry in unseen):
        return f"“{play.recovery_label}” was just pressed elsewhere, so it was not done again."
    for seat in table.seated:
        before = character(table, seat)
        after, note = recover(before)
        if any(step := Difference.between(before, after)):
            steps[seat.number] = step
            told.append(f"{seat.name_of(before)}: {note}")
            keep(table, seat, after)
    text = f"{play.recovery_label}. {' '.join(told) or 'Nobody had anything to heal.'}"
    log.write(table, None, text, steps=steps or None)
    return text


@order
def undo(table: Table) -> str:
    return log.undo(table, None, _number())


@order
def level_up(table: Table) -> str:
    # The form names the level, so a stale page cannot go up twice.
    set_level(table, max(table.level, _number(1, HIGHEST_LEVEL)))
    return _logged(table, f"Raised the party to level {table.level}.") + " Settings can lower it again."


@order
def lock(table: Table) -> str:
    table.locked_at = table.locked_at or table.level
    for seat in table.seats:
        seat.unlocked = False
    return _logged(table, "Locked creation.")


@order
def unlock(table: Table) -> str:
    table.locked_at = None
    for seat in table.seats:
        seat.unlocked = True
    return _logged(table, "Unlocked creation.")


@order
def unlock_seat(table: Table) -> str:
    seat = _seat(table)
    seat.unlocked = True
    return _logged(table, f"Unlocked creation for {seat.who}.", seat)


@order
def lock_seat(table: Table) -> str:
    seat = _seat(table)
    seat.unlocked = False
    return _logged(table, f"Locked creation for {seat.who}.", seat)


@order
def close(table: Table) -> str:
    table.closed = True
    return _logged(table, "Closed the table to new seats.")


@order
def reopen(table: Table) -> str:
    table.closed = False
    return _logged(table, "Opened the table to new seats.")


@order
def roll_shared(table: Table) -> str:
    if not table.shared or "roll" not in table.methods:
        raise Refused("This table has no shared set.")
    if table.locked_at:
        raise Refused("Unlock creation first: a new set changes everyone’s scores.")
    if _number(0) != len(table.sets):
        raise Refused("A set was rolled since this page last heard, so nothing was rolled again.")
    return dice.roll_shared(table, None)


@order
def grant_reroll(table: Table) -> str:
    seat = _seat(table)
    seat.granted += 1
    told = _logged(table, f"Granted {seat.who} a reroll.", seat)
    return f"{told} {unlock_seat(table)}" if table.locked_at and not seat.unlocked else told


@order
def remove_seat(table: Table) -> str:
    seat = _seat(table)
    seat.removed = seat.removed or now()
    return _logged(table, f"Removed {seat.who}.", seat) + " The Record can hand the seat back."


@order
def replace_invite(table: Table) -> str:
    table.invite = new_key()
    return _logged(table, "Replaced the invite link. The old one no longer works.")


@order
def replace_gm_link(table: Table) -> str:
    key = new_key()
    table.gm_hash = hashed(key)
    remember(table, "gm", key)
    return _logged(table, "Replaced the GM link. Keep the new one: the old one no longer works.")


@blueprint.post("/hand-back")
def hand_back(table_id: str) -> str:
    """A new key for a seat. It is shown this once, and the old one stops working."""
    table, key = gm_table(table_id), new_key()
    try:
        seat = _seat(table)
        if log.is_repeat(table):
            raise Refused(
                "That link was shown once, and still works. For a new one, hand the seat back again."
            )
        seat.key_hash, seat.removed = hashed(key), None
        _logged(table, f"Made a new link for {seat.who}.", seat)
    except (Refused, Unreadable) as refusal:
        abort(409, str(refusal))
    db().commit()
    return render_template(
        "tables/hand_back.html", table=table, seat=seat, address=key_address(table, "seat", key)
    )


@blueprint.post("/delete")
def delete(table_id: str) -> ResponseReturnValue:
    table = gm_table(table_id)
    if not request.form.get("sure"):
        abort(409, "Tick the box to delete the table.")
    db().delete(table)
    db().commit()
    remember(table, "gm", "")
    return redirect_with_note("/tables/", f"Deleted {table.name}.")
