"""The kinds of value that say how a character has trained: lists of skills, and ranks in them."""

import re
from collections.abc import Mapping

from rules.model.formats import Tallies, Ticks
from rules.model.house import Rules
from rules.model.rulebook import Rulebook
from rules.text.parsing import Unreadable, quoted, read_entries, read_number, read_option, tidy


def _read_skill(game: Rulebook, text: str) -> str:
    return read_option(text, {skill.slug: skill.label for skill in game.skills})


class SkillList(Ticks):
    """Some of the game's skills."""

    def read(self, text: str, key: str, rules: Rules) -> tuple[str, ...]:
        entries = (entry for entry in read_entries(text) if tidy(entry) != "none")
        return tuple(sorted({_read_skill(rules.game, entry) for entry in entries}))


class Ranks(Tallies):
    """Skills and their ranks: stealth:3,climb:1."""

    def read(self, text: str, key: str, rules: Rules) -> Mapping[str, int]:
        ranks: dict[str, int] = {}
        for entry in read_entries(text):
            match = re.fullmatch(r"(.+?)\s*(?:[:=]|\s(?=[+\d]))([^:=]*)", tidy(entry))
            if not match:
                raise Unreadable(f"{quoted(entry)} is not a skill and its ranks, such as stealth:3.")
            skill, number = _read_skill(rules.game, match[1]), read_number(match[2], self.low, self.high)
            if ranks.setdefault(skill, number) != number:
                raise Unreadable(f"{quoted(match[1])} is given ranks twice.")
        return {skill: number for skill, number in sorted(ranks.items()) if number}

    def slots(self, value: Mapping[str, int]) -> Mapping[str, str]:
        return {skill: str(number) for skill, number in value.items()}
