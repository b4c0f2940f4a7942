"""The coach at a player's side: its word on each move as it is made, and when to speak up."""

from typing import TYPE_CHECKING, Any, NamedTuple

from twenty48.coach.faults import find_fault
from twenty48.coach.hints import Hint
from twenty48.coach.judgement import Judgement
from twenty48.game.cells import Cells, rows_from_cells
from twenty48.game.goals import STEPS
from twenty48.game.history import Turn
from twenty48.plan import HABITS, Home, Reason, Slip, should_warn
from twenty48.plan.reason import Choice
from twenty48.plan.shapes import holding
from twenty48.plan.slips import WARNING_GAP, plain_break

if TYPE_CHECKING:
    from twenty48.coach import Coach


class Watched(NamedTuple):
    judgement: Judgement  # a fault's better move is the hint
    slip: Slip | None = None  # a plain break of something that the hint keeps
    hint: Hint | None = None  # if the move was in doubt

    @classmethod
    def from_json(cls, fields: list[Any]) -> "Watched":
        judgement, slip, hint = fields
        reason = slip and Reason.from_json(slip[0])
        slip, hint = reason and Slip(reason, slip[1]), hint and Hint.from_json(hint)
        return cls(Judgement.from_json(judgement), slip, hint)

    @property
    def reason(self) -> Reason | None:
        """What a warning says. Some faults have no simple reason."""
        return self.slip.reason if self.slip and not self.judgement.fault else self.judgement.why

    def is_worth_a_warning(self, since_warning: int, since_refusal: int) -> bool:
        """Given the moves since the last warning, and since the last that was turned down."""
        label, slip = self.judgement.label, self.slip
        if label == "blunder" or (label == "mistake" and since_refusal >= WARNING_GAP):
            return True
        if slip and slip.reason.kind == "left-home" and slip.reason.figure < STEPS[0]:
            slip = slip._replace(grave=False)  # a newcomer does that on every other move
        return bool(slip and self.hint and should_warn(slip, self.hint.chances, 0, since_warning))


def watch(coach: "Coach", turn: Turn, home: Home | None, idea: str) -> Watched:
    """A hint takes longer than a judgement, so it is sought only where the move is in doubt."""
    before, move, after = turn
    judged = coach.judge(rows_from_cells(before), move, rows_from_cells(after), home=home)
    if not (home and (judged.is_fault or plain_break(before, move, home, idea))):
        return Watched(judged)
    own = coach.hint(rows_from_cells(before), home=home)
    assert own  # a move was made
    if move == own.move or (judged.label == "best" and idea not in HABITS and not judged.slip):
        return Watched(judged)  # no idea past 2048 is worth more than the coach's own choice
    hint = _showing(idea, own, before, home)
    if judged.is_fault and judged.best != hint.move:
        why = find_fault(Choice.of(before, hint.move, move), judged.goal, homes=[home])
        judged = judged._replace(best=hint.move, why=why, sequel=None)
    slip = plain_break(before, move, home, idea, among=(move, hint.move))
    if (why := Watched(judged, slip).reason) and why.better == hint.move:
        hint = hint._replace(situation="better", why=why)  # after a take-back, it makes that point
    return Watched(judged, slip, hint)


def hint_on(
    coach: "Coach", cells: Cells, home: Home | None, idea: str, goal: int | None = None
) -> Hint | None:
    hint = coach.hint(rows_from_cells(cells), goal, home)
    return _showing(idea, hint, cells, home) if hint and home else hint


def _showing(idea: str, hint: Hint, cells: Cells, home: Home) -> Hint:
    """The coach's hint, unless a move that it rates the same shows an idea past 2048 better.

    Up to 2048, every hint follows the habits already.
    """
    if not idea or idea in HABITS:
        return hint
    steady = [home.turn_move(each.move) for each in holding(home.unturn_board(cells))]
    equal = [move for move in steady if hint.chances[move] == hint.chances[hint.move]]
    if not (slip := plain_break(cells, hint.move, home, idea, among=(hint.move, *equal))):
        return hint
    move = slip.reason.better
    chances = {move: hint.chances[move]} | hint.chances
    return hint._replace(move=move, situation="better", why=slip.reason, chances=chances)
