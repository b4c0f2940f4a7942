"""What a guided game's warnings are worth to a beginner who takes back every warned move."""

import argparse
import random
from collections import Counter

from tools.bench.estimates import average
from tools.players import Player, corner_habit
from tools.pupils import grabber, greedy
from twenty48 import Game, plan
from twenty48.coach import Coach
from twenty48.coach.judgement import error_at
from twenty48.game.rules import Direction

BEGINNERS: dict[str, Player] = {
    "greedy": greedy,
    "the corner bot": corner_habit,
    "grabber": grabber,
}


def warning(coach: Coach, game: Game, move: Direction, home: plan.Home) -> plan.Slip | None:
    if (slip := plan.find_slip(game.cells, move, home)) is None:
        return None
    chances = coach.chances(game.rows)
    margin = error_at(max(chances.values()))
    return slip if plan.should_warn(slip, chances, margin) else None


def guided_game(player: Player, seed: str, coach: Coach | None, events: Counter[str]) -> Game:
    """To its end or its first 2048, with all six habits on; unguided if there is no coach."""
    game, rng, home = Game.new(seed=seed), random.Random(seed), plan.STANDARD
    while not (game.over or game.won):
        home = plan.follow_home(game.cells, home)
        move = player(game, rng)
        if coach and (slip := warning(coach, game, move, home)):
            move = slip.better[0]
            events["warnings"] += 1
        events["moves"] += 1
        game = game.play(move)
    return game


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20, help="for each row")
    games = parser.parse_args().games
    guides = {"alone": None, "guided": Coach.load()}
    for name, player in BEGINNERS.items():
        for way, coach in guides.items():
            events: Counter[str] = Counter()
            ends = [guided_game(player, f"guided-{game}", coach, events) for game in range(games)]
            print(
                f"{name:16}{way:8}score {average([end.score for end in ends]):>16}"
                f"  2048 in {sum(end.won for end in ends)} of {games}"
                f"  warnings in 100 moves {100 * events['warnings'] / events['moves']:.1f}",
                flush=True,
            )


if __name__ == "__main__":
    main()
