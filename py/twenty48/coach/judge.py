"""One move, judged: the choice before the new tile, and the luck of that tile apart."""

from collections.abc import Callable
from functools import partial
from math import fsum

from twenty48.coach.faults import find_fault, find_upset, risk_fault
from twenty48.coach.formation import Formation, is_cornered
from twenty48.coach.hints import hinted_moves, shortlists
from twenty48.coach.judgement import FAULTS, Judgement, Label, Teaching
from twenty48.coach.network import SAFE, Network
from twenty48.coach.ranking import Chances, Ranking, rank
from twenty48.coach.search import QUICK_DEPTH, Search
from twenty48.coach.sequel import sequel_of
from twenty48.coach.teaching import homes_for, objection, preference
from twenty48.game.cells import Cells, pack_cells
from twenty48.game.goals import next_goal
from twenty48.game.history import Turn
from twenty48.game.rules import Direction, slide
from twenty48.plan import HABITS, Home, Reason, preferred
from twenty48.plan.homing import GOAL
from twenty48.plan.reason import Choice, Option
from twenty48.words.coaching import as_shown

_NOTABLE_LEAD = 0.04  # over every other move: one that is worth explaining
_WORTH_A_CORNER = 64


def judge_move(
    network: Network,
    search_for: Callable[[int], Search],
    look_up: Callable[[Cells], Chances],
    turn: Turn,
    goal: int,
    homes: list[Home],
) -> Judgement:
    before, move, after = _checked(turn)
    exact = look_up(before)

    def ranked(goal: int, search: Search) -> Ranking:
        return rank(network, before, goal, search, exact)

    def was_hint_for_nearer_goal() -> bool:
        """During play, a hint aims at the next tile. A review must not fault it for that."""
        if (nearer := next_goal(before)) == goal:
            return False
        moves = ranked(nearer, search_for(nearer)).advisable
        # That hint may have been given before the player's home was known.
        views = dict.fromkeys(map(tuple, (homes, homes_for(before, None))))
        return any(move in hinted_moves(network, before, moves, list(view)) for view in views)

    ranking = ranked(goal, search := search_for(goal))
    chances, label = ranking.chances, _label(ranking, move)
    # The move's chance is the average of this very figure over all new tiles, so luck is fair.
    landed = 1.0 if max(after) >= goal else search.best(pack_cells(after), QUICK_DEPTH - 1) / SAFE
    if ranking.exact and landed:  # where the book ends, there is no telling the luck
        landed = max(look_up(after).values(), default=chances[move])
    others = chances.keys() - {move}
    rival = max(others, key=lambda other: (ranking.shown(other), other), default=move)
    lead = chances[move] - max((chances[other] for other in others), default=chances[move])

    best, why, plans_view, sequel = move, None, None, None
    is_learning = goal <= GOAL  # whoever aims higher has no need of the plan's rules
    upset = _needless_upset(before, move, ranking, homes)
    teaching = Teaching(cornered=max(before) >= _WORTH_A_CORNER and is_cornered(before))
    if label in FAULTS and move not in ranking.needless and was_hint_for_nearer_goal():
        label, teaching = "good", teaching._replace(hinted_for=next_goal(before))
    elif label in FAULTS:
        best = next(hinted_moves(network, before, ranking.advisable, homes))
        choice, formation = Choice.of(before, best, move), Formation.of(before, homes)
        plans_view = preference(before, (move, best), homes) if is_learning else None
        if not (why := _what_was_wrong(choice, ranking, goal, plans_view, homes)):
            sequel = sequel_of(choice.better, choice.worse, homes, partial(search.worth, depth=1))
        unseats = formation.unseats(choice.better) and not formation.unseats(choice.worse)
        teaching = teaching._replace(unseats=unseats)
    else:
        plans_view = objection(before, move, ranking.equal, homes) if is_learning else None
        if why := plans_view or upset:
            is_excused = chances[move] > chances[why.better] or was_hint_for_nearer_goal()
            teaching = teaching._replace(excused=is_excused, breaks=[why.habit])
        elif lead >= _NOTABLE_LEAD:
            choice = Choice.of(before, move, rival)
            why = find_fault(choice, goal, lead / chances[move], homes=homes)
    if plans_view:
        breaks = _habits_broken(before, move, plans_view.better, homes[0])
        teaching = teaching._replace(planned=plans_view.better, breaks=breaks)
    top = max(chances.values())
    at_random = fsum(top - chances[each] for each in chances if each not in ranking.equal)
    odds = top, top - chances[move], landed - chances[move], at_random / len(chances)
    shown = None if upset else _figure_shown(ranking, move), _figure_shown(ranking, rival)
    return Judgement(move, label, best, why, goal, *odds, shown, teaching, ranking.whose, sequel)


def fault_label(chance_lost: float, needless_risk: int = 0) -> Label:
    """How grave a fault is. The risk is of game over, in percentage points."""
    if chance_lost > 0.15 or needless_risk > 50:
        return "blunder"
    if chance_lost > 0.06 or needless_risk > 25:
        return "mistake"
    return "inaccuracy"


def _label(ranking: Ranking, move: Direction) -> Label:
    lost = ranking.top - ranking.chances[move]
    if len(ranking.chances) == 1:
        return "forced"
    if move in ranking.equal:
        return "good" if lost else "best"
    if move in ranking.needless and ranking.risks[move].now == 100:
        return "blunder"  # it loses for certain, however slim the hope was after another move
    return fault_label(lost, ranking.needless.get(move, 0))


def _figure_shown(ranking: Ranking, move: Direction) -> float | None:
    has_figure = ranking.whose and move not in ranking.risky + ranking.estimated
    return as_shown(ranking.shown(move)) if has_figure else None


def _needless_upset(
    before: Cells, move: Direction, ranking: Ranking, homes: list[Home]
) -> Reason | None:
    """What it gives up and the hint keeps, if its figure would not show that."""
    played = Option.of(before, move)
    if not (any(Formation.of(before, homes).given_up(played)) and ranking.looks_equal(move)):
        return None
    hints = next(shortlists(before, ranking.advisable, homes))
    found = [find_upset(Choice(before, Option.of(before, hint), played), homes) for hint in hints]
    return found[0] if all(found) else None


def _what_was_wrong(
    choice: Choice, ranking: Ranking, goal: int, plans_view: Reason | None, homes: list[Home]
) -> Reason | None:
    """A habit that it broke comes first, unless only its risk makes the move a fault."""
    best, move = choice.better.move, choice.worse.move
    if move in ranking.risky and ranking.risks[move].beyond(ranking.risks[best]):
        return risk_fault(best, move, ranking.risks)
    broken = plans_view if plans_view and plans_view.better == best else None
    habit = broken.habit if broken else ""
    return find_fault(choice, goal, ranking.share_lost(move), habit, homes) or broken


def _habits_broken(before: Cells, move: Direction, planned: Direction, home: Home) -> list[str]:
    """Those that would each, on its own, choose the planned move of the two."""
    pair = (move, planned)
    return [habit for habit in HABITS if move not in preferred(before, home, [habit], pair)]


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
