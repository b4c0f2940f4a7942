"""Past 2048, the kinds of position in which model players' faults cost most.

The ladder's last four ideas were chosen by this. Each player starts from practice positions.
"""

import argparse
from collections import Counter
from itertools import pairwise
from random import Random

from tools.players import Player, heuristic_search
from tools.pupils import tried, weigher, whole_plan
from twenty48.coach import Coach
from twenty48.coach.book import find_formation
from twenty48.game.cells import Cells, pack_cells, rows_from_cells
from twenty48.plan import STANDARD
from twenty48.plan.home import CORNER, SIZE
from twenty48.plan.starts import practice_start

GOALS = (4096, 8192, 16384, 32768)
PLAYERS: dict[str, Player] = {
    "six habits": whole_plan,
    "weigher": weigher(),
    "tidy lines": heuristic_search,
}
_LARGE = 32


def kind_of(board: Cells) -> str:
    """The first that fits."""
    if any(max(near, _LARGE - 1) < far for near, far in pairwise(board[CORNER:])):
        return "a row to mend"
    if any(0 < 4 * board[cell] <= board[cell - SIZE] >= _LARGE for cell in range(8, 16)):
        return "a buried tile"
    if find_formation(pack_cells(board)):
        return "the last ten cells"
    if any(_LARGE <= tile < 512 for tile in board[SIZE:CORNER]):
        return "a chain to build"
    return "other"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tries", type=int, default=20, help="of each player at each goal")
    tries, coach = parser.parse_args().tries, Coach.load()
    for goal in GOALS:
        moves: Counter[str] = Counter()
        costs = dict.fromkeys(["a row to mend", "a buried tile"], 0.0)
        for name, player in PLAYERS.items():
            for number in range(tries):
                rng = Random(f"costs-{name}-{number}")
                game = tried(player, practice_start(goal, "corner", STANDARD, rng), goal, rng)
                for before, move, _ in game.seek(0).turns():
                    chances, kind = coach.chances(rows_from_cells(before), goal), kind_of(before)
                    moves[kind] += 1
                    costs[kind] = costs.get(kind, 0) + max(chances.values()) - chances[move]
        shares = (
            f"{kind} {costs[kind] / sum(costs.values()):.0%} of the cost,"
            f" {moves[kind] / moves.total():.0%} of moves"
            for kind in sorted(costs, key=costs.__getitem__, reverse=True)
        )
        print(f"{goal}: {'; '.join(shares)}", flush=True)


if __name__ == "__main__":
    main()
