"""Moving about a board's cells by key."""

from twenty48.game.rules import Direction

_STEPS = {"up": (-1, 0), "right": (0, 1), "down": (1, 0), "left": (0, -1)}


def next_cell(cell: int, direction: Direction, size: int) -> int:
    """The neighbour that way, or the same cell at a wall."""
    row, column = (at + by for at, by in zip(divmod(cell, size), _STEPS[direction], strict=True))
    return row * size + column if 0 <= row < size and 0 <= column < size else cell
