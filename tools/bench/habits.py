"""What each habit of the strategy guide is worth: simulated players with it and without it.

A habit narrows the moves that a player will consider, judging only by the board that each
would leave. The player takes any that remain, at random, and never looks further ahead.
"""

import argparse
import random
from collections.abc import Callable, Sequence
from itertools import pairwise, takewhile

from tools.bench.estimates import average
from twenty48 import Game
from twenty48.game.cells import Cells
from twenty48.game.rules import Direction, slide

Habit = Callable[[Direction, Cells], int]  # how much it likes a move, given the board it leaves

CORNER = 12  # bottom left
CROWDED = 3  # empty cells


def corner(move: Direction, after: Cells) -> int:
    return after[CORNER] == max(after)


def descending_row(move: Direction, after: Cells) -> int:
    """The total of the bottom row's tiles, from the corner for as far as they descend."""
    row = after[CORNER:]
    descent = takewhile(lambda pair: pair[0] >= pair[1], pairwise(row))
    return row[0] + sum(tile for _, tile in descent)


def never_up(move: Direction, after: Cells) -> int:
    return move != "up"


def making_room(move: Direction, after: Cells) -> int:
    """Cells freed, by merging tiles however small, until the board is no longer crowded."""
    return min(after.count(0), CROWDED + 2)


HABITS: dict[str, Habit] = {  # when two disagree, the earlier decides
    "Never up, unless forced": never_up,
    "Largest tile in the corner": corner,
    "Descending bottom row": descending_row,
    "Make room when crowded": making_room,
}


def final_score(habits: Sequence[Habit], seed: str) -> int:
    game, rng = Game.new(seed=seed), random.Random(seed)
    while legal := game.legal_moves:
        afters = {move: slide(game.cells, move).cells for move in legal}
        liking = {move: [habit(move, afters[move]) for habit in habits] for move in legal}
        game = game.play(max(legal, key=lambda move: (liking[move], rng.random())))
    return game.score


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    games = parser.parse_args().games

    def measured(habits: Sequence[Habit]) -> str:
        return average([final_score(habits, f"habits-{number}") for number in range(games)])

    every = list(HABITS.values())
    print(f"Average score of {games} games, with its 95% interval")
    print(f"no habit: {measured([])}; all four: {measured(every)}")
    print(f"{'habit':28}{'only this one':>16}{'all but this one':>20}")
    for name, habit in HABITS.items():
        others = [other for other in every if other is not habit]
        print(f"{name:28}{measured([habit]):>16}{measured(others):>20}")


if __name__ == "__main__":
    main()
