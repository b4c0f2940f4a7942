"""Temporal-difference learning: play a game, then correct its values from the last move back.

A *slip* is a random move. `recipe.py` says what each kind of stage is for.
"""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from tools.train.bitboard import CORNERS, opening, slide, top_rank, with_new_tile
from tools.train.model import Model, Weights, nudge, value
from tools.train.recipe import Stage
from twenty48.coach.network import WINNING_RANK

TRACE_DECAY = 0.5  # the λ of TD(λ)
LONGEST_GAME = 1 << 18  # four-bit cells are full before this
SHORTEST_RETRY = 10
RESCUES = 3  # for each early game
RESCUE_MOVES = 40  # a rescue begins within this many moves of the loss

STEP = np.dtype(
    [("after", "i8"), ("gained", "i4"), ("best_value", "f4"), ("slipped", "?")], align=True
)
Steps = NDArray[np.void]


@njit()
def practise(model: Model, moves: int, stage: Stage, rng: np.random.Generator) -> float:
    """Learn from at least this many moves. Returns the average score of the ordinary games."""
    buffer = np.zeros(LONGEST_GAME, STEP)
    games = points = 0
    while moves > 0:
        steps = _learn(model, opening(rng), 0.0, stage, buffer, rng)
        games += 1
        points += steps["gained"].sum()
        moves -= len(steps)
        if stage.early_only:
            for _ in range(RESCUES):
                trouble = _trouble(model.weights, stage, buffer, rng)
                moves -= len(_learn(model, trouble, 0.0, stage, buffer, rng))
            continue
        # The end of a game is the hard part, so it is retried from its middle, again and again.
        while len(steps) >= SHORTEST_RETRY:
            middle = with_new_tile(steps[len(steps) // 2]["after"], rng)
            steps = _learn(model, middle, 0.0, stage, buffer, rng)
            moves -= len(steps)
        if not stage.split:
            slips = 0.01 ** rng.random()  # from 1% to every move
            moves -= len(_learn(model, opening(rng), slips, stage, buffer, rng))
    return points / games


@njit()
def _trouble(weights: Weights, stage: Stage, buffer: Steps, rng: np.random.Generator) -> int:
    """A board that a beginner reached shortly before losing."""
    slips = 0.1 ** rng.random()  # from 10% to every move
    steps, _ = _play(weights, opening(rng), slips, stage, buffer, rng)
    turn = max(len(steps) - 1 - int(rng.random() * RESCUE_MOVES), 0)
    return with_new_tile(steps[turn]["after"], rng)


@njit()
def _learn(
    model: Model, board: int, slips: float, stage: Stage, buffer: Steps, rng: np.random.Generator
) -> Steps:
    steps, target = _play(model.weights, board, slips, stage, buffer, rng)
    for step in steps[::-1]:
        estimate = value(model.weights, step["after"], stage.split)
        nudge(model, step["after"], target - estimate, stage.rate, stage.split)
        if step["slipped"]:
            # What followed a slip says nothing about good play from the board before it.
            target = step["best_value"]
        else:
            target = step["gained"] + estimate + TRACE_DECAY * (target - estimate)
    return steps


@njit()
def _play(
    weights: Weights,
    board: int,
    slips: float,
    stage: Stage,
    buffer: Steps,
    rng: np.random.Generator,
) -> tuple[Steps, float]:
    """A game played greedily but for this share of slips, and the value of where it stopped."""
    for turn in range(LONGEST_GAME):
        step = buffer[turn]
        step["slipped"] = slips > 0 and rng.random() < slips
        best_value = best_appeal = -np.inf
        for direction in range(4):
            after, gained = slide(board, direction)
            if after == board:
                continue
            appeal = move_value = gained + value(weights, after, stage.split)
            best_value = max(best_value, move_value)
            if step["slipped"]:
                appeal = rng.random()
            elif stage.corner_pull and top_rank(after & CORNERS) < top_rank(after) < WINNING_RANK:
                appeal -= stage.corner_pull
            if appeal > best_appeal:
                best_appeal, step["after"], step["gained"] = appeal, after, gained
        if best_value == -np.inf:
            return buffer[:turn], 0.0
        if stage.early_only and top_rank(step["after"]) >= WINNING_RANK:
            return buffer[:turn], best_value
        step["best_value"] = best_value
        board = with_new_tile(step["after"], rng)
    return buffer, 0.0
