"""Temporal-difference learning: play a game, then correct its values from the last move back."""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from tools.train.bitboard import opening, slide, with_new_tile
from tools.train.model import Model, nudge, value

TRACE_DECAY = 0.5  # the λ of TD(λ)
LONGEST_GAME = 1 << 18  # four-bit cells are full before this
SHORTEST_RETRY = 10

STEP = np.dtype(
    [("after", "i8"), ("gained", "i4"), ("best_value", "f4"), ("slipped", "?")], align=True
)
Steps = NDArray[np.void]


@njit()
def _play(
    model: Model, board: int, slip_chance: float, steps: Steps, rng: np.random.Generator
) -> int:
    """Play greedily to the end, but for random slips. Fills `steps` and returns their number."""
    for turn in range(LONGEST_GAME):
        step = steps[turn]
        step["slipped"] = slip_chance > 0 and rng.random() < slip_chance
        best_value = best_claim = -np.inf
        for direction in range(4):
            after, gained = slide(board, direction)
            if after == board:
                continue
            move_value = gained + value(model.weights, after)
            best_value = max(best_value, move_value)
            claim = rng.random() if step["slipped"] else move_value
            if claim > best_claim:
                best_claim = claim
                step["after"], step["gained"] = after, gained
        if best_value == -np.inf:
            return turn
        step["best_value"] = best_value
        board = with_new_tile(step["after"], rng)
    return LONGEST_GAME


@njit()
def _learn_from(model: Model, steps: Steps, rate: float) -> None:
    target = 0.0
    for step in steps[::-1]:
        estimate = value(model.weights, step["after"])
        nudge(model, step["after"], target - estimate, rate)
        if step["slipped"]:
            # What followed a slip says nothing about good play from the board before it.
            target = step["best_value"]
        else:
            target = step["gained"] + estimate + TRACE_DECAY * (target - estimate)


@njit()
def practise(model: Model, moves: int, rate: float, rng: np.random.Generator) -> float:
    """Learn from at least this many moves. Returns the average score of the careful games.

    Each careful game is retried from its middle, again and again, because the late game is
    the hard part. A sloppy game follows, so that the network also knows untidy boards.
    """
    steps = np.zeros(LONGEST_GAME, STEP)
    games = points = 0
    while moves > 0:
        length = _play(model, opening(rng), 0.0, steps, rng)
        games += 1
        for step in steps[:length]:
            points += step["gained"]
        while length >= SHORTEST_RETRY:
            _learn_from(model, steps[:length], rate)
            moves -= length
            middle = with_new_tile(steps[length // 2]["after"], rng)
            length = _play(model, middle, 0.0, steps, rng)
        _learn_from(model, steps[:length], rate)
        moves -= length

        slip_chance = 0.01 ** rng.random()  # from 1% to every move
        length = _play(model, opening(rng), slip_chance, steps, rng)
        _learn_from(model, steps[:length], rate)
        moves -= length
    return points / games
