"""A sheet as it is worded and cut down to fit one page."""

from dataclasses import dataclass
from functools import cached_property

from rules import Sheet, make_sheet
from rules.generation.methods import method_of
from rules.model.attributes import ATTRIBUTES
from rules.sheet import descriptions
from rules.stats import Stat
from rules.text.wording import counted, signed

MOST_FAULTS = 3
MOST_DICE = 72
MOST_LINES = 27


@dataclass(frozen=True)
class Paper:
    """Paper outlasts a fight, so its figures are the lasting ones. Temporary changes are listed apart."""

    sheet: Sheet
    misfits: tuple[str, ...]  # the rules of a table that the character breaks

    @cached_property
    def lasting(self) -> Sheet:
        """The sheet without temporary changes."""
        return make_sheet(self.sheet.build.rested)

    @property
    def crowded(self) -> bool:
        """Whether it takes smaller type, by a rough count of its lines."""
        sheet, build = self.sheet, self.sheet.build
        banners = (not sheet.complete or bool(self.faults)) + bool(sheet.state)
        heading = 2 * banners + (len(build.name) > 50) + (len(build.rolls) > 8)
        stats = [stat for group in self.groups.values() for stat in group]
        reasons = sum(1 + len(stat.reason) // 55 for stat in stats if len(stat.parts) > 1)
        notes = sum(1 + len(name + text) // 50 for name, text in (*self.kit, *self.for_now))
        return heading + (len(stats) + 0.7 * reasons + len(self.skills) + notes) / 3 > MOST_LINES

    @property
    def identity(self) -> str:
        """Origin, class and level. On paper, even level 1 without a class is spelled out."""
        build = self.sheet.build
        level = "Level 1" if build.level == 1 and "class" not in build.choices else ""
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
    def groups(self) -> dict[str, list[Stat]]:
        """The stats that the character has, by heading, but for the skills."""
        apart = {skill.key for skill in self.sheet.build.game.skills}
        # Where there are skills, these only repeat the modifiers.
        apart |= {f"skill_{name}" for name in ATTRIBUTES if apart}
        had = {
            title: [stat for stat in group if stat.applies and stat.key not in apart]
            for title, group in self.lasting.groups.items()
        }
        return {title: stats for title, stats in had.items() if stats}

    @cached_property
    def skills(self) -> list[tuple[Stat, str]]:
        """Each skill that the character can use, with its attribute and its training in a few letters."""
        skills = []
        for line in self.lasting.training.skills:
            if (stat := self.lasting.stats.get(line.skill.key)) and stat.usable:
                training = "expert" if line.expert else "proficient" if line.trained else ""
                training = counted(line.ranks, "rank") if line.ranks else training
                skills.append((stat, ", ".join(filter(None, [line.skill.attribute.title(), training]))))
        return skills

    @cached_property
    def kit(self) -> list[tuple[str, str]]:
        """Armor, feats and effects, each with what there is to say of it."""
        build = self.sheet.build
        kit = [(gear.label, "") for key in ("armor", "shield") if (gear := build.worn(key))]
        kit += [(name or "A feat", f"level {level}") for level, name in self.sheet.feats.items()]
        for effect in build.named_effects:
            when = "" if effect.lasting and build.is_on(effect) else " (not counted)"
            kit.append((effect.name + when, effect.in_words(build.game)))
        return kit

    @cached_property
    def for_now(self) -> list[tuple[str, str]]:
        """Temporary changes to scores, and conditions."""
        build, play, changes = self.sheet.build, self.sheet.build.game.play, []
        for attribute in self.sheet.attributes.values():
            told = [f"{play.impaired.lower()} {attribute.impaired}"] if attribute.impaired else []
            told += [f"{play.boosted.lower()} {signed(attribute.boost)}"] if attribute.boost else []
            changes += [(attribute.name, ", ".join(told))] if told else []
        conditions = build.conditions if play.conditions else ()
        return changes + [(c.name, c.in_words.removeprefix(f"{c.name}: ")) for c in conditions]
