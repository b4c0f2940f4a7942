"""One try at a game: its history, and the result that goes into the records."""

from typing import NamedTuple
from zlib import crc32

from twenty48.game.history import History
from twenty48.game.place import Kind, Place
from twenty48.game.rules import goal_tile
from twenty48.game.seeds import random_seed


class Result(NamedTuple):
    """What is kept of an attempt even after its moves have gone."""

    id: str
    kind: Kind
    size: int
    seed: str
    started: int  # milliseconds since 1970
    updated: int
    # These four are high-water marks: undo never lowers them.
    score: int = 0
    unassisted_score: int = 0
    tile: int = 0
    moves: int = 0
    assisted: bool = False
    over: bool = False
    accuracy: float | None = None  # from a review of all its moves, as they now stand

    @property
    def counts(self) -> bool:
        """Whether it belongs in Best and the records."""
        return self.kind != "practice" and self.moves > 0

    @property
    def won(self) -> bool:
        return self.tile >= goal_tile(self.size)

    @property
    def trunk(self) -> str:
        """The id shared by the branches of one attempt that was continued on two devices."""
        return self.id.partition(".")[0]

    def merged(self, other: "Result") -> "Result":
        """This result, raised to what another copy of the same attempt reached."""
        return self._replace(
            score=max(self.score, other.score),
            unassisted_score=max(self.unassisted_score, other.unassisted_score),
            tile=max(self.tile, other.tile),
            moves=max(self.moves, other.moves),
            assisted=self.assisted or other.assisted,
        )


def id_prefix(size: int, seed: str) -> str:
    """How the id of every try at one game begins, so that keys alone reveal a second try."""
    return f"{crc32(f'{size}:{seed}'.encode()):08x}-"


class Attempt(NamedTuple):
    result: Result
    history: History
    win_seen: bool

    @classmethod
    def begin(cls, place: Place, now: int) -> "Attempt":
        game = place.deal()
        new_id = id_prefix(game.size, game.seed) + random_seed()
        result = Result(new_id, place.kind, game.size, game.seed, now, now, over=game.over)
        return cls(result, History.begin(game), win_seen=game.won)

    @property
    def place(self) -> Place:
        result = self.result
        if result.kind == "practice":
            return Place.practice(self.history.start)
        return Place.of_seed(result.kind, result.size, result.seed)

    @property
    def just_won(self) -> bool:
        return self.history.game.won and not self.win_seen

    def moved_to(self, history: History, now: int) -> "Attempt":
        result, game = self.result, history.game
        result = result._replace(
            updated=now,
            score=max(result.score, game.score),
            unassisted_score=max(result.unassisted_score, 0 if result.assisted else game.score),
            tile=max(result.tile, *game.cells),
            moves=max(result.moves, history.cursor),
            over=game.over,
            accuracy=result.accuracy if history.moves == self.history.moves else None,
        )
        return Attempt(result, history, self.win_seen)

    def with_assistance(self) -> "Attempt":
        return self._replace(result=self.result._replace(assisted=True))

    def with_win_seen(self) -> "Attempt":
        return self._replace(win_seen=self.win_seen or self.history.game.won)
