"""Shapes on a board of any size: a corner, a row beside it, and tiles that touch."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from math import dist, isqrt
from typing import NamedTuple

from twenty48.game.cells import Cells
from twenty48.plan import Home
from twenty48.plan.homing import LARGE_TILE
from twenty48.plan.reason import Option

CORNER_WALLS = 2
BLOCK_TILE, SMALLEST_BLOCK = 256, 4  # so many tiles so large, packed into a corner, are all held

Places = tuple[int, ...]  # cells


class Upset(NamedTuple):
    """What a move gives up. The greater is the graver."""

    corner: bool
    tile: int  # the largest that leaves its row or its block, or 0


class Formation(NamedTuple):
    """Where a player's large tiles stand before a move. What the board lacks is empty."""

    corner: Places  # the player's, wherever the largest tile is
    is_seated: bool  # whether that tile is large, and is there
    row: Places  # from the corner. The perimeter is a block, and has none
    second_row: Places
    places: dict[int, Places]  # for each tile that is *held*, where it is still in place
    cells: Cells
    home: Home | None = None  # that the row is of, on 4×4

    @staticmethod
    def of(cells: Cells, homes: Sequence[Home]) -> "Formation":
        """With no home, it is read from the board."""
        return _formation(cells, tuple(homes))

    def is_home(self, after: Cells) -> bool:
        return any(after[cell] == max(after) for cell in self.corner)

    def unseats(self, option: Option) -> bool:
        return self.is_seated and any(option.targets[cell] != cell for cell in self.corner)

    def displaced(self, option: Option) -> list[int]:
        return [cell for cell, places in self.places.items() if option.targets[cell] not in places]

    def given_up(self, option: Option) -> Upset:
        tile = max((self.cells[cell] for cell in self.displaced(option)), default=0)
        return Upset(self.unseats(option), tile)


@lru_cache(2)  # a hint asks for the same one at each of its steps
def _formation(cells: Cells, homes: tuple[Home, ...]) -> Formation:
    rows = [home.row for home in homes] or _heaviest_edges(cells)
    corners = tuple({row[0] for row in rows})
    if len(corners) != 1 or not cells[corners[0]] == max(cells) >= LARGE_TILE:
        return Formation(corners if len(corners) == 1 else (), False, (), (), {}, cells)
    row, block = rows[0] if len(rows) == 1 else (), _block(cells)
    # A twin has yet to be brought to its pair, and so must be free to move.
    places = {cell: block for cell in block if cells.count(cells[cell]) == 1}
    is_perimeter = not (places.keys() <= set(row) or set(row) <= set(block))
    if is_perimeter or not row:
        return Formation(corners, True, (), (), places, cells)
    (inward,) = (cell - row[0] for cell in neighbours(len(cells))[row[0]] if cell != row[1])
    second_row = tuple(cell + inward for cell in row)
    places |= {cell: row for cell in row if cells[cell] >= LARGE_TILE}
    return Formation(corners, True, row, second_row, places, cells, homes[0] if homes else None)


def _block(cells: Cells) -> Places:
    """The very large tiles that have only their like between them and some corner."""
    large = {cell for cell, tile in enumerate(cells) if tile >= BLOCK_TILE}
    spans = _spans_to_corners(len(cells))
    block = tuple(cell for cell in large if any(span <= large for span in spans[cell]))
    return block if len(block) >= SMALLEST_BLOCK else ()


@cache
def _spans_to_corners(area: int) -> list[list[set[int]]]:
    """For each cell, the four rectangles that reach from it to a corner."""
    size = isqrt(area)

    def to_walls(line: int) -> tuple[range, range]:
        return range(line + 1), range(line, size)

    return [
        [
            {y * size + x for y in rows for x in columns}
            for rows in to_walls(cell // size)
            for columns in to_walls(cell % size)
        ]
        for cell in range(area)
    ]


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


def _heaviest_edges(cells: Cells) -> list[Places]:
    """Of those that start at a cornered largest tile. There are several if they tie."""
    edges = [edge for edge in _edges(len(cells)) if cells[edge[0]] == max(cells)]
    heaviest = max((sum(cells[cell] for cell in edge) for edge in edges), default=0)
    return [edge for edge in edges if sum(cells[cell] for cell in edge) == heaviest]


def is_locked(cells: Cells, row: Sequence[int]) -> bool:
    """Full, with no equal neighbours: no push along it moves it."""
    tiles = [cells[cell] for cell in row]
    return all(tiles) and all(tile != beside for tile, beside in pairwise(tiles))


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


def walled_in_cells(cells: Cells) -> list[int]:
    """The tiles that touch only larger ones, and no empty cell."""
    around = neighbours(len(cells))
    return [
        cell
        for cell, tile in enumerate(cells)
        if tile and all(cells[other] > tile for other in around[cell])
    ]


def longest_staircase(cells: Cells) -> list[int]:
    """Touching tiles that double at each step, from one small enough for new tiles to feed."""
    around = neighbours(len(cells))

    def best(stairs: Iterable[list[int]]) -> list[int]:
        return max(stairs, key=lambda it: (len(it), cells[it[0]]), default=[])

    def from_cell(cell: int) -> list[int]:
        return [cell, *best(from_cell(it) for it in around[cell] if cells[it] == 2 * cells[cell])]

    return best(from_cell(cell) for cell, tile in enumerate(cells) if 0 < tile < LARGE_TILE)


def _edges(area: int) -> Iterator[Places]:
    size = isqrt(area)
    for corner in (0, size - 1, area - size, area - 1):
        for beside in neighbours(area)[corner]:
            yield tuple(corner + step * (beside - corner) for step in range(size))
