"""Simulated players of known strength, and a way to record their games."""

import random
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from twenty48 import Game
from twenty48.coach import Coach
from twenty48.coach.heuristic import tidiness
from twenty48.coach.review import Review
from twenty48.coach.search import move_worths
from twenty48.game.cells import pack_cells
from twenty48.game.goals import next_goal
from twenty48.game.rules import Direction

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


def reviewed(coach: Coach, turns: Iterable[Turn]) -> Review:
    """As the page does it: for the goal that the last move was played for."""
    turns = list(turns)
    goal = next_goal(turns[-1].before.cells)
    judged = ((before.rows, move, after.rows, goal) for before, move, after in turns)
    return Review(coach.judge(*each) for each in judged)
