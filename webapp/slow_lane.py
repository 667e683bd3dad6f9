"""Requests that count hard odds go one at a time, so that they never hold every thread of the server.

Any link with a minimum total needs some counting, so the lane is chosen by the work and not by the route.
"""

from contextlib import ExitStack
from threading import Lock, Semaphore

from flask import Blueprint, g, request
from werkzeug.exceptions import ServiceUnavailable, UnprocessableEntity

from rules.dice.effort import overseer

blueprint = Blueprint("slow_lane", __name__)

# In the units of `rules.dice.effort`, for one request.
FREE_WORK = 50_000  # under a tenth of a second: the odds page of the common methods fits
MOST_WORK = 1_000_000  # the odds page of the four hardest methods takes about 600,000

PLACES = 3  # one request at work, and those that wait for it
LONGEST_WAIT = 5  # seconds

_places, _turn = Semaphore(PLACES), Lock()


class Busy(ServiceUnavailable):
    """The lane is full, or this request cannot wait for its turn."""

    description = "The server is busy working out other odds. Try again in a moment."


class Passage:
    """One request's work so far, and what it holds of the lane."""

    def __init__(self, may_wait: bool) -> None:
        self.may_wait, self.work, self.held = may_wait, 0, ExitStack()

    def oversee(self, work: int) -> None:
        """Let work go on, once it is this request's turn. Raise if it cannot."""
        before, self.work = self.work, self.work + work
        if self.work > MOST_WORK:
            raise UnprocessableEntity(
                "The odds cannot cover that: there are too many different sets to count."
            )
        if before <= FREE_WORK < self.work:
            self._hold(_places, 0)
            self._hold(_turn, LONGEST_WAIT if self.may_wait else 0)

    def _hold(self, gate: "Semaphore | Lock", seconds: float) -> None:
        if not gate.acquire(timeout=seconds):
            raise Busy(retry_after=2)
        self.held.callback(gate.release)


@blueprint.before_app_request
def watch_work() -> None:
    """Have `rules` tell this request's passage of all its work."""
    # A POST may hold a table's write lock, so it must not wait in the lane and block other writers.
    g.passage = Passage(may_wait=request.method != "POST")
    overseer.set(g.passage.oversee)


@blueprint.teardown_app_request
def leave_the_lane(_: BaseException | None) -> None:
    """Let the next request in, however this one ended."""
    overseer.set(None)
    if passage := g.pop("passage", None):
        passage.held.close()
