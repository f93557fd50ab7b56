"""A table's game, reading and house rules, before the number of players is known."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Self

from gamester.catalogue import find_game
from gamester.core.game import Game
from gamester.core.setup import Setup, find_option, make_setup
from gamester.tables.play.match_length import party_options

# Of the "rules" entry. `changes` are house rules, and `party` cuts a match to about ten minutes.
RULES_FIELDS = {"game": str, "reading": str, "changes": dict, "party": bool}


class MatchSettings(NamedTuple):
    game: type[Game]
    reading: str
    changes: Mapping[str, Any]
    party: bool

    @classmethod
    def checked(
        cls, game: str, reading: str | None, changes: Mapping[str, Any], party: bool
    ) -> Self:
        found = find_game(game)
        setup = make_setup(found, found.players[0], reading, changes)
        names = [find_option(found, name).name for name in changes]
        return cls(found, setup.reading, {name: setup.options[name] for name in names}, party)

    @classmethod
    def from_log(cls, data: Mapping[str, Any]) -> Self:
        return cls(find_game(data["game"]), data["reading"], data["changes"], data["party"])

    def to_log(self) -> dict[str, Any]:
        return self._asdict() | {"game": self.game.name}

    def amended(
        self,
        game: str | None = None,
        reading: str | None = None,
        options: Mapping[str, Any] | None = None,
        party: bool | None = None,
    ) -> Self:
        """House rules are kept only for as long as the game and its reading are."""
        found = self.game if game is None else find_game(game)
        if reading is None and found is self.game:
            reading = self.reading
        plain = self.checked(found.name, reading, {}, self.party if party is None else party)
        if options is None:
            options = self.changes if plain[:2] == self[:2] else {}
        return self.checked(found.name, reading, options, plain.party)

    def setup(self, players: int | Sequence[str]) -> Setup:
        count = players if isinstance(players, int) else len(players)
        length = party_options(self.game, count, self.changes) if self.party and count else {}
        return make_setup(self.game, players, self.reading, {**length, **self.changes})

    def options_for(self, seated: int) -> Mapping[str, Any]:
        """The options of a match among these players, or among the fewest that could start one."""
        return self.setup(max(seated, self.game.players[0])).options
