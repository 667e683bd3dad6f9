"""A page as a tree of regions, so that an update sends only those that changed."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from flask import current_app
from markupsafe import Markup


class Region(NamedTuple):
    """An element that a macro renders from its id, these arguments and the regions inside it."""

    id: str
    macro: str  # such as "builder/scores.html:ruler"
    arguments: tuple[object, ...] = ()
    inside: tuple["Region", ...] = ()
    always: bool = False  # sent with every update
    common: bool = False  # many characters have the very same one, so its markup is kept; it must be hashable

    def render(self) -> Markup:
        return _kept(self) if self.common else _rendered(self)

    def partial(self) -> str:
        return f'<hx-partial hx-target="#{self.id}" hx-swap="outerMorph">{self.render()}</hx-partial>'


def _rendered(region: Region) -> Markup:
    inside = [Markup("".join(inner.render() for inner in region.inside))] if region.inside else []
    return _macro(region.macro)(region.id, *region.arguments, *inside)


_kept = lru_cache(2048)(_rendered)


@cache
def _macro(path: str) -> Callable[..., Markup]:
    template, name = path.split(":")
    macro: Callable[..., Markup] = getattr(current_app.jinja_env.get_template(template).module, name)
    return macro


def box(name: str, *inside: Region) -> Region:
    """A region that only holds others."""
    return Region(name, "controls.html:box", (), inside)


def changed(before: tuple[Region, ...], after: tuple[Region, ...]) -> Iterator[Region]:
    """The smallest regions that turn one page into the other."""
    for old, new in zip(before, after, strict=True):
        same_inside = [region.id for region in old.inside] == [region.id for region in new.inside]
        if new.always or old.macro != new.macro or old.arguments != new.arguments or not same_inside:
            yield new
        else:
            yield from changed(old.inside, new.inside)
