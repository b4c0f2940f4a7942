"""A strong player to ask for hints and reviews. Its search sees boards, never a seed."""

from collections.abc import Iterable
from math import inf
from pathlib import Path

from twenty48.coach.heuristic import tidiness
from twenty48.coach.judge import judge_move
from twenty48.coach.network import SAFE, Network
from twenty48.coach.review import Judgement, Review
from twenty48.coach.search import hint_worths, move_worths
from twenty48.coach.sizes import WEIGHTS_FILES, can_review
from twenty48.game.replay import Replay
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

Values = dict[Direction, float]


class Coach:
    def __init__(self, *networks: Network) -> None:
        self._networks = {network.size: network for network in networks}

    @classmethod
    def load(cls) -> "Coach":
        """The coach with the weights that come with the package."""
        return cls.from_bytes(*(path.read_bytes() for path in WEIGHTS.values()))

    @classmethod
    def from_bytes(cls, *files: bytes) -> "Coach":
        """The coach with the contents of these weights files; ValueError if one is damaged."""
        return cls(*map(Network, files))

    def values(self, rows: Rows, depth: int | None = None) -> Values:
        """Each legal move's value; higher is better.

        On a size with a network, a value is the points that the coach expects to score from here
        to the end of the game. On other sizes it has no unit: only the order and the gaps mean
        something. Either way, only a move that loses for certain is worth 0.

        Depth 1 has no look-ahead, and each level more takes 10 to 30 times as long. With no
        depth, the search is a hint's: deeper where the board is dangerous, within a fixed budget.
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
        """The move that a hint gives, or None if there is no move."""
        values = self.values(rows)
        return max(values, key=values.__getitem__, default=None)

    def judge(self, before: Rows, move: str, after: Rows) -> Judgement:
        """One legal move on a 4×4 board; `after` includes the new tile that followed it."""
        cells, cells_after = _played_cells(before), _played_cells(after)
        for size in (len(before), len(after)):
            if not can_review(size):
                raise ValueError(f"only 4×4 games can be reviewed, not size {size}")
        if (network := self._networks.get(len(before))) is None:
            raise ValueError(f"this coach was given no weights for size {len(before)}")
        return judge_move(network, cells, check_direction(move), cells_after)

    def review(self, game: Game | Replay, moves: Iterable[str] = ()) -> Review:
        """A 4×4 replay; or these moves, each of which must move something, played from a game."""
        judgements = []
        if isinstance(game, Replay):
            judgements = [self.judge(*turn) for turn in game.history.seek(0).turns()]
            game = game.end
        for move in moves:
            before, game = game, game.play(move)
            judgements.append(self.judge(before.rows, move, game.rows))
        return Review(judgements)


def _played_cells(rows: Rows) -> Cells:
    # An 8×8 board full of the largest tiles that may be given adds up to six merges more.
    return cells_from_rows(rows, MAX_GIVEN_POWER + 6)
