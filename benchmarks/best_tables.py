"""How many players is each game best with, and how much of it is luck?

    python benchmarks/best_tables.py [--scale 0.2] [GAME ...]

Prints the figures behind each game's `best_players` and `luck`. docs/benchmarks.md has the method.
"""

import argparse
from collections import Counter
from collections.abc import Callable
from statistics import NormalDist, stdev

import gamester
from gamester.analysis.tally import Tally
from gamester.catalogue import find_game, game_names
from gamester.core.game import Game
from gamester.core.match import Match
from gamester.core.setup import solo_player_count
from gamester.core.view import View
from gamester.tables.play.match_length import party_options

DEALS = 150
SHUFFLES = 1500
SLOW_EXPERTS = {"manille": 60, "comet": 200}  # shuffles, where the expert searches
MOST_PLAYERS = 12


def play(game: type[Game], bots: list[str], seed: int, see: Callable[[View], object]) -> Match:
    """One deal, with any void ones before it."""
    match = gamester.new_match(game.name, players=len(bots), seed=seed, deals=1)
    players = [gamester.bot(name, seed=seed * 100 + seat) for seat, name in enumerate(bots)]
    while not match.over:
        match.next_deal()
        while match.to_act:
            seat = match.to_act[0]
            see(view := match.view(seat))
            match.play(seat, players[seat].choose(view))
    return match


def is_choice(view: View) -> bool:
    """In a run, the standing offer to play the 9♦ is left out: it would count at every card."""
    in_run = getattr(view.facts, "needed", None)
    moves = [move for move in view.legal_moves if not (in_run and str(move) == "play 9D")]
    return len(moves) > 1


def choices(game: type[Game], players: int, deals: int) -> tuple[float, float]:
    """A player's mean choices in a deal, and the share of deals in which they have none."""
    made: Counter[tuple[int, int | None]] = Counter()
    for seed in range(deals):
        seen: list[View] = []
        play(game, ["casual"] * players, seed, seen.append)
        made.update((seed, view.seat) for view in seen if is_choice(view))
    return made.total() / (deals * players), 1 - len(made) / (deals * players)


def upsets(game: type[Game], shuffles: int) -> tuple[float, float, float]:
    """How often a casual player ends ten minutes ahead of the expert, with an interval."""
    players = solo_player_count(game)
    leads, gains = [], []
    for seed in range(shuffles):
        seat, rival = seed % players, (seed + 1) % players
        lead = {}
        for bot in "expert", "casual":
            bots = [bot if each == seat else "casual" for each in range(players)]
            balances = play(game, bots, seed, id).balances
            lead[bot] = balances[seat] - balances[rival]
        leads.append(lead["expert"])
        gains.append(lead["expert"] - lead["casual"])  # on the same cards, so far less noisy
    deals = party_options(game, players)["deals"]
    gain, error = Tally.of(gains).estimate(fewest=2)

    def chance(per_deal: float) -> float:
        return NormalDist(per_deal * deals, stdev(leads) * deals**0.5).cdf(0)

    return chance(gain), chance(gain + error), chance(gain - error)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=game_names())
    parser.add_argument("--scale", type=float, default=1)
    arguments = parser.parse_args()
    for game in map(find_game, arguments.games):
        print(f"{game.name}\n  players  choices a deal  deals with none  choices in ten minutes")
        for players in game.players[: MOST_PLAYERS - 1]:
            mean, none = choices(game, players, max(2, round(DEALS * arguments.scale)))
            in_match = mean * party_options(game, players)["deals"]
            print(f"  {players:7}  {mean:14.1f}  {none:15.0%}  {in_match:22.0f}", flush=True)
        shuffles = max(2, round(SLOW_EXPERTS.get(game.name, SHUFFLES) * arguments.scale))
        chance, low, high = upsets(game, shuffles)
        print(f"  casual ends ahead of expert: {chance:.0%} ({low:.0%} to {high:.0%})")


if __name__ == "__main__":
    main()
