"""Why a habit prefers one move to another, as facts that `words/plan.py` puts into words."""

from collections import Counter
from collections.abc import Collection, Iterable
from typing import Literal, NamedTuple

from twenty48.game.cells import Cells
from twenty48.game.rules import DIRECTIONS, Direction, slide
from twenty48.plan.habits import (
    PRIORITY,
    Habit,
    Hold,
    Option,
    hold,
    liked_by,
    options_among,
    options_on,
    percent_risk,
    points_in_two_moves,
    row_run,
    snake_turn,
    total,
)
from twenty48.plan.home import AREA, CORNER, ROW, STANDARD, Home

Kind = Literal[
    "keeps-corner",
    "takes-corner",
    "nears-corner",
    "not-away",
    "keeps-row",
    "builds-row",
    "merge",
    "order",
    "ahead",
    "room",
]


class Reason(NamedTuple):
    """Why `move` is better than `rival`. Moves and cells are those that the player sees."""

    habit: Habit
    kind: Kind
    move: Direction
    rival: Direction
    cells: tuple[int, ...]  # the tiles to ring, on the board before the move
    # By habit, in order: the largest tile, the row's total, points, the turn's total, 0, the risk.
    figure: int
    rival_figure: int  # the same after the rival move, but 0 for "corner"


class _Facts(NamedTuple):
    kind: Kind
    cells: Iterable[int]
    figure: int = 0
    rival_figure: int = 0


def reason_for(
    cells: Cells,
    move: Direction,
    home: Home = STANDARD,
    among: Collection[Direction] = DIRECTIONS,
) -> Reason | None:
    """The habit that had the last word for this move, of those given.

    None if the plan would not choose the move from them, or cannot tell them apart.
    """
    options = options_among(cells, home, among)
    chosen = next((option for option in options if home.turn_move(option.move) == move), None)
    last_word: tuple[Habit, Option] | None = None
    for habit in PRIORITY:
        liked = liked_by(habit, options)
        if len(liked) < len(options):
            last_word = habit, next(option for option in options if option not in liked)
        options = liked
    if chosen is None or chosen not in options or last_word is None:
        return None
    habit, rival = last_word
    return compare(habit, home.unturn_board(cells), chosen, rival, home)


def compare(habit: Habit, board: Cells, better: Option, rival: Option, home: Home) -> Reason:
    """Of two moves on a standard board, the first of which the habit likes more."""
    facts = _FINDERS[habit](board, better, rival)
    ringed = tuple(sorted({home.turn_cell(cell) for cell in facts.cells}))
    moves = home.turn_move(better.move), home.turn_move(rival.move)
    return Reason(habit, facts.kind, *moves, ringed, facts.figure, facts.rival_figure)


def _corner(board: Cells, better: Option, rival: Option) -> _Facts:
    largest = max(better.after)
    if hold(better.after) == hold(rival.after):
        return _Facts("not-away", _moved(board, rival), max(board))
    if hold(better.after) == Hold.ONE_MOVE_AWAY:
        holders = [cell for cell in range(AREA) if better.after[cell] == largest]
        return _Facts("nears-corner", _sources(board, better, holders), largest)
    if board[CORNER] == max(board) and CORNER in _moved(board, rival):
        return _Facts("keeps-corner", [CORNER], board[CORNER])
    return _Facts("takes-corner", _sources(board, better, [CORNER]), largest)


def _row(board: Cells, better: Option, rival: Option) -> _Facts:
    run, better_run = row_run(board), row_run(better.after)
    rival_total = total(rival.after, row_run(rival.after))
    totals = total(better.after, better_run), rival_total
    if rival_total < total(board, run):
        return _Facts("keeps-row", run, *totals)
    return _Facts("builds-row", _sources(board, better, better_run), *totals)


def _merge(board: Cells, better: Option, rival: Option) -> _Facts:
    follow_up = max(options_on(better.after), key=lambda option: option.gained)
    merged_later = _sources(board, better, _merged(better.after, follow_up))
    points = points_in_two_moves(better), points_in_two_moves(rival)
    return _Facts("merge", _merged(board, better) + merged_later, *points)


def _order(board: Cells, better: Option, rival: Option) -> _Facts:
    turn = snake_turn(better.after)
    totals = total(better.after, turn), total(rival.after, snake_turn(rival.after))
    return _Facts("order", _sources(board, better, row_run(better.after)[-1:] + turn), *totals)


def _ahead(board: Cells, better: Option, rival: Option) -> _Facts:
    """Rings the tiles that an unsafe move would disturb."""
    return _Facts("ahead", _sources(board, rival, ROW) or _moved(board, rival))


def _room(board: Cells, better: Option, rival: Option) -> _Facts:
    risks = percent_risk(better.after), percent_risk(rival.after)
    return _Facts("room", _merged(board, better) or _moved(board, better), *risks)


_FINDERS = {
    "corner": _corner,
    "row": _row,
    "merge": _merge,
    "order": _order,
    "ahead": _ahead,
    "room": _room,
}


def _sources(board: Cells, option: Option, cells: Collection[int]) -> list[int]:
    """The tiles that this move takes to these cells."""
    targets = slide(board, option.move).targets
    return [source for source, target in targets.items() if target in cells]


def _moved(board: Cells, option: Option) -> list[int]:
    targets = slide(board, option.move).targets
    return [source for source, target in targets.items() if source != target]


def _merged(board: Cells, option: Option) -> list[int]:
    arrivals = Counter(slide(board, option.move).targets.values())
    return _sources(board, option, [cell for cell, tiles in arrivals.items() if tiles > 1])
