"""Whether the diagnosis names a weakness that was planted, and holds still while the player does.

Its limits were set on the first group of players. The second group is held out, so set no limit
by it. Players take the eight homes in turn.
"""

import argparse
from collections import Counter
from itertools import cycle, pairwise
from typing import NamedTuple

from tools.bench.estimates import rate
from tools.players import Player, at_random, corner_habit
from tools.pupils import (
    careless,
    cousin,
    grabber,
    greedy,
    in_spells,
    masher,
    played,
    pupil,
    slider,
    taught,
    weigher,
    without,
)
from twenty48 import plan

GAMES_READ = 3


class Case(NamedTuple):
    name: str
    player: Player
    weakness: str  # "" if it has none


TUNED_ON = [
    Case("random", at_random, "corner"),
    Case("greedy", greedy, "corner"),
    Case("the corner bot", corner_habit, "row"),
    Case("masher", masher, "row"),
    Case("grabber", grabber, "merge"),
    Case("cousin, up 3%", careless(cousin(), "up", 0.03), "corner"),
    Case("cousin, right 3%", careless(cousin(), "right", 0.03), "row"),
    *(Case(f"pupil, no {habit}", pupil(without(habit)), habit) for habit in plan.HABITS),
    Case("cousin", cousin(), ""),
    Case("weigher, up 2%", careless(weigher(), "up", 0.02), "corner"),
    Case("weigher, no corner at all", weigher(["merge", "ahead", "room"]), "corner"),
    Case("weigher, slides 20%", slider(weigher(), 0.2), "row"),
    *(Case(f"weigher, no {habit}", weigher(without(habit)), habit) for habit in plan.HABITS[1:]),
    *(
        Case(f"pupil, forgets {habit} 60%", pupil(forgets={habit: 0.6}), habit)
        for habit in plan.HABITS[1:]
    ),
    Case("weigher", weigher(), ""),
]
HELD_OUT = [
    Case("taught bot, up 1.5%", careless(taught(corner_habit, plan.HABITS), "up", 0.015), "corner"),
    Case("taught greedy, no corner at all", taught(greedy, ["merge", "room"]), "corner"),
    Case("taught bot, slides 5%", slider(taught(corner_habit, plan.HABITS), 0.05), "row"),
    *(
        Case(f"taught masher, no {habit}", taught(masher, without(habit)), habit)
        for habit in plan.HABITS[1:]
    ),
    *(
        Case(f"weigher, spells of no {habit}", in_spells(weigher(), weigher(without(habit))), habit)
        for habit in plan.HABITS[1:]
    ),
    Case("taught greedy", taught(greedy, plan.HABITS), ""),
]


class Outcome(NamedTuple):
    named: list[plan.Diagnosis]  # from each three games, with no game read twice
    steady: list[bool]  # whether each later game left the habit as it was


def outcome(case: Case, home: plan.Home, games: int) -> Outcome:
    histories = [played(case.player, f"{case.name}-{number}", home) for number in range(games)]
    named, running = [], []
    for end in range(GAMES_READ, games + 1):
        running.append(plan.diagnose(histories[:end]).habit)
        if end % GAMES_READ == 0:
            named.append(plan.diagnose(histories[end - GAMES_READ : end]))
    return Outcome(named, [before == after for before, after in pairwise(running)])


def report(cases: list[Case], games: int) -> None:
    answers: Counter[str] = Counter()
    steady: list[bool] = []
    for case, home in zip(cases, cycle(plan.HOMES), strict=False):
        found = outcome(case, home, games)
        steady += found.steady
        told = Counter(diagnosis.habit or diagnosis.stage for diagnosis in found.named)
        print(f"{case.name:32}steady {sum(found.steady) / len(found.steady):4.0%}  {dict(told)}")
        if case.weakness:
            for answer, times in told.items():
                answers["right" if answer == case.weakness else answer] += times
    print(f"named: {rate(answers['right'], answers.total())} of {answers.total()}; {dict(answers)}")
    print(f"the same as one game before: {rate(sum(steady), len(steady))}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=45, help="for each player; 4 or more")
    games = parser.parse_args().games
    print("Tuned on")
    report(TUNED_ON, games)
    print("Held out")
    report(HELD_OUT, games)


if __name__ == "__main__":
    main()
