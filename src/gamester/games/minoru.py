"""Minoru: a race of five horses, run by turning cards, against a banker."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from gamester.games import Choice, Game, Move, Number, Numbers, Switch, amount_moves, move
from gamester.games._unseen import minoru as unseen

HORSES = ("black-2", "black-5", "red-2", "red-7", "red-10")
COLOURS = ("black", "red")
COLOUR = {horse: horse.split("-")[0] for horse in HORSES}
ODDS = {horse: int(horse.split("-")[1]) for horse in HORSES} | dict.fromkeys(COLOURS, 1)
DONE = move("done")
LONGEST_TERM = 100


class Bet(NamedTuple):
    seat: int
    on: str
    stake: int


class Race(NamedTuple):
    bets: tuple[Bet, ...]
    positions: tuple[int, ...]
    winners: tuple[str, ...]


class Minoru(Game):
    name = "minoru"
    family = "minoru"
    players = range(2, 101)
    usual_players = 6
    best_players = range(6, 13)
    luck = "most"
    verbs = ("bet", "done")
    house_rules = (
        Numbers("steps", 5, 1, 12),
        Number("max_stake", 1, 100),
        Switch("horse_cards"),
        Choice("ties", ("stand", "all")),
        Number("bank_term", 1, LONGEST_TERM),
    )
    readings = {
        "chalk": {
            "steps": (2, 3, 2, 4, 6),
            "max_stake": 10,
            "horse_cards": True,
            "ties": "stand",
            "bank_term": 6,
        },
        "jaques": {
            "steps": (3, 4, 3, 5, 6),
            "max_stake": 6,
            "horse_cards": False,
            "ties": "stand",
            "bank_term": 6,
        },
    }
    reshuffles = True
    guess_packs = staticmethod(unseen.guess_packs)

    def start(self) -> None:
        self.bets: tuple[Bet, ...] = ()
        self.positions = [0] * len(HORSES)
        self.winners: tuple[str, ...] = ()
        if self.setup.options["horse_cards"]:
            self.set_aside(len(HORSES))
        self.ask_together(self.others(self.dealer))

    def legal(self, seat: int) -> Sequence[Move]:
        backed = {bet.on for bet in self.bets if bet.seat == seat}
        moves: list[Move] = []
        for kind in HORSES, COLOURS:
            if backed.isdisjoint(kind):
                for target in kind:
                    moves += amount_moves("bet", self.setup.options["max_stake"], target)
        return [*moves, DONE]

    def routine_move(self, seat: int) -> Move:
        return DONE

    def apply(self, seat: int, move: Move) -> None:
        if move.target and move.amount:
            self.bets += (Bet(seat, move.target, move.amount),)
            self.ask_together(self.to_act)
        elif betting := [other for other in self.to_act if other != seat]:
            self.ask_together(betting)
        else:
            self._race()
            self.settle(self.bets, self.winners)

    def _race(self) -> None:
        steps = self.setup.options["steps"]
        while not self.winners:
            if len(self.stock) < len(HORSES):
                self.reshuffle()
            ranks = [card.high_rank for card in self.turn_up(len(HORSES), "row")]
            highest = max(ranks)
            leaders = [lane for lane, rank in enumerate(ranks) if rank == highest]
            horses = tuple(HORSES[lane] for lane in leaders)
            if len(leaders) > 1 and self.setup.options["ties"] == "stand":
                self.tell("tied", horses=horses)
                continue
            for lane in leaders:
                self.positions[lane] += 1
            self.tell("stepped", horses=horses, positions=tuple(self.positions))
            self.winners = tuple(HORSES[n] for n in leaders if self.positions[n] == steps[n])
        self.tell("finished", horses=self.winners)

    def settle(self, bets: Sequence[Bet], winners: Sequence[str]) -> None:
        won = {*winners, *(COLOUR[horse] for horse in winners)}
        for seat, on, stake in bets:
            if on in won:
                self.pay(self.dealer, seat, ODDS[on] * stake, "bet_won", on=on, stake=stake)
            else:
                self.pay(seat, self.dealer, stake, "bet_lost", on=on, stake=stake)
        self.end()

    def next_dealer(self) -> int:
        term_is_up = self.opening.deal_number % self.setup.options["bank_term"] == 0
        return self.eldest if term_is_up else self.dealer

    @classmethod
    def default_deals(cls, players: int, options: Mapping[str, Any]) -> int:
        return players * int(options["bank_term"])

    def facts(self) -> Race:
        return Race(self.bets, tuple(self.positions), self.winners)
