"""Grading: from what each move cost to its label, and from a game's moves to its accuracy.

The *outlook* is the points that the coach would expect still to score, taking over the board.
Costs and luck are in points of outlook. Nothing here needs the network.
"""

from collections.abc import Iterable
from typing import Literal, NamedTuple, get_args

from twenty48.coach.search import CLOSE
from twenty48.game.rules import Direction
from twenty48.words.coaching import reason

Label = Literal["best", "good", "inaccuracy", "mistake", "blunder", "forced"]
LABELS: tuple[Label, ...] = get_args(Label)
FAULTS: tuple[Label, ...] = ("inaccuracy", "mistake", "blunder")

# The largest share of the outlook that a move may give up and keep each label.
LIMITS: dict[Label, float] = {
    "best": 0.0,
    "good": CLOSE,
    "inaccuracy": 0.03,
    "mistake": 0.10,
}
LEAST_STAKE = 1000  # points: once all is lost, a few more or less are no blunder
OPENING_LENIENCE = 4  # with small tiles and room, the network's tastes outweigh any real danger
RANDOM_ACCURACY = 0.1  # of a player whose faults cost as much as random moves would
LEAST_RANDOM_COST = 50_000  # or one slip would sink a game in which little was yet at stake
FEWEST_MOMENTS, MOST_MOMENTS = 3, 5


class Judgement(NamedTuple):
    """One move, compared with the others on the same board. Every field is plain JSON."""

    move: Direction
    label: Label
    best: Direction  # the move itself, if none was better
    outlook: int  # before the move
    cost: int  # how much less the move was worth than the best
    random_cost: int  # what a move picked at random would have lost in faults, on average
    luck: int  # how much more the new tile left than the average new tile would have
    fault: str  # the kind of thing that was wrong with a faulty move, or "" if nothing simple was
    figure: int = 0  # these two are as in `reasons.Fault`
    better_figure: int = 0

    @property
    def reason(self) -> str:
        """The fault as a sentence."""
        return reason(self.fault, self.figure, self.better_figure, self.best)


def label_for(cost: float, outlook: float, opening: bool = False) -> Label:
    """The label of a move that was not forced."""
    stake = max(outlook, LEAST_STAKE) * (OPENING_LENIENCE if opening else 1)
    return next((label for label, limit in LIMITS.items() if cost <= stake * limit), "blunder")


class Review:
    """A game's judgements, summed up."""

    def __init__(self, judgements: Iterable[Judgement]) -> None:
        self.moves = tuple(judgements)

    @property
    def accuracy(self) -> float:
        """100 with no fault, and about 10 for random play.

        Costs are added before they are scaled, so easy moves cannot hide one disaster.
        """
        at_random = sum(move.random_cost for move in self.moves)
        return float(100 * RANDOM_ACCURACY ** (self.cost / max(at_random, LEAST_RANDOM_COST)))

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
        """The points of outlook that faults gave up. A good move's is within the coach's error."""
        return sum(move.cost for move in self.moves if move.label in FAULTS)

    @property
    def luck(self) -> int:
        """The points of outlook that the new tiles gave, or took if negative."""
        return sum(move.luck for move in self.moves)
