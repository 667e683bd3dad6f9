"""A table's rules and settings, as the GM changes them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any
from urllib.parse import parse_qsl, urlencode

from rules import Build, Refused, Rules, make_sheet, telling, write_link
from rules.house import rule_values
from rules.keys import RULE_KEYS, RULE_LABELS
from rules.link import read_fields
from rules.words import counted
from webapp.tables import log
from webapp.tables.characters import valid_sets
from webapp.tables.forms import SettingsForm
from webapp.tables.models import Table


def check_rules(build: Build, methods: tuple[str, ...]) -> None:
    """Refuse rules that a table could not be played under."""
    for key, unread in build.unread.items():
        if key in RULE_KEYS:
            raise Refused(f"{RULE_LABELS[key]}: {unread.message}")
    if "array" in methods:
        for key, message in make_sheet(Build(replace(build.rules, method="array"))).problems:
            if key == "array":
                raise Refused(message)
    if "array" in methods and not build.rules.array:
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


def _marks(settings: Mapping[str, Any], rules: Rules) -> dict[str, str]:
    marks = {**settings, "methods": sorted(settings["methods"]), **rule_values(rules)}
    return {key: str(value) for key, value in marks.items()}


def began_from(table: Table) -> str:
    """The settings as a form finds them. Saving changes only those that differ from these."""
    return urlencode(_marks(settings_of(table), table.rules))


def change_settings(table: Table, form: SettingsForm, build: Build) -> str:
    """Save what the form changed, on top of what is stored now. Returns what the GM should know."""
    settings, was = settings_of(table), dict(parse_qsl(form.was.data or "", keep_blank_values=True))
    posted = {key: form[key].data for key in settings}
    changed = {key: mark for key, mark in _marks(posted, build.rules).items() if mark != was.get(key)}
    settings |= {key: value for key, value in posted.items() if key in changed}
    methods = tuple(dict.fromkeys(settings["methods"]))
    check_rules(build, ())
    if "game" not in changed:
        build = read_fields({**rule_values(table.rules), **changed})
    if "array" in methods and not build.rules.array:
        build = Build(replace(build.rules, array=build.game.generation.starter_array))
    check_rules(build, methods)

    before, counting = in_words(table), _sets_that_count(table)
    first = table.rules.method if table.rules.method in methods else methods[0]
    table.link, table.allowed = write_link(Build(replace(build.rules, method=first))), ",".join(methods)
    table.name, table.rerolls = settings["title"], settings["rerolls"]
    table.shared, table.commits, table.typed = settings["shared"], settings["commits"], settings["typed"]
    set_level(table, settings["party_level"])
    if in_words(table) != before:
        log.write(table, None, f"Changed the rules. {in_words(table)}")
    if counting - _sets_that_count(table):
        return "Dice rolled so far no longer count, and can be rolled anew. Change it back to keep them."
    return ""


def _sets_that_count(table: Table) -> set[int]:
    return {rolled.id for seat in table.seated for rolled in valid_sets(table, seat)}
