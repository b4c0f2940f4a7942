"""One move's grade, from the chance that it gave up. Chances run from 0 to 1."""

from typing import Any, Literal, NamedTuple, get_args

from twenty48.game.rules import Direction
from twenty48.plan import Reason
from twenty48.words import coaching, reasons
from twenty48.words.language import sentences

Label = Literal["best", "good", "inaccuracy", "mistake", "blunder", "forced"]
LABELS: tuple[Label, ...] = get_args(Label)
FAULTS: tuple[Label, ...] = ("inaccuracy", "mistake", "blunder")


class Teaching(NamedTuple):
    """What decides whether a move is a good example to learn from."""

    planned: Direction | Literal[""] = ""  # the plan's choice, between the move and `better`
    breaks: list[str] = []  # noqa: RUF012 - the habits that prefer that one; never changed
    excused: bool = False  # whether a slip has the higher chance of the two, or was a hint in play
    hinted_for: int = 0  # a nearer goal, if the move is no fault only because it served that one
    unseats: bool = False  # whether the best move gives up a corner that this one kept
    cornered: bool = False  # whether a large tile, the largest, stood in a corner before it


class Judgement(NamedTuple):
    """One move, compared with the others on the same board."""

    move: Direction
    label: Label
    best: Direction  # for a fault, the hint for this board and goal; otherwise the move itself
    why: Reason | None  # it was worse than another, or much the best
    goal: int
    chance: float  # of the goal: the highest of any move
    chance_lost: float
    chance_luck: float
    random_loss: float = 0.0  # what a move picked at random would lose in faults, on average
    shown: tuple[float | None, float | None] = (None, None)  # by a hint: for it, and its best rival
    teaching: Teaching = Teaching()
    whose: str = "player"  # figures those are, as in a `Ranking`
    sequel: reasons.Sequel | None = None  # of the best move, for a fault with no simple reason

    @classmethod
    def from_json(cls, fields: list[Any]) -> "Judgement":
        move, label, best, why, goal, *chances, shown, teaching, whose, sequel = fields
        rest = tuple(shown), Teaching(*teaching), whose, sequel and reasons.Sequel(*sequel)
        return cls._make((move, label, best, Reason.from_json(why), goal, *chances, *rest))

    @property
    def chance_after(self) -> float:
        """With the move that was played and the tile that came."""
        # Stored figures are rounded, and a lost game must still come to exactly 0.
        return max(0.0, round(self.chance - self.chance_lost + self.chance_luck, 3))

    @property
    def is_fault(self) -> bool:
        return self.label in FAULTS

    @property
    def better(self) -> Direction:
        """The move to learn."""
        return self.why.better if self.why else self.best

    @property
    def grade(self) -> Label | Literal["off-plan"]:
        """The label to put into words, which must not approve of a move that breaks a habit."""
        return "off-plan" if self.slip else self.label

    # Its reason. A slip is no fault, but an equal move keeps a habit that it breaks.

    @property
    def fault(self) -> str:
        return self.why.kind if self.why and self.is_fault else ""

    @property
    def slip(self) -> str:
        return self.why.kind if self.why and self.better != self.best else ""

    @property
    def merit(self) -> str:
        return self.why.kind if self.why and self.better == self.move else ""

    @property
    def habit(self) -> str:
        return self.why.habit if self.why and not self.merit else ""

    @property
    def cells(self) -> list[int]:
        return list(self.why.cells) if self.why else []

    @property
    def figure(self) -> int:
        return self.why.figure if self.why else 0

    @property
    def better_figure(self) -> int:
        return self.why.better_figure if self.why else 0

    # What the plan says of it

    @property
    def planned(self) -> Direction | Literal[""]:
        return self.teaching.planned

    @property
    def breaks(self) -> list[str]:
        return self.teaching.breaks

    @property
    def excused(self) -> bool:
        return self.teaching.excused

    def shows(self, habit: str) -> bool:
        """Whether it is an example of breaking this habit. A row starts at its corner."""
        if habit == "row" and (self.fault or self.slip) in ("left-corner", "left-home"):
            return "row" in self.teaching.breaks
        return habit != "" and habit == self.habit

    # Its words

    @property
    def reason(self) -> str:
        """The fault as a sentence or, if it has no simple reason, what follows the best move."""
        if not self.is_fault:
            return ""
        if not self.why:
            return sentences(coaching.was_better(self.best), self.praise)
        worth_it = reasons.WORTH_THE_CORNER if self.teaching.unseats else ""
        return sentences(reasons.wrong(self.why), worth_it)

    @property
    def praise(self) -> str:
        """What was right about the better move."""
        return reasons.right(self.why) if self.why else reasons.then(self.sequel)

    @property
    def explanation(self) -> str:
        """What the page says of the move that was played: why, and with what chance."""
        own, rivals = self.shown
        if self.is_fault:
            fell = coaching.fell(self.whose, self.goal, before=rivals, after=own)
            return sentences(self.reason, fell)
        said = reasons.wrong(self.why) if self.why and self.slip else self.praise
        if self.teaching.hinted_for:
            said = coaching.served(self.teaching.hinted_for)
        return sentences(said, coaching.stood(self.whose, self.goal, own))

    @property
    def better_explanation(self) -> str:
        """What the page says of the better move."""
        if self.better == self.move:
            return self.explanation
        _, rivals = self.shown
        return sentences(self.praise, coaching.stood(self.whose, self.goal, rivals))
