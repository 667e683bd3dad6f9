"""A game's data, from its TOML files or from mappings made at run time."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from rules.model.schema import GameData

Data = TypeVar("Data", bound=GameData)
Raw = Mapping[str, Any]
Source = Path | Raw  # a folder of TOML files, or what one such file would hold


class BadGame(ValueError):
    """A mistake in a game's data. The message says what, and in which file."""


def load(kind: type[Data], sources: tuple[Source, ...]) -> Data:
    """Merge the sources, later ones overriding earlier ones, and check them, or raise `BadGame`."""
    parts = [part for source in sources for part in _parts(source)]
    merged: Raw = {}
    for _, part in parts:
        merged = _merged(merged, part)
    try:
        return msgspec.convert(merged, kind, str_keys=True)
    except msgspec.ValidationError as error:
        # The error names the key at fault, so blame the files that have such a key.
        words = re.findall(r"unknown field `(.+?)`", str(error)) or re.findall(r"\.(\w+)", str(error))[-1:]
        blamed = [name for name, part in parts if set(words) & set(_keys(part))]
        raise BadGame(f"{', '.join(blamed or (name for name, _ in parts))}: {error}") from None


def _parts(source: Source) -> Iterator[tuple[str, Raw]]:
    if not isinstance(source, Path):
        yield "the given data", source
        return
    for path in sorted(source.glob("*.toml")):
        try:
            yield str(path), tomllib.loads(path.read_text(encoding="utf-8"))
        except tomllib.TOMLDecodeError as error:
            raise BadGame(f"{path}: {error}") from None


def _merged(shared: Raw, own: Raw) -> Raw:
    both = {key: _merged(shared[key], own[key]) for key in own if isinstance(shared.get(key), dict)}
    return {**shared, **own, **both}


def _keys(value: object) -> Iterator[str]:
    """Every key in some data, at any depth."""
    if isinstance(value, dict):
        yield from value
        value = list(value.values())
    if isinstance(value, list):
        for inner in value:
            yield from _keys(inner)
