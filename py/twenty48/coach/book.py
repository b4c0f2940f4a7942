"""The book: exact chances of making a 512 while six different tiles from 512 up are *held* still.

    the snake:    . . . .      the perimeter:    . . . .
                  . . . .                        . . . .
                  H H . .                        H H H .
                  H H H H                        H H H .

If the least of the six is a 256, the *aim* is another 256. The book has the afterstates that good
play meets most, on one *page* for each aim, formation and sum of the ten free tiles. An
afterstate's *place* is its number among all the boards with that sum.
"""

import sys
import zlib
from array import array
from bisect import bisect_left
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import accumulate
from struct import Struct
from typing import NamedTuple

from twenty48.coach.board import Board, moves, symmetries
from twenty48.coach.network import SAFE
from twenty48.coach.search import QUICK_DEPTH, Evaluation, Worths, move_worths
from twenty48.game.goals import exact_tile
from twenty48.game.rules import Direction

BOOK_FILE = "book.bin"  # beside this module
BOOK_HEADER = b"twenty48 book, format 2\n"
AIMS = (9, 8)  # as ranks
FORMATIONS = ((8, 9, 12, 13, 14, 15), (8, 9, 10, 12, 13, 14))  # their held cells
CERTAIN = 2000  # a chance is stored as a whole number up to this
PAGES = 320  # of an aim and formation: good play ends before the free tiles add up to twice this
# After the header come a checksum of the rest, where each page ends, and the pages. Each is a zlib
# stream of the gaps between its places and then their chances, in planes from the low byte up.
CHECKSUM, PAGE_ENDS = Struct("<I"), Struct(f"<{len(AIMS) * len(FORMATIONS) * PAGES}I")
PLACE_BYTES, CHANCE_BYTES = 3, 2
TILES = [1 << rank & ~1 for rank in range(max(AIMS))]

_TIE_BREAK_SHIFT = 15  # leaves a safety less than a tenth of the book's smallest step


class Setting(NamedTuple):
    """How a board stands in one of the formations, however it is turned."""

    aim: int
    formation: int
    held: bytes  # cells
    free: bytes


class Book:
    def __init__(self, file: bytes) -> None:
        """ValueError if the file is damaged."""
        body = memoryview(file)[len(BOOK_HEADER) + CHECKSUM.size :]
        if not file.startswith(BOOK_HEADER + CHECKSUM.pack(zlib.crc32(body))):
            raise ValueError("the coach's book is damaged, or in a format that it cannot read")
        self._starts, self._pages = (0, *PAGE_ENDS.unpack_from(body)), body[PAGE_ENDS.size :]
        self._open_at = lru_cache(4)(self.page)

    def chances(self, board: Board) -> dict[Direction, float]:
        """After each move that holds the six tiles still. Empty unless it has every one of them."""
        setting = find_formation(board)
        if not setting:
            return {}
        chances = {
            move: self._chance(setting, [after[cell] for cell in setting.free])
            for move, after in moves(board).items()
            if all(after[cell] == board[cell] for cell in setting.held)
        }
        known = {move: chance for move, chance in chances.items() if chance is not None}
        return known if len(known) == len(chances) else {}

    def page(self, number: int) -> tuple[Sequence[int], Sequence[int]]:
        """Its places, in order, and their chances."""
        data = zlib.decompress(self._pages[self._starts[number] : self._starts[number + 1]])
        count = len(data) // (PLACE_BYTES + CHANCE_BYTES)
        gaps, chances = data[: PLACE_BYTES * count], data[PLACE_BYTES * count :]
        return array("I", accumulate(_numbers(gaps, count))), _numbers(chances, count)

    def _chance(self, setting: Setting, ranks: list[int]) -> float | None:
        if setting.aim in ranks:
            return 1.0
        total = sum(TILES[rank] for rank in ranks)
        if total >= 2 * PAGES:
            return None
        places, chances = self._open_at(first_page(setting.aim, setting.formation) + total // 2)
        place = 0
        for index, rank in enumerate(ranks, 1):
            place += boards_before(rank, len(ranks) - index, total)
            total -= TILES[rank]
        at = bisect_left(places, place)
        return chances[at] / CERTAIN if at < len(places) and places[at] == place else None


def find_formation(board: Board) -> Setting | None:
    aim = min(sorted(board)[-len(FORMATIONS[0])], max(AIMS))
    if len(board) != 16 or aim not in AIMS:
        return None
    large = [cell for cell, rank in enumerate(board) if rank >= aim]
    found = _orientations().get(frozenset(large))
    are_different = len({board[cell] for cell in large}) == len(large)
    return Setting(aim, *found) if found and are_different else None


def decides(board: Board, goal: int) -> bool:
    """Whether the book's chances may stand for this goal's: a 256 is too small a step to most."""
    setting = find_formation(board)
    return goal > 1 << max(board) and setting is not None and 1 << setting.aim == exact_tile(goal)


def first_page(aim: int, formation: int) -> int:
    return (AIMS.index(aim) * len(FORMATIONS) + formation) * PAGES


def free_cells(held: Sequence[int]) -> list[int]:
    """In the order in which they count toward a place."""
    return [cell for cell in range(15, -1, -1) if cell not in held]


def boards_before(rank: int, cells: int, total: int) -> int:
    """How many boards with this sum start with a lower rank, and have this many cells more."""
    return sum(_boards(cells, total - tile) for tile in TILES[:rank])


def with_book(chances: dict[Direction, float], board: Board, evaluate: Evaluation) -> Worths:
    """Every move's worth, from the book's chances and a quick search's safeties."""
    safeties = move_worths(board, evaluate, QUICK_DEPTH)
    best, safest = max(chances.values()), max(safeties[move] for move in chances)
    return {
        move: book_worth(chances.get(move, -1), safety, best, safest)
        for move, safety in safeties.items()
    }


def book_worth(chance: float, safety: int, best_chance: float, best_safety: int) -> int:
    """The search breaks ties, and judges a move that shifts a held tile, whose `chance` is -1.

    Such a move is worse than the book's best only as far as the search finds it so. It is better
    only if its safety, which is a low estimate of a chance, beats the exact one.
    """
    if chance >= 0:
        return int(chance * SAFE) + (safety >> _TIE_BREAK_SHIFT) + (safety > 0)
    return max(safety, int(best_chance * SAFE * min(safety / max(best_safety, 1), 1)))


@cache
def _boards(cells: int, total: int) -> int:
    if not cells or total < 0:
        return total == 0
    return boards_before(len(TILES), cells - 1, total)


@cache
def _orientations() -> dict[frozenset[int], tuple[int, bytes, bytes]]:
    found = {}
    for view in symmetries(bytes(range(16))):
        for formation, cells in enumerate(FORMATIONS):
            held, free = (bytes(view[cell] for cell in some) for some in (cells, free_cells(cells)))
            found[frozenset(held)] = formation, held, free
    return found


def _numbers(planes: bytes, count: int) -> "array[int]":
    data = bytearray(4 * count)
    for byte in range(len(planes) // (count or 1)):
        data[byte::4] = planes[byte * count : (byte + 1) * count]
    numbers = array("I", data)
    if sys.byteorder == "big":
        numbers.byteswap()
    return numbers
