"""A table's rules and settings, as the GM changes them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any
from urllib.parse import parse_qs, urlencode

from rules import Build, Refused, make_sheet, telling, write_link
from rules.house import rule_values
from rules.keys import RULE_KEYS, RULE_LABELS
from rules.words import counted, listed
from webapp.tables import log
from webapp.tables.characters import valid_sets
from webapp.tables.forms import SettingsForm
from webapp.tables.storage.models import RollSet, Table


def check_rules(build: Build, methods: tuple[str, ...]) -> None:
    """Refuse rules that a table could not be played under."""
    for key, unread in build.unread.items():
        if key in RULE_KEYS:
            raise Refused(f"{RULE_LABELS[key]}: {unread.message}")
    if "array" in methods:
        for key, message in make_sheet(Build(replace(build.rules, method="array"))).problems:
            if key == "array":
                raise Refused(message)
        if not build.rules.array:
            raise Refused("Type the six scores of the array.")


def in_words(table: Table) -> str:
    terms = [f"Level {table.level}"]
    if "roll" in table.methods:
        rerolls = f"{counted(table.rerolls, 'reroll')} each" if table.rerolls else "no rerolls"
        terms.append("one shared set" if table.shared else rerolls)
        terms += ["typed totals accepted"] if table.typed else []
        terms += ["rolling does not commit"] if not table.commits and len(table.methods) > 1 else []
    return f"{telling.rules_sentence(table.rules, table.methods)} {', '.join(terms)}."


def set_level(table: Table, level: int) -> None:
    """Under a lock, a new level settles the picks of those before it."""
    if table.locked_at and level > table.level:
        table.locked_at = table.level
    table.level = level


def settings_of(table: Table) -> dict[str, Any]:
    return {
        "title": table.name,
        "methods": list(table.methods),
        "party_level": table.level,
        "rerolls": table.rerolls,
        "shared": table.shared,
        "commits": table.commits,
        "typed": table.typed,
    }


def began_from(table: Table) -> str:
    """The settings as a form finds them. Saving changes only those that differ from these."""
    return urlencode(settings_of(table), doseq=True)


def _merged(table: Table, form: SettingsForm) -> dict[str, Any]:
    settings, was = settings_of(table), parse_qs(form.was.data or "")
    ticked, were = form.methods.data or [], was.get("methods", [])
    methods = [method for method in table.methods if method in ticked or method not in were]
    methods += [method for method in ticked if method not in were]
    settings |= {key: form[key].data for key in settings if [str(form[key].data)] != was.get(key)}
    return settings | {"methods": tuple(dict.fromkeys(methods or ticked))}


def change_settings(table: Table, form: SettingsForm, build: Build) -> str:
    """Save what the form changed, on top of what is stored now. Returns what the GM should know."""
    settings = _merged(table, form)
    methods = settings["methods"]
    if "array" in methods and not build.rules.array:
        build = replace(build, rules=replace(build.rules, array=build.game.generation.starter_array))
    check_rules(build, methods)

    before, sets = _readings(table, form), _sets_that_count(table)
    first = table.rules.method if table.rules.method in methods else methods[0]
    table.link, table.allowed = write_link(Build(replace(build.rules, method=first))), ",".join(methods)
    table.name, table.rerolls = settings["title"], settings["rerolls"]
    table.shared, table.commits, table.typed = settings["shared"], settings["commits"], settings["typed"]
    set_level(table, settings["party_level"])

    effect, after = _effect_on_dice(table, sets), _readings(table, form)
    if changes := [
        f"{label} {before[label]} → {now}" for label, now in after.items() if now != before[label]
    ]:
        told = in_words(table) if before["Game"] != after["Game"] else f"{'; '.join(changes)}."
        log.write(table, None, f"Changed the settings. {told} {effect}".strip())
    return effect


def _readings(table: Table, form: SettingsForm) -> dict[str, str]:
    values = {str(form[key].label.text): value for key, value in settings_of(table).items()}
    values["Methods"] = listed(telling.method_labels(table.rules)[method] for method in table.methods)
    values |= {RULE_LABELS[key]: text for key, text in rule_values(table.rules).items() if key != "method"}
    switches = {"True": "on", "False": "off", "": "none"}
    return {label: switches.get(str(value), str(value)) for label, value in values.items()}


def _sets_that_count(table: Table) -> dict[str, RollSet | None]:
    return {seat.who: next(reversed(valid_sets(table, seat)), None) for seat in table.seated}


def _effect_on_dice(table: Table, before: Mapping[str, RollSet | None]) -> str:
    moved = {who: rolled for who, rolled in _sets_that_count(table).items() if rolled is not before[who]}
    told = []
    if void := [who for who, rolled in moved.items() if not rolled]:
        when = " once you unlock creation" if table.locked_at else ""
        told.append(f"The dice of {listed(void)} no longer count, and can be rolled anew{when}.")
    if back := [who for who, rolled in moved.items() if rolled]:
        told.append(f"An earlier set counts again for {listed(back)}.")
    return " ".join(told)
