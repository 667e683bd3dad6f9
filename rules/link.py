"""A build's only stored form: the query string of its link."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from rules.attributes import ATTRIBUTES, NAMES
from rules.build import HIGHEST_LEVEL, Build, Condition, Rules
from rules.dice import Roll
from rules.gains import OTHER, PICK_KEYS
from rules.game import Game
from rules.house import not_in, read_rules, rule_fields
from rules.keys import SKILL_KEYS, Fields, Reader, fields_of, pairs_of, query_of
from rules.options import CHOICE_KEYS
from rules.pool import base_scores, default_scores
from rules.reading import MOST, Unreadable, quoted, read_list, read_name, read_number, read_option, tidy

MOST_PICKS = 40
MOST_CONDITIONS = 12
LONGEST_CONDITION = 40


def read_link(link: str) -> Build:
    """The build of a link or query string. What cannot be read is kept in `Build.unread`."""
    return read_fields(fields_of(pairs_of(link)))


def write_link(build: Build) -> str:
    """The one query string of this build."""
    return query_of(link_fields(build))


def read_fields(fields: Mapping[str, str]) -> Build:
    reader = Reader(fields)
    rules = read_rules(reader)
    choices = {
        key: reader.take(key, partial(_read_choice, rules.game, key), "")
        for key in (*CHOICE_KEYS, *SKILL_KEYS)
        if key in fields
    }
    picks = {key: reader.take(key, _read_picks, tuple[str, ...]()) for key in PICK_KEYS if key in fields}
    base = {name: reader.take(name, partial(read_number, low=0), None) for name in ATTRIBUTES}
    build = Build(
        rules=rules,
        name=reader.take("name", read_name, ""),
        rolls=reader.take("rolls", partial(_read_rolls, rules), ()),
        percentile=reader.take("percentile", partial(_read_percentile, rules.game), None),
        adjust=_read_changes(reader, "adjust", -MOST),
        choices={key: chosen for key, chosen in choices.items() if chosen},
        level=reader.take("level", partial(read_number, low=1, high=HIGHEST_LEVEL), 1),
        picks={key: slots for key, slots in picks.items() if slots},
        perm=_read_changes(reader, "perm", -MOST),
        impaired=_read_changes(reader, "impaired", 0),
        boost=_read_changes(reader, "boost", 0),
        conditions=reader.take("condition", _read_conditions, ()),
        unread=reader.unread,
    )
    return with_base(build, {name: score for name, score in base.items() if score is not None})


def with_base(build: Build, named: Mapping[str, int]) -> Build:
    """The build with these base scores, named in the one way that its link names them."""
    usual = default_scores(build)
    if build.rules.method == "buy" and build.unread.keys() & {"game", "costs"}:
        return replace(build, base=named)  # the starting score is unknown until they are mended
    if build.rules.method == "buy" or build.rules.natural:
        return replace(build, base={name: s for name, s in named.items() if s != usual.get(name)})
    # Naming only some would be ambiguous when the pool has equal scores.
    scores = base_scores(replace(build, base=named))
    if len(usual) < 6 or build.unread.keys() & {*ATTRIBUTES, "array", "dice", "game", "method"}:
        return replace(build, base=named)
    return replace(build, base={} if scores == usual else scores)


def link_fields(build: Build) -> Fields:
    fields = {
        **rule_fields(build.rules),
        "name": build.name,
        "rolls": ",".join(str(roll or "") for roll in build.rolls),
        "percentile": str(build.percentile or ""),
        **{name: str(score) for name, score in build.base.items()},
        **build.choices,
        "level": str(build.level) if build.level > 1 else "",
        **{key: ",".join(slots) for key, slots in build.picks.items()},
        "condition": "\n".join(map(str, build.conditions)),
    }
    for kind in ("adjust", "perm", "impaired", "boost"):
        fields |= {f"{name}_{kind}": str(change) for name, change in getattr(build, kind).items()}
    fields |= {key: unread.text for key, unread in build.unread.items()}
    return {key: value for key, value in fields.items() if value}


def read_attributes(text: str) -> tuple[str, ...]:
    named = {read_option(entry, NAMES) for entry in read_list(text) if entry}
    return tuple(name for name in ATTRIBUTES if name in named)


def make_condition(name: str, modifier: str, attributes: str) -> Condition:
    if not name.strip():
        raise Unreadable("A condition needs a name.")
    if not modifier.strip():
        raise Unreadable("A condition needs a modifier, such as −2.")
    if not (affected := read_attributes(attributes)):
        raise Unreadable("A condition needs at least one attribute.")
    return Condition(read_name(name.strip(), LONGEST_CONDITION), read_number(modifier, -99, 99), affected)


def _read_conditions(text: str) -> tuple[Condition, ...]:
    entries = [entry for entry in text.split("\n") if entry.strip()]
    if len(entries) > MOST_CONDITIONS:
        raise Unreadable(f"A character can have {MOST_CONDITIONS} conditions.")
    for entry in entries:
        if entry.count(":") < 2:
            raise Unreadable(f"{quoted(entry)} is not a condition, such as Fever:-2:str,dex.")
    return tuple(make_condition(*entry.rsplit(":", 2)) for entry in entries)


def _read_changes(reader: Reader, kind: str, low: int) -> dict[str, int]:
    keys = {name: key for name in ATTRIBUTES if (key := f"{name}_{kind}") in reader.fields}
    changes = {name: reader.take(key, partial(read_number, low=low), 0) for name, key in keys.items()}
    return {name: change for name, change in changes.items() if change}


def _read_choice(game: Game, key: str, text: str) -> str:
    choice = game.choices.get(key)
    if choice and text in choice.options:
        return text
    if tidy(text) in ("none", "adult" if key == "age" else "", choice.blank.lower() if choice else ""):
        return ""
    if not choice:
        not_in(game)
    return read_option(text, {name: option.label for name, option in choice.options.items()})


def _read_picks(text: str) -> tuple[str, ...]:
    entries = read_list(text)
    if len(entries) > MOST_PICKS:
        raise Unreadable(f"No character has more than {MOST_PICKS} picks.")
    return tuple(entry and read_option(entry, {**NAMES, OTHER: OTHER}) for entry in entries)


def _read_percentile(game: Game, text: str) -> int:
    if not game.generation.exceptional:
        not_in(game)
    return 100 if tidy(text) == "00" else read_number(text, 1, 100)


def _with_dashes(rules: Rules, text: str) -> str:
    """Faces typed with spaces between them, as in 6 5 4, 3 3 6."""
    groups = [group.split() for group in text.split(",")]
    numbers = [number for group in groups for number in group]
    as_faces = all(len(group) in (0, rules.dice.count) for group in groups) and rules.dice.count > 1
    if len(groups) == 1 or not as_faces or not set(numbers) <= set(map(str, rules.dice.faces)):
        return text
    if len(numbers) <= rules.count and all(int(number) in rules.dice.totals for number in numbers):
        raise Unreadable(
            "These could be faces or totals. Join faces with dashes, or part totals with commas."
        )
    return ",".join(map("-".join, groups))


def _read_rolls(rules: Rules, text: str) -> tuple[Roll | None, ...]:
    entries = read_list(_with_dashes(rules, re.sub(r"(?<=\d)(\s+[-+]\s+|\+)(?=\d)", "-", tidy(text))))
    if not (rules.order == "natural" and rules.count == 6):
        entries = [entry for entry in entries if entry]
    if len(entries) > rules.count:
        raise Unreadable(f"These rules have {rules.count} rolls, and {len(entries)} are given.")
    return tuple(rules.dice.read_roll(entry) if entry else None for entry in entries)
