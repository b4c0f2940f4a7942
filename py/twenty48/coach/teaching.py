"""What the plan says of a board that comes with no history: its home, and which move it prefers."""

from collections.abc import Collection

from twenty48.coach.formation import LARGE_TILE, is_cornered
from twenty48.coach.reasons import Fault
from twenty48.game.cells import Cells
from twenty48.game.rules import Direction, slide
from twenty48.plan import HOMES, Home, Reason, preferred, reason_for
from twenty48.plan.habits import Hold, hold
from twenty48.plan.home import AREA, CORNER, SIZE
from twenty48.plan.reasons import Kind
from twenty48.plan.tallies import GOAL

_PLACED_TILE = 8  # smaller ones lie wherever the new tiles put them

# What a move did wrong, by what the plan's move does right.
_FAULTS: dict[Kind, str] = {
    "keeps-corner": "left-home",
    "takes-corner": "missed-home",
    "nears-corner": "far-from-home",
    "not-away": "moved-away",
    "keeps-row": "disordered-row",
    "builds-row": "short-row",
    "merge": "fewer-points",
    "order": "short-snake",
    "ahead": "no-safe-move",
    "room": "stuck",
}


def is_taught(cells: Cells) -> bool:
    return len(cells) == AREA and max(cells) < GOAL


def wins(cells: Cells, move: Direction) -> bool:
    return max(slide(cells, move).cells) >= GOAL


def winning_first(cells: Cells, moves: list[Direction]) -> list[Direction]:
    """Those that make 2048, if any do: no habit is worth putting off what the plan is for."""
    return [move for move in moves if wins(cells, move)] or moves


def homes_shown(cells: Cells) -> list[Home]:
    """Those that fit the board best, from the standard one on. All fit a game's first boards."""
    if max(cells) < (_PLACED_TILE if is_cornered(cells) else LARGE_TILE):
        return list(HOMES)
    fits = {home: _fit(home.unturn_board(cells)) for home in HOMES}
    best = max(fits.values())
    return [home for home in HOMES if fits[home] == best]


def _fit(board: Cells) -> tuple[Hold, int]:
    """How near the largest tile is to the standard corner, and then how heavy the row is."""
    held = hold(board)
    if held == Hold.CORNERED:
        return held, _row_weight(board)
    if held == Hold.ONE_MOVE_AWAY:
        homeward = (slide(board, "down").cells, slide(board, "left").cells)
        return held, max(_row_weight(after) for after in homeward if after[CORNER] >= max(board))
    return held, sum(tile * _nearness(cell) for cell, tile in enumerate(board))


def _row_weight(board: Cells) -> int:
    return sum(tile for tile in board[CORNER:] if tile >= _PLACED_TILE)


def _nearness(cell: int) -> int:
    """Greatest in the standard corner, and falling more slowly along its row than away from it."""
    row, column = divmod(cell, SIZE)
    return 2 * row - column


def preference(cells: Cells, move: Direction, other: Direction) -> Reason | None:
    """Why the plan prefers one of these two moves, which is the reason's `move`, if it does."""
    if not is_taught(cells) or wins(cells, move) or wins(cells, other):
        return None
    home, pair = homes_shown(cells)[0], (move, other)
    reason = reason_for(cells, preferred(cells, home, among=pair)[0], home, pair)
    # With the largest tile adrift the home is a guess, so no move is known to lead away from it.
    if reason and reason.kind == "not-away" and hold(home.unturn_board(cells)) == Hold.ADRIFT:
        return None
    return reason


def objection(cells: Cells, move: Direction, among: Collection[Direction]) -> Reason | None:
    """Why the plan prefers another of these moves, if it does so from every home that fits."""
    if not is_taught(cells) or move not in among or len(among) == 1:
        return None
    choices = [preferred(cells, home, among=among) for home in homes_shown(cells)]
    if any(move in choice for choice in choices):
        return None
    return preference(cells, choices[0][0], move)


def as_fault(reason: Reason) -> Fault:
    """The fault of the reason's rival move."""
    if reason.habit == "corner":
        return Fault(_FAULTS[reason.kind], reason.figure, cells=reason.cells)
    return Fault(_FAULTS[reason.kind], reason.rival_figure, reason.figure, reason.cells)
