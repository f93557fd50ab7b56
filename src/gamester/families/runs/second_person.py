"""Manille and Comet, as told to "you"."""

from gamester.core.errors import Phrase
from gamester.scene.second_person import SecondPerson


class RunsSecondPerson(SecondPerson):
    sentences = {
        "{you} leads first.": Phrase("You lead first."),
        "{you} starts a run: {cards}.": Phrase("You start a run: {cards}."),
        "{you} goes on: {cards}.": Phrase("You go on: {cards}."),
        "{you} pass.": Phrase("You pass, as well as {others}."),
        "The run has stopped, and {you} leads.": Phrase("The run has stopped, and you lead."),
        "A king ends the run, and {you} leads again.": Phrase(
            "A king ends the run, and you lead again."
        ),
        "The 9♦ ends the run, and {you} leads.": Phrase("The 9♦ ends the run, and you lead."),
        "The run is blocked, so {you} must play the comet.": Phrase(
            "The run is blocked, so you must play the comet."
        ),
        "{you} plays a last card, and wins the deal!": Phrase(
            "You play your last card, and win the deal!"
        ),
        "An opera! {you} goes out in one unbroken turn.": Phrase(
            "An opera! You go out in one unbroken turn."
        ),
    }
