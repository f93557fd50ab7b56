"""A review in words, the same for the terminal and the browser."""

from collections import Counter
from typing import NamedTuple

from gamester.analysis.review import Account, Mistake, Review
from gamester.bots.expert.wording import with_unit
from gamester.scene import scene_builder_for
from gamester.words import Words
from gamester.words.bidi import isolated

_NEGLIGIBLE = 0.5


class AccountText(NamedTuple):
    name: str
    result: str
    play: str
    luck: str
    sentence: str
    mistakes: str


class MistakeText(NamedTuple):
    name: str
    where: str
    hand: str
    made: str
    against: str  # empty if it would only repeat the reason
    best: str
    reason: str
    cost: str


def tell_account(
    name: str, account: Account, words: Words, *, in_points: bool = False
) -> AccountText:
    figures = account.result, account.play, account.luck
    result, play, luck = (_figure(each, words) for each in figures)
    sentence = _sentence(account, words, in_points)
    return AccountText(name, result, play, luck, sentence, _mistake_count(account, words))


def _figure(value: float, words: Words) -> str:
    return words.decimal(value, int(round(value, 1) != round(value)), signed=True)


def _size(value: float, words: Words, in_points: bool) -> str:
    """Without its sign, and with its unit."""
    size = round(abs(value), 1)
    if size != round(size):
        return words.phrase(with_unit(words.decimal(size), in_points=in_points))
    whole = round(size)
    return words.plural("{n} point", "{n} points", whole) if in_points else words.chips(whole)


def _sentence(account: Account, words: Words, in_points: bool) -> str:
    play, luck = account.play, account.luck
    sizes = {"play": _size(play, words, in_points), "luck": _size(luck, words, in_points)}
    if abs(play) < _NEGLIGIBLE:
        if abs(luck) < _NEGLIGIBLE:
            return words.say("Neither luck nor play made a difference.")
        if luck > 0:
            return words.say("Luck brought {luck}, and play made no real difference.", **sizes)
        return words.say("Bad luck cost {luck}, and play made no real difference.", **sizes)
    if abs(luck) < _NEGLIGIBLE:
        if play > 0:
            return words.say("Play earned {play}, and luck made no real difference.", **sizes)
        return words.say("Play cost {play}, and luck made no real difference.", **sizes)
    if play > 0 and luck > 0:
        return words.say("Play earned {play}, and luck added {luck}.", **sizes)
    if play > 0:
        return words.say("Play earned {play}, but bad luck cost {luck}.", **sizes)
    if luck > 0:
        return words.say("Play cost {play}, but luck brought {luck}.", **sizes)
    return words.say("Play cost {play}, and bad luck another {luck}.", **sizes)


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


def few_of_each(mistakes: list[Mistake], most: int) -> list[Mistake]:
    """So that one careless player does not fill the list."""
    seen: Counter[int] = Counter()
    few = []
    for mistake in mistakes:
        seen[mistake.seat] += 1
        if seen[mistake.seat] <= most:
            few.append(mistake)
    return few


def tell_mistake(mistake: Mistake, words: Words) -> MistakeText:
    view = mistake.view
    builder = scene_builder_for(view.setup.game)(view, words)
    against, reason = words.phrase(mistake.against), words.phrase(mistake.reason)
    return MistakeText(
        name=isolated(view.players[mistake.seat]),
        where=words.say("Deal {deal}, move {move}", deal=mistake.deal, move=mistake.move),
        hand=words.cards(view.hand),
        made=builder.move_label(mistake.made),
        against="" if against == reason else against,
        best=builder.move_label(mistake.best),
        reason=reason,
        cost=words.decimal(-mistake.cost),
    )


def method(review: Review, words: Words) -> str:
    """What the figures mean."""
    if review.in_points:
        unit = words.say("Figures are a lead in points over the others.")
    else:
        unit = words.say("Figures are in chips.")
    meaning = words.say(
        "Play is what the table's choices were worth to a player on average: one player's mistake "
        "is another's gain. Luck is the rest. A choice is judged only by what its maker could "
        "know, and not by how it turned out."
    )
    return f"{unit} {meaning}"


def limits(review: Review, words: Words) -> list[str]:
    """What the review leaves out."""
    if not review.deals:
        return [words.say("This record has no deals.")]
    if review.reviewed < review.deals:
        note = words.say(
            "This match is too long to review whole. Deals reviewed: the first {reviewed} of "
            "{deals}. All figures are for those.",
            reviewed=review.reviewed,
            deals=review.deals,
        )
        return [note]
    if review.unfinished:
        return [words.say("The last deal is unfinished, so the results leave it out.")]
    return []
