"""What play has taken out of a character. Each field declares its link key."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Annotated, Self

from rules.model.formats import Number, Switch, Tallies
from rules.model.house import Rules
from rules.model.key import Key, Owner
from rules.model.level_formats import HIGHEST_LEVEL
from rules.model.tracks import NAMED_TRACKS, Track
from rules.text.parsing import MOST, Unreadable

DEATH_SAVES = 3  # three that pass stabilize a character, and three that fail kill

InPlay = partial(Key, owner=Owner.PLAY, optional=True, own_control=True)


class Damage(Tallies):
    """The damage to each track: grit:12,luck:3."""

    def read(self, text: str, key: str, rules: Rules) -> Mapping[str, int]:
        damage = super().read(text, key, rules)
        for name in damage.keys() & NAMED_TRACKS.keys() - set(rules.game.data.tracks):
            raise Unreadable(f"{rules.game.label} has no {NAMED_TRACKS[name].lower()}.")
        return damage


@dataclass(frozen=True)
class Vitals:
    """Damage, and how near to death it has brought the character."""

    # By track. A link writes `wounds_lost=3` for a track that the built-in games have, else `damage=grit:3`.
    damage: Annotated[
        Mapping[str, int],
        InPlay("{} lost", Number(0), name="{}_lost", each=NAMED_TRACKS, blank=0),
        InPlay("Damage", Damage(0), but=NAMED_TRACKS),
    ] = field(default_factory=dict)
    temp_hp: Annotated[int, InPlay("Temporary hit points", Number(0))] = 0
    stable: Annotated[bool, InPlay("Stable", Switch())] = False
    # `on` keeps a character dead when their maximum rises. `off` keeps one alive whom only an edit would
    # kill, such as a slip on the Constitution ruler. With neither, the numbers decide.
    dead: Annotated[bool | None, InPlay("Dead", Switch(), optional=False)] = None
    death_saves: Annotated[int, InPlay("Death saves passed", Number(0, DEATH_SAVES))] = 0
    death_fails: Annotated[int, InPlay("Death saves failed", Number(0, DEATH_SAVES))] = 0

    def with_left(self, left: Mapping[Track, int]) -> Self:
        """These vitals with so much left of some tracks."""
        damage = {**self.damage} | {track.key: min(MOST, track.most - now) for track, now in left.items()}
        return replace(self, damage={key: points for key, points in damage.items() if points > 0})


@dataclass(frozen=True)
class Counters:
    """What is spent in play, and comes back with a rest."""

    hit_dice_spent: Annotated[int, InPlay("Hit dice spent", Number(0, HIGHEST_LEVEL))] = 0
