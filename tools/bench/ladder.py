"""Whether the ladder can be climbed: when the coach speaks in practice, and what each idea adds.

A *beginner* knows the ideas below its step. It is given the idea that the page would give it, from
three games of its own. With the coach, it takes each warned move back and plays the hint.
"""

import argparse
from random import Random
from statistics import median
from typing import NamedTuple

from tools.bench.estimates import rate
from tools.players import Player, at_random
from tools.pupils import masher, played, pupil, tried
from twenty48 import Game, plan
from twenty48.coach import Coach
from twenty48.coach.watching import hint_on, watch
from twenty48.game.cells import Cells
from twenty48.game.history import Turn
from twenty48.plan.ideas import IDEA_OF_STEP
from twenty48.plan.slips import WARNING_GAP
from twenty48.plan.starts import PERIMETER, practice_start

EARLY = 30  # moves
BEGINNERS: dict[int, Player] = {
    256: at_random,
    512: masher,
    **{goal: pupil(plan.up_to(idea)[:-1]) for goal, idea in IDEA_OF_STEP.items() if goal > 512},
}


class Try(NamedTuple):
    is_made: bool
    moves: int
    warnings: list[int]  # the numbers of their moves


def with_the_coach(coach: Coach, player: Player, goal: int, idea: str, rng: Random) -> Try:
    game = Game(practice_start(goal, idea, plan.STANDARD, rng), str(rng.random()))
    warnings: list[int] = []
    while not (game.over or max(game.cells) >= goal):
        move, number = player(game, rng), game.dealt + 1
        watched = watch(coach, Turn(game.cells, move, game.play(move).cells), plan.STANDARD, idea)
        since_warning = number - warnings[-1] if warnings else WARNING_GAP
        if watched.is_worth_a_warning(since_warning, since_refusal=WARNING_GAP):
            warnings.append(number)
            hint = hint_on(coach, game.cells, plan.STANDARD, idea)
            move = hint.move if hint else move
        game = game.play(move)
    return Try(max(game.cells) >= goal, game.dealt, warnings)


def idea_given(player: Player, goal: int) -> str:
    games = [played(player, f"ladder-{goal}-{number}") for number in range(3)]
    return plan.diagnose(games, goal=goal).idea


def report_warnings(coach: Coach, goal: int, idea: str, count: int) -> None:
    rngs = (Random(f"coached-{goal}-{number}") for number in range(count))
    tries = [with_the_coach(coach, BEGINNERS[goal], goal, idea, rng) for rng in rngs]
    early = sum(bool(each.warnings) and each.warnings[0] <= EARLY for each in tries)
    moves = [each.moves for each in tries]
    print(
        f"{goal}, on {idea}, with the coach: warned within {EARLY} moves in {rate(early, count)};"
        f" {100 * sum(len(each.warnings) for each in tries) / sum(moves):.1f} warnings in 100"
        f" moves; made in {rate(sum(each.is_made for each in tries), count)};"
        f" median {median(moves):.0f} moves",
        flush=True,
    )


def report_gain(goal: int, idea: str, count: int) -> None:
    before, after = pupil(plan.up_to(idea)[:-1]), pupil(plan.up_to(idea))
    starts: dict[str, list[Cells]] = {"snake": [], "perimeter": []}
    for number in range(count):
        start = practice_start(goal, idea, plan.STANDARD, Random(f"alone-{goal}-{number}"))
        starts["perimeter" if start[PERIMETER[1]] == goal // 4 else "snake"].append(start)
    for formation, boards in starts.items():
        if boards:
            rates = (_alone(player, boards, goal) for player in (before, after))
            print(f"{goal}, alone in the {formation}: {' to '.join(rates)} with {idea}", flush=True)


def _alone(player: Player, starts: list[Cells], goal: int) -> str:
    ends = (tried(player, start, goal, Random(number)).game for number, start in enumerate(starts))
    return rate(sum(max(end.cells) >= goal for end in ends), len(starts))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--coached", type=int, default=40, help="tries at each step")
    parser.add_argument("--alone", type=int, default=1000, help="tries at each step")
    parser.add_argument("--goals", type=int, nargs="+", default=list(BEGINNERS))
    options, coach = parser.parse_args(), Coach.load()
    print("Intervals are 95%")
    for goal in options.goals:
        idea = idea_given(BEGINNERS[goal], goal)
        if options.coached:
            report_warnings(coach, goal, idea, options.coached)
        report_gain(goal, idea, options.alone)


if __name__ == "__main__":
    main()
