"""What the page asks the coach's worker. Questions and answers cross between them as JSON."""

import json
import time
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from twenty48.coach import Coach
from twenty48.coach.hints import Hint
from twenty48.coach.judge import Turn
from twenty48.coach.judgement import Judgement
from twenty48.game.cells import Cells, rows_from_cells
from twenty48.game.history import History
from twenty48.game.rules import Direction, Game

Answer = TypeVar("Answer")

_DIGITS = 6  # of a chance: the page keeps its reviews, and further digits would be most of them


class Question(Generic[Answer]):
    def put_to(self, coach: Coach) -> Answer:
        """In the worker."""
        raise NotImplementedError

    def read(self, reply: Any) -> Answer:
        """In the page: the answer, from the plain data that JSON has made of it."""
        raise NotImplementedError


@dataclass(frozen=True)
class Awake(Question[bool]):
    """Asked ahead of need, so that the first real question is answered at once."""

    def put_to(self, coach: Coach) -> bool:
        return True

    def read(self, reply: Any) -> bool:
        return bool(reply)


@dataclass(frozen=True)
class HintFor(Question[Hint | None]):
    cells: Cells
    goal: int | None = None  # None is the board's next tile

    def put_to(self, coach: Coach) -> Hint | None:
        return coach.hint(rows_from_cells(self.cells), self.goal)

    def read(self, reply: Any) -> Hint | None:
        return Hint(*reply) if reply else None


@dataclass(frozen=True)
class ChancesOn(Question[dict[Direction, float]]):
    """After each move, of the board's next tile."""

    cells: Cells

    def put_to(self, coach: Coach) -> dict[Direction, float]:
        return coach.chances(rows_from_cells(self.cells))

    def read(self, reply: Any) -> dict[Direction, float]:
        return dict(reply)


@dataclass(frozen=True)
class Judge(Question[list[Judgement]]):
    turns: tuple[Turn, ...]
    goal: int

    @classmethod
    def next_moves(cls, history: History, goal: int, most: int = 1) -> "Judge":
        """The moves from the cursor on, until the goal is made."""
        turns: list[Turn] = []
        while len(turns) < most and not history.at_end and max(history.game.cells) < goal:
            before, history = history, history.seek(history.cursor + 1)
            turns.append((before.game.cells, before.move_at(before.cursor), history.game.cells))
        return cls(tuple(turns), goal)

    def put_to(self, coach: Coach) -> list[Judgement]:
        judgements = (
            coach.judge(rows_from_cells(before), move, rows_from_cells(after), self.goal)
            for before, move, after in self.turns
        )
        return [Judgement._make(map(_rounded, judgement)) for judgement in judgements]

    def read(self, reply: Any) -> list[Judgement]:
        return [Judgement(*fields) for fields in reply]


@dataclass(frozen=True)
class PlayOn(Question[tuple[str, list[int]]]):
    """The coach's moves and their new tiles: one move, and more for as long as it is given."""

    cells: Cells
    seconds: float = 0
    depth: int | None = None  # None is full strength
    goal: int | None = None  # with one, the moves are the hints for it

    def put_to(self, coach: Coach) -> tuple[str, list[int]]:
        history = History.begin(Game(tuple(self.cells), seed=""))
        due = time.monotonic() + self.seconds
        while move := self._next_move(coach, history.game):
            history = history.play_by_chance(move)
            if time.monotonic() >= due:
                break
        return history.moves, list(history.tiles)

    def read(self, reply: Any) -> tuple[str, list[int]]:
        moves, tiles = reply
        return moves, tiles

    def _next_move(self, coach: Coach, game: Game) -> Direction | None:
        if self.goal and (hint := coach.hint(game.rows, self.goal)):
            return hint.move
        values = coach.values(game.rows, self.depth)
        return max(values, key=values.__getitem__, default=None)


def request_for(question: Question[Any]) -> str:
    return json.dumps([type(question).__name__, vars(question)])


def reply_to(request: str, coach: Coach) -> str:
    name, fields = json.loads(request)
    kinds = {kind.__name__: kind for kind in Question.__subclasses__()}
    return json.dumps(kinds[name](**fields).put_to(coach))


def _rounded(field: object) -> object:
    return round(field, _DIGITS) if isinstance(field, float) else field
