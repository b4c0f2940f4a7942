"""Games and storage for tests to start from."""

import asyncio
import json
import random
import re
from functools import partial
from pathlib import Path

from hypothesis import strategies as st

from tools.games import with_given_tiles
from twenty48 import Game
from twenty48.app import backup, navigation
from twenty48.app.app import App
from twenty48.app.jobs import Scheduler
from twenty48.app.screens.play import in_play
from twenty48.app.screens.study.screen import in_study
from twenty48.game.formats.links import recording_fragment
from twenty48.game.formats.replay_code import Recording
from twenty48.game.history import History
from twenty48.game.place import GUIDED, Place
from twenty48.game.records import dates
from twenty48.game.records.attempt import Attempt, Guide
from twenty48.game.records.totals import totals_for
from twenty48.game.rules import DIRECTIONS
from twenty48.saving.fields import to_text
from twenty48.saving.in_progress import InProgress
from twenty48.saving.library import Library
from twenty48.saving.vault import Vault
from twenty48.words.lessons import LESSONS

SAMPLES = Path(__file__).parent / "game/samples"
# Up lifts the 256, and left is safe.
CORNERED = "0,0,0,0/0,2,0,0/0,4,2,0/256,64,16,4"
# Left is a blunder, though it keeps the corner and the row.
CROWDED = "2,4,2,2/4,32,16,8/32,64,128,32/2048,512,256,128"
NEARLY_256 = "0,0,0,0/0,0,0,0/0,0,0,2/128,128,0,0"
ENDGAMES = [number for number, lesson in LESSONS.items() if lesson.is_endgame]
DRILLS = [number for number in LESSONS if number not in ENDGAMES]


def played(moves, size=4, seed="kiwi"):
    """A history of this many random moves, or fewer if the game ends."""
    history, choose = History.begin(Game.new(size, seed)), random.Random(seed).choice
    while history.cursor < moves and not history.game.over:
        history = history.play(choose(DIRECTIONS))
    return history


def with_games(histories, store=None):
    """Storage that holds these as the player's own games, oldest first."""
    store = store or MemoryStore()
    for history in histories:
        place = Place("challenge", history.start.size, history.start.seed)
        Library(store).save(Attempt.begin(place, dates.now()).moved_to(history, dates.now()))
    return store


def guided_at(board, habit, home="down left", seed="kiwi", store=None, goal=2048, place=GUIDED):
    """Storage whose guided game has come to this board."""
    store, game = store or MemoryStore(), Game.from_text(board, seed=seed)
    begun = Attempt.begin(GUIDED, dates.now()).with_guide(Guide(goal, habit, home))
    attempt = Attempt(begun.result._replace(seed=seed), History.begin(game), win_seen=False)
    Library(store).save(attempt)
    InProgress.at(Library(store), place).switched_to(attempt)
    return store


def link_to(history):
    return "#" + recording_fragment(Recording.of(history.without_undone()))


def figures(text):
    """The numbers that a text states, in order, however it is worded."""
    return [int(number.replace(",", "")) for number in re.findall(r"\d+(?:,\d{3})*", text)]


def given_game(moves, size=4):
    return with_given_tiles(played(moves, size))


@st.composite
def boards(draw):
    size = draw(st.integers(3, 8))
    tiles = st.sampled_from(draw(st.sampled_from([[0, 0, 2, 2, 4, 8], [2, 4, 8, 16, 32, 64, 128]])))
    row = st.lists(tiles, min_size=size, max_size=size)
    rows = draw(st.lists(row, min_size=size, max_size=size))
    rows[0][0] = rows[0][0] or 2
    return rows


seeds = st.text(min_size=1, max_size=5).filter(str.isalnum)
histories = st.builds(played, st.integers(0, 300), st.integers(3, 8), seeds)
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=4,
)


@st.composite
def mutations(draw, sample):
    """A copy of some JSON with one value changed: to a near miss as often as to anything."""
    copy = json.loads(json.dumps(sample))
    places, unseen = [], [copy]
    while unseen:
        part = unseen.pop()
        for key in part if isinstance(part, dict) else range(len(part)):
            places.append((part, key))
            if isinstance(part[key], dict | list):
                unseen.append(part[key])
    part, key = draw(st.sampled_from(places))
    match old := part[key]:
        case bool():
            near = st.just(not old)
        case int():
            near = st.integers(-3, 3).map(old.__add__)
        case str():
            near = st.builds(
                lambda at, new: old[:at] + new + old[at + 1 :],
                st.integers(0, len(old)),
                st.text("urdl012: ", max_size=1),
            )
        case _:
            near = json_values
    part[key] = draw(near if draw(st.booleans()) else json_values)
    return copy


class MemoryStore:
    """Like localStorage, it counts keys and values, and refuses only what makes it fuller."""

    def __init__(self, data=(), room=10**9):
        self.data, self.room, self.full_reads = dict(data), room, 0

    def get(self, key):
        return self.data.get(key)

    def keys(self, prefix):
        return [key for key in self.data if key.startswith(prefix)]

    def items(self, prefix):
        self.full_reads += 1
        return {key: self.data[key] for key in self.keys(prefix)}

    def put(self, key, text):
        if text is None:
            self.data.pop(key, None)
            return True
        growth = len(text) - (len(self.data[key]) if key in self.data else -len(f"twenty48:{key}"))
        if growth > 0 and self.room < 10**9 and self.used() + growth > self.room:
            return False
        self.data[key] = text
        return True

    def used(self):
        return sum(len(f"twenty48:{key}{text}") for key, text in self.data.items())


class AppTab(App):
    """The app on some storage, run as the page runs it."""

    def __init__(self, store=None, fragment="", entry=None, tab_store=None):
        self.store, self.tab_store = store or MemoryStore(), tab_store or MemoryStore()
        super().__init__(
            Library(self.store), Vault(self.tab_store), reload=lambda: None, export=self.export
        )
        self.run(navigation.arrive, fragment, entry)

    def run(self, command, *given):
        result = command(self, *given)
        self.settle()
        return result

    def do(self, command, *given):
        """Run a method of the screen, or of the stored game or the study that it holds."""
        if command.__qualname__.startswith("InProgress."):
            self.run(in_play(lambda stored: command(stored, *given)))
        elif command.__qualname__.startswith("Study."):
            self.run(in_study(lambda study: command(study, *given)))
        else:
            self.run(App.act, type(self.screen), lambda screen: command(screen, *given))

    def export(self):
        return backup.exported(self)

    def follow_other_tab(self, changed_key):
        with self.following_other_tab(changed_key):
            self.settle()

    def go(self, target, afresh=False):
        self.run(partial(navigation.go, afresh=afresh), target)

    def choose_size(self, size):
        self.run(navigation.choose_size, size)

    def follow(self, link):
        self.run(navigation.arrive, link, None)

    def back_to(self, bookmark):
        self.run(navigation.arrive, *bookmark)

    @property
    def bookmark(self):
        """What the browser's history holds of the present entry."""
        return self.screen.fragment, self.entry

    def reloaded(self):
        return AppTab(self.store, *self.bookmark, self.tab_store)

    def review(self):
        self.run(navigation.review, self.screen.whole_game)

    def play(self, moves):
        for turn in range(moves):
            self.do(InProgress.keep_going)
            if legal := self.history.game.legal_moves:
                self.run(App.move, legal[turn % len(legal)])
                assert not self.refused
        return self

    def replay(self, history, until=None):
        """Make that game's moves from here on, or as far as this tile."""
        while self.history.cursor < history.cursor and max(self.history.game.cells) != until:
            self.run(App.move, history.move_at(self.history.cursor))
            assert not self.refused
        return self

    def work(self, ask=None, most=1000):
        """Let the page's scheduler run, until no job is wanted or so many have ended."""
        ended = []

        def on_end(job, failure):
            ended.append(job)
            self.run(App.end_job, job, failure)
            scheduler.follow(self.analysis.pending if len(ended) < most else [])

        async def until_idle():
            scheduler.follow(self.analysis.pending)
            while tasks := [task for _, task in scheduler.running]:
                done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
                for task in done:
                    if not task.cancelled():
                        task.result()

        scheduler = Scheduler(ask, on_end)
        asyncio.run(until_idle())

    @property
    def view(self):
        return self.screen.view(self)

    def said(self, kind):
        """The screen's message, if it is of this kind."""
        message = self.view.message
        return message if message and message.kind == kind else None

    @property
    def attempt(self):
        return self.screen.stored.attempt

    @property
    def history(self):
        return self.screen.history

    @property
    def told(self):
        return " ".join(notice.text for notice in self.notices.values())

    def results(self):
        return [saved.result for saved in self.library.games() if saved.result.moves]

    def records(self, size=4):
        return totals_for(size, self.results())


def opened_sample(sample):
    """A tab on a sample of storage, or one that has imported a sample export."""
    file = (SAMPLES / sample).read_bytes()
    if sample.startswith("storage"):
        tab = AppTab(MemoryStore(json.loads(file)))
    else:
        tab = AppTab()
        tab.run(backup.import_file, file)
    return tab


def with_best(fragment, size=3, **best):
    return AppTab(MemoryStore({f"best:{size}": to_text({"v": 1} | best)}), fragment)


def changed(texts, alphabet):
    def change(text, at, cut, new):
        return text[: at % len(text)] + new + text[at % len(text) + cut :]

    new = st.text(alphabet, max_size=2) | st.text(max_size=1)
    return st.builds(change, st.sampled_from(texts), st.integers(0, 999), st.integers(0, 2), new)
