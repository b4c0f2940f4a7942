"""Fallible model players, compiled. A style says what a player likes, and haste how often it slips.

Most styles score a board as the sum of its rows and columns, each looked up in a table.
"""

from collections.abc import Callable
from itertools import product
from math import exp
from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from tools.train.bitboard import (
    empty_cells,
    empty_count,
    opening,
    ranks_present,
    slide,
    transposed,
    with_new_tile,
)
from tools.train.machine import kernel
from tools.train.model import Model
from tools.train.search import Searcher, choose, new_searcher

Likings = NDArray[np.float64]
Lines = NDArray[np.float64]  # the ranks of every possible line, a row each
Style = Callable[[Lines, int, bool], Likings] | None  # given a line's number, and if it is a row

CARELESS = 0.15  # the share of hasty moves that do not even spare the largest tile
CROWDED = 5  # empty cells: with more, no player looks further than two moves
TUNING_GAMES = 2000
_LOST = -1e9


class Player(NamedTuple):
    likings: NDArray[np.float32]  # by row or column, and line; empty for the network's
    depth: int
    haste: float  # the share of moves made without thought
    searcher: Searcher


def _tiles(lines: Lines) -> Lines:
    return np.where(lines > 0, 2**lines, 0)


def _room(lines: Lines) -> Likings:
    room: Likings = (lines == 0).sum(axis=1)
    return room


def _pairs(lines: Lines) -> Likings:
    pairs: Likings = ((np.diff(lines) == 0) & (lines[:, 1:] > 0)).sum(axis=1)
    return pairs


def _unevenness(lines: Lines) -> Likings:
    unevenness: Likings = np.abs(np.diff(_tiles(lines))).sum(axis=1)
    return unevenness


def snake(lines: Lines, number: int, is_row: bool) -> Likings:
    """Large tiles along a path that winds from the top left corner."""
    size = lines.shape[1]
    path = size * number + np.arange(size)[:: -1 if number % 2 else 1]
    along: Likings = 8 * is_row * (_tiles(lines) @ 0.6**path) - _unevenness(lines)
    return along + 9 * _room(lines) + 14 * _pairs(lines)


def ordered(lines: Lines, number: int, is_row: bool) -> Likings:
    """Lines that rise or fall throughout, toward whichever corner."""
    rises = np.diff(lines**4)
    disorder = np.minimum(rises.clip(min=0).sum(axis=1), -rises.clip(max=0).sum(axis=1))
    burden: Likings = disorder + (lines**3.5).sum(axis=1) / 4
    return 6 * _room(lines) + 24 * _pairs(lines) - burden


def wedge(lines: Lines, number: int, is_row: bool) -> Likings:
    """Large tiles in a triangle around the top left corner, with no row favoured."""
    nearness = 0.45 ** (number + np.arange(lines.shape[1]))
    return _tiles(lines) @ nearness + 3 * _room(lines) + 3 * _pairs(lines)


def smooth(lines: Lines, number: int, is_row: bool) -> Likings:
    """Neighbours of like size, and room."""
    return 4 * _room(lines) - _unevenness(lines)


TRAINING_STYLES: dict[str, Style] = {"snake": snake, "ordered": ordered, "network": None}
OTHER_STYLES: dict[str, Style] = {"wedge": wedge, "smooth": smooth}  # for benchmarks alone


def new_player(style: Style, model: Model, depth: int, haste: float = 0.0) -> Player:
    lines = (np.arange(1 << 16)[:, None] >> 4 * np.arange(model.size) & 0xF).astype(float)
    places = product(range(model.size), (True, False))
    likings = np.array([style(lines, *place) for place in places] if style else [], np.float32)
    return Player(likings.reshape(-1, 1 << 16), depth, haste, new_searcher(model))


def half_the_time(style: Style, model: Model, goal: int, rng: np.random.Generator) -> Player | None:
    """With the least look-ahead that will do, and the haste that brings it down to even odds."""
    for depth in (1, 2, 3) if style else (1,):
        player, wins = new_player(style, model, depth, haste=0.002), 0
        for game in range(1, TUNING_GAMES):
            won = makes_goal(player, opening(model.size, rng), goal, rng)
            haste = player.haste * exp((won - 0.5) * 6 / (game + 10))
            player, wins = player._replace(haste=min(haste, 1.0)), wins + won
            if wins < 0.45 * game - 20:
                break
        else:
            return player
    return None


@njit(nogil=True)
def makes_goal(player: Player, board: int, goal: int, rng: np.random.Generator) -> bool:
    size = player.searcher.size
    while ranks_present(board) < goal:
        move = next_move(player, board, goal, rng)
        if move < 0:
            return False
        board = with_new_tile(slide(board, move, size), size, rng)
    return True


@kernel
def next_move(player: Player, board: int, goal: int, rng: np.random.Generator) -> int:
    """An index into DIRECTIONS, or -1 if there is no move. Nobody overlooks the winning one."""
    size, chosen = player.searcher.size, _chosen_move(player, board, rng)
    if chosen >= 0 and goal // 2 <= ranks_present(board) < goal:
        for move in (chosen, 0, 1, 2, 3):
            if ranks_present(slide(board, move, size)) >= goal:
                return move
    return chosen


@kernel
def _chosen_move(player: Player, board: int, rng: np.random.Generator) -> int:
    size = player.searcher.size
    if rng.random() < player.haste:
        return any_move(board, size, rng.random() > CARELESS, rng)
    if not len(player.likings):
        return choose(player.searcher, board, player.depth)
    depth = player.depth if empty_count(board, size) <= CROWDED else min(player.depth, 2)
    best, most = -1, -np.inf
    for move in range(4):
        after = slide(board, move, size)
        if after != board:
            liking = _foreseen(player, after, depth)
            if liking > most:
                best, most = move, liking
    return best


@kernel
def any_move(board: int, size: int, sparing: bool, rng: np.random.Generator) -> int:
    """At random; but if `sparing`, one that leaves the largest tile in place, if there is one."""
    top = 0
    for shift in range(0, 64, 4):
        if board >> shift & 0xF > board >> top & 0xF:
            top = shift
    best, most = -1, -1.0
    for move in range(4):
        after = slide(board, move, size)
        liking = rng.random() + (sparing and after >> top & 0xF >= board >> top & 0xF)
        if after != board and liking > most:
            best, most = move, liking
    return best


@kernel
def _foreseen(player: Player, after: int, depth: int) -> float:
    """Over every place for a new 2. Like most people, it forgets about 4s."""
    if depth == 1:
        return _liking(player, after)
    size = player.searcher.size
    empty, total, cells = empty_cells(after, size), 0.0, 0
    while empty:
        two = empty & -empty
        empty ^= two
        best = _LOST
        for move in range(4):
            reply = slide(after | two, move, size)
            if reply != after | two:
                best = max(best, _foreseen(player, reply, depth - 1))
        total, cells = total + best, cells + 1
    return total / cells


@kernel
def _liking(player: Player, after: int) -> float:
    turned, total = transposed(after), 0.0
    for line in range(player.searcher.size):
        total += player.likings[2 * line, after >> 16 * line & 0xFFFF]
        total += player.likings[2 * line + 1, turned >> 16 * line & 0xFFFF]
    return total
