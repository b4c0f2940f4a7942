"""What can lie over a screen. Each is drawn in the `<dialog>` of its name."""

from typing import NamedTuple

from twenty48.app.opening import Opening
from twenty48.game.records.attempt import Result
from twenty48.saving.stored_game import Saved

RECENT_PAGE = 20


class Menu(NamedTuple):
    pass


class Keys(NamedTuple):
    """The list of keyboard shortcuts."""


class Recent(NamedTuple):
    games: list[Saved]
    listed: int = RECENT_PAGE

    def longer(self) -> "Recent":
        return self._replace(listed=self.listed + RECENT_PAGE)


class Records(NamedTuple):
    results: list[Result]
    size: int


class Bring(NamedTuple):
    """For pasting a board, a game or an export."""

    refusal: str = ""
    opening: Opening | None = None


class More(NamedTuple):
    """What else can be done with a studied position."""


class Takeaway(NamedTuple):
    """The end of a review."""


class Learn(NamedTuple):
    """The lessons, and the way to the puzzles."""


class Erase(NamedTuple):
    pass


class Copy(NamedTuple):
    text: str


Panel = Menu | Keys | Recent | Records | Bring | More | Takeaway | Learn | Erase | Copy


def meaning(panel: Panel | None) -> object:
    """It changes when a panel's controls do."""
    match panel:
        case Recent():
            return Recent, panel.listed
        case Bring():
            return Bring, panel.refusal, panel.opening is None
    return type(panel)
