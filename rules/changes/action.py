"""What every action says about itself. The actions are in `actions/`, and docs/extending.md adds one."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum, auto
from random import Random
from typing import ClassVar, Self

from rules.changes.asked import Asked
from rules.changes.events import Done, Remark
from rules.game import Game
from rules.model.build import Build, Outcome
from rules.model.problems import Refused
from rules.sheet.sheet import Sheet

MEND_FIRST = "Mend or remove the values that cannot be read first."


class Who(Enum):
    """Who may do an action at a table. The GM may also do all that a player may, at any seat."""

    PLAYER_UNTIL_LOCK = auto()
    PLAYER = auto()
    PLAYER_OR_GM_SCREEN = auto()  # the GM can also do it to several characters at once
    GM_FOR_THE_PARTY = auto()


@dataclass(frozen=True)
class Action(ABC):
    """Something to do to a character. A subclass's fields are its arguments."""

    verb: ClassVar[str]  # its `do=`
    who: ClassVar[Who]

    @classmethod
    def is_in(cls, game: Game) -> bool:
        """Whether a game has this action."""
        return True

    @classmethod
    def verbs_in(cls, game: Game) -> Collection[str]:
        """The verbs that ask for it in a game."""
        return (cls.verb,) if cls.is_in(game) else ()

    @classmethod
    def read(cls, asked: Asked, game: Game) -> Self:
        """The action with its arguments, or raise `Unreadable` or `Refused`."""
        return cls()

    @abstractmethod
    def carry_out(self, sheet: Sheet, dice: Random) -> Done:
        """Do it, or raise `Unreadable` or `Refused`. Only `act` calls this."""

    @property
    def rolls_a_die(self) -> bool:
        """Whether a die decides a change in play. At a table, only the GM can take such a step back."""
        return False

    @property
    def replaces_work(self) -> bool:
        """Whether it always overwrites or removes something that the player made, so that Undo is offered."""
        return False


class Making(Action):
    """An action that is part of making a character, such as rolling the scores."""

    who = Who.PLAYER_UNTIL_LOCK
    overwrites: ClassVar[tuple[str, ...]] = ()  # keys that it replaces, so they may be unreadable
    may_lose_work: ClassVar[bool] = True

    @abstractmethod
    def make(self, build: Build, dice: Random) -> Outcome:
        """The build after this action, with a note for the player."""

    def carry_out(self, sheet: Sheet, dice: Random) -> Done:
        if sheet.build.unread.keys() - set(self.overwrites):
            raise Refused(MEND_FIRST)
        build, note = self.make(sheet.build, dice)
        return Done(sheet.of(build), (Remark(note),) if note else ())
