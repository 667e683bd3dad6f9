"""The form's data from a link, and back. Nothing is validated here, so a mistake is shown as it is."""

from collections.abc import Iterator
from typing import Any

from rules import Build, read_link
from rules.links.query import Fields, fields_of, pairs_of, query_of
from rules.links.writing import link_fields
from rules.model.attributes import NAMES
from rules.model.house import HOMEBREW_KEYS
from rules.model.own_game import OWN_GAME, PER_LEVEL
from rules.model.own_options import FREE_PICK, LIKE, OWN_CHOICES, built_in, by_name
from rules.model.own_rows import amounts_in, figures_in, free_picks_in, starting_row
from rules.model.rulebook import Rulebook
from rules.text.parsing import one_line, read_entries, tidy

Data = dict[str, Any]  # of a form, as WTForms gives it

PLAIN_KEYS = ("game_name", "checks", "scores_heal", "tracks_heal")


def _parts(entry: str, count: int) -> list[str]:
    return [part.strip() for part in (*entry.split(":", count - 1), *[""] * count)][:count]


def data_of(link: str, began: str) -> Data:
    """The form for a link."""
    fields, rules = fields_of(pairs_of(link)), read_link(link).rules
    game = rules.game.plain
    # What can be read is shown as the rules read it, so that every spelling finds its place in the menus.
    fields |= {key: text for key, text in link_fields(Build(rules)).items() if key in HOMEBREW_KEYS}
    steps = (_parts(entry, 2) for entry in read_entries(fields.get("modifiers", "")))
    return {
        "began": began,
        "link": query_of({key: text for key, text in fields.items() if key not in HOMEBREW_KEYS}),
        **{key: fields.get(key, getattr(rules, key)) for key in PLAIN_KEYS},
        "names": [*fields.get("attributes", "").split(","), *[""] * 6][:6],
        "steps": [{"score": score, "modifier": modifier} for score, modifier in steps],
        "stats": [_stat(entry) for entry in fields.get("stat", "").splitlines() if entry.strip()],
        "options": [
            option_data(game, choice, name, parts)
            for choice in OWN_CHOICES
            for name, parts in by_name(fields.get(f"own_{choice}", "")).items()
        ],
    }


def _stat(entry: str) -> Data:
    called, base, attributes, extras = _parts(entry, 4)
    words = read_entries(tidy(extras))
    return {
        "called": called,
        "base": base,
        "attributes": read_entries(tidy(attributes)),
        "kind": next((word for word in words if word != PER_LEVEL), "figure"),
        "per_level": PER_LEVEL in words,
    }


def option_data(game: Rulebook, choice: str, name: str, parts: list[str]) -> Data:
    """An option's part of the form: what its original has, with its own entries on top."""
    rows = [_parts(part, 3) for part in parts]
    like = next((value for word, value, _ in rows if word == LIKE and value in built_in(game, choice)), "")
    start, named = starting_row(game, choice, like), {word for word, _, _ in rows}
    figures = figures_in(game, choice, start)
    figures |= {word: tuple(value.split(",")) for word, value, _ in rows if word in figures}
    kept = [*amounts_in(start).items(), *((FREE_PICK, amount) for amount in free_picks_in(start))]
    changes = [[target, str(amount), ""] for target, amount in kept if target not in named]
    changes += [row for row in rows if row[0] not in (LIKE, *figures) and row[1] != "0"]
    return {
        "choice": choice,
        "like": like,
        "called": name,
        "changes": [dict(zip(("target", "amount", "kind"), row, strict=True)) for row in changes],
        "figures": [{"figure": figure, "chosen": list(chosen)} for figure, chosen in figures.items()],
    }


def is_blank(row: Data, *keys: str) -> bool:
    """Whether nothing is entered in these fields of a row."""
    return not any(str(row[key] or "").strip() for key in keys)


def text_of(value: str | None) -> str:
    """What was typed, fit for one entry of a link."""
    return one_line(value or "").strip()


def game_fields(data: Data) -> Fields:
    """The link's fields, but for the options."""
    fields = fields_of(pairs_of(data["link"] or ""))
    if read_link(query_of({"game": fields.get("game", "")})).game.key != OWN_GAME:
        return fields
    names = [text_of(name) for name in data["names"]]
    steps = (step for step in data["steps"] if not is_blank(step, "score", "modifier"))
    stats = (stat for stat in data["stats"] if not is_blank(stat, "called", "base", "attributes"))
    return fields | {
        **{key: text_of(data[key]) for key in PLAIN_KEYS},
        "attributes": ",".join(names) if any(names) else "",
        "modifiers": ",".join(f"{text_of(step['score'])}:{text_of(step['modifier'])}" for step in steps),
        "stat": "\n".join(map(_stat_entry, stats)),
    }


def _stat_entry(stat: Data) -> str:
    extras = [text_of(stat["kind"]), *[PER_LEVEL] * bool(stat["per_level"])]
    attributes = [name for name in NAMES if name in (stat["attributes"] or ())]
    return f"{text_of(stat['called'])}:{text_of(stat['base'])}:{','.join(attributes)}:{','.join(extras)}"


def option_parts(game: Rulebook, option: Data) -> Iterator[str]:
    """What an option's entries have after its name. Whatever is as in its original is left out."""
    choice = option["choice"]
    like = option["like"] if option["like"] in built_in(game, choice) else ""
    start = starting_row(game, choice, like)
    yield from [f"{LIKE}:{like}"] if like else []

    had = {target: [str(amount)] for target, amount in amounts_in(start).items()}
    had[FREE_PICK] = list(map(str, free_picks_in(start)))
    has: dict[str, list[str]] = {target: [] for target in had}
    for row in option["changes"]:
        if not is_blank(row, "target", "amount"):
            amount = f"{text_of(row['amount'])}:{text_of(row['kind']) if row['target'] != FREE_PICK else ''}"
            has.setdefault(text_of(row["target"]), []).append(amount.removesuffix(":"))
    for target, amounts in has.items():
        yield from (f"{target}:{amount}" for amount in amounts or ["0"] if amounts != had.get(target))

    usual = figures_in(game, choice, start)
    for row in option["figures"]:
        chosen = row["chosen"] or []
        if row["figure"] in usual and set(chosen) != set(usual[row["figure"]]):
            yield f"{row['figure']}:{text_of(','.join(chosen))}"


def option_fields(game: Rulebook, options: list[Data]) -> Fields:
    """The link's fields for some options."""
    entries: dict[str, list[str]] = {choice: [] for choice in OWN_CHOICES}
    for option in options:
        name = text_of(option["called"])
        entries[option["choice"]] += [f"{name}:{part}" for part in option_parts(game, option)] or [name]
    return {f"own_{choice}": "\n".join(filter(None, found)) for choice, found in entries.items()}
