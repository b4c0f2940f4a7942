"""A hint: of the moves that give the best chance, the one that the guide would choose, and why."""

from typing import NamedTuple

from twenty48.coach.board import moves
from twenty48.coach.formation import is_cornered, row_kept
from twenty48.coach.judgement import error_at
from twenty48.coach.network import SAFE, Network
from twenty48.coach.reasons import LARGE_TILE, Fault, fault, merit
from twenty48.coach.search import QUICK_DEPTH, Search, hint_worths
from twenty48.game.goals import next_goal
from twenty48.game.rules import Cells, Direction, pack_cells, slide
from twenty48.words import coaching
from twenty48.words.reasons import ONLY_MOVE, hint_reason

Chances = dict[Direction, float]

_GUIDES_MOVES = ("down", "left")  # for a player who has no corner yet
_GUIDED_UNTIL = 2048  # past it, not every formation has a row


class Hint(NamedTuple):
    """Every field is plain JSON."""

    move: Direction
    goal: int  # 0 on a size with no network, where chances only compare the moves
    chances: Chances  # as shown: the hint comes first, and equal moves all have the best one
    merit: str = ""  # a kind of fault that it avoids, with the figures of `reasons.Fault`
    figure: int = 0
    better_figure: int = 0
    unseats: bool = False  # whether it gives up a corner that another move keeps

    @property
    def heading(self) -> str:
        """What the labels are of, or ""."""
        return coaching.chance_of(self.goal)

    @property
    def labels(self) -> dict[Direction, str]:
        """What the page shows beside each move, from the hint on."""
        return coaching.compared(self.chances, self.goal)

    @property
    def spoken(self) -> str:
        """All of it, for a screen reader."""
        return coaching.hint_report(self.labels, self.goal, self.reason)

    @property
    def reason(self) -> str:
        if not self.goal:
            return coaching.WEAKER
        if len(self.chances) == 1:
            return ONLY_MOVE
        all_equal = len(set(self.chances.values())) == 1
        return hint_reason(self.merit, self.figure, self.better_figure, self.unseats, all_equal)


def chances_of(cells: Cells, search: Search) -> Chances:
    """A move that makes the goal has made it, even if the new tile then ends the game."""
    return {
        move: 1.0 if search.worth(after, 1) == SAFE else search.worth(after, QUICK_DEPTH) / SAFE
        for move, after in moves(pack_cells(cells)).items()
    }


def equals(chances: Chances) -> list[Direction]:
    top = max(chances.values())
    return [move for move, chance in chances.items() if top - chance <= error_at(top)]


def is_opening(cells: Cells) -> bool:
    return max(cells) < LARGE_TILE and not is_cornered(cells)


def unseats(cells: Cells, move: Direction, other: Direction) -> bool:
    """Whether it gives up a corner that the other move keeps."""
    had, has, keeps = map(is_cornered, (cells, slide(cells, move).cells, slide(cells, other).cells))
    return max(cells) >= LARGE_TILE and had and keeps and not has


def tidiest(cells: Cells, among: list[Direction]) -> list[Direction]:
    """Those that best keep the player's corner, then make the next tile, then keep the row."""

    def merits(move: Direction) -> tuple[bool, int, int]:
        after = slide(cells, move).cells
        row = row_kept(cells, move) if max(cells) < _GUIDED_UNTIL else 0
        return is_cornered(after), max(after) >= next_goal(cells), row

    most = max(map(merits, among))
    return [move for move in among if merits(move) == most]


def hinted_move(network: Network, cells: Cells, rivals: list[Direction]) -> Direction:
    """The strongest of these, by the coach's full search."""
    if len(rivals) == 1:
        return rivals[0]
    worths = hint_worths(pack_cells(cells), network.evaluate, SAFE, rivals)
    return max(worths, key=worths.__getitem__)


def hint_for(network: Network, cells: Cells, chances: Chances, goal: int) -> Hint:
    equal, top = equals(chances), max(chances.values())
    guided = [move for move in equal if is_opening(cells) and move in _GUIDES_MOVES]
    move = hinted_move(network, cells, tidiest(cells, guided or equal))
    others = sorted(chances.keys() - {move}, key=lambda other: (-chances[other], other))
    shown = {each: top if each in equal else chances[each] for each in (move, *others)}
    keepers = [other for other in others if unseats(cells, move, other)]
    # It is explained against the move that a player would have chosen instead.
    rivals = keepers or [other for other in others if other not in equal] or others
    faults = (fault(cells, rival, move, goal, 1 - chances[rival] / (top or 1)) for rival in rivals)
    otherwise = Fault() if keepers else merit(cells, move)
    why = next((each for each in faults if each.kind), otherwise)
    return Hint(move, goal, shown, *why, unseats=bool(keepers))


def plain_hint(values: dict[Direction, float]) -> Hint:
    """For a size with no network."""
    order = sorted(values, key=values.__getitem__, reverse=True)
    return Hint(order[0], 0, {move: values[move] / (values[order[0]] or 1) for move in order})
