"""Whether the coach's chances are true, and its corrections useful, for model players."""

import argparse
from math import exp
from typing import NamedTuple

import numpy as np
from numba import njit

from tools.bench.estimates import average, rate
from tools.train import players
from tools.train.bitboard import opening, ranks_present, slide, with_new_tile
from tools.train.chances import Learner, move_chance, unpack_chances
from tools.train.machine import kernel
from tools.train.packing import unpack
from tools.train.players import Player, next_move
from tools.train.search import choose
from twenty48 import Game
from twenty48.coach import CHANCES, WEIGHTS, Coach
from twenty48.coach.search import QUICK_DEPTH
from twenty48.game.goals import GOALS
from twenty48.plan import HOMES

BINS = 10
CORRECTIONS = (0.003, 0.015)  # a move
CORRECTED_GOAL = 2048


def calibration(learner: Learner, player: Player, games: int, rng: np.random.Generator) -> float:
    """The mean gap between the chance shown and the share of wins, over ten bands of chance."""
    said, won, seen = np.zeros((3, BINS))
    for _ in range(games):
        counts, sums = np.zeros((2, BINS))
        if _watched(learner, player, counts, sums, rng):
            won += counts
        seen += counts
        said += sums
    return float(np.abs(said - won).sum() / seen.sum())


@njit(nogil=True)
def _watched(
    learner: Learner, player: Player, counts: np.ndarray, sums: np.ndarray, rng: np.random.Generator
) -> bool:
    """Whether a game is won. Counts a sample of its moves, and sums their chances, by band."""
    size = player.searcher.size
    board = opening(size, rng)
    while ranks_present(board) < learner.goal:
        move = next_move(player, board, learner.goal, rng)
        if move < 0:
            return False
        after = slide(board, move, size)
        if rng.random() * learner.goal < 50:
            chance = move_chance(learner, player, after)
            band = min(int(chance * BINS), BINS - 1)
            counts[band] += 1
            sums[band] += chance
        board = with_new_tile(after, size, rng)
    return True


def corrected_wins(
    learner: Learner,
    player: Player,
    by_chances: bool,
    share: float,
    games: int,
    rng: np.random.Generator,
) -> str:
    """The limit of a fault is steered, game by game, so that this share of moves is corrected."""
    limit, wins, corrections, moves = 0.03, 0, 0, 0
    for game in range(-games // 4, games):  # those below 0 only tune the limit
        won, corrected, played = _corrected(learner, player, by_chances, limit, rng)
        limit *= exp((corrected / share - played) * (5e-5 if game < 0 else 1e-5))
        if game >= 0:
            wins, corrections, moves = wins + won, corrections + corrected, moves + played
    return f"{rate(wins, games)} with {100 * corrections / moves:.2f}"


@njit(nogil=True)
def _corrected(
    learner: Learner, player: Player, by_chances: bool, limit: float, rng: np.random.Generator
) -> tuple[bool, int, int]:
    size = player.searcher.size
    board, corrected, played = opening(size, rng), 0, 0
    while ranks_present(board) < learner.goal:
        move = next_move(player, board, learner.goal, rng)
        if move < 0:
            break
        if by_chances:
            best, loss = _by_chances(learner, player, board, move)
        else:  # as a share of the points to come
            best, worths = choose(player.searcher, board, QUICK_DEPTH), player.searcher.worths
            loss = 1 - worths[move] / max(worths[best], 1)
        corrected, played = corrected + (loss > limit), played + 1
        board = with_new_tile(slide(board, best if loss > limit else move, size), size, rng)
    return ranks_present(board) >= learner.goal, corrected, played


@kernel
def _by_chances(learner: Learner, player: Player, board: int, played: int) -> tuple[int, float]:
    best, top, own = played, 0.0, 0.0
    for move in range(4):
        after = slide(board, move, player.searcher.size)
        chance = move_chance(learner, player, after) if after != board else 0.0
        own = chance if move == played else own
        if chance > top:
            best, top = move, chance
    return best, top - own


class HintedGame(NamedTuple):
    won: bool
    moves: int
    moves_at_home: int  # with the largest tile in the corner that held it most


def hinted_game(coach: Coach, seed: str) -> HintedGame:
    game, boards = Game.new(4, seed), []
    while not game.won and (hint := coach.hint(game.rows)):
        boards.append(game.cells)
        game = game.play(hint.move)
    at_home = max(sum(cells[home.corner] == max(cells) for cells in boards) for home in HOMES)
    return HintedGame(game.won, len(boards), at_home)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="for each figure up to 2048")
    games, rng = parser.parse_args().games, np.random.default_rng(1)
    styles = players.TRAINING_STYLES | players.OTHER_STYLES
    corrected = []
    print("Calibration error, in percentage points")
    for size in (4, 3):
        model = unpack(WEIGHTS[size].read_bytes())
        for goal in GOALS[size][:-1]:
            learner, errors = unpack_chances(CHANCES[size].read_bytes(), goal), []
            for name, style in styles.items():
                if player := players.half_the_time(style, model, goal, rng):
                    error = calibration(learner, player, games if goal <= 2048 else games // 2, rng)
                    errors.append(f"{name} {100 * error:.1f}")
                    if goal == CORRECTED_GOAL and name in players.OTHER_STYLES:
                        corrected.append((name, learner, player))
            print(f"{size}×{size}, {goal}: {', '.join(errors)}", flush=True)
    print(f"Games that make {CORRECTED_GOAL}, with so many corrections in 100 moves")
    for name, learner, player in corrected:
        for share in CORRECTIONS:
            chances, points = (
                corrected_wins(learner, player, by_chances, share, games, rng)
                for by_chances in (True, False)
            )
            print(f"{name}: by chances {chances}; by points {points}", flush=True)
    coach = Coach.load()
    hinted = [hinted_game(coach, f"hints-{number}") for number in range(max(2, games // 25))]
    wins = rate(sum(game.won for game in hinted), len(hinted))
    at_home = average([100 * game.moves_at_home / game.moves for game in hinted])
    print(f"Games that make 2048 by the page's hints: {wins}; % of moves in one corner: {at_home}")


if __name__ == "__main__":
    main()
