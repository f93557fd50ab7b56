"""Russian phrases as a player meets them, with their blanks filled."""

import pickle

import pytest
from support import ROOT

import gamester
from gamester.bots.expert.wording import how_often
from gamester.families.speculant.reasons import worth_figure
from gamester.scene import story
from gamester.scene.accounts import tell_amount
from gamester.words import words_in

RUSSIAN = words_in("ru")


def told(match):
    return " ".join(line.text for line in story(match.view(0), RUSSIAN))


def dealt(game, pack, *moves):
    lines = ", ".join(f'"{move}"' for move in moves)
    return gamester.replay(
        f'format = 1\ngame = "{game}"\nplayers = ["Анна", "Борис", "Вера"]\n'
        f'[[deal]]\npack = "{pack}"\nmoves = [{lines}]\n'
    )


@pytest.mark.parametrize(
    ("worth", "russian", "english"),
    [
        (0.4, "меньше одной фишки", "less than a chip"),
        (6.5, "около 6,5 фишки", "about 6.5 chips"),
        (31.2, "около 31 фишки", "about 31 chips"),
        (32, "около 32 фишек", "about 32 chips"),
    ],
)
def test_a_worth_has_its_unit(worth, russian, english):
    phrase = pickle.loads(pickle.dumps(worth_figure(worth)))  # as it comes from a worker
    assert (RUSSIAN.phrase(phrase), str(phrase)) == (russian, english)


def test_chances():
    assert [RUSSIAN.phrase(how_often(chance)) for chance in (0, 0.125, 0.7, 1)] == [
        *("нулевой", "1 из 8", "7 из 10", "стопроцентный")
    ]


def test_the_reason_to_pass_does_not_urge_buying():
    match = dealt("speculant", "6C ...", "Анна: turn", "Анна: offer", "Борис: bid 15")
    best = gamester.bot("expert").assess(match.view(2))[0]
    assert str(best.move) == "pass"
    assert RUSSIAN.phrase(best.reason).endswith("значит переплатить, а пас ничего не стоит.")


@pytest.mark.parametrize(
    ("in_points", "play", "luck"), [(False, "6,5 фишки", "21 фишка"), (True, "6,5 очка", "21 очко")]
)
def test_a_review_names_its_unit(in_points, play, luck):
    assert [tell_amount(each, RUSSIAN, in_points=in_points) for each in (-6.5, 21)] == [play, luck]


def test_one_is_spelt_out_and_twenty_one_is_not():
    assert "Каждому сдано по одной карте." in told(dealt("hannikin", "..."))
    many = RUSSIAN.plural("Everyone gets {n} card.", "Everyone gets {n} cards.", 21)
    assert many == "Каждому сдано по 21 карте."


def test_a_stake_is_not_named_twice():
    assert "Все кладут на кон по 2 фишки (начальная ставка)." in told(dealt("hannikin", "..."))


def test_the_speculator_is_paid_for_in_the_accounts_words():
    text = told(dealt("speculant", "KS ...", "Анна: turn"))
    assert "в кассу по 10 фишек" in text
    assert "доставить кон" in text


@pytest.mark.parametrize(
    "calque", ["зерн", "научиться в игре", "надвое", "может войти в секвенцию"]
)
def test_a_calque_is_nowhere(calque):
    source = ROOT / "src" / "gamester"
    files = [*source.glob("words/ru/**/*.*"), *source.glob("families/*/lessons/*.toml")]
    assert files
    assert [path.name for path in files if calque in path.read_text("utf-8").lower()] == []


def test_a_horses_name_is_not_declined():
    match = dealt("minoru", "...", "Анна: bet black-2 2")
    assert "Анна делает ставку: 2 фишки на лошадь «Минору»." in told(match)
