from datetime import date

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from tests.games import AppTab, MemoryStore, played
from twenty48 import Game
from twenty48.app import navigation
from twenty48.app.screens.play import Play
from twenty48.game.place import Place
from twenty48.game.records.totals import Best
from twenty48.saving.in_progress import InProgress

KIWI = Place("challenge", 4, "kiwi")
NEARLY_WON = Place("practice", 3, cells=(128, 128, 0, 0, 0, 0, 0, 0, 0))


@pytest.fixture
def tab():
    return AppTab()


def test_new_game_twice_can_be_taken_back_and_loses_neither(tab):
    old = tab.play(40).attempt
    tab.do(InProgress.new_game)
    tab.play(2).do(InProgress.new_game)
    new = tab.play(1).attempt
    tab.do(InProgress.take_back)
    assert tab.attempt == old
    tab.do(InProgress.take_back)
    assert tab.attempt == new


def test_the_offer_lasts_until_the_new_game_outscores_the_old(tab):
    score = tab.play(15).history.game.score
    tab.do(InProgress.new_game)
    while tab.history.game.score <= score:
        assert f"({score} points)" in tab.view.offer
        tab.play(1)
    assert not tab.view.offer


def test_the_offer_is_of_a_game_really_played_even_if_an_older_one_scored_more(tab):
    tab.choose_size(6)
    tab.play(100).do(InProgress.new_game)
    second = tab.play(25).attempt
    tab.do(InProgress.new_game)
    tab.do(InProgress.take_back)
    assert tab.attempt == second


def test_the_win_holds_play_until_it_is_seen_and_undo_does_not_see_it(tab):
    tab.go(NEARLY_WON)
    for _ in range(2):
        tab.do(InProgress.seek_by, -1)
        tab.move("left")
        tab.move("down")
        assert tab.view.state == "won"
        assert tab.history.cursor == 1
    tab.do(InProgress.keep_going)
    tab.do(InProgress.seek_by, -1)
    tab.move("left")
    assert tab.view.state == "playing"


def test_there_is_one_goal(tab):
    assert "2048" in tab.said("rules").heading
    assert "2048" not in tab.view.notes
    tab.go(NEARLY_WON)
    assert tab.view.notes[-3:] == "256"
    tab.move("left")
    tab.do(InProgress.keep_going)
    assert tab.view.notes[-3:] == "512"


def test_a_practice_position_that_holds_the_goal_shows_no_banner(tab):
    tab.go(Place("practice", 3, cells=(256, 2, 2, 0, 0, 0, 0, 0, 0)))
    tab.move("left")
    assert tab.view.banner is None


def test_practice_goes_on_from_its_score_and_never_counts(tab):
    tab.run(navigation.practise, Game(NEARLY_WON.cells, "any", score=7188))
    tab.move("left")
    assert tab.reloaded().history.game.score == 7188 + 256
    assert tab.reloaded().history.seek(0).game.score == 7188
    assert tab.screen.stored.best == Best()
    assert tab.records(3).unfinished == 0
    assert tab.records(3).finished == []


def test_a_challenge_is_the_engines_game_at_every_try(tab):
    tab.go(KIWI)
    tab.play(10).do(InProgress.new_game)
    assert tab.history.game == Game.new(4, "kiwi")


def test_a_hint_for_a_board_that_another_tab_has_moved_is_never_shown(tab, ask):
    tab.do(Play.ask_hint)
    AppTab(tab.store).play(1)
    tab.follow_other_tab("")
    tab.work(ask)
    assert tab.said("hint") is None
    assert not tab.attempt.result.assisted


def test_a_hint_and_the_caption_never_name_two_goals(ask):
    tab = AppTab(fragment="seed=kiwi").replay(played(120))
    assert not tab.said("rules")
    assert "2048" in tab.view.notes
    tab.do(Play.ask_hint)
    tab.work(ask)
    assert tab.said("hint")
    assert "2048" not in tab.view.notes


def test_start_up_and_moves_read_no_old_results(tab):
    tab.play(9).do(InProgress.new_game)
    tab.store.full_reads = 0
    again = AppTab(tab.store).play(5)
    again.do(InProgress.new_game)
    again.go(KIWI)
    assert tab.store.full_reads == 0


class TwoTabs(RuleBasedStateMachine):
    """Whatever is done, in either tab, every game played and every record is still there."""

    sides = st.sampled_from([0, 1])

    def __init__(self):
        super().__init__()
        self.store = MemoryStore()
        self.tabs = [AppTab(self.store), AppTab(self.store)]
        self.histories, self.top_scores, self.in_progress = {}, {}, {}

    def note(self, tab):
        result, history, _ = tab.attempt
        assert not tab.notices
        self.in_progress[tab.screen.stored.place] = result.id
        if history.moves:
            self.histories[result.id] = history
            if result.kind != "practice":
                key = (result.size, result.id)
                self.top_scores[key] = max(self.top_scores.get(key, 0), history.game.score)

    def arrive(self, tab):
        current = tab.screen.stored.slot.current
        assert self.in_progress.get(tab.screen.stored.place, current) == current
        self.note(tab)

    @rule(side=sides, moves=st.integers(1, 12))
    def play(self, side, moves):
        self.arrive(self.tabs[side].play(moves))

    @rule(side=sides, moves=st.sampled_from([-20, -1, 1, 20]))
    def undo_or_redo(self, side, moves):
        self.tabs[side].do(InProgress.seek_by, moves)
        self.arrive(self.tabs[side])

    @rule(side=sides, command=st.sampled_from([InProgress.new_game, InProgress.take_back]))
    def switch(self, side, command):
        self.tabs[side].do(command)
        self.note(self.tabs[side])

    @rule(side=sides, size=st.integers(3, 5))
    def change_size(self, side, size):
        self.tabs[side].choose_size(size)
        self.arrive(self.tabs[side])

    @rule(
        side=sides, place=st.sampled_from([None, KIWI, NEARLY_WON, Place.daily(date(2027, 1, 1))])
    )
    def follow_link(self, side, place):
        self.tabs[side].go(place, afresh=True)
        (self.note if place == NEARLY_WON else self.arrive)(self.tabs[side])

    @rule(side=sides, choice=st.integers(0, 9))
    def resume(self, side, choice):
        if ids := list(self.histories):
            tab, chosen = self.tabs[side], ids[choice % len(ids)]
            tab.run(navigation.open_stored, "resume", chosen)
            assert tab.history == self.histories[chosen]
            self.note(tab)

    @rule(side=sides)
    def reload(self, side):
        self.tabs[side] = self.tabs[side].reloaded()
        self.arrive(self.tabs[side])

    @invariant()
    def nothing_is_lost(self):
        tab = AppTab(MemoryStore(self.store.data))
        for attempt_id, history in self.histories.items():
            result, stored, _ = tab.library.attempt(attempt_id)
            assert stored == history
            assert result.end.score == history.to_end().game.score
        scores = {(r.size, r.id): r.score for r in tab.results() if r.counts}
        assert scores == self.top_scores
        for size in (3, 4, 5):
            best = max((score for (of, _), score in scores.items() if of == size), default=0)
            assert tab.library.best(size).score == best


TestTwoTabs = TwoTabs.TestCase
TestTwoTabs.settings = settings(max_examples=60, stateful_step_count=30)


def test_a_game_that_was_undone_is_offered_back_at_its_real_score():
    tab = AppTab().play(60)
    score = tab.history.game.score
    tab.do(InProgress.seek_by, -60)
    tab.do(InProgress.new_game)
    assert f"({score:,} points)" in tab.play(6).view.offer
