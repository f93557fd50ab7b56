"""Endings in which exactly one move wins, and an attempt at one against best play."""

from gamester.puzzles.attempt import Attempt
from gamester.puzzles.collection import (
    LEVELS,
    PLAYER,
    Puzzle,
    PuzzleSet,
    Theme,
    all_puzzles,
    all_sets,
    all_themes,
    find_puzzle,
)

__all__ = [
    "LEVELS",
    "PLAYER",
    "Attempt",
    "Puzzle",
    "PuzzleSet",
    "Theme",
    "all_puzzles",
    "all_sets",
    "all_themes",
    "find_puzzle",
]
