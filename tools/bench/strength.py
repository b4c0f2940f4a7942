"""How well the coach plays: whole games of the real engine, on seeds that training never saw."""

import argparse
from collections import deque
from pathlib import Path

from tools.bench import compiled, players
from tools.bench.estimates import average, rate
from tools.train.packing import unpack
from twenty48 import Game
from twenty48.coach import WEIGHTS
from twenty48.coach.network import Network

TILES = (2048, 8192, 16384)


def final_position(player: players.Player, seed: str) -> Game:
    return deque(players.turns(player, seed), maxlen=1).pop().after


def report(name: str, player: players.Player, games: int) -> None:
    ends = [final_position(player, f"bench-{number}") for number in range(games)]
    largest = [max(game.cells) for game in ends]
    reached = [f"{tile} in {rate(sum(top >= tile for top in largest), games)}" for tile in TILES]
    scores = average([game.score for game in ends])
    print(f"{name}, {games} games: average {scores}; {'; '.join(reached)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--hint-games", type=int, default=0, help="at a hint's strength: slow")
    parser.add_argument("--weights", type=Path, default=WEIGHTS[4])
    options = parser.parse_args()

    packed = options.weights.read_bytes()
    network, weights = Network(packed), unpack(packed)
    tables = (network.tail_starts, network.tails, network.high_bytes, network.low_bytes)
    memory = sum(memoryview(table).nbytes for table in tables)
    print(f"weights: {len(packed) / 1e6:.2f} MB sent, {memory / 1e6:.1f} MB in memory")
    print("Intervals are 95%.")
    report("ten-line bot", players.corner_habit, options.games)
    report("coach, depth 1", players.coach(weights, depth=1), options.games)
    report("coach, depth 2", players.coach(weights, depth=2), options.games)
    if options.hint_games:
        report("coach, as a hint", players.coach(weights, compiled.HINT), options.hint_games)


if __name__ == "__main__":
    main()
