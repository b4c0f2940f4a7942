"""A hint: of the moves that rank best, the one that a person should learn to choose, and why."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from twenty48.coach.faults import find_fault, find_merit, risk_fault
from twenty48.coach.formation import is_cornered, row_kept
from twenty48.coach.network import SAFE, Network
from twenty48.coach.ranking import Chances, Ranking
from twenty48.coach.risk import CLEAR_RISK
from twenty48.coach.search import BRISK, hint_worths
from twenty48.coach.teaching import wins
from twenty48.game.cells import Cells, pack_cells
from twenty48.game.goals import next_goal
from twenty48.game.rules import Direction, slide
from twenty48.plan import HOMES, Home, Reason, preferred, reason_for
from twenty48.plan.homing import GOAL, LARGE_TILE
from twenty48.plan.reason import Choice
from twenty48.words import coaching
from twenty48.words.reasons import Situation, hint_line


class Hint(NamedTuple):
    move: Direction
    situation: Situation
    why: Reason | None
    teaches: bool  # whether the board is one that the plan is for
    goal: int  # 0 on a size with no network
    chances: Chances  # as shown: the hint comes first, and equal moves all have the best one
    whose: str  # they are, as in a `Ranking`
    risky: list[Direction]  # the moves that are shown with a warning, from the riskiest
    estimated: list[Direction]  # those whose chances are not exact, though the others' are

    @classmethod
    def from_json(cls, fields: list[Any]) -> "Hint":
        move, situation, why, *rest = fields
        return cls(move, situation, Reason.from_json(why), *rest)

    @property
    def reason(self) -> str:
        return hint_line(self.situation, self.why)

    @property
    def cells(self) -> list[int]:
        return list(self.why.cells) if self.why else []

    @property
    def has_chances(self) -> bool:
        """Whether they may be shown, or only give an order."""
        return bool(self.whose)

    @property
    def heading(self) -> str:
        """What the labels are of, or ""."""
        return coaching.chance_of(self.whose, self.goal)

    @property
    def labels(self) -> dict[Direction, str]:
        """What the page shows beside each move, from the hint on."""
        label_all = coaching.in_percent if self.has_chances else coaching.in_order
        rough = {move: coaching.roughly(self.chances[move]) for move in self.estimated}
        return label_all(self.chances) | rough | dict.fromkeys(self.risky, coaching.RISKY)

    @property
    def spoken(self) -> str:
        """All of it, for a screen reader."""
        return coaching.hint_report(self.move, self.reason, self.heading, self.labels)


def hint_for(cells: Cells, ranking: Ranking, move: Direction, goal: int, homes: list[Home]) -> Hint:
    """The hint that advises this move, which is one of the ranking's advisable moves."""
    others = sorted(ranking.chances.keys() - {move})
    others.sort(key=lambda other: (ranking.shown(other), ranking.chances[other]), reverse=True)
    chances = {each: ranking.shown(each) for each in (move, *others)}
    risky = sorted(ranking.risky, key=ranking.risks.__getitem__, reverse=True)
    situation, why = _situation(cells, ranking, move, homes), None
    if risky and ranking.risks[risky[0]].beyond(ranking.risks[move]):
        situation, why = "warning", risk_fault(move, risky[0], ranking.risks)
    elif situation in ("better", "all-risky") and (why := _plans_why(cells, ranking, move, homes)):
        situation = "better"
    elif situation in ("better", "unseats", "all-fine"):
        why = _coachs_why(cells, ranking, move, others, goal or next_goal(cells), homes)
    figures = chances, ranking.whose, risky, ranking.estimated
    return Hint(move, situation, why, bool(homes), goal, *figures)


def hinted_moves(
    network: Network, cells: Cells, equal: list[Direction], homes: list[Home]
) -> Iterator[Direction]:
    """The most orderly of these moves, and among those the strongest by the coach's search.

    There is one for each home that the player may have in mind, and the first is the hint.
    """
    if homes:
        among = [move for move in equal if wins(cells, move)] or equal
        shortlists = [preferred(cells, home, among=among) for home in homes]
    elif max(cells) < LARGE_TILE and not is_cornered(cells):
        homeward = ([move for move in equal if move in (home.edge, home.side)] for home in HOMES)
        shortlists = [_tidiest(cells, moves or equal) for moves in homeward]
    else:
        shortlists = [_tidiest(cells, equal)]
    for rivals in dict.fromkeys(shortlists):
        if len(rivals) == 1:
            yield rivals[0]
        else:
            worths = hint_worths(pack_cells(cells), network.evaluate, SAFE, BRISK, rivals)
            yield max(worths, key=worths.__getitem__)


def unseats(cells: Cells, move: Direction, other: Direction, homes: list[Home]) -> bool:
    """Whether it gives up a corner that the other move keeps. For the plan, that is the home's."""

    def is_held(board: Cells) -> bool:
        return board[homes[0].corner] == max(board) if homes else is_cornered(board)

    keeps = [is_held(slide(cells, each).cells) for each in (move, other)]
    return max(cells) >= LARGE_TILE and is_held(cells) and keeps == [False, True]


def _tidiest(cells: Cells, among: list[Direction]) -> tuple[Direction, ...]:
    """Where the plan has no say: keep a corner, make the next tile, keep the row, stay put."""

    def tidiness(move: Direction) -> tuple[bool, bool, int, bool]:
        after = slide(cells, move).cells
        row = row_kept(cells, move) if max(cells) < GOAL else 0  # later formations may have none
        stays = any(old == max(cells) <= new for old, new in zip(cells, after, strict=True))
        return is_cornered(after), max(after) >= next_goal(cells), row, stays and is_cornered(cells)

    scores = {move: tidiness(move) for move in among}
    return tuple(move for move in among if scores[move] == max(scores.values()))


def _situation(cells: Cells, ranking: Ranking, move: Direction, homes: list[Home]) -> Situation:
    risks, risk = ranking.risks, ranking.risks[move]
    if len(risks) == 1:
        return "only-move"
    if all(each.now == 100 for each in risks.values()):
        return "lost"
    if any(each.now < risk.now for each in risks.values()):
        return "gamble"
    if any(unseats(cells, move, other, homes) for other in risks):
        return "unseats"
    if len(ranking.equal) < len(risks):
        return "better"
    if any(each.soon >= CLEAR_RISK for each in risks.values()):
        return "all-risky"
    return "better" if homes else "all-fine"


def _plans_why(cells: Cells, ranking: Ranking, move: Direction, homes: list[Home]) -> Reason | None:
    """Why the plan chooses it from the equal moves or, failing that, from all of them."""
    if not homes or wins(cells, move):
        return None
    return reason_for(cells, move, homes[0], ranking.equal) or reason_for(cells, move, homes[0])


def _coachs_why(
    cells: Cells,
    ranking: Ranking,
    move: Direction,
    others: list[Direction],
    goal: int,
    homes: list[Home],
) -> Reason | None:
    """A hint is explained against the move that a player would have chosen instead."""
    keepers = [other for other in others if unseats(cells, move, other, homes)]
    worse = [other for other in others if other not in ranking.equal]
    planned = preferred(cells, homes[0]) if homes else ()
    worse.sort(key=lambda other: other not in planned)
    for rival in keepers or worse or others:
        if found := find_fault(Choice.of(cells, move, rival), goal, ranking.share_lost(rival)):
            return found
    return None if keepers else find_merit(cells, move)
