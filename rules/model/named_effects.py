"""The effects that a player names: feats, items, spells and the like."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from rules.model.effects import Effect, Operation
from rules.model.key import Control, Format
from rules.model.rulebook import Rulebook
from rules.text.parsing import Unreadable, quoted, read_label, read_number, read_option, same_name, tidy

MOST_EFFECTS = 50  # lasting ones, and as many temporary ones
MOST_CHANGES = 12  # in one effect
LONGEST_EFFECT = 40
LARGEST_AMOUNT = 999
DURATIONS = {"lasting": "Lasting", "temporary": "Temporary", "scene": "This scene", "rest": "Until rest"}


class NamedEffect(NamedTuple):
    """All that one name changes. With no changes it is a marker, such as "Prone"."""

    name: str
    changes: tuple[Effect, ...] = ()
    lasting: bool = True

    def in_words(self, game: Rulebook) -> str:
        """Such as "Strength +4 morale, Armor Class −2"."""
        labels = target_labels(game)
        return ", ".join(change.in_words(labels[change.target]) for change in self.changes)


def target_labels(game: Rulebook) -> dict[str, str]:
    """The label of every target of a game, by key."""
    return {key: label for group in game.targets.values() for key, label in group.items()}


def read_effect_name(text: str) -> str:
    """An effect's name, or raise `Unreadable`."""
    if not text.strip():
        raise Unreadable("An effect needs a name.")
    return read_label(text, LONGEST_EFFECT)


def read_change(game: Rulebook, name: str, text: str, lasting: bool) -> Effect:
    """One change of an effect from `target:amount` or `target:amount:type`, or raise `Unreadable`."""
    target, *rest = text.split(":")
    if len(rest) not in (1, 2):
        raise Unreadable(f"{quoted(f'{name}:{text}')} is not an effect, such as Belt:str:2.")
    if not target.strip():
        raise Unreadable(f"Each amount of {quoted(name)} needs something to change.")
    amount, kind = tidy(rest[0]), "".join(rest[1:])
    operation = next((op for op in Operation if op.value and amount.startswith(op.value)), Operation.ADD)
    if not amount.removeprefix(operation.value).strip(" -"):
        raise Unreadable(f"Each change of {quoted(name)} needs an amount.")
    if kind.strip() and not game.data.types:
        raise Unreadable(f"Effects have no types in {game.label}.")
    return Effect(
        source=name,
        target=read_option(target, target_labels(game)),
        amount=read_number(amount.removeprefix(operation.value), -LARGEST_AMOUNT, LARGEST_AMOUNT),
        operation=operation,
        type=read_option(kind, game.data.types) if kind.strip() else "",
        lasting=lasting,
    )


def make_effect(game: Rulebook, name: str, changes: Iterable[str], lasting: bool) -> NamedEffect:
    """An effect from its typed name and changes, or raise `Unreadable`."""
    name, texts = read_effect_name(name), list(dict.fromkeys(changes))
    if len(texts) > MOST_CHANGES:
        raise Unreadable(f"An effect can make {MOST_CHANGES} changes, and {quoted(name)} makes {len(texts)}.")
    made = dict.fromkeys(read_change(game, name, text, lasting) for text in texts)
    return NamedEffect(name, tuple(made), lasting)


def write_change(change: Effect) -> str:
    """A change as a link writes it after the effect's name."""
    return f"{change.target}:{change.operation.value}{change.amount}:{change.type}".removesuffix(":")


class NamedEffects(Format[tuple[NamedEffect, ...]]):
    """Name:target:amount:type, repeated. Entries with one name are one effect."""

    control = Control.NONE
    joiner = "\n"

    def __init__(self, lasting: bool) -> None:
        self.lasting = lasting

    def read(self, text: str, key: str, rules: Any) -> tuple[NamedEffect, ...]:
        changes: dict[str, list[str]] = {}
        for entry in self.split(text):
            typed, _, change = entry.partition(":")
            name = next((known for known in changes if same_name(known, typed)), typed)
            changes.setdefault(name, []).extend([change] if change.strip() else [])
            if len(changes) > MOST_EFFECTS:
                raise Unreadable(f"A character can have {MOST_EFFECTS} of these.")
        return tuple(make_effect(rules.game, name, texts, self.lasting) for name, texts in changes.items())

    def write(self, value: tuple[NamedEffect, ...]) -> str:
        return self.joiner.join(self.entries(value))

    def entries(self, value: tuple[NamedEffect, ...]) -> list[str]:
        """One for each effect, so that Undo takes back a whole effect or none of it."""
        return [
            self.joiner.join(f"{effect.name}:{write_change(change)}" for change in effect.changes)
            or effect.name
            for effect in value
        ]


class EffectNames(Format[tuple[str, ...]]):
    """The name of an effect, repeated."""

    control = Control.NONE
    joiner = "\n"

    def read(self, text: str, key: str, rules: Any) -> tuple[str, ...]:
        entries = self.split(text)
        if len(entries) > 2 * MOST_EFFECTS:
            raise Unreadable(f"No character has more than {2 * MOST_EFFECTS} effects.")
        names: Mapping[str, str] = {tidy(name): name for name in map(read_effect_name, entries)}
        return tuple(names.values())

    def write(self, value: tuple[str, ...]) -> str:
        return self.joiner.join(value)
