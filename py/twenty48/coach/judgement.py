"""One move's grade, from the chance that it gave up. Chances run from 0 to 1."""

from typing import Literal, NamedTuple, get_args

from twenty48.game.rules import Direction
from twenty48.words import coaching
from twenty48.words.reasons import WORTH_THE_CORNER, merit, reason

Label = Literal["best", "good", "inaccuracy", "mistake", "blunder", "forced"]
LABELS: tuple[Label, ...] = get_args(Label)
FAULTS: tuple[Label, ...] = ("inaccuracy", "mistake", "blunder")

# The most chance that a move may give up and keep each label. A good move's is `error_at`.
LIMITS: dict[Label, float] = {"inaccuracy": 0.06, "mistake": 0.15}


class Judgement(NamedTuple):
    """One move, compared with the others on the same board. Every field is plain JSON."""

    move: Direction
    label: Label
    best: Direction  # the move itself, if none was better
    # In points that the coach would score, taking over the board.
    outlook: int = 0  # after the best move
    cost: int = 0  # how much less the move was worth
    random_cost: int = 0  # the same, on average, for a move picked at random
    luck: int = 0  # how much more the new tile left than the average new tile would have
    fault: str = ""  # the kind of thing that was wrong with a faulty move, or "" if nothing simple
    figure: int = 0  # these two are as in `reasons.Fault`
    better_figure: int = 0
    merit: str = ""  # if the move was much the best, the kind of fault that the next best had
    # In chances of the goal.
    goal: int = 0
    chance: float = 0.0  # with the best move
    chance_lost: float = 0.0
    chance_luck: float = 0.0
    random_loss: float = 0.0  # in faults
    margin: float = 0.0  # its lead over every other move
    unseats: bool = False  # whether the best move gives up a corner that this one kept
    cornered: bool = False  # whether a large tile, the largest, stood in a corner before it

    @property
    def is_fault(self) -> bool:
        return self.label in FAULTS

    @property
    def chance_left(self) -> float:
        """With the move that was played."""
        return self.chance - self.chance_lost

    @property
    def chance_after(self) -> float:
        """And with the tile that came."""
        return abs(round(self.chance_left + self.chance_luck, 3))  # so that a loss is exactly 0

    @property
    def reason(self) -> str:
        """The fault as a sentence."""
        said = reason(self.fault, self.figure, self.better_figure, self.best)
        return f"{said} {WORTH_THE_CORNER}" if said and self.unseats else said

    @property
    def praise(self) -> str:
        """What was right about the best move, as a sentence."""
        return merit(self.fault or self.merit, self.figure, self.better_figure)

    @property
    def explanation(self) -> str:
        """What the page says of the move that was played: why, and with what chance."""
        if not self.is_fault:
            return self.best_explanation
        fell = coaching.fell(self.goal, self.chance, self.chance_left)
        return coaching.sentences(self.reason or coaching.was_better(self.best), fell)

    @property
    def best_explanation(self) -> str:
        """The same of the best move."""
        return coaching.sentences(self.praise, coaching.stood(self.goal, self.chance))

    @property
    def find_explanation(self) -> str:
        """The same of a move that was much the best, beside the others."""
        lead = coaching.lead(self.goal, self.chance, self.chance - self.margin)
        return coaching.sentences(self.praise, lead)

    @property
    def luck_explanation(self) -> str:
        """What the new tile did to the chance."""
        return coaching.fell(self.goal, self.chance_left, self.chance_after)


def error_at(chance: float) -> float:
    """Moves this close to the best are equal: the coach cannot tell them apart."""
    return 0.004 + 0.064 * chance * (1 - chance)


def label_for(lost: float, chance: float) -> Label:
    """The label of a move that was not forced."""
    if lost <= error_at(chance):
        return "good" if lost else "best"
    return next((label for label, limit in LIMITS.items() if lost <= limit), "blunder")
