"""The games as PettingZoo AEC environments. See docs/adapters.md."""

from __future__ import annotations

import random
from collections.abc import Mapping, Sequence
from typing import Any

from gamester.analysis.extras import needing_extra

with needing_extra("pettingzoo"):
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv  # type: ignore[import-untyped]

from gamester.adapters import episode
from gamester.adapters.encoding import VERSION as ENCODING_VERSION
from gamester.adapters.encoding import encoding_for
from gamester.adapters.text import position_text
from gamester.catalogue import find_game
from gamester.core.errors import BadOption, Phrase, WrongPhase, quoted, with_suggestion
from gamester.core.match import Match
from gamester.core.setup import Setup, default_player_count, make_setup
from gamester.core.view import View

__all__ = ["ENCODING_VERSION", "env"]

_RENDER_MODES = ["ansi", "human"]


def env(
    game: str,
    players: int | Sequence[str] | None = None,
    *,
    reading: str | None = None,
    render_mode: str | None = None,
    skip_forced: bool = False,
    **options: object,
) -> _Env:
    """An episode is one deal, with `player_0` as eldest and the last agent as dealer."""
    rules = find_game(game)
    setup = make_setup(
        rules, default_player_count(rules) if players is None else players, reading, options
    )
    if render_mode not in (None, *_RENDER_MODES):
        problem = Phrase("There is no render mode “{name}”.", name=quoted(render_mode))
        raise BadOption("bad_option", with_suggestion(problem, render_mode, _RENDER_MODES))
    return _Env(setup, render_mode, skip_forced)


class _Env(AECEnv):  # type: ignore[misc]
    agent_selection: str
    _skip_forced = False  # for an environment that was pickled without it

    def __init__(self, setup: Setup, render_mode: str | None, skip_forced: bool) -> None:
        super().__init__()
        self._encoding = encoding = encoding_for(setup)
        self._match = Match(setup)
        self._seeds: random.Random | None = None
        self._skip_forced = skip_forced
        self.moves = encoding.moves
        self.layout = encoding.layout
        self.render_mode = render_mode
        self.metadata = {
            "name": f"gamester_{setup.game.name.replace('-', '_')}_v{ENCODING_VERSION}",
            "render_modes": _RENDER_MODES,
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(encoding.count)]
        self.agents: list[str] = []
        self.action_spaces = {
            agent: spaces.Discrete(len(self.moves)) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (encoding.size,), np.float32),
                action_mask=spaces.Box(0, 1, (len(self.moves),), np.int8),
            )
            for agent in self.possible_agents
        }

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """`options` may give the `pack` and `reshuffles` of the first deal, as a record does."""
        seeds = self._seeds if seed is None else random.Random(int(seed))
        match = Match(self._encoding.setup, seed=seeds.getrandbits(64) if seeds else None)
        given = options if isinstance(options, Mapping) else {}
        episode.deal(match, given.get("pack"), given.get("reshuffles", ()))
        self._match, self._seeds = match, seeds
        self._play_to_a_choice()
        self.agents = self.possible_agents.copy()
        self.rewards: dict[str, float] = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._select()

    def step(self, action: Any) -> None:
        if not self.agents:
            raise WrongPhase("between_deals", Phrase("No episode is running: call reset()."))
        if self._is_finished(self.agent_selection):
            self._was_dead_step(action)
            return
        move, match = self._encoding.move(action), self._match
        if match.to_act:
            episode.play(match, move)
        self._play_to_a_choice()
        if not match.to_act:
            ended = self.truncations if match.closed else self.terminations
            ended.update(dict.fromkeys(self.agents, True))
            self.rewards = dict(zip(self.agents, self._encoding.rewards(match), strict=True))
            self._accumulate_rewards()
        self._select()
        if self.render_mode == "human":
            self.render()

    def view(self, agent: str) -> View:
        """What one of Gamester's bots needs in order to choose for this agent."""
        return self._match.view(self.possible_agents.index(agent))

    def record(self) -> str:
        """The episode so far, with every card, as text that `gamester.replay` reads."""
        return self._match.record()

    def observe(self, agent: str) -> dict[str, Any]:
        view = self.view(agent)
        mask = np.zeros(len(self.moves), np.int8)
        if not self._is_finished(agent) and agent == self.agent_selection:
            # An episode may not end in `reset`, so a deal with no choice in it takes one idle step.
            mask[self._encoding.actions(view.legal_moves) or 0] = 1
        return {"observation": self._encoding.observation(view), "action_mask": mask}

    def render(self) -> str | None:
        text = position_text(self._match.view(None))
        if self.render_mode == "human":
            print(text, end="\n\n")
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release, but PettingZoo wants this wherever there is `render`."""

    def _play_to_a_choice(self) -> None:
        match = self._match
        while True:
            if self._skip_forced and (move := episode.forced_move(match)):
                episode.play(match, move)
            elif episode.needs_a_deal(match):
                episode.deal(match)
            else:
                return

    def _select(self) -> None:
        self.agent_selection = self.possible_agents[next(iter(self._match.to_act), 0)]

    def _is_finished(self, agent: str) -> bool:
        return agent not in self.agents or self.terminations[agent] or self.truncations[agent]
