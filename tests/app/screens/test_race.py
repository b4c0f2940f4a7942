"""The race: its clock, its splits and its records."""

from functools import cache

import pytest

from tests.games import AppTab, opened_sample
from tools import pupils
from twenty48 import Game
from twenty48.app import backup, bringing, navigation
from twenty48.app.app import App
from twenty48.app.path import Path
from twenty48.app.screens.play import Play
from twenty48.app.screens.race import Racing
from twenty48.game.place import GUIDED, Place
from twenty48.game.records.races import Race
from twenty48.saving.in_progress import InProgress
from twenty48.words import racing, sharing

RACE = "race=512&seed=kiwi"


@cache
def good_game(seed="kiwi"):
    return pupils.played(pupils.pupil(), seed)


def race(tab, clocks, pace=200, until=512):
    game = good_game(tab.history.start.seed)
    while max(tab.history.game.cells) < until:
        clocks.wait(pace)
        tab.run(App.move, game.move_at(tab.history.cursor))
    return tab


def test_the_clock_runs_from_the_first_move_to_the_goal(clocks):
    tab = AppTab(fragment=RACE)
    clocks.wait(60_000)
    assert tab.view.clock == ("0:00", 0)
    moves = race(tab, clocks).history.cursor
    clocks.wait(60_000)
    assert tab.view.clock.at_last_move == 200 * (moves - 1)
    assert tab.view.state == "won"
    assert tab.view.banner.detail == "5.0 moves a second"
    assert tab.library.best_race(512).time == 200 * (moves - 1)
    tab.do(InProgress.keep_going)
    tab.run(App.move, tab.history.game.legal_moves[0])
    assert tab.history.cursor == moves


def test_it_runs_on_through_a_reload_and_while_the_device_sleeps(clocks):
    tab = race(AppTab(fragment=RACE), clocks, until=16)
    before = tab.view.clock.at_last_move
    clocks.wall += 61_000
    assert tab.view.clock.text.startswith("1:0")
    clocks.wait(5_000)
    tab = tab.reloaded()
    tab.run(App.move, good_game().move_at(tab.history.cursor))
    assert tab.view.clock.at_last_move == before + 66_000
    assert race(tab, clocks).library.best_race(512)


@pytest.mark.parametrize("shift", [-3_600_000, -30_000, -2_000, 2_000])
@pytest.mark.parametrize("then", ["play", "reload", "another tab", "another screen"])
def test_a_clock_that_is_set_while_the_page_is_open_changes_no_time(clocks, shift, then):
    tab = race(AppTab(fragment=RACE), clocks, until=16)
    other, bookmark, before = AppTab(tab.store, RACE), tab.bookmark, tab.view.clock.at_last_move
    if then == "another screen":
        tab.go(None)
    clocks.wait(60_000)
    clocks.wall += shift
    tab.back_to(bookmark)
    tab = {"reload": tab.reloaded(), "another tab": other}.get(then, tab)
    tab.run(App.move, good_game().move_at(tab.history.cursor))
    assert tab.view.clock.at_last_move == before + 60_000
    assert not tab.attempt.result.race.flaw


def test_a_clock_that_is_set_back_while_the_page_is_closed_gives_no_record(clocks):
    tab = race(AppTab(fragment=RACE), clocks, until=64)
    clocks.wall -= 3_600_000
    tab = race(tab.reloaded(), clocks)
    tab.work()
    assert tab.library.best_race(512) is None
    assert "set back" in tab.said("advice").detail
    assert "ms=" not in sharing.result(tab.attempt.result, 0).fragment


def test_a_clock_that_was_set_back_before_a_race_takes_no_record_away(clocks):
    idle = AppTab()
    clocks.wall -= 2_000
    clocks.wait(3_600_000)
    race(AppTab(idle.store, RACE), clocks, until=16)
    idle.go(Place.race(512, "kiwi"))
    assert race(idle, clocks).library.best_race(512)


@pytest.mark.parametrize(
    ("link", "away", "goes_on"),
    [(RACE, 3_600_000, True), ("race=512", 5_000, True), ("race=512", 3_600_000, False)],
)
def test_a_race_goes_on_when_its_link_is_opened_again(clocks, link, away, goes_on):
    tab = AppTab(fragment=link).play(20)
    clocks.wait(away)
    assert AppTab(tab.store, link).history.cursor == (20 if goes_on else 0)


def test_a_link_to_a_race_that_has_ended_gives_another_try(clocks):
    assert AppTab(race(AppTab(fragment=RACE), clocks).store, RACE).history.cursor == 0


@pytest.mark.parametrize(("link", "is_told"), [(RACE, True), ("race=512", False)])
def test_the_price_of_a_review_is_told_first_where_the_same_tiles_come_again(clocks, link, is_told):
    tab = AppTab(fragment=link)
    while not tab.screen.has_ended:
        tab.run(App.move, tab.history.game.legal_moves[tab.history.cursor % 2 - 1])
    tab.work()
    assert ("no new best time" in str(tab.said("advice"))) == is_told
    tab.run(navigation.watch, tab.history)
    assert ("no new best time" in tab.view.message.detail) == is_told


@pytest.mark.parametrize(
    ("mine", "friends", "gap"),
    [
        (83_390, 83_400, "by 0.1 s"),
        (24_000, 15_190, "8.9 s faster"),
        (83_410, 83_490, "tied"),
        (100_000, 30_550, "1:09.5 faster"),
    ],
)
def test_a_gap_is_the_difference_of_the_times_shown(mine, friends, gap):
    assert gap in racing.against_friend(Race(512, to_beat=friends, time=mine))


@pytest.mark.parametrize("damage", ["{", '{"v":1,"splits":"0","moves":9}', None])
def test_a_best_time_that_is_lost_is_recounted(clocks, damage):
    tab = race(AppTab(fragment=RACE), clocks, pace=100)
    best = tab.library.best_race(512)
    tab.do(InProgress.new_game)
    tab.store.put("race:512", damage)
    tab = tab.reloaded()
    assert racing.time(best.time) in tab.view.message.detail
    assert "best" not in race(tab, clocks, pace=300).view.banner.detail
    assert tab.library.best_race(512) == best


def test_a_record_that_has_been_beaten_is_no_longer_called_the_best(clocks):
    tab = race(AppTab(fragment=RACE), clocks, pace=300)
    for pace in (200, 100):
        tab.do(InProgress.new_game)
        assert "best time" in race(tab, clocks, pace).view.banner.detail
    tab.run(navigation.open_stored, "resume", tab.results()[1].id)
    assert "best time" not in tab.view.banner.detail


def test_a_clock_that_is_set_back_afterwards_takes_no_record_away(clocks):
    tab = race(AppTab(fragment=RACE), clocks)
    clocks.wall -= 3_600_000
    tab.run(App.refresh)
    assert not tab.attempt.result.race.flaw


def test_there_is_no_undo_and_no_hint(clocks):
    tab = race(AppTab(fragment=RACE), clocks, until=16)
    history = tab.history
    tab.do(InProgress.seek_by, -1)
    tab.run(App.ask_coach, Play)
    assert tab.history == history
    assert not any(job.needs_coach for job in tab.analysis.pending)
    assert not tab.attempt.result.assisted


def test_a_race_that_the_coach_has_reviewed_gives_no_record(clocks, ask):
    tab = race(AppTab(fragment=RACE), clocks, until=32)
    tab.review()
    tab.work(ask)
    tab.run(navigation.go_to_my_game)
    assert "coach has seen" in tab.said("verdict").detail
    assert race(tab, clocks).library.best_race(512) is None


@pytest.mark.parametrize(("pace", "said"), [(100, "ahead of"), (300, "behind")])
def test_each_new_largest_tile_is_a_split_against_the_best(clocks, pace, said):
    tab = race(AppTab(fragment=RACE), clocks)
    first = tab.library.best_race(512)
    tab.do(InProgress.new_game)
    moves = race(tab, clocks, pace, until=128).history.cursor
    assert tab.said("verdict").heading.startswith("128 in ")
    assert tab.said("verdict").detail == f"{(moves - 1) / 10:.1f} s {said} your best."
    race(tab, clocks, pace)
    assert ("best" in tab.view.banner.detail) == (pace < 200)
    assert tab.library.best_race(512).time == min(first.time, first.time * pace // 200)


def test_a_shared_race_gives_a_friend_the_same_tiles_and_the_time_to_beat(clocks):
    mine = race(AppTab(fragment=RACE), clocks)
    text, link = sharing.result(mine.attempt.result, 0)
    friend = AppTab()
    friend.run(bringing.bring, f"{text}\nhttps://example.com/#{link}.".encode())
    assert friend.history.start == mine.history.start
    assert mine.view.clock.text in friend.view.message.detail
    race(friend, clocks, pace=100).work()
    assert friend.said("advice").detail.startswith("You beat your friend by")


def test_a_new_race_has_new_tiles_and_the_last_can_be_brought_back(clocks):
    tab = AppTab(fragment="race=1024").play(12)
    first = tab.history
    tab.do(InProgress.new_game)
    assert tab.history.start.seed != first.start.seed
    assert sharing.result(tab.attempt.result, 0).fragment.endswith(tab.history.start.seed)
    tab.do(InProgress.take_back)
    assert tab.history == first


def test_the_faster_of_two_devices_stands_and_a_race_under_way_goes_along(clocks):
    slow, fast = (race(AppTab(fragment=RACE), clocks, pace) for pace in (300, 100))
    slow.follow("race=2048&seed=kiwi&ms=500000")
    race(slow, clocks, until=32)
    best = fast.library.best_race(512)
    under_way = slow.view.clock
    fast.run(bringing.bring, backup.exported(slow).encode())
    slow.run(bringing.bring, backup.exported(fast).encode())
    assert slow.library.best_race(512) == fast.library.best_race(512) == best
    fast.go(Place.race(2048, "kiwi", 500_000))
    assert fast.view.clock == under_way


def test_a_race_to_4096_passes_2048_without_stopping(clocks):
    seed = next(seed for seed in "abcdefgh" if good_game(seed).game.won)
    tab = race(AppTab(fragment=f"race=4096&seed={seed}"), clocks, until=2048)
    assert tab.view.state == "playing"
    assert tab.said("verdict").heading.startswith("2048 in ")


def test_a_race_counts_toward_best_but_says_nothing_of_the_player(clocks):
    tab = race(AppTab(fragment=RACE), clocks)
    assert tab.library.best(4).tile == 512
    assert tab.records().finished == []
    assert Path(tab.library).diagnosis.stage == "too-few-games"


def test_the_clock_is_drawn_each_second_and_a_move_does_not_restart_its_timer(clocks):
    tab = race(AppTab(fragment=RACE), clocks, until=8, pace=1)
    (tick,) = tab.analysis.pending
    tab.play(1)
    assert tab.analysis.pending == [tick]
    clocks.wait(1_000)
    tab.run(App.refresh)
    assert tab.analysis.pending != [tick]


@pytest.mark.parametrize("link", ["#RACE=512", "race%3D512", "race=512.", "race=512&utm_x=1"])
def test_its_link_opens_as_people_write_it(link):
    screen = AppTab(fragment=link).screen
    assert isinstance(screen, Racing)
    assert screen.fragment == "race=512"


@pytest.mark.parametrize(
    ("link", "cause"),
    [("race=500", "512, 1024"), ("race=512&ms=soon", "not a number"), ("race=512&size=5", "kind")],
)
def test_a_bad_link_names_its_cause(link, cause):
    assert cause in AppTab(fragment=link).told


def test_a_faster_race_in_another_tab_is_the_one_to_beat(clocks):
    tab = race(AppTab(fragment=RACE), clocks, pace=900)
    tab.do(InProgress.new_game)
    race(tab, clocks, until=16)
    race(AppTab(tab.store, f"{RACE}&ms=1"), clocks, pace=50)
    assert "best" not in race(tab, clocks).view.banner.detail


def test_a_hint_on_a_copy_of_the_board_bars_a_second_try_too(clocks, ask):
    tab = race(AppTab(fragment=RACE), clocks, until=128)
    tab.do(InProgress.new_game)
    bookmark = race(tab, clocks, until=64).bookmark
    tab.go(Place.practice(tab.history.game))
    tab.do(Play.ask_hint)
    tab.work(ask)
    tab.back_to(bookmark)
    assert race(tab, clocks).library.best_race(512) is None


@pytest.mark.parametrize("sample", ["storage-guided-race.json", "export-guided-race.json"])
def test_a_sample_with_races_a_guided_game_and_settings_opens_whole(sample):
    tab = opened_sample(sample)
    assert tab.told == ""
    assert tab.library.best_race(512) == ((45, 88, 182, 382, 734, 1250, 2814), 270)
    assert tab.library.settings().letters == "hjkl"
    assert tab.assistance.was_advised(Game.new(seed="plum"))
    tab.go(Place.race(512, "kiwi", 95_000))
    assert tab.view.banner.title == "512 in 0:02.8"
    tab.go(Place.race(2048))
    assert tab.view.clock.at_last_move == 246
    tab.go(GUIDED)
    assert tab.attempt.result.guide == (2048, "corner", "down left", 1, "")
    assert tab.history.cursor == 103
