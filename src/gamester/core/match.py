"""A match: deals one after another, with every move checked."""

from __future__ import annotations

import copy
from collections.abc import Iterator, Sequence
from typing import Any, Self

from gamester.core.cards import Card
from gamester.core.cut import CutRound, cut_for_deal
from gamester.core.deal import Opening, Pack
from gamester.core.errors import BadOption, BadRecord, IllegalMove, Phrase, WrongPhase, quoted
from gamester.core.events import Event
from gamester.core.game import Game
from gamester.core.hands import Hands, check_dealt, stack_pack
from gamester.core.moves import Move, list_moves, spell_move
from gamester.core.notation import card_tokens, read_pack
from gamester.core.options import as_int
from gamester.core.recording import PlayedDeal, record_pieces
from gamester.core.setup import Setup, SetupProperties
from gamester.core.shuffling import shuffled
from gamester.core.view import View, make_view

_NOBODY: Any = object()


class Match(SetupProperties):
    """Made by `gamester.new_match`, `gamester.replay` or `View.sample`.

    `deal` is the current or latest deal, with every card in it. Players get `view` instead.
    """

    def __init__(
        self, setup: Setup, dealer: int | str | None = None, seed: int | None = None
    ) -> None:
        if seed is not None and as_int(seed) is None:
            problem = Phrase("The seed must be a whole number, not “{seed}”.", seed=quoted(seed))
            raise BadOption("bad_option", problem)
        self.setup = setup
        self.cut: tuple[CutRound, ...] = ()
        self.remarks: dict[str, Any] = {}
        self.closed = False
        self._seed = seed = as_int(seed)
        self._earlier: list[PlayedDeal] = []
        # The last legal moves given out, which spare `play` from working them out again.
        self._offered_to: int = _NOBODY
        self._offered: Sequence[Move] = ()
        if dealer == "cut":
            first, self.cut = cut_for_deal(setup, seed)
        else:
            first = len(setup.players) - 1 if dealer is None else setup.seat_of(dealer)
        zeros = (0,) * len(setup.players)
        # Before the first deal there is an empty one, number 0, which never starts.
        self.deal: Game = setup.game(setup, Opening(0, 0, first, zeros, 0, zeros, zeros), (), seed)

    @property
    def dealer(self) -> int:
        return self.deal.dealer

    @property
    def deal_number(self) -> int:
        return self.deal.opening.deal_number

    @property
    def deals_played(self) -> int:
        """Finished deals, without the void ones."""
        deal = self.deal
        counts = deal.opening.deal_number > 0 and not deal.to_act and not deal.void
        return deal.opening.deals_played + counts

    @property
    def balances(self) -> list[int]:
        return self.deal.balances.copy()

    @property
    def pot(self) -> int:
        return self.deal.pot

    @property
    def points(self) -> list[int]:
        return self.deal.points.copy()

    @property
    def to_act(self) -> list[int]:
        return [*self.deal.to_act]

    @property
    def over(self) -> bool:
        deal = self.deal
        if deal.to_act:
            return False
        if self.closed or self.deals_played >= self.setup.options["deals"]:
            return True
        return deal.opening.deal_number > 0 and deal.match_is_won()

    @property
    def winners(self) -> list[int]:
        return self.view(None).winners

    @property
    def next_dealer(self) -> int:
        """Who deals when `next_deal` is next called."""
        deal = self.deal
        return deal.next_dealer() if deal.opening.deal_number else deal.dealer

    def next_opening(self) -> Opening:
        """Where the match will stand as the next deal begins."""
        last = self.deal
        place = last.opening.deal_number + 1, self.deals_played, self.next_dealer
        chips = tuple(last.balances), last.pot, tuple(last.paid_in), tuple(last.points)
        return tuple.__new__(Opening, place + chips)

    def next_deal(
        self,
        pack: str | None = None,
        reshuffles: Sequence[str] = (),
        *,
        hands: Hands | None = None,
        trump: str | Card | None = None,
    ) -> None:
        """Shuffle and deal, or deal a pack or hands that are written as in a record."""
        last = self.deal
        if last.to_act:
            raise WrongPhase("deal_unfinished", Phrase("The last deal is not finished."))
        if self.over:
            raise _match_over()
        opening = self.next_opening()
        number = opening.deal_number
        if hands is not None:
            if pack is not None:
                raise BadRecord("bad_record", Phrase("Give “pack” or “hands”, not both."))
            deal = self._dealt(opening, *stack_pack(self.setup, opening.dealer, hands, trump))
            check_dealt(self.setup, opening.dealer, deal.packs[0], deal.hands)
        elif trump is not None:
            raise BadRecord("bad_record", Phrase("“trump” can be given only beside “hands”."))
        elif pack is None:
            deal = self._dealt(opening, shuffled(self.setup.cards, self._seed, str(number)))
        else:
            deal = self._dealt(opening, read_pack(_pack_text(pack), self.setup.cards))
        if reshuffles:
            deal.packs += _read_packs(reshuffles, sorted(deal.stock + deal.laid))
        if number > 1:
            self._earlier.append(tuple.__new__(PlayedDeal, (last.dealer, last.packs, last.moves)))
        self.deal = deal

    @classmethod
    def starting_at(
        cls, setup: Setup, opening: Opening, packs: Sequence[Pack], seed: int | None
    ) -> Self:
        """A match that begins in the middle, with this deal just dealt and no earlier ones."""
        match = cls(setup, opening.dealer, seed)
        if opening.deal_number:
            match.deal = match._dealt(opening, packs[0])
            match.deal.packs = tuple(packs)
        return match

    def _dealt(self, opening: Opening, pack: Pack, draws: tuple[Pack, ...] = ()) -> Game:
        deal = self.setup.game(self.setup, opening, pack, self._seed)
        if draws:
            deal.named_draws = draws
        deal.start()
        return deal

    def legal_moves(self, seat: int | str) -> list[Move]:
        deal = self.deal
        if type(seat) is not int or seat not in deal.to_act:
            seat = self.setup.seat_of(seat)
            if seat not in deal.to_act:
                return []
        self._offered = legal = deal.legal(seat)
        self._offered_to = seat
        return [*legal]

    def play(self, seat: int | str, move: str) -> None:
        deal, mover, legal = self.deal, self._offered_to, self._offered
        if seat is not mover:  # with ==, True and 1.0 would pass
            mover = seat if type(seat) is int and seat in deal.to_act else self._acting_seat(seat)
            legal = deal.legal(mover)
        if type(move) is not Move or move not in legal:
            move = self._legal_move(mover, move, legal)
        self._offered_to = _NOBODY
        try:
            made, event = move.logged[mover]
        except (KeyError, AttributeError):  # new to this seat, or made as Move(text)
            move = legal[legal.index(move)]
            made, event = move.logged[mover] = (mover, move), Event("move", mover, move)
        deal.moves.append(made)
        deal.log.append(event)
        deal.apply(mover, move)

    def _acting_seat(self, who: object) -> int:
        if self.over:
            raise _match_over()
        if not self.deal.to_act:
            raise WrongPhase("between_deals", Phrase("No deal is being played."))
        try:
            seat = self.setup.seat_of(who)
        except BadOption as error:
            raise IllegalMove(error.code, error.phrase) from None
        if seat not in self.deal.to_act:
            problem = Phrase(
                "{name} may not move now. Waiting for: {awaited}.",
                name=self.setup.players[seat],
                awaited=", ".join(self.setup.players[each] for each in self.deal.to_act),
            )
            raise IllegalMove("illegal_move", problem)
        return seat

    def _legal_move(self, seat: int, typed: object, legal: Sequence[Move]) -> Move:
        text = str(typed)
        if text not in legal:
            text = spell_move(text, self.deal.verbs)
        if text not in legal:
            problem = Phrase(
                "{name} may not say “{move}” now. Legal moves: {legal}.",
                name=self.setup.players[seat],
                move=quoted(text),
                legal=list_moves(legal),
            )
            raise IllegalMove("illegal_move", problem)
        return legal[legal.index(text)]

    def view(self, seat: int | str | None) -> View:
        if seat is not None and (type(seat) is not int or not 0 <= seat < self.deal.count):
            seat = self.setup.seat_of(seat)
        deal = self.deal
        if deal.to_act:
            return make_view(deal, seat, False, deal.opening.deals_played)
        return make_view(deal, seat, self.over, self.deals_played)

    def open_view(self) -> View:
        """An onlooker's view with every hand face up, for going over a match afterwards."""
        played = self.deals_played
        return make_view(self.deal, None, over=self.over, deals_played=played, all_cards=True)

    def close(self) -> None:
        """End the match now. An unfinished deal is undone, and an unwon pot handed back."""
        if not self.over:
            self.deal.close()
            self._offered_to = _NOBODY
            self.closed = True

    def record(self, *, finished_only: bool = False) -> str:
        """The match as TOML text. `finished_only` leaves out a deal that was not played out."""
        return "".join(self.record_by_deal(finished_only=finished_only))

    def record_by_deal(self, *, finished_only: bool = False) -> Iterator[str]:
        """The same text, with each deal written only when it is reached."""
        deal = self.deal
        deals = self._earlier.copy()
        if deal.opening.deal_number and (not finished_only or deal.was_played_out()):
            deals.append(PlayedDeal(deal.dealer, deal.packs, deal.moves))
        dealer = deals[0].dealer if deals else deal.dealer
        return record_pieces(self.setup, dealer, deals, closed=self.closed, remarks=self.remarks)

    def copy(self) -> Self:
        clone = object.__new__(type(self))
        clone.__dict__.update(self.__dict__)
        clone.deal = self.deal.copy()
        clone._earlier = self._earlier.copy()
        clone.remarks = copy.deepcopy(self.remarks) if self.remarks else {}
        return clone

    __copy__ = copy

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        return self.copy()

    def __repr__(self) -> str:
        return f"<Match {self.game}, deal {self.deal_number}, balances {self.balances}>"


def _match_over() -> WrongPhase:
    return WrongPhase("match_over", Phrase("The match is over."))


def _read_packs(texts: Sequence[str], cards: Sequence[Card]) -> tuple[Pack, ...]:
    return tuple(read_pack(_pack_text(text), cards) for text in texts)


def _pack_text(pack: object) -> str:
    if not isinstance(pack, str):
        raise BadRecord("bad_pack", Phrase("A pack must be text, such as “10D KH ...”."))
    if not card_tokens(pack):
        problem = Phrase("The pack is empty. Name its cards, or write “...” for a sorted pack.")
        raise BadRecord("bad_pack", problem)
    return pack
