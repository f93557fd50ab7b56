"""How far a sampled chance may be from the true one."""

from math import sqrt
from statistics import NormalDist

_Z95 = NormalDist().inv_cdf(0.975)


def share_ci95(share: float, trials: int) -> float:
    """Half the width of Agresti and Coull's interval, which is honest about what never happened."""
    padded = (share * trials + _Z95**2 / 2) / (trials + _Z95**2)
    return _Z95 * sqrt(padded * (1 - padded) / (trials + _Z95**2))
