"""The formulas that both editions of 5E share."""

from pathlib import Path

from rules.character import Character
from rules.game import Game
from rules.games.fifth.data import FifthClass, FifthData, Origin
from rules.games.hit_points import hit_points
from rules.model.attributes import ATTRIBUTES, NAMES
from rules.model.build import SKILL_KEYS
from rules.model.loading import Source
from rules.model.options import Choice, Option, make_option
from rules.model.problems import Problem
from rules.model.schema import ChoiceRow, OptionRow
from rules.stats import Part, Stat, absent, stat

CLASS_SKILL_KEYS, ORIGIN_SKILL_KEYS = SKILL_KEYS[:4], SKILL_KEYS[4:]


class Fifth(Game):
    """An edition gives its own folder, and what it does differently."""

    DATA = FifthData
    data: FifthData

    def __init__(self, *sources: Source) -> None:
        super().__init__(Path(__file__).parent, *sources)

    def make_choices(self) -> list[Choice]:
        """The declared choices, and one for each skill that a class or origin lets the player pick."""
        skills = {s.slug: make_option("skill", s.slug, OptionRow(label=s.label), {}) for s in self.skills}
        choices = {choice.key: choice for choice in super().make_choices()}
        origin, origins = (
            ("background", self.data.background) if self.data.background else ("species", self.data.species)
        )
        for source, rows, keys in (
            ("class", self.data.classes, CLASS_SKILL_KEYS),
            (origin, origins, ORIGIN_SKILL_KEYS),
        ):
            for number, key in enumerate(keys, 1):
                if able := [name for name, row in rows.items() if row.skills >= number]:
                    row = ChoiceRow(label=f"{choices[source].label} skill {number}", needs=(source, *able))
                    choices[key] = Choice(key, row, skills)
        return list(choices.values())

    def leans(self, role: Option) -> tuple[str, ...]:
        return tuple(ATTRIBUTES[self.data.classes[role.key].suggested.index(score)] for score in (15, 14))

    def class_summary(self, key: str) -> str:
        row = self.data.classes[key]
        return f"d{row.hit_die}, {' and '.join(save.title() for save in row.saves)} saves"

    def class_of(self, c: Character) -> FifthClass | None:
        """The figures of the character's class."""
        return self.data.classes[c.role.key] if c.role else None

    def origins_of(self, c: Character) -> list[Origin]:
        """The figures of the character's species and background."""
        return [option.row for option in c.options.values() if isinstance(option.row, Origin)]

    def stats(self, character: Character) -> dict[str, list[Stat]]:
        return {
            "Combat": self.combat(character),
            "Saving throws": [self.save(character, attribute) for attribute in ATTRIBUTES],
            "Spellcasting": self.spellcasting(character),
            "Movement": self.movement(character),
            "Skills": [
                stat(s.key, s.label, *self.check(character, s.slug, s.attribute)) for s in self.skills
            ],
        }

    def proficiency(self, c: Character, label: str = "Proficiency") -> Part:
        return Part(label, 2 + (c.level - 1) // 4)

    def half_proficiency(self, c: Character) -> list[Part]:
        half = (self.proficiency(c).value or 0) // 2
        start = (role := self.class_of(c)) and role.half_proficiency_from
        return [Part("Jack of All Trades", half)] if start and c.level >= start else []

    def check(self, c: Character, skill: str, attribute: str) -> list[Part]:
        trained = any(skill in origin.trained for origin in self.origins_of(c)) or any(
            option.key == skill for key, option in c.options.items() if key in SKILL_KEYS
        )
        return [c.modifier(attribute), *([self.proficiency(c)] if trained else self.half_proficiency(c))]

    def problems(self, character: Character) -> list[Problem]:
        held = {skill for origin in self.origins_of(character) for skill in origin.trained}
        problems = []
        for key in SKILL_KEYS:
            if skill := character.options.get(key):
                if skill.key in held:
                    problems.append(Problem(key, f"{skill.label} is a proficiency already. Choose another."))
                held.add(skill.key)
        return problems

    def initiative(self, c: Character) -> list[Part]:
        return [c.modifier("dex")]

    def combat(self, c: Character) -> list[Stat]:
        armor = [Part("Base", 10), c.modifier("dex")]
        perception = [Part("Base", 10), *self.check(c, "perception", "wis"), *c.bonuses("skill_perception")]
        role = self.class_of(c)
        return [
            hit_points(c, role.hit_die if role else 0),
            stat("armor_class", "Armor Class", *armor, unit="", note="Without armor or shield."),
            stat("initiative", "Initiative", *self.initiative(c)),
            stat("proficiency", "Proficiency bonus", self.proficiency(c, f"at level {c.level}")),
            stat("melee_attack", "Melee attack", c.modifier("str"), self.proficiency(c)),
            stat("ranged_attack", "Ranged attack", c.modifier("dex"), self.proficiency(c)),
            stat("passive_perception", "Passive Perception", *perception, unit=""),
        ]

    def save(self, c: Character, attribute: str) -> Stat:
        parts = [c.modifier(attribute)]
        if role := self.class_of(c):
            later = role.later_saves
            if attribute in role.saves or (later and c.level >= later.level and attribute in later.saves):
                parts.append(self.proficiency(c))
        return stat(f"save_{attribute}", f"{NAMES[attribute]} save", *parts)

    def spellcasting(self, c: Character) -> list[Stat]:
        role = self.class_of(c)
        if not (role and role.casting):
            return [absent("spell_dc", "Spell save DC"), absent("spell_attack", "Spell attack")]
        parts = [self.proficiency(c), c.modifier(role.casting)]
        note = role.casting_note
        return [
            stat("spell_dc", "Spell save DC", Part("Base", 8), *parts, unit="", note=note),
            stat("spell_attack", "Spell attack", *parts, note=note),
        ]

    def movement(self, c: Character) -> list[Stat]:
        pounds = 30 if any(origin.carries_as_large for origin in self.origins_of(c)) else 15
        running = "After a 10 ft run; half from standing."
        return [
            c.speed(),
            stat("carry", "Carry", c.score("str").times(pounds, "lb"), unit=" lb"),
            stat("push", "Push, drag or lift", c.score("str").times(2 * pounds, "lb"), unit=" lb"),
            stat("long_jump", "Long jump", c.score("str"), unit=" ft", note=running),
            stat(
                "high_jump",
                "High jump",
                Part("Base", 3),
                c.modifier("str"),
                unit=" ft",
                note=running,
                least=0,
            ),
        ]
