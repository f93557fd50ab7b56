"""What Speculant's scene says about a card that is sold unseen."""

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
