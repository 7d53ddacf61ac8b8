"""Confidence intervals for means."""

import math
from collections.abc import Sequence
from statistics import NormalDist, fmean


def z_score(confidence: float) -> float:
    if not 0 < confidence < 1:
        raise ValueError(f"confidence must be between 0 and 1, such as 0.95, not {confidence!r}")
    return -NormalDist().inv_cdf((1 - confidence) / 2)


def bounded_interval(
    mean: float, samples: int, squares: float, z: float, least: float = 0
) -> tuple[float, float]:
    """For samples from `least` to 1, whose squared deviations from the mean add up to `squares`.

    It is Wilson's interval, with the spread that was seen in place of a coin's. So it is just that
    for wins and losses, and it keeps some width when every sample is the same.
    """
    span, weight = 1 - least, samples + z * z
    centre = (mean * samples + (least + span / 2) * z * z) / weight
    reach = z * math.sqrt(squares + (span * z / 2) ** 2) / weight
    return max(least, min(mean, centre - reach)), min(1.0, max(mean, centre + reach))


def mean_and_interval(
    values: Sequence[float], z: float, least: float | None
) -> tuple[float, float, float]:
    """Of two values or more. With no `least` they have no bounds, and the interval is Student's."""
    mean, count = fmean(values), len(values)
    squares = sum([(value - mean) ** 2 for value in values])
    if least is not None:
        return mean, *bounded_interval(mean, count, squares, z, least)
    t = z + (z**3 + z) / (4 * (count - 1))  # to the first order
    reach = t * math.sqrt(squares / count / (count - 1))
    return mean, mean - reach, mean + reach
