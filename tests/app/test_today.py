"""What the line above the board offers, the daily's medals, and the card at a game's end."""

from datetime import date, datetime
from functools import cache

import pytest

from tests.games import AppTab, figures, opened_sample, played, with_games
from tools import pupils
from twenty48.app import navigation
from twenty48.app.app import App
from twenty48.game.formats.links import Topic
from twenty48.game.place import Place
from twenty48.game.records import dates
from twenty48.game.records.totals import daily_tiles
from twenty48.saving.in_progress import InProgress
from twenty48.words import daily, endings


@pytest.fixture
def set_day(monkeypatch):
    def set_day(day):
        now = int(datetime(2027, 1, day, 12).timestamp() * 1000)
        monkeypatch.setattr(dates, "now", lambda: now)

    set_day(1)
    return set_day


@cache
def good_daily(day):
    return pupils.played(pupils.pupil(), f"daily 2027-01-{day:02}")


def ended(game, store=None):
    tab = AppTab(store, f"seed={game.start.seed}").replay(game)
    tab.work()
    return tab


def test_a_newcomer_is_told_the_rules_until_they_know_them(set_day):
    tab = AppTab()
    assert tab.said("suggestion") is None
    assert figures(tab.said("rules").heading) == [2048]
    tab.follow("seed=kiwi")
    assert tab.replay(played(1000), until=64).view.message is None
    assert AppTab(fragment="board=16384,0,0/0,0,0/0,0,2").view.message is None


def test_the_daily_is_offered_and_then_the_path_and_each_is_one_tap(set_day):
    tab = AppTab(with_games([played(1000)]))
    assert figures(tab.said("suggestion").button) == [512]
    tab.run(navigation.take_suggestion)
    assert tab.screen.fragment == "daily=2027-01-01"
    assert "bronze at 512, silver at 1024, gold at 2048" in tab.view.message.detail
    assert "512" not in tab.view.notes
    tab.play(2000).run(navigation.go_to_my_game)
    tab.run(navigation.take_suggestion)
    assert tab.screen.fragment == "lesson=1"


def test_it_is_quiet_in_play_and_names_the_streak_at_stake_the_next_day(set_day):
    tab = AppTab(fragment="daily").play(2000)
    tab.run(navigation.go_to_my_game)
    assert tab.play(1).said("suggestion") is None
    assert tab.reloaded().said("suggestion") is None
    set_day(2)
    tab.store.full_reads = 0
    assert daily.streak(1) in tab.reloaded().said("suggestion").button
    assert tab.store.full_reads == 0
    set_day(3)
    assert "streak" not in tab.reloaded().said("suggestion").button


def test_a_medal_shows_as_it_is_won_and_can_be_shared_from_then_on(set_day):
    game = good_daily(1)
    tab = AppTab(fragment="daily").replay(game, until=256)
    assert "bronze\xa0at\xa0512" in tab.view.notes
    assert not tab.attempt.result.can_be_shared
    tab.replay(game, until=512)
    assert tab.view.medal == "Bronze medal!"
    assert "silver\xa0at\xa01024" in tab.view.notes
    assert tab.attempt.result.can_be_shared
    tab.do(InProgress.new_game)
    assert daily_tiles(tab.play(5).results(), frozenset()) == {date(2027, 1, 1): (True, 512)}


def with_bronze(day, tab=None):
    tab = tab or AppTab(fragment=f"daily=2027-01-{day:02}")
    return tab.replay(good_daily(day), until=512)


def calendar(tab):
    return {day.day: each for day, each in daily_tiles(tab.results(), frozenset()).items()}


def test_a_medal_keeps_the_streak(set_day):
    store = with_bronze(1).store
    set_day(2)
    assert "1-day streak" in AppTab(store).said("suggestion").button


def test_a_medal_that_an_earlier_release_stored_keeps_the_streak_too(set_day):
    set_day(10)
    assert "1-day streak" in opened_sample("storage-medal.json").said("suggestion").button


def test_the_calendar_keeps_what_was_made_in_time_apart_from_what_was_not(set_day):
    tab = with_bronze(1)
    early = with_bronze(20, AppTab(tab.store, "daily=2027-01-20"))
    set_day(20)
    tab.replay(good_daily(1), until=1024)
    early.play(1)
    assert calendar(tab) == {1: (True, 512), 20: (False, 512)}
    assert tab.library.dailies() == {date(2027, 1, 1)}


@pytest.mark.parametrize("how", ["reload", "bookmark", "look again"])
def test_an_untouched_daily_gives_way_to_todays(set_day, how):
    tab = AppTab(fragment="daily")
    set_day(2)
    if how == "look again":
        tab.run(App.catch_up)
    else:
        tab = tab.reloaded() if how == "reload" else AppTab(tab.store, tab.screen.fragment)
    assert tab.screen.fragment == "daily=2027-01-02"
    assert tab.play(2000).library.dailies() == {date(2027, 1, 2)}


def test_a_link_to_a_daily_that_gave_way_still_reaches_it_in_one_press(set_day):
    store = AppTab(fragment="daily").store
    set_day(2)
    tab = AppTab(store, "daily=2027-01-01")
    tab.run(App.answer_notice, *tab.notices["link"].buttons)
    assert tab.reloaded().screen.stored.place == Place.daily(date(2027, 1, 1))


@pytest.mark.parametrize(("day", "counts"), [(4, False), (5, True), (6, True), (7, False)])
def test_a_daily_that_cannot_count_says_so_first_and_offers_todays(set_day, day, counts):
    set_day(5)
    tab = AppTab(fragment=f"daily=2027-01-{day:02}")
    assert ("not count" in str(tab.said("suggestion"))) != counts
    assert ("not count" in tab.play(1).view.message.detail) != counts
    assert bool(tab.play(2000).library.dailies()) == counts


def test_random_moves_finish_the_daily_with_no_medal_and_no_praise(set_day):
    tab = AppTab(fragment="daily").play(2000)
    tab.work()
    assert figures(tab.view.banner.detail) == [512, 1]  # the tile for bronze, and the streak


def test_only_a_real_game_that_beats_an_earlier_one_is_praised():
    good = pupils.played(pupils.masher, "kiwi")
    feeble, feebler = played(1000, seed="plum"), played(45, seed="fig")
    assert max(feeble.game.cells) < 256 <= max(good.game.cells)
    assert 200 < feebler.game.score < feeble.game.score
    assert ended(good).view.banner.detail == ""
    assert ended(feeble, with_games([feebler])).view.banner.detail == ""
    assert ended(good, with_games([feeble])).view.banner.detail == endings.BEST_YET


def test_a_card_that_is_looked_at_again_no_longer_praises_a_best_that_has_been_beaten(set_day):
    tab = ended(pupils.played(pupils.masher, "kiwi"), with_games([played(1000, seed="plum")]))
    assert tab.screen.card.remark
    with_games([good_daily(1)], tab.store)
    tab.run(App.catch_up)
    assert not tab.screen.card.remark


def test_a_first_loss_gets_no_diagnosis_and_a_second_gets_the_step_and_its_lesson():
    first = ended(pupils.played(pupils.greedy, "fig"))
    assert first.said("advice") is None
    tab = ended(pupils.played(pupils.greedy, "kiwi"), first.store)
    assert 256 in figures(tab.said("advice").detail)
    assert tab.said("advice").link == Topic(1)
    tab.do(InProgress.seek_by, -1)
    assert tab.screen.card is None


def test_after_a_first_2048_the_ending_and_the_line_lead_on_to_4096(set_day):
    games = (pupils.played(pupils.pupil(), f"game {number}") for number in range(9))
    tab = ended(next(game for game in games if game.game.won))
    assert figures(tab.said("advice").detail) == [4096]
    tab.run(navigation.go_to_my_game)
    assert figures(tab.said("suggestion").button) == [2048]  # the daily's best medal
    tab.follow("daily")
    tab.play(2000).run(navigation.go_to_my_game)
    assert figures(tab.said("suggestion").button) == [tab.library.goal()]
