"""Lessons and puzzles: one screen, and the progress that it keeps."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from itertools import count

import pytest
from hypothesis import given, settings

from tests.games import SAMPLES, AppTab, link_to, mutations, played
from twenty48 import Game
from twenty48.app import backup, bringing
from twenty48.app.app import App
from twenty48.app.screens.exercise import Exercise, show_or_list, solve_puzzles, take_lesson
from twenty48.app.screens.play import Play
from twenty48.game.history import History
from twenty48.game.records import dates
from twenty48.game.records.puzzles import MOST_PUZZLES, Learning, Puzzle
from twenty48.saving.fields import SaveError
from twenty48.saving.kinds import LEARNING
from twenty48.words.lessons import LESSONS

CELLS = (0, 0, 0, 0, 2, 0, 0, 0, 8, 4, 2, 0, 256, 64, 32, 16)
LONG = max(LESSONS, key=lambda number: len(LESSONS[number].line))


@pytest.fixture(autouse=True)
def ticking(monkeypatch):
    monkeypatch.setattr(dates, "now", count(1_800_000_000_000).__next__)


def push(tab, ask, moves):
    for move in moves:
        tab.run(App.move, move)
    tab.work(ask)
    return tab.screen.result


def go_on(tab):
    tab.run(show_or_list, tab.screen.following(tab.library))


def answer(tab, ask, coach, well):
    chances = coach.chances(tab.history.game.rows, tab.screen.task.goal)
    return push(tab, ask, [(max if well else min)(chances, key=chances.get)])


@pytest.fixture
def reviewed(ask):
    tab, game = AppTab(fragment="seed=kiwi"), played(1000)
    for index in range(game.cursor):
        tab.run(App.move, game.move_at(index))
    tab.review()
    tab.work(ask)
    return tab


@pytest.mark.parametrize("number", LESSONS)
def test_a_lesson_answers_its_mistake_and_is_passed_by_its_line(ask, coach, number):
    tab, lesson = AppTab(fragment=f"lesson={number}"), LESSONS[number]
    assert push(tab, ask, [*lesson.mistake, "left", "down"]) == "missed"
    assert tab.history.cursor == len(lesson.mistake)
    game, move = tab.history.seek(tab.history.cursor - 1).game, lesson.mistake[-1]
    judgement = coach.judge(game.rows, move, tab.history.game.rows, lesson.task.goal)
    assert tab.view.verdict == ("Not that one.", judgement.reason)
    tab.do(Exercise.again)
    assert tab.screen.result == "open"
    assert tab.history.cursor == len(lesson.mistake) - 1
    tab.follow(f"lesson={number}")
    assert push(tab, ask, lesson.line) == "passed"
    assert tab.view.won
    assert tab.library.learning().lessons == {number}
    assert tab.library.games() == []


def test_a_lesson_survives_a_reload_and_leads_to_the_next(ask):
    tab, line = AppTab(fragment=f"lesson={LONG}"), LESSONS[LONG].line
    push(tab, ask, line[:2])
    tab = tab.reloaded()
    assert push(tab, ask, line[2:]) == "passed"
    for number, onward in ((1, "lesson=2"), (len(LESSONS), f"lesson={len(LESSONS)}")):
        tab.follow(f"lesson={number}")
        go_on(tab)
        assert tab.screen.fragment == onward
    assert tab.panel == "learn"


def test_sound_moves_that_run_out_miss_and_start_again(ask):
    tab, lesson = AppTab(fragment=f"lesson={LONG}"), LESSONS[LONG]
    tab.screen = replace(tab.screen, task=lesson.task._replace(moves=2))
    assert push(tab, ask, lesson.line) == "missed"
    assert tab.view.verdict[0] == "Out of moves."
    tab.do(Exercise.again)
    assert tab.history.cursor == 0


def test_moves_that_the_coach_failed_to_judge_are_judged_at_a_retry(ask, silent):
    tab = AppTab(fragment="lesson=1")
    assert push(tab, silent, LESSONS[1].line) == "open"
    assert "stopped answering" in tab.told
    tab.run(App.answer_notice, "coach", "Retry")
    assert push(tab, ask, []) == "passed"


@pytest.mark.parametrize("link", ["#Lesson=2", "lesson%3D2", "lesson= 2.", "lesson=02"])
def test_a_lesson_link_opens_as_people_write_it(link):
    assert AppTab(fragment=link).screen.lesson == 2
    tab = AppTab()
    tab.run(bringing.bring, b"Try https://example.com/#lesson=2!")
    assert tab.screen.lesson == 2


@pytest.mark.parametrize(
    ("link", "cause"),
    [("lesson=0", "from 1 to"), ("lesson=999", "from 1 to"), ("lesson=one", "not a number")],
)
def test_a_bad_lesson_link_names_its_cause(link, cause):
    tab = AppTab(fragment=link)
    assert isinstance(tab.screen, Play)
    assert cause in tab.told


def test_with_no_puzzles_their_link_opens_the_list():
    assert AppTab(fragment="puzzles").panel == "learn"


def test_a_takeaway_leads_to_its_lesson_and_its_puzzles(reviewed):
    game, review = reviewed.screen.study.line, reviewed.screen.grading(reviewed).review
    reviewed.run(solve_puzzles, review.takeaway)
    assert reviewed.screen.puzzle.habit == review.takeaway
    faults = {game.seek(at).game.cells for at in review.habits[review.takeaway]}
    assert reviewed.history.game.cells in faults
    reviewed.run(take_lesson, review.takeaway)
    assert LESSONS[reviewed.screen.lesson].habit == review.takeaway


@pytest.mark.parametrize("how", ["followed", "pasted", "lesson"])
def test_only_a_game_that_the_player_played_makes_puzzles(ask, how):
    link = link_to(played(1000))
    tab = AppTab(fragment={"followed": link, "pasted": "", "lesson": "lesson=1"}[how])
    if how == "pasted":
        tab.run(bringing.bring, link.encode())
    if how == "lesson":
        push(tab, ask, LESSONS[1].mistake)
    tab.review()
    tab.work(ask)
    assert tab.screen.grading(tab).review.key_moments
    assert tab.library.learning().puzzles == ()


def test_a_missed_puzzle_comes_back_turned_until_it_is_solved_twice(reviewed, ask, coach):
    tab, total = reviewed, len(reviewed.library.learning().puzzles)
    tab.run(solve_puzzles)
    first, boards = tab.screen.puzzle.cells, {tab.history.game.cells}
    assert answer(tab, ask, coach, well=False) == "missed"
    tab = tab.reloaded()
    tab.work(ask)
    tab.do(Exercise.again)
    for _ in range(total):  # the second try at the first does not count
        assert tab.panel is None
        assert answer(tab, ask, coach, well=True) == "passed"
        go_on(tab)
    for owed in (2, 1):
        assert tab.panel == "learn"
        assert [(p.cells, p.owed) for p in tab.library.learning().waiting()] == [(first, owed)]
        tab.run(solve_puzzles)
        boards.add(tab.history.game.cells)
        answer(tab, ask, coach, well=True)
        go_on(tab)
    assert tab.library.learning().waiting() == []
    assert len(boards) == 3
    tab.follow(link_to(played(1000)))
    tab.review()
    tab.work(ask)
    assert tab.library.learning().waiting() == []


def test_a_puzzle_solved_by_a_hint_comes_back(reviewed, ask):
    reviewed.run(solve_puzzles)
    cells = reviewed.screen.puzzle.cells
    reviewed.do(Exercise.ask_hint)
    reviewed.work(ask)
    assert push(reviewed, ask, [reviewed.view.hint.move]) == "passed"
    assert cells in [puzzle.cells for puzzle in reviewed.library.learning().waiting()]


def puzzles(first, number, **fields):
    boards = (tuple(2 * int(bit) for bit in f"{n:016b}") for n in range(first, first + number))
    return tuple(
        Puzzle(cells, 512, "row", seen, **fields) for seen, cells in enumerate(boards, first)
    )


def test_progress_travels_in_an_export_and_merges_within_its_limit():
    here, there = AppTab(), AppTab()
    solved = puzzles(1, 60, tries=1, owed=0)
    here.library.write(LEARNING, "", Learning(frozenset({1, 3}), puzzles(1, MOST_PUZZLES)))
    there.library.write(LEARNING, "", Learning(frozenset({2}), solved + puzzles(500, 40)))
    files = [backup.exported(tab).encode() for tab in (there, here)]
    for tab, file in zip((here, there), files, strict=True):
        tab.run(bringing.bring, file)
    lessons, kept = here.library.learning()
    assert (lessons, kept) == there.library.learning()
    assert lessons == {1, 2, 3}
    assert set(kept) == {*solved[40:], *puzzles(61, 40), *puzzles(500, 40)}
    assert len(here.store.data["learning"]) < 7000


def test_damaged_progress_is_refused_or_still_playable():
    sound = LEARNING.encode(Learning(frozenset({1}), (Puzzle(CELLS, 512, "corner", 5),)), {})
    opened = []

    @settings(max_examples=300)
    @given(mutations(sound))
    def load(data):
        with suppress(SaveError):
            opened.extend(LEARNING.decode(data).value.puzzles)

    load()
    assert len(set(opened)) > 1
    for puzzle in opened:
        assert puzzle.task.start.legal_moves
        assert puzzle.goal > max(puzzle.cells)


def test_a_lesson_passed_since_an_erase_stays_when_the_rest_is_brought_back(ask):
    tab = AppTab().play(5)
    for number, then in ((1, backup.erase), (2, backup.bring_back)):
        tab.follow(f"lesson={number}")
        push(tab, ask, LESSONS[number].line)
        tab.run(then)
    assert tab.library.learning().lessons == {1, 2}
    assert tab.history.cursor == 5


def test_a_released_export_with_progress_opens_whole():
    tab = AppTab()
    tab.run(bringing.bring, (SAMPLES / "export-v1-learning.json").read_bytes())
    lessons, (fresh, missed) = tab.library.learning()
    assert lessons == {1}
    assert fresh[1:] == (1024, "room", 1798706574025, 0, 1)
    assert missed[4:] == (1, 2)
    assert missed.cells[-4:] == (512, 256, 64, 32)
    faults = {"ahead": 6, "merge": 16, "room": 9, "order": 1}
    assert [result.report for result in tab.results()] == [(65, 506, faults)]
    assert tab.library.dailies() == {date(2026, 12, 31)}
    assert tab.library.best(4)[:2] == (7308, 512)


def test_at_the_limit_a_solved_puzzle_goes_before_an_older_unsolved_one():
    unsolved = puzzles(1, MOST_PUZZLES)
    assert Learning().with_puzzles(unsolved + puzzles(500, 1, owed=0)).puzzles == unsolved


@pytest.mark.parametrize(
    ("cells", "goal"), [(CELLS, 256), ((2, 4) * 4 + (2,), 128), ((512, *[0] * 15), 512)]
)
def test_a_stored_puzzle_that_cannot_be_played_is_refused(cells, goal):
    with pytest.raises(SaveError, match="puzzles"):
        LEARNING.decode(LEARNING.encode(Learning(puzzles=(Puzzle(cells, goal, "row", 5),)), {}))


def test_making_the_coachs_goal_early_passes_an_exercise(ask):
    tab = AppTab(fragment="lesson=1")
    task = tab.screen.task._replace(start=Game((256, 256, *[0] * 14), "kiwi"))
    tab.screen = Exercise(task, History.begin(task.start), lesson=1)
    assert push(tab, ask, ["left", "down"]) == "passed"
    assert tab.history.cursor == 1
