"""The pictures on the rule pages of Manille and Comet."""

from gamester.core.cards import card
from gamester.games._runs import NINE
from gamester.rulebook.pictures import Picture, Pictures


class RunsPictures(Pictures):
    def draw_run(self) -> Picture:
        by_rank = self.options.get("runs") == "rank"
        lead, *rest = ("10C JH QS KD" if by_rank else "10C JC QC KC").split()
        groups = [
            self.group(lead, self.words.say_as("picture", "the lead"), lit=True),
            *map(self.group, rest[:-1]),
            self.group(rest[-1], self.words.say_as("picture", "a stop")),
        ]
        return Picture(self.words.say("Whoever plays the king leads next."), groups, "→")

    def draw_manille(self) -> Picture:
        say = self.words.say
        groups = [
            self.group("5C"),
            self.group(str(NINE), say("as {card}", card=card("6C")), lit=True),
        ]
        if self.options["manille_stops"]:
            return Picture(say("The run ends, and the same player leads."), groups, "→")
        return Picture(say("The run goes on past it."), [*groups, self.group("7C")], "→")

    def draw_earners(self) -> Picture:
        say = self.words.say
        groups = [
            *([self.group("AS", say("1, if led"))] if self.options["led_ace"] else []),
            self.group("KH", "1"),
            self.group(str(NINE), "2", lit=True),
        ]
        return Picture(say("Chips from each other player."), groups)

    def draw_after_comet(self) -> Picture:
        say = self.words.say
        nines = self.options["after_comet"] == "nine"
        groups = [
            self.group("5C"),
            self.group(str(NINE), say("the comet"), lit=True),
            self.group("10D 9C 9H 9S" if nines else "10D 6C", say("any one of these")),
        ]
        return Picture(say("The comet takes a run a new way."), groups, "→")

    def draw_comet(self) -> Picture:
        say = self.words.say
        groups = [self.group("5C"), self.group(str(NINE), say("the comet"), lit=True)]
        if self.options["comet"] == "free":
            return Picture(say("The run ends, and the same player leads."), groups, "→")
        return Picture(say("The comet takes a run a new way."), [*groups, self.group("10D")], "→")

    def draw_stop(self) -> Picture:
        groups = [
            self.group("KC", self.words.say_as("picture", "a stop")),
            self.group("3H", self.words.say_as("picture", "the lead"), lit=True),
        ]
        return Picture(self.words.say("Whoever plays the king leads next."), groups, "→")

    def draw_cards_left(self) -> Picture:
        say = self.words.say
        groups = [
            self.group("4S", say("your last card"), lit=True),
            self.group("- - -", say("another's hand")),
        ]
        return Picture(say("The deal ends when one hand is empty."), groups)
