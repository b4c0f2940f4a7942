"""What holds of a tab after any mix of games, races, dailies and time away."""

import random
import re
from datetime import datetime, timedelta
from functools import cache

import pytest

from tests.games import AppTab, MemoryStore
from tools import pupils
from twenty48.app import navigation, panels
from twenty48.app.app import App
from twenty48.game.place import Place
from twenty48.game.records import dates
from twenty48.game.records.ladder import step_of
from twenty48.game.records.totals import daily_tiles
from twenty48.words import racing, sharing

MINUTE, DAY = 60_000, 86_400_000


@cache
def good_game(seed):
    return pupils.played(pupils.pupil(), seed)


class Player:
    """Plays at random, and keeps notes of their own to check the page by."""

    def __init__(self, seed, clocks):
        self.chance, self.clocks, self.store = random.Random(seed), clocks, MemoryStore()
        clocks.wall = int(datetime(2027, 1, 5, 9).timestamp() * 1000)
        self.best = self.tile = 0
        self.days, self.race_times = set(), []

    def play_something(self):
        """In a tab of its own, which is returned."""
        choose, today = self.chance.choice, dates.today()
        day = today + timedelta(choose([0, 0, 0, 0, -1, 1, 3]))
        seed = choose(["kiwi", "plum"])
        race = Place.race(512, seed, self.chance.randrange(20_000, 90_000))
        place = choose([Place.daily(day), Place.daily(day), race, Place("challenge", 4, seed)])
        tab = AppTab(self.store)
        tab.run(navigation.begin_at, place)
        until, pace = choose([0, 16, 512, 512, "lost"]), self.chance.randrange(90, 300)
        while not tab.screen.has_ended and until not in (0, max(tab.history.game.cells)):
            self.clocks.wait(pace)
            if until == "lost":
                tab.run(App.move, choose(tab.history.game.legal_moves))
            else:
                tab.run(App.move, good_game(place.seed).move_at(tab.history.cursor))
        game = tab.history.game
        if until:
            self.best, self.tile = max(self.best, game.score), max(self.tile, *game.cells)
        if place.kind == "daily" and until in (512, "lost") and (day - today).days in (0, 1):
            self.days.add(day)
        if place is race and until == 512:
            self.race_times.append(pace * (tab.history.cursor - 1))
        return tab

    @property
    def streak(self):
        def run_through(day):
            return day in self.days and 1 + run_through(day - timedelta(1))

        today = dates.today()
        last = today + timedelta({today, today + timedelta(1)} <= self.days)
        return run_through(last) or run_through(today - timedelta(1))


def summed_up(tab):
    if tab.screen.has_ended and not tab.screen.card:
        tab.do(type(tab.screen).summed_up)
    return tab


@pytest.mark.parametrize("seed", range(10))
def test_a_tab_that_is_looked_at_again_shows_what_a_reload_would(clocks, seed):
    player = Player(seed, clocks)
    for _ in range(4):
        tab, choose = player.play_something(), player.chance.choice
        if choose([True, False]):
            tab.go(None)
        open_panel = choose([panels.Recent.of, lambda library: panels.RecordsOfSize.of(library, 4)])
        summed_up(tab).open(open_panel(tab.library))
        clocks.wait(choose([0, 3 * MINUTE, DAY, DAY, 40 * DAY]))
        if choose([True, False]):
            player.play_something()
        reloaded = AppTab(player.store, *tab.bookmark, MemoryStore(tab.tab_store.data))
        tab.run(App.catch_up)
        assert tab.screen.fragment == reloaded.screen.fragment
        assert summed_up(tab).view == summed_up(reloaded).view
        assert tab.panel == open_panel(reloaded.library)


def tenths_in(text):
    """Of each time, as in 1:23.4, and each gap, as in 8.9 s."""
    found = re.findall(r"(?:(\d+):)?(\d+)\.(\d)(?! moves)", text)
    return [600 * int(minutes or 0) + int(seconds + tenth) for minutes, seconds, tenth in found]


@pytest.mark.parametrize("seed", range(8))
def test_no_two_figures_contradict_each_other(clocks, seed):
    player = Player(seed, clocks)
    for _ in range(8):
        tab = summed_up(player.play_something())
        view, records, result = tab.view, tab.records(), tab.attempt.result
        assert view.best.score == records.best == player.best
        assert len(records.finished) + records.unfinished + records.races == len(tab.results())
        if not any(each.assisted for each in tab.results()):
            assert records.best_unassisted == records.best
        assert tab.library.goal() == step_of(tab.results()).goal <= max(256, 2 * player.tile)

        calendar = daily_tiles(tab.results(), frozenset())
        medals = {day for day, (in_time, tile) in calendar.items() if in_time and tile >= 512}
        assert medals <= player.days == tab.library.dailies()
        shared = sharing.result(result, tab.library.streak_with(result)).text
        said = f"{view.banner} {shared} {view.message}"
        assert len(tab.library.streak()) == player.streak
        assert set(re.findall(r"(\d+)-day", said)) <= {str(player.streak)}

        if result.race and result.race.is_won:
            *earlier, mine = (time // 100 for time in player.race_times)
            assert tenths_in(view.banner.title) == tenths_in(shared) == [mine]
            gaps = [abs(mine - each) for each in (*tenths_in(view.notes), min(earlier or [mine]))]
            assert tenths_in(view.message.detail if view.message else "") == list(
                filter(None, gaps)
            )
            assert racing.time(tab.library.best_race(512).time) == racing.time(
                min(player.race_times)
            )
        clocks.wait(player.chance.choice([MINUTE, MINUTE, DAY, 2 * DAY]))
