"""What can lie over a screen. Each is drawn in the `<dialog>` of its name."""

from dataclasses import dataclass
from typing import Literal

from twenty48.game.records.attempt import Result
from twenty48.saving.library import Library
from twenty48.saving.stored_game import Saved

RECENT_PAGE = 20


@dataclass(frozen=True)
class Recent:
    name = "recent"
    games: list[Saved]
    listed: int = RECENT_PAGE

    @classmethod
    def of(cls, library: Library) -> "Recent":
        return cls([saved for saved in library.games() if saved.result.moves])


@dataclass(frozen=True)
class RecordsOfSize:
    name = "records"
    results: list[Result]
    size: int
    months_back: int = 0  # of the calendar of dailies


@dataclass(frozen=True)
class Bring:
    """For pasting a board, a game or an export."""

    name = "bring"
    refusal: str = ""


@dataclass(frozen=True)
class CopyByHand:
    name = "copy"
    text: str


# A panel with no state of its own is just its name.
InMenu = Literal["menu", "races", "sizes", "friends", "studies", "settings", "data", "erase"]
Panel = (
    InMenu
    | Literal["languages", "keys", "more", "details", "learn"]
    | Recent
    | RecordsOfSize
    | Bring
    | CopyByHand
)


def name_of(panel: Panel | None) -> str:
    if panel is None:
        return ""
    return panel if isinstance(panel, str) else panel.name


def controls_of(panel: Panel | None) -> object:
    """A value that changes when the panel's controls do."""
    if isinstance(panel, Recent):
        return panel.listed
    return panel if isinstance(panel, Bring) else name_of(panel)
