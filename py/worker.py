"""The coach's worker: plain data in, plain data out."""

import json
import time
from typing import Any

from twenty48.coach import Coach
from twenty48.game.history import History
from twenty48.game.rules import Game

coach: Coach


def load(*weights: Any) -> None:
    global coach
    coach = Coach.from_bytes(*(file.to_bytes() for file in weights))


def values(request: str) -> str:
    rows, depth = json.loads(request)
    return json.dumps(coach.values(rows, depth))


def play(request: str) -> str:
    """At least one move, and more for as long as it is given. Gives the moves and their tiles."""
    cells, depth, seconds = json.loads(request)
    history, due = History.begin(Game(tuple(cells), seed="")), time.monotonic() + seconds
    while values := coach.values(history.game.rows, depth):
        history = history.play_by_chance(max(values, key=values.__getitem__))
        if time.monotonic() >= due:
            break
    return json.dumps([history.moves, list(history.tiles)])


def judge(request: str) -> str:
    """Judge a run of moves, each given as its board, its direction and the board after it."""
    return json.dumps([coach.judge(*turn)._asdict() for turn in json.loads(request)])


__export__ = ["load", "values", "play", "judge"]
