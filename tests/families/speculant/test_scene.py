"""What Speculant's scene says about the unseen cards."""

import gamester
from gamester.scene import scene
from gamester.words import words_in

ENGLISH = words_in("en")


def after_a_blind_sale(pack):
    players = ["Anna", "Boris", "Clara"]
    match = gamester.new_match("speculant", players=players, blind_sales=True)
    match.next_deal(pack)
    match.play("Anna", "offer")
    match.play("Boris", "bid 20")
    return match


def test_the_seller_is_told_whose_card_is_to_be_turned():
    match = after_a_blind_sale("6C ...")
    seller = scene(match.view("Anna"), ENGLISH)
    assert seller.prompt == "Turn the card that you sold. Boris owns it now."
    assert [action.label for action in seller.actions] == ["Turn the sold card"]
    match.play("Anna", "turn")
    match.play("Boris", "keep")
    assert scene(match.view("Boris"), ENGLISH).actions[0].label == "Turn your card"


def test_the_bill_names_the_speculators_buyer_as_exempt():
    match = after_a_blind_sale("KS ...")
    match.play("Anna", "turn")
    bill = scene(match.view(None), ENGLISH).bill
    assert bill.lines[-1].why == "added for the Speculator; Boris owns it and is exempt"
    assert bill.gains == [0, -30, -20]


def test_the_unseen_cards_that_beat_the_best_one_are_counted():
    match = gamester.new_match("speculant", players=2)
    match.next_deal("KH QD AD ...")

    def counted():
        match.play(match.to_act[0], "turn")
        shown = scene(match.view(None), ENGLISH).particulars
        match.play(match.to_act[0], "keep")
        threats = shown["threats"]
        assert threats["speculator"].name == "KS"
        trumps = [face.name for face in threats["trumps"]]
        return threats["unseen"], trumps, threats["others"], shown["chance"]["wins"]

    unseen, trumps, aces, _ = counted()
    assert (unseen, len(trumps), aces) == (35, 9, 3)
    assert counted()[:3] == (34, ["KD", "AD"], 0)
    assert counted() == (33, [], 0, 30 / 33)  # unless the Speculator is among the last three
