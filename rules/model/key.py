"""What is declared about a link key. Links, forms, edits, locks, undo and JSON all follow from that."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from dataclasses import MISSING, dataclass, field, fields, replace
from enum import Enum, auto
from typing import Any, ClassVar, Generic, NoReturn, TypeVar, get_args

from rules.model.problems import Refused
from rules.model.rulebook import Rulebook
from rules.text.parsing import Unreadable

Value = TypeVar("Value")


class Owner(Enum):
    """Whose a key is. At a table, this decides who may change it, and when."""

    RULES = auto()  # the GM's
    PARTY = auto()  # the GM's at a table, and the player's elsewhere
    DICE = auto()  # at a table, the server rolls it
    SCORES = auto()  # the player's use of the points or the pool, until a lock
    ORIGIN = auto()  # the player's choices and picks, until a lock
    LEVELS = auto()  # the player's choice at each level; a lock closes the levels that are past
    HIT_DICE = auto()  # at a table, the server rolls them, level by level
    PLAYER = auto()  # the player's at any time
    KIT = auto()  # the same, but each change is a step of play, which can be undone
    PLAY = auto()  # changed only by steps of play


class Control(Enum):
    """The kind of field that edits a key."""

    TEXT = auto()
    CODE = auto()  # text that a phone must not capitalise or correct
    NUMBER = auto()
    MENU = auto()
    SWITCH = auto()
    NONE = auto()  # the page has a control of its own for it, such as a ruler


class Format(ABC, Generic[Value]):
    """How one kind of value is read from a link and written back."""

    control: ClassVar[Control] = Control.TEXT
    # A key that a link may repeat holds its values in one text, with this between them.
    joiner: ClassVar[str] = ""
    written_once: ClassVar[bool] = False  # a link may repeat it, but Sixscore writes one list

    @abstractmethod
    def read(self, text: str, key: str, rules: Any) -> Value:
        """The value of some text, or raise `Unreadable`.

        `rules` is the link's `Rules`; for a rules key itself, those that the game has by default.
        """

    def write(self, value: Value) -> str:
        """The one way in which a link writes a value."""
        return str(value)

    @classmethod
    def split(cls, text: str) -> list[str]:
        """For a key that a link may repeat: each value in its text that is not blank."""
        return [entry for entry in text.split(cls.joiner) if entry.strip()]

    def entries(self, value: Value) -> list[str]:
        """A value as the parts that a step of play can add and remove."""
        return self.write(value).split(self.joiner) if self.joiner else [self.write(value)]

    def options(self, key: str, game: Rulebook) -> Mapping[str, str]:
        """For a menu: the label of each value, as it is written."""
        return {}

    def with_slot(self, text: str, slot: str, value: str) -> str:
        """For a value with parts that are edited one by one: its text, with one of those changed."""
        raise Refused("There is no such field.")

    def slots(self, value: Value) -> Mapping[str, str]:
        """The text of each such part that is not blank."""
        return {}


@dataclass(frozen=True)
class Key:
    """The declaration of a link key. It annotates the field of `Rules` or `Build` that holds the value."""

    label: str
    format: Format[Any]
    owner: Owner
    help: str = ""
    name: str = ""  # in the link, if not that of its field
    games: Callable[[Rulebook], object] = lambda game: True  # which games have it
    optional: bool = False  # only the games that list it among their `keys` have it
    rare: bool = False  # a rule whose field is folded away until it is used
    usual: Callable[[Rulebook], Any] | None = None  # its default, if that is the game's to say
    each: Mapping[str, str] = field(default_factory=dict)  # see `declared_on`
    blank: Any = None  # for one of `each`, the value that its mapping leaves out

    # Filled in by `declared_on`.
    held_in: str = ""
    entry: str = ""
    default: Any = None

    def is_in(self, game: Rulebook) -> bool:
        """Whether a game has this key."""
        return self.name in game.keys if self.optional else bool(self.games(game))

    def default_in(self, game: Rulebook) -> Any:
        """The value of a link that leaves this key out."""
        return self.usual(game) if self.usual else self.default

    def read(self, text: str, rules: Any) -> Any:
        """The value of some text under a link's rules, or raise `Unreadable`."""
        if self.optional and not self.is_in(rules.game):
            not_in(rules.game)
        value = self.format.read(text, self.name, rules)
        if not self.is_in(rules.game) and value != self.default_in(rules.game):
            not_in(rules.game)
        return value

    def value_in(self, holder: object) -> Any:
        """This key's value in a `Rules` or a `Build`."""
        held = getattr(holder, self.held_in)
        return held.get(self.entry, self.default) if self.entry else held


def not_in(game: Rulebook) -> NoReturn:
    """Refuse a value because the game has no such thing."""
    raise Unreadable(f"{game.label} does not have this.")


def declared_on(holder: type) -> Iterator[Key]:
    """The keys that annotate a dataclass's fields, in order.

    A declaration with `each` is a family, held in one mapping. `each` gives the label of every entry, and
    "{}" in the family's name and label stands for the entry and for that label.
    """
    for held in fields(holder):
        for key in get_args(held.type):
            if not isinstance(key, Key):
                continue
            if not key.each:
                default = held.default if held.default_factory is MISSING else held.default_factory()
                yield replace(key, name=key.name or held.name, held_in=held.name, default=default)
            for entry, label in key.each.items():
                name, label = key.name.format(entry), key.label.format(label)
                yield replace(key, name=name, label=label, held_in=held.name, entry=entry, default=key.blank)
