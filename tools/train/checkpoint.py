"""A run on disk: its model and carousel, and the number of rounds that they have had."""

from itertools import compress
from pathlib import Path

import numpy as np

from tools.train.model import BAND_SLOTS, TUPLE_SLOTS, Model, new_model
from tools.train.selfplay import Carousel

_PRUNABLE = (TUPLE_SLOTS, BAND_SLOTS)


def save(path: Path, model: Model, carousel: Carousel, rounds: int) -> None:
    # Most slots are never reached, or are frozen by pruning, and are left out.
    errors = model.errors.reshape(-1, 2)
    frozen = np.isinf(errors[:, 1])
    slots = np.flatnonzero(((errors[:, 1] != 0) | (model.weights != 0)) & ~frozen).astype(np.int32)
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(".partial.npz")
    np.savez(
        partial,
        size=model.size,
        rounds=rounds,
        carousel=carousel,
        pruned=[frozen[region].any() for region in _PRUNABLE],
        slots=slots,
        weights=model.weights[slots],
        errors=errors[slots],
    )
    partial.replace(path)


def load(path: Path) -> tuple[Model, Carousel, int]:
    with np.load(path) as saved:
        model = new_model(int(saved["size"]))
        errors, slots = model.errors.reshape(-1, 2), saved["slots"]
        for region in compress(_PRUNABLE, saved["pruned"]):
            errors[region, 1] = np.inf
        model.weights[slots] = saved["weights"]
        errors[slots] = saved["errors"]
        return model, saved["carousel"], int(saved["rounds"])
