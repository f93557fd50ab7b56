"""The confidence interval of a sampled proportion."""

from math import sqrt
from statistics import NormalDist

_Z95 = NormalDist().inv_cdf(0.975)


def share_ci95(share: float, trials: int) -> float:
    """Half the width of the 95% Agresti-Coull interval, which is not zero at a share of 0 or 1."""
    padded = (share * trials + _Z95**2 / 2) / (trials + _Z95**2)
    return _Z95 * sqrt(padded * (1 - padded) / (trials + _Z95**2))
