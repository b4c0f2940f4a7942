"""What can lie over a screen. Each is drawn in the `<dialog>` of its name."""

from typing import TYPE_CHECKING, NamedTuple

from twenty48.game.attempt import Result
from twenty48.game.history import History
from twenty48.game.rules import Direction
from twenty48.saving.games import Saved

if TYPE_CHECKING:
    from twenty48.coach.review import Judgement

RECENT_PAGE = 20


class Menu(NamedTuple):
    at_keys: bool = False


class Recent(NamedTuple):
    games: list[Saved]
    listed: int = RECENT_PAGE

    def longer(self) -> "Recent":
        return self._replace(listed=self.listed + RECENT_PAGE)


class Records(NamedTuple):
    results: list[Result]
    size: int


class Review(NamedTuple):
    history: History  # the moves before its cursor are reviewed
    judgements: "tuple[Judgement, ...]" = ()
    chosen: int = 0  # the move that is being looked at
    tried: Direction | None = None  # a second try at it
    verdict: "Judgement | None" = None  # on that try

    @property
    def done(self) -> bool:
        return len(self.judgements) == self.history.cursor

    @property
    def position(self) -> History:
        position = self.history.seek(self.chosen)
        return position.play(self.tried) if self.tried and self.verdict else position

    def choose(self, chosen: int, tried: Direction | None = None) -> "Review":
        return self._replace(chosen=chosen, tried=tried, verdict=None)


class Erase(NamedTuple):
    pass


class Copy(NamedTuple):
    text: str


Panel = Menu | Recent | Records | Review | Erase | Copy


def meaning(panel: Panel | None) -> object:
    """It changes when a panel's controls do."""
    match panel:
        case Recent():
            return Recent, panel.listed
        case Review():
            return Review, panel.done
    return type(panel)
