"""A game from outside the package needs its one file and its words, and nothing else."""

import os
import random
import shutil
import subprocess
import sys
import tomllib

import pytest
from support import ROOT, positions, run_gamester

from gamester.core.match import Match
from gamester.core.setup import make_setup
from gamester.games import PACK, Game, move

EXAMPLE = ROOT / "examples" / "high-card"


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The environment of a Python in which the example lies as pip would leave it."""
    site = tmp_path_factory.mktemp("site")
    shutil.copytree(EXAMPLE / "high_card", site / "high_card")
    project = tomllib.loads((EXAMPLE / "pyproject.toml").read_text())["project"]
    [(group, entries)] = project["entry-points"].items()
    metadata = site / "gamester_high_card-1.0.dist-info"
    metadata.mkdir()
    (metadata / "METADATA").write_text(f"Name: {project['name']}\nVersion: 1.0\n")
    lines = [f"[{group}]", *(f"{name} = {module}" for name, module in entries.items())]
    (metadata / "entry_points.txt").write_text("\n".join(lines))
    return {"PYTHONPATH": os.pathsep.join([str(site), str(ROOT / "src")])}


def test_it_is_on_the_menu_and_plays_saves_and_replays(installed, tmp_path):
    typed = "high card\n?\n" + "exchange\n" * 4
    arguments = "play", "--players", 2, "--seed", 1, "-o", "ante=3", "--save", "a.toml"
    result = run_gamester(*arguments, typed=typed, cwd=tmp_path, **installed)
    assert result.returncode == 0
    for expected in "Everyone pays 3 into", "Guest throws away", "The bill", "Deal 4 of 4":
        assert expected in result.stdout
    replayed = run_gamester("replay", "a.toml", "--json", cwd=tmp_path, **installed)
    assert '"over": true' in replayed.stdout


def test_it_speaks_russian(installed, tmp_path):
    arguments = "play", "high-card", "--lang", "ru", "-o", "deals=1"
    result = run_gamester(*arguments, typed="поменять\n", cwd=tmp_path, **installed)
    assert "Гость сбрасывает" in result.stdout
    assert "Старшая карта" in run_gamester("rules", "--lang", "ru", **installed).stdout


def test_both_adapters_find_it_and_pass_their_own_tests(installed):
    script = """
import gamester.openspiel, gamester.pettingzoo, pettingzoo.test, pyspiel
pettingzoo.test.api_test(gamester.pettingzoo.env("high-card", ante=3))
game = pyspiel.load_game("gamester_high_card", {"players": 3, "ante": 3})
pyspiel.random_sim_test(game, num_sims=3, serialize=True, verbose=False)
"""
    subprocess.run([sys.executable, "-c", script], env=os.environ | installed, check=True)


def test_the_manual_shows_the_example_as_it_is():
    source = (EXAMPLE / "high_card" / "__init__.py").read_text()
    assert source in (ROOT / "docs" / "adding-a-game.md").read_text("utf-8")


class FollowSuit(Game):
    """Its moves name hidden cards and show what a hand lacks: work for the general sampler."""

    name = "follow-suit"
    players = range(3, 4)
    verbs = ("play",)

    def start(self):
        self.played = [[] for _ in range(self.count)]
        for seat in self.from_eldest():
            self.give(seat, sorted(self.take(4)))
        self.turn_up(1, "start")
        self.ask(self.eldest)

    def legal(self, seat):
        following = [card for card in self.hands[seat] if card.suit == self.laid[-1].suit]
        return [move("play", card=card) for card in following or self.hands[seat]]

    def apply(self, seat, move):
        self.lay(seat, move.card)
        self.played[seat].append(move.card)
        self.ask((seat + 1) % self.count) if any(self.hands) else self.end()


def test_a_game_that_says_nothing_of_sampling_or_copying_gets_both():
    rng = random.Random(4)
    for match in positions(Match(make_setup(FollowSuit, 3), seed=4), rng):
        for seat in None, 1:
            assert match.view(seat).sample(rng).view(seat) == match.view(seat)
        clone = match.copy()
        clone.deal.played[0].append(PACK[0])
        assert len(clone.deal.played[0]) == len(match.deal.played[0]) + 1
