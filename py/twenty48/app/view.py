"""What a screen shows, as plain values, and what is said when that changes."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol

from twenty48.game.history import History
from twenty48.game.place import PlaceKind
from twenty48.game.records.totals import Best
from twenty48.game.rules import Direction, slide
from twenty48.words import coaching, endings, games, studying
from twenty48.words.language import headed

if TYPE_CHECKING:
    from twenty48.app.path import Step
    from twenty48.app.today import Suggestion
    from twenty48.coach.hints import Hint
    from twenty48.plan import Home


# Which of a review's controls show.
Row = Literal["takeaway", "finished", "asking", "comparing", "trying", "stepping"]
ExerciseResult = Literal["open", "passed", "missed"]


class ShownHint(Protocol):
    """The coach's `Hint`, with its figures, or a `BriefHint`."""

    @property
    def move(self) -> Direction: ...
    @property
    def reason(self) -> str: ...
    @property
    def cells(self) -> Sequence[int]: ...
    @property
    def heading(self) -> str: ...
    @property
    def labels(self) -> Mapping[Direction, str]: ...
    @property
    def spoken(self) -> str: ...


class BriefHint(NamedTuple):
    move: Direction
    reason: str
    cells: Sequence[int]  # of the tiles that the reason names
    heading: str = ""

    @property
    def labels(self) -> dict[Direction, str]:
        return {self.move: coaching.swipe(self.move)}

    @property
    def spoken(self) -> str:
        return coaching.brief_hint_report(self.move, self.reason)


class Banner(NamedTuple):
    title: str
    detail: str
    won: bool
    over: bool  # so that there is no going on


class Verdict(NamedTuple):
    heading: str
    detail: str


class Progress(NamedTuple):
    label: str
    done: float  # from 0 to 1


class Caution(NamedTuple):
    """An offer to take the last move back."""

    habit: str
    text: str


class Card(NamedTuple):
    """Where the player stands, and a button for what to do next."""

    text: str
    step: "Step | None" = None
    praise: str = ""
    home: "Home | None" = None  # that its text speaks of


class Clock(NamedTuple):
    text: str
    at_last_move: int  # milliseconds


class View(NamedTuple):
    layout: Literal["play", "study", "review", "setup", "exercise", "opening"]  # of the controls
    kind: PlaceKind | Literal["replay", "position", "followed"]
    history: History  # the board is the one at its cursor
    best: Best
    name: str
    moves: str = ""
    notes: str = ""
    game_id: str = ""  # of a stored game
    row: Row | None = None
    result: ExerciseResult | None = None
    is_playing_back: bool = False  # too fast to announce
    is_being_read: bool = False  # so that the coach may wake unseen
    clock: Clock | None = None  # in place of Best
    offer: str = ""  # to bring back the last game
    medal: str = ""  # which is cheered when it changes
    # Either of these takes the pad's place.
    banner: Banner | None = None
    card: Card | None = None
    # The line above the board shows the first of these that is there.
    caution: Caution | None = None
    progress: Progress | None = None
    hint: ShownHint | None = None
    verdict: Verdict | None = None
    advice: str = ""
    suggestion: "Suggestion | None" = None
    tagline: str = ""
    # Marks on the board.
    won: bool = False
    rings: tuple[int, ...] = ()  # the cells that a reason names; a hint's take their place
    best_move: Direction | None = None  # a hint's takes its place
    worse_move: Direction | None = None

    @property
    def state(self) -> Literal["playing", "won", "over"]:
        if self.history.game.over and self.layout != "setup":
            return "over"
        return "won" if self.banner else "playing"


def for_play(hint: "Hint | None") -> ShownHint | None:
    """Before 2048 a hint gives only a move and its reason. Its figures are for the study screen."""
    return BriefHint(hint.move, hint.reason, hint.cells) if hint and hint.teaches else hint


def after_last_move(history: History, cells: Iterable[int]) -> tuple[int, ...]:
    """Where the tiles are now that stood in these cells before the last move."""
    before = history.seek(history.cursor - 1)
    targets = slide(before.game.cells, before.move_at(before.cursor)).targets
    return tuple(sorted({targets[cell] for cell in cells if cell in targets}))


def announcement(before: View, move: Direction | None, after: View) -> str:
    """What a screen reader should say of a change of view, and of the move that made it."""
    if after.is_playing_back:
        return ""
    said = [_board_report(before, move, after)]
    if after.hint and after.hint != before.hint:
        said.append(after.hint.spoken)
    elif after.verdict and after.verdict != before.verdict:
        said.extend(after.verdict)
    if after.caution and after.caution != before.caution:
        said.append(after.caution.text)
    if after.card and after.card != before.card:
        said += [after.card.praise, after.card.text]
    return "\n".join(filter(None, said))  # some are headings, with no full stop to pause at


def _board_report(before: View, move: Direction | None, after: View) -> str:
    old, new = before.history, after.history
    has_arrived = (before.layout, old.start) != (after.layout, new.start)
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
    return headed(after.name, report) if has_arrived else report
