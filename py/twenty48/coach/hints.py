"""A hint: of the moves that rank best, the one that a person should learn to choose, and why."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from twenty48.coach.faults import find_fault, risk_fault
from twenty48.coach.formation import Formation, Upset, is_cornered
from twenty48.coach.network import SAFE, Network
from twenty48.coach.ranking import Chances, Ranking
from twenty48.coach.risk import CLEAR_RISK
from twenty48.coach.search import BRISK, hint_worths
from twenty48.coach.sequel import Worth, sequel_of
from twenty48.coach.teaching import is_taught, preference, wins
from twenty48.game.cells import Cells, pack_cells
from twenty48.game.goals import next_goal
from twenty48.game.rules import Direction
from twenty48.plan import HOMES, Home, Reason, preferred
from twenty48.plan.homing import LARGE_TILE
from twenty48.plan.reason import Choice, Option
from twenty48.plan.shapes import hold
from twenty48.words import coaching
from twenty48.words.reasons import Sequel, Situation, hint_line

_ALLURE_OF_AN_UPSET = 0.8  # a move that gives something up tempts as one with this much its chance


class Hint(NamedTuple):
    move: Direction
    situation: Situation
    why: Reason | None  # it is better than the move that a player would choose instead
    sequel: Sequel | None  # where that has no simple reason
    teaches: bool  # whether the board is one that the plan is for
    goal: int  # 0 on a size with no network
    chances: Chances  # as shown: the hint comes first, and equal moves all have the best one
    whose: str  # they are, as in a `Ranking`
    risky: list[Direction]  # the moves that are shown with a warning, from the riskiest
    estimated: list[Direction]  # those whose chances are not exact, though the others' are
    upsetting: list[Direction]  # those that would look as good, but give up the corner or the row

    @classmethod
    def from_json(cls, fields: list[Any]) -> "Hint":
        move, situation, why, sequel, *rest = fields
        return cls(move, situation, Reason.from_json(why), sequel and Sequel(*sequel), *rest)

    @property
    def reason(self) -> str:
        return hint_line(self.situation, self.why, self.sequel)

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
        warned = dict.fromkeys(self.risky + self.upsetting, coaching.RISKY)
        return label_all(self.chances) | rough | warned

    @property
    def spoken(self) -> str:
        """All of it, for a screen reader."""
        return coaching.hint_report(self.move, self.reason, self.heading, self.labels)


def hint_for(
    cells: Cells, ranking: Ranking, move: Direction, goal: int, homes: list[Home], worth: Worth
) -> Hint:
    """The hint that advises this move, which is one of the ranking's advisable moves."""
    formation = Formation.of(cells, homes)
    options = {each: Option.of(cells, each) for each in ranking.chances}
    upsets = {each: formation.given_up(option) for each, option in options.items()}
    situation, why, sequel = _situation(ranking, move, upsets), None, None
    rival = _rival(cells, ranking, move, upsets, homes)
    risky = sorted(ranking.risky, key=ranking.risks.__getitem__, reverse=True)
    if risky and ranking.risks[risky[0]].beyond(ranking.risks[move]):
        situation, why = "warning", risk_fault(move, risky[0], ranking.risks)
    elif situation in ("better", "all-risky") and (why := _plans_why(cells, move, rival, homes)):
        situation = "better"
    elif situation in ("better", "unseats"):
        choice, lost = Choice(cells, options[move], options[rival]), ranking.share_lost(rival)
        why = find_fault(choice, goal or next_goal(cells), lost, homes=homes)
        sequel = None if why else sequel_of(options[move], options[rival], homes, worth)

    def standing(each: Direction) -> tuple[bool, float, bool, float]:
        return each == move, ranking.shown(each), each == rival, ranking.chances[each]

    chances = {each: ranking.shown(each) for each in sorted(options, key=standing, reverse=True)}
    upsetting = [it for it in chances if upsets[it] > upsets[move] and ranking.looks_equal(it)]
    figures = chances, ranking.whose, risky, ranking.estimated, upsetting
    return Hint(move, situation, why, sequel, is_taught(cells), goal, *figures)


def hinted_moves(
    network: Network, cells: Cells, equal: list[Direction], homes: list[Home]
) -> Iterator[Direction]:
    """The most orderly of these moves, and among those the strongest by the coach's search.

    There is one for each home that the player may have in mind, and the first is the hint.
    """
    for rivals in dict.fromkeys(shortlists(cells, equal, homes)):
        if len(rivals) == 1:
            yield rivals[0]
        else:
            worths = hint_worths(pack_cells(cells), network.evaluate, SAFE, BRISK, rivals)
            yield max(worths, key=worths.__getitem__)


def shortlists(
    cells: Cells, among: list[Direction], homes: list[Home]
) -> Iterator[tuple[Direction, ...]]:
    """The most orderly of these moves, for each home that the player may have in mind."""
    if len(among) == 1:
        yield tuple(among)
    elif is_taught(cells):
        winning = [move for move in among if wins(cells, move)]
        yield from (preferred(cells, home, among=winning or among) for home in homes)
    elif max(cells) < LARGE_TILE and not is_cornered(cells):
        homeward = ([move for move in among if move in (home.edge, home.side)] for home in HOMES)
        yield from (_tidiest(cells, moves or among, homes) for moves in homeward)
    else:
        yield _tidiest(cells, among, homes)


def _tidiest(cells: Cells, among: list[Direction], homes: list[Home]) -> tuple[Direction, ...]:
    """Where the plan has no say: keep the corner, make the next tile, and keep the row."""
    formation = Formation.of(cells, homes)

    def tidiness(option: Option) -> tuple[int, ...]:
        after, upset = option.after, formation.given_up(option)
        homeward = max((hold(home.unturn_board(after)) for home in homes), default=0)
        cornered = not upset.corner, formation.is_home(after), is_cornered(after), homeward
        return *cornered, max(after) >= next_goal(cells), -upset.tile

    scores = {move: tidiness(Option.of(cells, move)) for move in among}
    return tuple(move for move in among if scores[move] == max(scores.values()))


def _situation(ranking: Ranking, move: Direction, upsets: dict[Direction, Upset]) -> Situation:
    risks, risk = ranking.risks, ranking.risks[move]
    if len(risks) == 1:
        return "only-move"
    if all(each.now == 100 for each in risks.values()):
        return "lost"
    if any(each.now < risk.now for each in risks.values()):
        return "gamble"
    if any(each.corner < upsets[move].corner for each in upsets.values()):
        return "unseats"
    are_all_equal = len(ranking.equal) == len(risks)
    is_dire = are_all_equal and any(each.soon >= CLEAR_RISK for each in risks.values())
    return "all-risky" if is_dire else "better"


def _rival(
    cells: Cells,
    ranking: Ranking,
    move: Direction,
    upsets: dict[Direction, Upset],
    homes: list[Home],
) -> Direction:
    """The move that a player would choose instead of the hint, or the hint if there is none."""

    def allure(other: Direction) -> tuple[bool, float]:
        share = _ALLURE_OF_AN_UPSET if any(upsets[other]) else 1
        return upsets[other].corner < upsets[move].corner, share * ranking.shown(other)

    allures = {other: allure(other) for other in upsets if other != move}
    if not (likeliest := [other for other in allures if allures[other] == max(allures.values())]):
        return move
    return max(next(shortlists(cells, likeliest, homes)), key=ranking.chances.__getitem__)


def _plans_why(cells: Cells, move: Direction, rival: Direction, homes: list[Home]) -> Reason | None:
    why = preference(cells, (move, rival), homes)
    return why if why and why.better == move else None
