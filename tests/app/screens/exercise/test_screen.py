"""Lessons and puzzles: one screen, and the progress that it keeps."""

from contextlib import suppress
from datetime import date
from itertools import count, cycle

import pytest
from hypothesis import given, settings

from tests.games import (
    DRILLS,
    ENDGAMES,
    SAMPLES,
    AppTab,
    MemoryStore,
    link_to,
    mutations,
    played,
    with_games,
)
from tools import pupils
from twenty48 import Game
from twenty48.app import backup, bringing
from twenty48.app.app import App
from twenty48.app.navigation import go_on
from twenty48.app.screens.exercise.opening import exercise_on
from twenty48.app.screens.play import Play
from twenty48.game.formats.links import Topic, read_link
from twenty48.game.records import dates
from twenty48.game.records.puzzles import MOST_PUZZLES, Learning, Puzzle
from twenty48.plan import HOMES, STANDARD, Home
from twenty48.saving.fields import SaveError
from twenty48.saving.kinds import LEARNING
from twenty48.words import learning as words
from twenty48.words.lessons import LESSONS, RIGHT_IN_A_ROW

CELLS = (0, 0, 0, 0, 2, 0, 0, 0, 8, 4, 2, 0, 256, 64, 32, 16)


@pytest.fixture(autouse=True)
def ticking(monkeypatch):
    monkeypatch.setattr(dates, "now", count(1_800_000_000_000).__next__)


def push(tab, ask, moves):
    swipe(tab, *moves)
    tab.work(ask)
    return tab.screen.result


def swipe(tab, *moves):
    for move in moves:
        tab.run(App.move, move)


def again(screen):
    return screen.again()


def right_move(tab):
    return tab.screen.hint[0]


def wrong_move(tab):
    return next(move for move in tab.history.game.legal_moves if move != right_move(tab))


def solve_position(tab):
    """And go on to the next, if there is one."""
    while tab.screen.phase == "open":
        swipe(tab, right_move(tab))
    if tab.screen.is_between_positions:
        tab.run(go_on)


def pass_lesson(tab):
    for _ in range(1 + RIGHT_IN_A_ROW):
        solve_position(tab)


def answer(tab, ask, coach, well):
    chances = coach.chances(tab.history.game.rows, tab.screen.puzzle.goal)
    return push(tab, ask, [(max if well else min)(chances, key=chances.get)])


@pytest.fixture
def reviewed(ask):
    tab, game = AppTab(fragment="seed=plum"), played(1000, seed="plum")
    for index in range(game.cursor):
        tab.run(App.move, game.move_at(index))
    tab.review()
    tab.work(ask)
    return tab


# Lessons up to 2048


@pytest.mark.parametrize("number", DRILLS)
def test_a_lesson_is_open_until_its_example_and_its_practice_are_right_and_needs_no_coach(number):
    tab = AppTab(fragment=f"lesson={number}")
    assert tab.history.game.cells == LESSONS[number].task.start.cells
    steps = []
    while tab.screen.result != "passed":
        assert tab.screen.result == "open"
        assert not tab.library.learning().lessons
        assert not tab.analysis.pending
        steps.append(tab.view.moves)
        solve_position(tab)
    assert steps == ["Example", "Practice 1 of 3", "Practice 2 of 3", "Practice 3 of 3"]
    assert tab.view.won
    assert tab.library.learning().lessons == {number}
    assert tab.library.games() == []


def test_left_left_right_misses_the_first_lesson_and_rings_the_tile_that_left_its_corner():
    tab = AppTab(fragment="lesson=1")
    swipe(tab, "left", "left", "right", "down")
    assert tab.screen.result == "missed"
    assert tab.said("verdict").heading == words.WRONG
    assert "256" in tab.said("verdict").detail
    assert [tab.history.game.cells[cell] for cell in tab.view.rings] == [256]
    tab.do(again)
    assert tab.screen.result == "open"
    assert tab.history.moves == "ll"


def test_a_right_move_stays_on_the_board_until_a_swipe_or_next_which_play_nothing():
    tab, lesson = AppTab(fragment="lesson=2"), LESSONS[2]
    swipe(tab, *lesson.line)
    tab.do(again)
    assert tab.history.cursor == 1
    assert tab.said("verdict").heading == words.RIGHT
    swipe(tab, "left")
    assert tab.history.game.cells == lesson.practice[0].start.cells
    swipe(tab, right_move(tab))
    tab.run(go_on)
    assert tab.history.game.cells == lesson.practice[1].start.cells


def test_a_missed_position_is_tried_again_and_then_the_count_restarts_on_new_ones():
    tab, lesson = AppTab(fragment="lesson=2"), LESSONS[2]
    for _ in range(3):
        solve_position(tab)
    swipe(tab, wrong_move(tab))
    tab = tab.reloaded()
    assert tab.screen.result == "missed"
    tab.do(again)
    tab = tab.reloaded()
    assert tab.history.game.cells == lesson.practice[2].start.cells
    solve_position(tab)
    assert tab.view.moves == "Practice 1 of 3"
    assert tab.history.game.cells == lesson.practice[3].start.cells


def test_only_the_example_gives_a_hint():
    tab = AppTab(fragment="lesson=2")
    tab.run(App.ask_coach, type(tab.screen))
    assert tab.said("hint").move == "down"
    assert not tab.analysis.pending
    solve_position(tab)
    tab.run(App.ask_coach, type(tab.screen))
    assert tab.said("hint") is None


def test_a_lesson_is_turned_to_the_players_corner_and_stays_so_while_it_is_open():
    tab, home = AppTab(fragment="seed=kiwi"), Home("right", "up")
    game = pupils.played(pupils.pupil(["corner", "row"]), "kiwi", home)
    swipe(tab, *map(game.move_at, range(game.cursor)))
    tab.follow("lesson=1")
    assert tab.history.game.cells == home.turn_board(LESSONS[1].task.start.cells)
    assert tab.screen.instruction[1] == LESSONS[1].text_for(home) != LESSONS[1].text_for(STANDARD)
    solve_position(tab)
    assert tab.screen.marked_home(tab) == home
    tab.store = MemoryStore()  # with no games, a new diagnosis would give the standard home
    assert tab.reloaded().history.game.cells == home.turn_board(LESSONS[1].practice[0].start.cells)


@pytest.mark.parametrize("swipes", range(10))
def test_reload_and_back_keep_the_place_in_a_lesson(swipes):
    tab = AppTab(fragment="lesson=5")
    for _ in range(swipes):
        swipe(tab, "left" if tab.screen.is_between_positions else right_move(tab))
    shown, bookmark = tab.view, tab.bookmark
    assert tab.reloaded().view == shown
    tab.follow("lesson=2")
    tab.back_to(bookmark)
    assert tab.view == shown


@pytest.mark.parametrize("link", ["lesson=5", "lesson=12"])
def test_a_damaged_note_still_opens_its_lesson(link):
    tab = AppTab(fragment=link)
    swipe(tab, LESSONS[tab.screen.number].line[0])
    topic, boards = read_link(link, dates.today()), set()

    @settings(max_examples=60)
    @given(mutations(tab.screen.note()))
    def load(note):
        boards.add(exercise_on(tab.library, topic, note).view(tab).history.game.cells)

    load()
    assert len(boards) > 1


@pytest.mark.parametrize(
    ("passed", "number", "onward"),
    [({}, 2, 5), ({5, 6}, 2, 4), ({}, 10, 16), ({}, 16, 12)],
)
def test_next_lesson_is_the_next_unpassed_in_the_order_of_teaching(passed, number, onward):
    tab = AppTab(fragment=f"lesson={number}")
    tab.library.write(LEARNING, "", Learning(frozenset(passed)))
    pass_lesson(tab)
    assert tab.screen.following(tab.library)[0] == words.NEXT_LESSON
    tab.run(go_on)
    assert tab.screen.number == onward


def test_a_lesson_on_the_players_own_idea_leads_to_practice():
    tab = AppTab(fragment="lesson=1")
    pass_lesson(tab)
    tab.run(go_on)
    assert (tab.screen.fragment, max(tab.history.game.cells)) == ("guided", 128)


def test_with_no_lesson_left_the_last_leads_to_learn():
    tab = AppTab(fragment="lesson=4")
    tab.library.write(LEARNING, "", Learning(frozenset(LESSONS) - {4}))
    pass_lesson(tab)
    assert tab.screen.following(tab.library)[0] == words.FINISH
    tab.run(go_on)
    assert tab.panel == "learn"


# Endgames


@pytest.mark.parametrize("number", ENDGAMES)
def test_an_endgame_answers_its_mistake_and_is_passed_by_its_line(ask, number):
    tab, lesson = AppTab(fragment=f"lesson={number}"), LESSONS[number]
    assert push(tab, ask, [*lesson.mistake, "left", "down"]) == "missed"
    assert tab.history.cursor == len(lesson.mistake)
    assert tab.said("verdict").heading == words.WRONG
    assert tab.said("verdict").detail
    tab.do(again)
    assert tab.screen.result == "open"
    assert tab.history.cursor == len(lesson.mistake) - 1
    tab.follow(f"lesson={number}")
    push(tab, ask, lesson.line[:2])
    tab = tab.reloaded()
    assert push(tab, ask, lesson.line[2:]) == "passed"
    assert tab.library.learning().lessons == {number}


@pytest.mark.parametrize(("number", "home"), list(zip(cycle(ENDGAMES), HOMES[1:])))
def test_an_endgame_is_turned_to_the_players_corner(ask, number, home):
    store = with_games([pupils.played(pupils.pupil(["corner", "row"]), "kiwi", home)])
    tab, lesson = AppTab(store, f"lesson={number}"), LESSONS[number]
    assert tab.history.game.cells == home.turn_board(lesson.task.start.cells)
    line = list(map(home.turn_move, lesson.line))
    push(tab, ask, line[:2])
    tab = tab.reloaded()
    assert push(tab, ask, line[2:]) == "passed"
    assert tab.history.game.cells[home.corner] == lesson.task.make


def test_making_an_endgames_tile_out_of_its_corner_is_a_miss(ask):
    tab = AppTab(fragment="lesson=12")
    assert push(tab, ask, [*LESSONS[12].line[:-1], "right"]) == "missed"
    assert max(tab.history.game.cells) == 4096
    assert tab.said("verdict").detail == words.formation_broken(is_snake=True)
    assert tab.reloaded().history == tab.history


def with_task(monkeypatch, **changes):
    monkeypatch.setitem(
        LESSONS, 12, LESSONS[12]._replace(task=LESSONS[12].task._replace(**changes))
    )
    return AppTab(fragment="lesson=12")


def test_sound_moves_that_run_out_miss_and_start_again(ask, monkeypatch):
    tab = with_task(monkeypatch, moves=2)
    assert push(tab, ask, LESSONS[12].line) == "missed"
    assert tab.said("verdict").heading == words.OUT_OF_MOVES
    tab.do(again)
    assert tab.history.cursor == 0


def test_making_the_coachs_goal_early_passes_an_exercise(ask, monkeypatch):
    tab = with_task(monkeypatch, start=Game((*[0] * 12, 2048, 2048, 0, 0), "kiwi"), make=0)
    assert push(tab, ask, ["left", "up"]) == "passed"
    assert tab.history.cursor == 1


def test_moves_that_the_coach_failed_to_judge_are_judged_at_a_retry(ask, silent):
    tab = AppTab(fragment="lesson=12")
    assert push(tab, silent, LESSONS[12].line) == "open"
    assert "stopped answering" in tab.told
    tab.run(App.answer_notice, "Retry")
    assert push(tab, ask, []) == "passed"


# Links, puzzles and progress


@pytest.mark.parametrize("link", ["#Lesson=2", "lesson%3D2", "lesson= 2.", "lesson=02"])
def test_a_lesson_link_opens_as_people_write_it(link):
    assert AppTab(fragment=link).screen.number == 2
    tab = AppTab()
    tab.run(bringing.bring, b"Try https://example.com/#lesson=2!")
    assert tab.screen.number == 2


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


def test_puzzles_come_from_the_moves_that_the_review_showed(reviewed):
    game, moments = reviewed.screen.study.line, reviewed.screen.moments
    reviewed.go(Topic())
    assert reviewed.history.game.cells in {game.seek(each.move).game.cells for each in moments}


@pytest.mark.parametrize("how", ["followed", "pasted", "lesson"])
def test_only_a_game_that_the_player_played_makes_puzzles(ask, how):
    link = link_to(played(1000))
    tab = AppTab(fragment={"followed": link, "pasted": "", "lesson": "lesson=12"}[how])
    if how == "pasted":
        tab.run(bringing.bring, link.encode())
    if how == "lesson":
        push(tab, ask, LESSONS[12].mistake)
    tab.review()
    tab.work(ask)
    assert tab.screen.grading(tab).review.key_moments
    assert tab.library.learning().puzzles == ()


def test_a_missed_puzzle_comes_back_turned_until_it_is_solved_twice(reviewed, ask, coach):
    tab, total = reviewed, len(reviewed.library.learning().puzzles)
    tab.go(Topic())
    goal = tab.screen.puzzle.goal
    first, boards = tab.screen.puzzle.cells, {tab.history.game.cells}
    assert tab.screen.instruction[1] == words.puzzle_text(goal, 0, 1, is_aided=False)
    assert answer(tab, ask, coach, well=False) == "missed"
    assert tab.screen.instruction[1] == words.puzzle_text(goal, 0, 1, is_aided=True)
    assert tab.said("verdict").detail.endswith(words.puzzle_left(2))
    tab = tab.reloaded()
    tab.work(ask)
    tab.do(again)
    tab = tab.reloaded()
    # The second try at the first does not count.
    for left in [words.puzzle_left(2), *[words.puzzle_left(0)] * (total - 1)]:
        assert tab.panel is None
        assert answer(tab, ask, coach, well=True) == "passed"
        assert tab.said("verdict").detail.endswith(left)
        tab.run(go_on)
    for owed in (2, 1):
        assert tab.panel == "learn"
        (waiting,) = tab.library.learning().waiting()
        assert waiting.cells == first
        assert waiting.owed == owed
        tab.go(Topic())
        boards.add(tab.history.game.cells)
        assert tab.screen.instruction[1] == words.puzzle_text(goal, 1, owed, is_aided=False)
        answer(tab, ask, coach, well=True)
        assert tab.said("verdict").detail.endswith(words.puzzle_left(owed - 1))
        tab.run(go_on)
    assert tab.library.learning().waiting() == []
    assert len(boards) == 3
    tab.follow(link_to(played(1000)))
    tab.review()
    tab.work(ask)
    assert tab.library.learning().waiting() == []


def test_a_puzzle_solved_by_a_hint_comes_back(reviewed, ask):
    reviewed.go(Topic())
    cells = reviewed.screen.puzzle.cells
    reviewed.do(lambda screen: screen.ask_hint())
    reviewed.work(ask)
    assert push(reviewed, ask, [reviewed.said("hint").move]) == "passed"
    assert reviewed.said("verdict").detail.endswith(words.puzzle_left(2))
    assert cells in [puzzle.cells for puzzle in reviewed.library.learning().waiting()]


@pytest.mark.parametrize("way_back", ["link", "an earlier entry"])
def test_a_hint_counts_though_the_puzzle_is_left_and_opened_again(reviewed, ask, coach, way_back):
    tab = reviewed
    tab.library.write(LEARNING, "", Learning(puzzles=tab.library.learning().puzzles[:1]))
    tab.go(Topic())
    bookmark = tab.bookmark
    tab.go(Topic())
    tab.do(lambda screen: screen.ask_hint())
    tab.work(ask)
    tab.go(None)
    tab.follow("puzzles") if way_back == "link" else tab.back_to(bookmark)
    assert answer(tab, ask, coach, well=True) == "passed"
    (waiting,) = tab.library.learning().waiting()
    assert tab.said("verdict").detail.endswith(words.puzzle_left(waiting.owed))


def test_missed_puzzles_open_after_the_clock_has_gone_back():
    tab, in_an_hour = AppTab(), dates.now() + 3_600_000
    missed = puzzles(1, 2, tries=1, owed=2)
    tab.library.add_learning(Learning(puzzles=[each._replace(seen=in_an_hour) for each in missed]))
    tab.go(Topic())
    _, following = tab.screen.following(tab.library)
    assert {tab.screen.puzzle.cells, following.puzzle.cells} == {each.cells for each in missed}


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
    assert here.library.learning() == there.library.learning()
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


def test_a_lesson_passed_since_an_erase_stays_when_the_rest_is_brought_back():
    tab = AppTab().play(5)
    for number, then in ((1, backup.erase), (2, backup.bring_back)):
        tab.follow(f"lesson={number}")
        pass_lesson(tab)
        tab.run(then)
    assert tab.library.learning().lessons == {1, 2}
    assert tab.history.cursor == 5


def test_a_released_export_with_progress_opens_whole():
    tab = AppTab()
    tab.run(bringing.bring, (SAMPLES / "export-v1-learning.json").read_bytes())
    lessons, (fresh, missed) = tab.library.learning()
    assert lessons == {1}
    assert fresh == Puzzle(fresh.cells, goal=1024, habit="room", seen=1798706574025)
    assert missed.tries == 1
    assert missed.owed == 2
    assert missed.cells[-4:] == (512, 256, 64, 32)
    faults = "ahead:6 merge:16 room:9 order:1"
    assert [result.report for result in tab.results()] == [(65, 506, faults)]
    assert tab.library.dailies() == {date(2026, 12, 31)}
    assert tab.library.best(4).score == 7308
    assert tab.library.best(4).tile == 512


def test_at_the_limit_a_solved_puzzle_goes_before_an_older_unsolved_one():
    unsolved = puzzles(1, MOST_PUZZLES)
    assert Learning().with_puzzles(unsolved + puzzles(500, 1, owed=0)).puzzles == unsolved


@pytest.mark.parametrize(
    ("cells", "goal"), [(CELLS, 256), ((2, 4) * 4 + (2,), 128), ((512, *[0] * 15), 512)]
)
def test_a_stored_puzzle_that_cannot_be_played_is_refused(cells, goal):
    with pytest.raises(SaveError, match="puzzles"):
        LEARNING.decode(LEARNING.encode(Learning(puzzles=(Puzzle(cells, goal, "row", 5),)), {}))
