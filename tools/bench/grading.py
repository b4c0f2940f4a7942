"""Whether a review's numbers mean something: reviews of players whose strength is known."""

import argparse
import random
from collections.abc import Iterable
from itertools import count, islice

from tools.bench import players
from tools.bench.estimates import average
from tools.bench.players import Player, Turn
from tools.bench.symmetries import every_view
from tools.train.packing import unpack
from twenty48 import Game
from twenty48.coach import WEIGHTS, Coach
from twenty48.coach.reasons import CORNERS
from twenty48.coach.review import LABELS, Review
from twenty48.game.rules import Direction, slide

FEWEST_GAMES = 3
PLANTED_GAMES = 30
PLANTED_GAME_MOVES = 800
PLANTING_TURNS = range(200, 600)


def reviewed(coach: Coach, turns: Iterable[Turn]) -> Review:
    return Review(coach.judge(before.rows, move, after.rows) for before, move, after in turns)


def report_player(coach: Coach, name: str, player: Player, moves: int) -> Review:
    """Review whole games until they add up to this many moves. Returns all of them as one."""
    reviews: list[Review] = []
    while len(reviews) < FEWEST_GAMES or sum(len(review.moves) for review in reviews) < moves:
        reviews.append(reviewed(coach, players.turns(player, f"grading-{len(reviews)}")))
    pooled = Review(move for review in reviews for move in review.moves)
    accuracy = average([review.accuracy for review in reviews], digits=1)
    luck = average([move.luck for move in pooled.moves])
    shares = "".join(f"{number / len(pooled.moves):11.1%}" for number in pooled.counts.values())
    print(f"{name:24}{len(reviews):6}{accuracy:>14}{luck:>13}{shares}", flush=True)
    return pooled


def corner_wrecker(game: Game, intended: Direction) -> Direction | None:
    """A blunder by the guide's lights, not the network's: the largest tile pulled from its corner
    on a crowded board, when the intended move would have kept it there."""
    cell = game.cells.index(max(game.cells))
    if cell not in CORNERS or game.cells.count(0) > 3:
        return None
    pulling = [m for m in game.legal_moves if slide(game.cells, m).targets[cell] not in CORNERS]
    return pulling[0] if pulling and intended not in pulling else None


def planted_blunder_is_found(coach: Coach, player: Player, seed: str) -> bool | None:
    """Whether it is a key moment; None if the game gave no chance to plant one."""
    earliest, clock = random.Random(seed).choice(PLANTING_TURNS), count()
    planted: list[int] = []

    def blunderer(game: Game, rng: random.Random) -> Direction:
        turn, move = next(clock), player(game, rng)
        if turn >= earliest and not planted and (blunder := corner_wrecker(game, move)):
            planted.append(turn)
            return blunder
        return move

    turns = list(islice(players.turns(blunderer, seed), PLANTED_GAME_MOVES))
    return planted[0] in reviewed(coach, turns).key_moments if planted else None


def report_planted_blunders(coach: Coach, name: str, player: Player) -> None:
    tries = (planted_blunder_is_found(coach, player, f"planted-{number}") for number in count())
    found = sum(islice((result for result in tries if result is not None), PLANTED_GAMES))
    print(f"planted blunder among the key moments, {name}: {found} of {PLANTED_GAMES} games")


def report_symmetry(coach: Coach, player: Player) -> None:
    turns = list(islice(players.turns(player, "symmetry"), 500))
    changed = sum(
        len({coach.judge(*view).label for view in every_view(before.rows, move, after.rows)}) > 1
        for before, move, after in turns
    )
    print(f"labels changed by rotating or mirroring: {changed} of {len(turns)} moves")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=15_000, help="to review of each player")
    moves = parser.parse_args().moves

    coach, model = Coach.load(), unpack(WEIGHTS[4].read_bytes())
    field: dict[str, Player] = {
        "random": players.at_random,
        "corner habit": players.corner_habit,
        "coach, 20% random": players.coach(model, slips=0.20),
        "coach, 5% random": players.coach(model, slips=0.05),
        "coach, 1% random": players.coach(model, slips=0.01),
        "coach": players.coach(model),
        "heuristic search": players.heuristic_search,
    }
    labels = "".join(f"{label:>11}" for label in LABELS)
    print(f"{'Intervals are 95%.':24}{'games':>6}{'accuracy':>14}{'luck a move':>13}{labels}")
    pooled = [report_player(coach, name, player, moves) for name, player in field.items()]
    luck = [move.luck for review in pooled for move in review.moves]
    print(f"luck, over all {len(luck):,} moves: {average(luck, digits=1)} points a move")
    for name in ("coach, 1% random", "heuristic search"):
        report_planted_blunders(coach, name, field[name])
    report_symmetry(coach, field["coach, 20% random"])


if __name__ == "__main__":
    main()
