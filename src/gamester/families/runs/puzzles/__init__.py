"""Endings of two-handed Manille. `scripts/find_puzzles.py` writes their file."""

from collections.abc import Sequence
from pathlib import Path

from gamester.core.cards import card
from gamester.core.errors import Phrase
from gamester.core.match import Match
from gamester.core.moves import Move
from gamester.families.runs.puzzles import explanations
from gamester.families.runs.puzzles.notation import read_position
from gamester.families.runs.puzzles.themes import THEMES
from gamester.games._runs import PLAY
from gamester.puzzles import PLAYER, Puzzle, PuzzleSet
from gamester.words import Words

# A line for each: its id, position, winning lead, difficulty, and then its themes.
PUZZLE_FILE = Path(__file__).with_name("manille.txt")


class ManillePuzzles(PuzzleSet):
    about = Phrase(
        "Endings of two-handed Manille, with both hands face up. In each, only one lead wins."
    )
    themes = THEMES

    def load(self) -> list[Puzzle]:
        rows = map(str.split, PUZZLE_FILE.read_text("utf-8").splitlines())
        return [
            Puzzle(key, position, PLAY[card(lead)], int(difficulty), tuple(themes), self)
            for key, position, lead, difficulty, *themes in rows
        ]

    def start(self, position: str, names: Sequence[str]) -> Match:
        return read_position(position, names)

    def introduction(self, match: Match, words: Words) -> str:
        return words.say(
            "All other cards are gone. {name} is to lead, and only one lead wins.",
            name=match.players[PLAYER],
        )

    def task(self, match: Match, words: Words) -> str:
        needed = match.deal.facts().needed
        if not needed:
            return words.say("Your lead.")
        [wanted] = needed
        if wanted in match.deal.hands[PLAYER]:
            return words.say("Follow with {card}, or play the manille in its place?", card=wanted)
        return words.say("Play the manille in place of {card}, or pass?", card=wanted)

    def explain_win(self, match: Match, line: Sequence[tuple[int, Move]], words: Words) -> str:
        return explanations.explain_win(match, line, words)

    def explain_loss(self, match: Match, line: Sequence[tuple[int, Move]], words: Words) -> str:
        return explanations.explain_loss(match, line, words)
