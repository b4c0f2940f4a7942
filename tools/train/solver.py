"""Exact chances of making a tile while some larger ones are held still.

Every move adds a 2 or a 4, so afterstates fall into *layers* by the sum of their free tiles. The
layers that can be reached are listed from the first on, and then valued from the last back.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tools.train.bitboard import empty_cells, empty_count, ranks_present, slide, tile_sum
from tools.train.machine import inlined, kernel
from twenty48.coach.book import TILES, boards_before, free_cells
from twenty48.coach.layout import TOP_RANK

Boards = NDArray[np.int64]
Shares = NDArray[np.float32]

NEW_TILES = ((1, 0.9), (2, 0.1))  # the rank and chance of each
_MOST_FREE_CELLS = 10
_TILES = np.array(TILES)


class Endgame(NamedTuple):
    held: int  # a board of the held tiles alone
    free: int  # a mask of the other cells
    shifts: NDArray[np.int64]  # of those cells
    goal: int
    landing: int  # a mask of the cells in which the goal wins. Elsewhere it loses
    before: NDArray[np.int32]  # `boards_before`, by cells, half of the sum, and rank


class Layer(NamedTuple):
    afters: Boards  # in order. Those that have made the goal are left out
    chances: Shares


def new_endgame(held: Sequence[int], goal: int, landing: Sequence[int] = ()) -> Endgame:
    """The goal may be made in any free cell, unless `landing` names some."""
    cells = free_cells(held)
    tiles = sum(TOP_RANK - index << 4 * cell for index, cell in enumerate(held))
    masks = (sum(0xF << 4 * cell for cell in some) for some in (cells, landing or cells))
    tiles, free, lands = np.array([tiles, *masks], np.uint64).view(np.int64).tolist()
    return Endgame(tiles, free, 4 * np.array(cells), goal, lands, _boards_before())


def solve(endgame: Endgame, starts: Boards) -> dict[int, Layer]:
    """By sum, every afterstate that can follow from these boards."""
    layers = _reachable(endgame, starts)
    by_place = np.zeros(endgame.before.max(), np.float32)
    for total in sorted(layers, reverse=True):
        _spread(endgame, layers[total], total, by_place)
        for rank, odds in NEW_TILES:
            if earlier := layers.get(total - TILES[rank]):
                _add_best_replies(endgame, earlier, rank, odds, total, by_place)
    return layers


def by_sum(endgame: Endgame, boards: Boards) -> dict[int, Boards]:
    sums = np.array([tile_sum(board & endgame.free) for board in boards.tolist()])
    return {total: boards[sums == total] for total in np.unique(sums).tolist()}


@inlined
def holding_move(endgame: Endgame, board: int, move: int) -> int:
    """Its afterstate, or 0 if it moves nothing or shifts a held tile."""
    after = slide(board, move, 4)
    return after if after != board and after & ~endgame.free == board & ~endgame.free else 0


@inlined
def has_ended(endgame: Endgame, after: int, total: int) -> bool:
    return total >= endgame.goal and ranks_present(after & endgame.free) >= endgame.goal


@inlined
def place_of(endgame: Endgame, after: int, total: int) -> int:
    """As the book numbers it."""
    place, cells = 0, len(endgame.shifts)
    for index in range(cells):
        rank = after >> endgame.shifts[index] & 0xF
        place += endgame.before[np.uint32(cells - 1 - index), np.uint32(total >> 1), rank]
        total -= _TILES[rank]
    return place


@cache
def _boards_before() -> NDArray[np.int32]:
    sums, ranks = range(0, _MOST_FREE_CELLS * TILES[-1] + 1, 2), range(len(TILES) + 1)
    table = [
        [[boards_before(rank, cells, total) for rank in ranks] for total in sums]
        for cells in range(_MOST_FREE_CELLS)
    ]
    return np.array(table, np.int32)


def _reachable(endgame: Endgame, starts: Boards) -> dict[int, Layer]:
    layers: dict[int, Layer] = {}
    first = by_sum(endgame, starts)
    found = np.zeros(endgame.before.max(), np.int64)
    seen_in = np.zeros(len(found), np.int16)  # by place, the last layer to have had one
    for total in range(2, len(endgame.shifts) * endgame.goal // 2 + 1, 2):
        count = 0
        if total in first:
            count = _follow_boards(endgame, first[total], total, seen_in, found)
        for rank, _ in NEW_TILES:
            if earlier := layers.get(total - TILES[rank]):
                count = _follow_afters(endgame, earlier.afters, rank, total, seen_in, found, count)
        layers[total] = Layer(np.sort(found[:count]), np.zeros(count, np.float32))
    return layers


@kernel
def _follow_boards(
    endgame: Endgame, boards: Boards, total: int, seen_in: NDArray[np.int16], found: Boards
) -> int:
    count = 0
    for board in boards:
        count = _follow(endgame, board, total, seen_in, found, count)
    return count


@kernel
def _follow_afters(
    endgame: Endgame,
    afters: Boards,
    rank: int,
    total: int,
    seen_in: NDArray[np.int16],
    found: Boards,
    count: int,
) -> int:
    for after in afters:
        empty = empty_cells(after, 4)
        while empty:
            two = empty & -empty
            empty ^= two
            count = _follow(endgame, after | two * rank, total, seen_in, found, count)
    return count


@inlined
def _follow(
    endgame: Endgame, board: int, total: int, seen_in: NDArray[np.int16], found: Boards, count: int
) -> int:
    """Adds the board's new afterstates to the `count` that have been found."""
    for move in range(4):
        after = holding_move(endgame, board, move)
        if after and not has_ended(endgame, after, total):
            place = place_of(endgame, after, total)
            if seen_in[place] != total:
                seen_in[place], found[count] = total, after
                count += 1
    return count


@kernel
def _spread(endgame: Endgame, layer: Layer, total: int, by_place: Shares) -> None:
    for index, after in enumerate(layer.afters):
        by_place[place_of(endgame, after, total)] = layer.chances[index]


@kernel
def _add_best_replies(
    endgame: Endgame, layer: Layer, rank: int, odds: float, total: int, by_place: Shares
) -> None:
    """Adds what each afterstate's chance owes to a new tile of this rank."""
    for index, after in enumerate(layer.afters):
        empty, chances = empty_cells(after, 4), 0.0
        while empty:
            two = empty & -empty
            empty ^= two
            best = 0.0
            for move in range(4):
                reply = holding_move(endgame, after | two * rank, move)
                if reply and has_ended(endgame, reply, total):
                    best = max(best, ranks_present(reply & endgame.landing) >= endgame.goal)
                elif reply:
                    best = max(best, by_place[place_of(endgame, reply, total)])
            chances += best
        layer.chances[index] += odds * chances / empty_count(after, 4)
