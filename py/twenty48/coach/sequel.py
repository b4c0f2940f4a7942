"""What may follow a move. The coach shows it where it has no simple reason to give."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from twenty48.coach.board import Board, landings, moves, transposed
from twenty48.coach.chains import largest_made
from twenty48.coach.formation import Formation
from twenty48.coach.network import SAFE
from twenty48.coach.ranking import near_best
from twenty48.game.cells import pack_cells, unpack_cells
from twenty48.game.rules import Direction
from twenty48.plan import Home
from twenty48.plan.reason import Option
from twenty48.words.reasons import Sequel

Worth = Callable[[Board], int]  # of an afterstate


def sequel_of(
    first: Option, rival: Option, homes: Sequence[Home], worth: Worth, most: int = 3
) -> Sequel | None:
    """It goes on until a merge that the rival move does not match, for at most so many moves.
    None if the first ends the game.

    Of the next moves that are usually sound, it takes the one that upsets least and merges most.
    """
    outcomes = [(odds, board, moves(board)) for odds, board in landings(pack_cells(first.after))]
    sound: defaultdict[Direction, float] = defaultdict(float)
    example: dict[Direction, Board] = {}  # of a board on which each is sound
    for odds, board, replies in outcomes:
        chances = {move: worth(_as_searched(move, after)) / SAFE for move, after in replies.items()}
        for move in near_best(chances):
            sound[move] += odds
            example.setdefault(move, board)
    if not sound:
        return None
    formation = Formation.of(first.after, homes)

    def promise(option: Option) -> tuple[bool, bool, int, float]:
        upsets = any(formation.given_up(option)) or any(option.move == each.away for each in homes)
        return sound[option.move] > 1 / 2, not upsets, largest_made(option), sound[option.move]

    then = max((Option.of(first.after, move) for move in sound), key=promise)
    line, tile = [first.move, then.move], largest_made(then) // 2
    joins = [_joins(board, replies.get(then.move, board), tile) for _, board, replies in outcomes]
    if any(joins) and 2 * tile > largest_made(rival):
        return Sequel(line, tile, all(joins))
    second = Option.of(unpack_cells(example[then.move]), then.move)
    if most > 2 and (rest := sequel_of(second, rival, homes, worth, most - 1)) and rest.tile:
        return Sequel([first.move, *rest.moves], rest.tile)
    return Sequel(line)


def _as_searched(move: Direction, after: Board) -> Board:
    """The search has valued it already, as `pushes` gives it."""
    return transposed(after) if move in ("up", "down") else after


def _joins(board: Board, after: Board, tile: int) -> bool:
    def in_larger(ranks: Board) -> int:
        return sum(1 << rank for rank in ranks if rank >= tile.bit_length())

    return tile > 0 and in_larger(after) > in_larger(board)
