"""A table's rules and settings, as the GM changes them."""

from dataclasses import replace

from rules import Build, Refused, make_sheet, telling, write_link
from rules.keys import RULE_KEYS
from rules.words import counted
from webapp.tables import log
from webapp.tables.forms import SettingsForm
from webapp.tables.models import Table


def check_rules(build: Build, methods: tuple[str, ...]) -> None:
    """Refuse rules that a table could not be played under."""
    for method in methods:
        sheet = make_sheet(replace(build, rules=replace(build.rules, method=method)))
        for key, message in sheet.problems:
            if key == "array" or (key in RULE_KEYS and key in build.unread):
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


def form_data(table: Table) -> dict[str, object]:
    data = {
        "title": table.name,
        "methods": list(table.methods),
        "party_level": table.level,
        "rerolls": table.rerolls,
        "shared": table.shared,
        "commits": table.commits,
        "typed": table.typed,
    }
    return {**data, "was": repr([table.link, *data.values()])}


def change_settings(table: Table, form: SettingsForm, build: Build) -> None:
    methods = tuple(dict.fromkeys(form.methods.data or ()))
    check_rules(build, methods)
    before = in_words(table)
    first = table.rules.method if table.rules.method in methods else methods[0]
    table.link, table.allowed = write_link(Build(replace(build.rules, method=first))), ",".join(methods)
    table.name = form.title.data or table.name
    table.level, table.rerolls = int(form.party_level.data or 1), int(form.rerolls.data or 0)
    table.shared, table.commits, table.typed = form.shared.data, form.commits.data, form.typed.data
    if in_words(table) != before:
        log.write(table, None, f"Changed the rules. {in_words(table)}")
