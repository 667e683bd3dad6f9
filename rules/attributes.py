"""The six attributes that every game shares."""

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
