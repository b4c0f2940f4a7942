"""A hint: of the moves that rank best, the one that a person should learn to choose, and why."""

from typing import Any, NamedTuple

from twenty48.coach.formation import LARGE_TILE, is_cornered, row_kept
from twenty48.coach.network import SAFE, Network
from twenty48.coach.ranking import Chances, Ranking
from twenty48.coach.reasons import Fault, fault, merit, risk_fault
from twenty48.coach.risk import CLEAR_RISK
from twenty48.coach.search import hint_worths
from twenty48.coach.teaching import homes_shown, is_taught, winning_first, wins
from twenty48.game.cells import Cells, pack_cells
from twenty48.game.goals import next_goal
from twenty48.game.rules import Direction, slide
from twenty48.plan import HOMES, Home, Reason, preferred, reason_for
from twenty48.plan.tallies import GOAL
from twenty48.words import coaching
from twenty48.words import plan as plan_words
from twenty48.words.reasons import Situation, has_room_for_merit, hint_reason, warning


class Hint(NamedTuple):
    """Every field is plain JSON."""

    move: Direction
    goal: int  # 0 on a size with no network
    chances: Chances  # as shown: the hint comes first, and equal moves all have the best one
    has_chances: bool  # whether they may be shown, or only give an order
    risky: list[Direction]  # the moves that are shown with a warning, from the riskiest
    situation: Situation
    merit: str  # a kind of fault that it avoids, with the figures of `reasons.Fault`
    figure: int
    better_figure: int
    cells: list[int]  # of the tiles that the reason names
    teaches: bool  # whether the board is one that the plan is for
    plan_reason: list[Any]  # the fields of a `Reason`, if the plan chose the move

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
        if self.plan_reason:
            return plan_words.hint_reason(Reason(*self.plan_reason))
        if self.situation == "warning":
            return warning(self.risky[0], self.merit, self.figure)
        return hint_reason(self.situation, self.merit, self.figure, self.better_figure)


def hint_for(cells: Cells, ranking: Ranking, move: Direction, goal: int) -> Hint:
    """The hint that advises this move, which is one of the ranking's equal moves."""
    others = sorted(ranking.chances.keys() - {move})
    others.sort(key=lambda other: (ranking.shown(other), ranking.chances[other]), reverse=True)
    chances = {each: ranking.shown(each) for each in (move, *others)}
    risky = sorted(ranking.risky, key=ranking.risks.__getitem__, reverse=True)
    situation, plan_reason = _situation(cells, ranking, move), None
    if risky and ranking.risks[risky[0]].beyond(ranking.risks[move]):
        situation, why = "warning", risk_fault(ranking.risks[risky[0]], ranking.risks[move])
    elif situation in ("better", "all-risky") and (plan_reason := _plans_why(cells, ranking, move)):
        why = Fault(cells=plan_reason.cells)
    else:
        why = _coachs_why(cells, ranking, move, others, goal or next_goal(cells))
    return Hint(
        move,
        goal,
        chances,
        ranking.has_chances,
        risky,
        situation,
        merit=why.kind,
        figure=why.figure,
        better_figure=why.better_figure,
        cells=list(why.cells) if plan_reason or has_room_for_merit(situation) else [],
        teaches=is_taught(cells),
        plan_reason=_as_json(plan_reason) if plan_reason else [],
    )


def hinted_move(network: Network, cells: Cells, equal: list[Direction]) -> Direction:
    """The most orderly of these moves, and among those the strongest by the coach's full search."""
    return _strongest(network, cells, _shortlists(cells, equal)[0])


def could_be_hinted(
    network: Network, cells: Cells, equal: list[Direction], move: Direction
) -> bool:
    """Whether it is the hint, on this board or on a turned or mirrored copy of it."""
    shortlists = {rivals for rivals in _shortlists(cells, equal) if move in rivals}
    return any(move == _strongest(network, cells, rivals) for rivals in shortlists)


def _shortlists(cells: Cells, equal: list[Direction]) -> list[tuple[Direction, ...]]:
    """The most orderly moves, for each home that the player may have in mind."""
    if len(equal) == 1:
        return [tuple(equal)]
    if is_taught(cells):
        among = winning_first(cells, equal)
        return [preferred(cells, home, among=among) for home in homes_shown(cells)]
    if max(cells) < LARGE_TILE and not is_cornered(cells):
        return [_tidiest(cells, _homeward(equal, home)) for home in HOMES]
    return [_tidiest(cells, equal)]


def _homeward(moves: list[Direction], home: Home) -> list[Direction]:
    return [move for move in moves if move in (home.edge, home.side)] or moves


def _strongest(network: Network, cells: Cells, rivals: tuple[Direction, ...]) -> Direction:
    if len(rivals) == 1:
        return rivals[0]
    worths = hint_worths(pack_cells(cells), network.evaluate, SAFE, rivals)
    return max(worths, key=worths.__getitem__)


def unseats(cells: Cells, move: Direction, other: Direction) -> bool:
    """Whether it gives up a corner that the other move keeps."""
    if max(cells) < LARGE_TILE or not is_cornered(cells):
        return False
    return _keeps_corner(cells, other) and not _keeps_corner(cells, move)


def _keeps_corner(cells: Cells, move: Direction) -> bool:
    """For the plan, it must be the same corner."""
    after = slide(cells, move).cells
    if is_taught(cells):
        return after[homes_shown(cells)[0].corner] == max(after)
    return is_cornered(after)


def _tidiest(cells: Cells, among: list[Direction]) -> tuple[Direction, ...]:
    """Where the plan has no say: keep the corner, then make the next tile, then keep the row."""

    def tidiness(move: Direction) -> tuple[bool, bool, int]:
        after = slide(cells, move).cells
        row = row_kept(cells, move) if max(cells) < GOAL else 0  # later formations may have none
        return is_cornered(after), max(after) >= next_goal(cells), row

    scores = {move: tidiness(move) for move in among}
    return tuple(move for move in among if scores[move] == max(scores.values()))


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
    if any(each.soon >= CLEAR_RISK for each in risks.values()):
        return "all-risky"
    return "better" if is_taught(cells) else "all-fine"


def _plans_why(cells: Cells, ranking: Ranking, move: Direction) -> Reason | None:
    """Why the plan chooses it from the equal moves or, failing that, from all of them."""
    if not is_taught(cells) or wins(cells, move):
        return None
    home = homes_shown(cells)[0]
    return reason_for(cells, move, home, ranking.equal) or reason_for(cells, move, home)


def _as_json(reason: Reason) -> list[Any]:
    return [list(field) if isinstance(field, tuple) else field for field in reason]


def _coachs_why(
    cells: Cells, ranking: Ranking, move: Direction, others: list[Direction], goal: int
) -> Fault:
    """A hint is explained against the move that a player would have chosen instead."""
    keepers = [other for other in others if unseats(cells, move, other)]
    worse = [other for other in others if other not in ranking.equal]
    planned = preferred(cells, homes_shown(cells)[0]) if is_taught(cells) else ()
    worse.sort(key=lambda other: other not in planned)
    for rival in keepers or worse or others:
        found = fault(cells, rival, move, goal, ranking.share_lost(rival))
        if found.kind:
            return found
    return Fault() if keepers else merit(cells, move)
