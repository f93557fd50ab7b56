"""Helpers for tests of every layer."""

import os
import subprocess
import sys
from pathlib import Path

from filelock import FileLock

import gamester
from gamester.catalogue import all_games
from gamester.core.options import Choice, Number, Numbers

ROOT = Path(__file__).parent.parent
CASES = ROOT / "tests" / "rules" / "cases"
GAMES = list(all_games())
READINGS = [(name, reading) for name, game in all_games().items() for reading in game.readings]


def random_match(game, reading, rng, *, house_rules=True, players=None, deals=2):
    """A short match with a random number of players and, if asked, random house rules."""
    rules = all_games()[game]
    options = {}
    for option in rules.house_rules if house_rules else ():
        if rng.random() < 0.4:
            options[option.name] = _random_value(option, rng)
    if "stake" in options:
        options["stake"] *= 2
    players = players or rng.choice(rules.players[:9])
    return gamester.new_match(
        game,
        players=players,
        reading=reading,
        dealer=rng.randrange(players),
        seed=rng.getrandbits(32),
        deals=deals,
        **options,
    )


def _random_value(option, rng):
    if isinstance(option, Number):
        return rng.randint(option.low, option.low + 5)
    if isinstance(option, Numbers):
        return [rng.randint(option.low, option.high) for _ in range(option.count)]
    return rng.choice(option.values if isinstance(option, Choice) else (True, False))


def random_move(match, rng):
    """Each verb is as likely as another, so that passes are not lost among a thousand bids."""
    seat = rng.choice(match.to_act)
    legal = match.legal_moves(seat)
    verbs = sorted({move.verb for move in legal})
    [verb] = rng.choices(verbs, [{"peek": 0.03, "draw": 2}.get(verb, 1) for verb in verbs])
    return seat, rng.choice([move for move in legal if move.verb == verb])


def positions(match, rng, most_deals=3):
    """Play at random, and yield the match after every deal and every move."""
    while not match.over and match.deal_number < most_deals:
        match.next_deal()
        yield match
        while match.to_act:
            match.play(*random_move(match, rng))
            yield match


def played(game, pack, *moves, players=("Anna", "Boris", "Clara"), **options):
    """A match after these moves, each written as in a record."""
    match = gamester.new_match(game, players=players, **options)
    match.next_deal(pack=pack)
    for line in moves:
        match.play(*line.split(": "))
    return match


def made_once(tmp_path_factory, name, make):
    """A folder that all the workers share. The first to ask calls `make` to create it."""
    run = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        run = run.parent
    with FileLock(run / f"{name}.lock"):
        if not (done := run / f"{name}.done").exists():
            make(run / name)
            done.touch()
    return run / name


def run_gamester(*arguments, typed="", cwd=None, **environment):
    """Run the real command, piped and in English unless told otherwise."""
    unset = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "GAMESTER_COMMAND", "FORCE_COLOR", "NO_COLOR")
    env = {name: value for name, value in os.environ.items() if name not in unset}
    result = subprocess.run(
        [sys.executable, "-m", "gamester", *map(str, arguments)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        cwd=cwd,
        env=env | {"LANG": "C.UTF-8", "COLUMNS": "100"} | environment,
        timeout=300,
        check=False,
    )
    assert "Traceback" not in result.stderr, result.stderr
    return result
