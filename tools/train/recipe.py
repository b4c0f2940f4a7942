"""The schedule that made the shipped weights."""

from typing import NamedTuple


class Stage(NamedTuple):
    rounds: int
    rate: float
    split: bool = True  # whether games not yet won have their own tables
    early_only: bool = False  # whether games stop at the winning tile
    corner_pull: int = 0  # points that sway early moves toward a corner; never learned as value
    prunes: bool = False  # at its start; the weights that remain then make up for the loss


ROUND_MOVES = 10_000_000
KEPT_TUPLES = 2_300_000  # about as many as fit in 4 MB
STAGES = (
    # One network for the whole game. High rates explore; low ones let the weights settle.
    Stage(12, 1.0, split=False),
    Stage(28, 0.3, split=False),
    Stage(14, 1.5, split=False),
    Stage(4, 0.3, split=False),
    Stage(12, 1.0, split=False),
    # The early game gets its own tables, pulled at first toward the corner style that people use.
    Stage(4, 0.5, early_only=True, corner_pull=5000),
    Stage(10, 0.5, corner_pull=5000),
    # Let go, it finds out what the boards that it was kept from are really worth.
    Stage(4, 0.5, early_only=True),
    Stage(10, 0.5),
    Stage(5, 0.2, prunes=True),
    Stage(5, 0.15, early_only=True),
)
