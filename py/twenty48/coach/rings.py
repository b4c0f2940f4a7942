"""The tiles that a reason names, found on the board before the move so that they can be ringed."""

from collections.abc import Collection

from twenty48.coach.formation import (
    cut_off_cells,
    home_rows,
    ready_pair_cells,
    shut_in_cells,
    walls,
)
from twenty48.game.cells import Cells
from twenty48.game.rules import DIRECTIONS, Slide, slide


def named_cells(
    before: Cells, played: Slide, better: Slide, kind: str, tile: int
) -> tuple[int, ...]:
    """A tile that the move itself makes is named by the two that make it."""
    match kind:
        case "left-corner" | "missed-corner" | "off-the-edge":
            return _sources(better, _outermost(better.cells, tile))
        case "open-row":
            return _sources(played, _outermost(played.cells, tile))
        case "broken-row":
            rows = home_rows(before)
            held = ((cell, row) for row in rows for cell in row if before[cell] == tile)
            return tuple(sorted({cell for cell, row in held if played.targets[cell] not in row}))
        case "parted-pair" | "late-merge":
            return _joined(before, better, tile)
        case "missed-goal":
            return _joined(before, better, tile // 2)
        case "missed-chain":
            return _chain(before, better, tile)
        case "pair-apart":
            pairs = ready_pair_cells(better.cells)
            return _sources(better, next(pair for pair in pairs if better.cells[pair[0]] == tile))
        case "cut-off":
            return _sources(played, _holding(played.cells, cut_off_cells(played.cells), tile))
        case "shut-in":
            return _sources(played, _holding(played.cells, shut_in_cells(played.cells), tile))
    return ()


def merged_tiles(before: Cells, pushed: Slide) -> list[int]:
    return [before[old] for old, new in pushed.targets.items() if pushed.cells[new] != before[old]]


def _sources(pushed: Slide, cells: Collection[int]) -> tuple[int, ...]:
    return tuple(sorted(old for old, new in pushed.targets.items() if new in cells))


def _joined(before: Cells, pushed: Slide, tile: int) -> tuple[int, ...]:
    doubles = [
        new for old, new in pushed.targets.items() if before[old] == tile != pushed.cells[new]
    ]
    return _sources(pushed, doubles)


def _chain(before: Cells, pushed: Slide, tile: int) -> tuple[int, ...]:
    """The tiles that add up to this one, by moves that each make a larger tile than the last."""
    made = _largest_made(before, pushed)
    if made >= tile:
        return _joined(before, pushed, tile // 2)
    for move in DIRECTIONS:
        onward = slide(pushed.cells, move)
        if _largest_made(pushed.cells, onward) > made and (
            links := _chain(pushed.cells, onward, tile)
        ):
            return _sources(pushed, links)
    return ()


def _largest_made(before: Cells, pushed: Slide) -> int:
    return 2 * max(merged_tiles(before, pushed), default=0)


def _holding(board: Cells, cells: Collection[int], tile: int) -> list[int]:
    return [cell for cell in cells if board[cell] == tile]


def _outermost(board: Cells, tile: int) -> list[int]:
    cells = _holding(board, range(len(board)), tile)
    most = max(walls(len(board), cell) for cell in cells)
    return [cell for cell in cells if walls(len(board), cell) == most]
