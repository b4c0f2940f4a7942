"""The endgames, whose moves the coach judges."""

import pytest

from tests.games import ENDGAMES
from twenty48.coach.ranking import error_at
from twenty48.game.history import History
from twenty48.game.rules import slide
from twenty48.words.lessons import LESSONS

CLEARLY = 1.5  # times the coach's error
SPARE_MOVES = 2
each_endgame = pytest.mark.parametrize("number", ENDGAMES)


# The endgames, which the coach judges


def tries_along(task, moves):
    """The try before each of these moves, and after the last."""
    histories = [History.begin(task.start)]
    for move in moves:
        assert not task.is_spent(histories[-1]), f"the lesson ends before move {len(histories)}"
        assert move in histories[-1].game.legal_moves
        histories.append(histories[-1].play(move))
    return histories


def judged(coach, task, history, move):
    game = history.game
    return coach.judge(game.rows, move, game.play(move).rows, task.goal)


def passes(coach, task, choose):
    """Whether a player who chooses so from each board passes at the first try."""
    history = History.begin(task.start)
    while not task.is_spent(history):
        move = choose(history.game)
        if task.breaks_formation(history.game.cells, move):
            return False
        if judged(coach, task, history, move).is_fault:
            return False
        history = history.play(move)
    return task.is_met(history)


@each_endgame
def test_an_endgames_line_passes_it_with_moves_to_spare(coach, number):
    lesson, task = LESSONS[number], LESSONS[number].task
    *before, end = tries_along(task, lesson.line)
    assert task.is_met(end)
    assert len(lesson.line) + SPARE_MOVES <= task.moves
    for history, move in zip(before, lesson.line, strict=True):
        judgement = judged(coach, task, history, move)
        # Stricter than the label, which also forgives a move that is the hint for another goal.
        assert judgement.chance_lost <= error_at(judgement.chance), (history.played, move)
        assert not judgement.is_fault
        assert not task.breaks_formation(history.game.cells, move)


@each_endgame
def test_an_endgames_mistake_is_clearly_a_fault(coach, number):
    lesson, task = LESSONS[number], LESSONS[number].task
    played = zip(tries_along(task, lesson.mistake), lesson.mistake, strict=False)
    *sound, mistake = (judged(coach, task, history, move) for history, move in played)
    assert not [judgement for judgement in sound if judgement.is_fault]
    assert mistake.is_fault
    assert mistake.chance_lost >= CLEARLY * error_at(mistake.chance)


@each_endgame
def test_every_fault_along_an_endgames_line_has_a_reason(coach, number):
    lesson = LESSONS[number]
    for history in tries_along(lesson.task, lesson.line)[:-1]:
        for move in history.game.legal_moves:
            judgement = judged(coach, lesson.task, history, move)
            assert judgement.reason or not judgement.is_fault, (history.played, move)


@each_endgame
def test_a_move_that_takes_a_large_tile_out_of_an_endgames_shape_breaks_it(number):
    lesson = LESSONS[number]
    shape = {12, 13, 14, 15} if lesson.habit == "order" else {12}
    broken = 0
    for history in tries_along(lesson.task, lesson.line)[:-1]:
        cells = history.game.cells
        for move in history.game.legal_moves:
            targets = slide(cells, move).targets
            if targets[12] != 12 or any(
                cells[at] >= 512 and targets[at] not in shape for at in shape
            ):
                assert lesson.task.breaks_formation(cells, move)
                broken += 1
    assert broken


@each_endgame
def test_hints_pass_an_endgame(coach, number):
    task = LESSONS[number].task
    assert passes(coach, task, lambda game: coach.hint(game.rows, task.goal).move)


@each_endgame
def test_going_left_at_every_chance_passes_no_endgame(coach, number):
    def thoughtless(game):
        return min(game.legal_moves, key=("left", "down", "right", "up").index)

    assert not passes(coach, LESSONS[number].task, thoughtless)
