"""`gamester play`, as a real process with piped input or on a pseudo-terminal."""

import os
import pty
import re
import shlex
import signal
import subprocess
import sys

import pytest
from support import GAMES, run_gamester

import gamester

FIRST_CHOICE = "1\n" * 3000


def record_of(game, pack, players=("Anna", "Boris"), **options):
    match = gamester.new_match(game, players=players, **options)
    match.next_deal(pack=pack)
    return match.record()


@pytest.mark.parametrize(("language", "locale"), [("en", "C"), ("ru", "ru_RU.UTF-8")])
@pytest.mark.parametrize("game", GAMES)
def test_a_whole_match_by_numbers(game, language, locale, tmp_path):
    arguments = "play", game, "--seed", 2, "-o", "deals=2", "--save", "match.toml"
    result = run_gamester(*arguments, typed=FIRST_CHOICE, cwd=tmp_path, LANG=locale)
    assert (result.returncode, result.stderr) == (0, "")
    assert gamester.replay(tmp_path / "match.toml").over
    assert {"en": "The bill", "ru": "Расчёт"}[language] in result.stdout
    assert "\x1b" not in result.stdout


def test_the_menu_the_rules_and_a_mistake(tmp_path):
    result = run_gamester("play", "-o", "deals=1", typed="9\n5\n?\ndrow\nstick\n", cwd=tmp_path)
    assert "“9” is not on the list" in result.stdout
    assert "The showdown" in result.stdout.split("> ?")[1].split("> drow")[0]
    assert "“drow” is not one of your choices" in result.stdout
    assert "You stick." in result.stdout
    assert list(tmp_path.iterdir()) == []


def test_house_rules_follow_the_summary_and_a_record_may_go_to_a_folder(tmp_path):
    (tmp_path / "kept").mkdir()
    usual = run_gamester("play", "one-and-thirty", "-o", "deals=1", "--save", "kept", cwd=tmp_path)
    changed = run_gamester("play", "one-and-thirty", "-o", "ace=11", cwd=tmp_path)
    assert "House rules" not in usual.stdout
    assert re.search(r"House rules here: .+ \(ace=11\)\.", changed.stdout)
    [record] = (tmp_path / "kept").iterdir()
    assert gamester.replay(record).game == "one-and-thirty"


def test_a_race_has_one_heading_when_people_bet_first(tmp_path):
    arguments = "play", "minoru", "--humans", "A,B", "--players", 2
    assert run_gamester(*arguments, typed="red 1\n", cwd=tmp_path).stdout.count("Race 1 of") == 1


def test_the_end_of_input_saves_and_the_printed_command_goes_on(tmp_path):
    arguments = "play", "hannikin", "--seed", 5, "--humans", "Mary Ann", "--players", 2
    stopped = run_gamester(*arguments, typed="stick\n", cwd=tmp_path)
    [saved] = tmp_path.iterdir()
    before = gamester.replay(saved)
    assert (stopped.returncode, before.deal_number, before.to_act) == (0, 2, [0])
    program, *command = shlex.split(stopped.stdout.splitlines()[-1])
    run_gamester(*command, typed="stick\n" * 3, cwd=tmp_path)
    assert (program, list(tmp_path.iterdir())) == ("gamester", [saved])
    assert gamester.replay(saved).over


def test_a_typed_record_is_never_written_over(tmp_path):
    typed = "# my notes\n" + record_of("hannikin", "...")
    (tmp_path / "mine.toml").write_text(typed)
    run_gamester("play", "--resume", "mine.toml", typed="draw\n", cwd=tmp_path)
    run_gamester("play", "hannikin", "--save", "mine.toml", cwd=tmp_path)
    assert (tmp_path / "mine.toml").read_text() == typed
    assert len(list(tmp_path.iterdir())) == 3


def test_a_record_that_cannot_be_saved_is_printed(tmp_path):
    result = run_gamester("play", "hannikin", "--save", "no/such/folder.toml", cwd=tmp_path)
    assert result.returncode == 1
    assert gamester.replay(result.stdout[result.stdout.index("format = 1") :]).deal_number == 1


def test_only_real_choices_stop_a_run(tmp_path):
    pack = "AC 2C 3C 9D ..."
    (tmp_path / "a.toml").write_text(record_of("manille", pack, players=("Anna", "Fox")))
    result = run_gamester("play", "--resume", "a.toml", typed="AC\n", cwd=tmp_path)
    assert "Anna starts a run: A♣ 2♣ 3♣" in result.stdout
    assert "The run needs" not in result.stdout


def test_the_nine_can_be_kept_back_for_a_whole_run(tmp_path):
    (tmp_path / "a.toml").write_text(record_of("manille", "AC 2C 9D ...", players=("Anna", "Fox")))
    result = run_gamester("play", "--resume", "a.toml", typed="AC\n3\n", cwd=tmp_path)
    assert result.stdout.count("The run needs") == 1
    assert result.stdout.count("Start a run with any card") == 2


def test_closing_early_hands_back_the_pot(tmp_path):
    result = run_gamester("play", "speculant", "--seed", 3, typed="close\n", cwd=tmp_path)
    assert "this deal is undone" in result.stdout
    assert "The match is closed early" in result.stdout
    assert "a draw" not in result.stdout
    assert "★" not in result.stdout


def test_a_crowd_is_warned_of_the_speculator(tmp_path):
    result = run_gamester("play", "speculant", "--players", 10, cwd=tmp_path)
    assert "voids 83% of all deals" in result.stdout
    assert "-o speculator=false" in result.stdout


def test_names_stay_text(tmp_path):
    name = "[red]:smile:{x}[/]"
    result = run_gamester("play", "hannikin", "--humans", name, typed="stick\n", cwd=tmp_path)
    assert f"{name} sticks." in result.stdout


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        ("play manile", 1, "Did you mean “manille”?"),
        ("play manille --players 6", 1, "2 to 5 players"),
        ("play manille --players 2 --humans a,b,c", 1, "more people (3) than seats (2)"),
        ("play manille --bots stick-at-27", 1, "plays only"),
        ("play minoru -o steps=3,4", 1, "5 whole numbers"),
        ("play minoru -o steps", 1, "steps=VALUE"),
        ("play --resume missing.toml --lang ru", 1, "Не удаётся прочитать файл"),
        ("play minoru --players many", 2, "--players"),
        ("play --lang de", 2, "--lang"),
    ],
)
def test_refusals(arguments, status, cause, tmp_path):
    result = run_gamester(*arguments.split(), cwd=tmp_path)
    assert result.returncode == status
    assert cause in result.stderr


class Terminal:
    """The command on a pseudo-terminal, where it waits, clears and hears Ctrl-C."""

    def __init__(self, *arguments, cwd):
        self.keyboard, inner = pty.openpty()
        self.process = subprocess.Popen(
            [sys.executable, "-m", "gamester", *arguments, "--lang", "en"],
            stdin=inner,
            stdout=inner,
            stderr=inner,
            cwd=cwd,
            env=os.environ | {"TERM": "xterm", "NO_COLOR": "1", "COLUMNS": "100"},
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        os.close(inner)

    def type(self, line, until):
        if line is not None:
            os.write(self.keyboard, f"{line}\n".encode())
        shown = b""
        while until.encode() not in shown:
            shown += os.read(self.keyboard, 4096)
        return shown.decode(errors="replace")


def test_two_people_never_see_each_others_hands_and_ctrl_c_saves(tmp_path):
    (tmp_path / "a.toml").write_text(record_of("one-and-thirty", "KC QC JC 2S 3S 4S ... KS"))
    terminal = Terminal("play", "--resume", "a.toml", "--humans", "anna,Boris", cwd=tmp_path)
    try:
        assert "K♣" not in terminal.type(None, until="Enter shows your cards")
        anna = terminal.type("", until="Stick") + terminal.type("draw", until="[Enter]")
        assert "K♣ Q♣ J♣ K♠" in anna
        assert "2♠" not in anna
        assert not re.search(r"\x1b\[[\d;]*[39]\dm", anna)
        handover = terminal.type("", until="Enter shows your cards")
        after_clearing = handover.split("\x1b[2J")[1] + terminal.type("", until="Stick")
        assert "\x1b[3J" in after_clearing
        assert "Anna draws a card." in after_clearing
        assert "2♠ 3♠ 4♠" in after_clearing
        assert "K" not in after_clearing
        terminal.process.send_signal(signal.SIGINT)
        terminal.type(None, until="--resume a.toml")
        assert terminal.process.wait() == 0
    finally:
        terminal.process.kill()
        os.close(terminal.keyboard)
    assert gamester.replay(tmp_path / "a.toml").to_act == [1]
