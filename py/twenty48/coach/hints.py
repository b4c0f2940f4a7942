"""A hint: of the moves that rank best, the one that the guide would choose, and why."""

from typing import NamedTuple

from twenty48.coach.formation import is_cornered, row_kept
from twenty48.coach.network import SAFE, Network
from twenty48.coach.ranking import Chances, Ranking
from twenty48.coach.reasons import LARGE_TILE, Fault, fault, merit, risk_fault
from twenty48.coach.risk import CLEAR_RISK
from twenty48.coach.search import hint_worths
from twenty48.game.cells import Cells, pack_cells
from twenty48.game.goals import next_goal
from twenty48.game.rules import Direction, slide
from twenty48.words import coaching
from twenty48.words.reasons import Situation, hint_reason, warning

_GUIDES_MOVES = ("down", "left")  # for a player who has no corner yet
_GUIDED_UNTIL = 2048  # past it, not every formation has a row


class Hint(NamedTuple):
    """Every field is plain JSON."""

    move: Direction
    goal: int  # 0 on a size with no network
    chances: Chances  # as shown: the hint comes first, and equal moves all have the best one
    has_chances: bool  # whether they may be shown, or only give an order
    risky: list[Direction]  # the moves that are shown with a warning, from the riskiest
    situation: Situation
    merit: str = ""  # a kind of fault that it avoids, with the figures of `reasons.Fault`
    figure: int = 0
    better_figure: int = 0

    @property
    def heading(self) -> str:
        """What the labels are of, or ""."""
        return coaching.chance_of(self.goal) if self.has_chances else ""

    @property
    def labels(self) -> dict[Direction, str]:
        """What the page shows beside each move, from the hint on."""
        label_all = coaching.in_percent if self.has_chances else coaching.in_order
        return label_all(self.chances) | dict.fromkeys(self.risky, coaching.RISKY)

    @property
    def spoken(self) -> str:
        """All of it, for a screen reader."""
        return coaching.hint_report(self.move, self.reason, self.heading, self.labels)

    @property
    def reason(self) -> str:
        if self.situation == "warning":
            return warning(self.risky[0], self.merit, self.figure)
        return hint_reason(self.situation, self.merit, self.figure, self.better_figure)


def hint_for(cells: Cells, ranking: Ranking, move: Direction, goal: int) -> Hint:
    """The hint that advises this move, which is one of the ranking's equal moves."""
    others = sorted(ranking.chances.keys() - {move})
    others.sort(key=lambda other: (ranking.shown(other), ranking.chances[other]), reverse=True)
    chances = {each: ranking.shown(each) for each in (move, *others)}
    risky = sorted(ranking.risky, key=ranking.risks.__getitem__, reverse=True)
    if risky and ranking.risks[risky[0]].beyond(ranking.risks[move]):
        why = risk_fault(ranking.risks[risky[0]], ranking.risks[move])
        return Hint(move, goal, chances, ranking.has_chances, risky, "warning", *why)
    situation = _situation(cells, ranking, move)
    why = _why(cells, ranking, move, others, goal or next_goal(cells))
    return Hint(move, goal, chances, ranking.has_chances, risky, situation, *why)


def hinted_move(network: Network, cells: Cells, equal: list[Direction]) -> Direction:
    """The tidiest of these moves, and among those the strongest by the coach's full search."""
    guided = [move for move in equal if move in _GUIDES_MOVES] if is_opening(cells) else []
    rivals = tidiest(cells, guided or equal)
    if len(rivals) == 1:
        return rivals[0]
    worths = hint_worths(pack_cells(cells), network.evaluate, SAFE, rivals)
    return max(worths, key=worths.__getitem__)


def is_opening(cells: Cells) -> bool:
    return max(cells) < LARGE_TILE and not is_cornered(cells)


def unseats(cells: Cells, move: Direction, other: Direction) -> bool:
    """Whether it gives up a corner that the other move keeps."""
    if max(cells) < LARGE_TILE or not is_cornered(cells):
        return False
    return is_cornered(slide(cells, other).cells) and not is_cornered(slide(cells, move).cells)


def tidiest(cells: Cells, among: list[Direction]) -> list[Direction]:
    """Those that best keep the player's corner, then make the next tile, then keep the row."""

    def tidiness(move: Direction) -> tuple[bool, bool, int]:
        after = slide(cells, move).cells
        row = row_kept(cells, move) if max(cells) < _GUIDED_UNTIL else 0
        return is_cornered(after), max(after) >= next_goal(cells), row

    if len(among) == 1:
        return among
    scores = {move: tidiness(move) for move in among}
    return [move for move in among if scores[move] == max(scores.values())]


def _situation(cells: Cells, ranking: Ranking, move: Direction) -> Situation:
    risks, risk = ranking.risks, ranking.risks[move]
    if len(risks) == 1:
        return "only-move"
    if all(each.now == 100 for each in risks.values()):
        return "lost"
    if any(each.now < risk.now for each in risks.values()):
        return "gamble"
    if any(unseats(cells, move, other) for other in risks):
        return "unseats"
    if len(ranking.equal) < len(risks):
        return "better"
    return "all-risky" if any(each.soon >= CLEAR_RISK for each in risks.values()) else "all-fine"


def _why(
    cells: Cells, ranking: Ranking, move: Direction, others: list[Direction], goal: int
) -> Fault:
    """A hint is explained against the move that a player would have chosen instead."""
    keepers = [other for other in others if unseats(cells, move, other)]
    worse = [other for other in others if other not in ranking.equal]
    for rival in keepers or worse or others:
        found = fault(cells, rival, move, goal, ranking.share_lost(rival))
        if found.kind:
            return found
    return Fault() if keepers else merit(cells, move)
