"""The six habits, each as one record. Their words are in `words/plan.py`.

A habit sees the board that a move would leave, before the new tile, from the standard home.
"""

from collections.abc import Callable
from math import inf
from typing import NamedTuple

from twenty48.game.cells import Cells
from twenty48.plan.home import AREA, CORNER, ROW, SIZE, Home
from twenty48.plan.reason import Choice, Facts, Option, Reason, options_on
from twenty48.plan.shapes import (
    Hold,
    hold,
    keeps_a_safe_move,
    percent_risk,
    points_in_two_moves,
    row_run,
    snake_turn,
    total,
)

Liking = tuple[int, ...]  # the greater, the better

_SHORTEST_ROW = 2  # tiles


class Bar(NamedTuple):
    """What the diagnosis asks. Between its two shares the last verdict stands, so it is steady."""

    measure: str  # see tallies.py
    lacking_below: float
    kept_from: float
    fewest_breaks: int  # that can show a lack
    excused_by: float = (
        inf  # a tile: a game that made it broke the measure only in a way that works
    )


class Habit(NamedTuple):
    name: str
    priority: float  # in choosing a move, the lowest has its say first
    likes: Callable[[Option], Liking]
    explain: Callable[[Choice], Facts]  # why it likes the better move more
    bars: tuple[Bar, ...] = ()
    least_stake: int = 0  # how far apart its reason's figures must be, for a break to be plain

    def liked(self, options: list[Option]) -> list[Option]:
        if len(options) < 2:
            return options
        likings = list(map(self.likes, options))
        most = max(likings)
        return [option for option, liking in zip(options, likings, strict=True) if liking == most]

    def reason(self, choice: Choice, home: Home) -> Reason:
        return choice.reason(self.name, self.explain(choice)).turned_to(home)


def _corner(choice: Choice) -> Facts:
    board, better, worse = choice
    largest = max(better.after)
    if hold(better.after) == hold(worse.after):
        return Facts("moved-away", worse.moved, max(board))
    if hold(better.after) == Hold.ONE_MOVE_AWAY:
        holders = [cell for cell in range(AREA) if better.after[cell] == largest]
        return Facts("far-from-home", better.sources(holders), largest)
    if board[CORNER] == max(board) and CORNER in worse.moved:
        return Facts("left-home", [CORNER], board[CORNER])
    return Facts("missed-home", better.sources([CORNER]), largest)


def _has_row(board: Cells, tiles: int) -> bool:
    """Whether so many lead from the largest tile, in its corner. No reason names one otherwise."""
    return board[CORNER] == max(board) and len(row_run(board)) >= tiles


def _row_total(option: Option) -> int:
    return total(option.after, row_run(option.after))


def _row(choice: Choice) -> Facts:
    board, better, worse = choice
    run, totals = row_run(board), (_row_total(worse), _row_total(better))
    if not _has_row(board, _SHORTEST_ROW):
        return Facts("short-run", better.sources(row_run(better.after)), *totals)
    if _row_total(worse) < total(board, run):
        return Facts("disordered-row", run, *totals)
    return Facts("short-row", better.sources(row_run(better.after)), *totals)


def _merge(choice: Choice) -> Facts:
    _, better, worse = choice
    follow_up = max(options_on(better.after), key=lambda option: option.gained)
    merged = better.merged + better.sources(follow_up.merged)
    return Facts("fewer-points", merged, points_in_two_moves(worse), points_in_two_moves(better))


def _turn_total(option: Option) -> int:
    return total(option.after, snake_turn(option.after))


def _order(choice: Choice) -> Facts:
    board, better, worse = choice
    end = row_run(better.after)[-1]
    snake = better.sources([end, *snake_turn(better.after)])
    if not (_has_row(board, SIZE) and _has_row(better.after, SIZE)):
        return Facts("unfed", snake, better.after[end])
    return Facts("short-snake", snake, _turn_total(worse), _turn_total(better))


def _ahead(choice: Choice) -> Facts:
    """Rings the tiles that an unsafe move would disturb."""
    return Facts("no-safe-move", choice.worse.sources(ROW) or choice.worse.moved)


def _room(choice: Choice) -> Facts:
    _, better, worse = choice
    risks = percent_risk(worse.after), percent_risk(better.after)
    return Facts("stuck", better.merged or better.moved, *risks)


_IN_ORDER_OF_LEARNING = (
    Habit(
        "corner",
        priority=2,
        likes=lambda option: (hold(option.after), option.move != "up"),
        explain=_corner,
        bars=(Bar("corner", 0.35, 0.5, 25), Bar("away", 0.99, 0.995, 3)),
    ),
    Habit(
        "row",
        priority=3,
        likes=lambda option: (_row_total(option),),
        explain=_row,
        bars=(
            Bar("neglect", 0.965, 0.975, 8),
            Bar("slide", 0.975, 0.985, 3),
            Bar("row", 0.8, 0.85, 3, excused_by=1024),
        ),
    ),
    Habit(
        "merge",
        priority=6,
        likes=lambda option: (points_in_two_moves(option),),
        explain=_merge,
        bars=(Bar("merge", 0.8, 0.85, 5, excused_by=2048),),
        least_stake=8,
    ),
    Habit(
        "order",
        priority=5,
        likes=lambda option: (_turn_total(option),),
        explain=_order,
        bars=(Bar("order", 0.8, 0.85, 5, excused_by=2048),),
    ),
    Habit(
        "ahead",
        priority=4,
        likes=lambda option: (keeps_a_safe_move(option.after),),
        explain=_ahead,
        bars=(Bar("ahead", 0.9, 0.95, 2),),
    ),
    Habit(
        "room",
        priority=1,
        likes=lambda option: (-percent_risk(option.after),),
        explain=_room,
        bars=(Bar("room", 0.98, 0.99, 1),),
    ),
)
PLAN = {habit.name: habit for habit in _IN_ORDER_OF_LEARNING}
HABITS = tuple(PLAN)


def check_habit(name: object) -> str:
    if name not in HABITS:
        raise ValueError(f"a habit is one of {', '.join(HABITS)}, not {name!r}")
    return name
