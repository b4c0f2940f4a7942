"""The coach's worker: plain data in, plain data out."""

import json
import time
from typing import Any

from twenty48.coach import Coach
from twenty48.game.history import History
from twenty48.game.rules import Direction, Game

coach: Coach


def load(*weights: Any) -> None:
    global coach
    coach = Coach.from_bytes(*(file.to_bytes() for file in weights))


def hint(request: str) -> str:
    rows, goal = json.loads(request)
    return json.dumps(coach.hint(rows, goal))


def play(request: str) -> str:
    """At least one move, and more for as long as it is given. Gives the moves and their tiles.

    With a goal, they are the hints for it.
    """
    cells, depth, seconds, goal = json.loads(request)
    history, due = History.begin(Game(tuple(cells), seed="")), time.monotonic() + seconds
    while move := _next_move(history.game, depth, goal):
        history = history.play_by_chance(move)
        if time.monotonic() >= due:
            break
    return json.dumps([history.moves, list(history.tiles)])


def _next_move(game: Game, depth: int | None, goal: int | None) -> Direction | None:
    if goal and (hinted := coach.hint(game.rows, goal)):
        return hinted.move
    values = coach.values(game.rows, depth)
    return max(values, key=values.__getitem__, default=None)


def judge(request: str) -> str:
    """Judge a run of moves, each given as its board, its direction and the board after it."""
    turns, goal = json.loads(request)
    judgements = (coach.judge(before, move, after, goal) for before, move, after in turns)
    return json.dumps([list(map(_short, judgement)) for judgement in judgements])


def _short(field: object) -> object:
    """The page keeps its reviews, and further digits would be most of their size."""
    return round(field, 4) if isinstance(field, float) else field


__export__ = ["load", "hint", "play", "judge"]
