"""One move, judged: the choice before the new tile, and the luck of that tile apart."""

from collections.abc import Callable
from math import fsum

from twenty48.coach.board import moves
from twenty48.coach.formation import is_cornered
from twenty48.coach.hints import (
    Chances,
    chances_of,
    equals,
    hinted_move,
    is_opening,
    tidiest,
    unseats,
)
from twenty48.coach.judgement import FAULTS, Judgement, Label, error_at, label_for
from twenty48.coach.network import SAFE, Network
from twenty48.coach.reasons import Fault, fault
from twenty48.coach.search import QUICK_DEPTH, Search
from twenty48.game.goals import next_goal
from twenty48.game.rules import Cells, Direction, pack_cells, slide

Turn = tuple[Cells, Direction, Cells]  # the board before, the move, and the board with its new tile

_NOTABLE = 0.04  # a lead over every other move that is worth explaining
_WORTH_A_CORNER = 64


def judge_move(
    network: Network, search_for: Callable[[int], Search], turn: Turn, goal: int
) -> Judgement:
    """In chances of the goal. The fields in points are left at 0."""
    before, move, after = _checked(turn)
    search = search_for(goal)
    chances = chances_of(before, search)
    chance, top = chances[move], max(chances.values())
    # The move's chance is the average of this very figure over all new tiles, so luck is fair.
    landed = 1.0 if max(after) >= goal else search.best(pack_cells(after), QUICK_DEPTH - 1) / SAFE
    label: Label = label_for(top - chance, top) if len(chances) > 1 else "forced"
    if label in FAULTS and _is_hint_for_another_goal(network, search_for, turn, goal):
        label = "good"
    rival = max(chances.keys() - {move} or [move], key=lambda each: (chances[each], each))
    margin = max(chance - chances[rival], 0)
    best, why = rival if chance < top else move, Fault()
    if label in FAULTS:
        best = _clearly_better(before, chances, move)
        why = fault(before, move, best, goal, 1 - chance / top)
    elif margin >= _NOTABLE:
        why = fault(before, rival, move, goal, margin / chance)
    losses = (top - each for each in chances.values() if top - each > error_at(top))
    return Judgement(
        move,
        label,
        best,
        fault=why.kind if label in FAULTS else "",
        merit="" if label in FAULTS else why.kind,
        figure=why.figure,
        better_figure=why.better_figure,
        goal=goal,
        chance=top,
        chance_lost=top - chance,
        chance_luck=landed - chance,
        random_loss=fsum(losses) / len(chances),
        margin=margin,
        unseats=unseats(before, best, move),
        cornered=max(before) >= _WORTH_A_CORNER and is_cornered(before),
    )


def in_points(network: Network, turn: Turn, judgement: Judgement) -> Judgement:
    """With what the same moves are worth to the coach's own play."""
    board, move = pack_cells(turn[0]), judgement.move
    search = Search(network.evaluate)
    worths = {each: search.worth(after, QUICK_DEPTH) for each, after in moves(board).items()}
    landed = search.best(pack_cells(turn[2]), QUICK_DEPTH - 1)
    values = network.points(board, worths)
    outlook = values[judgement.best]
    costs = {each: max(outlook - value, 0) for each, value in values.items()}
    return judgement._replace(
        outlook=round(outlook),
        cost=round(costs[move]),
        random_cost=round(fsum(costs.values()) / len(costs)),
        luck=round(network.points(board, {move: landed})[move] - values[move]),
    )


def _clearly_better(before: Cells, chances: Chances, move: Direction) -> Direction:
    error = error_at(max(chances.values()))
    better = [each for each in equals(chances) if chances[each] - chances[move] > error]
    return max(tidiest(before, better), key=chances.__getitem__)


def _is_hint_for_another_goal(
    network: Network, search_for: Callable[[int], Search], turn: Turn, goal: int
) -> bool:
    """During play, a hint aims at the board's next tile. No review may fault it."""
    before, move, _ = turn
    if (nearest := next_goal(before)) == goal:
        return False
    equal = equals(chances_of(before, search_for(nearest)))
    if is_opening(before):  # the hint is then the guide's way, and labels are blind to mirrors
        return move in equal
    rivals = tidiest(before, equal)
    return move in rivals and move == hinted_move(network, before, rivals)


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
