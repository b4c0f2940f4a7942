"""Where practice starts: with half the goal made and in order, and a few minutes still to go."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from twenty48.game.cells import Cells
from twenty48.game.rules import Game
from twenty48.plan.choosing import narrowed
from twenty48.plan.home import AREA, STANDARD, Home
from twenty48.plan.ideas import HELD_TILE, IDEAS, up_to
from twenty48.plan.reason import options_on
from twenty48.plan.shapes import SNAKE, holding
from twenty48.plan.slips import plain_break

# As in the snake, the cells that the tiles take, from the largest.
PERIMETER = (12, 8, 13, 9, 14, 10, 15, 11, 7, 6)
PERIMETER_FROM = 8192

_TO_GO = (340, 440)  # of the goal's sum. A move adds 2.2, so this is about 180 moves
_LEAST_BEYOND_HALF = (8, 48)  # for the goals that are nearer than that
_SMALLEST_LAID = 8
# These ideas seldom come up by themselves, so a 2 is laid after so many of the smaller tiles.
_STRAY_TILE_AFTER = {"mend": 0, "free": 1}
_SETTLING_MOVES = range(4, 12)
_LEAST_ROOM = 4  # empty cells
_MOST_CONSIDERED = 40  # positions
_CLEAR_STAKES = 4  # times the least that counts


def practice_start(goal: int, idea: str, home: Home, rng: Random) -> Cells:
    """If one turns up soon, a position where someone who lacks the idea would go wrong at once."""
    path = rng.choice([SNAKE, PERIMETER]) if goal >= PERIMETER_FROM else SNAKE
    best, most = None, -1.0
    for board in islice(_sound_positions(goal, idea, path, rng), _MOST_CONSIDERED):
        if (temptation := _temptation(board, idea)) > most:
            best, most = board, temptation
        if most >= 1:
            break
    assert best
    return home.turn_board(best)


def _temptation(board: Cells, idea: str) -> float:
    """From 0 to 1: how surely and plainly the earlier ideas lead to a break of this one."""
    unschooled = narrowed(options_on(board), up_to(idea)[:-1])
    slips = [plain_break(board, option.move, STANDARD, idea) for option in unschooled]
    clear = _CLEAR_STAKES * IDEAS[idea].least_stake
    stakes = [min(slip.reason.stake / clear, 1) if clear else 1 for slip in slips if slip]
    return sum(stakes) / min(len(slips), 2)


def _sound_positions(goal: int, idea: str, path: tuple[int, ...], rng: Random) -> Iterator[Cells]:
    """Each follows a few moves, half of them careless, which leave small tiles as a game does."""
    while True:
        game = Game(_laid_out(goal, idea, path, rng), str(rng.random()))
        for moves in range(_SETTLING_MOVES.stop):
            if not (options := holding(game.cells)):
                break
            if moves in _SETTLING_MOVES and len(options) > 1 and _is_steady(game.cells):
                yield game.cells
            game = game.play(rng.choice(rng.choice([options, narrowed(options)])).move)


def _laid_out(goal: int, idea: str, path: tuple[int, ...], rng: Random) -> Cells:
    total = max(goal - rng.randrange(*_TO_GO), goal // 2 + rng.randrange(*_LEAST_BEYOND_HALF))
    tiles = [1 << power for power in reversed(range(goal.bit_length())) if total >> power & 1]
    tiles = [tile for tile in tiles if tile >= _SMALLEST_LAID]
    if idea in _STRAY_TILE_AFTER:
        tiles.insert(sum(tile >= HELD_TILE for tile in tiles) + _STRAY_TILE_AFTER[idea], 2)
    laid = dict(zip(path, tiles, strict=False))
    laid[rng.choice([cell for cell in range(AREA) if cell not in laid])] = 2
    return tuple(laid.get(cell, 0) for cell in range(AREA))


def _is_steady(board: Cells) -> bool:
    """With room to move, and no gap in a row that holds one of the largest tiles."""
    rows = (row for row in (board[8:12], board[12:]) if max(row) >= HELD_TILE)
    return board.count(0) >= _LEAST_ROOM and all(map(all, rows))
