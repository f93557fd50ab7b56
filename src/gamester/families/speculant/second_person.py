"""Speculant, as told to "you"."""

from gamester.core.errors import Phrase
from gamester.scene.second_person import SecondPerson


class SpeculantSecondPerson(SecondPerson):
    sentences = {
        "{you} turns {card}.": Phrase("You turn {card}."),
        "{you} keeps the best card.": Phrase("You keep the best card."),
        "{you} offers {card} for sale.": Phrase("You offer {card} for sale."),
        "{you} offers their next card for sale, unseen.": Phrase(
            "You offer your next card for sale, unseen."
        ),
        "{you} bids {amount}.": Phrase("You bid {amount}."),
        "{you} bids {amount}. For sale: {lot}.": Phrase("You bid {amount}. For sale: {lot}."),
        "{you} accepts.": Phrase("You accept."),
        "{you} refuses to sell.": Phrase("You refuse to sell."),
        "{you} peeks, so the deal is void.": Phrase("You peek, so the deal is void."),
        "Sold! {you} pays {seller} {amount} {why}.": Phrase(
            "Sold! You pay {seller} {amount} {why}."
        ),
        "Sold! {buyer} pays {you} {amount} {why}.": Phrase(
            "Sold! {buyer} pays you {amount} {why}."
        ),
        "{you} turns {card}, which {buyer} bought unseen.": Phrase(
            "You turn {card}, which {buyer} bought unseen."
        ),
        "{name} turns {card}, which {you} bought unseen.": Phrase(
            "{name} turns {card}, which you bought unseen."
        ),
        "All the cards are turned, and {you} wins with {card}.": Phrase(
            "All the cards are turned, and you win with {card}."
        ),
        "held by {you}": Phrase("held by you"),
        "added for the Speculator; {you} owns it and is exempt": Phrase(
            "added for the Speculator; you own it and are exempt"
        ),
    }
