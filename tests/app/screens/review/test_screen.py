"""A review: its takeaway, its key moves, its goal, and what is kept of it."""

from itertools import islice

import pytest

from tests.games import AppTab, link_to, played, with_games
from tools import players, pupils
from twenty48 import Game, plan
from twenty48.app import backup, bringing, navigation
from twenty48.app.app import App
from twenty48.app.screens.review.screen import Reviewing
from twenty48.app.screens.study.state import Study
from twenty48.app.view import announcement
from twenty48.coach.questions import HintFor, Judge
from twenty48.game.history import History, given_tile
from twenty48.game.records.attempt import Report
from twenty48.game.rules import slide
from twenty48.saving import kept
from twenty48.saving.in_progress import InProgress
from twenty48.saving.kinds import KEPT
from twenty48.saving.vault import Vault
from twenty48.words import reviewing as words
from twenty48.words import sharing
from twenty48.words.coaching import percent


def test_a_review_leaves_out_undone_moves_but_not_the_rest_of_a_replay():
    tab = AppTab().play(9)
    tab.do(InProgress.seek_by, -4)
    for each, moves in [(tab, 5), (AppTab(fragment=link_to(played(20))), 20)]:
        each.review()
        assert len(each.screen.study.line.moves) == moves
        assert each.screen.name == "review"


def review_in(tab):
    return tab.screen.grading(tab).review


def moves_judged(ask):
    return sum(len(asked.turns) for asked in ask.questions if isinstance(asked, Judge))


@pytest.fixture
def tab(ask):
    """At the first key move of a lost game's review, which is a fault."""
    tab = AppTab(fragment="seed=mango")
    for turn in players.turns(players.corner_habit, "mango"):
        tab.run(App.move, turn.move)
    tab.game = tab.history
    tab.run(navigation.review, tab.game)
    tab.work(ask)
    tab.do(Reviewing.next_moment)
    return tab


def test_it_is_the_apis_review_and_its_report_is_stored(tab, coach):
    review = coach.review(tab.game.start, map(tab.game.move_at, range(tab.game.cursor)))
    assert review_in(tab).moments == review.moments
    (result,) = tab.results()
    assert result.report == Report(round(review.accuracy), tab.game.cursor)
    assert not result.assisted


def test_a_key_moment_asks_before_it_tells(tab):
    judgement, shown = tab.screen.judgement(tab), tab.view
    assert shown.best_move is None
    assert shown.worse_move is None
    assert (
        judgement.best not in shown.message.heading and judgement.reason not in shown.message.detail
    )
    tab.do(Reviewing.compare, "answered")
    shown = tab.view
    assert shown.best_move == judgement.best
    assert shown.worse_move == judgement.move
    assert shown.message.detail.startswith(judgement.reason)
    assert f"from {percent(judgement.chance)} to" in shown.message.detail
    tab.do(Reviewing.next_moment)
    tab.do(Reviewing.previous_moment)
    assert tab.screen.phase == "asking"


@pytest.mark.parametrize(("which", "heading"), [("best", words.FOUND), ("move", "Your try")])
def test_a_try_at_a_question_is_judged_and_then_the_answer_shows(tab, ask, which, heading):
    judgement = tab.screen.judgement(tab)
    tab.run(App.move, getattr(judgement, which))
    tab.work(ask)
    assert tab.said("verdict").heading.startswith(heading)
    tab.do(Reviewing.compare, "answered")
    assert tab.view.best_move == judgement.best


def test_the_two_boards_can_be_compared_and_the_better_one_followed(tab, ask):
    judgement, line = tab.screen.judgement(tab), tab.history
    for board, move in (("played", judgement.move), ("better", judgement.best)):
        tab.do(Reviewing.compare, board)
        assert tab.view.history.game.cells == slide(line.game.cells, move).cells
        assert move in tab.said("verdict").heading
        assert tab.view.best_move is None
    tab.run(App.move, judgement.best)
    assert tab.view.history == line
    tab.do(Reviewing.follow_better, tab)
    assert tab.history.move_at(line.cursor) == judgement.best
    tab.work(ask)
    assert tab.history.cursor == line.cursor + 5 or tab.history.game.over  # the tiles are random
    assert not (tab.screen.study.is_playing)
    tab.do(Study.back_to_line)
    assert tab.view.history == line


def test_next_leads_from_the_takeaway_through_at_most_four_moves_and_back(tab):
    tab.do(Reviewing.previous_moment)
    opening, asked = tab.view, []
    assert opening.row == "takeaway"
    while tab.do(Reviewing.next_moment) or tab.view.row == "asking":
        assert tab.view.layout == "review"
        asked.append(tab.screen.judgement(tab))
    assert 0 < len(asked) <= 4
    assert max(review_in(tab).moves, key=lambda move: move.chance_lost) == asked[0]
    assert tab.view == opening._replace(row="finished")
    for judgement in reversed(asked):
        tab.do(Reviewing.previous_moment)
        assert tab.screen.judgement(tab) == judgement


def test_a_fault_with_no_reason_leads_with_what_follows_and_makes_a_puzzle(ask, monkeypatch):
    monkeypatch.setattr("twenty48.coach.judge._what_was_wrong", lambda *_: None)
    tab = AppTab(fragment="board=2,4,2,2/4,32,16,8/32,64,128,32/2048,512,256,128")
    tab.run(App.move, "left")
    tab.review()
    tab.work(ask)
    assert tab.said("verdict").heading == words.NO_HABIT[0]
    tab.do(Reviewing.next_moment)
    assert not tab.screen.leads_with_sequel(tab)  # it would give the answer away
    tab.do(Reviewing.compare, "answered")
    assert tab.screen.leads_with_sequel(tab)
    assert len(tab.reloaded().library.learning().puzzles) == 1


def test_a_game_past_2048_is_told_what_cost_most_and_no_beginners_rule(ask):
    tab = AppTab(with_games([pupils.played(pupils.greedy, f"game {n}") for n in range(3)]))
    start = Game.from_text("0,2,4,2/0,8,16,4/0,32,8,2/4096,128,64,16")
    tab.run(navigation.review, History.begin(start).play("up"))
    tab.work(ask)
    assert tab.said("verdict").heading == words.CAUSES["corner"][0]
    tab.do(Reviewing.next_moment)
    tab.do(Reviewing.compare, "answered")
    assert not tab.screen.leads_with_sequel(tab)


def test_the_takeaway_is_the_players_diagnosis_and_needs_no_coach():
    games = [pupils.played(pupils.grabber, f"game {number}") for number in range(3)]
    tab = AppTab(with_games(games))
    for game in games:
        tab.run(navigation.review, game)
        assert tab.said("verdict").heading == words.work_on("merge")
        assert tab.said("verdict").done == 0


def test_someone_elses_game_has_a_takeaway_of_its_own():
    tab = AppTab(with_games([pupils.played(pupils.pupil(["corner", "row"]), "mine")]))
    tab.run(navigation.review, pupils.played(pupils.greedy, "theirs"))
    assert tab.said("verdict").heading == words.work_on("corner")


def test_a_winners_takeaway_is_what_cost_most(ask):
    games = (pupils.played(pupils.pupil(), f"game {number}") for number in range(20))
    wins, loss = list(islice((game for game in games if game.game.won), 3)), played(90)
    tab = AppTab(with_games([*wins, loss]))
    tab.run(navigation.review, loss)
    assert tab.said("verdict") is None
    tab.work(ask)
    faults = len(next(iter(review_in(tab).habits.values())))
    assert tab.said("verdict").heading == words.CAUSES[review_in(tab).takeaway][0]
    assert all(review_in(tab).moves[moment.move].is_fault for moment in tab.screen.moments)
    assert words.habit_cost(faults) in tab.said("verdict").detail


def test_the_tiles_that_a_reason_names_are_ringed_on_every_board(ask):
    tab = AppTab(fragment="board=0,2,4,2/0,8,16,4/0,32,8,2/512,128,64,16")
    tab.run(App.move, "up")
    tab.review()
    tab.work(ask)
    tab.do(Reviewing.next_moment)
    assert tab.view.rings == ()
    for phase in ("answered", "played", "better"):
        tab.do(Reviewing.compare, phase)
        assert [tab.view.history.game.cells[cell] for cell in tab.view.rings] == [512]
        assert "512" in tab.said("verdict").detail


@pytest.fixture
def at_slip(ask):
    """At a question, for a player told to keep their corner, whose move cost nothing."""
    for number in range(23, 60):
        game = pupils.played(players.at_random, f"game {number}")
        tab = AppTab(with_games([game]))
        tab.run(navigation.review, game)
        tab.work(ask)
        for _ in tab.screen.moments:
            tab.do(Reviewing.next_moment)
            if tab.screen.judgement(tab).slip == "left-home":
                return tab
    raise AssertionError("no review showed such a slip")


def test_a_review_marks_the_one_home_that_all_its_reasons_are_about(ask):
    home = plan.Home("right", "up")
    game = pupils.played(pupils.pupil(["corner"], forgets={"corner": 0.1}), "game 1", home)
    tab = AppTab(with_games([pupils.played(pupils.pupil(["corner", "row"]), "kiwi", home), game]))
    tab.run(navigation.review, game.seek(70))
    tab.work(ask)
    assert tab.screen.marked_home(tab) == home
    slips = {at: move for at, move in enumerate(review_in(tab).moves) if move.slip}
    assert slips
    for cursor, slip in slips.items():
        tab.do(Study.seek, cursor)
        assert tab.screen.marked_home(tab) == home
        pair = slip.move, slip.better
        assert plan.preferred(tab.history.game.cells, home, among=pair) == (slip.better,)


def test_a_slip_is_asked_about_by_its_habit_and_answered_with_the_plans_move(at_slip):
    tab, slip, cells = at_slip, at_slip.screen.judgement(at_slip), at_slip.history.game.cells
    assert tab.said("verdict").heading == words.habit_question(tab.history.cursor, "corner")
    assert tab.view.best_move is None
    tab.do(Reviewing.compare, "answered")
    assert tab.view.best_move == slip.planned
    assert tab.view.worse_move == slip.move
    tab.do(Reviewing.compare, "better")
    assert tab.view.history.game.cells == slide(cells, slip.planned).cells
    assert tab.said("verdict").detail.startswith(slip.praise)
    assert [tab.view.history.game.cells[cell] for cell in tab.view.rings] == [max(cells)]
    cursor = tab.history.cursor
    tab.do(Reviewing.follow_better, tab)
    assert tab.history.move_at(cursor) == slip.planned


def test_only_an_answer_that_keeps_the_habit_is_well_found(at_slip, ask):
    tab, slip, game = at_slip, at_slip.screen.judgement(at_slip), at_slip.history.game
    (corner,) = slip.cells
    found = []
    for move in game.legal_moves:
        tab.do(Reviewing.compare, "answered")
        tab.run(App.move, move)
        tab.work(ask)
        if tab.said("verdict").heading.startswith(words.FOUND):
            assert "breaks" not in tab.said("verdict").heading
            found.append(move)
    assert slip.planned in found
    assert all(slide(game.cells, move).cells[corner] == max(game.cells) for move in found)


def test_in_every_move_a_slip_points_to_the_plans_move_and_stepping_goes_on(at_slip):
    tab, shown = at_slip, [moment.move for moment in at_slip.screen.moments]
    moves = review_in(tab).moves
    index = next(at for at, move in enumerate(moves) if move.slip and at not in shown)
    tab.do(Study.seek, index)
    assert tab.view.best_move == moves[index].planned
    assert tab.view.worse_move == moves[index].move
    assert tab.view.row == "stepping"
    tab.do(Study.seek, shown[0])
    assert tab.view.row == "comparing"


def test_a_swipe_at_an_answer_is_a_try_and_a_step_leads_to_every_move(tab):
    cursor = tab.history.cursor
    tab.do(Reviewing.compare, "answered")
    tab.run(App.move, tab.game.move_at(cursor))
    assert tab.view.layout == "review"
    tab.do(Study.back_to_line)
    assert tab.reloaded().view.layout == "review"
    assert tab.history.cursor == cursor
    tab.do(Study.seek_by, -1)
    assert tab.view.layout == "study"
    assert tab.said("verdict").heading.startswith(f"Move {cursor}: Moving")


def test_a_win_that_is_reviewed_is_assisted_only_once_it_goes_on(ask):
    tab = AppTab(fragment="board=1024,1024,0,0/2,2,0,0/4,0,0,0/0,0,0,0")
    tab.run(App.move, "left")
    link = tab.screen.fragment
    tab.run(navigation.review, tab.history)
    tab.work(ask)
    tab.back_to((link, "back"))
    assert "assisted" not in tab.view.notes + sharing.result(tab.attempt.result, 0).text
    assert "assisted" in tab.play(2).view.notes


def test_results_show_as_they_come(ask):
    tab = AppTab(fragment=link_to(played(100)))
    tab.review()
    tab.work(ask, most=1)
    assert tab.view.message.done == 0.25
    tab.do(Study.seek, 9)
    assert tab.said("verdict").heading.startswith("Move 10: Moving")
    tab.work(ask)
    assert tab.history.cursor == 9


def test_another_goal_is_judged_afresh_and_leaves_the_report_alone(tab, ask):
    (before,) = tab.results()
    assert tab.screen.goals == [512, 1024, 2048]
    tab.do(Reviewing.aiming_at, 2048)
    tab.work(ask)
    tab.do(Study.toggle_hints)
    tab.work(ask)
    assert review_in(tab).goal == tab.reloaded().screen.goal == 2048
    assert "2048" in tab.said("hint").heading
    assert tab.results() == [before]


def test_a_review_stops_where_its_goal_is_made(ask):
    tab = AppTab(fragment="board=256,256,0,0/0,0,0,0/0,0,0,0/0,0,0,0")
    tab.run(App.move, "left")
    tab.play(5).review()
    tab.do(Reviewing.aiming_at, 512)
    tab.work(ask)
    assert [move.chance_after for move in review_in(tab).moves] == [1]


def test_a_review_is_kept_but_not_exported(tab, ask):
    ask.questions.clear()
    later = AppTab(tab.store, link_to(tab.game))
    later.review()
    later.work(ask)
    assert later.screen.grading(later).judgements == tab.screen.grading(tab).judgements
    assert moves_judged(ask) == 0
    assert KEPT not in backup.exported(later)
    (key,) = later.library.vault.keys(KEPT)
    tab.store.data[key] = tab.store.data[key][:-9]
    later = later.reloaded()
    later.work(ask)
    assert later.screen.grading(later).judgements == tab.screen.grading(tab).judgements
    assert later.told == ""


def test_kept_reviews_make_way_for_newer_ones_and_for_any_game(tab, monkeypatch):
    vault = Vault(tab.store)
    tab.store.room = tab.store.used()
    tab.go(None)
    assert tab.play(3).told == ""
    assert vault.keys(KEPT) == []
    assert tab.saving
    tab.store.room = 10**9
    monkeypatch.setattr(kept, "MOST_KEPT", 100)
    for now in range(9):
        kept.keep(vault, f"r{now}", [now], now)
    kept.keep(vault, "long", list(range(999)), 9)
    assert [kept.recall(vault, name) for name in ("r0", "r8")] == [None, [8]]


def test_stepping_back_from_a_try_names_the_move_on_the_board(tab):
    tab.do(Study.seek, 50)
    tab.run(App.move, next(m for m in tab.history.game.legal_moves if m != tab.game.move_at(50)))
    tab.do(Study.seek, 41)
    assert tab.said("verdict").heading.startswith(f"Move 42: Moving {tab.game.move_at(41)}")


def test_a_reload_at_the_last_board_stays_there(tab, ask):
    tab.do(Study.seek, tab.game.cursor)
    tab = tab.reloaded()
    tab.work(ask)
    assert review_in(tab)
    assert tab.history.at_end


def test_a_move_whose_tile_is_awaited_is_not_reviewed():
    tab = AppTab(fragment="study=0,2,0/0,0,0/0,0,0")
    tab.do(Study.toggle_choosing)
    tab.run(App.move, "left")
    assert tab.screen.whole_game.cursor == 0


def test_a_report_outlives_an_import_of_the_same_moves_undone_and_redone(ask):
    here, there = AppTab().play(30), AppTab()
    there.run(bringing.bring, backup.exported(here).encode())
    here.run(navigation.review, here.history)
    here.work(ask)
    (before,) = here.results()
    for moves in (-1, 1):
        there.do(InProgress.seek_by, moves)
    here.run(bringing.bring, backup.exported(there).encode())
    assert [result.report for result in here.results()] == [before.report] != [None]


def test_kept_reviews_make_way_for_an_import(tab):
    file = backup.exported(AppTab().play(9)).encode()
    kept.keep(tab.library.vault, "long", [n**9 for n in range(4000)], now=0)
    tab.store.room = tab.store.used()
    tab.run(bringing.bring, file)
    assert len(tab.results()) == 2


@pytest.mark.parametrize(
    ("tile", "heading"), [(2, "the game was lost here"), (4, "a better move here")]
)
def test_only_a_move_that_ended_the_game_is_said_to_have(ask, tile, heading):
    start = Game.from_text("4,8,32,0/32,64,16,8/8,32,128,16/64,128,256,512")
    tab = AppTab()
    tab.run(navigation.review, History.begin(start).play("right", given_tile(0, tile)))
    tab.work(ask)
    tab.do(Reviewing.next_moment)
    assert heading in tab.said("verdict").heading


def test_a_second_guess_after_a_wrong_try_is_at_the_same_question(tab, ask):
    judgement, line = tab.screen.judgement(tab), tab.history
    for guess in (judgement.move, judgement.best):
        tab.run(App.move, guess)
        tab.work(ask)
        assert tab.history.game in [game for _, game in line.game.outcomes(guess)]
    assert tab.said("verdict").heading.startswith(words.FOUND)
    tab.run(App.move, tab.history.game.legal_moves[0])
    assert tab.history.cursor == line.cursor + 2


def test_a_verdict_is_announced_when_it_changes_and_only_then(tab):
    asking = tab.view
    tab.do(Reviewing.compare, "answered")
    assert tab.said("verdict").detail in announcement(asking, None, tab.view)
    assert announcement(tab.view, None, tab.view) == ""


@pytest.mark.parametrize("interruption", ["leave", "reload", "too long to keep"])
def test_a_review_resumes_where_it_was_left(ask, monkeypatch, interruption):
    if interruption == "too long to keep":
        monkeypatch.setattr(kept, "MOST_KEPT", 10)
    game = played(160)
    tab = AppTab(fragment=link_to(game))
    tab.review()
    tab.work(ask, most=3)
    bookmark = tab.bookmark
    if interruption == "reload":
        tab = tab.reloaded()
    else:
        tab.go(None)
        tab.back_to(bookmark)
    tab.work(ask)
    assert len(review_in(tab).moves) == game.cursor
    assert moves_judged(ask) == game.cursor


def test_a_hint_goes_before_a_review_that_is_under_way(ask):
    tab = AppTab(fragment=link_to(played(160)))
    tab.review()
    tab.work(ask, most=1)
    tab.do(Study.toggle_hints)
    tab.work(ask)
    assert [type(asked) for asked in ask.questions[:3]] == [Judge, HintFor, Judge]


def test_a_review_goes_on_while_the_game_plays_back(ask):
    tab = AppTab(fragment=link_to(played(60)))
    tab.review()
    tab.do(Study.play_or_pause)
    tab.work(ask, most=3)
    assert review_in(tab)
    assert tab.screen.study.is_playing
