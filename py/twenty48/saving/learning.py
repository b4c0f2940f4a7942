"""The stored form of lessons passed and of puzzles."""

from twenty48.game.cells import pack_cells, unpack_cells
from twenty48.game.goals import first_goal
from twenty48.game.records.puzzles import MOST_PUZZLES, Learning, Puzzle
from twenty48.game.rules import Game
from twenty48.saving.data import Data, matching, wrong

_PUZZLE = r"(?:[0-4][0-9a-f]){9}(?:(?:[0-4][0-9a-f]){7})?:[0-9]{1,2}:[\w-]{1,40}(?::[0-9]{1,15}){3}"


def write_learning(learning: Learning) -> Data:
    lessons = " ".join(map(str, sorted(learning.lessons)))
    return {"lessons": lessons, "puzzles": " ".join(map(write_puzzle, learning.puzzles))}


def write_puzzle(puzzle: Puzzle) -> str:
    _, _, *rest = puzzle
    return ":".join(map(str, [pack_cells(puzzle.cells).hex(), puzzle.goal.bit_length() - 1, *rest]))


def read_learning(data: Data) -> Learning:
    lessons = matching(data, "lessons", r"(?:[0-9]{1,3}(?: [0-9]{1,3}){0,999})?").split()
    return Learning(frozenset(map(int, lessons)), read_puzzles(data))


def read_puzzles(data: Data) -> tuple[Puzzle, ...]:
    pattern = rf"(?:{_PUZZLE}(?: {_PUZZLE}){{0,{MOST_PUZZLES - 1}}})?"
    return tuple(map(_read_puzzle, matching(data, "puzzles", pattern).split()))


def _read_puzzle(text: str) -> Puzzle:
    powers, goal, habit, *numbers = text.split(":")
    puzzle = Puzzle(unpack_cells(bytes.fromhex(powers)), 1 << int(goal), habit, *map(int, numbers))
    game = Game(puzzle.cells, "")
    if not game.legal_moves or not first_goal(game.size) <= puzzle.goal > max(game.cells):
        raise wrong("puzzles")
    return puzzle
