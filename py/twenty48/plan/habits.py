"""The six habits. Each is a rule that says how much it likes a move, from the standard home.

A rule sees the board that the move would leave, before the new tile.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from enum import IntEnum
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple, get_args

from twenty48.game.cells import Cells
from twenty48.game.rules import DIRECTIONS, Direction, slide
from twenty48.plan.home import CORNER, ROW, SIZE, STANDARD, Home

Habit = Literal["corner", "row", "merge", "order", "ahead", "room"]

HABITS: tuple[Habit, ...] = get_args(Habit)  # in the order in which they are learned
PRIORITY: tuple[Habit, ...] = ("room", "corner", "row", "ahead", "order", "merge")

_NEW_TILE_PERCENTS = {2: 90, 4: 10}
_LINES_CACHED = 4096


class Option(NamedTuple):
    """A legal move, seen from the standard home."""

    move: Direction
    after: Cells
    gained: int


class Hold(IntEnum):
    """Where the largest tile stands."""

    ADRIFT = 0
    ONE_MOVE_AWAY = 1
    CORNERED = 2


def options_on(board: Cells) -> list[Option]:
    slides = ((move, slide(board, move)) for move in DIRECTIONS)
    return [Option(move, slid.cells, slid.gained) for move, slid in slides if slid.cells != board]


def hold(board: Cells) -> Hold:
    largest = max(board)
    if board[CORNER] == largest:
        return Hold.CORNERED
    for line in (board[CORNER:], board[CORNER::-SIZE]):
        if next(filter(None, line), 0) == largest:
            return Hold.ONE_MOVE_AWAY
    return Hold.ADRIFT


def row_run(board: Cells) -> list[int]:
    """The row's cells from the corner, as far as none is empty or larger than the last."""
    return _descent(board, ROW, board[CORNER])


def snake_turn(board: Cells) -> list[int]:
    """The cells that carry on the row's run: from above its last tile, back toward the corner.

    Where a larger tile cuts the run short, this feeds the small tile before it, which mends the
    row. Where a gap does, there is no turn yet.
    """
    run = row_run(board)
    if not run or (len(run) < SIZE and not board[run[-1] + 1]):
        return []
    return _descent(board, [cell - SIZE for cell in reversed(run)], board[run[-1]])


def total(board: Cells, cells: Iterable[int]) -> int:
    return sum([board[cell] for cell in cells])


def points_in_two_moves(option: Option) -> int:
    # A line scores the same whichever way it slides.
    across = sum(map(_points, _rows(option.after)))
    down = sum(map(_points, _columns(option.after)))
    return option.gained + max(across, down)


def keeps_a_safe_move(board: Cells) -> bool:
    """Wherever a 2 lands. Safe are down, left, and right while the row cannot slide."""
    # A new tile blocks one row and one column at most.
    if sum(map(_slides, _rows(board))) > 1 or sum(map(_slides, _columns(board))) > 1:
        return True
    empty = (cell for cell, tile in enumerate(board) if not tile)
    return all(_has_safe_move(_with_tile(board, cell, 2)) for cell in empty)


def percent_risk(board: Cells) -> int:
    """The chance that the new tile ends the game."""
    if board.count(0) != 1:
        return 0
    return sum(
        percent
        for tile, percent in _NEW_TILE_PERCENTS.items()
        if not _can_merge(_with_tile(board, board.index(0), tile))
    )


Liking = tuple[int, ...]  # the greater, the better

RULES: dict[Habit, Callable[[Option], Liking]] = {
    "corner": lambda option: (hold(option.after), option.move != "up"),
    "row": lambda option: (total(option.after, row_run(option.after)),),
    "merge": lambda option: (points_in_two_moves(option),),
    "order": lambda option: (total(option.after, snake_turn(option.after)),),
    "ahead": lambda option: (keeps_a_safe_move(option.after),),
    "room": lambda option: (-percent_risk(option.after),),
}


def liked_by(habit: Habit, options: list[Option]) -> list[Option]:
    if len(options) < 2:
        return options
    likings = [RULES[habit](option) for option in options]
    most = max(likings)
    return [option for option, liking in zip(options, likings, strict=True) if liking == most]


def narrowed(options: list[Option], habits: Collection[Habit] = HABITS) -> list[Option]:
    for habit in in_priority(habits):
        options = liked_by(habit, options)
    return options


def in_priority(habits: Collection[Habit]) -> list[Habit]:
    return sorted(map(check_habit, habits), key=PRIORITY.index)


def preferred(
    cells: Cells,
    home: Home = STANDARD,
    habits: Collection[Habit] = HABITS,
    among: Collection[Direction] = DIRECTIONS,
) -> tuple[Direction, ...]:
    """The legal moves, of those given, that these habits leave."""
    options = narrowed(options_among(cells, home, among), habits)
    return tuple(home.turn_move(option.move) for option in options)


def options_among(cells: Cells, home: Home, among: Collection[Direction]) -> list[Option]:
    options = options_on(home.unturn_board(cells))
    return [option for option in options if home.turn_move(option.move) in among]


def up_to(habit: Habit) -> tuple[Habit, ...]:
    """This habit and those learned before it."""
    return HABITS[: HABITS.index(check_habit(habit)) + 1]


def check_habit(name: object) -> Habit:
    if name not in HABITS:
        raise ValueError(f"a habit is one of {', '.join(HABITS)}, not {name!r}")
    return name


def _descent(board: Cells, path: Sequence[int], limit: int) -> list[int]:
    cells = []
    for cell in path:
        if not 0 < board[cell] <= limit:
            break
        cells.append(cell)
        limit = board[cell]
    return cells


def _has_safe_move(board: Cells) -> bool:
    if any(map(_slides, _rows(board))) or any(map(_slides, _columns(board))):
        return True
    # Nothing merges, so a full row stays put, and any other tile with a gap beside it goes right.
    return all(board[CORNER:]) and any(_slides(row[::-1]) for row in _rows(board))


def _can_merge(board: Cells) -> bool:
    return any(map(_points, _rows(board) + _columns(board)))


def _with_tile(board: Cells, cell: int, tile: int) -> Cells:
    return (*board[:cell], tile, *board[cell + 1 :])


def _rows(board: Cells) -> list[Cells]:
    """Each from the left."""
    return [board[0:4], board[4:8], board[8:12], board[12:16]]


def _columns(board: Cells) -> list[Cells]:
    """Each from the bottom."""
    return [board[12::-4], board[13::-4], board[14::-4], board[15::-4]]


@lru_cache(_LINES_CACHED)
def _points(line: Cells) -> int:
    points = waiting = 0
    for tile in filter(None, line):
        if tile == waiting:
            points += 2 * tile
            waiting = 0
        else:
            waiting = tile
    return points


@lru_cache(_LINES_CACHED)
def _slides(line: Cells) -> bool:
    """Whether anything moves when the line is pushed toward its start."""
    return any(tile and before in (0, tile) for before, tile in pairwise(line))
