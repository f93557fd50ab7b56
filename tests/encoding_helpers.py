"""For reading the adapters' observations."""

import numpy as np

from gamester.adapters.encoding import encoding_for
from gamester.core.cards import PACK


def parts_seen(match, seat):
    encoding = encoding_for(match.setup)
    return encoding.parts(encoding.observation(match.view(seat)))


def cards(part):
    return " ".join(str(PACK[place]) for place in np.flatnonzero(part))
