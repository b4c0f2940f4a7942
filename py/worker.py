"""The coach's worker: plain data in, plain data out."""

import json
from typing import Any

from twenty48.coach import Coach

coach: Coach


def load(*weights: Any) -> None:
    global coach
    coach = Coach.from_bytes(*(file.to_bytes() for file in weights))


def values(request: str) -> str:
    rows, depth = json.loads(request)
    return json.dumps(coach.values(rows, depth))


def judge(request: str) -> str:
    """Judge a run of moves, each given as its board, its direction and the board after it."""
    return json.dumps([coach.judge(*turn)._asdict() for turn in json.loads(request)])


__export__ = ["load", "values", "judge"]
