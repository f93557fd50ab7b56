"""High Card: see one card, keep it or exchange it, and the highest takes the pot."""

from gamester.games import Game, Number, move

KEEP, EXCHANGE = move("keep"), move("exchange")


class HighCard(Game):
    name = "high-card"
    players = range(2, 7)
    verbs = ("keep", "exchange")
    house_rules = (Number("ante", 1, 10),)
    readings = {"standard": {"ante": 1}}

    def start(self):
        self.all_pay_in(self.setup.options["ante"], "ante")
        for seat in self.from_eldest():
            self.give(seat, self.take(1))
        self.ask(self.eldest)

    def legal(self, seat):
        return KEEP, EXCHANGE

    def apply(self, seat, move):
        if move is EXCHANGE:
            [old] = self.hands[seat]
            self.lay(seat, old)
            self.tell("discarded", seat, cards=[old])
            self.give(seat, self.take(1))
        if seat == self.dealer:
            self.showdown()
        else:
            self.ask((seat + 1) % self.count)

    def showdown(self):
        for seat in self.from_eldest():
            self.show_hand(seat)
        self.take_pot(max(self.from_eldest(), key=lambda seat: self.hands[seat][0].high_rank))
        self.end()
