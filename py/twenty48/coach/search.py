"""Expectimax: the best of the player's moves, averaged over every tile that could appear.

*Depth* counts the player's moves: at 1 a move is worth its points and its afterstate's
evaluation; each level more puts a new tile and the best reply in between.
"""

from collections.abc import Callable
from functools import cache
from math import fsum, isqrt

from twenty48.coach.board import Board, moves, pushes
from twenty48.game.rules import Direction

Worth = Callable[[Board], float]  # of an afterstate; a lost game is worth 0
Values = dict[Direction, float]

SHORTLIST_DEPTH = 2
SHORTLIST_MARGIN = 0.01  # a share of the best move's value
DEEPEST = 5
WORK_BUDGET = 24_000  # lines of boards to search: work, unlike time, is the same everywhere


def move_values(board: Board, evaluate: Worth, depth: int) -> Values:
    worth = _looking_ahead(evaluate, depth)
    return {move: float(gained + worth(after)) for move, (gained, after) in moves(board).items()}


def hint_values(board: Board, evaluate: Worth) -> Values:
    """A quick look at every move, then a deeper one, as work allows, at those close to the best.

    The other moves keep their distance from the best. The winner is always on the shortlist,
    so a review, which has time only for the quick look, never faults a hint.
    """
    quick = move_values(board, evaluate, SHORTLIST_DEPTH)
    top = max(quick.values(), default=0)
    shortlist = {
        move: result
        for move, result in moves(board).items()
        if top - quick[move] <= top * SHORTLIST_MARGIN
    }
    if len(shortlist) < 2:
        return quick
    room = [after.count(0) for _, after in shortlist.values()]
    worth = _looking_ahead(evaluate, affordable_depth(room, isqrt(len(board))))
    deep = {move: gained + worth(after) for move, (gained, after) in shortlist.items()}
    shift = max(deep.values()) - top
    return {move: deep.get(move, value + shift) for move, value in quick.items()}


def affordable_depth(room: list[int], size: int) -> int:
    """The deepest search within the budget, of afterstates with these numbers of empty cells."""
    for depth in range(DEEPEST, SHORTLIST_DEPTH, -1):
        boards = 0
        for empty in room:
            # Two tiles a cell; then about three replies a tile, each of which may free a cell.
            boards += 2 * empty * (6 * (empty + 1)) ** (depth - 2)
        if boards * size <= WORK_BUDGET:
            return depth
    return SHORTLIST_DEPTH


def best_value(board: Board, worth: Worth) -> float:
    best = 0.0
    for gained, after in pushes(board):
        if (value := gained + worth(after)) > best:
            best = value
    return best


def _looking_ahead(evaluate: Worth, depth: int) -> Worth:
    """An afterstate's worth at a depth. Cached, as many new tiles slide to the same place."""
    if depth == 1:
        return cache(evaluate)
    worth = _looking_ahead(evaluate, depth - 1)

    @cache
    def average_over_new_tiles(after: Board) -> float:
        twos, fours = [], []
        for cell, rank in enumerate(after):
            if not rank:
                before, behind = after[:cell], after[cell + 1 :]
                twos.append(best_value(before + b"\1" + behind, worth))
                fours.append(best_value(before + b"\2" + behind, worth))
        # An exact sum has no order, so a mirrored board gets the very same value.
        return (9 * fsum(twos) + fsum(fours)) / (10 * len(twos))

    return average_over_new_tiles
