"""A strong player to ask for hints and reviews. Its search sees boards, never a seed."""

from collections.abc import Iterable
from pathlib import Path

from twenty48.coach.heuristic import tidiness
from twenty48.coach.judge import judge_move
from twenty48.coach.network import Network, familiar
from twenty48.coach.review import Judgement, Review
from twenty48.coach.search import Values, Worth, hint_values, move_values
from twenty48.coach.sizes import WEIGHTS_FILES, can_review
from twenty48.game.rules import Direction, Game, Rows, cells_from_rows, check_direction, pack_cells

WEIGHTS = {size: Path(__file__).with_name(name) for size, name in WEIGHTS_FILES.items()}
NETWORK_SIZE = 4


class Coach:
    def __init__(self, *networks: Network) -> None:
        self._networks = {network.size: network for network in networks}

    @classmethod
    def load(cls) -> "Coach":
        """The coach with the weights that come with the package."""
        return cls.from_bytes(*(path.read_bytes() for path in WEIGHTS.values()))

    @classmethod
    def from_bytes(cls, *files: bytes) -> "Coach":
        """The coach with the contents of weights files; ValueError if they are damaged."""
        return cls(*map(Network, files))

    def values(self, rows: Rows, depth: int | None = None) -> Values:
        """Each legal move's value; higher is better.

        On 4×4 a value is the points that the coach expects to score from here to the end of
        the game, that move's included. On other sizes it has no unit: only the order and the
        gaps mean something. Either way a move that loses for certain is worth only its points.

        Depth 1 has no look-ahead, and each level more takes 10 to 30 times as long. With no
        depth, the search is a hint's: as deep as a fixed amount of work allows.
        """
        if depth is not None and (type(depth) is not int or depth < 1):
            raise ValueError(f"a depth is a whole number from 1 up, not {depth!r}")
        board = pack_cells(cells_from_rows(rows))
        evaluate: Worth = tidiness
        if network := self._networks.get(len(rows)):
            board, evaluate = familiar(board), network.evaluate
        if depth is None:
            return hint_values(board, evaluate)
        return move_values(board, evaluate, depth)

    def best_move(self, rows: Rows) -> Direction | None:
        """The move that a hint gives, or None if there is no move."""
        values = self.values(rows)
        return max(values, key=values.__getitem__, default=None)

    def judge(self, before: Rows, move: str, after: Rows) -> Judgement:
        """One legal move on a 4×4 board; `after` includes the new tile that followed it."""
        cells, cells_after = cells_from_rows(before), cells_from_rows(after)
        for size in (len(before), len(after)):
            if not can_review(size):
                raise ValueError(f"only 4×4 games can be reviewed, not size {size}")
        if (network := self._networks.get(len(before))) is None:
            raise ValueError(f"this coach was given no weights for size {len(before)}")
        return judge_move(network, cells, check_direction(move), cells_after)

    def review(self, game: Game, moves: Iterable[str]) -> Review:
        """These moves, each of which must move something, played from this 4×4 game."""
        judgements = []
        for move in moves:
            before, game = game, game.play(move)
            judgements.append(self.judge(before.rows, move, game.rows))
        return Review(judgements)
