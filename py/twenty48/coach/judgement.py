"""One move's grade, from the chance that it gave up. Chances run from 0 to 1."""

from typing import Literal, NamedTuple, get_args

from twenty48.game.rules import Direction
from twenty48.plan import Habit
from twenty48.words import coaching
from twenty48.words.language import sentences
from twenty48.words.reasons import KINDS, WORTH_THE_CORNER, merit, reason

Label = Literal["best", "good", "inaccuracy", "mistake", "blunder", "forced"]
LABELS: tuple[Label, ...] = get_args(Label)
FAULTS: tuple[Label, ...] = ("inaccuracy", "mistake", "blunder")


class Judgement(NamedTuple):
    """One move, compared with the others on the same board. Every field is plain JSON."""

    move: Direction
    label: Label
    best: Direction  # for a fault, the hint for this board and goal; otherwise the move itself
    fault: str = ""  # the kind of thing that was wrong with a faulty move, or "" if nothing simple
    figure: int = 0  # these two are as in `reasons.Fault`
    better_figure: int = 0
    merit: str = ""  # if the move was much the best, the kind of fault that the next best had
    goal: int = 0
    chance: float = 0.0  # of the goal: the highest of any move
    chance_lost: float = 0.0
    chance_luck: float = 0.0
    random_loss: float = 0.0  # what a move picked at random would lose in faults, on average
    shown: float | None = None  # the figure that a hint shows for the move, if it shows one
    rival_shown: float | None = None  # the same, for the best of the other moves
    has_chances: bool = True  # whether this goal's chances may be shown
    hinted_for: int = 0  # a nearer goal, if the move is no fault only because it served that one
    unseats: bool = False  # whether the best move gives up a corner that this one kept
    cornered: bool = False  # whether a large tile, the largest, stood in a corner before it
    cells: list[int] = []  # noqa: RUF012 - of the tiles that its words name; never changed
    slip: str = ""  # if it is no fault, yet the plan prefers an equal move: a kind of fault
    # That equal move; for a fault, whichever of the move and `best` the plan prefers.
    planned: Direction | Literal[""] = ""
    breaks: list[Habit] = []  # noqa: RUF012 - every habit that likes `planned` more than the move
    excused: bool = False  # whether a slip has the higher chance of the two, or was a hint in play

    @property
    def is_fault(self) -> bool:
        return self.label in FAULTS

    @property
    def better(self) -> Direction:
        """The move to learn: the plan's for a slip, and otherwise `best`."""
        return self.planned if self.slip and self.planned else self.best

    @property
    def habit(self) -> Habit | Literal[""]:
        """The one that its fault or slip is about."""
        kind = self.fault or self.slip
        return KINDS[kind].habit if kind else ""

    def shows(self, habit: str) -> bool:
        """Whether it is an example of breaking this habit. A row starts at its corner."""
        if habit == "row" and (self.fault or self.slip) in ("left-corner", "left-home"):
            return "row" in self.breaks
        return habit != "" and habit == self.habit

    @property
    def grade(self) -> Label | Literal["off-plan"]:
        """The label to put into words, which must not approve of a move that breaks a habit."""
        return "off-plan" if self.slip else self.label

    @property
    def chance_left(self) -> float:
        """With the move that was played."""
        return self.chance - self.chance_lost

    @property
    def chance_after(self) -> float:
        """With the move that was played and the tile that came."""
        # Stored figures are rounded, and a lost game must still come to exactly 0.
        return max(0.0, round(self.chance_left + self.chance_luck, 3))

    @property
    def reason(self) -> str:
        """The fault as a sentence."""
        if not self.fault:
            return ""
        said = reason(self.fault, self.figure, self.better_figure, self.best)
        return sentences(said, WORTH_THE_CORNER) if self.unseats else said

    @property
    def praise(self) -> str:
        """What was right about the better move, as a sentence."""
        kind = self.fault or self.slip or self.merit
        return merit(kind, self.figure, self.better_figure) if kind else ""

    @property
    def explanation(self) -> str:
        """What the page says of the move that was played: why, and with what chance."""
        if self.is_fault:
            fell = coaching.fell(self.goal, self.rival_shown, self.shown)
            return sentences(self.reason or coaching.was_better(self.best), fell)
        if self.slip:
            why = reason(self.slip, self.figure, self.better_figure, self.better)
        else:
            why = coaching.served(self.hinted_for) if self.hinted_for else self.praise
        return sentences(why, coaching.stood(self.goal, self.shown))

    @property
    def better_explanation(self) -> str:
        """What the page says of the better move."""
        if self.better == self.move:
            return self.explanation
        return sentences(self.praise, coaching.stood(self.goal, self.rival_shown))


def error_at(chance: float) -> float:
    """Moves this close to the best are equal: the coach cannot tell them apart."""
    return 0.004 + 0.064 * chance * (1 - chance)


def fault_label(chance_lost: float, needless_risk: int = 0) -> Label:
    """How grave a fault is. The risk is of game over, in percentage points."""
    if chance_lost > 0.15 or needless_risk > 50:
        return "blunder"
    if chance_lost > 0.06 or needless_risk > 25:
        return "mistake"
    return "inaccuracy"
