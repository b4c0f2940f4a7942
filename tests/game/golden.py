"""Games whose outcome pins the rules. Pyodide runs this file as a script."""

import json
import sys

if sys.platform == "emscripten":
    sys.path.insert(0, "/checkout/py")

from twenty48 import Game


def golden_games():
    outcomes = {}
    for size, seed in [(3, "fig"), (4, "kiwi"), (4, "Straße 🍋"), (5, "plum"), (8, "lime")]:
        start = game = Game.new(size, seed)
        for turn in range(1000):
            game = game.play(["left", "down", "right", "down", "up"][turn % 5])
        outcomes[f"{size} {game.seed}"] = [start.rows, game.rows, game.score]
    return outcomes


if __name__ == "__main__":
    print(json.dumps(golden_games()))
