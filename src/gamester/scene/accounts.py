"""Where a player's result came from, in words: their own decisions, the others', and luck."""

from typing import NamedTuple

from gamester.analysis.review import Account, Review
from gamester.bots.expert.wording import with_unit
from gamester.core.errors import Phrase
from gamester.scene import scene_builder_for
from gamester.words import Words

_WHOLE_FROM = 10  # a verdict gives no tenths of so large an amount
# By the part, and whether it was a gain.
_CAUSES = {
    ("own", False): Phrase("Mostly your own mistakes ({amount})."),
    ("own", True): Phrase("Mostly your own good play ({amount})."),
    ("others", False): Phrase("Mostly the others' good play ({amount})."),
    ("others", True): Phrase("Mostly the others' mistakes ({amount})."),
    ("luck", False): Phrase("Mostly bad luck ({amount})."),
    ("luck", True): Phrase("Mostly good luck ({amount})."),
}


class AccountText(NamedTuple):
    result: str
    own: str
    others: str
    luck: str
    mistakes: str


def tell_account(review: Review, seat: int, words: Words) -> AccountText:
    account = review.accounts[seat]
    result, own, others, luck = (
        words.decimal(each, int(round(each, 1) != round(each)), signed=True)
        for each in (account.result, *review.shares[seat])
    )
    return AccountText(result, own, others, luck, _mistake_count(account, words))


def _mistake_count(account: Account, words: Words) -> str:
    if not account.choices:
        return words.say("There was no choice to make.")
    if not account.mistakes:
        return words.plural(
            "No clear mistake in {n} choice.", "No clear mistake in {n} choices.", account.choices
        )
    return words.plural(
        "Clear mistakes: {count} in {n} choice.",
        "Clear mistakes: {count} in {n} choices.",
        account.choices,
        count=account.mistakes,
    )


def tell_verdict(review: Review, seat: int, words: Words) -> str:
    """One line for that player: what did most for their result, and their costliest mistake."""
    verdict = f"{_main_cause(review, seat, words)} {_costliest(review, seat, words)}"
    if review.reviewed < review.deals:
        return words.say("Up to deal {deal}: {verdict}", deal=review.reviewed, verdict=verdict)
    return verdict


def _main_cause(review: Review, seat: int, words: Words) -> str:
    shares = review.shares[seat]
    if not (cause := shares.main_cause()):
        return words.say("It all came out even.")
    value = getattr(shares, cause)
    amount = ("+" if value > 0 else "−") + tell_amount(value, words, in_points=review.in_points)
    return words.phrase(Phrase(_CAUSES[cause, value > 0].template, amount=amount))


def _costliest(review: Review, seat: int, words: Words) -> str:
    if mistake := next((each for each in review.mistakes if each.seat == seat), None):
        builder = scene_builder_for(review.setup.game)(mistake.view, words)
        amount = tell_amount(mistake.cost, words, in_points=review.in_points)
        return builder.move_cost(mistake.made, amount)
    if review.accounts[seat].choices:
        return words.say("You made no clear mistake.")
    return words.say("You had no choice to make.")


def tell_amount(value: float, words: Words, *, in_points: bool) -> str:
    """Without its sign, and with its unit."""
    size = round(abs(value), 1)
    if size != round(size) and size < _WHOLE_FROM:
        return words.phrase(with_unit(words.decimal(size), in_points=in_points))
    whole = round(size)
    return words.plural("{n} point", "{n} points", whole) if in_points else words.chips(whole)


def method(review: Review, words: Words) -> str:
    """What the figures mean."""
    if review.in_points:
        unit = words.say("Figures are a lead in points over the others.")
    else:
        unit = words.say("Figures are in chips.")
    meaning = words.say(
        "A result has three parts: what a player's own decisions were worth on average, what the "
        "others' decisions gave them, and luck, which is the rest. A choice is judged only by "
        "what its maker could know, and not by how it turned out."
    )
    return f"{unit} {meaning}"
