"""The six attributes that every game shares."""

from collections.abc import Mapping

from rules.text.parsing import read_list, read_option

Scores = Mapping[str, int]  # a number for each of some attributes

NAMES = {
    "str": "Strength",
    "dex": "Dexterity",
    "con": "Constitution",
    "int": "Intelligence",
    "wis": "Wisdom",
    "cha": "Charisma",
}
ATTRIBUTES = tuple(NAMES)

MEANINGS = {
    "str": "Muscle: how hard you hit and how much you lift.",
    "dex": "Speed and a steady hand: aiming, dodging and moving quietly.",
    "con": "Health and stamina: how much harm and hardship you can bear.",
    "int": "Reason and memory: what you know and how fast you learn.",
    "wis": "Awareness and willpower: what you notice and what you resist.",
    "cha": "Force of personality: how readily others like, fear or follow you.",
}

# The most that dice, an array or a price list may give. It keeps exact odds and advice quick.
HIGHEST_BASE = 40


def short_names(names: Mapping[str, str]) -> dict[str, str]:
    """Such as Str for Strength. Where three letters would not tell two apart, they get more."""

    def short(name: str) -> str:
        starts = (name[:length] for length in range(3, len(name)))
        return next((s.strip() for s in starts if sum(o.startswith(s) for o in names.values()) == 1), name)

    return {key: short(name) for key, name in names.items()}


def read_attributes(text: str, names: Mapping[str, str] = NAMES) -> tuple[str, ...]:
    """The attributes that a list names, in their usual order, or raise `Unreadable`."""
    named = {read_option(entry, names) for entry in read_list(text) if entry}
    return tuple(name for name in ATTRIBUTES if name in named)
