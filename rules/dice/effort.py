"""Long calculations say how much work they are about to do, so that a server can make them take turns."""

from collections.abc import Callable
from contextvars import ContextVar

# Told of each piece of work before it is done. It may wait, or raise to stop the calculation.
overseer: ContextVar[Callable[[int], None] | None] = ContextVar("overseer", default=None)


def announce(work: int) -> None:
    """Report `work` units to the overseer, if there is one. A unit takes a few microseconds."""
    if oversee := overseer.get():
        oversee(work)
