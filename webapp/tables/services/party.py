"""The party as the GM sees it."""

from typing import NamedTuple

from rules import Build, Sheet, make_sheet
from rules.generation.methods import method_of
from rules.sheet import descriptions
from rules.stats import Stat
from rules.text.parsing import tidy
from rules.text.wording import signed
from webapp.tables.services.characters import character, current_set, misfits, typed_percentile
from webapp.tables.services.dice import has_grant
from webapp.tables.services.seating import dice_source
from webapp.tables.services.seats import awaits_its_player
from webapp.tables.storage.models import Seat, SeatKey, Table, Trust


class Member(NamedTuple):
    seat: Seat
    sheet: Sheet
    misfits: tuple[str, ...]
    dice_source: str
    remarks: list[str]
    new_devices: list[SeatKey]  # that took the seat from the invite, and that the GM has yet to answer for
    best: frozenset[str] = frozenset()  # the attributes and stats that nobody beats

    @property
    def player(self) -> str:
        return self.seat.player

    @property
    def name(self) -> str:
        return self.seat.name_of(self.sheet.build)

    @property
    def first_verb(self) -> str:
        """What the game calls the commonest thing that a GM does to a character."""
        play = self.sheet.build.game.play
        return "Condition" if play.conditions else next(iter(play.verbs.values()))

    @property
    def faults(self) -> list[str]:
        return descriptions.faults(self.sheet, self.misfits)

    @property
    def marks(self) -> list[tuple[str, str]]:
        """Each thing that the GM should notice, with its kind: down, bad, gain, kit or remark."""
        sheet, play = self.sheet, self.sheet.build.game.play
        marks = [("down", sheet.state)] if sheet.state else []
        marks += [("bad", "Illegal")] if self.faults else [("remark", "Unfinished")] if sheet.to_do else []
        for name, attribute in sheet.attributes.items():
            if attribute.impaired:
                marks.append(("bad", f"{name.title()} {play.impaired.lower()} {attribute.impaired}"))
            if attribute.boost:
                marks.append(("gain", f"{name.title()} {play.boosted.lower()} {signed(attribute.boost)}"))
            if change := sheet.build.perm.get(name):
                marks.append(("gain" if change > 0 else "bad", f"{name.title()} {signed(change)} permanent"))
        marks += [("bad" if c.modifier < 0 else "gain", c.in_words) for c in sheet.build.conditions]
        marks += [("kit", gear.label) for key in ("armor", "shield") if (gear := sheet.build.worn(key))]
        for effect in filter(sheet.build.is_on, sheet.build.named_effects):
            does = effect.in_words(sheet.build.game)
            marks.append(
                ("kit" if effect.lasting else "gain", f"{effect.name}: {does}" if does else effect.name)
            )
        marks += [("bad", "New device")] if self.new_devices else []
        return marks + [("remark", remark) for remark in self.remarks]

    @property
    def secret_skills(self) -> list[Stat]:
        """The stats that a GM checks without telling the player."""
        found = (self.sheet.stats.get(key) for key in self.sheet.build.game.data.secret_skills)
        return [stat for stat in found if stat and not stat.waiting]

    @property
    def figures(self) -> dict[str, float]:
        """What members are compared by. An 18/00 beats an 18, and not a 19."""
        attributes, stats = self.sheet.attributes.values(), self.sheet.headline
        scores = {a.key: a.score + (a.percentile or 0) / 101 for a in attributes if a.score is not None}
        return scores | {stat.key: stat.value for stat in stats if isinstance(stat.value, int)}


def _remarks(table: Table, seat: Seat, build: Build) -> list[str]:
    """What bears on trust in a seat."""
    rolled = current_set(table, seat) if build.rolls else None
    sets = sum(other.seat == seat.number for other in table.sets)
    namesake = next(other for other in table.seats if tidy(other.player) == tidy(seat.player))
    remarks = {
        f"{sets} sets": sets > 1,
        "Scores typed in": not method_of(build.rules).grows,
        "Hit dice typed in": seat.typed_hit_dice and build.hp_rolls,
        "Dice typed in": rolled and rolled.typed,
        "d100 typed in": build.percentile and typed_percentile(table, seat),
        "Dice imported": rolled and rolled.imported,
        f"Same name as seat {namesake.number}": namesake is not seat,
        "Unlocked": table.locked_at and seat.unlocked,
        "Reroll granted": has_grant(table, seat),
        "Awaits handing back": awaits_its_player(table, seat),
    }
    return [remark for remark, holds in remarks.items() if holds]


def _member(table: Table, seat: Seat) -> Member:
    build = character(table, seat)
    return Member(
        seat,
        make_sheet(build),
        misfits(table, seat, build),
        dice_source(table, seat),
        _remarks(table, seat, build),
        table.keys_of(seat, Trust.NEW),
    )


def _best(own: dict[str, float], everyone: list[dict[str, float]]) -> frozenset[str]:
    """Where nobody is better and somebody is worse."""
    rivals = {key: [other[key] for other in everyone if key in other] for key in own}
    return frozenset(key for key, value in own.items() if min(rivals[key]) < value == max(rivals[key]))


def party(table: Table) -> list[Member]:
    """Everyone who has a seat, in the order in which they joined."""
    members = [_member(table, seat) for seat in table.seated]
    figures = [member.figures for member in members]
    return [member._replace(best=_best(own, figures)) for member, own in zip(members, figures, strict=True)]


def headline_labels(table: Table, members: list[Member]) -> dict[str, str]:
    """The short label of each of the game's main stats that some member has, by its key."""
    game = table.rules.game
    labels = {stat.key: stat.label for member in members for stat in member.sheet.headline}
    return {key: game.short_labels.get(key, labels[key]) for key in game.data.headline if key in labels}
