"""The tiles that a player can aim for. MicroPython runs this too: see docs/starter.md."""

from math import isqrt

from twenty48.game.cells import Cells

# By size of board, the goals whose chances the coach has learned.
GOALS: dict[int, tuple[int, ...]] = {
    3: (128, 256, 512, 1024),
    4: (512, 1024, 2048, 4096, 8192, 16384, 32768),
}

LADDER_SIZE = 4
STEPS = (256, 512, 1024, 2048, 4096, 8192, 16384, 32768)  # of the ladder
MEDAL_TILES = (512, 1024, 2048)  # of the daily: bronze, silver and gold


def medals_won(tile: int) -> int:
    """How many of them this tile reaches."""
    return len([least for least in MEDAL_TILES if tile >= least])


def goal_tile(size: int) -> int:
    """The tile that wins. Nine cells cannot make a 2048."""
    return 256 if size == 3 else 2048


def can_review(size: int) -> bool:
    return size in GOALS


def first_goal(size: int) -> int:
    """The smallest tile that is worth aiming for. Random moves seldom make it."""
    return GOALS[size][0] if size in GOALS else goal_tile(size)


def is_worth_praise(tile: int, size: int) -> bool:
    return 2 * tile >= first_goal(size)


def next_goal(cells: Cells) -> int:
    return max(first_goal(isqrt(len(cells))), 2 * max(cells))


def whose_chances(size: int, goal: int) -> str:
    """A fallible "player"'s; the "coach"'s for a size's last goal; or "", if never measured."""
    if goal not in GOALS.get(size, ()):
        return ""
    return "coach" if goal == GOALS[size][-1] else "player"


def exact_tile(goal: int) -> int:
    """The tile that an exact chance is of: the least of six that it merges into the goal."""
    return min(goal >> 6, 512)
