"""Train the coach's network by self-play. Run it again to resume from its last checkpoint."""

import argparse
import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from tools.train import checkpoint, recipe
from tools.train.model import new_model
from tools.train.packing import pack, prune
from tools.train.selfplay import practise


def parse_options(arguments: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m tools.train",
        description=__doc__,
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    option = parser.add_argument
    option("--seed", type=int, default=0, help="of every tile and slip")
    option("--round-moves", type=int, default=recipe.ROUND_MOVES, help="scales the whole run")
    option("--keep", type=int, default=recipe.KEPT_TUPLES, help="tuples left by pruning")
    option("--optimism", type=float, default=0.0, help="every board's value at the start")
    option("--stop-after", type=int, metavar="ROUND", help="pause here, with a checkpoint")
    option("--checkpoint-every", type=int, default=5, metavar="ROUNDS", help="between saves")
    option("--folder", type=Path, default=Path(".cache/train"), help="for checkpoints and weights")
    return parser.parse_args(arguments)


def main(arguments: Sequence[str] | None = None) -> None:
    options = parse_options(arguments)
    # Other settings get another checkpoint, so that a run never resumes from a different one.
    name = f"seed{options.seed}-moves{options.round_moves}-keep{options.keep}"
    saved = options.folder / f"{name}-optimism{options.optimism:g}.npz"
    model, done = checkpoint.load(saved) if saved.exists() else (new_model(options.optimism), 0)
    rounds = [(stage, step) for stage in recipe.STAGES for step in range(stage.rounds)]
    last = min(options.stop_after or len(rounds), len(rounds))

    for stage, step in rounds[done:last]:
        started = time.monotonic()
        if stage.prunes and step == 0:
            prune(model, options.keep)
        # A generator for each round makes a resumed run the same as an unbroken one.
        rng = np.random.default_rng([options.seed, done])
        score = practise(model, options.round_moves, stage, rng)
        done += 1
        if done % options.checkpoint_every == 0 or done == last:
            checkpoint.save(saved, model, done)
        seconds = time.monotonic() - started
        print(f"round {done} of {len(rounds)}: average {score:,.0f}, {seconds:.0f} s", flush=True)

    if done == len(rounds):
        weights = options.folder / "weights.bin"
        size = weights.write_bytes(pack(model))
        print(f"wrote {weights}, {size / 1e6:.2f} MB; to ship it, copy it to py/twenty48/coach/")


if __name__ == "__main__":
    main()
