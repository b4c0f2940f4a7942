"""How well the coach plays: whole games of the real engine, on seeds that training never saw."""

import argparse
import random
import tracemalloc
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from statistics import fmean

from tools import players
from tools.bench import compiled
from tools.bench.estimates import average, rate
from tools.train.book import unpack_book
from tools.train.packing import unpack
from twenty48 import Game, Replay, play_out
from twenty48.coach import BOOK, WEIGHTS, Coach
from twenty48.game.goals import GOALS

TILES = {3: (256, 512, 1024), 4: (2048, 8192, 16384, 32768)}
GAMES = {3: 1000, 4: 200}
MOVES_TO_FILL_CACHES = 5000
CHANCE_SHOWN_AT = (100, 8000, 12_000, 14_000)  # moves; a 32768 takes about 14,900


def report(
    name: str, new_player: Callable[[], players.Player], size: int, seeds: range
) -> list[Replay]:
    def play(number: int) -> Replay:
        player, rng = new_player(), random.Random(number)
        return play_out(lambda game: player(game, rng), size, f"bench-{number}")

    with ThreadPoolExecutor(2) as threads:  # the compiled search lets go of the interpreter
        replays = list(threads.map(play, seeds))
    games = len(seeds)
    largest = [max(replay.end.cells) for replay in replays]
    reached = (
        f"{tile} in {rate(sum(top >= tile for top in largest), games)}" for tile in TILES[size]
    )
    scores = average([replay.end.score for replay in replays])
    print(
        f"{size}×{size}, {name}, {games} games: average {scores}; {'; '.join(reached)}", flush=True
    )
    return replays


def report_own_chance(coach: Coach, replays: list[Replay]) -> None:
    """The chance shown for the last goal, against the share of those games that then made it."""
    goal = GOALS[4][-1]
    for move in CHANCE_SHOWN_AT:
        going = [replay for replay in replays if len(replay.moves) > move]
        boards = (replay.history.seek(move).game.rows for replay in going)
        shown = fmean(max(coach.chances(rows, goal).values()) for rows in boards)
        made = rate(sum(max(replay.end.cells) >= goal for replay in going), len(going))
        print(f"chance of {goal} at move {move:,}: shown {shown:.1%}; made in {made}")


def report_data(files: list[bytes]) -> None:
    tracemalloc.start()
    coach = Coach.from_bytes(*files)
    loaded, _ = tracemalloc.get_traced_memory()
    for size in WEIGHTS:
        game = Game.new(size, "bench")
        for number in range(MOVES_TO_FILL_CACHES):
            values = coach.values(game.rows, depth=2)
            game = game.play(max(values, key=values.__getitem__))
            game = Game.new(size, f"bench-{number}") if game.over else game
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    sent = " + ".join(f"{len(file) / 1e6:.2f}" for file in files)
    print(f"weights: {sent} MB sent; in memory {loaded / 1e6:.0f} MB, {peak / 1e6:.0f} with caches")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, help="for each player; by default 200, 1,000 on 3×3")
    parser.add_argument("--hint-games", type=int, help="the same, for best_move, which is slow")
    parser.add_argument("--first", type=int, default=0, help="the number of the first game's seed")
    parser.add_argument("--weights", type=Path, nargs="+", default=list(WEIGHTS.values()))
    options = parser.parse_args()

    files = [path.read_bytes() for path in options.weights]
    book, first = unpack_book(BOOK.read_bytes()), options.first
    print("Intervals are 95%.")
    for model in map(unpack, files):
        size, games = model.size, options.games or GAMES[model.size]
        seeds = range(first, first + games)
        report("depth 1", partial(compiled.coach, model, 1), size, seeds)
        report("depth 2", partial(compiled.coach, model, 2, book=book), size, seeds)
        if hint_games := games if options.hint_games is None else options.hint_games:
            seeds = range(first, first + hint_games)
            replays = report("best_move", partial(compiled.coach, model, book=book), size, seeds)
            if size == 4:
                report_own_chance(Coach.from_bytes(*files), replays)
    report_data(files)


if __name__ == "__main__":
    main()
