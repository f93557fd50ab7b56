"""`hint` and `undo` in `gamester play`."""

import pytest
from hint_helpers import NINE_MUST_CUT_IN, follow_hints_in_terminal
from support import GAMES, run_gamester

import gamester

LOW_HAND = "2C 3C 4C   KH QH JH   ...   5D 2H 2D"


@pytest.fixture
def play(tmp_path):
    """Anna against Badger from a given pack. Gives what was printed, and the match as saved."""

    def played(typed, *arguments, game="one-and-thirty", pack=LOW_HAND):
        match = gamester.new_match(game, players=["Anna", "Badger"])
        match.next_deal(pack)
        path = tmp_path / "match.toml"
        path.write_text(match.record(), "utf-8")
        lines = "".join(f"{line}\n" for line in typed.split(", "))
        result = run_gamester("play", "--resume", path, "--seed", 1, *arguments, typed=lines)
        assert (result.returncode, result.stderr) == (0, "")
        return result.stdout, gamester.replay(path)

    return played


def test_a_hint_plays_nothing(play):
    printed, match = play("HINT")
    assert "Hint: Draw a card. No card can take 9 over 31, so it is safe to draw." in printed
    assert match.deal.moves == []


def test_both_in_russian(play):
    printed, match = play("ещё, назад, подсказка", "--lang", "ru")
    assert "Ход возвращён." in printed
    assert "Подсказка: Ещё карту." in printed
    assert match.deal.moves == []


def test_among_people_hints_need_the_flag_and_nothing_goes_back(play):
    printed, match = play("hint, draw, undo", "--humans", "Anna,Badger")
    assert "Hint:" not in printed
    assert "--hints" in printed
    assert "only when you play bots alone" in printed
    assert match.deal.moves == [(0, "draw")]
    printed, _ = play("hint", "--humans", "Anna,Badger", "--hints")
    assert "Hint: Draw a card." in printed
    assert printed.rstrip().endswith("--hints --seed 1")


def test_undo_goes_back_over_the_bots_replies_and_the_end_of_the_deal(play):
    printed, match = play("undo, draw, stick, undo")
    assert "There is no move to take back." in printed
    assert "The bill" in printed
    assert (match.deal_number, match.deal.moves, match.balances) == (1, [(0, "draw")], [-2, -2])


def test_a_forced_move_is_not_a_choice(play):
    _, match = play("draw, stick, undo", pack="KC QC JC  KH QH JH ... KS")
    assert (match.deal_number, match.deal.moves) == (1, [])


def test_a_betting_slip_goes_back_whole(play):
    _, match = play("red-7 3, black 2, done, undo", game="minoru", pack="...")
    assert (match.deal_number, match.deal.moves, match.balances) == (1, [], [0, 0])


@pytest.mark.parametrize("game", GAMES)
def test_a_match_with_hints_and_take_backs_ends_in_a_sound_record(game, tmp_path):
    arguments = "play", game, "--seed", 2, "-o", "deals=2", "--save", "match.toml"
    typed = "hint\n1\n1\n1\nundo\n" * 3 + "1\n" * 1000
    result = run_gamester(*arguments, typed=typed, cwd=tmp_path)
    assert (result.returncode, result.stderr) == (0, "")
    assert "Hint: " in result.stdout
    assert gamester.replay(tmp_path / "match.toml").over


def test_following_hints_keeps_their_promise(tmp_path):
    match = gamester.new_match("manille", players=["Anna", "Badger"], deals=1)
    match.next_deal(NINE_MUST_CUT_IN)
    path = tmp_path / "match.toml"
    path.write_text(match.record(), "utf-8")
    arguments = "play", "--resume", path, "--humans", "Anna", "--bots", "expert"
    assert set(follow_hints_in_terminal(*arguments)) == {13}
    assert gamester.replay(path).balances == [13, -13]
