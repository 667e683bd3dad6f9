"""A page as a tree of regions, so that an update sends only those that changed."""

from collections.abc import Iterator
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
    can_wait: bool = False  # out of sight, so it may follow in an update of its own

    def render(self) -> Markup:
        inside = [Markup("".join(region.render() for region in self.inside))] if self.inside else []
        macros = current_app.extensions.setdefault("macros", {})
        if self.macro not in macros:
            template, name = self.macro.split(":")
            macros[self.macro] = getattr(current_app.jinja_env.get_template(template).module, name)
        html: Markup = macros[self.macro](self.id, *self.arguments, *inside)
        return html

    def partial(self) -> str:
        return f'<hx-partial hx-target="#{self.id}" hx-swap="outerMorph">{self.render()}</hx-partial>'


def box(name: str, *inside: Region) -> Region:
    """A region that only holds others."""
    return Region(name, "controls.html:box", (), inside)


def changed(
    before: tuple[Region, ...], after: tuple[Region, ...], within: str = ""
) -> Iterator[tuple[str, Region]]:
    """The smallest regions that turn one page into the other, each with the id that it can wait under."""
    for old, new in zip(before, after, strict=True):
        waits_as = new.id if new.can_wait else within
        same_inside = [region.id for region in old.inside] == [region.id for region in new.inside]
        if new.always or old.macro != new.macro or old.arguments != new.arguments or not same_inside:
            yield waits_as, new
        elif new.inside:
            yield from changed(old.inside, new.inside, waits_as)


def find(regions: tuple[Region, ...], name: str) -> Iterator[Region]:
    for region in regions:
        if region.id == name:
            yield region
        yield from find(region.inside, name)
