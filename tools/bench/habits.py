"""What each habit of the plan is worth: a pupil who learns them in order, or lacks just one.

The pupil picks at random among the moves that its habits leave. A game stops at 2048. The
gains in guide.html are these rates.
"""

import argparse

from tools.bench.estimates import average, rate
from tools.players import Player
from tools.pupils import played, pupil, whole_plan, without
from twenty48 import plan

FORGETTING = 1 / 20
CLOSE_PAIR = ("all six", "all but corner")  # to be told apart, they play four times as many games


def pupils() -> dict[str, Player]:
    learning = {f"up to {habit}": pupil(plan.up_to(habit)) for habit in plan.HABITS[:-1]}
    # The pupil who lacks only the last habit is among those who are learning.
    lacking = {f"all but {habit}": pupil(without(habit)) for habit in plan.HABITS[:-1]}
    forgetful = pupil(forgets=dict.fromkeys(plan.HABITS, FORGETTING))
    return {"none": pupil([]), **learning, "all six": whole_plan, **lacking, "forgetful": forgetful}


def strength(player: Player, games: int) -> str:
    ends = [played(player, f"habits-{number}").game for number in range(games)]
    made = {tile: sum(max(end.cells) >= tile for end in ends) for tile in (512, 1024, 2048)}
    return (
        f"score {average([end.score for end in ends]):>14}"
        f"  512 {made[512] / games:4.0%}  1024 {made[1024] / games:4.0%}"
        f"  2048 {rate(made[2048], games)}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400, help="for each pupil")
    games = parser.parse_args().games
    print("Intervals are 95%")
    for name, player in pupils().items():
        count = 4 * games if name in CLOSE_PAIR else games
        print(f"{name:16}{count:5} games  {strength(player, count)}", flush=True)


if __name__ == "__main__":
    main()
