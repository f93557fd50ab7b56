"""Pictures of cards for a rule page. A rule names its own with `picture = "name"`."""

from collections.abc import Callable
from typing import NamedTuple

from gamester.core.cards import Card, card
from gamester.core.setup import Setup
from gamester.families.minoru.scene import bet_name
from gamester.games import hannikin, speculant
from gamester.games._counting import Counting, total
from gamester.games._runs import NINE
from gamester.games.minoru import COLOUR, HORSES, ODDS
from gamester.scene.faces import face
from gamester.scene.model import CardFace
from gamester.words import Words


class Group(NamedTuple):
    cards: list[CardFace]
    label: str
    lit: bool  # the one that the picture is about


class Lane(NamedTuple):
    label: str
    colour: str
    odds: int
    steps: int
    position: int = 0
    card: CardFace | None = None


class Picture(NamedTuple):
    caption: str
    groups: list[Group]
    between: str = ""  # the sign between groups
    lanes: tuple[Lane, ...] = ()


def picture(name: str, setup: Setup, words: Words) -> Picture | None:
    draw: Callable[[_Painter], Picture | None] | None = getattr(_Painter, name, None)
    return draw(_Painter(setup, words)) if draw else None


def lanes(setup: Setup, words: Words) -> tuple[Lane, ...]:
    return tuple(
        Lane(bet_name(horse, words), COLOUR[horse], ODDS[horse], steps)
        for horse, steps in zip(HORSES, setup.options["steps"], strict=True)
    )


def _cards(names: str) -> list[Card]:
    return [*map(card, names.split())]


class _Painter:
    def __init__(self, setup: Setup, words: Words) -> None:
        self.setup, self.options, self.words = setup, setup.options, words

    def _group(self, names: str, label: str = "", *, lit: bool = False) -> Group:
        """A dash is a face-down card."""
        cards = [None if name == "-" else card(name) for name in names.split()]
        return Group([face(each, self.words) for each in cards], label, lit)

    def race(self) -> Picture:
        row = _cards("6H 2S 9H KC 7D")
        best = max(row, key=lambda each: each.high_rank)
        track = tuple(
            lane._replace(position=int(turned is best), card=face(turned, self.words))
            for lane, turned in zip(lanes(self.setup, self.words), row, strict=True)
        )
        caption = self.words.say(
            "The highest card of the row is {card}, so {horse} takes a step.",
            card=best,
            horse=track[row.index(best)].label,
        )
        return Picture(caption, [], lanes=track)

    def best_card(self) -> Picture:
        say = self.words.say
        groups = [
            self._group("9C", say("best at first")),
            self._group("KH", say("higher, so best")),
            self._group("KC", say("only equal")),
            self._group("6D", say("a trump, so best"), lit=True),
        ]
        return Picture(say("Four cards in turn, with diamonds as trumps."), groups, "→")

    def speculator(self) -> Picture | None:
        if not self.options["speculator"]:
            return None
        groups = [
            self._group("AD", self.words.say("best so far")),
            self._group(str(speculant.SPECULATOR), self.words.say("the Speculator"), lit=True),
        ]
        return Picture(self.words.say("No card is safe until the last is turned."), groups, "→")

    def values(self) -> Picture:
        names, ace = "KS 3H AC", self.options["ace"]
        groups = [self._group(name, str(total([card(name)], ace))) for name in names.split()]
        caption = self.words.say("Together they count {total}.", total=total(_cards(names), ace))
        return Picture(caption, groups, "+")

    def showdown(self) -> Picture:
        game = self.setup.game
        assert issubclass(game, Counting)
        short = game.target < 20
        hands = ("QS 2H", "9D 5C", "KH 8C") if short else ("QS 9H 8C", "JD KC 9S", "KH 9C 8D 7S")
        totals = [total(_cards(hand), self.options["ace"]) for hand in hands]
        best = max(each for each in totals if each <= game.target)
        groups = [
            self._group(hand, str(each), lit=each == best)
            for hand, each in zip(hands, totals, strict=True)
        ]
        caption = self.words.say(
            "{best} wins, since {bust} is over {target}.",
            best=best,
            bust=max(totals),
            target=game.target,
        )
        return Picture(caption, groups)

    def bone(self) -> Picture:
        groups = [
            self._group("- - KH"),
            self._group("- - AS"),
            self._group(f"- - {self.options['bone_ace']}", lit=True),
        ]
        return Picture(self.words.say("An ace beats a king, and the Bone Ace beats all."), groups)

    def question(self) -> Picture:
        most = hannikin.MOST_HE_CAN_ABIDE
        groups = [
            self._group(f"{most}H", self.words.say("“He can”")),
            self._group(f"{most + 1}S", self.words.say("“He cannot”")),
        ]
        return Picture(self.words.say("Only the answer is given: the card stays hidden."), groups)

    def run(self) -> Picture:
        by_rank = self.options.get("runs") == "rank"
        lead, *rest = ("10C JH QS KD" if by_rank else "10C JC QC KC").split()
        groups = [
            self._group(lead, self.words.say_as("picture", "the lead"), lit=True),
            *map(self._group, rest[:-1]),
            self._group(rest[-1], self.words.say_as("picture", "a stop")),
        ]
        return Picture(self.words.say("Whoever plays the king leads next."), groups, "→")

    def manille(self) -> Picture:
        say = self.words.say
        groups = [
            self._group("5C"),
            self._group(str(NINE), say("as {card}", card=card("6C")), lit=True),
        ]
        if self.options["manille_stops"]:
            return Picture(say("The run ends, and the same player leads."), groups, "→")
        return Picture(say("The run goes on past it."), [*groups, self._group("7C")], "→")

    def earners(self) -> Picture:
        say = self.words.say
        groups = [
            *([self._group("AS", say("1, if led"))] if self.options["led_ace"] else []),
            self._group("KH", "1"),
            self._group(str(NINE), "2", lit=True),
        ]
        return Picture(say("Chips from each other player."), groups)

    def after_comet(self) -> Picture:
        say = self.words.say
        nines = self.options["after_comet"] == "nine"
        groups = [
            self._group("5C"),
            self._group(str(NINE), say("the comet"), lit=True),
            self._group("10D 9C 9H 9S" if nines else "10D 6C", say("any one of these")),
        ]
        return Picture(say("The comet takes a run a new way."), groups, "→")
