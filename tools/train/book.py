"""Make the coach's book: solve both formations for each aim, and keep what good play meets most."""

import zlib
from itertools import accumulate, product
from math import exp
from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from tools.train import recipe
from tools.train.bitboard import empty_cells, empty_count
from tools.train.foreign import laid_out, ranks_adding_up_to
from tools.train.machine import kernel
from tools.train.search import EVERY_CELL, OpenBook
from tools.train.solver import (
    NEW_TILES,
    Boards,
    Endgame,
    Layer,
    Shares,
    by_sum,
    has_ended,
    holding_move,
    new_endgame,
    place_of,
    solve,
)
from twenty48.coach.book import (
    AIMS,
    BOOK_HEADER,
    CERTAIN,
    CHANCE_BYTES,
    CHECKSUM,
    FORMATIONS,
    PAGE_ENDS,
    PAGES,
    PLACE_BYTES,
    TILES,
    Book,
    first_page,
)

# Each formation's free cells, in the order in which people fill them.
CHAINS = ((10, 11, 7, 6, 5, 4, 3, 2, 1, 0), (4, 5, 6, 11, 15, 7, 0, 1, 2, 3))
# By goal and formation, the free tiles of boards that people look up, and that play meets too
# seldom. This one is the published example that the docs quote.
TEXTBOOK = {(512, 1): [0x0000_0000_1278_1111]}
FRESH = 0.7  # the share of starts that have only small tiles
SLIP = 0.001  # a move that gives up this much is played e times less often
RARE = 1e-7  # an afterstate that fewer games reach is not followed


class Page(NamedTuple):
    places: NDArray[np.int64]
    chances: Shares
    needs: Shares  # how often a game has each afterstate among its choices


class _Traffic(NamedTuple):
    """For each of a layer's afterstates, the share of games that play it, and that could."""

    played: Shares
    needed: Shares


def make_book(seed: int) -> bytes:
    rng, pages = np.random.default_rng(seed), []
    for aim, formation in product(AIMS, range(len(FORMATIONS))):
        pages += pages_of(formation, recipe.BOOK_STARTS, 1 << aim, rng)
    return pack_book(pages, recipe.BOOK_AFTERSTATES)


@njit()
def new_start(held: int, chain: NDArray[np.int64], total: int, rng: np.random.Generator) -> int:
    """Free tiles that add up to about this, roughly in order, and a few small ones."""
    cells = chain[np.argsort(np.arange(len(chain)) + 3 * rng.random(len(chain)))]
    return held | laid_out(ranks_adding_up_to(total), cells, rng)


def pages_of(formation: int, starts: int, goal: int, rng: np.random.Generator) -> list[Page]:
    endgame, chain = new_endgame(FORMATIONS[formation], goal), np.array(CHAINS[formation])
    totals = rng.integers(goal, size=starts) * (rng.random(starts) > FRESH)
    boards = np.array([new_start(endgame.held, chain, total, rng) for total in totals])
    layers, first = solve(endgame, boards), by_sum(endgame, boards)
    solved = sum(len(layer.afters) for layer in layers.values())
    print(f"a {goal} in formation {formation + 1}: {solved:,} afterstates", flush=True)

    pages, traffic = [], {}
    nothing = Layer(np.zeros(0, np.int64), np.zeros(0, np.float32))
    for total in range(0, 2 * PAGES, 2):
        layer = layers.get(total, nothing)
        here = traffic[total] = _Traffic(*np.zeros((2, len(layer.afters)), np.float32))
        for board in first.get(total, nothing.afters):
            _play(endgame, board, 1 / starts, total, layer, here)
        for rank, odds in NEW_TILES:
            if (before := total - TILES[rank]) in layers:
                shares = odds * traffic[before].played
                _play_on(endgame, layers[before].afters, shares, rank, total, layer, here)
        traffic.pop(total - TILES[2], None)
        for board in by_sum(endgame, np.array(TEXTBOOK.get((goal, formation), []), np.int64)).get(
            total, ()
        ):
            unplayed = here._replace(played=np.zeros_like(here.played))
            _play(endgame, board | endgame.held, 1.0, total, layer, unplayed)
        met = here.needed > RARE
        places = _places(endgame, layer.afters[met], total)
        pages.append(Page(places, layer.chances[met], here.needed[met]))
    return pages


def pack_book(pages: list[Page], keep: int) -> bytes:
    needs = np.sort(np.concatenate([page.needs for page in pages]))
    least = needs[-min(keep, len(needs))]
    packed = [_packed(page, page.needs >= least) for page in pages]
    body = PAGE_ENDS.pack(*accumulate(map(len, packed))) + b"".join(packed)
    return BOOK_HEADER + CHECKSUM.pack(zlib.crc32(body)) + body


def unpack_book(file: bytes) -> OpenBook:
    """For the compiled search."""
    book, keys, chances = Book(file), [], []
    for aim, (formation, held) in product(AIMS, enumerate(FORMATIONS)):
        endgame = new_endgame(held, 1 << aim)
        marks = np.uint64(aim * EVERY_CELL).view(np.int64) & ~endgame.free
        for half in range(PAGES):
            places, stored = book.page(first_page(aim, formation) + half)
            keys.append(_boards_at(endgame, np.array(places, np.int64), 2 * half) | marks)
            chances.append(np.array(stored) / CERTAIN)
    order = np.argsort(np.concatenate(keys))
    return OpenBook(np.concatenate(keys)[order], np.concatenate(chances)[order])


def _packed(page: Page, kept: NDArray[np.bool_]) -> bytes:
    order = np.argsort(page.places[kept])
    gaps, exact = np.diff(page.places[kept][order], prepend=0), page.chances[kept][order]
    # Only what is impossible or certain is stored as such.
    chances = np.rint(exact * CERTAIN).clip(exact > 0, CERTAIN - (exact < 1)).astype(np.int64)
    planes = [gaps >> 8 * byte for byte in range(PLACE_BYTES)]
    planes += [chances >> 8 * byte for byte in range(CHANCE_BYTES)]
    stream = zlib.compressobj(9, memLevel=9, strategy=zlib.Z_FILTERED)
    blocks = (
        stream.compress(plane.astype(np.uint8).tobytes()) + stream.flush(zlib.Z_BLOCK)
        for plane in planes
    )
    return b"".join(blocks) + stream.flush()


@njit()
def _places(endgame: Endgame, afters: Boards, total: int) -> NDArray[np.int64]:
    return np.array([place_of(endgame, after, total) for after in afters], np.int64)


@njit()
def _boards_at(endgame: Endgame, places: NDArray[np.int64], total: int) -> Boards:
    """The free tiles at each of these places."""
    boards = np.zeros_like(places)
    for index, place in enumerate(places):
        left = total
        for cell, shift in enumerate(endgame.shifts):
            before = endgame.before[len(endgame.shifts) - 1 - cell, left >> 1]
            rank = np.searchsorted(before, place, "right") - 1
            boards[index] |= rank << shift
            place, left = place - before[rank], left - (1 << rank & ~1)
    return boards


@kernel
def _play_on(
    endgame: Endgame,
    afters: Boards,
    shares: Shares,
    rank: int,
    total: int,
    layer: Layer,
    traffic: _Traffic,
) -> None:
    """From the afterstates of an earlier layer, with a new tile of this rank."""
    for index, after in enumerate(afters):
        empty = empty_cells(after, 4) * (shares[index] > RARE / 10)
        while empty:
            two = empty & -empty
            empty ^= two
            share = shares[index] / empty_count(after, 4)
            _play(endgame, after | two * rank, share, total, layer, traffic)


@njit()
def _play(
    endgame: Endgame, board: int, share: float, total: int, layer: Layer, traffic: _Traffic
) -> None:
    """This share of games meets the board, and plays one of its best moves."""
    choices, best = [], 0.0
    for move in range(4):
        after = holding_move(endgame, board, move)
        if after and has_ended(endgame, after, total):
            best = 1.0
        elif after:
            choices.append(np.searchsorted(layer.afters, after))
            best = max(best, layer.chances[choices[-1]])
    likings = [exp((layer.chances[choice] - best) / SLIP) for choice in choices]
    for index, choice in enumerate(choices):
        traffic.needed[choice] += share
        traffic.played[choice] += share * likings[index] / max(sum(likings), 1.0)
