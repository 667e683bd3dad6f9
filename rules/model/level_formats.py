"""The kinds of value that go level by level: further classes, hit dice and feats. Each level is a slot."""

from collections.abc import Mapping

from rules.model.house import Rules
from rules.model.key import Control, Format
from rules.text.parsing import Unreadable, quoted, read_list, read_name, read_number, read_option, tidy

HIGHEST_LEVEL = 20
LARGEST_DIE = 99
LONGEST_FEAT = 40


def _read_levels(text: str) -> list[int]:
    """Levels after the first, one by one or as a run such as 8-10."""
    levels = list[int]()
    for entry in filter(None, read_list("-".join(side.strip() for side in tidy(text).split("-")))):
        first, _, last = entry.partition("-")
        low, high = (read_number(end, 1, HIGHEST_LEVEL) for end in (first or entry, last or first))
        if low == 1:
            raise Unreadable("Level 1 is in the first class.")
        if high < low:
            raise Unreadable(f"{quoted(entry)} runs backwards.")
        levels += range(low, high + 1)
    return levels


class FurtherClasses(Format[Mapping[int, str]]):
    """A class and the character levels taken in it, repeated: cleric:8,9,10. The value is by level."""

    control = Control.NONE
    joiner = "\n"

    def read(self, text: str, key: str, rules: Rules) -> Mapping[int, str]:
        labels = {name: option.label for name, option in rules.game.choices["class"].options.items()}
        classes: dict[int, str] = {}
        for entry in self.split(text):
            name, _, levels = entry.partition(":")
            if not (taken := _read_levels(levels)):
                raise Unreadable(f"{quoted(entry)} is not a class and its levels, such as cleric:8,9,10.")
            role = read_option(name, labels)
            for level in taken:
                if classes.setdefault(level, role) != role:
                    raise Unreadable(f"Level {level} is given two classes.")
        return dict(sorted(classes.items()))

    def write(self, value: Mapping[int, str]) -> str:
        return self.joiner.join(
            f"{role}:{','.join(str(level) for level in value if value[level] == role)}"
            for role in dict.fromkeys(value.values())
        )

    def with_slot(self, text: str, slot: str, value: str) -> str:
        entries = []
        for entry in filter(None, text.split(self.joiner)):
            name, _, levels = entry.partition(":")
            if others := [level for level in levels.split(",") if level != slot]:
                entries.append(f"{name}:{','.join(others)}")
        return self.joiner.join([*entries, f"{value}:{slot}"] if value.strip() else entries)

    def slots(self, value: Mapping[int, str]) -> Mapping[str, str]:
        return {str(level): role for level, role in value.items()}


class HitDice(Format[Mapping[int, int]]):
    """The hit dice of level 2 and up: 4,,9. A blank is the fixed value. The value is by level."""

    control = Control.NONE

    def read(self, text: str, key: str, rules: Rules) -> Mapping[int, int]:
        entries = read_list(text)
        if len(entries) >= HIGHEST_LEVEL:
            raise Unreadable(
                f"There are {HIGHEST_LEVEL - 1} hit dice after level 1, and {len(entries)} are given."
            )
        return {level: read_number(entry, 1, LARGEST_DIE) for level, entry in enumerate(entries, 2) if entry}

    def write(self, value: Mapping[int, int]) -> str:
        return ",".join(str(value.get(level, "")) for level in range(2, max(value, default=0) + 1))

    def with_slot(self, text: str, slot: str, value: str) -> str:
        entries = text.split(",") + [""] * HIGHEST_LEVEL
        return ",".join(value if str(n) == slot else roll for n, roll in enumerate(entries, 2)).rstrip(",")

    def slots(self, value: Mapping[int, int]) -> Mapping[str, str]:
        return {str(level): str(roll) for level, roll in value.items()}


class Feats(Format[Mapping[int, str]]):
    """A level and the name of the feat taken at it, repeated: 4:Alert."""

    control = Control.NONE
    joiner = "\n"

    def read(self, text: str, key: str, rules: Rules) -> Mapping[int, str]:
        feats: dict[int, str] = {}
        for entry in self.split(text):
            level, _, name = entry.partition(":")
            if not name.strip():
                raise Unreadable(f"{quoted(entry)} is not a level and a feat, such as 4:Alert.")
            feat = read_name(name.strip(), LONGEST_FEAT)
            if feats.setdefault(read_number(level, 1, HIGHEST_LEVEL), feat) != feat:
                raise Unreadable(f"Level {level.strip()} is given two feats.")
        return dict(sorted(feats.items()))

    def write(self, value: Mapping[int, str]) -> str:
        return self.joiner.join(f"{level}:{name}" for level, name in value.items())

    def with_slot(self, text: str, slot: str, value: str) -> str:
        others = [entry for entry in text.split(self.joiner) if entry and entry.partition(":")[0] != slot]
        return self.joiner.join([*others, f"{slot}:{value}"] if value.strip() else others)

    def slots(self, value: Mapping[int, str]) -> Mapping[str, str]:
        return {str(level): name for level, name in value.items()}
