"""The GM has several characters roll one stat."""

from collections.abc import Collection

from sqlalchemy.orm import Session

from rules import Refused, make_sheet
from rules.changes.checks import roll_check
from rules.character import State
from rules.sheet.checks import checks
from rules.text.wording import plain
from webapp.editor.changes import DICE
from webapp.tables.services import log
from webapp.tables.services.actors import Actor
from webapp.tables.services.characters import character
from webapp.tables.services.commands import Command, Reply
from webapp.tables.services.playing import seats_among
from webapp.tables.storage.models import Kind, Table
from webapp.tables.storage.results import Result, Results

INITIATIVE = "initiative"


class RollTogether(Command, frozen=True):
    """With no `numbers`, everyone rolls. A tie goes to the higher figure, and then to the earlier seat."""

    numbers: Collection[int]
    stat: str
    secret: bool

    def carry_out(self, database: Session, actor: Actor) -> Reply:
        table, rolled, unable = actor.table, [], []
        for seat in seats_among(table, self.numbers) or table.seated:
            sheet = make_sheet(character(table, seat))
            if self.stat in checks(sheet) and sheet.state != State.DEAD:
                rolled.append((seat.name_of(sheet.build), roll_check(sheet, self.stat, "", DICE)))
            else:
                unable.append(Result(seat.name_of(sheet.build), None, "cannot roll this"))
        if not rolled:
            raise Refused("None of those characters can roll that.")
        rolled.sort(key=lambda pair: (-pair[1].total, pair[1].face))
        in_order = [Result(name, check.total, check.working) for name, check in rolled]
        results = Results(rolled[0][1].stat.label, self.secret, [*in_order, *unable])
        each = "; ".join(f"{name} {plain(check.total)} = {check.working}" for name, check in rolled)
        text = f"{results.label}{', in secret' if self.secret else ''}: {each}."
        kind = Kind.INITIATIVE if self.stat == INITIATIVE else Kind.GROUP_CHECK
        log.write(database, actor, kind, text, results=results)
        return Reply(f"Rolled {results.label}{' in secret' if self.secret else ''}.")


def rolls_of_the_scene(database: Session, table: Table) -> dict[str, Results]:
    """The turn order and the latest other roll since the last scene ended, by their titles."""
    scene = log.latest(database, table, Kind.SCENE)
    lines = (log.latest(database, table, kind) for kind in (Kind.INITIATIVE, Kind.GROUP_CHECK))
    return {
        "Turn order" if line.kind is Kind.INITIATIVE else line.results.label: line.results
        for line in lines
        if line and line.results and line.number > (scene.number if scene else 0)
    }
