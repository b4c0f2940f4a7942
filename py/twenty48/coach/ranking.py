"""How the moves on one board compare. Hints and judgements both read it here, so they agree."""

from collections.abc import Callable
from typing import NamedTuple

from twenty48.coach.board import moves
from twenty48.coach.book import decides, with_book
from twenty48.coach.network import SAFE, Network
from twenty48.coach.risk import Risk, risk_of
from twenty48.coach.search import QUICK_DEPTH, Search
from twenty48.game.cells import Cells, pack_cells
from twenty48.game.goals import whose_chances
from twenty48.game.rules import Direction
from twenty48.words.coaching import percent

Chances = dict[Direction, float]

# A chance already counts the risk of losing. Still, nobody would stake a game for a sliver of it.
_GAIN_FOR_RISK = 1 / 20


class Ranking(NamedTuple):
    chances: Chances
    whose: str  # they are: as `whose_chances` says, or "exact"
    risks: dict[Direction, Risk]
    needless: dict[Direction, int]  # each move that risks the game for too little, and by how much
    equal: list[Direction]  # the best of the other moves, and those too close to tell from it
    exact: tuple[Direction, ...] = ()  # the moves whose chances are the book's

    @property
    def advisable(self) -> list[Direction]:
        """The moves that a hint may choose from. The book can tell which is best."""
        return self.equal[:1] if self.exact else self.equal

    @property
    def estimated(self) -> list[Direction]:
        """The moves that the book leaves to the search, on a board that it has."""
        return [move for move in self.chances if self.exact and move not in self.exact]

    @property
    def top(self) -> float:
        """The chance that every equal move is shown with."""
        return max(self.chances[move] for move in self.equal)

    @property
    def risky(self) -> list[Direction]:
        """The needless risks that no figure would reveal. They are shown with a warning instead."""
        return [move for move in self.needless if not self._looks_worse(move)]

    def shown(self, move: Direction) -> float:
        """Its chance. Estimates are evened out among equal moves, with needless risks below."""
        chance, top = self.chances[move], self.top
        if self.exact:
            return chance
        if move in self.equal:
            return top
        return chance if chance < top else top * (1 - self.needless[move] / 100)

    def share_lost(self, move: Direction) -> float:
        return 1 - self.shown(move) / self.top if self.top else 0

    def looks_equal(self, move: Direction) -> bool:
        """Whether it is, or its figure reads the same as the best."""
        reads_same = bool(self.whose) and percent(self.shown(move)) == percent(self.top)
        return move in self.equal or reads_same

    def _looks_worse(self, move: Direction) -> bool:
        chance, top = self.chances[move], self.top
        is_lower = top - chance > error_at(top) and percent(chance) != percent(top)
        return bool(self.whose) and is_lower


def error_at(chance: float) -> float:
    """Moves this close to the best are equal: the coach cannot tell them apart."""
    return 0.004 + 0.064 * chance * (1 - chance)


def near_best(chances: Chances) -> list[Direction]:
    top = max(chances.values(), default=0)
    return [move for move, chance in chances.items() if top - chance <= error_at(top)]


def chances_of(cells: Cells, search: Search) -> Chances:
    """A move that makes the goal has made it, even if the new tile then ends the game."""
    return {
        move: 1.0 if search.worth(after, 1) == SAFE else search.worth(after, QUICK_DEPTH) / SAFE
        for move, after in moves(pack_cells(cells)).items()
    }


def rank(network: Network, cells: Cells, goal: int, search: Search, exact: Chances) -> Ranking:
    """By the book's chances if it has any, and they are of the last step toward this goal."""
    if exact and decides(pack_cells(cells), goal):
        return rank_by_book(cells, exact, network)
    return rank_by_chances(cells, chances_of(cells, search), whose_chances(network.size, goal))


def rank_by_chances(cells: Cells, chances: Chances, whose: str) -> Ranking:
    def is_worth(move: Direction, safer: Direction, risk: float) -> bool:
        gain = chances[move] - chances[safer]
        if chances[move] == 1:  # it makes the goal, so its chance has not counted the risk
            return gain > risk
        return gain > max(error_at(chances[move]), _GAIN_FOR_RISK * risk)

    risks = _risks(cells)
    needless = _needless(risks, is_worth)
    sound = {move: chance for move, chance in chances.items() if move not in needless}
    return Ranking(chances, whose, risks, needless, near_best(sound))


def rank_by_book(cells: Cells, exact: Chances, network: Network) -> Ranking:
    """From the best move down. An exact chance has counted every risk, so none is needless."""
    worths = with_book(exact, pack_cells(cells), network.evaluate)
    best_first = sorted(worths, key=worths.__getitem__, reverse=True)
    chances = {move: exact.get(move, worths[move] / SAFE) for move in best_first}
    return Ranking(chances, "exact", _risks(cells), {}, near_best(chances), tuple(exact))


def rank_by_values(cells: Cells, values: dict[Direction, float]) -> Ranking:
    """For a size with no network. Its values have no unit, so no gain in them is worth a risk."""
    risks = _risks(cells)
    needless = _needless(risks, is_worth=lambda move, safer, risk: False)
    sound = [move for move in values if move not in needless]
    top = max(values[move] for move in sound)
    equal = [move for move in sound if values[move] == top]
    shares = {move: value / (top or 1) for move, value in values.items()}
    return Ranking(shares, "", risks, needless, equal)


def _risks(cells: Cells) -> dict[Direction, Risk]:
    return {move: risk_of(after) for move, after in moves(pack_cells(cells)).items()}


def _needless(
    risks: dict[Direction, Risk], is_worth: Callable[[Direction, Direction, float], bool]
) -> dict[Direction, int]:
    needless: dict[Direction, int] = {}
    for move, risk in risks.items():
        if not risk.soon:
            continue
        for other, other_risk in risks.items():
            extra = risk.beyond(other_risk)
            if extra and not is_worth(move, other, extra / 100):
                needless[move] = max(extra, needless.get(move, 0))
    return needless
