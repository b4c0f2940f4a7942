"""What a screen shows, as plain values, and what is said when that changes."""

from collections.abc import Mapping
from itertools import zip_longest
from typing import Literal, NamedTuple, Protocol

from twenty48.game.history import History
from twenty48.game.place import PlaceKind
from twenty48.game.records.totals import Best
from twenty48.game.rules import Direction
from twenty48.words import endings, games, studying


class ShownHint(Protocol):
    """The coach's, or a lesson's."""

    @property
    def move(self) -> Direction: ...
    @property
    def heading(self) -> str: ...
    @property
    def labels(self) -> Mapping[Direction, str]: ...
    @property
    def reason(self) -> str: ...
    @property
    def spoken(self) -> str: ...


class Banner(NamedTuple):
    title: str
    detail: str
    won: bool
    over: bool


class Verdict(NamedTuple):
    heading: str
    detail: str


class Progress(NamedTuple):
    label: str
    done: float  # from 0 to 1


class View(NamedTuple):
    layout: Literal["play", "study", "setup", "exercise", "opening"]  # whose controls show
    kind: PlaceKind | Literal["replay", "position"]
    history: History  # the board is the one at its cursor
    best: Best
    name: str
    moves: str = ""
    notes: str = ""
    game_id: str = ""  # of a stored game
    row: Literal["asking", "comparing", "trying", "stepping"] | None = None  # a review's controls
    result: Literal["open", "passed", "missed"] | None = None  # an exercise's
    is_playing_back: bool = False  # too fast to announce
    is_being_read: bool = False  # so that the coach may wake unseen
    # The line above the board shows the first of these six that is there.
    banner: Banner | None = None
    progress: Progress | None = None
    hint: ShownHint | None = None
    verdict: Verdict | None = None
    offer: str = ""
    tagline: str = ""
    # Marks on the board.
    won: bool = False
    spot: int | None = None  # a ringed cell
    rings: tuple[int, ...] = ()  # the cells of the tiles that a reason names
    best_move: Direction | None = None  # a hint's takes its place
    worse_move: Direction | None = None

    @property
    def state(self) -> Literal["playing", "won", "over"]:
        if self.history.game.over and self.layout != "setup":
            return "over"
        return "won" if self.banner else "playing"


def announcement(before: View, move: Direction | None, after: View) -> str:
    """What a screen reader should say of a change of view, and of the move that made it."""
    if after.is_playing_back:
        return ""
    said = [_board_report(before, move, after)]
    if after.hint and after.hint != before.hint:
        said.append(after.hint.spoken)
    elif after.verdict and after.verdict != before.verdict:
        said.extend(after.verdict)
    return " ".join(filter(None, said))


def _board_report(before: View, move: Direction | None, after: View) -> str:
    old, new = before.history, after.history
    has_arrived = before.layout != after.layout or old.start != new.start
    if old.game == new.game and not has_arrived:
        return ""
    if after.banner:
        return endings.ending_report(after.banner.title, after.banner.detail, new.game)
    if move:
        return games.move_report(old.game, move, new.game)
    if before.layout == after.layout != "play" and old.cursor == new.cursor:
        pairs = enumerate(zip_longest(old.game.cells, new.game.cells))
        if len(changed := [cell for cell, (was, now) in pairs if was != now]) == 1:
            return studying.cell_name(new.game, changed[0])
    report = games.position_report(new)
    return f"{after.name}. {report}" if has_arrived else report
