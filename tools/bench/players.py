"""Simulated players of known strength, and a way to record their games."""

import random
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from tools.train import players as compiled
from tools.train.bitboard import from_cells
from tools.train.model import Model
from tools.train.search import HINT, choose, new_searcher
from twenty48 import Game
from twenty48.coach.heuristic import tidiness
from twenty48.coach.search import move_worths
from twenty48.game.cells import pack_cells
from twenty48.game.rules import DIRECTIONS, Direction

Player = Callable[[Game, random.Random], Direction]


class Turn(NamedTuple):
    before: Game
    move: Direction
    after: Game


def turns(player: Player, seed: str, size: int = 4) -> Iterator[Turn]:
    """One whole game. The seed fixes both the tiles and the player's whims."""
    game, rng = Game.new(size, seed), random.Random(seed)
    while not game.over:
        move = player(game, rng)
        before, game = game, game.play(move)
        yield Turn(before, move, game)


def at_random(game: Game, rng: random.Random) -> Direction:
    return rng.choice(game.legal_moves)


def corner_habit(game: Game, rng: random.Random) -> Direction:
    """The `corner` bot of docs/bots.md."""
    usual = [move for move in game.legal_moves if move in ("down", "left")]
    if usual:
        return max(usual, key=lambda move: game.play(move).score)
    return "right" if "right" in game.legal_moves else "up"


def heuristic_search(game: Game, rng: random.Random) -> Direction:
    """Good, in a style that owes nothing to the network: tidy lines, two moves deep."""
    values = move_worths(pack_cells(game.cells), tidiness, depth=2)
    return max(values, key=values.__getitem__)


def coach(model: Model, depth: int = HINT, slips: float = 0.0) -> Player:
    """The coach, but for this share of random moves."""
    searcher = new_searcher(model)

    def player(game: Game, rng: random.Random) -> Direction:
        if rng.random() < slips:
            return at_random(game, rng)
        return DIRECTIONS[choose(searcher, from_cells(game.cells), depth)]

    return player


def modelled(model_player: compiled.Player, goal: int) -> Player:
    def player(game: Game, rng: random.Random) -> Direction:
        whims = np.random.default_rng(rng.getrandbits(64))
        return DIRECTIONS[compiled.next_move(model_player, from_cells(game.cells), goal, whims)]

    return player
