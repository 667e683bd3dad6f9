"""An edit in words, for a table's log."""

from rules.changes.edits import DEAL
from rules.generation.methods import base_scores
from rules.links.keys import KEYS, LABELS, label_in
from rules.links.writing import link_fields, rule_values
from rules.model.build import Build
from rules.sheet.descriptions import value_in_words
from rules.sheet.sheet import Sheet


def describe_edit(before: Sheet, after: Sheet, field: str) -> str:
    """What an edit changed, for a log: Dexterity 14 → 16."""
    (label, old), (_, new) = label_and_value(before, field), label_and_value(after, field)
    return f"{label} {old} → {new}."


def label_and_value(sheet: Sheet, field: str) -> tuple[str, str]:
    """What a field is called, and what it holds, in words."""
    build, key, scores = sheet.build, field.partition(".")[0], base_scores(sheet.build)
    if key == DEAL:
        return "Scores", ", ".join(map(str, scores.values()))
    for pick in sheet.picks:
        if pick.field == field:
            return f"{pick.label},", build.game.names.get(
                pick.chosen, pick.gain.rule.other
            ) if pick.chosen else "none"
    if slot := field.partition(".")[2]:
        return _slot_reading(build, key, slot)
    values = {**link_fields(build), **rule_values(build.rules), **scores}
    return label_in(build.game, key), value_in_words(build, key, str(values.get(key, "")))


def _slot_reading(build: Build, key: str, slot: str) -> tuple[str, str]:
    value = KEYS[key].value_in(build)
    skill = next((skill.label for skill in build.game.skills if skill.slug == slot), "")
    text = KEYS[key].format.slots(value).get(slot, "none")
    named = skill or KEYS[key].format.options(key, build.game).get(slot) or f"level {slot}"
    return f"{LABELS[key]}, {named},", text
