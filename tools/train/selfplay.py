"""Temporal-difference learning: play a stretch of a game, then correct it from its last move back.

A whole game is mostly easy moves, so stretches start all over it, and most often where it is
hard. A start is a board from the *carousel*, which keeps where recent stretches ended, or a
foreign one.
"""

from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from tools.train.bitboard import opening, ranks_present, slide, tile_sum, with_new_tile
from tools.train.foreign import foreign_board, perimeter_endgame
from tools.train.machine import kernel, prefetch
from tools.train.model import Model, Slots, Weights, find_slots, nudge, safety, slots_a_board
from tools.train.recipe import Phase
from twenty48.coach.layout import LARGE_RANK

TRACE_DECAY = 0.5  # the λ of TD(λ)
SHORTEST_STRETCH, LONGEST_STRETCH = 200, 1000
SHORTEST_RETRY = 10
STATIONS, BOARDS_A_STATION = 256, 16  # the carousel has a station for each range of tile sums
CORNERED_RANK = 5  # from a 32 up, the largest tile belongs in a corner
_CORNERS = ~0x0FF0_FFFF_FFFF_0FF0
_EARLY_TILES = 1 << LARGE_RANK

Carousel = NDArray[np.int64]


class Stretch(NamedTuple):
    """Room for the afterstates of one stretch and their slots, and for one turn's choices."""

    afters: NDArray[np.int64]
    slots: Slots
    choices: NDArray[np.int64]
    choice_slots: Slots


def new_carousel() -> Carousel:
    return np.zeros((STATIONS, BOARDS_A_STATION), np.int64)


@njit()
def new_stretch(size: int) -> Stretch:
    width = slots_a_board(size)
    return Stretch(
        np.zeros(LONGEST_STRETCH, np.int64),
        np.zeros((LONGEST_STRETCH, width), np.uint32),
        np.zeros(4, np.int64),
        np.zeros((4, width), np.uint32),
    )


@njit(nogil=True)
def practise(
    model: Model,
    carousel: Carousel,
    phase: Phase,
    moves_left: NDArray[np.int64],
    rng: np.random.Generator,
) -> None:
    """Learn until the count of moves, which threads may share, runs out."""
    size, stretch = model.size, new_stretch(model.size)
    station_width = 256 if size == 4 else 4
    shares = np.cumsum(np.array([_share(station, size, phase) for station in range(STATIONS)]))
    while moves_left[0] > 0:
        station = np.searchsorted(shares, rng.random() * shares[-1])
        board = carousel[station, int(rng.random() * BOARDS_A_STATION)]
        if station == 0:
            board = opening(size, rng)
        elif board == 0 and rng.random() > 0.02:  # not reached yet, so seldom worth a visit
            continue
        own, brevity = board != 0 and rng.random() > phase.foreign, 1 if size == 4 else 8
        if phase.endgames and rng.random() < phase.endgames:
            own, brevity, board = False, 4, perimeter_endgame(rng)
        elif not own:
            total = int((station + rng.random()) * station_width)
            board = foreign_board(total, size, phase.grown, rng)
        while True:
            limit = int(rng.integers(SHORTEST_STRETCH, LONGEST_STRETCH)) // brevity
            moves, outcome, board = play(model.weights, board, size, limit, stretch, rng)
            _learn(model, stretch, moves, outcome, phase)
            moves_left[0] -= moves + 1
            if own and outcome:
                reached = min(tile_sum(board) // station_width, STATIONS - 1)
                carousel[reached, int(rng.random() * BOARDS_A_STATION)] = board
            if outcome or moves < SHORTEST_RETRY:
                break
            # There is most to learn from a loss, so it is retried from half way to it.
            board = with_new_tile(stretch.afters[moves // 2], size, rng)


@njit()
def _share(station: int, size: int, phase: Phase) -> float:
    """How often a station is chosen. Each bit of its number stands for a tile in the way."""
    share = phase.hardness ** sum([station >> bit & 1 for bit in range(7)])
    if station < 8:  # where people play
        return share * phase.early * (3 if station == 0 else 1)
    return share / 10 if station >= 128 and size == 4 else share  # few games get past 32768


@kernel
def play(
    weights: Weights, board: int, size: int, limit: int, stretch: Stretch, rng: np.random.Generator
) -> tuple[int, float, int]:
    """Greedy moves: how many, the safety of the best next one (0 if lost), and the last board."""
    afters, slots, choices, choice_slots = stretch
    moves = 0
    while True:
        # All four are looked up before any is read, so that their waits for memory overlap.
        for direction in range(4):
            choices[direction] = slide(board, direction, size)
            if choices[direction] != board:
                find_slots(weights, choices[direction], size, choice_slots[direction])
        best, best_safety = 0, 0.0
        for direction in range(4):
            if choices[direction] != board:
                each = safety(weights, choice_slots[direction])
                if each > best_safety:
                    best, best_safety = direction, each
        if best_safety == 0 or moves == limit:
            return moves, best_safety, board
        afters[moves] = choices[best]
        for index in range(slots.shape[1]):
            slots[moves, index] = choice_slots[best, index]
        board = with_new_tile(choices[best], size, rng)
        moves += 1


@kernel
def _learn(model: Model, stretch: Stretch, moves: int, outcome: float, phase: Phase) -> None:
    for move in range(moves - 1, -1, -1):
        if move >= 2:
            for index in range(stretch.slots.shape[1]):
                prefetch(model.errors, 2 * np.int64(stretch.slots[move - 2, index]))  # type: ignore[arg-type]
        estimate = safety(model.weights, stretch.slots[move])
        target = outcome + (1 - outcome) / phase.horizon
        if phase.corner_risk and _has_strayed(stretch.afters[move]):
            target *= 1 - phase.corner_risk
        nudge(model, stretch.slots[move], target - estimate, phase.rate, phase.band_rate)
        outcome = estimate + TRACE_DECAY * (target - estimate)


@kernel
def _has_strayed(board: int) -> bool:
    """Whether an early 4×4 board's largest tile is out of the corners."""
    ranks = ranks_present(board)
    if not 1 << CORNERED_RANK <= ranks < _EARLY_TILES:
        return False
    in_corners = ranks_present(board & _CORNERS)
    return ranks & ~in_corners > in_corners
