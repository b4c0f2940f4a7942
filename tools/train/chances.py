"""Learn fallible players' chances of each goal, given a network. See `twenty48.coach.chances`."""

import os
import zlib
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from math import exp, sqrt
from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from tools.train import players
from tools.train.bitboard import (
    empty_cells,
    empty_count,
    mirrored,
    opening,
    ranks_present,
    slide,
    tile_sum,
    transposed,
    with_new_tile,
)
from tools.train.machine import kernel
from tools.train.model import Model, find_slots, log_odds
from tools.train.players import Player, any_move, next_move
from tools.train.recipe import CHANCES, COACH_THRIFT, SMALL_NETWORK_TRUST, Course
from tools.train.search import HINT, NO_BOOK, OpenBook, new_searcher
from twenty48.coach import chances
from twenty48.coach.chances import CHANCES_HEADER, CURVES, KNOTS, SMALL_SCALE, TUPLES
from twenty48.coach.search import QUICK_DEPTH
from twenty48.coach.weights import opened
from twenty48.game.goals import GOALS, whose_chances

RATE, CURVE_RATE = 0.03, 0.05
RETRIED = 0.5  # the share of lost games that are played again from shortly before their end
TYPICAL_LOG_ODDS = 3.0  # the slope learns about this point, so that it does not drag the base
LEAST_SLOPE = 0.6  # in the opening little is at stake, and noise would turn the ranking over
MOVES_A_TURN = 20_000  # of one style, before the next has its turn

_CLEAR_CHOICE = 0.02  # a smaller gap between two moves is mostly our own error
_FIRST_SQUARES = 0.3
_LONGEST_GAME = 1 << 15
_knot_at = kernel(chances.knot_at)


class Learner(NamedTuple):
    goal: int
    shifts: NDArray[np.int64]  # of each shape's cells
    weights: NDArray[np.float64]  # the tuples', each knot's ceiling, base and slope, and the lapse
    squares: NDArray[np.float64]  # of each weight's gradients: Adagrad
    slots: NDArray[np.int64]  # of one board's tuples


def train_chances(model: Model, book: OpenBook, moves: int, seed: int) -> bytes:
    """The file of every goal, each learned from this many moves times its share in the recipe."""
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        parts = pool.map(partial(_train_goal, model, book, moves, seed), GOALS[model.size])
    return b"".join([CHANCES_HEADER, b"%d\n" % model.size, zlib.compress(b"".join(parts), 9)])


def _train_goal(model: Model, book: OpenBook, moves: int, seed: int, goal: int) -> bytes:
    rng, course = np.random.default_rng([seed, goal]), CHANCES[model.size][goal]
    mix, learner = mix_for(model, goal, rng, book), _new_learner(model.size, goal)
    _practise(learner, mix, course, moves, rng)
    learner.weights[:TUPLES] *= SMALL_NETWORK_TRUST
    learner.squares[:] = _FIRST_SQUARES
    settled = []
    for _ in range(course.settlings):
        _practise(learner, mix, course.settling(), moves, rng)
        settled.append(learner.weights.copy())
    learner.weights[:] = np.mean(settled, axis=0)
    lost, at_stake = np.sum([_lapses(learner, player, rng) for player in mix.values()], axis=0)
    learner.weights[-1] = lapse = lost / (at_stake or 1)
    hastes = ", ".join(f"{name} {player.haste:.1%}" for name, player in mix.items())
    print(f"chances of {goal}: lapse {lapse:.2f}, from hastes of {hastes}", flush=True)
    return _packed(learner)


def mix_for(
    model: Model, goal: int, rng: np.random.Generator, book: OpenBook = NO_BOOK
) -> dict[str, Player]:
    """The styles that can make this goal half the time, tuned to; or else the coach."""
    styles = players.TRAINING_STYLES if whose_chances(model.size, goal) == "player" else {}
    mix = {name: players.half_the_time(style, model, goal, rng) for name, style in styles.items()}
    able = {name: player for name, player in mix.items() if player}
    coach = players.new_player(None, model, QUICK_DEPTH)
    if book is not NO_BOOK:  # on 4×4, depth 2 is much weaker than full strength
        coach = coach._replace(depth=HINT, searcher=new_searcher(model, book, COACH_THRIFT))
    return able or {"coach": coach}


def _practise(
    learner: Learner, mix: dict[str, Player], course: Course, moves: int, rng: np.random.Generator
) -> None:
    for _ in range(max(1, int(moves * course.share) // (MOVES_A_TURN * len(mix)))):
        for player in mix.values():
            _learn(learner, player, course, rng)


def _new_learner(size: int, goal: int) -> Learner:
    cells = np.array(chances.SHAPES[size])
    weights = np.concatenate([np.zeros(TUPLES), np.tile([1.0, 2.0, 0.8], KNOTS), [0.0]])
    shifts = 16 * (cells // size) + 4 * (cells % size)
    return Learner(
        goal, shifts, weights, np.full(len(weights), _FIRST_SQUARES), np.zeros(32, np.int64)
    )


def _packed(learner: Learner) -> bytes:
    knots = learner.weights[TUPLES:-1].reshape(KNOTS, 3).copy()
    knots[:, 1] -= TYPICAL_LOG_ODDS * knots[:, 2]
    scaled = np.rint(learner.weights[:TUPLES] * SMALL_SCALE).clip(-127, 127)
    return CURVES.pack(*knots.ravel(), learner.weights[-1]) + bytes(scaled.astype(np.int8))


def unpack_chances(file: bytes, goal: int) -> Learner:
    """One goal's part, for `move_chance`."""
    size, data = opened(file, CHANCES_HEADER)
    learner, start = _new_learner(size, goal), GOALS[size].index(goal) * (CURVES.size + TUPLES)
    *curves, lapse = CURVES.unpack_from(data, start)
    knots = np.array(curves).reshape(KNOTS, 3)
    knots[:, 1] += TYPICAL_LOG_ODDS * knots[:, 2]
    scaled = np.frombuffer(data, np.int8, TUPLES, start + CURVES.size)
    learner.weights[:] = np.concatenate([scaled / SMALL_SCALE, knots.ravel(), [lapse]])
    return learner


@kernel
def move_chance(learner: Learner, player: Player, after: int) -> float:
    """As `Coach.chances` gives it, but compiled, for the benchmarks."""
    if ranks_present(after) >= learner.goal:
        return 1.0
    size, total = player.searcher.size, 0.0
    empty = empty_cells(after, size)
    while empty:
        two = empty & -empty
        empty ^= two
        for four in range(2):
            best, second = _best_two(learner, player, after | two << four)
            lapse = learner.weights[-1] if best < 1 else 0.0
            total += (best - lapse * (best - second)) * (0.1 if four else 0.9)
    return total / empty_count(after, size)


@kernel
def _best_two(learner: Learner, player: Player, board: int) -> tuple[float, float]:
    """The chances after the best move and the next best; the same twice if there is no choice."""
    best = second = -1.0
    for move in range(4):
        after = slide(board, move, player.searcher.size)
        if after != board:
            chance = _chance(learner, player, after, -1.0, False)
            best, second = max(best, chance), max(second, min(best, chance))
    return max(best, 0.0), max(best, 0.0) if second < 0 else second


@njit(nogil=True)
def _lapses(learner: Learner, player: Player, rng: np.random.Generator) -> tuple[float, float]:
    """Over some games, the chance that its moves gave up, and that the next best would have."""
    size, lost, at_stake = player.searcher.size, 0.0, 0.0
    board = opening(size, rng)
    for _ in range(10 * MOVES_A_TURN):
        move = next_move(player, board, learner.goal, rng)
        after = slide(board, max(move, 0), size)
        if move < 0 or ranks_present(after) >= learner.goal:
            board = opening(size, rng)
            continue
        best, second = _best_two(learner, player, board)
        if best - second > _CLEAR_CHOICE:
            lost += best - _chance(learner, player, after, -1.0, False)
            at_stake += best - second
        board = with_new_tile(after, size, rng)
    return lost, at_stake


@njit(nogil=True)
def _learn(learner: Learner, player: Player, course: Course, rng: np.random.Generator) -> None:
    """TD(λ), backward over whole games. The trace is cut at a move made only to explore."""
    size, moves = player.searcher.size, 0
    meant, played = np.empty(_LONGEST_GAME, np.int64), np.empty(_LONGEST_GAME, np.int64)
    board, count = opening(size, rng), 0
    while moves < MOVES_A_TURN or count:
        first = count
        while ranks_present(board) < learner.goal:
            move = next_move(player, board, learner.goal, rng)
            if move < 0:
                break
            meant[count] = played[count] = slide(board, move, size)
            if rng.random() < course.exploring:
                played[count] = slide(board, any_move(board, size, False, rng), size)
            board = with_new_tile(played[count], size, rng)
            count += 1
        won = ranks_present(board) >= learner.goal
        target = 1.0 * won
        for index in range(count - 1, first - 1, -1):
            chance = _chance(learner, player, played[index], target, course.small_network)
            target += (chance - target) / course.trace
            if played[index] != meant[index]:
                target = _chance(learner, player, meant[index], -1.0, False)
        moves += count - first
        back = int(10 * 20 ** rng.random())
        count = max(count - back, 0) if not won and rng.random() < RETRIED else 0
        board = with_new_tile(played[count - 1], size, rng) if count else opening(size, rng)


@kernel
def _chance(learner: Learner, player: Player, after: int, target: float, small: bool) -> float:
    """The afterstate's chance, before a step toward the target. A negative target is none."""
    if ranks_present(after) >= learner.goal:
        return 1.0
    weights, searcher = learner.weights, player.searcher
    find_slots(searcher.weights, after, searcher.size, searcher.slots[0])
    _find_tuples(learner, after, searcher.size)
    knot, part = _knot_at(tile_sum(after), learner.goal)
    at = TUPLES + 3 * knot
    strong = log_odds(searcher.weights, searcher.slots[0]) - TYPICAL_LOG_ODDS
    total = _between(weights, at + 1, part) + _between(weights, at + 2, part) * strong
    for slot in learner.slots:
        total += weights[slot]
    ceiling, lasting = 1 / (1 + exp(-_between(weights, at, part))), 1 / (1 + exp(-total))
    chance = ceiling * lasting
    if target >= 0:
        error = (target - chance) / (1 - chance + 1e-9)  # cross-entropy's gradient, in log chance
        gradients = (error * (1 - ceiling), error * (1 - lasting), error * (1 - lasting) * strong)
        for curve in range(3):
            _step(learner, at + curve, gradients[curve] * (1 - part), CURVE_RATE)
            _step(learner, at + curve + 3, gradients[curve] * part, CURVE_RATE)
        for slope in (at + 2, at + 5):
            weights[slope] = max(weights[slope], LEAST_SLOPE)
        for index in range(len(learner.slots) if small else 0):
            _step(learner, learner.slots[index], gradients[1], RATE)
    return chance


@kernel
def _between(weights: NDArray[np.float64], at: int, part: float) -> float:
    return float((1 - part) * weights[at] + part * weights[at + 3])


@kernel
def _step(learner: Learner, slot: int, gradient: float, rate: float) -> None:
    learner.squares[slot] += gradient * gradient
    learner.weights[slot] += rate * gradient / sqrt(learner.squares[slot])


@kernel
def _find_tuples(learner: Learner, view: int, size: int) -> None:
    for turn in range(8):
        view = transposed(view) if turn % 2 else mirrored(view, size)
        for shape in range(4):
            slot = shape << 16
            for cell in range(4):
                slot |= (view >> learner.shifts[shape, cell] & 0xF) << 4 * cell
            learner.slots[4 * turn + shape] = slot
