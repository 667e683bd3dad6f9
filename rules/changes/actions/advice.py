"""Having Sixscore choose the scores."""

from random import Random

from rules.changes.action import Making
from rules.changes.advice.placing import deal_suggested
from rules.changes.advice.spending import spend_rest
from rules.model.build import Build, Outcome


class Advise(Making):
    """An action that chooses scores and picks, and may overwrite the player's."""

    @property
    def replaces_work(self) -> bool:
        return True


class SpendRest(Advise):
    """Make the best use of the points that are left, or place the pool."""

    verb = "spend-rest"

    def make(self, build: Build, dice: Random) -> Outcome:
        return spend_rest(build)


class Suggest(Advise):
    """Deal the array as the game suggests it for the class."""

    verb = "suggest"

    def make(self, build: Build, dice: Random) -> Outcome:
        return deal_suggested(build)
