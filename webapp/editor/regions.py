"""A page as a tree of regions, so that an update sends only those that changed."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import ClassVar

from flask import get_template_attribute
from markupsafe import Markup


@dataclass(frozen=True)
class Region:
    """An element of a page. A subclass names its macro, and its fields are that macro's arguments.

    Two regions that are equal look the same, apart from the regions inside them.
    """

    id: str
    inside: tuple["Region", ...] = field(default=(), kw_only=True, compare=False)

    macro: ClassVar[str] = "controls.html:box"
    always_sent: ClassVar[bool] = False

    def render(self) -> Markup:
        """The element, with all that is inside it."""
        arguments = {name: value for name, value in vars(self).items() if name != "inside"}
        if self.inside:
            arguments["inside"] = Markup("".join(inner.render() for inner in self.inside))
        return Markup(get_template_attribute(*self.macro.split(":"))(**arguments))

    def partial(self) -> str:
        """The element as htmx takes it in an update."""
        return f'<hx-partial hx-target="#{self.id}" hx-swap="outerMorph">{self.render()}</hx-partial>'


def box(name: str, *inside: Region) -> Region:
    """A region that only holds others."""
    return Region(name, inside=inside)


def changed(before: tuple[Region, ...], after: tuple[Region, ...]) -> Iterator[Region]:
    """The smallest regions that turn one page into the other."""
    for old, new in zip(before, after, strict=True):
        same_inside = [region.id for region in old.inside] == [region.id for region in new.inside]
        if new.always_sent or old != new or not same_inside:
            yield new
        else:
            yield from changed(old.inside, new.inside)
