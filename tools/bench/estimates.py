"""Averages and rates with their 95% confidence intervals."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean, stdev

Z = NormalDist().inv_cdf(0.975)


def average(samples: Sequence[float], digits: int = 0) -> str:
    margin = Z * stdev(samples) / sqrt(len(samples))
    return f"{fmean(samples):,.{digits}f} ± {margin:,.{digits}f}"


def rate(hits: int, trials: int) -> str:
    """With Wilson's interval, which stays honest near 0% and 100%."""
    centre = (hits + Z**2 / 2) / (trials + Z**2)
    margin = Z * sqrt(hits * (trials - hits) / trials + Z**2 / 4) / (trials + Z**2)
    return f"{hits / trials:.1%} ({abs(centre - margin):.0%}–{centre + margin:.0%})"
