"""Games and storage for tests to start from."""

import itertools
import random

from hypothesis import strategies as st

from twenty48 import Game
from twenty48.game.history import History
from twenty48.game.library import Library
from twenty48.game.rules import DIRECTIONS
from twenty48.game.session import Session
from twenty48.game.vault import Vault

_clock = itertools.count(1_800_000_000_000, 1000)


def played(moves, size=4, seed="kiwi"):
    """A history of this many random moves, or fewer if the game ends."""
    history, choose = History.begin(Game.new(size, seed)), random.Random(seed).choice
    while history.cursor < moves and not history.game.over:
        history = history.play(choose(DIRECTIONS))
    return history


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


class MemoryStore:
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
        elif self.used() - len(self.data.get(key, "")) + len(text) > self.room:
            return False
        else:
            self.data[key] = text
        return True

    def used(self):
        return sum(map(len, self.data.values()))


def open_session(store, notices=None):
    """A tab on this storage. Unless `notices` collects them, a notice fails the test."""

    def unexpected(notice):
        raise AssertionError(notice)

    tell = unexpected if notices is None else notices.append
    return Session(Library(Vault(store, tell)), lambda: next(_clock))


def play(session, moves):
    for turn in range(moves):
        session.keep_going()
        if legal := session.shown.game.legal_moves:
            assert session.move(legal[turn % len(legal)])
