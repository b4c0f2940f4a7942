"""Finds a player's home: from their moves or, for a position that comes with none, from its tiles.

It is the bottom left until the player really keeps another, and then it stays put.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import islice

from twenty48.game.cells import Cells
from twenty48.game.history import History, Turn
from twenty48.game.rules import Direction, goal_tile, slide
from twenty48.plan.home import CORNER, HOMES, SIZE, STANDARD, Home
from twenty48.plan.shapes import Hold, hold

GOAL = goal_tile(SIZE)  # after it, the plan has no say
LARGE_TILE = 16  # a smaller one lies wherever the new tiles put it
CORNERS = frozenset(home.corner for home in HOMES)

_PLACED_TILE = 8  # in a corner or its row, it was put there
# All of these are in moves.
_RECENT, _FEWEST_HELD = 40, 30  # a corner is kept if it held the largest tile on so many of so many
_FEWEST_AWAY = 6  # swipes away from a row, to show that it is not the player's
_OPENING = 60  # by then a home has shown, and it was the player's from the start
_READ_OF_EACH_GAME = 400


def kept_home(turns: Sequence[Turn], last: Home) -> Home:
    """The corner that held the largest tile most, with the row that was swiped away from least;
    or the last home, unless these moves leave no doubt."""
    held: Counter[int] = Counter()
    swipes: Counter[tuple[int, Direction]] = Counter()  # by the corner that was held
    for before, move, _ in turns:
        largest = max(before)
        for corner in CORNERS:
            if before[corner] == largest >= LARGE_TILE:
                held[corner] += 1
                swipes[corner, move] += 1
    away = {home: swipes[home.corner, home.away] for home in HOMES}
    home = max(HOMES, key=lambda home: (held[home.corner], -away[home]))
    if held[home.corner] < max(_FEWEST_HELD, len(turns) / 3):
        return last
    is_plain = away[last] >= _FEWEST_AWAY + 3 * away[home]
    return home if home.corner != last.corner or is_plain else last


def usual_home(games: Sequence[History]) -> Home:
    """The one that a player's next game starts from."""
    openings = (islice(game.seek(0).turns_before(GOAL), _READ_OF_EACH_GAME) for game in games)
    return kept_home([turn for opening in openings for turn in opening], STANDARD)


class Homes:
    """The home at each move of one game. A move is read once, however often it is asked about."""

    def __init__(self, first: Home) -> None:
        self._moves = ""  # that have been read
        self._turns: list[Turn] = []
        self._homes = [first]  # before each of those turns, and after the last

    def at(self, game: History, cursor: int) -> Home:
        moves = game.moves[: max(cursor, _OPENING)]
        if not self._moves.startswith(moves):
            self._read(game, moves)
        return self._homes[min(len(moves), len(self._turns))]

    def _read(self, game: History, moves: str) -> None:
        while not moves.startswith(self._moves):  # others were played after an undo
            self._moves = self._moves[:-1]
        known = min(len(self._moves), len(self._turns))
        del self._turns[known:], self._homes[known + 1 :]
        for turn in islice(game.seek(known).turns_before(GOAL), len(moves) - known):
            home = self._homes[-1]
            self._turns.append(turn)
            is_at_home = turn.before[home.corner] == max(turn.before) and turn.move != home.away
            self._homes.append(home if is_at_home else kept_home(self._turns[-_RECENT:], home))
        self._moves = moves


def follow_home(cells: Cells, last: Home = STANDARD) -> Home:
    """The home for a position: the last one, unless the tiles plainly show another."""
    shown, held = homes_shown(cells), hold(last.unturn_board(cells))
    heads_a_row = [cells[cell] for cell in shown[0].row[:3]] == sorted(cells, reverse=True)[:3]
    stays = held == Hold.ONE_MOVE_AWAY or (held == Hold.CORNERED and not heads_a_row)
    return last if stays or last in shown else shown[0]


def homes_shown(cells: Cells) -> list[Home]:
    """Those that fit a position best, from the standard one on. All fit a game's first boards."""
    fits = {home: _fit(home.unturn_board(cells)) for home in HOMES}
    best = max(fits.values())
    if max(cells) < (_PLACED_TILE if best[0] == Hold.CORNERED else LARGE_TILE):
        return list(HOMES)
    return [home for home in HOMES if fits[home] == best]


def _fit(board: Cells) -> tuple[Hold, int]:
    """How near the largest tile is to the standard corner, and then how heavy the row is."""
    held = hold(board)
    if held == Hold.ADRIFT:
        # A tile counts for most in the corner, and for more along the row than away from it.
        return held, sum(tile * (cell // SIZE * 2 - cell % SIZE) for cell, tile in enumerate(board))
    homeward = [slide(board, "down").cells, slide(board, "left").cells]
    boards = [board] if held == Hold.CORNERED else homeward
    rows = (each[CORNER:] for each in boards if each[CORNER] >= max(board))
    return held, max(sum(tile for tile in row if tile >= _PLACED_TILE) for row in rows)
