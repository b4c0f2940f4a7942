"""Grading: from what each move cost to its label, and from a game's moves to its accuracy.

The *outlook* is the points that the coach would expect still to score, taking over the board.
Costs and luck are in points of outlook. Nothing here needs the network.
"""

from collections.abc import Iterable
from math import exp
from typing import Literal, NamedTuple, get_args

from twenty48.coach.search import SHORTLIST_MARGIN
from twenty48.game.rules import Direction

Label = Literal["best", "good", "inaccuracy", "mistake", "blunder", "forced"]
LABELS: tuple[Label, ...] = get_args(Label)
FAULTS: tuple[Label, ...] = ("inaccuracy", "mistake", "blunder")

# The largest share of the outlook that a move may give up and keep each label.
LIMITS: dict[Label, float] = {
    "best": 0.0,
    "good": SHORTLIST_MARGIN,
    "inaccuracy": 0.03,
    "mistake": 0.10,
}
LEAST_STAKE = 1000  # points: once all is lost, a few more or less are no blunder
ACCURACY_SCALE = 0.01  # giving up this share a move, beyond a good move's, scores 100 / e
FEWEST_MOMENTS, MOST_MOMENTS = 3, 5


class Judgement(NamedTuple):
    """One move, compared with the others on the same board. Every field is plain JSON."""

    move: Direction
    label: Label
    best: Direction  # the move itself, if none was better
    outlook: int  # before the move
    cost: int  # how much less the move was worth than the best
    luck: int  # how much more the new tile left than the average new tile would have
    reason: str  # what was wrong with a faulty move, or "" if nothing simple was


def label_for(cost: float, outlook: float) -> Label:
    """The label of a move that was not forced."""
    stake = max(outlook, LEAST_STAKE)
    return next((label for label, limit in LIMITS.items() if cost <= stake * limit), "blunder")


class Review:
    """A game's judgements, summed up."""

    def __init__(self, judgements: Iterable[Judgement]) -> None:
        self.moves = tuple(judgements)

    @property
    def accuracy(self) -> float:
        """0 to 100. Costs are averaged before they are scaled, so one disaster still shows."""
        excesses = [_excess(move) for move in self.moves if move.label != "forced"]
        return 100 * exp(-sum(excesses) / max(len(excesses), 1) / ACCURACY_SCALE)

    @property
    def counts(self) -> dict[Label, int]:
        labels = [move.label for move in self.moves]
        return {label: labels.count(label) for label in LABELS}

    @property
    def key_moments(self) -> list[int]:
        """Indices of the three costliest faults, and of two more if those are serious; in order."""
        faults = [index for index, move in enumerate(self.moves) if move.label in FAULTS]
        faults.sort(key=lambda index: -self.moves[index].cost)
        more = faults[FEWEST_MOMENTS:MOST_MOMENTS]
        serious = [index for index in more if self.moves[index].label != "inaccuracy"]
        return sorted(faults[:FEWEST_MOMENTS] + serious)

    @property
    def cost(self) -> int:
        """The points of outlook that the player's choices gave up."""
        return sum(move.cost for move in self.moves)

    @property
    def luck(self) -> int:
        """The points of outlook that the new tiles gave, or took if negative."""
        return sum(move.luck for move in self.moves)


def _excess(move: Judgement) -> float:
    """The share of the outlook lost, beyond what the coach cannot tell from its own error."""
    if move.label not in FAULTS:
        return 0.0
    return max(move.cost / max(move.outlook, LEAST_STAKE) - LIMITS["good"], 0.0)
