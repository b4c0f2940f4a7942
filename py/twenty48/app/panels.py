"""What can lie over a screen. Each is drawn in the `<dialog>` of its name."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Literal

from twenty48.game.records import dates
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
    today: date
    size: int
    months_back: int = 0  # of the calendar of dailies

    @classmethod
    def of(cls, library: Library, size: int) -> "RecordsOfSize":
        return cls([saved.result for saved in library.games()], dates.today(), size)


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


def caught_up(panel: Panel | None, library: Library) -> Panel | None:
    """With the games as they are now. The other panels read what they show at every drawing."""
    if isinstance(panel, Recent):
        return replace(Recent.of(library), listed=panel.listed)
    if isinstance(panel, RecordsOfSize):
        return replace(RecordsOfSize.of(library, panel.size), months_back=panel.months_back)
    return panel


def controls_of(panel: Panel | None) -> object:
    """A value that changes when the panel's controls do."""
    if isinstance(panel, Recent):
        return [saved.result.id for saved in panel.games[: panel.listed]]
    return panel if isinstance(panel, Bring) else name_of(panel)
