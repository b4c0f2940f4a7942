"""A model on disk, with the number of rounds that it has had."""

from pathlib import Path

import numpy as np

from tools.train.model import Model, freeze_tuples, new_model


def save(path: Path, model: Model, rounds: int) -> None:
    # Most slots are never reached, or are frozen by pruning, and are left out.
    frozen = np.isinf(model.errors["size"])
    in_use = (model.errors["size"] != 0) | (model.weights != 0)
    slots = np.flatnonzero(in_use & ~frozen).astype(np.int32)
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(".partial.npz")
    np.savez(
        partial,
        rounds=rounds,
        pruned=frozen.any(),
        slots=slots,
        weights=model.weights[slots],
        errors=model.errors[slots],
    )
    partial.replace(path)


def load(path: Path) -> tuple[Model, int]:
    model = new_model()
    with np.load(path) as saved:
        if saved["pruned"]:
            freeze_tuples(model)
        slots = saved["slots"]
        model.weights[slots] = saved["weights"]
        model.errors[slots] = saved["errors"]
        return model, int(saved["rounds"])
