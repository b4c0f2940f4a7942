"""Train one of the coach's networks, and then its book and chances. Run it again to resume."""

import argparse
import os
import time
import zlib
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import takewhile
from pathlib import Path

import numpy as np

from tools.train import checkpoint, recipe
from tools.train.book import make_book, unpack_book
from tools.train.chances import train_chances
from tools.train.model import age, new_model
from tools.train.outlooks import measure_outlooks
from tools.train.packing import pack, prune, reopen, unpack
from tools.train.progress import greedy_score
from tools.train.search import NO_BOOK
from tools.train.selfplay import new_carousel, practise
from twenty48.coach import BOOK
from twenty48.coach.book import BOOK_FILE
from twenty48.coach.weights import CHANCES_FILES, WEIGHTS_FILES


def parse_options(arguments: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m tools.train",
        description=__doc__,
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    option = parser.add_argument
    option("--size", type=int, default=4, choices=recipe.PHASES, help="of the board")
    option("--seed", type=int, default=0, help="of every tile and start")
    option("--round-moves", type=int, default=recipe.ROUND_MOVES, help="scales the whole run")
    option("--outlook-games", type=int, help="to price safety in points; None: the recipe's")
    option("--chance-moves", type=int, default=recipe.CHANCE_MOVES, help="scales each goal's run")
    option("--chances-for", type=Path, metavar="WEIGHTS", help="learn only these weights' chances")
    option("--bands-for", type=Path, metavar="WEIGHTS", help="start at the bands, from these")
    option("--book", action="store_true", help="make only the book")
    option("--helpers", type=int, default=0, help="threads on idle cores; no two runs then agree")
    option("--stop-after", type=int, metavar="ROUND", help="pause here, with a checkpoint")
    option("--checkpoint-every", type=int, default=5, metavar="ROUNDS", help="between saves")
    option("--folder", type=Path, default=Path(".cache/train"), help="for checkpoints and weights")
    options = parser.parse_args(arguments)
    if options.bands_for and options.size != 4:
        parser.error("only 4×4 has bands")
    return options


def main(arguments: Sequence[str] | None = None) -> None:
    options = parse_options(arguments)
    if options.book:
        _write_book(options)
    elif weights := options.chances_for or train_network(options):
        model = unpack(weights.read_bytes())
        book = NO_BOOK
        if model.size == 4:
            book = unpack_book((BOOK if options.chances_for else _write_book(options)).read_bytes())
        chances = train_chances(model, book, options.chance_moves, options.seed)
        _write(options.folder / CHANCES_FILES[model.size], chances)


def train_network(options: argparse.Namespace) -> Path | None:
    """The weights file, or None if the run was paused."""
    size = options.size
    # Other settings get another checkpoint, so that a run never resumes from a different one.
    given = options.bands_for.read_bytes() if options.bands_for else b""
    name = f"size{size}-seed{options.seed}-moves{options.round_moves}-from{zlib.crc32(given):x}"
    saved = options.folder / f"{name}.npz"
    rounds = [(phase, index) for phase in recipe.PHASES[size] for index in range(phase.rounds)]
    skipped = len([*takewhile(lambda each: not each[0].reopens, rounds)]) if given else 0
    fresh = (new_model(size), new_carousel(), skipped)
    model, carousel, done = checkpoint.load(saved) if saved.exists() else fresh
    last = min(options.stop_after or len(rounds), len(rounds))
    helpers = ThreadPoolExecutor(max(options.helpers, 1), initializer=lambda: os.nice(19))

    for phase, index in rounds[done:last]:
        started = time.monotonic()
        if phase.reopens and index == 0:
            model, carousel = reopen(given or pack(model)), new_carousel()
        if phase.age and index == 0:
            age(model, phase.age)
        if phase.keep and index == 0:
            prune(model, phase.keep, phase.keep_bands)
        # Generators for each round make a resumed run the same as an unbroken one.
        rng, *others = np.random.default_rng([options.seed, done]).spawn(1 + options.helpers)
        moves_left = np.array([options.round_moves])
        practise(model, carousel, phase, np.array([0]), rng)  # compiles, at this thread's priority
        for other in others:
            helpers.submit(practise, model, carousel, phase, moves_left, other)
        practise(model, carousel, phase, moves_left, rng)
        done += 1
        if done % options.checkpoint_every == 0 or done == last:
            checkpoint.save(saved, model, carousel, done)
        score = greedy_score(model.weights, size, rng)
        seconds = time.monotonic() - started
        print(f"round {done} of {len(rounds)}: average {score:,.0f}, {seconds:.0f} s", flush=True)

    if done < len(rounds):
        return None
    rng = np.random.default_rng([options.seed, done])
    games = options.outlook_games or recipe.OUTLOOK_GAMES[size]
    outlooks = measure_outlooks(unpack(pack(model)), games, rng)
    return _write(options.folder / WEIGHTS_FILES[size], pack(model, outlooks))


def _write_book(options: argparse.Namespace) -> Path:
    return _write(options.folder / BOOK_FILE, make_book(options.seed))


def _write(file: Path, data: bytes) -> Path:
    file.parent.mkdir(parents=True, exist_ok=True)
    length = file.write_bytes(data)
    print(f"wrote {file}, {length / 1e6:.2f} MB; to ship it, copy it to py/twenty48/coach/")
    return file


if __name__ == "__main__":
    main()
