"""A strong player to ask for hints and reviews. Its search sees boards, never a seed."""

from collections.abc import Callable, Iterable
from functools import partial
from math import inf
from pathlib import Path

from twenty48.coach.chances import CHANCES_HEADER, ChanceTables
from twenty48.coach.heuristic import tidiness
from twenty48.coach.hints import Chances, Hint, chances_of, hint_for, plain_hint
from twenty48.coach.judge import in_points, judge_move
from twenty48.coach.network import SAFE, Network
from twenty48.coach.review import Judgement, Review
from twenty48.coach.search import Search, hint_worths, move_worths
from twenty48.coach.sizes import CHANCES_FILES, WEIGHTS_FILES
from twenty48.game.formats.replay import Replay
from twenty48.game.goals import can_review, first_goal, next_goal
from twenty48.game.rules import (
    MAX_GIVEN_POWER,
    Cells,
    Direction,
    Game,
    Rows,
    cells_from_rows,
    check_direction,
    pack_cells,
)

WEIGHTS = {size: Path(__file__).with_name(name) for size, name in WEIGHTS_FILES.items()}
CHANCES = {size: Path(__file__).with_name(name) for size, name in CHANCES_FILES.items()}

Values = dict[Direction, float]

# An 8×8 board full of the largest tiles that may be given adds up to six merges more.
_TOP_POWER = MAX_GIVEN_POWER + 6


class Coach:
    """Where a `goal` is left out, it is the next tile: on 4×4, 512 at least."""

    def __init__(self, *parts: Network | ChanceTables) -> None:
        self._networks = {part.size: part for part in parts if isinstance(part, Network)}
        self._tables = {part.size: part for part in parts if isinstance(part, ChanceTables)}

    @classmethod
    def load(cls) -> "Coach":
        """The coach with the weights that come with the package."""
        return cls.from_bytes(*(path.read_bytes() for path in WEIGHTS.values()))

    @classmethod
    def from_bytes(cls, *files: bytes) -> "Coach":
        """With the contents of these weights and chances files; ValueError if one is damaged.

        Chances that are not given are the package's.
        """
        return cls(
            *(ChanceTables(f) if f.startswith(CHANCES_HEADER) else Network(f) for f in files)
        )

    def values(self, rows: Rows, depth: int | None = None) -> Values:
        """Each legal move's value; higher is better.

        On a size with a network, a value is the points that the coach expects to score from here
        to the end of the game. On other sizes it has no unit: only the order and the gaps mean
        something. Either way, only a move that loses for certain is worth 0.

        Depth 1 has no look-ahead, and each level more takes 10 to 30 times as long. With no
        depth, it is `best_move`'s search: deeper where there is danger, within a fixed budget.
        """
        if depth is not None and (type(depth) is not int or depth < 1):
            raise ValueError(f"a depth is a whole number from 1 up, not {depth!r}")
        board, network = pack_cells(_played_cells(rows)), self._networks.get(len(rows))
        evaluate, safe = (network.evaluate, SAFE) if network else (tidiness, inf)
        if depth is None:
            worths = hint_worths(board, evaluate, safe)
        else:
            worths = move_worths(board, evaluate, depth)
        if network:
            return network.points(board, worths)
        return {move: float(worth) for move, worth in worths.items()}

    def best_move(self, rows: Rows) -> Direction | None:
        """The coach's own choice at full strength, or None if there is no move."""
        values = self.values(rows)
        return max(values, key=values.__getitem__, default=None)

    def chances(self, rows: Rows, goal: int | None = None) -> Chances:
        """After each legal move, a fallible player's chance of making the goal."""
        cells, search_for = _played_cells(rows), self._searches(len(rows))
        return chances_of(cells, search_for(_checked_goal(rows, goal)))

    def hint(self, rows: Rows, goal: int | None = None) -> Hint | None:
        """The move that the coach advises a person to play, or None if there is no move."""
        cells = _played_cells(rows)
        if not can_review(len(rows)):
            return plain_hint(values) if (values := self.values(rows)) else None
        if not (chances := self.chances(rows, goal)):
            return None
        return hint_for(self._networks[len(rows)], cells, chances, _checked_goal(rows, goal))

    def judge(
        self, before: Rows, move: str, after: Rows, goal: int | None = None, *, points: bool = True
    ) -> Judgement:
        """One legal move; `after` includes its new tile. Leaving out the points saves time."""
        turn = _played_cells(before), check_direction(move), _played_cells(after)
        search_for, network = self._searches(len(before)), self._networks[len(before)]
        judgement = judge_move(network, search_for, turn, _checked_goal(before, goal))
        return in_points(network, turn, judgement) if points else judgement

    def review(
        self, game: Game | Replay, moves: Iterable[str] = (), goal: int | None = None
    ) -> Review:
        """A replay; or these moves, each of which must move something, played from a game.

        The goal that is chosen is the one that the last move was played for.
        """
        turns: list[tuple[Rows, str, Rows]] = []
        if isinstance(game, Replay):
            turns, game = list(game.history.seek(0).turns()), game.end
        for move in moves:
            before, game = game, game.play(move)
            turns.append((before.rows, move, game.rows))
        self._searches(game.size)  # which refuses other sizes
        goal = _checked_goal(turns[-1][0] if turns else game.rows, goal)
        return Review(self.judge(*turn, goal) for turn in turns)

    def _searches(self, size: int) -> Callable[[int], Search]:
        """Makes a search for the chances of any goal."""
        if not can_review(size):
            raise ValueError(f"only 4×4 and 3×3 games can be reviewed, not size {size}")
        if size not in self._networks:
            raise ValueError(f"this coach was given no weights for size {size}")
        if size not in self._tables:
            self._tables[size] = ChanceTables(CHANCES[size].read_bytes())
        return partial(self._tables[size].search, self._networks[size])


def _checked_goal(rows: Rows, goal: int | None) -> int:
    if goal is None:
        return next_goal(_played_cells(rows))
    least = first_goal(len(rows))
    if type(goal) is not int or goal.bit_count() != 1 or not least <= goal <= 2**_TOP_POWER * 2:
        raise ValueError(f"a goal is a tile from {least} up, not {goal!r}")
    return goal


def _played_cells(rows: Rows) -> Cells:
    return cells_from_rows(rows, _TOP_POWER)
