"""Which changes to a free-standing link are steps in the browser's history, and what to say of them."""

from rules import Build
from rules.play import describe
from webapp.builder.changes import Changes
from webapp.builder.common import Turn


def after_changes(before: Build, changes: Changes, note: str) -> Turn:
    if action := changes.action:
        placed = bool(before.base or before.adjust)
        typed = any(not roll.dice for roll in before.rolls if roll)
        if action.verb == "roll" and not before.rules.natural and (placed or typed):
            return _loss(f"{note} This set replaces the one that you had.")
        if action.verb == "suggest" and (placed or before.rolls):
            return _loss(note)
        return Turn(note, step=True)
    if not changes.edits:
        return Turn(note=None)  # the second half of an update
    return _loss(note) if note else Turn(step=any(key in ("game", "method") for key, _ in changes.edits))


def _loss(note: str) -> Turn:
    return Turn(f"{note} Back undoes this.".strip(), step=True, fork=True)


def after_history(view: str, left: Build, reached: Build, back: bool) -> Turn:
    """After Back or Forward."""
    if view == "play":
        return Turn(
            (step := describe(reached, left)) and f"Undid: {step}" if back else describe(left, reached)
        )
    # Small edits are not steps, so going back passes over them too.
    if back and left.game is reached.game and _identity(left) != _identity(reached):
        return Turn("Forward or Recent characters has the later version.", fork=True)
    return Turn()


def _identity(build: Build) -> tuple[object, ...]:
    return build.name, build.choices, build.level, build.picks
