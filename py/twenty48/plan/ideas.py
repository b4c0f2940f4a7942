"""What each step of the ladder teaches: up to 2048 the six habits, and then four ideas more.

Like a habit, an idea sees the board that a move would leave, from the standard home.
"""

from twenty48.game.cells import Cells
from twenty48.game.dealing import with_tile
from twenty48.plan.habits import HABITS, PLAN, Habit, Liking
from twenty48.plan.home import CORNER
from twenty48.plan.reason import Choice, Facts, Option, options_on
from twenty48.plan.shapes import (
    NEW_TILE_PERCENTS,
    buried_cells,
    covered_cells,
    holes,
    snake_run,
    total,
)

SECOND_ROW = slice(8, 12)
HELD_TILE = 512  # from this one up, six tiles leave the last ten cells


def _fullest_snake(option: Option) -> int:
    """What the snake holds after this move, or after the best one that can follow."""
    if option.after[CORNER] < max(option.after):
        return 0
    boards = [option.after, *(each.after for each in options_on(option.after))]
    held = (board for board in boards if board[CORNER] >= option.after[CORNER])
    return max(total(board, snake_run(board)) for board in held)


def _feeding(option: Option) -> Liking:
    """A full second row cannot slide away from the snake's end."""
    return _fullest_snake(option), -option.after[SECOND_ROW].count(0)


def _feed(choice: Choice) -> Facts:
    _, better, worse = choice
    (snake, gaps), (better_snake, better_gaps) = _feeding(worse), _feeding(better)
    tail = better.sources(snake_run(better.after)[-1:])
    if snake == better_snake:
        return Facts("gappy-second-row", tail, -gaps, -better_gaps)
    return Facts("unfed-snake", tail, snake, better_snake)


def _freeing(option: Option) -> Liking:
    """A tile that a larger one covers is half way to being buried."""
    return -len(buried_cells(option.after)), -len(covered_cells(option.after))


def _free(choice: Choice) -> Facts:
    _, better, worse = choice
    is_buried = _freeing(worse)[0] < _freeing(better)[0]
    kind, find = ("buried", buried_cells) if is_buried else ("covered", covered_cells)
    cells = find(worse.after)
    return Facts(kind, worse.sources(cells), len(cells), len(find(better.after)))


def _mending(option: Option) -> Liking:
    """Few holes; and then, in the first, a large tile with one above it that can grow to match."""
    board, found = option.after, holes(option.after)
    if not found:
        return (0,)
    tile, above = board[found[0]], board[found[0] - 4]
    return -len(found), tile, above if above <= tile else -1


def _mend(choice: Choice) -> Facts:
    _, better, worse = choice
    hole = holes(worse.after)[0]
    kind = "unmended" if holes(better.after) else "hole"
    return Facts(kind, worse.sources([hole]), worse.after[hole])


def _shifted(option: Option) -> list[int]:
    """The largest tiles that it moves without joining them."""
    moved = set(option.moved).difference(option.merged)
    return [cell for cell in moved if option.after[option.targets[cell]] >= HELD_TILE]


def _percent_dislodged(option: Option) -> int:
    """The chance that one of the largest tiles shifts: at this move, or at the next for want of
    any other."""
    if _shifted(option):
        return 100
    empty = [cell for cell, tile in enumerate(option.after) if not tile]
    forced = (
        percent
        for cell in empty
        for tile, percent in NEW_TILE_PERCENTS.items()
        if _must_shift(with_tile(option.after, cell, tile))
    )
    return round(sum(forced) / len(empty))


def _must_shift(board: Cells) -> bool:
    return all(map(_shifted, options_on(board)))


def _still(choice: Choice) -> Facts:
    board, better, worse = choice
    if shifted := _shifted(worse):
        return Facts("broken-block", shifted, max(board[cell] for cell in shifted))
    held = [cell for cell, tile in enumerate(board) if tile >= HELD_TILE]
    return Facts("may-shift", held, _percent_dislodged(worse), _percent_dislodged(better))


_PAST_2048 = (
    Habit("feed", 4.5, _feeding, _feed, least_stake=1),
    Habit("free", 7, _freeing, _free),
    Habit("mend", 4.2, _mending, _mend),
    Habit("still", 1.5, lambda option: (-_percent_dislodged(option),), _still),
)
IDEAS = PLAN | {idea.name: idea for idea in _PAST_2048}
# Up to 2048, it gives way to any habit that the player lacks.
IDEA_OF_STEP = {
    256: "corner",
    512: "row",
    1024: "merge",
    2048: "order",
    4096: "feed",
    8192: "free",
    16384: "mend",
    32768: "still",
}


def up_to(idea: str) -> tuple[str, ...]:
    """This habit or later idea, and those learned before it."""
    names = tuple(IDEAS)
    return names[: names.index(check_idea(idea)) + 1]


def check_idea(name: str) -> str:
    if name not in IDEAS:
        raise ValueError(f"a habit is one of {', '.join(HABITS)}, not {name!r}")
    return name
