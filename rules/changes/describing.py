"""A step of play in words."""

from collections.abc import Iterator

from rules.changes.kit import describe_kit
from rules.changes.undo import without
from rules.model.build import Build
from rules.sheet.sheet import Sheet, make_sheet
from rules.text.wording import plain, signed


def describe(before: Build, after: Build) -> str:
    """What differs between two builds, or nothing if play changed nothing."""
    old, new = make_sheet(before), make_sheet(after)
    return " ".join(
        [
            *_scores(old, new),
            *(f"{condition.in_words}." for condition in without(after.conditions, before.conditions)),
            *(f"{condition.name} removed." for condition in without(before.conditions, after.conditions)),
            *describe_kit(before, after),
            *_health(old, new),
        ]
    )


def _scores(old: Sheet, new: Sheet) -> Iterator[str]:
    before, after, play = old.build, new.build, old.build.game.play
    for name, label in before.game.names.items():
        perm, boost, lost = (
            now.get(name, 0) - then.get(name, 0)
            for then, now in (
                (before.perm, after.perm),
                (before.boost, after.boost),
                (before.impaired, after.impaired),
            )
        )
        causes = [f"{signed(perm)} permanently"] if perm else []
        if boost:
            causes.append(f"{play.boosted.lower()} {signed(boost) if boost > 0 else 'dropped'}")
        if lost:
            causes.append(f"{play.impaired.lower()} {lost}" if lost > 0 else f"healed {-lost}")
        was, now = old.attributes[name], new.attributes[name]
        if causes and was.score != now.score:
            yield f"{label} {was.text} → {now.text} ({', '.join(causes)})."
        elif causes:
            yield f"{label} {', '.join(causes)}."


def _health(old: Sheet, new: Sheet) -> Iterator[str]:
    before, after = old.build, new.build
    if before.temp_hp != after.temp_hp:
        yield f"Temporary hit points {before.temp_hp} → {after.temp_hp}."
    for was, now in zip(old.health.tracks, new.health.tracks, strict=False):
        if was.now != now.now:
            yield f"{now.label} {plain(was.now)} → {plain(now.now)}."
    if before.hit_dice_spent != after.hit_dice_spent:
        yield f"Hit dice left: {max(0, after.level - after.hit_dice_spent)}."
    saves = (after.death_saves, after.death_fails)
    if any(saves) and new.fate and saves != (before.death_saves, before.death_fails):
        yield f"Death saves: {after.death_save_counts}."
    if old.state != new.state:
        yield f"Now {new.state.lower()}." if new.state else f"No longer {old.state.lower()}."
