"""The pictures on Speculant's rule page."""

from gamester.games.speculant import SPECULATOR
from gamester.rulebook.pictures import Picture, Pictures


class SpeculantPictures(Pictures):
    def draw_best_card(self) -> Picture:
        say = self.words.say
        groups = [
            self.group("9C", say("best at first")),
            self.group("KH", say("higher, so best")),
            self.group("KC", say("only equal")),
            self.group("6D", say("a trump, so best"), lit=True),
        ]
        return Picture(say("Four cards in turn, with diamonds as trumps."), groups, "→")

    def draw_speculator(self) -> Picture | None:
        if not self.options["speculator"]:
            return None
        groups = [
            self.group("AD", self.words.say("best so far")),
            self.group(str(SPECULATOR), self.words.say("the Speculator"), lit=True),
        ]
        return Picture(self.words.say("No card is safe until the last is turned."), groups, "→")

    def draw_deal(self) -> Picture:
        groups = [self.group("- -"), self.group("9C", lit=True)]
        return Picture(self.words.say("Not even you may look."), groups)

    def draw_sale(self) -> Picture:
        say = self.words.say
        groups = [
            self.group("QD", say("best so far"), lit=True),
            self.group("- -", say("still to come")),
        ]
        return Picture(say("The buyer pays the seller, and takes the risk."), groups)
