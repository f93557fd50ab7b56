"""No bot peeks at its face-down cards."""

from gamester.bots.family import FamilyBots
from gamester.games.speculant import PEEK


class SpeculantBots(FamilyBots):
    cheating_move = PEEK
