"""Chooses the lessons' practice positions from model pupils' games, and rewrites lessons.json."""

import argparse
import json
import random
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import permutations
from typing import NamedTuple

from tools.pupils import careless, played, pupil, tried
from tools.site.node import ROOT
from twenty48.coach import Coach
from twenty48.game.cells import Cells
from twenty48.game.notation.boards import board_text
from twenty48.game.rules import DIRECTIONS, Direction, Game, slide
from twenty48.plan import HABITS, STANDARD, up_to
from twenty48.plan.home import CORNER, SIZE
from twenty48.plan.homing import GOAL
from twenty48.plan.ideas import IDEAS
from twenty48.plan.marking import fault_in, planned_move, unseats
from twenty48.plan.reason import Option, options_on
from twenty48.plan.shapes import (
    buried_cells,
    holes,
    percent_risk,
    points_in_two_moves,
    row_run,
    snake_turn,
    total,
)
from twenty48.plan.slips import GRAVE_TILE
from twenty48.plan.starts import practice_start
from twenty48.words.lessons import LESSONS, RIGHT_IN_A_ROW, Lesson, practice_task

DATA = ROOT / "py/twenty48/words/lessons.json"
GAMES = 300
POSITIONS = 8  # for each lesson
ENOUGH_CANDIDATES = 36
MOST_WITH_ONE_ANSWER = 18
MOST_ALIKE = 4  # of the candidates that the same thoughtless players would get right
LEAST_LEAD = 0.005  # in chance, past 2048: a strong player would dispute a closer call
SHUFFLES = 1000

Thoughtless = Callable[[Game], Direction]


class Step(NamedTuple):
    """A board that has one right move."""

    board: Cells
    right: Option
    rivals: list[Option]  # the wrong moves that leave a large tile in its corner


class Candidate(NamedTuple):
    board: Cells
    answer: Direction
    solvers: frozenset[Thoughtless]  # those who would get it right


def keeps_the_corner(steps: list[Step]) -> bool:
    (step,) = steps
    return step.right.move in ("down", "left") and step.right.after[CORNER] == max(step.board)


def uses_a_lock(steps: list[Step]) -> bool:
    (step,) = steps
    is_unusual = step.right.move in ("up", "right")
    is_tempted = all(step.board[CORNER:]) and unseats(step.board, "right")
    return step.board[CORNER] == max(step.board) and (is_unusual or is_tempted)


def wins_back_the_corner(steps: list[Step]) -> bool:
    first, second = steps
    largest = max(first.board)
    is_lost = first.board[CORNER] < largest and first.right.after[CORNER] < largest
    return is_lost and second.right.after[CORNER] == largest


def builds_the_row(steps: list[Step]) -> bool:
    (step,) = steps
    lead = _row_total(step.right.after) - max(
        (_row_total(rival.after) for rival in step.rivals), default=0
    )
    return _is_tidy(step, tiles=2) and bool(step.rivals) and lead >= 8


def lines_up_a_merge(steps: list[Step]) -> bool:
    first, second = steps
    return _scores_clearly(steps) and first.right.gained <= 4 and second.right.gained >= 32


def chains_merges(steps: list[Step]) -> bool:
    first, second = steps
    merged_again = _made(first) & {tile // 2 for tile in _made(second)}
    return _scores_clearly(steps) and max(merged_again, default=0) >= 16


def starts_a_snake(steps: list[Step]) -> bool:
    (step,) = steps
    return max(step.board) <= 512 and _grows_the_snake(step, tiles=1)


def lengthens_a_snake(steps: list[Step]) -> bool:
    (step,) = steps
    return max(step.board) == 1024 and _grows_the_snake(step, tiles=3)


def avoids_a_trap(steps: list[Step]) -> bool:
    (step,) = steps
    return _is_tidy(step, tiles=3) and bool(step.rivals) and step.board.count(0) >= 3


def stays_alive(steps: list[Step]) -> bool:
    (step,) = steps
    return _is_tidy(step, tiles=3) and not unseats(step.board, step.right.move) and _is_risky(step)


def weighs_the_corner(steps: list[Step]) -> bool:
    """Mostly it must be given up, but not always."""
    (step,) = steps
    if unseats(step.board, step.right.move):
        return _is_tidy(step, tiles=2) and _is_risky(step)
    could_leave = "up" in Game(step.board, "").legal_moves and unseats(step.board, "up")
    is_safer = percent_risk(step.right.after) < percent_risk(slide(step.board, "up").cells)
    return _is_tidy(step, tiles=3) and step.right.move == "down" and could_leave and is_safer


def feeds_the_snake(steps: list[Step]) -> bool:
    (step,) = steps
    return _is_snake(step) and _lead(step, "feed") >= 32 and step.right.gained <= 8


def frees_a_tile(steps: list[Step]) -> bool:
    (step,) = steps
    is_deep = all(max(buried_cells(rival.after), default=0) >= 8 for rival in step.rivals)
    return _is_snake(step) and not buried_cells(step.right.after) and is_deep


def mends_a_row(steps: list[Step]) -> bool:
    """It doubles the tile in the hole, or brings that tile's twin above it."""
    (step,) = steps
    found, after = holes(step.board), step.right.after
    if len(found) != 1 or any(holes(rival.after) != found for rival in step.rivals):
        return False
    hole = found[0]
    return _is_snake(step) and step.board[hole] in (after[hole] // 2, after[hole - SIZE])


def holds_still(steps: list[Step]) -> bool:
    (step,) = steps
    return (
        _is_snake(step) and IDEAS["still"].likes(step.right) == (0,) and _lead(step, "still") > 20
    )


def _is_snake(step: Step) -> bool:
    """With the largest tiles in its row, and some other move that keeps the corner."""
    row, rest = step.board[CORNER:], step.board[:CORNER]
    return _is_tidy(step, SIZE) and row[-1] >= max(GRAVE_TILE, *rest) and bool(step.rivals)


def _lead(step: Step, idea: str) -> int:
    likes = IDEAS[idea].likes
    return likes(step.right)[0] - max(likes(rival)[0] for rival in step.rivals)


def _row_total(board: Cells) -> int:
    return total(board, row_run(board))


def _made(step: Step) -> set[int]:
    """The tiles that the right move's merges make."""
    targets = list(slide(step.board, step.right.move).targets.values())
    return {step.right.after[cell] for cell in targets if targets.count(cell) > 1}


def _is_tidy(step: Step, tiles: int) -> bool:
    return step.board[CORNER] == max(step.board) and len(row_run(step.board)) >= tiles


def _scores_clearly(steps: list[Step]) -> bool:
    return all(
        _is_tidy(step, SIZE)
        and all(
            1.5 * points_in_two_moves(rival) <= points_in_two_moves(step.right)
            for rival in step.rivals
        )
        for step in steps
    ) and bool(steps[0].rivals)


def _grows_the_snake(step: Step, tiles: int) -> bool:
    after = step.right.after
    turn = snake_turn(after)
    most = max((total(rival.after, snake_turn(rival.after)) for rival in step.rivals), default=0)
    is_clear = len(turn) >= tiles and total(after, turn) >= most + 16
    return _is_tidy(step, SIZE) and len(row_run(after)) == SIZE and bool(step.rivals) and is_clear


def _is_risky(step: Step) -> bool:
    risks = [percent_risk(rival.after) for rival in step.rivals]
    return not percent_risk(step.right.after) and min(risks, default=0) >= 90


SHOWS_IDEA: dict[int, Callable[[list[Step]], bool]] = {
    1: keeps_the_corner,
    2: builds_the_row,
    3: uses_a_lock,
    4: starts_a_snake,
    5: lines_up_a_merge,
    6: chains_merges,
    7: stays_alive,
    8: avoids_a_trap,
    9: wins_back_the_corner,
    10: weighs_the_corner,
    11: lengthens_a_snake,
    16: feeds_the_snake,
    17: frees_a_tile,
    18: mends_a_row,
    19: holds_still,
}


def thoughtless_players() -> Iterator[Thoughtless]:
    """Each has a favourite order of moves, and some put the most points or room before it."""
    greeds: list[Callable[[Game, Direction], int]] = [
        lambda game, move: 0,
        lambda game, move: slide(game.cells, move).gained,
        lambda game, move: slide(game.cells, move).cells.count(0),
    ]

    def player(order: Sequence[Direction], greed: Callable[[Game, Direction], int]) -> Thoughtless:
        return lambda game: max(
            game.legal_moves, key=lambda move: (greed(game, move), -order.index(move))
        )

    return (player(order, greed) for order in permutations(DIRECTIONS) for greed in greeds)


THOUGHTLESS = list(thoughtless_players())


@cache
def boards_of_games() -> list[list[Cells]]:
    """Every other pupil is careless, so that some corners are lost."""
    careful = pupil(forgets=dict.fromkeys(HABITS, 0.05))
    players = careful, careless(careless(careful, "up", 0.03), "right", 0.03)
    games = []
    for number in range(GAMES):
        history = played(players[number % 2], f"lessons {number}").seek(0)
        boards = [turn.before for turn in history.turns()]
        games.append([board for board in boards if max(board) >= GRAVE_TILE])
    return games


def boards_of_tries(lesson: Lesson) -> list[list[Cells]]:
    """In practice for a tile past 2048, by a pupil who knows the lesson's idea."""
    goal, player, games = lesson.step, pupil(up_to(lesson.habit)), []
    for number in range(GAMES):
        rng = random.Random(f"lessons {number}")
        history = tried(player, practice_start(goal, lesson.habit, STANDARD, rng), goal, rng)
        games.append([turn.before for turn in history.seek(0).turns()])
    return games


def steps_from(board: Cells, habit: str, moves: int) -> list[Step] | None:
    """None unless each step has one right move, which the habit likes best of the safe ones."""
    game, steps = practice_task(board, moves).start, []
    for _ in range(moves):
        cells, options = game.cells, options_on(game.cells)
        if len(options) < 2 or cells.count(max(cells)) > 1:
            return None
        taught = planned_move(cells, habit)
        right = next(option for option in options if option.move == taught)
        wrong = [option for option in options if option != right]
        rivals = [option for option in wrong if not unseats(cells, option.move)]
        if any(IDEAS[habit].likes(rival) >= IDEAS[habit].likes(right) for rival in rivals):
            return None
        if any(IDEAS[habit].likes(option) > IDEAS[habit].likes(right) for option in wrong):
            return None
        steps.append(Step(cells, right, rivals))
        game = game.play(taught)
    return steps


def is_fair(coach: Coach, step: Step, habit: str) -> bool:
    """Whether the lesson's move is its only right one, and the coach's best too."""
    game, move = Game(step.board, "practice"), step.right.move
    others = [other for other in game.legal_moves if other != move]
    if not all(fault_in(step.board, other, move, habit) for other in others):
        return False
    chances = coach.chances(game.rows)
    lead = chances[move] - max(chances[other] for other in others)
    is_clear = lead > 0 if habit in HABITS else lead > LEAST_LEAD and chances[move] > 0.5
    return is_clear and not any(
        coach.judge(game.rows, move, game.play(move).rows, goal).is_fault
        for goal in (None, practice_task(step.board, 1).goal)
    )


def candidates(coach: Coach, games: list[list[Cells]], number: int, moves: int) -> list[Candidate]:
    """At most one from any game."""
    lesson, rng = LESSONS[number], random.Random(number)
    found: list[Candidate] = []
    for boards in games:
        for board in rng.sample(boards, len(boards)):
            steps = steps_from(board, lesson.habit, moves)
            if not steps or board == lesson.task.start.cells or not SHOWS_IDEA[number](steps):
                continue
            solvers = frozenset(player for player in THOUGHTLESS if _solves(player, steps))
            candidate = Candidate(board, steps[0].right.move, solvers)
            if _adds_variety(candidate, found) and all(
                is_fair(coach, step, lesson.habit) for step in steps
            ):
                found.append(candidate)
                break
        if len(found) == ENOUGH_CANDIDATES:
            break
    return found


def _adds_variety(candidate: Candidate, found: list[Candidate]) -> bool:
    alike = sum(other.solvers == candidate.solvers for other in found)
    same_answer = sum(other.answer == candidate.answer for other in found)
    return alike < MOST_ALIKE and same_answer < MOST_WITH_ONE_ANSWER


def _solves(player: Thoughtless, steps: list[Step]) -> bool:
    return all(player(Game(step.board, "")) == step.right.move for step in steps)


def arranged(found: list[Candidate]) -> list[Candidate]:
    """In a ring where every run that would pass the lesson takes thought."""
    rng = random.Random(0)
    for _ in range(SHUFFLES):
        ring: list[Candidate] = []
        for candidate in rng.sample(found, len(found)):
            run = [*ring, candidate][-RIGHT_IN_A_ROW:]
            if len(ring) < POSITIONS and (len(run) < RIGHT_IN_A_ROW or _takes_thought(run)):
                ring.append(candidate)
        runs = ((ring * 2)[first : first + RIGHT_IN_A_ROW] for first in range(POSITIONS))
        if len(ring) == POSITIONS and all(map(_takes_thought, runs)):
            return ring
    raise ValueError("no order of these positions stops every thoughtless player")


def _takes_thought(run: list[Candidate]) -> bool:
    is_varied = len({candidate.answer for candidate in run}) > 1
    return is_varied and not frozenset.intersection(*(candidate.solvers for candidate in run))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lessons", type=int, nargs="*", default=list(SHOWS_IDEA), help="numbers")
    coach = Coach.load()
    lessons = json.loads(DATA.read_text(encoding="utf-8"))
    for number in parser.parse_args().lessons:
        lesson, is_later = lessons[number - 1], LESSONS[number].step > GOAL
        games = boards_of_tries(LESSONS[number]) if is_later else boards_of_games()
        ring = arranged(candidates(coach, games, number, lesson.get("practice_moves", 1)))
        lesson["practice"] = [board_text(candidate.board) for candidate in ring]
    DATA.write_text(json.dumps(lessons, indent=2, ensure_ascii=False) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
