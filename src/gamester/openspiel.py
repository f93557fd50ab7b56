"""Importing this registers the games with OpenSpiel, as `gamester_bone_ace` and so on.

See docs/adapters.md.
"""

from __future__ import annotations

import random
from collections.abc import Callable, Mapping, Sequence
from itertools import chain
from typing import Any, ClassVar

from gamester.analysis.extras import needing_extra

with needing_extra("openspiel"):
    import numpy as np
    import pyspiel  # type: ignore[import-not-found]

from gamester.adapters import parameters
from gamester.adapters.encoding import VERSION as ENCODING_VERSION
from gamester.adapters.encoding import Encoding, encoding_for, named_parts
from gamester.adapters.episode import MAX_DEALS, forced_move
from gamester.adapters.information_state import InformationState
from gamester.adapters.stacked import MAX_RESHUFFLES, StackedEpisode
from gamester.adapters.text import cards_text, position_text
from gamester.catalogue import all_games
from gamester.core.cards import PACK
from gamester.core.errors import BadOption, IllegalMove, Phrase, WrongPhase
from gamester.core.game import Game
from gamester.core.view import View

__all__ = ["ENCODING_VERSION"]

_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)


class _Game(pyspiel.Game):  # type: ignore[misc]
    rules: ClassVar[type[Game]]

    def __init__(self, given: Mapping[str, Any]) -> None:
        setup = parameters.setup_from(self.rules, given)
        self.encoding = encoding = encoding_for(setup)
        switches = {name: True for name in parameters.SWITCHES if given.get(name)}
        self.skip_forced = "skip_forced" in switches
        self.information = InformationState(encoding) if "information_tensor" in switches else None
        info = pyspiel.GameInfo(
            num_distinct_actions=len(encoding.moves),
            max_chance_outcomes=len(PACK),
            num_players=encoding.count,
            min_utility=-encoding.max_reward,
            max_utility=encoding.max_reward,
            utility_sum=0.0,
            max_game_length=encoding.max_moves,
        )
        kind = _game_type(self.rules, information_tensor=bool(self.information))
        super().__init__(kind, info, parameters.parameters_of(setup) | switches)

    def new_initial_state(self) -> _State:
        return _State(self)

    def max_chance_nodes_in_history(self) -> int:
        return len(self.encoding.setup.cards) * max(MAX_DEALS, 1 + MAX_RESHUFFLES)

    def make_py_observer(self, kind: Any = None, params: object = None) -> _Observer:
        # With no kind to pass, OpenSpiel passes the parameters in its place.
        if not isinstance(kind, pyspiel.IIGObservationType):
            kind, params = pyspiel.IIGObservationType(perfect_recall=False), params or kind
        if params or not kind.public_info or kind.private_info == kind.private_info.ALL_PLAYERS:
            problem = Phrase("An observation is one seat’s or an onlooker’s, with no parameters.")
            raise BadOption("bad_option", problem)
        return _Observer(self.information if kind.perfect_recall else self.encoding, kind)

    def __reduce__(self) -> tuple[object, ...]:
        return _loaded, (str(self),)


class _State(pyspiel.State):  # type: ignore[misc]
    """OpenSpiel copies and pickles each attribute, so the encoding stays with the game."""

    def __init__(self, game: _Game) -> None:
        super().__init__(game)
        self.episode = StackedEpisode(game.encoding.setup, skip_forced=game.skip_forced)

    def view(self, player: int | None) -> View:
        """What one of Gamester's bots needs in order to choose for this player."""
        return self.episode.match.view(player)

    def current_player(self) -> int:
        if self.episode.unplaced:
            return _CHANCE
        to_act = self.episode.match.deal.to_act
        return to_act[0] if to_act else _TERMINAL

    def is_terminal(self) -> bool:
        return not (self.episode.unplaced or self.episode.match.deal.to_act)

    def returns(self) -> list[float]:
        match = self.episode.match
        if not self.is_terminal():
            return [0.0] * match.deal.count
        encoding: Encoding = self.get_game().encoding
        rewards = encoding.rewards(match)
        if max(map(abs, rewards)) > encoding.max_reward:
            raise _bound_exceeded(encoding, "max_reward", encoding.max_reward)
        return [float(reward) for reward in rewards]

    def chance_outcomes(self) -> list[tuple[int, float]]:
        unplaced = self.episode.unplaced
        return [(int(card), 1 / len(unplaced)) for card in unplaced]

    def _legal_actions(self, player: int) -> list[int]:
        encoding: Encoding = self.get_game().encoding
        return encoding.actions(self.episode.match.legal_moves(player))

    def _apply_action(self, action: int) -> None:
        if self.is_terminal():
            raise WrongPhase("match_over", Phrase("The episode is over."))
        if not self.episode.unplaced:
            encoding: Encoding = self.get_game().encoding
            if self.episode.moves_made >= encoding.max_moves:
                raise _bound_exceeded(encoding, "max_moves", encoding.max_moves)
            self.episode.play(encoding.move(action))
        elif action in self.episode.unplaced:
            self.episode.place(PACK[action])
        else:
            problem = Phrase("Card {number} is not among those being shuffled.", number=action)
            raise IllegalMove("illegal_move", problem)

    def _action_to_string(self, player: int, action: int) -> str:
        return str(PACK[action] if player == _CHANCE else self.get_game().encoding.move(action))

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> _State:
        """A state that this player cannot tell from this one, with its whole history."""
        if self.episode.unplaced:
            raise WrongPhase("between_deals", Phrase("A shuffle cannot be resampled."))
        game, view, rng = self.get_game(), self.view(player), random.Random(sampler())
        sampled = view.sample(rng)
        while game.skip_forced and forced_move(sampled):  # play would not have stopped there
            sampled = view.sample(rng)
        state, actions = _State(game), iter(self.history())
        while state.episode.match.deal_number < view.deal_number - 1 or not state.episode.unplaced:
            state.apply_action(next(actions))  # the void deals before this one
        cards = chain.from_iterable(sampled.deal.packs)
        while not state.is_terminal():
            if state.episode.unplaced:
                state.apply_action(next(cards))
            elif to_come := sampled.deal.moves[len(state.episode.match.deal.moves) :]:
                state.apply_action(game.encoding.actions([to_come[0][1]])[0])
            else:
                break
        return state

    def __str__(self) -> str:
        deal = self.episode.match.deal
        packs = [*deal.packs, self.episode.stacked]
        lines = [f"pack: {cards_text(pack)}" for pack in packs if pack]
        *void_deals, this_deal = self.episode.histories(None)
        return "\n".join([*void_deals, *lines, this_deal])

    def __reduce__(self) -> tuple[object, ...]:
        return _replayed, (self.get_game(), self.history())


class _Observer:
    def __init__(self, encoding: Encoding | InformationState | None, kind: Any) -> None:
        self._encoding = encoding
        self._perfect_recall = kind.perfect_recall
        self._onlooker = kind.private_info == pyspiel.PrivateInfoType.NONE
        self.tensor, self.dict = None, {}
        if encoding:
            self.tensor = np.zeros(encoding.size, np.float32)
            self.dict = named_parts(self.tensor, encoding.layout)

    def set_from(self, state: _State, player: int) -> None:
        if self._encoding and self.tensor is not None:
            self.tensor[:] = self._encoding.observation(state.view(self._seat(player)))

    def string_from(self, state: _State, player: int) -> str:
        seat = self._seat(player)
        if self._perfect_recall:
            return "\n".join([f"seat {seat}", *state.episode.histories(seat)])
        return f"seat {seat}\n{position_text(state.view(seat))}"

    def _seat(self, player: int) -> int | None:
        return None if self._onlooker else player


def _bound_exceeded(encoding: Encoding, method: str, bound: int) -> BadOption:
    problem = Phrase(
        "{game} has gone past the bound of {bound} that OpenSpiel was given. "
        "Return a higher one from the class method {method}(setup).",
        game=encoding.setup.game.name,
        bound=bound,
        method=method,
    )
    return BadOption("unknown_game", problem)


def _loaded(text: str) -> Any:
    """Pickles name this function and not OpenSpiel's, so that unpickling registers the games."""
    return pyspiel.load_game(text)


def _replayed(game: _Game, history: Sequence[int]) -> _State:
    state = game.new_initial_state()
    for action in history:
        state.apply_action(action)
    return state


def _game_type(rules: type[Game], *, information_tensor: bool = False) -> Any:
    kinds = pyspiel.GameType
    return kinds(
        short_name="gamester_" + rules.name.replace("-", "_"),
        long_name=f"Gamester {rules.name}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=rules.players[-1],
        min_num_players=rules.players[0],
        provides_information_state_string=True,
        provides_information_state_tensor=information_tensor,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=parameters.specification(rules),
    )


def _register(rules: type[Game]) -> None:
    # OpenSpiel releases a factory after Python has shut down, which crashes unless it is a class.
    pyspiel.register_game(_game_type(rules), type(rules.__name__, (_Game,), {"rules": rules}))


for _rules in all_games().values():
    _register(_rules)
