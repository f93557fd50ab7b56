"""Records that give `hands` and `choices`, and Russian names."""

import random
import runpy
import tomllib

import pytest
import tomli_w
from book_form import book_deal
from support import GAMES, READINGS, ROOT, positions, random_match

import gamester
from gamester import records
from gamester.core.setup import make_setup
from gamester.records.moves import play_choices
from gamester.scene import scene
from gamester.words import game_words, words_in

RUSSIAN = words_in("ru")
WORKED_GAME = """
format = 1
game = "speculant"
players = ["Igor", "Evgeny", "Sergey", "Andrey"]

[[deal]]
hands = { Igor = "10D 6D KD", Evgeny = "KH AH KC", Sergey = "QS 7C KS", Andrey = "AS JH" }
choices = [
  "Igor: offer after 6D", "Evgeny: bid 5", "Andrey: bid 10", "Sergey: bid 15", "Igor: accept",
  "Igor: offer after KD", "Andrey: bid 20",
]
"""
SPECULANT = {"A": "10D 6D KD", "B": "KH AH KC"}
# A holds the clubs and the diamonds, and B the hearts and the spades.
MANILLE = {}
LONG_RACE = {"steps": [12] * 5}


def record(game, *deals, players="AB", **head):
    head = {"format": 1, "game": game, "players": list(players), **head}
    return tomli_w.dumps(head | {"deal": list(deals)})


def replayed(game, hands, *choices, **head):
    return gamester.replay(record(game, {"hands": hands, "choices": choices}, **head))


def moves(match):
    return ", ".join(f"{match.players[seat]} {move}" for seat, move in match.deal.moves)


def refusal(text):
    with pytest.raises(gamester.BadRecord) as caught:
        gamester.replay(text)
    return caught.value


def test_the_worked_game_of_speculant():
    match = gamester.replay(WORKED_GAME)
    assert (match.balances, match.pot, match.to_act) == ([15, -20, -25, -40], 70, [])
    assert set(tomllib.loads(match.record())["deal"][0]) == {"pack", "moves"}


def test_the_worked_game_in_russian():
    text = WORKED_GAME
    names = {"speculant": " спекулянт", "offer": "Продаю", "bid": "ДАЮ", "accept": "уступаю"}
    for english, russian in (names | {"after 6D": "ПОСЛЕ\u00a06б", "after KD": "после К♦"}).items():
        text = text.replace(english, russian)
    assert gamester.replay(text).record() == gamester.replay(WORKED_GAME).record()


def test_a_choice_is_made_at_its_first_legal_moment():
    match = replayed("speculant", SPECULANT, "A: offer")
    assert moves(match).startswith("A turn, A offer, B pass, B turn, A keep, A turn, A keep")
    assert match.balances == [10, -10]


def test_after_waits_for_the_card_and_then_for_the_move():
    hands = {"A": "10D 6D 7D", "B": "KH KD KC"}
    match = replayed("speculant", hands, "B: offer after 10D", "A: bid 3 after KH")
    assert moves(match).endswith("A turn, A keep, B turn, B offer, A bid 3")
    assert match.legal_moves("B") == ["accept", "refuse"]


def test_blind_sales_peeks_and_a_turned_trump():
    deal = {"hands": SPECULANT, "trump": "7H", "choices": ["B: offer after 7H", "A: bid 20"]}
    options = {"trump": "turned", "blind_sales": True, "peeking": True}
    deal["choices"].append("B: peek after 6D")
    match = gamester.replay(record("speculant", deal, options=options))
    assert (
        moves(match) == "A turn, A keep, B offer, A bid 20, B turn, A keep, A turn, A keep, B peek"
    )
    assert (match.balances, match.pot) == ([-30, -10], 40)


def test_hands_stay_with_their_names_as_the_deal_passes_through_a_void_deal():
    void = {"hands": {"a": "KS"}, "choices": []}
    won = {"hands": {"c": "AD"}, "choices": []}
    match = gamester.replay(record("speculant", void, won, won, players="ABC"))
    assert (match.dealer, match.deals_played, match.balances) == (1, 2, [-20, -30, 50])


@pytest.mark.parametrize(
    ("hands", "choices", "played", "totals"),
    [
        (["2H 3H 4H", "KD 4D"], [], "A draw, A draw, A stick, B draw, B stick", [9, 14]),
        (["KH QH 4H", "KD 4D"], [], "A draw, A stick, B draw, B stick", [20, 14]),
        (["2H 3H", "KD 4D"], ["A: stick"], "A stick, B draw, B stick", [2, 14]),
        (["2H", "KD 4D"], ["A: draw"], "A draw, A stick, B draw, B stick", [12, 14]),
        (["2H", "KD 4D"], ["B: draw"], "A stick, B draw, B stick", [2, 14]),
        (["", ""], [], "A stick, B stick", [1, 2]),
    ],
)
def test_draws_are_routine_while_they_are_named_and_legal(hands, choices, played, totals):
    match = replayed("hannikin", dict(zip("AB", hands, strict=True)), *choices)
    assert (moves(match), match.deal.totals) == (played, totals)


def test_a_hand_dealt_over_the_target_leaves_the_next_player_their_draws():
    hands = {"A": "AH AD AS 2C", "B": "2H 3H 4H 5H"}
    match = replayed(
        "one-and-thirty", hands, options={"ace": 11, "open_busts": True}, players="ABC"
    )
    assert (moves(match), match.deal.totals[1]) == ("B draw, B stick, C stick", 14)


def test_the_needed_card_is_routine_and_a_lead_is_not():
    match = replayed("manille", MANILLE, "A: play JC")
    assert (moves(match), match.to_act) == ("A play JC, A play QC, A play KC", [0])


def test_the_manille_is_held_back_until_it_is_chosen():
    hands = {"B": "9D QC"}
    kept = replayed("manille", hands, "A: play 9C")
    assert moves(kept) == ("A play 9C, A play 10C, A play JC, A pass, B play QC, B pass, A play KC")
    used = replayed("manille", hands, "A: play 9C", "B: play 9D after QC")
    assert moves(used).endswith("B play QC, B play 9D")


def test_play_stops_at_a_choice_of_needed_cards():
    match = replayed("manille", MANILLE, "A: 2C", options={"runs": "rank"})
    assert match.legal_moves("A") == ["play 3C", "play 3D", "play 9D"]


def test_without_choices_no_move_is_routine():
    assert moves(gamester.replay(record("speculant", {"hands": SPECULANT}))) == ""
    match = gamester.replay(record("speculant", {"hands": SPECULANT, "moves": ["A: turn"]}))
    assert moves(match) == "A turn"


def test_a_match_is_closed_after_the_routine_moves():
    match = replayed("speculant", SPECULANT, closed=True)
    assert (match.over, match.balances) == (True, [10, -10])


def test_an_added_game_takes_the_hands_that_it_deals_and_has_no_routine_but_forced_moves():
    module = runpy.run_path(ROOT / "examples" / "high-card" / "high_card" / "__init__.py")
    match = gamester.Match(make_setup(module["HighCard"], ["A", "B"]))
    with pytest.raises(gamester.BadRecord, match="Too many cards: 2, where the deal gives 1"):
        match.next_deal(hands={"B": "KS QS"})
    match.next_deal(hands={"B": "KS"})
    play_choices(match, ["A: exchange"])
    assert match.to_act == [1]
    play_choices(match, ["B: keep"])
    assert match.balances == [-1, 1]


def test_bettors_are_done_after_the_last_choice():
    deal = {"pack": "...", "choices": ["B: ставка чёрное 5", "A: красная 10 1"]}
    match = gamester.replay(record("minoru", deal, players="ABC", options={"steps": [1] * 5}))
    assert moves(match) == "B bet black 5, A bet red-10 1, B done, A done"


@pytest.mark.parametrize(
    ("game", "choices", "code", "place", "hint"),
    [
        ("speculant", ["B: offer"], "illegal_move", 1, "B may say only: turn. The deal ends"),
        ("speculant", ["A: offer", "B: bid 21"], "illegal_move", 2, "turn, bid 1–20, pass."),
        ("speculant", ["A: offer after AS"], "illegal_move", 1, "AS has not been turned"),
        ("speculant", ["A: offer after KC"], "illegal_move", 1, "turn does not come to A"),
        ("speculant", ["B: turn after KD", "A: keep"], "illegal_move", 2, "The deal has ended"),
        (
            "speculant",
            ["A: offer", "B: bid 5", "A: offer"],
            "illegal_move",
            3,
            "no routine move. Legal now: A: accept, refuse.",
        ),
        ("speculant", ["A: offer", "B: bid 5", "A: accept after KD"], "illegal_move", 3, "KD has"),
        ("speculant", ["A: offer after 1D"], "unreadable_move", 1, "“1D” is not a card"),
        ("speculant", ["A: offer after"], "unreadable_move", 1, "not a card"),
        ("speculant", ["A: turn", "A: ofer"], "unreadable_move", 2, "Did you mean “offer”?"),
        ("speculant", ["offer"], "unreadable_move", 1, "name: move"),
        ("speculant", [7], "unreadable_move", 1, "name: move"),
        ("speculant", ["Z: offer"], "unknown_player", 1, "Legal now: A: turn."),
        ("manille", ["B: play AS"], "illegal_move", 1, "Legal now: A: play AC, play 2C"),
        ("hannikin", ["B: stick", "A: draw"], "illegal_move", 2, "The deal has ended"),
        ("hannikin", ["A: draw"] * 3, "illegal_move", 3, "A may say only: stick."),
    ],
)
def test_a_wrong_choice_is_reported_at_its_place(game, choices, code, place, hint):
    deal = {"hands": SPECULANT if game == "speculant" else {}, "choices": choices}
    error = refusal(record(game, deal))
    assert (error.code, error.deal, error.move) == (code, 1, place)
    assert error.message.startswith(f"Deal 1, choice {place}: ")
    assert hint in error.message
    assert RUSSIAN.phrase(error.phrase).startswith(f"Сдача 1, выбор {place}: ")


@pytest.mark.parametrize(
    ("deal", "code", "hint"),
    [
        ({"hands": {}, "pack": "..."}, "bad_record", "not both"),
        ({"hands": {}, "moves": [], "choices": []}, "bad_record", "not both"),
        ({"choices": []}, "bad_record", "“pack” is missing"),
        ({"pack": "...", "trump": "7H"}, "bad_record", "beside “hands”"),
        ({"hands": ["AS", "KS"]}, "bad_record", '{ Anna = "10D KH" }'),
        ({"hands": {}, "choices": "A: offer"}, "bad_record", "a list"),
        ({"hands": {"choices": []}}, "unknown_key", "above [deal.hands]"),
        ({"hands": {}, "choice": []}, "unknown_key", "Did you mean “choices”?"),
        ({"hands": {"A": "AS", "B": "AS"}}, "repeated_card", "The hand of B"),
    ],
)
def test_a_wrong_deal_is_reported_with_no_move(deal, code, hint):
    error = refusal(record("speculant", {"hands": SPECULANT, "choices": []}, deal))
    assert (error.code, error.deal, error.move) == (code, 2, None)
    assert hint in error.message


def test_a_deal_may_not_follow_one_whose_choices_ran_out():
    error = refusal(record("manille", *[{"hands": MANILLE, "choices": []}] * 2))
    assert (error.code, error.deal, error.move) == ("deal_unfinished", 2, None)


@pytest.mark.parametrize(("choices", "place"), [(["A: bet red 1", "A: done"], 2), ([], None)])
def test_a_missing_reshuffle_is_reported_at_the_choice_that_starts_the_race(choices, place):
    error = refusal(record("minoru", {"pack": "...", "choices": choices}, options=LONG_RACE))
    assert (error.code, error.deal, error.move) == ("missing_reshuffle", 1, place)


def test_a_small_record_cannot_stand_for_endless_play(monkeypatch):
    monkeypatch.setattr(records, "MOST_ROUTINE_MOVES", 5)
    error = refusal(record("hannikin", *[{"hands": {}, "choices": []}] * 4))
    assert (error.code, error.deal) == ("too_large", 3)


@pytest.mark.parametrize(("game", "reading"), READINGS)
def test_random_real_deals_give_the_same_match_as_hands_and_choices(game, reading):
    rng = random.Random(f"{game} {reading}")
    for _ in range(6):
        *_, match = positions(random_match(game, reading, rng), rng)
        _, deals = records.read_deals(match.record())
        short = tomllib.loads(match.record()) | {"deal": [book_deal(deal) for deal in deals]}
        again, deals_again = records.read_deals(tomli_w.dumps(short))
        assert [deal.moves for deal in deals_again] == [deal.moves for deal in deals]
        assert again.open_view() == match.open_view()
        assert gamester.replay(again.record()).open_view() == match.open_view()


@pytest.mark.parametrize("game", GAMES)
def test_a_record_takes_every_name_that_the_russian_screen_offers(game):
    rng = random.Random(game)
    options = {"blind_sales": True, "peeking": True} if game == "speculant" else {}
    match = gamester.new_match(game, players=3, seed=4, **options)
    title = game_words(match.setup.game, "ru")["title"]
    seen = set()
    for position in positions(match, rng):
        for seat in position.to_act:
            for action in scene(position.view(seat), RUSSIAN).actions:
                amount = f" {action.least}" if action.least else ""
                for name in {action.typed, action.label.upper().replace("Ё", "Е")} - seen:
                    seen.add(name)
                    data = tomllib.loads(position.record()) | {"game": title}
                    data["deal"][-1]["moves"].append(f"{match.players[seat]}: {name}{amount}")
                    data["deal"][-1] |= {"reshuffles": ["..."] * 9} if game == "minoru" else {}
                    played = gamester.replay(tomli_w.dumps(data)).deal.moves[-1]
                    assert played == (seat, action.move + amount)
    assert seen


@pytest.mark.parametrize(
    ("game", "typed", "meant"),
    [
        ("Минору", "ставка чёрная-5 2", "bet black-5 2"),
        ("Минору", "ставка черная 5 2", "bet black-5 2"),
        ("Минору", "ставка red-7 3", "bet red-7 3"),
        ("Минору", "bet красное 7", "bet red 7"),
        ("Минору", "bet red\u00a07", "bet red 7"),
        ("Спекулянт", "открываю", "turn"),
        ("тридцать  одно", "ещё", "draw"),
        ("Боун-эйс", "Хватит!", "stick"),
        ("Ханникин", "еще карту", "draw"),
        ("Маниль", "ход Тт", "play AC"),
        ("КОМЕТА", "Т♣", "play AC"),
    ],
)
def test_russian_names_that_stored_records_rely_on(game, typed, meant):
    match = gamester.replay(record(game, {"pack": "...", "moves": [f"A: {typed}"]}))
    assert moves(match) == f"A {meant}"
