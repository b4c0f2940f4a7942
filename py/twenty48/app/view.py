"""What a screen shows, as plain values, and what is said when that changes."""

from collections.abc import Iterable
from itertools import zip_longest
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, get_args

from twenty48.game.history import History
from twenty48.game.place import PlaceKind
from twenty48.game.records.totals import Best
from twenty48.game.rules import Direction, slide
from twenty48.words import coaching, endings, games, playing, studying
from twenty48.words.language import headed

if TYPE_CHECKING:
    from twenty48.coach.hints import Hint
    from twenty48.game.formats.links import Link

# Which of a review's controls show.
Row = Literal["takeaway", "finished", "asking", "comparing", "trying", "stepping"]
ExerciseResult = Literal["open", "passed", "missed"]
# The order of priority: of two messages, the one whose kind comes first is shown.
MessageKind = Literal[
    "toast",  # news, for a few seconds
    "notice",  # trouble or a doubt, until it is dismissed
    "warning",  # an offer to take the last move back
    "progress",
    "hint",
    "verdict",
    "task",  # what a lesson or a puzzle asks
    "advice",
    "grade",  # of a move that was no fault
    "update",
    "suggestion",  # of what to do today
    "tagline",
    "rules",
]
_PRIORITY = get_args(MessageKind)
# What a player is waiting to read, and no earlier toast or notice may keep from them.
ANSWERS: tuple[MessageKind, ...] = ("warning", "hint", "verdict", "task")


class Message(NamedTuple):
    kind: MessageKind
    heading: str = ""
    detail: str = ""
    button: str = ""
    link: "Link" = None  # that the button follows, after advice or a verdict
    habit: str | None = None  # of a warning
    move: Direction | None = None  # of a hint
    figures: tuple[tuple[Direction, str], ...] = ()  # of a hint, for each move
    done: float | None = None  # of some work, from 0 to 1
    choices: tuple[str, ...] = ()  # a notice's buttons

    @property
    def spoken(self) -> str:
        if self.move:
            return coaching.hint_report(self.move, self.detail, self.heading, dict(self.figures))
        is_news = self.kind in (*ANSWERS, "toast", "advice")
        return "\n".join(filter(None, (self.heading, self.detail))) if is_news else ""


class Banner(NamedTuple):
    """The head of the card that takes the pad's place at an ending."""

    title: str
    detail: str
    over: bool  # so that there is no going on


class Card(NamedTuple):
    """What an ending adds, once the player's other games have been read."""

    advice: Message | None = None
    remark: str = ""  # in the card itself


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
    banner: Banner | None = None
    message: Message | None = None
    # Marks on the board.
    won: bool = False
    rings: tuple[int, ...] = ()  # the cells that a reason names
    best_move: Direction | None = None
    worse_move: Direction | None = None

    @property
    def state(self) -> Literal["playing", "won", "over"]:
        if self.history.game.over and self.layout != "setup":
            return "over"
        return "won" if self.banner else "playing"

    def says(self, *kinds: MessageKind) -> bool:
        return self.message is not None and self.message.kind in kinds

    def saying(self, message: Message | None, **marks: Any) -> "View":
        """With this message and its marks, unless it is empty or one that matters more is there."""
        if not (message and any(message[1:])):
            return self
        if self.message and _PRIORITY.index(self.message.kind) < _PRIORITY.index(message.kind):
            return self
        return self._replace(message=message, **marks)

    def pointing(self, move: Direction, reason: str, cells: Iterable[int]) -> "View":
        """With a hint that is only a move, and the tiles that its reason names."""
        hint = Message("hint", coaching.swipe(move), reason, move=move)
        return self.saying(hint, best_move=move, worse_move=None, rings=tuple(cells))

    def hinting(self, hint: "Hint | None") -> "View":
        """A hint has figures in a study, and from 2048 on."""
        if not hint:
            return self
        shown = self.pointing(hint.move, hint.reason, hint.cells)
        if hint.teaches and self.layout != "study":
            return shown
        figures = tuple(hint.labels.items())
        return shown.saying(
            Message("hint", hint.heading, hint.reason, move=hint.move, figures=figures)
        )


def feat(before: View, after: View) -> str:
    """What a move did that deserves a cheer. An ending has its card for that."""
    old, new = before.history, after.history
    if after.banner or not after.game_id or (old.cursor + 1, old.start) != (new.cursor, new.start):
        return ""
    medal = after.medal if after.medal != before.medal else ""
    return medal or endings.feats(before.best, after.best, new.game.size)


def after_last_move(history: History, cells: Iterable[int]) -> tuple[int, ...]:
    """Where the tiles are now that stood in these cells before the last move."""
    before = history.seek(history.cursor - 1)
    targets = slide(before.game.cells, before.move_at(before.cursor)).targets
    return tuple(sorted({targets[cell] for cell in cells if cell in targets}))


def announcement(before: View, move: Direction | None, after: View) -> str:
    """What a screen reader should say of a change of view, and of the move that made it."""
    if after.is_playing_back:
        return ""
    news = after.message.spoken if after.message and after.message != before.message else ""
    said = [_board_report(before, move, after), news]
    return "\n".join(filter(None, said))  # some are headings, with no full stop to pause at


def _board_report(before: View, move: Direction | None, after: View) -> str:
    old, new = before.history, after.history
    has_arrived = (before.layout, old.start) != (after.layout, new.start)
    if after.banner and after.banner != before.banner:
        said = [after.banner.title, after.banner.detail, playing.score_report(new.game.score)]
        return "\n".join(filter(None, said))
    if old.game == new.game and not has_arrived:
        return ""
    if move:
        return games.move_report(old.game, move, new.game)
    if before.layout == after.layout != "play" and old.cursor == new.cursor:
        pairs = enumerate(zip_longest(old.game.cells, new.game.cells))
        if len(changed := [cell for cell, (was, now) in pairs if was != now]) == 1:
            return studying.cell_name(new.game, changed[0])
    report = games.position_report(new)
    return headed(after.name, report) if has_arrived else report
