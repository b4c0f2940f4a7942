"""What the coach can do on each size of board. Sizes with no network get a simple heuristic."""

from twenty48.game.rules import Cells

# Beside this module.
WEIGHTS_FILES: dict[int, str] = {3: "weights-3.bin", 4: "weights-4.bin"}
CHANCES_FILES: dict[int, str] = {3: "chances-3.bin", 4: "chances-4.bin"}

# The tiles whose chances were learned. No fallible player reaches the last: it is the coach's own.
GOALS: dict[int, tuple[int, ...]] = {
    3: (128, 256, 512, 1024),
    4: (512, 1024, 2048, 4096, 8192, 16384, 32768),
}


def can_review(size: int) -> bool:
    return size in GOALS


def next_goal(size: int, cells: Cells) -> int:
    return max(GOALS[size][0], 2 * max(cells))


def is_coachs_own(size: int, goal: int) -> bool:
    return goal >= GOALS[size][-1]
