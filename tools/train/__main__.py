"""Train one of the coach's networks, and then its chances. Run it again to resume."""

import argparse
import os
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

from tools.train import checkpoint, recipe
from tools.train.chances import train_chances
from tools.train.model import new_model
from tools.train.outlooks import measure_outlooks
from tools.train.packing import pack, prune, unpack
from tools.train.progress import greedy_score
from tools.train.selfplay import new_carousel, practise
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
    option("--helpers", type=int, default=0, help="threads on idle cores; no two runs then agree")
    option("--stop-after", type=int, metavar="ROUND", help="pause here, with a checkpoint")
    option("--checkpoint-every", type=int, default=5, metavar="ROUNDS", help="between saves")
    option("--folder", type=Path, default=Path(".cache/train"), help="for checkpoints and weights")
    return parser.parse_args(arguments)


def main(arguments: Sequence[str] | None = None) -> None:
    options = parse_options(arguments)
    if weights := options.chances_for or train_network(options):
        model = unpack(weights.read_bytes())
        chances = train_chances(model, options.chance_moves, options.seed)
        _write(options.folder / CHANCES_FILES[model.size], chances)


def train_network(options: argparse.Namespace) -> Path | None:
    """The weights file, or None if the run was paused."""
    size = options.size
    # Other settings get another checkpoint, so that a run never resumes from a different one.
    saved = options.folder / f"size{size}-seed{options.seed}-moves{options.round_moves}.npz"
    fresh = (new_model(size), new_carousel(), 0)
    model, carousel, done = checkpoint.load(saved) if saved.exists() else fresh
    rounds = [(phase, index) for phase in recipe.PHASES[size] for index in range(phase.rounds)]
    last = min(options.stop_after or len(rounds), len(rounds))
    helpers = ThreadPoolExecutor(max(options.helpers, 1), initializer=lambda: os.nice(19))

    for phase, index in rounds[done:last]:
        started = time.monotonic()
        if phase.keep and index == 0:
            prune(model, phase.keep)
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


def _write(file: Path, data: bytes) -> Path:
    file.parent.mkdir(parents=True, exist_ok=True)
    length = file.write_bytes(data)
    print(f"wrote {file}, {length / 1e6:.2f} MB; to ship it, copy it to py/twenty48/coach/")
    return file


if __name__ == "__main__":
    main()
