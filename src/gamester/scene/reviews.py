"""A review in words, the same for the terminal and the browser."""

from collections import Counter
from typing import NamedTuple

from gamester.analysis.review import Mistake, Review
from gamester.scene import scene_builder_for
from gamester.scene.second_person import shown_names
from gamester.words import Words
from gamester.words.bidi import isolated


class MistakeText(NamedTuple):
    name: str
    where: str
    hand: str
    made: str
    best: str
    reason: str
    cost: str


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
    return MistakeText(
        name=isolated(shown_names(view.players, words)[mistake.seat]),
        where=words.say("Deal {deal}, move {move}", deal=mistake.deal, move=mistake.move),
        hand=words.cards(view.hand),
        made=builder.move_label(mistake.made),
        best=builder.move_label(mistake.best),
        reason=words.phrase(mistake.reason),
        cost=words.decimal(-mistake.cost),
    )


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
