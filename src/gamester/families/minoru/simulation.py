"""In Minoru's results the dealer is called the banker."""

from gamester.analysis.family import FamilySimulation
from gamester.words import Words


class MinoruSimulation(FamilySimulation):
    def dealer_role(self, words: Words) -> str:
        return words.say_as("seat in results", "banker")

    def dealer_label(self, words: Words) -> str:
        return words.say_as("odds", "Banker")
