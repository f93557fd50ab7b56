"""The One-and-Thirty family, as told to "you"."""

from gamester.core.errors import Phrase
from gamester.scene.second_person import SecondPerson


class CountingSecondPerson(SecondPerson):
    sentences = {
        "{you} draws a card.": Phrase("You draw a card."),
        "{you} draws {card}.": Phrase("You draw {card}."),
        "{you} sticks.": Phrase("You stick."),
        "{you} is out.": Phrase("You are out."),
        "{you} shows {cards}: {verdict}.": Phrase("You show {cards}: {verdict}."),
        "{you} wins with {total}.": Phrase("You win with {total}."),
        "{you} has exactly {total}, and wins at once!": Phrase(
            "You have exactly {total}, and win at once!"
        ),
        "Everyone is over, so the dealer wins: {you}.": Phrase(
            "Everyone is over, so you win as the dealer."
        ),
        "A tie at {total}: {you} wins, having played earlier.": Phrase(
            "A tie at {total}: you win, having played earlier."
        ),
        "{you} wins the Bone with {card}.": Phrase("You win the Bone with {card}."),
        "{you} wins the Bone with {card}, the Bone Ace itself!": Phrase(
            "You win the Bone with {card}, the Bone Ace itself!"
        ),
        "“Hannikin, canst abide it?” {you}: {answer} (a card of more than {most}).": Phrase(
            "“Hannikin, canst abide it?” You: {answer} (a card of more than {most})."
        ),
        "“Hannikin, canst abide it?” {you}: {answer} (a card of {most} or less).": Phrase(
            "“Hannikin, canst abide it?” You: {answer} (a card of {most} or less)."
        ),
    }
