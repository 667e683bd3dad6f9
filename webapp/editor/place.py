"""Where a build lives, and so what its pages may offer."""

from dataclasses import dataclass, field

from webapp.addresses import with_query
from webapp.templating import checksum


@dataclass(frozen=True)
class Seating:
    """What a table allows one seat, as far as the seat's pages show it."""

    table_name: str
    player: str
    path: str
    party_path: str  # for the GM, the way back
    sentence: str
    methods: tuple[str, ...]  # those open to this seat now
    arrays: tuple[str, ...]
    may_suggest: bool
    open_fields: tuple[str, ...]  # those that can be changed from here
    locked: bool
    may_roll: bool
    dice_note: str
    dice_source: str  # for the printed sheet
    begun: bool
    misfits: tuple[str, ...]
    version: int = field(default=0, repr=False)
    undo: tuple[int, str] | None = field(default=None, repr=False)  # the entry of the log, and its words


@dataclass(frozen=True)
class Place:
    """A build lives in the address, unless it has a seat."""

    seating: Seating | None = None

    def address(self, view: str, link: str) -> str:
        path = "/" if view == "builder" else f"/{view}"
        return self.seating.path + path if self.seating else with_query(path, link)

    def updates(self, view: str) -> str:
        return f"{self.seating.path if self.seating else ''}/update/{view}"

    def allows(self, name: str) -> bool:
        """Whether a field can be changed. One slot of a pick is open by itself, or with its whole key."""
        return not self.seating or any(
            key in self.seating.open_fields for key in (name, name.partition(".")[0])
        )

    def recovery_press(self, verb: str) -> str:
        """The value of the button that ends a scene or rests. With none, there is no such button."""
        return f"do={verb}" if verb else ""

    @property
    def stamp(self) -> str:
        """Differs whenever the same link would be shown differently."""
        return checksum(repr(self.seating)) if self.seating else ""
