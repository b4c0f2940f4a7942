"""A simple evaluation for the sizes that have no network: tidy lines, and room to move."""

from functools import lru_cache
from itertools import pairwise

from twenty48.coach.board import LINES_REMEMBERED, Board, Line, points_made, row_cutter, transposed

STILL_PLAYING = 8  # times the sum of the tiles: more than untidiness can ever take away
AN_EMPTY_CELL = 4
FINENESS = 1 << 10  # the search rounds its averages to whole numbers


def tidiness(board: Board) -> int:
    """Higher is better. Always positive, so any board beats a lost game, which is worth 0."""
    cut = row_cutter(len(board))
    return FINENESS * sum(map(_line_tidiness, cut(board) + cut(transposed(board))))


@lru_cache(LINES_REMEMBERED)
def _line_tidiness(line: Line) -> int:
    tiles = [1 << rank if rank else 0 for rank in line]
    rises = sum(right - left for left, right in pairwise(tiles) if right > left)
    falls = sum(left - right for left, right in pairwise(tiles) if left > right)
    unevenness, out_of_order = rises + falls, min(rises, falls)
    merged = points_made(line) // 2  # each tile is in two lines
    room = AN_EMPTY_CELL * line.count(0)
    return STILL_PLAYING * sum(tiles) + merged + room - unevenness - out_of_order
