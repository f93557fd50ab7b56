"""Minoru: the chalk track, the bets, and the race row by row."""

from collections.abc import Hashable
from typing import Any

from gamester.core.cards import Card
from gamester.core.events import Event
from gamester.core.moves import Move
from gamester.families.minoru.move_names import bet_name
from gamester.families.minoru.race import CARD_BEATS, race_rows
from gamester.games.minoru import COLOUR, HORSES, ODDS, Race
from gamester.scene.builder import SceneBuilder
from gamester.scene.faces import face
from gamester.scene.model import Lane, Row


class MinoruScene(SceneBuilder):
    @property
    def _race(self) -> Race:
        race: Race = self.view.facts
        return race

    def progress(self) -> str:
        number, races = self.view.deal_number, self.options["deals"]
        return self.words.say("Race {number} of {races}", number=number, races=races)

    def dealer_title(self) -> str:
        return self.words.say("banker")

    def note(self, seat: int) -> str:
        bets = [
            self.words.say("{stake} on {on}", stake=bet.stake, on=bet_name(bet.on, self.words))
            for bet in self._race.bets
            if bet.seat == seat
        ]
        if bets or seat == self.view.dealer or seat in self.view.to_act:
            return ", ".join(bets)
        return self.words.say("no bet")

    def _bet(self, on: str, stake: int) -> str:
        # Whole phrases, since Russian declines what is backed.
        plural = self.words.plural
        if on == "black":
            return plural("{n} on Black", "{n} on Black", stake)
        if on == "red":
            return plural("{n} on Red", "{n} on Red", stake)
        return plural("{n} on {horse}", "{n} on {horse}", stake, horse=bet_name(on, self.words))

    def rows(self) -> list[Row]:
        return []

    def track(self) -> list[Lane]:
        row = self.view.laid[-len(HORSES) :]
        return [
            Lane(
                key=horse,
                label=bet_name(horse, self.words),
                colour=COLOUR[horse],
                steps=self.options["steps"][lane],
                position=self._race.positions[lane],
                card=face(row[lane], self.words) if row else None,
                staked=sum(bet.stake for bet in self._race.bets if bet.on == horse),
                won=horse in self._race.winners,
            )
            for lane, horse in enumerate(HORSES)
        ]

    def particulars(self) -> dict[str, Any]:
        targets = {
            on: {"label": bet_name(on, self.words), "odds": odds, "colour": COLOUR.get(on, on)}
            for on, odds in ODDS.items()
        }
        rows = race_rows(self.view.events, self.options["steps"])
        return {
            "targets": targets,
            "bets": self._race.bets,
            "card_by_card": [row.event for row in rows if row.could_end],
            "card_beats": CARD_BEATS,
        }

    def prompt(self) -> str:
        if len(self.view.legal_moves) == 1:
            return self.words.say("Your bets are placed.")
        return self.words.say(
            "You may back one horse and one colour, with up to {most} on each.",
            most=self.options["max_stake"],
        )

    def move_label(self, move: Move) -> str:
        if move.target is None:
            return super().move_label(move)
        on = bet_name(move.target, self.words)
        return self.words.say("{on}, stake {stake}", on=on, stake=move.amount)

    def move_cost(self, move: Move, amount: str) -> str:
        if move.target is None:
            return super().move_cost(move, amount)
        return self.words.say("One bet cost you {amount}.", amount=amount)

    def payment_reason(self, payment: Event) -> str:
        if payment.detail("on") is None:
            return super().payment_reason(payment)
        on = payment.detail("on")
        bet = self._bet(on, payment.detail("stake"))
        if payment.reason == "bet_lost":
            return self.words.say("{bet}, lost", bet=bet)
        return self.words.say("{bet}, won at {odds} to 1", bet=bet, odds=ODDS[on])

    def opening_sentence(self) -> str:
        name = self.name(self.view.dealer)
        return self.words.say(
            "{progress}. {name} holds the bank.", progress=self.progress(), name=name
        )

    def group_key(self, event: Event) -> Hashable:
        return "paid" if event.kind == "paid" else None

    def cards_shown(self, events: list[Event], start: int) -> list[Card]:
        if events[0].kind in ("stepped", "tied"):
            events = [self.view.events[start - 1]]
        return super().cards_shown(events, start)

    def sentences(self, events: list[Event], start: int) -> list[str]:
        event = events[0]
        if event.kind == "row":
            return []  # told with what it leads to, which always comes next
        if event.kind not in ("stepped", "tied"):
            return super().sentences(events, start)
        words = self.words
        row = words.cards(self.view.events[start - 1].cards)
        horses = self._horses(event)
        if event.kind == "tied":
            return [words.say("{row}: the top cards are equal, so no horse moves.", row=row)]
        if len(event.detail("horses")) > 1:
            return [words.say("{row}: {horses} each move a step.", row=row, horses=horses)]
        lane = HORSES.index(event.detail("horses")[0])
        to_go = self.options["steps"][lane] - event.detail("positions")[lane]
        if to_go == 0:
            return [words.say("{row}: {horse} is home!", row=row, horse=horses)]
        if to_go == 1:
            return [words.say("{row}: {horse} needs just one more step.", row=row, horse=horses)]
        return [
            words.plural(
                "{row}: {horse} moves up, with {n} step to go.",
                "{row}: {horse} moves up, with {n} steps to go.",
                to_go,
                row=row,
                horse=horses,
            )
        ]

    def _horses(self, event: Event) -> str:
        return self.words.all_of(bet_name(horse, self.words) for horse in event.detail("horses"))

    def tell_move(self, event: Event) -> str:
        name, move = self.name(event.seat), event.move
        if move and move.target and move.amount:
            return self.words.say(
                "{name} bets {bet}.", name=name, bet=self._bet(move.target, move.amount)
            )
        if any(bet.seat == event.seat for bet in self._race.bets):
            return self.words.say("{name} is done betting.", name=name)
        return self.words.say("{name} sits this race out.", name=name)

    def tell_finished(self, event: Event) -> str:
        if len(event.detail("horses")) > 1:
            return self.words.say("A dead heat: {horses} win!", horses=self._horses(event))
        return self.words.say("{horse} wins the race!", horse=self._horses(event))
