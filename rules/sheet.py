"""All that follows from a build. Every view renders the same sheet, so they cannot disagree."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from rules.attributes import ATTRIBUTES, NAMES
from rules.build import Build, Problem, Scores
from rules.character import Character
from rules.gains import Gain, Growth, Pick, grow
from rules.keys import LABELS
from rules.link import write_link
from rules.methods import Points, generate
from rules.stats import Part, Stat, at_least, sum_of, total
from rules.words import signed

BASE_LABELS = {"buy": "bought", "array": "assigned", "roll": "rolled"}
EXCEPTIONAL_SCORE = 18
DEAD = "Dead"


class Attribute(NamedTuple):
    key: str
    base: int | None = None
    cost: int | None = None
    score: int | None = None  # right now
    modifier: int | None = None
    parts: tuple[Part, ...] = ()
    lasting: int | None = None  # without temporary changes
    impaired: int = 0
    boost: int = 0
    percentile: int | None = None
    clipped: int = 0  # what holding it within the game's limits added
    applied: int | None = None  # the modifier that rolls use right now, with all that play adds to it

    @property
    def name(self) -> str:
        return NAMES[self.key]

    @property
    def text(self) -> str:
        if self.score is None:
            return "–"
        return f"{self.score}/{self.percentile % 100:02}" if self.percentile else str(self.score)

    @property
    def modifier_text(self) -> str:
        return self._signed(self.modifier)

    @property
    def applied_text(self) -> str:
        return self._signed(self.applied)

    def _signed(self, modifier: int | None) -> str:
        if modifier is None:
            return "" if self.score is None else "?"
        return signed(modifier)


@dataclass(frozen=True)
class Sheet:
    build: Build
    link: str
    attributes: Mapping[str, Attribute]
    groups: Mapping[str, tuple[Stat, ...]]
    stats: Mapping[str, Stat]
    points: Points | None
    unplaced: int
    picks: tuple[Pick, ...]
    problems: tuple[Problem, ...]
    to_do: tuple[str, ...]
    choice_open: bool  # a pick or a required choice is yet to be made
    state: str  # Unconscious, Dead and the like
    needs_percentile: bool

    @property
    def legal(self) -> bool:
        return not self.problems

    @property
    def complete(self) -> bool:
        return self.legal and not self.to_do

    @property
    def unconscious(self) -> bool:
        return self.state in ("Unconscious", DEAD)

    @property
    def headline(self) -> tuple[Stat, ...]:
        found = (self.stats.get(key) for key in self.build.game.headline)
        return tuple(stat for stat in found if stat and stat.applies)

    @property
    def recovery(self) -> int:
        """How many of the game's recovery actions a full recovery takes."""
        game, missing, steps = self.build.game, max(a.impaired for a in self.attributes.values()), 0
        # The cap only stops a made-up link from keeping us counting.
        while missing and game.play.recovery and self.state != DEAD and steps < 999:
            missing, steps = game.recover(missing), steps + 1
        return steps


def make_sheet(build: Build) -> Sheet:
    bulky = build.unread or len(build.rolls) * build.rules.dice.count > 50
    return _worked_out(build) if bulky else _kept(build)


def _worked_out(build: Build) -> Sheet:
    game = build.game
    generated = generate(build)
    gains = game.gains(build)
    growth = grow(adjusted(build, generated.base), gains, build.picks)
    attributes = {name: _attribute(build, name, generated.base, growth) for name in ATTRIBUTES}
    character = _character(build, growth, attributes)
    for name in generated.base:
        attributes[name] = attributes[name]._replace(applied=sum_of(game.ability(character, name)))
    groups = _stats(character, {name for name in ATTRIBUTES if name not in generated.base})

    special = attributes.get(game.generation.exceptional) if build.rules.exceptional else None
    needs_percentile = bool(special and special.score == EXCEPTIONAL_SCORE and not build.percentile)
    to_do = [*generated.to_do, *["roll the percentile"] * needs_percentile]
    to_choose = [
        f"choose a {choice.label.lower()}"
        for key, choice in game.choices.items()
        if choice.required and key not in build.choices and game.offers(build, choice)
    ]
    to_choose += dict.fromkeys(f"pick for {pick.gain.source}" for pick in growth.picks if pick.open)

    unread = [Problem(key, f"{LABELS[key]}: {value.message}") for key, value in build.unread.items()]
    broken = [*generated.problems, *growth.problems, *game.problems(character), *_out_of_place(build, gains)]
    return Sheet(
        build=build,
        link=write_link(build),
        attributes=attributes,
        groups=groups,
        stats={stat.key: stat for group in groups.values() for stat in group},
        points=generated.points,
        unplaced=generated.unplaced,
        picks=tuple(growth.picks),
        problems=tuple(dict.fromkeys([*unread, *broken])),
        to_do=(*to_do, *to_choose),
        choice_open=bool(to_choose),
        state=game.state(character),
        needs_percentile=needs_percentile,
    )


# A change asks for the same sheet several times, and a party for the many that did not change.
_kept = lru_cache(1024)(_worked_out)


def adjusted(build: Build, base: Scores) -> dict[str, int]:
    return {name: score + build.adjust.get(name, 0) for name, score in base.items()}


def _attribute(build: Build, name: str, base: Scores, growth: Growth) -> Attribute:
    if name not in base:
        return Attribute(name)
    game, rules = build.game, build.rules
    found = [Part(BASE_LABELS[rules.method], base[name])]
    if name in build.adjust:
        found.append(Part("adjusted", build.adjust[name]))
    found += _gained(growth, name)
    if name in build.perm:
        found.append(Part("permanent change", build.perm[name]))
    parts = at_least(0, *found)
    lasting = score = total(parts)
    if game.highest_score and lasting > game.highest_score:
        parts += (Part(f"held to {game.highest_score}", game.highest_score - lasting),)
        lasting = score = game.highest_score

    impaired = build.impaired.get(name, 0) if "impair" in game.play.verbs else 0
    boost = build.boost.get(name, 0) if "boost" in game.play.verbs else 0
    if game.play.moves_score and (impaired or boost):
        impaired = min(impaired, lasting + boost)
        changes = (Part(game.play.boosted.lower(), boost), Part(game.play.impaired.lower(), -impaired))
        parts += tuple(part for part in changes if part.value)
        score += boost - impaired

    cost = rules.costs.get(base[name]) if rules.method == "buy" else None
    special = rules.exceptional and name == game.generation.exceptional and score == EXCEPTIONAL_SCORE
    percentile = build.percentile if special else None
    modifier = game.modifier(score)
    clipped = lasting - total(found)
    return Attribute(
        name, base[name], cost, score, modifier, parts, lasting, impaired, boost, percentile, clipped
    )


def _gained(growth: Growth, name: str) -> list[Part]:
    """One part for each source, with the gains of many levels told together."""
    sources: dict[str, list[tuple[int, int]]] = {}
    for gain, attribute, amount in growth.steps:
        if attribute == name:
            source = gain.source.rpartition(" ")[0] if gain.level else gain.source
            sources.setdefault(source, []).append((gain.level, amount))
    parts = []
    for source, steps in sources.items():
        levels = [str(level) for level in dict(steps) if level]
        when = f"at level{'s' * (len(levels) > 1)} {', '.join(levels)}" if levels else ""
        label = when if source == "Level" else f"{source} {when}".strip()
        parts.append(Part(label, sum(amount for _, amount in steps)))
    return parts


def _character(build: Build, growth: Growth, attributes: Mapping[str, Attribute]) -> Character:
    game = build.game
    return Character(
        build=build,
        growth=growth,
        options={key: option for key in build.choices if (option := game.option(build, key))},
        lasting={name: 10 if a.lasting is None else a.lasting for name, a in attributes.items()},
        scores={name: 10 if a.score is None else a.score for name, a in attributes.items()},
        impaired={name: a.impaired for name, a in attributes.items() if a.impaired},
        boost={name: a.boost for name, a in attributes.items() if a.boost},
        conditions=build.conditions if game.play.conditions else (),
        percentile=next((a.percentile for a in attributes.values() if a.percentile), None),
    )


def _stats(character: Character, unrolled: set[str]) -> dict[str, tuple[Stat, ...]]:
    game = character.build.game
    groups = game.stats(character)
    if character.impaired or character.boost or character.conditions:
        rested = replace(character, scores=character.lasting, impaired={}, boost={}, conditions=())
        normal = {stat.key: stat for group in game.stats(rested).values() for stat in group}
        groups = {heading: [s.against(normal[s.key]) for s in group] for heading, group in groups.items()}
    if unrolled:
        groups = {heading: [_blanked(stat, unrolled) for stat in group] for heading, group in groups.items()}
    return {heading: tuple(group) for heading, group in groups.items() if group}


def _blanked(stat: Stat, unrolled: set[str]) -> Stat:
    waiting = [NAMES[name] for name in ATTRIBUTES if any(p.attribute == name in unrolled for p in stat.parts)]
    if not waiting:
        return stat
    note = f"Needs a score in {' and '.join(waiting)}."
    return stat._replace(value=None, parts=(), note=note, estimate=False, normal="", waiting=True)


def _out_of_place(build: Build, gains: list[Gain]) -> list[Problem]:
    """What the link holds that this character cannot have."""
    game, problems = build.game, []
    for key in build.choices:
        if not game.offers(build, choice := game.choices[key]):
            other, *options = choice.needs
            if len(options) == 1:
                needed = (
                    f"the {game.choices[other].options[options[0]].label} {game.choices[other].label.lower()}"
                )
            else:
                needed = f"another {game.choices[other].label.lower()}"
            problems.append(Problem(key, f"{choice.label} needs {needed}, so it is not counted."))
    for key, slots in build.picks.items():
        room = sum(gain.key == key for gain in gains)
        if key not in ("level_pick", "class_pick") and len(slots) > room:
            problems.append(Problem(key, f"{LABELS[key]}: {len(slots)} given, and there is room for {room}."))
    if "impair" not in game.play.verbs:
        for kind, changes in (("impaired", build.impaired), ("boost", build.boost)):
            message = f"{game.label} has no temporary changes to a score, so this one is not counted."
            problems += [Problem(f"{name}_{kind}", message) for name in changes]
    if build.conditions and not game.play.conditions:
        problems.append(Problem("condition", f"{game.label} has no conditions, so they are not counted."))
    return problems
