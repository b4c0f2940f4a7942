"""One move, judged: the choice before the new tile, and the luck of that tile apart."""

from collections.abc import Callable
from math import fsum

from twenty48.coach.formation import is_cornered
from twenty48.coach.hints import could_be_hinted, hinted_move, unseats
from twenty48.coach.judgement import FAULTS, Judgement, Label, fault_label
from twenty48.coach.network import SAFE, Network
from twenty48.coach.ranking import Ranking, chances_of, rank_by_chances
from twenty48.coach.reasons import Fault, fault, risk_fault
from twenty48.coach.search import QUICK_DEPTH, Search
from twenty48.coach.teaching import as_fault, homes_shown, objection, preference
from twenty48.game.cells import Cells, pack_cells
from twenty48.game.goals import has_chances, next_goal
from twenty48.game.rules import Direction, slide
from twenty48.plan import HABITS, Habit, Reason, preferred
from twenty48.words.coaching import as_shown

Turn = tuple[Cells, Direction, Cells]  # the board before, the move, and the board with its new tile

_NOTABLE_LEAD = 0.04  # over every other move: one that is worth explaining
_WORTH_A_CORNER = 64


def judge_move(
    network: Network, search_for: Callable[[int], Search], turn: Turn, goal: int
) -> Judgement:
    before, move, after = _checked(turn)
    search = search_for(goal)
    ranking = rank_by_chances(before, chances_of(before, search), has_chances(network.size, goal))
    chances = ranking.chances
    chance, top = chances[move], max(chances.values())
    # The move's chance is the average of this very figure over all new tiles, so luck is fair.
    landed = 1.0 if max(after) >= goal else search.best(pack_cells(after), QUICK_DEPTH - 1) / SAFE

    def was_hint_for_nearer_goal() -> bool:
        """During play, a hint aims at the next tile. A review must not fault it for that."""
        return next_goal(before) != goal and _is_hint_in_play(network, search_for, before, move)

    label, hinted_for = _label(ranking, move), 0
    if label in FAULTS and move not in ranking.needless and was_hint_for_nearer_goal():
        label, hinted_for = "good", next_goal(before)

    others = chances.keys() - {move}
    rival = max(others, key=lambda other: (ranking.shown(other), other), default=move)
    lead = chance - max((chances[other] for other in others), default=chance)
    best, why, plans_view, excused = move, Fault(), None, False
    if label in FAULTS:
        best = hinted_move(network, before, ranking.equal)
        plans_view = preference(before, move, best)
        why = _what_was_wrong(before, ranking, move, best, goal, plans_view)
    elif plans_view := objection(before, move, ranking.equal):
        why = as_fault(plans_view)
        excused = chance > chances[plans_view.move] or was_hint_for_nearer_goal()
    elif lead >= _NOTABLE_LEAD:
        why = fault(before, rival, move, goal, lead / chance)
    is_slip = label not in FAULTS and plans_view is not None
    losses = [top - chances[each] for each in chances if each not in ranking.equal]
    return Judgement(
        move,
        label,
        best,
        fault=why.kind if label in FAULTS else "",
        merit="" if label in FAULTS or is_slip else why.kind,
        figure=why.figure,
        better_figure=why.better_figure,
        goal=goal,
        chance=top,
        chance_lost=top - chance,
        chance_luck=landed - chance,
        random_loss=fsum(losses) / len(chances),
        shown=_figure_shown(ranking, move),
        rival_shown=_figure_shown(ranking, rival),
        has_chances=ranking.has_chances,
        hinted_for=hinted_for,
        unseats=label in FAULTS and unseats(before, best, move),
        cornered=max(before) >= _WORTH_A_CORNER and is_cornered(before),
        cells=list(why.cells),
        slip=why.kind if is_slip else "",
        planned=plans_view.move if plans_view else "",
        breaks=_habits_broken(before, move, plans_view.move) if plans_view else [],
        excused=excused,
    )


def _habits_broken(before: Cells, move: Direction, planned: Direction) -> list[Habit]:
    """Those that would each, on its own, choose the planned move of the two."""
    home, pair = homes_shown(before)[0], (move, planned)
    return [habit for habit in HABITS if move not in preferred(before, home, [habit], pair)]


def _label(ranking: Ranking, move: Direction) -> Label:
    lost = ranking.top - ranking.chances[move]
    if len(ranking.chances) == 1:
        return "forced"
    if move in ranking.equal:
        return "good" if lost else "best"
    if move in ranking.needless and ranking.risks[move].now == 100:
        return "blunder"  # it loses for certain, however slim the hope was after another move
    return fault_label(lost, ranking.needless.get(move, 0))


def _is_hint_in_play(
    network: Network, search_for: Callable[[int], Search], before: Cells, move: Direction
) -> bool:
    goal = next_goal(before)
    chances = chances_of(before, search_for(goal))
    equal = rank_by_chances(before, chances, has_chances(network.size, goal)).equal
    return could_be_hinted(network, before, equal, move)


def _what_was_wrong(
    before: Cells,
    ranking: Ranking,
    move: Direction,
    best: Direction,
    goal: int,
    plans_view: Reason | None,
) -> Fault:
    """A habit that it broke comes first, unless only its risk makes the move a fault."""
    risk, best_risk = ranking.risks[move], ranking.risks[best]
    if move in ranking.risky and risk.beyond(best_risk):
        return risk_fault(risk, best_risk)
    share_lost = ranking.share_lost(move)
    if plans_view and plans_view.move == best:
        found = fault(before, move, best, goal, share_lost, plans_view.habit)
        return found if found.kind else as_fault(plans_view)
    return fault(before, move, best, goal, share_lost)


def _figure_shown(ranking: Ranking, move: Direction) -> float | None:
    if not ranking.has_chances or move in ranking.risky:
        return None
    return as_shown(ranking.shown(move))


def _checked(turn: Turn) -> Turn:
    before, move, after = turn
    pushed = slide(before, move).cells
    if pushed == before:
        raise ValueError(f"{move} moves nothing on this board, so it cannot be judged")
    if len(after) == len(pushed):
        match [cell for cell, tile in enumerate(pushed) if tile != after[cell]]:
            case [cell] if not pushed[cell] and after[cell] in (2, 4):
                return turn
    raise ValueError(f"the second board is not the first after {move} and one new tile")
