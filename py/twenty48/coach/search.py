"""Expectimax: the best of the player's moves, averaged over every tile that could appear.

*Depth* counts the player's moves: at 1 a move is worth its afterstate's evaluation; each level
more puts a new tile and the best reply in between. Worths are whole numbers, so that a mirrored
board, or another machine, gets the very same ones.
"""

from collections import defaultdict
from collections.abc import Callable, Container
from math import inf, isqrt
from typing import NamedTuple

from twenty48.coach.board import Board, moves, pushes
from twenty48.game.rules import DIRECTIONS, Direction

Evaluation = Callable[[Board], int]  # of an afterstate: at least 1, as a lost game is worth 0
Worths = dict[Direction, int]

QUICK_DEPTH = 2
DEEPEST = 8
FOUR_COSTS = 2  # levels at full strength: a new 4 is rare, so what follows it is searched less
WORK_BUDGET = 36_000  # lines of boards to search: work, unlike time, is the same everywhere


class Effort(NamedTuple):
    """A move is searched deeper only while it is close to the best in both of two ways."""

    close: float  # the share of the best move's worth that it may lack
    close_in_risk: float  # the share that it may add to the best move's risk
    full_budget_risk: float  # a safer board gets less of the budget, in proportion


FULL = Effort(0.03, 0.15, 0.25)
BRISK = Effort(0.01, 0.06, 0.5)  # for a hint, which someone waits for


class Search:
    """One question's search. It remembers afterstates, as many new tiles slide to the same one."""

    def __init__(self, evaluate: Evaluation, four_costs: int = 1) -> None:
        """`four_costs` is the depth that a new 4 uses up; being rare, it may be searched less."""
        self._evaluate, self._four_costs = evaluate, four_costs
        self._known: defaultdict[int, dict[Board, int]] = defaultdict(dict)  # by depth
        self.boards = 0  # on which a reply has been chosen

    def worth(self, after: Board, depth: int) -> int:
        known = self._known[depth]
        if after not in known:
            known[after] = self._evaluate(after) if depth == 1 else self._average(after, depth)
        return known[after]

    def best(self, board: Board, depth: int) -> int:
        """The worth of the best move; 0 if there is none."""
        known, best = self._known[depth], 0
        for after in pushes(board):
            # `worth`, written out: this is the innermost loop.
            if (worth := known.get(after)) is None:
                worth = self._evaluate(after) if depth == 1 else self._average(after, depth)
                known[after] = worth
            if worth > best:
                best = worth
        return best

    def _average(self, after: Board, depth: int) -> int:
        depth_after_four = max(depth - self._four_costs, 1)
        tenths = empty = 0
        for cell, rank in enumerate(after):
            if not rank:
                before, behind = after[:cell], after[cell + 1 :]
                tenths += 9 * self.best(before + b"\1" + behind, depth - 1)
                tenths += self.best(before + b"\2" + behind, depth_after_four)
                empty += 1
        self.boards += 2 * empty
        return -(-tenths // (10 * empty))  # rounded up, so that only a certain loss is worth 0


def move_worths(board: Board, evaluate: Evaluation, depth: int) -> Worths:
    search = Search(evaluate)
    return {move: search.worth(after, depth) for move, after in moves(board).items()}


def hint_worths(
    board: Board,
    evaluate: Evaluation,
    safe: float = inf,
    effort: Effort = FULL,
    among: Container[Direction] = DIRECTIONS,
) -> Worths:
    """A quick look at every move, then ever deeper ones at those still close to the best.

    A board's *risk* is how far it falls short of `safe`, the most that any board is worth.
    """
    search, afters, size = Search(evaluate, FOUR_COSTS), moves(board), isqrt(len(board))
    worths = {move: search.worth(afters[move], QUICK_DEPTH) for move in afters if move in among}
    rivals = list(worths)
    for depth in range(QUICK_DEPTH + 1, DEEPEST + 1):
        top = max(worths.values(), default=0)
        rivals = [move for move in rivals if is_close(worths[move], top, safe, effort)]
        if len(rivals) < 2:
            break
        room = max(afters[move].count(0) for move in rivals)
        if not can_deepen(search.boards * size, room, top, safe, effort):
            break
        deeper = {move: search.worth(afters[move], depth) for move in rivals}
        # A move that was dropped keeps its proportion to the best.
        new_top = max(deeper.values())
        if not new_top:  # all is lost, and the shallower look knows which move lasts longer
            break
        worths = {
            move: deeper[move] if move in deeper else worth * new_top // top
            for move, worth in worths.items()
        }
    return worths


def is_close(worth: int, top: int, safe: float, effort: Effort) -> bool:
    return top - worth <= min(top * effort.close, (safe - top) * effort.close_in_risk)


def can_deepen(work: int, room: int, top: int, safe: float, effort: Effort) -> bool:
    """Whether one more level fits the budget. The more empty cells, the more it costs."""
    return work * 3 * (room + 1) <= WORK_BUDGET * min((1 - top / safe) / effort.full_budget_risk, 1)
