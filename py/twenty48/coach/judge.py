"""One 4×4 move, judged: the choice before the new tile, and the luck of that tile apart."""

from functools import partial
from math import fsum

from twenty48.coach.board import moves
from twenty48.coach.network import Network
from twenty48.coach.reasons import CROWDED, Fault, fault
from twenty48.coach.review import FAULTS, Judgement, label_for
from twenty48.coach.search import QUICK_DEPTH, Search
from twenty48.game.rules import Cells, Direction, pack_cells, slide

OPENING_TILE = 128


def judge_move(network: Network, before: Cells, move: Direction, after: Cells) -> Judgement:
    _check_turn(before, move, after)
    board, search = pack_cells(before), Search(network.evaluate)
    worths = {each: search.worth(pushed, QUICK_DEPTH) for each, pushed in moves(board).items()}
    values = network.points(board, worths)
    outlook = max(values.values())
    cost = outlook - values[move]
    best = max(values, key=values.__getitem__) if cost else move
    opening = max(before) <= OPENING_TILE and before.count(0) > CROWDED
    label_of = partial(label_for, outlook=outlook, opening=opening)
    label = label_of(cost) if len(values) > 1 else "forced"
    costs = [outlook - value for value in values.values()]
    random_cost = fsum(each for each in costs if label_of(each) in FAULTS) / len(costs)

    # The move's value is the average of this very figure over all new tiles, so luck is fair.
    landed = search.best(pack_cells(after), QUICK_DEPTH - 1)
    luck = network.points(board, {move: landed})[move] - values[move]

    why = fault(before, move, best) if label in FAULTS else Fault()
    return Judgement(
        move, label, best, round(outlook), round(cost), round(random_cost), round(luck), *why
    )


def _check_turn(before: Cells, move: Direction, after: Cells) -> None:
    pushed = slide(before, move).cells
    if pushed == before:
        raise ValueError(f"{move} moves nothing on this board, so it cannot be judged")
    match [cell for cell, tile in enumerate(pushed) if tile != after[cell]]:
        case [cell] if not pushed[cell] and after[cell] in (2, 4):
            return
    raise ValueError(f"the second board is not the first after {move} and one new tile")
