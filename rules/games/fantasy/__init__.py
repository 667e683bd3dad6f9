"""Fantasy, the 36-point game. The formulas are Open Game Content: see ../ogl-1.0a.txt."""

from pathlib import Path

from rules.character import Character
from rules.game import Game
from rules.options import Table
from rules.stats import MIGHTIEST, Part, Stat, at_least, stat, total

SAVES = {"fortitude": "con", "reflex": "dex", "will": "wis"}


class Fantasy(Game):
    def stats(self, character: Character) -> dict[str, list[Stat]]:
        return {
            "Attack": self.attacks(character),
            "Defense": self.defenses(character),
            "Health": self.health(character),
            "Learning": self.learning(character),
            "Standing": self.standing(character),
            "Magic": self.magic(character),
            "Carrying": self.carrying(character),
            "Skills": self.skill_stats(character),
        }

    def recover(self, missing: int) -> int:
        return missing // 2  # half comes back, rounded up

    def state(self, character: Character) -> str:
        return "Unconscious" if 0 in character.scores.values() else ""

    def class_summary(self, row: Table) -> str:
        return f"{row['vitality']} vitality, {row['skill_points']} skill points"

    def from_class(self, c: Character, column: str) -> list[Part]:
        if not c.role:
            return []
        progression = self.tables["progression"]["save" if column in SAVES else column]
        return [Part(c.role.label, progression[c.role.row["rates"][column]][c.level - 1])]

    def attacks(self, c: Character) -> list[Stat]:
        attack = self.from_class(c, "attack")
        damage = [c.modifier("str"), *c.bonuses("damage")]
        return [
            stat("melee_attack", "Melee attack", *attack, c.modifier("str")),
            stat("unarmed_attack", "Unarmed attack", *attack, c.modifier("str")),
            stat("ranged_attack", "Ranged attack", *attack, c.modifier("dex"), note="Hurled weapons too."),
            stat("melee_damage", "Melee damage", *damage),
            stat("unarmed_damage", "Unarmed damage", *damage),
            stat("hurled_damage", "Hurled damage", *damage),
        ]

    def defenses(self, c: Character) -> list[Stat]:
        def parts(key: str, attribute: str) -> list[Part]:
            return [*self.from_class(c, key), c.modifier(attribute), *c.bonuses(key)]

        defense = [Part("Base", 10), *parts("defense", "dex"), *c.for_size(small=1, large=-1)]
        defense += c.features("defense")
        return [
            stat("defense", "Defense", *defense, unit=""),
            stat("initiative", "Initiative", *parts("initiative", "dex")),
            *(stat(save, save.title(), *parts(save, attribute)) for save, attribute in SAVES.items()),
        ]

    def health(self, c: Character) -> list[Stat]:
        constitution = c.lasting["con"]
        sized = {"Small": -(-constitution * 2 // 3), "Large": constitution * 3 // 2}.get(c.size)
        wounds = [Part("Constitution score", constitution, "con")]
        if sized is not None:
            wounds.append(Part(f"{c.size} (× {'⅔' if c.size == 'Small' else '1½'})", sized - constitution))
        wounds += [*c.bonuses("wounds"), *c.bonuses_per_level("wounds_per_level")]

        each = [c.lasting_modifier("con"), *c.bonuses("vitality_per_level")]
        if not c.role:
            return [
                stat("wounds", "Wounds", *wounds, unit=""),
                stat("vitality_per_level", "Vitality per level", *each),
            ]
        each.insert(0, Part(c.role.label, c.role.row["vitality"]))
        return [
            stat("vitality", "Vitality", *(part.times(c.level) for part in each), unit=""),
            stat("wounds", "Wounds", *wounds, unit=""),
            stat("vitality_per_level", "Vitality per level", *each, unit=""),
        ]

    def learning(self, c: Character) -> list[Stat]:
        key, label = "skill_points_per_level", "Skill points per level"
        knowledge = stat(
            "knowledge", "Knowledge", c.modifier("int"), *c.bonuses("knowledge"), note="Add your Studies."
        )
        if not c.role:
            return [stat(key, label, c.lasting_modifier("int"), *c.bonuses(key)), knowledge]
        each = [Part(c.role.label, c.role.row["skill_points"]), c.lasting_modifier("int")]
        points = [*(part.times(c.level + 3, "") for part in each), *c.bonuses_per_level(key)]
        note = f"Level 1 counts four times. {c.role.row.get('skill_points_note', '')}".strip()
        return [
            stat("skill_points", "Skill points", *points, unit="", note=note),
            stat(key, label, *each, *c.bonuses(key), unit=""),
            knowledge,
        ]

    def standing(self, c: Character) -> list[Stat]:
        stats = [
            stat("disposition", "Disposition", c.modifier("cha")),
            stat("wealth", "Wealth", c.modifier("cha")),
        ]
        if c.role:
            parts = [
                *self.from_class(c, "lifestyle"),
                c.modifier("cha"),
                *c.bonuses("panache"),
                *c.bonuses("prudence"),
            ]
            stats.append(stat("lifestyle", "Lifestyle", *at_least(0, *parts), unit=""))
        if appearance := c.bonuses("appearance"):
            stats.append(stat("appearance", "Appearance", *appearance, note="Panache adds to this."))
        return stats

    def magic(self, c: Character) -> list[Stat]:
        if not (c.role and c.role.row.get("casts")):
            return []
        save_dc = [Part("Base", 10), c.modifier("cha")]
        return [
            stat("skill_spellcasting", "Spellcasting", c.modifier("int")),
            stat(
                "spells_known", "Spells known", c.score("wis"), unit="", note="Add your Spellcasting ranks."
            ),
            stat("spell_dc", "Spell save DC", *save_dc, unit="", note="Add your Spellcasting feats."),
        ]

    def carrying(self, c: Character) -> list[Stat]:
        strength = at_least(0, c.score("str"), *c.for_size(small=-2, large=5), *c.bonuses("carry"))
        light = self.light_load(total(strength))

        def load(key: str, label: str, times: int, note: str = "") -> Stat:
            source = f"at Strength to carry {total(strength)}" if times == 1 else f"({times} × light load)"
            return stat(key, label, Part(source, light and light * times, "str"), unit=" lb", note=note)

        return [
            stat("carrying_strength", "Strength to carry", *strength, unit=""),
            load("light_load", "Light load", 1, "Above this: −2 to Defense and physical skills, half speed."),
            load("heavy_load", "Heavy load", 3, "Above this: −5 to Defense and physical skills, no speed."),
            load("lift", "Lift or drag", 6),
        ]

    def light_load(self, strength: int) -> int | None:
        if strength > MIGHTIEST:
            return None
        doublings = max(0, strength - 21) // 5
        return int(self.tables["light_load"][strength - 5 * doublings] * 2**doublings)

    def skill_stats(self, c: Character) -> list[Stat]:
        stats = [stat(skill.key, skill.label, c.modifier(skill.attribute)) for skill in self.skills]
        if hiding := c.for_size(small=4, large=-4):
            stats.append(
                stat("hiding", "Hiding", *hiding, note="On Blend and Sneak, against a Medium observer.")
            )
        return stats


GAME = Fantasy(Path(__file__).parent)
