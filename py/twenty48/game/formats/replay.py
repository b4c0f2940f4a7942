"""Whole games, for people who write bots or study them."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from os import PathLike

from twenty48.game.formats.links import recording_fragment
from twenty48.game.formats.reading import file_text, read_text
from twenty48.game.formats.replay_code import MAX_MOVES, Recording
from twenty48.game.history import MOVE_BY_LETTER, History
from twenty48.game.rules import Direction, Game

_DECOY_SEED = "UNSEEN"  # real seeds are lower-case, so this is never one


@dataclass(frozen=True, repr=False)
class Replay:
    history: History

    @classmethod
    def read(cls, text: str | bytes | bytearray | memoryview | PathLike[str]) -> "Replay":
        """From a replay link of ours or a 2048verse replay. Raises ValueError."""
        found = read_text(_text_of(text), date.today())
        if not isinstance(found, Recording):
            raise ValueError("that link starts a game, and a replay’s link starts “#replay=”")
        return cls(found.played_out())

    @property
    def start(self) -> Game:
        return self.history.start

    @property
    def moves(self) -> list[Direction]:
        return [MOVE_BY_LETTER[letter] for letter in self.history.moves]

    @property
    def end(self) -> Game:
        return self.history.game

    @property
    def link(self) -> str:
        """What goes after the page's address."""
        return "#" + recording_fragment(Recording.of(self.history))

    def __repr__(self) -> str:
        return f"<Replay of {self.history.cursor:,} moves, ending at {self.end.score:,} points>"


def _text_of(source: object) -> str:
    match source:
        case str():
            return source
        case bytes() | bytearray() | memoryview():
            return file_text(bytes(source))
        case PathLike():
            with open(source, "rb") as file:  # noqa: PTH123 - pathlib would slow the page's start
                return file_text(file.read())
    raise ValueError(f"a replay is given as text, bytes or a path, not as {type(source).__name__}")


def play_out(bot: Callable[[Game], str], size: int = 4, seed: str | None = None) -> Replay:
    """One whole game, or as many moves as a replay can hold. The bot's `game.play` deals decoys."""
    start = game = Game.new(size, seed)
    letters: list[str] = []
    while not game.over and len(letters) < MAX_MOVES:
        move = bot(replace(game, seed=_DECOY_SEED))
        before, game = game, game.play(move)
        if game is before:
            raise ValueError(
                f"the bot chose {move} at move {len(letters) + 1}, which moves nothing"
            )
        letters.append(move[0])
    return Replay(Recording(start, "".join(letters)).played_out())
