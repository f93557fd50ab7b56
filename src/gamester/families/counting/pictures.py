"""The pictures on the rule pages of One-and-Thirty, Bone Ace and Hannikin."""

from gamester.core.cards import card
from gamester.games import hannikin
from gamester.games._counting import Counting, total
from gamester.rulebook.pictures import Picture, Pictures, cards_named


class CountingPictures(Pictures):
    def draw_values(self) -> Picture:
        names, ace = "KS 3H AC", self.options["ace"]
        groups = [self.group(name, str(total([card(name)], ace))) for name in names.split()]
        caption = self.words.say(
            "Together they count {total}.", total=total(cards_named(names), ace)
        )
        return Picture(caption, groups, "+")

    def draw_showdown(self) -> Picture:
        game = self.setup.game
        assert issubclass(game, Counting)
        short = game.target < 20
        hands = ("QS 2H", "9D 5C", "KH 8C") if short else ("QS 9H 8C", "JD KC 9S", "KH 9C 8D 7S")
        totals = [total(cards_named(hand), self.options["ace"]) for hand in hands]
        best = max(each for each in totals if each <= game.target)
        groups = [
            self.group(hand, str(each), lit=each == best)
            for hand, each in zip(hands, totals, strict=True)
        ]
        caption = self.words.say(
            "{best} wins, since {bust} is over {target}.",
            best=best,
            bust=max(totals),
            target=game.target,
        )
        return Picture(caption, groups)

    def draw_bone(self) -> Picture:
        groups = [
            self.group("- - KH"),
            self.group("- - AS"),
            self.group(f"- - {self.options['bone_ace']}", lit=True),
        ]
        return Picture(self.words.say("An ace beats a king, and the Bone Ace beats all."), groups)

    def draw_question(self) -> Picture:
        most = hannikin.MOST_HE_CAN_ABIDE
        groups = [
            self.group(f"{most}H", self.words.say("“He can”")),
            self.group(f"{most + 1}S", self.words.say("“He cannot”")),
        ]
        return Picture(self.words.say("Only the answer is given: the card stays hidden."), groups)

    def draw_drawing(self) -> Picture:
        game = self.setup.game
        assert issubclass(game, Counting)
        hand = "9H" if game.cards_each == 1 else "QS 9H 4C"
        groups = [
            self.group(hand, str(total(cards_named(hand), self.options["ace"]))),
            self.group("-", "?", lit=True),
        ]
        return Picture(self.words.say("One more card, or stop here?"), groups, "+")
