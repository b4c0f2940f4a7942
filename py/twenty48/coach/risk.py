"""How likely a move is to end the game, and the room that it leads to, from the rules alone."""

from functools import lru_cache
from itertools import pairwise
from math import fsum
from typing import NamedTuple

from twenty48.coach.board import (
    LINES_REMEMBERED,
    Board,
    Line,
    landings,
    pushes,
    row_cutter,
    transposed,
)
from twenty48.game.cells import unpack_cells
from twenty48.plan.shapes import percent_risk

SOON = 3  # new tiles
CLEAR_RISK = 10  # percentage points


class Risk(NamedTuple):
    """In percent, for a player who does all that can be done to last."""

    now: int  # at the next tile
    soon: int

    def beyond(self, other: "Risk") -> int:
        """The points by which it is clearly the greater risk, or 0.

        A move may be riskier now and safer soon. The larger of the two gaps then decides.
        """
        gaps = self.now - other.now, self.soon - other.soon
        return max(gaps) if max(gaps) >= CLEAR_RISK and sum(gaps) > 0 else 0


def risk_of(after: Board) -> Risk:
    return Risk(percent_risk(unpack_cells(after)), percent_stuck_soon(after))


def percent_stuck_soon(after: Board) -> int:
    return round(100 * _stuck_within(after, SOON))


def room_after(after: Board, moves: int) -> float:
    """The empty cells that can be expected after so many more moves, each making all it can."""
    if not moves:
        return after.count(0)
    return fsum(
        chance * max([room_after(pushed, moves - 1) for pushed in pushes(board)], default=0)
        for chance, board in landings(after)
    )


def percent_mergeable(after: Board) -> int:
    """That the move after the next tile can merge something."""
    chances = (
        chance
        for chance, board in landings(after)
        if any(pushed.count(0) >= after.count(0) for pushed in pushes(board))
    )
    return round(100 * fsum(chances))


def _stuck_within(after: Board, tiles: int) -> float:
    empty = after.count(0)
    if empty > tiles or (empty == tiles and _has_pair(after)):  # a merge frees one cell more
        return 0
    return fsum(chance * _least_stuck(board, tiles - 1) for chance, board in landings(after))


def _has_pair(board: Board) -> bool:
    cut = row_cutter(len(board))
    return any(map(_line_has_pair, cut(board) + cut(transposed(board))))


@lru_cache(LINES_REMEMBERED)
def _line_has_pair(line: Line) -> bool:
    return any(rank and rank == beside for rank, beside in pairwise(line))


def _least_stuck(board: Board, tiles: int) -> float:
    least = 1.0
    for after in pushes(board):
        least = min(least, _stuck_within(after, tiles))
        if least == 0:
            break
    return least
