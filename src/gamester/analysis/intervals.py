"""The confidence intervals of a sampled mean and of a sampled proportion."""

from math import sqrt
from statistics import NormalDist

FEWEST_FOR_INTERVAL = 30  # with fewer, a seat may never have won a pot
_Z95 = NormalDist().inv_cdf(0.975)


def student_t95(freedom: int) -> float:
    """By the Cornish-Fisher series, which is right to five figures from 29 degrees of freedom."""
    z = _Z95
    terms = (
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
    )
    return z + sum(term / freedom**power for power, term in enumerate(terms, start=1))


def mean_ci95(variance: float, skewness: float, size: int) -> float:
    """Half the width of Student's interval, with the Edgeworth series' term for skewness.

    Most deals lose a little and a few win much, and for those Student's alone is too narrow.
    """
    for_skewness = skewness**2 * _Z95 * (_Z95**4 + 2 * _Z95**2 - 3) / (18 * size)
    return (student_t95(size - 1) + for_skewness) * sqrt(variance / size)


def share_ci95(share: float, trials: int) -> float:
    """Half the width of the 95% Agresti-Coull interval, which is not zero at a share of 0 or 1."""
    padded = (share * trials + _Z95**2 / 2) / (trials + _Z95**2)
    return _Z95 * sqrt(padded * (1 - padded) / (trials + _Z95**2))
