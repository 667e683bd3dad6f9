"""The party as the GM sees it."""

from typing import NamedTuple

from rules import Sheet, make_sheet
from rules.play import condition_in_words
from rules.words import signed
from webapp.builder.page import luck_address
from webapp.tables.characters import character, current_set, misfits
from webapp.tables.models import Seat, Table
from webapp.tables.seating import dice_source


class Member(NamedTuple):
    seat: Seat
    sheet: Sheet
    misfits: tuple[str, ...]
    dice_source: str
    dice_remarks: list[str]
    luck: str  # the address that tells it
    best: frozenset[str] = frozenset()  # the attributes and stats that nobody beats

    @property
    def player(self) -> str:
        return self.seat.player

    @property
    def name(self) -> str:
        return self.sheet.build.name.strip() or self.seat.player

    @property
    def faults(self) -> list[str]:
        return list(dict.fromkeys([*self.misfits, *(problem.message for problem in self.sheet.problems)]))

    @property
    def marks(self) -> list[tuple[str, str]]:
        """Each thing that the GM should notice, with its kind: down, bad, gain or plain."""
        sheet, play = self.sheet, self.sheet.build.game.play
        marks = [("down", sheet.state)] if sheet.state else []
        marks += [("bad", "Illegal")] if self.faults else [("plain", "Unfinished")] if sheet.to_do else []
        for name, attribute in sheet.attributes.items():
            short = name.title()
            marks += [("bad", f"{short} {play.impaired.lower()} {attribute.impaired}")] * bool(
                attribute.impaired
            )
            marks += [("gain", f"{short} {play.boosted.lower()} {signed(attribute.boost)}")] * bool(
                attribute.boost
            )
            if change := sheet.build.perm.get(name):
                marks.append(("gain", f"{short} {signed(change)} permanent"))
        return marks + [
            ("bad" if c.modifier < 0 else "gain", condition_in_words(c)) for c in sheet.build.conditions
        ]

    @property
    def figures(self) -> dict[str, int]:
        scores = {name: attribute.score for name, attribute in self.sheet.attributes.items()}
        values = {**scores, **{stat.key: stat.value for stat in self.sheet.headline}}
        return {key: value for key, value in values.items() if isinstance(value, int)}


def _member(table: Table, seat: Seat) -> Member:
    build, rolled = character(table, seat), current_set(table, seat)
    sets = sum(other.seat == seat.number for other in table.sets)
    remarks = [f"{sets} sets"] if sets > 1 else []
    if rolled and build.rolls:
        remarks += ["typed in"] * rolled.typed + ["imported"] * rolled.imported
    return Member(
        seat,
        make_sheet(build),
        misfits(table, seat, build),
        dice_source(table, seat),
        remarks,
        luck_address(build),
    )


def _best(own: dict[str, int], everyone: list[dict[str, int]]) -> frozenset[str]:
    """Where nobody is better and somebody is worse."""
    rivals = {key: [other[key] for other in everyone if key in other] for key in own}
    return frozenset(key for key, value in own.items() if min(rivals[key]) < value == max(rivals[key]))


def party(table: Table) -> list[Member]:
    members = [_member(table, seat) for seat in table.seated]
    figures = [member.figures for member in members]
    return [member._replace(best=_best(own, figures)) for member, own in zip(members, figures, strict=True)]
