"""A table's rules and settings, as the GM changes them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from sqlalchemy.orm import Session

from rules import Build, Refused, edit, make_sheet, read_link, write_link
from rules.generation.array import Array
from rules.generation.methods import method_labels, with_fallback
from rules.links.keys import KEYS, LABELS, RULE_KEYS
from rules.links.writing import rule_fields, rule_values
from rules.model.build import Outcome
from rules.model.house import HOMEBREW_KEYS
from rules.model.key import Control
from rules.sheet import descriptions
from rules.text.wording import counted, listed
from webapp.tables.services import log
from webapp.tables.services.actors import Actor
from webapp.tables.services.carrying import carry_on, carry_over, set_level
from webapp.tables.services.characters import character, counting_set, fields_among
from webapp.tables.services.commands import Command, Reply, outside_the_lock
from webapp.tables.storage.models import Kind, RollSet, Table

# The settings that are not link keys. Their names keep clear of those keys, since one form has both.
SETTING_LABELS = {
    "title": "Table name",
    "methods": "Methods",
    "party_level": "Level",
    "rerolls": "Rerolls per seat",
    "shared": "One shared set",
    "party_sets": "Anyone’s set",
    "house_rules": "House rules",
    "commits": "Rolling commits",
    "typed": "Accept typed totals",
    "open_party": "Players see each other’s stats",
}


def settings_of(table: Table) -> dict[str, Any]:
    """The value of each of `SETTING_LABELS`."""
    return {
        "title": table.name,
        "methods": list(table.methods),
        "party_level": table.level,
        "rerolls": table.rerolls,
        "shared": table.shared,
        "party_sets": table.party_sets,
        "house_rules": table.house_rules,
        "commits": table.commits,
        "typed": table.typed,
        "open_party": table.open_party,
    }


def in_words(table: Table) -> str:
    """The table's rules and settings, in two sentences."""
    terms = [f"Level {table.level}"]
    if table.allows_rolling:
        rerolls = f"{counted(table.rerolls, 'reroll')} each" if table.rerolls else "no rerolls"
        terms.append("one shared set" if table.shared else rerolls)
        terms += ["keep any set that the party rolled"] if table.party_sets and not table.shared else []
        terms += ["typed totals accepted"] if table.typed else []
        terms += ["rolling does not commit"] if not table.commits and len(table.methods) > 1 else []
    return f"{descriptions.rules_sentence(table.rules, table.methods)} {', '.join(terms)}."


def check_rules(build: Build, methods: tuple[str, ...]) -> None:
    """Refuse rules that a table could not be played under."""
    for key, unread in build.unread.items():
        if key in RULE_KEYS:
            raise Refused(f"{LABELS[key]}: {unread.message}")
    if Array.key in with_fallback(build.rules, methods):
        for key, message in make_sheet(Build(replace(build.rules, method=Array.key))).problems:
            if key == "array":
                raise Refused(message)
        if not build.rules.array:
            raise Refused("Type the six scores of the array.")


def edited_rules(link: str, edits: Sequence[tuple[str, str]]) -> Outcome:
    """The rules of a link after some edits, with a note of what those dropped."""
    build, notes = read_link(link), []
    # A new game drops the old one's budget and prices, but not those that were typed along with it.
    for key, text in sorted(edits, key=lambda pair: pair[0].startswith(("budget", "costs"))):
        if key.partition(".")[0] in RULE_KEYS:
            build, note = edit(build, key, text)
            notes.append(note)
    return Outcome(build, " ".join(filter(None, notes)))


class ChangeSettings(Command, frozen=True):
    """Save only the fields that a form changed, so that a stale form undoes nobody's changes."""

    changed: Mapping[str, Any]  # of the settings, but for the methods
    ticked: Sequence[str]  # the methods that the form allows
    were_ticked: Sequence[str]  # and those that it began with
    edits: Sequence[tuple[str, str]]  # of the rules
    unsaved: str | None = None  # the rules of a form that came back to be mended

    def carry_out(self, database: Session, actor: Actor) -> Reply:
        table, methods = actor.table, self._methods(actor.table)
        link = table.link if self.unsaved is None else self.unsaved
        build, dropped = outside_the_lock(database, edited_rules, link, self.edits)
        if Array.key in methods and not build.rules.array:
            build = replace(build, rules=replace(build.rules, array=build.game.generation.starter_array))
        check_rules(build, methods)
        if own := [LABELS[key] for key in HOMEBREW_KEYS if _is_dropped(link, build, key)]:
            raise Refused(f"{build.game.label} has no place for some of your own rules: {listed(own)}.")

        game, before, sets = table.rules.game, _readings(table), _sets_that_count(table)
        characters = [(seat, character(table, seat)) for seat in table.seats]
        _store(table, build, methods, settings_of(table) | dict(self.changed))
        lost = [(seat, carry_over(table, seat, old)) for seat, old in characters]
        for seat, old in characters:
            carry_on(table, seat, old)
        effects = [*_effects_on_dice(table, sets), *(f"{s.who}: {note}" for s, note in lost if note)]
        effects += ["Those picks return if you change back."] if any(note for _, note in lost) else []

        after = _readings(table)
        if changes := [_change(key, before[key], now) for key, now in after.items() if now != before[key]]:
            told = f"{'; '.join(changes)}." if table.rules.game.key == game.key else in_words(table)
            log.write(database, actor, Kind.SETTINGS, " ".join(["Changed the settings.", told, *effects]))
        return Reply(" ".join(filter(None, ["Saved.", dropped, *effects])))

    def _methods(self, table: Table) -> tuple[str, ...]:
        kept = [method for method in table.methods if method in self.ticked or method not in self.were_ticked]
        added = [method for method in self.ticked if method not in self.were_ticked]
        return tuple(dict.fromkeys([*kept, *added] or self.ticked))


def _is_dropped(link: str, build: Build, key: str) -> bool:
    """Whether `link` has this key and `build` has lost it, as after a change of game."""
    return bool(fields_among(link, [key]).get(key)) and key not in rule_fields(build.rules)


def _store(table: Table, build: Build, methods: tuple[str, ...], settings: Mapping[str, Any]) -> None:
    first = next((m for m in (table.rules.method, build.rules.method) if m in methods), methods[0])
    table.link, table.allowed = write_link(Build(replace(build.rules, method=first))), ",".join(methods)
    table.name, table.rerolls = settings["title"], settings["rerolls"]
    table.shared, table.commits, table.typed = settings["shared"], settings["commits"], settings["typed"]
    table.open_party, table.party_sets = settings["open_party"], settings["party_sets"]
    table.house_rules = settings["house_rules"]
    set_level(table, settings["party_level"])


def _readings(table: Table) -> dict[str, str]:
    """Every setting and rule in words, by its label."""
    methods = listed(method_labels(table.rules.game)[method] for method in table.methods)
    values = {
        SETTING_LABELS[key]: value for key, value in (settings_of(table) | {"methods": methods}).items()
    }
    values |= {LABELS[key]: text for key, text in rule_values(table.rules).items() if key != "method"}
    return {label: _in_a_word(value) for label, value in values.items()}


def _change(label: str, before: str, now: str) -> str:
    lengthy = (LABELS[key] for key in HOMEBREW_KEYS if KEYS[key].format.control is Control.NONE)
    return (
        f"{label} changed"
        if label in (*lengthy, SETTING_LABELS["house_rules"])
        else f"{label} {before} → {now}"
    )


def _in_a_word(value: object) -> str:
    return ("on" if value else "off") if isinstance(value, bool) else str(value) or "none"


def _sets_that_count(table: Table) -> dict[str, RollSet | None]:
    return {seat.who: counting_set(table, seat) for seat in table.seated}


def _effects_on_dice(table: Table, before: Mapping[str, RollSet | None]) -> list[str]:
    moved = {who: rolled for who, rolled in _sets_that_count(table).items() if rolled is not before[who]}
    told = []
    if void := [who for who, rolled in moved.items() if not rolled]:
        when = " once you unlock creation" if table.locked_at else ""
        told.append(f"The dice of {listed(void)} no longer count, and can be rolled anew{when}.")
    if back := [who for who, rolled in moved.items() if rolled]:
        told.append(f"An earlier set counts again for {listed(back)}.")
    return told
