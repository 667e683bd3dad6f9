"""The formulas that both editions of 5E share."""

from pathlib import Path

from rules.attributes import ATTRIBUTES, NAMES
from rules.build import Problem
from rules.character import Character
from rules.game import Game
from rules.games.hit_points import hit_points
from rules.keys import SKILL_KEYS
from rules.options import Choice, Option, Table, load_option
from rules.stats import Part, Stat, absent, at_least, stat

CLASS_SKILL_KEYS, ORIGIN_SKILL_KEYS = SKILL_KEYS[:4], SKILL_KEYS[4:]


class Fifth(Game):
    def __init__(self, folder: Path) -> None:
        super().__init__(Path(__file__).parent, folder)

    def load_choices(self) -> list[Choice]:
        """The declared choices, and one for each skill that a class or origin lets the player pick."""
        skills = {s.slug: load_option("skill", s.slug, {"label": s.label}, {}) for s in self.skills}
        choices = super().load_choices()
        origin = "background" if "background" in self.tables else "species"
        for source, keys in (("class", CLASS_SKILL_KEYS), (origin, ORIGIN_SKILL_KEYS)):
            for number, key in enumerate(keys, 1):
                if able := [
                    name for name, row in self.tables[source].items() if row.get("skills", 0) >= number
                ]:
                    label = f"{self.tables['choices'][source]['label']} skill {number}"
                    choices.append(Choice(key, label, skills, needs=(source, *able)))
        return choices

    def leans(self, role: Option) -> tuple[str, ...]:
        return tuple(ATTRIBUTES[role.row["suggested"].index(score)] for score in (15, 14))

    def class_summary(self, row: Table) -> str:
        return f"d{row['hit_die']}, {' and '.join(save.title() for save in row['saves'])} saves"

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
        return [Part("Jack of All Trades", half)] if c.has("half_proficiency_from") else []

    def check(self, c: Character, skill: str, attribute: str) -> list[Part]:
        trained = any(
            skill in option.row.get("trained", ()) or (key in SKILL_KEYS and option.key == skill)
            for key, option in c.options.items()
        )
        return [c.modifier(attribute), *([self.proficiency(c)] if trained else self.half_proficiency(c))]

    def problems(self, character: Character) -> list[Problem]:
        held = {skill for option in character.options.values() for skill in option.row.get("trained", ())}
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
        armor = [Part("Base", 10), c.modifier("dex"), *c.features("armor_class")]
        perception = [Part("Base", 10), *self.check(c, "perception", "wis")]
        return [
            hit_points(c),
            stat("armor_class", "Armor Class", *armor, unit="", note="Without armor or shield."),
            stat("initiative", "Initiative", *self.initiative(c)),
            stat("proficiency", "Proficiency bonus", self.proficiency(c, f"at level {c.level}")),
            stat("melee_attack", "Melee attack", c.modifier("str"), self.proficiency(c)),
            stat("ranged_attack", "Ranged attack", c.modifier("dex"), self.proficiency(c)),
            stat("passive_perception", "Passive Perception", *perception, unit=""),
        ]

    def save(self, c: Character, attribute: str) -> Stat:
        parts = [c.modifier(attribute)]
        if c.role:
            later = c.role.row.get("later_saves", {"level": 1, "saves": ()})
            if attribute in c.role.row["saves"] or (
                c.level >= later["level"] and attribute in later["saves"]
            ):
                parts.append(self.proficiency(c))
        return stat(f"save_{attribute}", f"{NAMES[attribute]} save", *parts, *c.features("saves"))

    def spellcasting(self, c: Character) -> list[Stat]:
        if not (c.role and "casting" in c.role.row):
            return [absent("spell_dc", "Spell save DC"), absent("spell_attack", "Spell attack")]
        parts = [self.proficiency(c), c.modifier(c.role.row["casting"])]
        note = c.role.row.get("casting_note", "")
        return [
            stat("spell_dc", "Spell save DC", Part("Base", 8), *parts, unit="", note=note),
            stat("spell_attack", "Spell attack", *parts, note=note),
        ]

    def movement(self, c: Character) -> list[Stat]:
        species = c.options.get("species")
        pounds = 30 if species and species.row.get("carries_as_large") else 15
        running = "After a 10 ft run; half from standing."
        return [
            c.speed(),
            stat("carry", "Carry", c.score("str").times(pounds, "lb"), unit=" lb"),
            stat("push", "Push, drag or lift", c.score("str").times(2 * pounds, "lb"), unit=" lb"),
            stat("long_jump", "Long jump", c.score("str"), unit=" ft", note=running),
            stat(
                "high_jump",
                "High jump",
                *at_least(0, Part("Base", 3), c.modifier("str")),
                unit=" ft",
                note=running,
            ),
        ]
