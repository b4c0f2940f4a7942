"""Shapes on a board of any size: a corner, a row beside it, and tiles that touch."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from math import dist, isqrt

from twenty48.game.cells import Cells
from twenty48.game.rules import Direction, slide
from twenty48.plan.homing import LARGE_TILE

CORNER_WALLS = 2


@cache
def neighbours(area: int) -> list[list[int]]:
    """For each cell, the cells that touch it."""
    places = [divmod(cell, isqrt(area)) for cell in range(area)]
    return [
        [cell for cell, other in enumerate(places) if dist(place, other) == 1] for place in places
    ]


def walls(area: int, cell: int) -> int:
    """Two in a corner, one along an edge."""
    return 4 - len(neighbours(area)[cell])


def walls_at_largest(cells: Sequence[int]) -> int:
    largest = max(cells)
    return max(walls(len(cells), cell) for cell, tile in enumerate(cells) if tile == largest)


def outermost_largest(cells: Cells) -> list[int]:
    most, largest = walls_at_largest(cells), max(cells)
    holders = (cell for cell, tile in enumerate(cells) if tile == largest)
    return [cell for cell in holders if walls(len(cells), cell) == most]


def is_cornered(cells: Sequence[int]) -> bool:
    return walls_at_largest(cells) == CORNER_WALLS


def home_rows(cells: Cells) -> list[list[int]]:
    """The heaviest edge that starts at a cornered largest tile, as cells; more if they tie."""
    edges = [edge for edge in _edges(len(cells)) if cells[edge[0]] == max(cells)]
    heaviest = max((sum(cells[cell] for cell in edge) for edge in edges), default=0)
    return [edge for edge in edges if sum(cells[cell] for cell in edge) == heaviest]


def is_locked(cells: Cells, row: list[int]) -> bool:
    """Full, with no equal neighbours: no push along it moves it."""
    tiles = [cells[cell] for cell in row]
    return all(tiles) and all(tile != beside for tile, beside in pairwise(tiles))


def row_kept(before: Cells, move: Direction) -> int:
    """The sum of the home row's tiles that stay in it, if its corner does."""
    after, _, targets = slide(before, move)
    rows = [row for row in home_rows(before) if after[row[0]] >= before[row[0]]]
    staying = (sum(before[cell] for cell in row if targets.get(cell) in row) for row in rows)
    return max(staying, default=0)


def ready_pairs(cells: Cells) -> list[tuple[int, int]]:
    """The cells of each two equal tiles that a push would bring together."""
    area, size, pairs = len(cells), isqrt(len(cells)), []
    for line in range(size):
        for lane in (range(line * size, (line + 1) * size), range(line, area, size)):
            taken = [cell for cell in lane if cells[cell]]
            pairs += [(one, other) for one, other in pairwise(taken) if cells[one] == cells[other]]
    return pairs


def cut_off_cells(cells: Cells) -> list[int]:
    """The large tiles, but for the very largest, that touch none as large as themselves."""
    around, largest = neighbours(len(cells)), max(cells)
    return [
        cell
        for cell, tile in enumerate(cells)
        if LARGE_TILE <= tile < largest and all(cells[other] < tile for other in around[cell])
    ]


def shut_in_cells(cells: Cells) -> list[int]:
    """The small tiles that are at least two merges short of every neighbour."""
    around = neighbours(len(cells))
    return [
        cell
        for cell, tile in enumerate(cells)
        if 0 < tile < LARGE_TILE and all(cells[other] >= 4 * tile for other in around[cell])
    ]


def _edges(area: int) -> Iterator[list[int]]:
    size = isqrt(area)
    for corner in (0, size - 1, area - size, area - 1):
        for beside in neighbours(area)[corner]:
            yield [corner + step * (beside - corner) for step in range(size)]
