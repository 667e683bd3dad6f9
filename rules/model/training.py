"""How a character's skills stand against what class and origin allow."""

from typing import NamedTuple

from rules.model.options import Skill

MAY_BE_FINE = "That is fine if a feat or your GM allows it."


class SkillTraining(NamedTuple):
    """One skill. A game has either ranks or proficiencies."""

    skill: Skill
    of_class: bool  # it is on the class's list
    ranks: int = 0
    most: int = 0  # ranks
    trained: bool = False
    given: bool = False  # trained by an origin, so not the player's to choose
    expert: bool = False


class Allowance(NamedTuple):
    """So many used of so many, such as 3 of 4 proficiencies. Without a class there is no limit to tell."""

    key: str  # the link key that spends it
    noun: str
    used: int
    allowed: int | None
    task: str = ""  # what to do with each that is left, if they should all be used: "spend {} skill point"

    @property
    def to_do(self) -> str:
        """Such as "spend 12 skill points", while some are left."""
        left = (self.allowed or 0) - self.used
        return self.task.format(left) + "s" * (left > 1) if self.task and left > 0 else ""

    @property
    def over(self) -> int:
        """By how much it is overspent."""
        return max(0, self.used - self.allowed) if self.allowed is not None else 0


def skill_points(used: int, allowed: int | None) -> Allowance:
    """The allowance of a game with ranks."""
    return Allowance("ranks", "skill points", used, allowed, "spend {} skill point")


class Training(NamedTuple):
    """All of a character's skills."""

    skills: tuple[SkillTraining, ...] = ()
    allowances: tuple[Allowance, ...] = ()
