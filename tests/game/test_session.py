from datetime import date

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from tests.games import MemoryStore, open_session, play, played
from twenty48 import Game
from twenty48.game.place import Place
from twenty48.game.records import batches, records_for

KIWI = Place("challenge", 4, "kiwi")
NEARLY_WON = Place("practice", 3, cells=(128, 128, 0, 0, 0, 0, 0, 0, 0))


@pytest.fixture
def session():
    return open_session(MemoryStore())


def records(session, size=4):
    return records_for(size, [result for result, _ in session.library.entries()])


def test_new_game_twice_can_be_taken_back_and_loses_neither(session):
    play(session, 40)
    old = session.attempt
    session.new_game()
    play(session, 2)
    session.new_game()
    play(session, 1)
    new = session.attempt
    session.take_back()
    assert session.attempt == old
    session.take_back()
    assert session.attempt == new


def test_the_offer_lasts_until_the_new_game_outscores_the_old(session):
    play(session, 15)
    score = session.shown.game.score
    session.new_game()
    while session.shown.game.score <= score:
        assert session.slot.previous
        play(session, 1)
    assert not session.slot.previous


def test_the_offer_is_of_a_game_really_played_even_if_an_older_one_scored_more(session):
    session.choose_size(6)
    play(session, 100)
    session.new_game()
    play(session, 25)
    second = session.attempt
    session.new_game()
    session.take_back()
    assert session.attempt == second


def test_the_win_shows_once_and_holds_play_until_it_is_seen(session):
    session.open(NEARLY_WON)
    session.move("left")
    assert session.state == "won"
    assert not session.move("down")
    session.step(-1)
    session.move("left")
    assert session.state == "playing"


def test_a_practice_position_that_holds_the_goal_shows_no_banner(session):
    session.open(Place("practice", 3, cells=(256, 2, 2, 0, 0, 0, 0, 0, 0)))
    session.move("left")
    assert session.state == "playing"


def test_practice_replays_and_auto_play_never_count(session):
    own = session.attempt
    session.open(NEARLY_WON)
    session.move("left")
    session.open(played(50))
    session.seek(50)
    session.hand_copy_to_coach()
    assert session.shown.game.seed != "kiwi"
    session.play_for_coach(session.shown.game.legal_moves[0])
    session.open(None)
    assert session.attempt == own
    assert (session.library.best(3), session.library.best(4)) == (0, 0)
    assert not records(session, 3).results + records(session, 4).results


def test_a_challenge_is_the_engines_game_and_a_second_try_is_assisted(session):
    session.open(KIWI)
    session.new_game()
    assert session.shown.game == Game.new(4, "kiwi")
    assert not session.attempt.result.assisted
    play(session, 10)
    session.new_game()
    assert session.shown.game == Game.new(4, "kiwi")
    assert session.attempt.result.assisted


def test_ones_own_game_played_as_a_challenge_is_a_second_try(session):
    play(session, 1)
    session.open(Place("challenge", 4, session.shown.game.seed))
    assert session.attempt.result.assisted


def test_an_attempt_counts_once_at_its_highest_and_keeps_its_unassisted_score(session):
    session.choose_size(6)
    play(session, 30)
    clean = session.shown.game.score
    session.step(-1)
    play(session, 30)
    top = session.shown.game.score
    session.step(-50)
    found = records(session, 6)
    assert [result.assisted for result in found.results] == [True]
    assert (found.best, found.average, found.best_unassisted) == (top, top, clean)
    assert session.best == top > clean


def test_a_hint_for_another_board_is_refused(session):
    asked = session.shown.game
    play(session, 1)
    assert not session.accept_hint(asked)
    assert not session.attempt.result.assisted
    assert session.accept_hint(session.shown.game)
    assert session.attempt.result.assisted


def test_accuracy_is_kept_with_the_game_that_was_reviewed(session):
    play(session, 10)
    session.record_accuracy(session.shown.seek(5), 10.0)
    assert session.attempt.result.accuracy is None
    session.record_accuracy(session.shown, 80.0)
    session.step(-3)
    session.record_accuracy(session.shown, 20.0)
    session.step(3)
    assert records(session).results[0].accuracy == 80.0
    play(session, 1)
    assert records(session).results[0].accuracy is None


@pytest.mark.parametrize("count", [0, 1, 60, 61, 10_000])
def test_batches_cover_everything_once(count):
    runs = batches(count, 60)
    assert len(runs) <= 60
    assert [index for run in runs for index in run] == list(range(count))


class TwoTabs(RuleBasedStateMachine):
    """Whatever is done, in either tab, every game played and every record is still there."""

    tabs = st.sampled_from([0, 1])

    def __init__(self):
        super().__init__()
        self.store = MemoryStore()
        self.sessions = [open_session(self.store), open_session(self.store)]
        self.histories, self.top_scores, self.in_progress = {}, {}, {}

    def note(self, session):
        result, history, _ = session.attempt
        self.in_progress[session.place] = result.id
        if history.moves:
            self.histories[result.id] = history
            if session.place.kind != "practice":
                key = (result.size, result.id)
                self.top_scores[key] = max(self.top_scores.get(key, 0), history.game.score)

    def arrive(self, session):
        assert self.in_progress.get(session.place, session.slot.current) == session.slot.current
        self.note(session)

    @rule(tab=tabs, moves=st.integers(1, 12))
    def play(self, tab, moves):
        play(self.sessions[tab], moves)
        self.arrive(self.sessions[tab])

    @rule(tab=tabs, moves=st.sampled_from([-20, -1, 1, 20]))
    def undo_or_redo(self, tab, moves):
        self.sessions[tab].step(moves)
        self.arrive(self.sessions[tab])

    @rule(tab=tabs, command=st.sampled_from(["new_game", "take_back"]))
    def switch(self, tab, command):
        getattr(self.sessions[tab], command)()
        self.note(self.sessions[tab])

    @rule(tab=tabs, size=st.integers(3, 5))
    def change_size(self, tab, size):
        self.sessions[tab].choose_size(size)
        self.arrive(self.sessions[tab])

    @rule(tab=tabs, place=st.sampled_from([None, KIWI, NEARLY_WON, Place.daily(date(2027, 1, 1))]))
    def follow_link(self, tab, place):
        self.sessions[tab].open(place, afresh=True)
        (self.note if place == NEARLY_WON else self.arrive)(self.sessions[tab])

    @rule(tab=tabs, choice=st.integers(0, 9))
    def resume(self, tab, choice):
        if ids := list(self.histories):
            session, chosen = self.sessions[tab], ids[choice % len(ids)]
            session.resume(session.library.attempt(chosen))
            assert session.shown == self.histories[chosen]
            self.note(session)

    @rule(tab=tabs)
    def reload(self, tab):
        self.sessions[tab] = open_session(self.store)
        self.arrive(self.sessions[tab])

    @invariant()
    def nothing_is_lost(self):
        session = open_session(MemoryStore(self.store.data))
        for attempt_id, history in self.histories.items():
            assert session.library.attempt(attempt_id).history == history
        for size in (3, 4, 5):
            scores = [score for (of, _), score in self.top_scores.items() if of == size]
            assert sorted(result.score for result in records(session, size).results) == sorted(
                scores
            )
            assert (session.library.best(size) or 0) == max(scores, default=0)


TestTwoTabs = TwoTabs.TestCase
TestTwoTabs.settings = settings(max_examples=60, stateful_step_count=30)
