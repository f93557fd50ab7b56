"""Minoru, as told to "you"."""

from gamester.core.errors import Phrase
from gamester.scene.second_person import SecondPerson


class MinoruSecondPerson(SecondPerson):
    sentences = {
        "{progress}. {you} holds the bank.": Phrase("{progress}. You hold the bank."),
        "{you} sits this race out.": Phrase("You sit this race out."),
        "{you} bets {bet}.": Phrase("You bet {bet}."),
        "{you} is done betting.": Phrase("You are done betting."),
    }
