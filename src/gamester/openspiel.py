"""Importing this registers the games with OpenSpiel, as `gamester_bone_ace` and so on.

See docs/adapters.md.
"""

from __future__ import annotations

import random
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar

from gamester.analysis.extras import needing_extra

with needing_extra("openspiel"):
    import numpy as np
    import pyspiel  # type: ignore[import-not-found]

from gamester.adapters import parameters
from gamester.adapters.encoding import VERSION as ENCODING_VERSION
from gamester.adapters.encoding import Encoding
from gamester.adapters.episode import MOST_DEALS
from gamester.adapters.families import encoding_for, has_encoding
from gamester.adapters.stacked import MOST_RESHUFFLES, StackedEpisode
from gamester.adapters.text import cards_text, history_text, position_text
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
        info = pyspiel.GameInfo(
            num_distinct_actions=len(encoding.moves),
            max_chance_outcomes=len(PACK),
            num_players=encoding.count,
            min_utility=-encoding.most_chips(),
            max_utility=encoding.most_chips(),
            utility_sum=0.0,
            max_game_length=encoding.most_moves(),
        )
        super().__init__(_game_type(self.rules), info, parameters.parameters_of(setup))

    def new_initial_state(self) -> _State:
        return _State(self)

    def max_chance_nodes_in_history(self) -> int:
        return len(self.encoding.setup.cards) * max(MOST_DEALS, 1 + MOST_RESHUFFLES)

    def make_py_observer(self, kind: Any = None, params: object = None) -> _Observer:
        # With no kind to pass, OpenSpiel passes the parameters in its place.
        if not isinstance(kind, pyspiel.IIGObservationType):
            kind, params = pyspiel.IIGObservationType(perfect_recall=False), params or kind
        if params or not kind.public_info or kind.private_info == kind.private_info.ALL_PLAYERS:
            problem = Phrase("An observation is one seat’s or an onlooker’s, with no parameters.")
            raise BadOption("bad_option", problem)
        return _Observer(self.encoding, kind)

    def __reduce__(self) -> tuple[object, ...]:
        return _loaded, (str(self),)


class _State(pyspiel.State):  # type: ignore[misc]
    """OpenSpiel copies and pickles each attribute, so the encoding stays with the game."""

    def __init__(self, game: _Game) -> None:
        super().__init__(game)
        self.episode = StackedEpisode(game.encoding.setup)

    def view(self, player: int | None) -> View:
        """What one of Gamester's bots needs in order to choose for this player."""
        return self.episode.match.view(player)

    def current_player(self) -> int:
        if self.episode.loose:
            return _CHANCE
        to_act = self.episode.match.deal.to_act
        return to_act[0] if to_act else _TERMINAL

    def is_terminal(self) -> bool:
        return not (self.episode.loose or self.episode.match.deal.to_act)

    def returns(self) -> list[float]:
        balances = self.episode.match.balances
        return [float(chips) for chips in balances] if self.is_terminal() else [0.0] * len(balances)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        loose = self.episode.loose
        return [(int(card), 1 / len(loose)) for card in loose]

    def _legal_actions(self, player: int) -> list[int]:
        encoding: Encoding = self.get_game().encoding
        return encoding.actions(self.episode.match.legal_moves(player))

    def _apply_action(self, action: int) -> None:
        if self.is_terminal():
            raise WrongPhase("match_over", Phrase("The episode is over."))
        if not self.episode.loose:
            self.episode.play(self.get_game().encoding.move(action))
        elif action in self.episode.loose:
            self.episode.place(PACK[action])
        else:
            problem = Phrase("Card {number} is not among those being shuffled.", number=action)
            raise IllegalMove("illegal_move", problem)

    def _action_to_string(self, player: int, action: int) -> str:
        return str(PACK[action] if player == _CHANCE else self.get_game().encoding.move(action))

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> _State:
        """A state that this player cannot tell from this one, with its whole history."""
        if self.episode.loose:
            raise WrongPhase("between_deals", Phrase("A shuffle cannot be resampled."))
        sampled = self.view(player).sample(random.Random(sampler())).deal
        game = self.get_game()
        actions = [game.encoding.actions([move])[0] for _, move in sampled.moves]
        pack, *reshuffles = sampled.packs[: 1 + MOST_RESHUFFLES]
        # Only Minoru reshuffles, and only after its last move.
        this_deal = [*pack, *actions, *(card for cards in reshuffles for card in cards)]
        void_deals = self.history()[: -len(this_deal)]
        return _replayed(game, void_deals + this_deal)

    def __str__(self) -> str:
        deal = self.episode.match.deal
        packs = [*deal.packs, self.episode.stacked]
        lines = [f"pack: {cards_text(pack)}" for pack in packs if pack]
        return "\n".join([*self.episode.void_deals, *lines, history_text(self.view(None))])

    def __reduce__(self) -> tuple[object, ...]:
        return _replayed, (self.get_game(), self.history())


class _Observer:
    def __init__(self, encoding: Encoding, kind: Any) -> None:
        self._encoding = encoding
        self._recalls = kind.perfect_recall
        self._onlooker = kind.private_info == pyspiel.PrivateInfoType.NONE
        self.tensor = None if self._recalls else np.zeros(encoding.size, np.float32)
        self.dict = {} if self.tensor is None else encoding.parts(self.tensor)

    def set_from(self, state: _State, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = self._encoding.observation(self._view(state, player))

    def string_from(self, state: _State, player: int) -> str:
        view = self._view(state, player)
        if self._recalls:
            return "\n".join([f"seat {view.seat}", *state.episode.void_deals, history_text(view)])
        return f"seat {view.seat}\n{position_text(view)}"

    def _view(self, state: _State, player: int) -> View:
        return state.view(None if self._onlooker else player)


def _loaded(text: str) -> Any:
    """Pickles name this function and not OpenSpiel's, so that unpickling registers the games."""
    return pyspiel.load_game(text)


def _replayed(game: _Game, history: Sequence[int]) -> _State:
    state = game.new_initial_state()
    for action in history:
        state.apply_action(action)
    return state


def _game_type(rules: type[Game]) -> Any:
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
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=parameters.specification(rules),
    )


for _rules in filter(has_encoding, all_games().values()):
    # OpenSpiel drops a maker after Python has shut down, which crashes unless it is a class.
    pyspiel.register_game(_game_type(_rules), type(_rules.__name__, (_Game,), {"rules": _rules}))
