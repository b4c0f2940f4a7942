"""How well the coach plays: whole games of the real engine, on seeds that training never saw."""

import argparse
import random
import tracemalloc
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from tools import players
from tools.bench import compiled
from tools.bench.estimates import average, rate
from tools.train.packing import unpack
from tools.train.search import HINT
from twenty48 import Game, play_out
from twenty48.coach import WEIGHTS, Coach

TILES = {3: (256, 512, 1024), 4: (2048, 8192, 16384, 32768)}
GAMES = {3: 1000, 4: 200}
MOVES_TO_FILL_CACHES = 5000


def report(name: str, new_player: Callable[[], players.Player], size: int, games: int) -> None:
    def final_position(number: int) -> Game:
        player, rng = new_player(), random.Random(number)
        return play_out(lambda game: player(game, rng), size, f"bench-{number}").end

    with ThreadPoolExecutor(2) as threads:  # the compiled search lets go of the interpreter
        ends = list(threads.map(final_position, range(games)))
    largest = [max(game.cells) for game in ends]
    reached = (
        f"{tile} in {rate(sum(top >= tile for top in largest), games)}" for tile in TILES[size]
    )
    scores = average([game.score for game in ends])
    print(
        f"{size}×{size}, {name}, {games} games: average {scores}; {'; '.join(reached)}", flush=True
    )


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
    parser.add_argument("--hint-games", type=int, help="the same, for hints, which are slow")
    parser.add_argument("--weights", type=Path, nargs="+", default=list(WEIGHTS.values()))
    options = parser.parse_args()

    files = [path.read_bytes() for path in options.weights]
    print("Intervals are 95%.")
    for model in map(unpack, files):
        size, games = model.size, options.games or GAMES[model.size]
        for depth in (1, 2):
            report(f"depth {depth}", partial(compiled.coach, model, depth), size, games)
        if hint_games := games if options.hint_games is None else options.hint_games:
            report("hints", partial(compiled.coach, model, HINT), size, hint_games)
    report_data(files)


if __name__ == "__main__":
    main()
