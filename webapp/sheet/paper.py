"""A sheet as it is worded and cut down to fit one page."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from rules import Sheet
from rules.generation.methods import method_of
from rules.model.attributes import ATTRIBUTES
from rules.sheet import descriptions
from rules.text.wording import counted, signed
from webapp.sheet.columns import Column, Line, deal, height_of

MOST_FAULTS = 3
MOST_DICE = 72
ROOM_FOR_COLUMNS, BANNER = 112, 11  # in millimetres, on the shorter of A4 and Letter


@dataclass(frozen=True)
class Paper:
    """A sheet for printing. Its stats leave out temporary changes, which are listed apart."""

    sheet: Sheet
    misfits: tuple[str, ...]  # the rules of a table that the character breaks

    @cached_property
    def lasting(self) -> Sheet:
        """The sheet without temporary changes."""
        return self.sheet.of(self.sheet.build.rested)

    @property
    def crowded(self) -> bool:
        """Whether it takes smaller type, to stay on one page."""
        sheet, build = self.sheet, self.sheet.build
        banners = (not sheet.complete or bool(self.faults)) + bool(sheet.state)
        heading = BANNER * (banners + (len(build.name) > 50) + (len(build.rolls) > 8))
        return heading + max(map(height_of, self.columns)) > ROOM_FOR_COLUMNS

    @property
    def identity(self) -> str:
        """Origin, class and level. On paper, even level 1 without a class is spelled out."""
        build = self.sheet.build
        level = "Level 1" if build.level == 1 and "class" not in build.origin else ""
        return " · ".join(filter(None, [descriptions.identity(build), level]))

    @property
    def points_left(self) -> str:
        """Such as "2 points over." Nothing if the scores are not bought."""
        left = self.sheet.points.remaining if self.sheet.points else None
        return "" if left is None else f"{counted(abs(left), 'point')} {'over' if left < 0 else 'left'}."

    @property
    def rolled(self) -> bool:
        """Whether there are rolls to list."""
        build = self.sheet.build
        return method_of(build.rules).rolled and bool(build.rolls)

    @property
    def dice_fit(self) -> bool:
        """Whether there is room for each die, beside the totals."""
        rules = self.sheet.build.rules
        return rules.dice.count * rules.count <= MOST_DICE

    @property
    def faults(self) -> list[str]:
        """Every broken rule."""
        return descriptions.faults(self.sheet, self.misfits)

    @property
    def first_faults(self) -> str:
        """The first few broken rules, and how many more there are."""
        shown, rest = " ".join(self.faults[:MOST_FAULTS]), self.faults[MOST_FAULTS:]
        return f"{shown} And {len(rest)} more." if rest else shown

    @cached_property
    def columns(self) -> list[Column]:
        """The stats, the skills, the armor and effects, and what is temporary."""
        apart = {skill.key for skill in self.sheet.build.game.skills}
        # Where there are skills, these only repeat the modifiers.
        apart |= {f"skill_{name}" for name in ATTRIBUTES if apart}
        groups = {
            title: [
                Line(stat.label, stat, reason=stat.reason if stat.parts[1:] else "")
                for stat in group
                if stat.applies and stat.key not in apart
            ]
            for title, group in self.lasting.groups.items()
        }
        groups["Skills"] = [*self._skills(), *groups.pop("Skills", ())]
        return deal(
            groups
            | {"Armor and effects": list(self._kit()), "For now, and not counted": list(self._for_now())}
        )

    def _skills(self) -> Iterator[Line]:
        """Each skill that the character can use, with its attribute and its training."""
        yield from (Line(f"To do: {task}") for task in self.lasting.unspent)
        for line in self.lasting.training.skills:
            if (stat := self.lasting.stats.get(line.skill.key)) and stat.usable:
                training = "expert" if line.expert else "proficient" if line.trained else ""
                training = counted(line.ranks, "rank") if line.ranks else training
                yield Line(
                    stat.label, stat, ", ".join(filter(None, [line.skill.attribute.title(), training]))
                )

    def _kit(self) -> Iterator[Line]:
        build = self.sheet.build
        yield from (Line(gear.label, reason=gear.drawbacks) for gear in build.worn)
        yield from (
            Line(name or "A feat", aside=f"level {level}") for level, name in self.sheet.feats.items()
        )
        for effect in build.named_effects:
            counts = "" if effect.lasting and effect in build.effects_in_force else "not counted"
            yield Line(effect.name, aside=counts, reason=effect.in_words(build.game))

    def _for_now(self) -> Iterator[Line]:
        """Temporary changes to scores, and conditions. None of them is counted in the stats."""
        build, play = self.sheet.build, self.sheet.build.game.play
        for attribute in self.sheet.attributes.values():
            if attribute.impaired:
                yield Line(f"{attribute.name}: {play.impaired.lower()} {attribute.impaired}")
            if attribute.boost:
                yield Line(f"{attribute.name}: {play.boosted.lower()} {signed(attribute.boost)}")
        yield from (Line(condition.in_words) for condition in build.conditions if play.conditions)
