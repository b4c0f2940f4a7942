"""The schedule that made the shipped weights. Learning rates fall from stage to stage."""

from typing import NamedTuple


class Stage(NamedTuple):
    rounds: int
    rate: float
    prunes: bool = False  # at its start; the weights that remain then make up for the loss


ROUND_MOVES = 10_000_000
KEPT_TUPLES = 2_500_000  # as many as fit in 4 MB
STAGES = (Stage(12, 1.0), Stage(100, 0.3), Stage(20, 0.1, prunes=True))
