"""The tiles that a player can aim for."""

from math import isqrt

from twenty48.game.rules import Cells, goal_tile

# Those whose chances the coach has learned. No fallible player reaches the last of a size.
GOALS: dict[int, tuple[int, ...]] = {
    3: (128, 256, 512, 1024),
    4: (512, 1024, 2048, 4096, 8192, 16384, 32768),
}


def can_review(size: int) -> bool:
    return size in GOALS


def first_goal(size: int) -> int:
    """The smallest tile that is worth aiming for: chance alone seldom makes it on a small board."""
    return GOALS[size][0] if size in GOALS else goal_tile(size)


def next_goal(cells: Cells) -> int:
    return max(first_goal(isqrt(len(cells))), 2 * max(cells))


def is_coachs_own(size: int, goal: int) -> bool:
    return goal >= GOALS[size][-1]
