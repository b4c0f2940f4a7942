"""The coach, switched on in a practice position."""

from tests.games import CORNERED, CROWDED, AppTab, figures
from twenty48.app import navigation
from twenty48.app.app import App
from twenty48.app.screens.play import Play
from twenty48.saving.in_progress import InProgress

# Right slides the 16384 out of its corner.
EXPERTS = "0,0,0,0/2,0,0,2/8,64,32,4/16384,8192,512,0"


def coached(board):
    tab = AppTab(fragment=f"board={board}")
    tab.run(navigation.switch_coach)
    return tab


def played(tab, ask, *moves):
    for move in moves:
        tab.run(App.move, move)
    tab.work(ask)
    return tab


def hint(tab, ask):
    tab.run(App.ask_coach, Play)
    tab.work(ask)
    return tab.said("hint").move


def test_it_is_silent_until_switched_on_and_after_being_switched_off(ask):
    assert played(AppTab(fragment=f"board={EXPERTS}"), ask, "right").said("warning") is None
    tab = played(coached(EXPERTS), ask, "right")
    assert 16384 in figures(tab.said("warning").detail)
    tab.run(navigation.switch_coach)
    assert not (tab.said("warning") or tab.reloaded().screen.is_coached)


def test_each_move_is_graded_and_a_take_back_does_not_mend_the_accuracy(ask):
    tab = coached(EXPERTS)
    move = hint(tab, ask)
    assert move in played(tab, ask, move).said("grade").heading
    assert figures(tab.view.notes) == [100]
    played(tab, ask, "up" if "up" in tab.history.game.legal_moves else "right")
    (accuracy,) = figures(tab.view.notes)
    assert accuracy < 100
    tab.do(InProgress.seek_by, -1)
    assert figures(tab.view.notes) == figures(tab.reloaded().view.notes) == [accuracy]


def test_a_warning_that_is_reloaded_comes_back_and_is_counted_once(ask):
    tab = played(coached(CROWDED), ask, "left")
    assert figures(tab.view.notes) < [100]
    again = played(tab.reloaded(), ask)
    assert (again.said("warning"), again.view.notes) == (tab.said("warning"), tab.view.notes)


def test_moves_that_outrun_the_coach_are_graded_and_only_the_last_is_objected_to(ask):
    tab = played(coached(CORNERED), ask, "up", "down")
    assert figures(tab.view.notes) < [100]
    assert not tab.said("warning") or "up" not in tab.said("warning").detail


def test_it_grades_3_by_3_too(ask):
    assert played(coached("2,0,0/4,2,0/64,8,4"), ask, "right").view.notes.count("accuracy")


def test_its_word_on_a_copy_of_the_players_own_board_makes_that_game_assisted(ask):
    tab = AppTab().play(30)
    tab.run(navigation.practise, tab.history.game)
    tab.run(navigation.switch_coach)
    played(tab, ask, tab.history.game.legal_moves[0]).run(navigation.go_to_my_game)
    assert tab.attempt.result.assisted
