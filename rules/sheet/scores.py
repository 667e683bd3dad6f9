"""The six scores of a sheet: each base score with the effects on it."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.generation.methods import method_of
from rules.model.build import Build
from rules.model.effects import Effect, apply_effects
from rules.stats import Part, at_least, total
from rules.text.wording import signed


class Attribute(NamedTuple):
    """One attribute of a sheet. Until it is rolled, it has only its key and names."""

    key: str
    name: str  # such as Strength
    short: str  # such as Str
    base: int | None = None
    cost: int | None = None
    score: int | None = None  # right now
    modifier: int | None = None
    parts: tuple[Part, ...] = ()
    beside: tuple[Part, ...] = ()  # with temporary effects, in a game where those leave the score alone
    lasting: int | None = None  # without temporary changes
    impaired: int = 0
    boost: int = 0
    bonus: int = 0  # all that the boost and temporary effects add
    penalty: int = 0  # all that temporary effects take
    spared: int = 0  # the part of `bonus` that gives no bonus spells or skill ranks
    percentile: int | None = None
    clipped: int = 0  # what holding it within the game's limits added
    applied: int | None = None  # the modifier that rolls use right now, with all that play adds to it

    @property
    def text(self) -> str:
        """The score as a sheet prints it."""
        if self.score is None:
            return "–"
        return f"{self.score}/{self.percentile % 100:02}" if self.percentile else str(self.score)

    @property
    def modifier_text(self) -> str:
        """The score's own modifier, with its sign."""
        return self._signed(self.modifier)

    @property
    def applied_text(self) -> str:
        """The modifier that applies right now, with its sign."""
        return self._signed(self.applied)

    def _signed(self, modifier: int | None) -> str:
        if modifier is None:
            return "" if self.score is None else "?"
        return signed(modifier)


def make_attribute(build: Build, name: str, base: int, effects: Sequence[Effect]) -> Attribute:
    """An attribute from its base score and the effects that reach it."""
    game, method = build.game, method_of(build.rules)
    start = [Part(method.base_label, base)]

    def parts_with(some: Sequence[Effect]) -> tuple[Part, ...]:
        return apply_effects(name, start, some, game.data.stacking)

    lasting_effects = [effect for effect in effects if effect.lasting]
    unlimited = parts_with(lasting_effects)
    parts = _within_limits(unlimited, game.data.highest_score)
    lasting = score = total(parts)

    bonus = penalty = spared = 0
    beside: tuple[Part, ...] = ()
    impaired = build.impaired.get(name, 0) if game.play.has_temporary else 0
    temporary = [effect for effect in effects if not effect.lasting and game.play.has_temporary]
    if temporary or impaired:
        # Temporary changes start from the score as its limits left it.
        settled = [*lasting_effects, *(Effect(p.label, name, p.value or 0) for p in parts[len(unlimited) :])]
        moved = at_least(0, *parts_with([*settled, *temporary]))
        helping = list(filter(Effect.helps, temporary))
        bonus = total(parts_with([*settled, *helping])) - lasting
        in_full = [effect for effect in helping if not effect.spares_spells_and_ranks]
        spared = lasting + bonus - total(parts_with([*settled, *in_full]))
        penalty = lasting + bonus - total(moved)
        if game.play.moves_score:
            impaired = min(impaired, total(moved))
            parts = (*moved, Part(game.play.impaired.lower(), -impaired)) if impaired else moved
            score = total(parts)
        elif temporary:
            beside = moved

    return Attribute(
        key=name,
        name=game.names[name],
        short=game.short_names[name],
        base=base,
        cost=build.rules.costs.get(base) if method.priced else None,
        score=score,
        modifier=game.modifier(score),
        parts=parts,
        beside=beside,
        lasting=lasting,
        impaired=impaired,
        boost=build.boost.get(name, 0) if game.play.has_temporary else 0,
        bonus=bonus,
        penalty=penalty,
        spared=spared,
        clipped=lasting - total(unlimited),
    )


def _within_limits(parts: tuple[Part, ...], highest: int | None) -> tuple[Part, ...]:
    if highest and total(parts) > highest:
        return (*parts, Part(f"held to {highest}", highest - total(parts)))
    return at_least(0, *parts)
