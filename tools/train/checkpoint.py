"""A model on disk, with the number of rounds that it has had."""

from pathlib import Path

import numpy as np

from tools.train.model import Model, new_model


def save(path: Path, model: Model, rounds: int) -> None:
    # Most slots are never reached, and are left out.
    slots = np.flatnonzero((model.errors["size"] != 0) | (model.weights != 0)).astype(np.int32)
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(".partial.npz")
    np.savez(
        partial,
        rounds=rounds,
        slots=slots,
        weights=model.weights[slots],
        errors=model.errors[slots],
    )
    partial.replace(path)


def load(path: Path) -> tuple[Model, int]:
    model = new_model()
    with np.load(path) as saved:
        slots = saved["slots"]
        model.weights[slots] = saved["weights"]
        model.errors[slots] = saved["errors"]
        return model, int(saved["rounds"])
