"""The coach's search, compiled, so that hundreds of whole games take minutes.

It follows `twenty48.coach.search` step for step, and a test holds the two to the same choices.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tools.train.bitboard import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    empty_cells,
    empty_count,
    mirrored,
    ranks_present,
    slide,
    transposed,
)
from tools.train.machine import kernel
from tools.train.model import Model, Slots, Weights, find_slots, log_odds, slots_a_board
from twenty48.coach import search
from twenty48.coach.book import AIMS, FORMATIONS, book_worth
from twenty48.coach.network import SAFE, safety
from twenty48.coach.search import DEEPEST, FOUR_COSTS, FULL, QUICK_DEPTH
from twenty48.coach.weights import WEIGHT_SCALE

HINT = 0  # in place of a depth

_LEAF_BITS, _NODE_BITS = 14, 15
EVERY_CELL = 0x1111_1111_1111_1111
_GOLDEN = 0x1E3779B97F4A7C15
_QUESTION, _FOUR_COSTS, _BOARDS = range(3)
_HELD = tuple(sum(0xF << 4 * cell for cell in held) - (15 in held) * 2**64 for held in FORMATIONS)

_safety_of_weight, _book_worth = kernel(safety), kernel(book_worth)
_is_close, _can_deepen = kernel(search.is_close), kernel(search.can_deepen)


class OpenBook(NamedTuple):
    afters: NDArray[np.int64]  # in order, turned as `FORMATIONS` is, with the aim in each held cell
    chances: NDArray[np.float64]


NO_BOOK = OpenBook(np.zeros(0, np.int64), np.zeros(0))


class Searcher(NamedTuple):
    """A network, and the room that its search needs. One thread's."""

    size: int
    weights: Weights
    slots: Slots  # of the four afterstates of one board
    leaves: NDArray[np.int64]  # afterstate and safety; newer ones push older ones out
    nodes: NDArray[np.int64]  # afterstate, question and depth, and worth; all kept for a question
    state: NDArray[np.int64]
    worths: NDArray[np.int64]  # the answer, by direction; -1 for a move that is not legal
    rivals: NDArray[np.int64]
    exact: NDArray[np.float64]  # the book's chances, by direction
    book: OpenBook
    thrift: int  # `HINT` has its budget divided by this


def new_searcher(model: Model, book: OpenBook = NO_BOOK, thrift: int = 1) -> Searcher:
    """With a book, search it at depth 2 or `HINT`."""
    return Searcher(
        model.size,
        model.weights,
        np.zeros((4, slots_a_board(model.size)), np.uint32),
        np.zeros((1 << _LEAF_BITS, 2), np.int64),
        np.zeros((1 << _NODE_BITS, 3), np.int64),
        state=np.zeros(4, np.int64),
        worths=np.zeros(4, np.int64),
        rivals=np.zeros(4, np.int64),
        exact=np.zeros(4),
        book=book,
        thrift=thrift,
    )


@kernel
def choose(searcher: Searcher, board: int, depth: int) -> int:
    """The best move, as an index into DIRECTIONS, or -1 if there is none. Depth is at most 3."""
    searcher.state[_QUESTION] += 1
    searcher.state[_FOUR_COSTS] = FOUR_COSTS if depth == HINT else 1
    searcher.state[_BOARDS] = 0
    for move in range(4):
        after = slide(board, move, searcher.size)
        legal = after != board
        searcher.worths[move] = _worth(searcher, after, depth or QUICK_DEPTH) if legal else -1
        searcher.rivals[move] = searcher.worths[move]
    if len(searcher.book.afters) and _look_up(searcher, board):
        _follow_book(searcher)
    elif depth == HINT:
        _deepen(searcher, board)
    best = 0
    for move in range(4):
        if searcher.worths[move] > searcher.worths[best]:
            best = move
    return best if searcher.worths[best] >= 0 else -1


@kernel
def _look_up(searcher: Searcher, board: int) -> bool:
    """Whether the book has this board. Its chances go in `exact`, with -1 for the other moves."""
    turns, held, aim = _find_formation(board)
    if not held:
        return False
    afters, chances = searcher.book
    holds = False
    for move in range(4):
        after, searcher.exact[move] = _turned(slide(board, move, 4), turns), -1
        if searcher.worths[move] < 0 or after & held != _turned(board, turns) & held:
            continue
        key = after & ~held | aim * EVERY_CELL & held
        holds, at = True, np.searchsorted(afters[:-1], key)
        if ranks_present(after & ~held) >> aim:
            searcher.exact[move] = 1
        elif afters[at] == key:
            searcher.exact[move] = chances[at]
        else:
            return False
    return holds


@kernel
def _find_formation(board: int) -> tuple[int, int, int]:
    """The turns that bring it to one of `FORMATIONS`, a mask of its held cells or 0, its aim."""
    large, ranks = 0, ranks_present(board)
    for aim in AIMS:
        kinds = 0
        for rank in range(aim, 16):
            kinds += ranks >> rank & 1
        if kinds == len(FORMATIONS[0]):
            for shift in range(0, 64, 4):
                large |= 0xF * (board >> shift & 0xF >= aim) << shift
            break
    for turns in range(8 if large else 0):
        if _turned(large, turns) in _HELD:
            return turns, _turned(large, turns), aim
    return 0, 0, 0


@kernel
def _turned(board: int, turns: int) -> int:
    for turn in range(turns):
        board = transposed(board) if turn % 2 else mirrored(board, 4)
    return board


@kernel
def _follow_book(searcher: Searcher) -> None:
    exact, worths, best, safest = searcher.exact, searcher.worths, 0.0, 0
    for move in range(4):
        if exact[move] >= 0:
            best, safest = max(best, exact[move]), max(safest, worths[move])
    for move in range(4):
        if worths[move] >= 0:
            worths[move] = _book_worth(exact[move], worths[move], best, safest)


@kernel
def _deepen(searcher: Searcher, board: int) -> None:
    size, worths, rivals = searcher.size, searcher.worths, searcher.rivals
    for depth in range(QUICK_DEPTH + 1, DEEPEST + 1):
        top, close, room = max(worths[0], worths[1], worths[2], worths[3]), 0, 0
        for move in range(4):
            if rivals[move] >= 0 and _is_close(worths[move], top, SAFE, FULL):
                close += 1
                room = max(room, empty_count(slide(board, move, size), size))
            else:
                rivals[move] = -1
        work = searcher.state[_BOARDS] * size * searcher.thrift
        if close < 2 or not _can_deepen(work, room, top, SAFE, FULL):
            return
        for move in range(4):
            if rivals[move] >= 0:
                rivals[move] = _worth(searcher, slide(board, move, size), depth)
        new_top = max(rivals[0], rivals[1], rivals[2], rivals[3])
        if not new_top:
            return
        for move in range(4):
            if rivals[move] >= 0:
                worths[move] = rivals[move]
            elif worths[move] >= 0:
                worths[move] = worths[move] * new_top // top


@kernel
def _worth(searcher: Searcher, after: int, depth: int) -> int:
    if depth == 1:
        find_slots(searcher.weights, after, searcher.size, searcher.slots[0])
        return _safety(searcher, 0)
    size, nodes, mark = searcher.size, searcher.nodes, searcher.state[_QUESTION] * 16 + depth
    place = _node_place(searcher, after, mark)
    if nodes[place, 1] == mark:
        return int(nodes[place, 2])
    nodes[place, 0], nodes[place, 1] = after, mark
    tenths = cells = 0
    empty = empty_cells(after, size)
    while empty:
        two = empty & -empty
        empty ^= two
        cells += 1
        for four in range(2):
            board, best = after | two << four, 0
            below = max(depth - (searcher.state[_FOUR_COSTS] if four else 1), 1)
            if below == 1:
                best = _best_leaf(searcher, board)
            else:
                for move in range(4):
                    reply = _push(board, move, size)
                    if reply:
                        best = max(best, _worth(searcher, reply, below))
            tenths += best if four else 9 * best
    searcher.state[_BOARDS] += 2 * cells
    nodes[place, 2] = -(-tenths // (10 * cells))
    return int(nodes[place, 2])


@kernel
def _push(board: int, move: int, size: int) -> int:
    """An afterstate as `pushes` gives it, or 0 if nothing moves."""
    view = transposed(board) if move in (UP, DOWN) else board
    after = slide(view, LEFT if move in (UP, LEFT) else RIGHT, size)
    return after if after != view else 0


@kernel
def _node_place(searcher: Searcher, after: int, mark: int) -> int:
    """Where this afterstate is remembered at this depth, or else a place free for it."""
    place = _hashed(after + (mark & 15), _NODE_BITS)
    while searcher.nodes[place, 1] >> 4 == mark >> 4:
        if searcher.nodes[place, 0] == after and searcher.nodes[place, 1] == mark:
            break
        place = place + 1 & (1 << _NODE_BITS) - 1
    return place


@kernel
def _best_leaf(searcher: Searcher, board: int) -> int:
    size, leaves = searcher.size, searcher.leaves
    afters = (
        _push(board, UP, size),
        _push(board, RIGHT, size),
        _push(board, DOWN, size),
        _push(board, LEFT, size),
    )
    best = unknown = 0
    # All are looked up before any is read, so that their waits for memory overlap.
    for move in range(4):
        after = afters[move]
        if after:
            place = _hashed(after, _LEAF_BITS)
            if leaves[place, 0] == after:
                best = max(best, leaves[place, 1])
            else:
                find_slots(searcher.weights, after, size, searcher.slots[move])
                unknown |= 1 << move
    for move in range(4):
        if unknown >> move & 1:
            place = _hashed(afters[move], _LEAF_BITS)
            leaves[place, 0] = afters[move]
            leaves[place, 1] = _safety(searcher, move)
            best = max(best, leaves[place, 1])
    return best


@kernel
def _safety(searcher: Searcher, move: int) -> int:
    return _safety_of_weight(round(log_odds(searcher.weights, searcher.slots[move]) * WEIGHT_SCALE))


@kernel
def _hashed(board: int, bits: int) -> int:
    return (board ^ board >> 29) * _GOLDEN >> 64 - bits & (1 << bits) - 1
