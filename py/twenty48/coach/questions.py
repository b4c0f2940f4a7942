"""What the page asks the coach's worker. Questions and answers cross between them as JSON."""

import json
import time
from dataclasses import dataclass
from itertools import islice
from typing import Any, Generic, TypeVar, cast

from twenty48.coach import Coach
from twenty48.coach.book import find_formation
from twenty48.coach.hints import Hint
from twenty48.coach.judgement import Judgement
from twenty48.coach.watching import Watched, hint_on, watch
from twenty48.game.cells import Cells, pack_cells, rows_from_cells
from twenty48.game.history import History, Turn
from twenty48.game.rules import Direction, Game
from twenty48.plan import Home

Answer = TypeVar("Answer")

_DIGITS = 6  # of a chance: the page keeps its reviews, and further digits would be most of them


class Question(Generic[Answer]):
    def put_to(self, coach: Coach) -> Answer:
        """In the worker."""
        raise NotImplementedError

    def read(self, reply: Any) -> Answer:
        """In the page: the answer, from the plain data that JSON has made of it."""
        return cast(Answer, reply)

    def needs_book(self) -> bool:
        return False


@dataclass(frozen=True)
class Awake(Question[bool]):
    """Asked ahead of need, so that the first real question is answered at once."""

    def put_to(self, coach: Coach) -> bool:
        return True


@dataclass(frozen=True)
class HintFor(Question[Hint | None]):
    cells: Cells
    goal: int | None = None  # None is the board's next tile
    home: Home | None = None
    idea: str = ""  # that the player is practising

    def put_to(self, coach: Coach) -> Hint | None:
        return hint_on(coach, tuple(self.cells), _revived(self.home), self.idea, self.goal)

    def read(self, reply: Any) -> Hint | None:
        return Hint.from_json(reply) if reply else None

    def needs_book(self) -> bool:
        return _is_in_formation(self.cells)


@dataclass(frozen=True)
class Judge(Question[list[Judgement]]):
    turns: tuple[tuple[Turn, Home | None], ...]
    goal: int

    @classmethod
    def next_move(cls, history: History, goal: int, home: Home | None) -> "Judge":
        """The one from the cursor, unless the goal is made."""
        return cls(tuple((turn, home) for turn in islice(history.turns_before(goal), 1)), goal)

    def put_to(self, coach: Coach) -> list[Judgement]:
        judgements = (
            coach.judge(rows_from_cells(old), move, rows_from_cells(new), self.goal, _revived(home))
            for (old, move, new), home in self.turns
        )
        return [Judgement._make(map(_rounded, each)) for each in judgements]

    def read(self, reply: Any) -> list[Judgement]:
        return list(map(Judgement.from_json, reply))

    def needs_book(self) -> bool:
        return any(_is_in_formation(turn.before) for turn, _ in self.turns)


@dataclass(frozen=True)
class Watch(Question[Watched]):
    turn: Turn
    home: Home | None
    idea: str

    def put_to(self, coach: Coach) -> Watched:
        before, move, after = self.turn
        return watch(coach, Turn(tuple(before), move, tuple(after)), _revived(self.home), self.idea)

    def read(self, reply: Any) -> Watched:
        return Watched.from_json(reply)

    def needs_book(self) -> bool:
        return _is_in_formation(self.turn.before)


@dataclass(frozen=True)
class PlayOn(Question[tuple[str, list[int]]]):
    """The coach's moves and their new tiles: one move, and more for as long as it is given."""

    cells: Cells
    seconds: float = 0
    depth: int | None = None  # None is full strength
    goal: int | None = None  # with one, the moves are the hints for it
    home: Home | None = None

    def put_to(self, coach: Coach) -> tuple[str, list[int]]:
        history = History.begin(Game(tuple(self.cells), seed=""))
        due = time.monotonic() + self.seconds
        while move := self._next_move(coach, history.game):
            history = history.play_by_chance(move)
            if time.monotonic() >= due:
                break
        return history.moves, list(history.tiles)

    def needs_book(self) -> bool:
        return _is_in_formation(self.cells)

    def _next_move(self, coach: Coach, game: Game) -> Direction | None:
        if self.goal and (hint := coach.hint(game.rows, self.goal, _revived(self.home))):
            return hint.move
        values = coach.values(game.rows, self.depth)
        return max(values, key=values.__getitem__, default=None)


def request_for(question: Question[Any]) -> str:
    return json.dumps([type(question).__name__, vars(question)])


def reply_to(request: str, coach: Coach) -> str:
    name, fields = json.loads(request)
    kinds = {kind.__name__: kind for kind in Question.__subclasses__()}
    return json.dumps(kinds[name](**fields).put_to(coach))


def _is_in_formation(cells: Cells) -> bool:
    return bool(find_formation(pack_cells(cells)))


def _revived(home: Home | None) -> Home | None:
    """JSON makes a list of it."""
    return Home(*home) if home else None


def _rounded(field: object) -> object:
    return round(field, _DIGITS) if isinstance(field, float) else field
