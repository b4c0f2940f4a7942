"""Whether unlike beginners gain by adopting the habit that the diagnosis names, and then the next.

Each plays as it always did, except where that would break a habit that it has been told of.
"""

import argparse

from tools.bench.habits import strength
from tools.players import Player, at_random, corner_habit
from tools.pupils import greedy, masher, never_up, played, taught
from twenty48 import plan
from twenty48.game.history import History

GAMES_TO_LEARN = 40
FIRST_DIAGNOSIS = 3  # games

BEGINNERS: dict[str, Player] = {
    "random": at_random,
    "greedy": greedy,
    "the corner bot": corner_habit,
    "masher": masher,
    "never up": never_up,
}


def path_of(name: str, home: plan.Home) -> dict[plan.Habit, int]:
    """Each habit that the beginner adopts, in order, with how many games it had played by then."""
    adopted: dict[plan.Habit, int] = {}
    histories: list[History] = []
    for number in range(1, GAMES_TO_LEARN + 1):
        histories.append(played(taught(BEGINNERS[name], adopted), f"{name}-{number}", home))
        if number >= FIRST_DIAGNOSIS and (habit := plan.diagnose(histories).habit):
            adopted.setdefault(habit, number)
    return adopted


def report(name: str, home: plan.Home, games: int) -> None:
    print(f"{name}, with its row {home.edge} and its corner {home.side}")
    print(f"  {'at first':24}{strength(BEGINNERS[name], games)}")
    known = []
    for habit, after in path_of(name, home).items():
        known.append(habit)
        step = f"{habit}, after game {after}"
        print(f"  {step:24}{strength(taught(BEGINNERS[name], known), games)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="to measure each step")
    games = parser.parse_args().games
    for name, home in zip(BEGINNERS, reversed(plan.HOMES), strict=False):
        report(name, home, games)


if __name__ == "__main__":
    main()
