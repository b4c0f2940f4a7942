"""No order of commands in two tabs loses what was reached, however late each hears the other.

As in Chromium, each tab has its own copy of storage, and hears of the other's writes one at a
time. Whatever it writes in answer lands after all of them.
"""

import random
from collections import Counter
from datetime import date

from tests.games import SAMPLES, AppTab, MemoryStore
from tools.games import storage_with
from twenty48 import Game
from twenty48.app import backup
from twenty48.game.cells import SIZES
from twenty48.game.history import History
from twenty48.game.place import Place
from twenty48.saving.fields import from_text
from twenty48.saving.in_progress import InProgress

NEARLY_WON = History.begin(Game((1024, 1024) + (0,) * 14, "kiwi", dealt=2))
LINKS = [Place("challenge", 3, "kiwi"), Place.daily(date(2027, 1, 27))]
EXPORT = (SAMPLES / "export-v1.json").read_bytes()


def undo_and_move(tab, chance):
    tab.do(InProgress.seek_by, -tab.history.cursor)
    tab.run(AppTab.move, chance.choice(["up", "down", "down"]))


COMMANDS = {
    "play": lambda tab, chance: tab.play(chance.choice([1, 4, 70])),
    "undo": lambda tab, chance: tab.do(InProgress.seek_by, -chance.choice([1, 8, 99])),
    "undo and move": undo_and_move,
    "new game": lambda tab, chance: tab.do(InProgress.new_game),
    "take back": lambda tab, chance: tab.do(InProgress.take_back),
    "size": lambda tab, chance: tab.run(AppTab.choose_size, chance.choice([3, 4])),
    "link": lambda tab, chance: tab.run(AppTab.go, chance.choice(LINKS)),
    "import": lambda tab, chance: tab.run(backup.import_file, EXPORT),
}


class TabStore(MemoryStore):
    def __init__(self, data):
        super().__init__(data)
        self.unheard = []  # this tab's writes, on their way to the other

    def put(self, key, text):
        if text != self.get(key):
            self.unheard.append((key, text))
        return super().put(key, text)

    def receive(self, key, text):
        super().put(key, text)


class Browser:
    def __init__(self, seed):
        self.chance = random.Random(seed)
        stored = storage_with(NEARLY_WON)
        self.tabs = [AppTab(TabStore(stored)) for _ in range(2)]

    def choose_tab(self):
        self.chance.shuffle(self.tabs)
        return self.tabs[0]

    def deliver(self):
        """Until both tabs have heard everything. The first tab is the one that acted."""
        writer, hearer = self.tabs
        while writer.store.unheard:
            writes, writer.store.unheard = writer.store.unheard, []
            events, chance_to_look = [], 10 / (10 + len(writes))
            for key, text in writes:
                hearer.store.receive(key, text)
                events.append(key)
                if self.chance.random() < chance_to_look:
                    self.hear(hearer, events)
            self.hear(hearer, events)
            for key, text in hearer.store.unheard:
                hearer.store.receive(key, text)
            writer, hearer = hearer, writer

    def hear(self, tab, events):
        for key in dict.fromkeys(events):
            tab.follow_other_tab(key)
        events.clear()

    @property
    def stored(self):
        return dict(self.tabs[0].store.data)


def reached(stored):
    """Every figure that may never fall, by name."""
    tab = AppTab(MemoryStore(stored))
    figures = Counter({f"streak on {day}": 1 for day in tab.library.dailies()})
    for size in SIZES:
        # From the text, since the library would mend one that had fallen.
        figures[f"best {size}"] = from_text(stored.get(f"best:{size}", '{"score":0}'))["score"]
    for size in (3, 4, 5):
        totals = tab.records(size)
        figures[f"games {size}"] = len(totals.finished) + totals.unfinished
        figures[f"wins {size}"] = totals.wins
        figures[f"finished {size}"] = len(totals.finished)
        for tile, count in totals.tiles:
            for power in range(1, tile.bit_length()):
                figures[f"games that made {2**power} on {size}"] += count
    return +figures


def run_a_command(browser):
    tab, name = browser.choose_tab(), browser.chance.choice([*COMMANDS, "play", "reload"])
    before = reached(browser.stored)
    if name == "reload":
        browser.tabs[0] = tab.reloaded()
    else:
        COMMANDS[name](tab, browser.chance)
    browser.deliver()
    lost = before - reached(browser.stored)
    assert not lost, name


def erase_and_bring_back_at_once(browser):
    tab = browser.choose_tab()
    tab.run(AppTab.go, None)
    tab.do(InProgress.keep_going)  # which stores the game on screen, if it was only a draft
    browser.deliver()
    watcher = browser.tabs[1]
    before, board, watched = browser.stored, tab.history, watcher.history
    tab.run(backup.erase)
    if browser.chance.random() < 0.5:
        browser.deliver()
        assert not reached(browser.stored)
    tab.run(backup.bring_back)
    browser.deliver()
    assert browser.stored == before
    assert tab.history == board
    if watched.moves:  # or it may never have been stored
        assert watcher.history == watched


def erase_and_bring_back_later(browser):
    before = reached(browser.stored)
    eraser = browser.choose_tab()
    eraser.run(backup.erase)
    browser.deliver()
    for _ in range(3):
        run_a_command(browser)
    since = reached(browser.stored)
    browser.tabs.sort(key=lambda tab: tab.tab_store is not eraser.tab_store)
    browser.tabs[0].run(backup.bring_back)
    browser.deliver()
    lost = (before | since) - reached(browser.stored)
    assert not lost


def test_nothing_that_was_reached_is_lost_and_an_erase_is_taken_back_exactly():
    steps = [run_a_command] * 8 + [erase_and_bring_back_at_once, erase_and_bring_back_later]
    seen = Counter()
    for seed in range(25):
        browser = Browser(seed)
        COMMANDS["play"](browser.choose_tab(), browser.chance)  # which wins
        browser.deliver()
        for step in browser.chance.choices(steps, k=30):
            step(browser)
        seen.update(reached(browser.stored).keys())
    assert seen["wins 4"] > 2
    assert seen["finished 3"] > 2


def test_a_move_on_the_board_that_a_tab_was_left_with_after_an_erase_is_kept():
    browser = Browser(seed=0)
    watcher, eraser = browser.tabs
    watcher.run(AppTab.go, LINKS[0])
    watcher.play(9)
    browser.deliver()
    browser.tabs.reverse()
    eraser.run(backup.erase)
    browser.deliver()
    assert watcher.history.cursor == 0
    watcher.run(AppTab.move, watcher.history.game.legal_moves[0])
    assert watcher.reloaded().history.cursor == 1


def test_a_tab_that_looked_only_once_during_an_erase_gets_its_game_back():
    watcher = AppTab(fragment="seed=kiwi").play(5)
    store, before, history = watcher.store, dict(watcher.store.data), watcher.history
    key = f"game:{watcher.attempt.result.id}"
    del store.data[key]
    watcher.follow_other_tab(key)
    store.data = before
    for key in before:
        watcher.follow_other_tab(key)
    assert watcher.history == history
