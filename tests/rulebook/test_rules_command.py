"""`gamester rules`, and the same pages as a game in the terminal prints them."""

import io
import json
import subprocess
import sys

import pytest
from rich.console import Console
from support import GAMES, READINGS, run_gamester

from gamester.catalogue import all_games
from gamester.core.setup import make_setup
from gamester.terminal.rule_pages import print_rules
from gamester.words import LANGUAGES, words_in


def printed(game, reading=None, language="en", brief=False, **console):
    out = io.StringIO()
    setup = make_setup(all_games()[game], 4, reading)
    print_rules(Console(file=out, _environ={}, **console), setup, words_in(language), brief=brief)
    return out.getvalue()


@pytest.mark.parametrize("width", [40, 80])
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("game", "reading"), READINGS)
def test_a_page_fits_its_terminal(game, reading, language, width):
    for line in printed(game, reading, language, width=width).splitlines():
        assert len(line) <= width
        assert line == line.rstrip()
        assert line.isprintable()


def test_the_brief_page_has_the_rules_and_no_scholarship():
    whole, brief = printed("comet"), printed("comet", brief=True)
    assert "After the comet" in brief
    for part in "History", "Sources", "[ruling]", "-o ante":
        assert part in whole
        assert part not in brief


def test_moves_are_set_off_by_colour_or_else_by_quotes():
    terminal = {"force_terminal": True, "color_system": "standard"}
    assert "\x1b[36mstick\x1b[0m" in printed("hannikin", **terminal)
    colourless = printed("hannikin", no_color=True, **terminal)
    assert "`stick`" in colourless
    assert "\x1b[36m" not in colourless


def test_the_list_names_every_game():
    result = run_gamester("rules")
    assert result.returncode == 0
    assert "Bone Ace · bone-ace · 2 to 8 players" in result.stdout
    listed = json.loads(run_gamester("rules", "--json").stdout)["games"]
    assert [each["game"] for each in listed] == GAMES


def test_a_page_takes_a_title_a_reading_options_players_and_a_language():
    arguments = "Комета", "--reading", "foster", "-o", "ante=21", "--players", 5, "--lang", "ru"
    text = " ".join(run_gamester("rules", *arguments).stdout.split())
    for said in "«Коммит по Фостеру», для 5 игроков", "ante=21", "по 21 фишке", "9 карт":
        assert said in text


def test_json_keeps_standings_and_odds_as_data():
    data = json.loads(run_gamester("rules", "minoru", "--json").stdout)
    assert list(data) == [
        *("game", "title", "line", "summary", "min_players", "max_players", "language"),
        *("reading", "players", "rules", "common", "chances", "readings", "options"),
        *("history", "sources", "bets", "sampled"),
    ]
    assert data["rules"][0]["clauses"][0] == {
        "text": "From 2 to 100 can play,",
        "standing": "changed",
        "sources": [],
        "note": "the account allows any number",
        "screen": False,
    }
    assert data["bets"]["black-2"]["win"] == pytest.approx(0.3969, abs=1e-4)
    assert [each["name"] for each in data["sources"] if each["second_hand"]] == ["jaques"]


@pytest.mark.parametrize(
    ("arguments", "code", "cause"),
    [
        (["comit"], 1, "“comet”"),
        (["comet", "--reading", "french"], 1, "foster"),
        (["comet", "-o", "ante=0"], 1, "from 1 to 100"),
        (["manille", "--players", "6"], 1, "2 to 5 players"),
        (["--players", "4"], 2, "need a game"),
    ],
)
def test_refusals(arguments, code, cause):
    result = run_gamester("rules", *arguments)
    assert (result.returncode, result.stdout) == (code, "")
    assert cause in result.stderr


def test_the_command_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "gamester", "rules", "minoru"]
    log = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "jinja2" in imported
    assert not imported & {"numpy", "fastapi", "sqlalchemy", "joblib"}
