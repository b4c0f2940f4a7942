"""The coach as its users see it: rows of tiles in, advice out."""

from pathlib import Path

from twenty48.coach.board import board_from_cells
from twenty48.coach.heuristic import tidiness
from twenty48.coach.network import Network, familiar
from twenty48.coach.search import Values, Worth, hint_values, move_values
from twenty48.game.rules import Direction, Rows, cells_from_rows

WEIGHTS = Path(__file__).with_name("weights.bin")
NETWORK_SIZE = 4


class Coach:
    def __init__(self, network: Network) -> None:
        self._network = network

    @classmethod
    def load(cls) -> "Coach":
        """The coach with the weights that come with the package."""
        return cls.from_bytes(WEIGHTS.read_bytes())

    @classmethod
    def from_bytes(cls, data: bytes) -> "Coach":
        """The coach with the contents of a weights file; ValueError if they are damaged."""
        return cls(Network(data))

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
        board = board_from_cells(cells_from_rows(rows))
        evaluate: Worth = tidiness
        if len(rows) == NETWORK_SIZE:
            board, evaluate = familiar(board), self._network.evaluate
        if depth is None:
            return hint_values(board, evaluate)
        return move_values(board, evaluate, depth)

    def best_move(self, rows: Rows) -> Direction | None:
        """The move that a hint gives, or None if there is no move."""
        values = self.values(rows)
        return max(values, key=values.__getitem__, default=None)
