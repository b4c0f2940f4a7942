"""The stored form of lessons passed and of puzzles."""

from twenty48.game.cells import pack_cells, unpack_cells
from twenty48.game.goals import first_goal
from twenty48.game.records.puzzles import MOST_PUZZLES, Learning, Puzzle
from twenty48.game.rules import Game
from twenty48.saving.fields import Data, matching, wrong

_CELL = "(?:[0-4][0-9a-f])"
_BOARD = f"(?:{_CELL}{{9}}|{_CELL}{{16}})"
_PUZZLE = _BOARD + r":[0-9]{1,2}:[\w-]{1,40}(?::[0-9]{1,15}){3}"


def write_learning(learning: Learning) -> Data:
    lessons = " ".join(map(str, sorted(learning.lessons)))
    return {"lessons": lessons, "puzzles": " ".join(map(write_puzzle, learning.puzzles))}


def write_puzzle(puzzle: Puzzle) -> str:
    cells, goal_power = pack_cells(puzzle.cells).hex(), puzzle.goal.bit_length() - 1
    return f"{cells}:{goal_power}:{puzzle.habit}:{puzzle.seen}:{puzzle.tries}:{puzzle.owed}"


def read_learning(data: Data) -> Learning:
    lessons = matching(data, "lessons", r"(?:[0-9]{1,3}(?: [0-9]{1,3}){0,999})?").split()
    return Learning(frozenset(map(int, lessons)), read_puzzles(data))


def read_puzzles(data: Data) -> tuple[Puzzle, ...]:
    pattern = rf"(?:{_PUZZLE}(?: {_PUZZLE}){{0,{MOST_PUZZLES - 1}}})?"
    return tuple(map(_read_puzzle, matching(data, "puzzles", pattern).split()))


def _read_puzzle(text: str) -> Puzzle:
    powers, goal_power, habit, seen, tries, owed = text.split(":")
    cells, goal = unpack_cells(bytes.fromhex(powers)), 1 << int(goal_power)
    game = Game(cells, "")
    if not game.legal_moves or goal < first_goal(game.size) or goal <= max(cells):
        raise wrong("puzzles")
    return Puzzle(cells, goal, habit, int(seen), int(tries), int(owed))
