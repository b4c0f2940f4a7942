"""Model players who move by the trainer's compiled search, and so need Numba."""

import random

import numpy as np

from tools.players import Player, at_random
from tools.train import players as compiled
from tools.train.bitboard import from_cells
from tools.train.model import Model
from tools.train.search import HINT, NO_BOOK, OpenBook, choose, new_searcher
from twenty48 import Game
from twenty48.game.rules import DIRECTIONS, Direction


def coach(model: Model, depth: int = HINT, slips: float = 0.0, book: OpenBook = NO_BOOK) -> Player:
    """The coach, but for this share of random moves."""
    searcher = new_searcher(model, book)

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
