"""What a player can see in the cards that speaks for one move, and not for another."""

from collections.abc import Iterator

from gamester.bots.expert.wording import Figure
from gamester.core.cards import KING, PACK, Card, bits, cards_in
from gamester.core.errors import Phrase
from gamester.core.moves import Move
from gamester.core.view import View
from gamester.families.runs.expert.policy import (
    SPEND_MANILLE_TO_GO_ON,
    feature_weights,
    run_features,
)
from gamester.games._runs import NINE, PLAY
from gamester.games.comet import FOR_THE_COMET, Comet
from gamester.words.phrases import plural

_LAST_RESORT = 0.01  # the weight of a point that is made only if there is no other


def visible_difference(view: View, better: Move, worse: Move) -> Phrase | None:
    """None where only playing the deal out tells them apart."""
    good, bad = better.card, worse.card
    if good and len(view.hand) == 1:
        return Phrase("This is your last card.")
    if bad is NINE:
        return _for_keeping_nine(view)
    if good is NINE:
        return _for_playing_nine(view, bad)
    if not good or not bad:
        return None
    if _by_rank(view):
        return _between_ranks(view, good, bad)
    points = [each for each in _between_runs(view, good, bad) if each[0] > 0]
    return max(points, key=lambda each: each[0])[1] if points else None


def _is_comet(view: View) -> bool:
    return issubclass(view.setup.game, Comet)


def _by_rank(view: View) -> bool:
    return view.setup.options.get("runs") == "rank"


def _live(view: View) -> int:
    return bits(view.setup.cards) & ~bits(view.laid)


def _top_of_run(card: Card, live: int) -> Card:
    while card.rank < KING and live & card.bit << 1:
        card = PACK[card + 1]
    return card


def _between_runs(view: View, good: Card, bad: Card) -> Iterator[tuple[float, Phrase]]:
    """Each thing in favour of the good card, with what the playout policy takes it to be worth."""
    held, live = bits(view.hand), _live(view)
    ours, theirs = run_features(held, live, good.bit), run_features(held, live, bad.bit)
    weights = feature_weights(held, comet=_is_comet(view))
    top, other_top = _top_of_run(good, live), _top_of_run(bad, live)
    cards, same_suit = {"good": good, "bad": bad}, good.suit == bad.suit

    def counts(measure: str, first: float, second: float) -> dict[str, object]:
        more, fewer = Figure(measure, PLAY[good], first), Figure(measure, PLAY[bad], second)
        return {"count": more, "other": fewer, **cards}

    # A comet that must be played takes the run on from any stop but a king.
    comet_follows = (
        view.setup.options.get("comet") == "must" and live & NINE.bit and top.rank < KING
    )
    if ours.keeps_lead > theirs.keeps_lead and not comet_follows:
        if top is good:
            text = Phrase(
                "The {good} is a stop, so the lead should come back to you; "
                "the run from {bad} is not yours to stop.",
                **cards,
            )
        else:
            text = Phrase(
                "Your {top} tops the run from {good}, so the lead should come back to you; "
                "the run from {bad} is not yours to stop.",
                top=top,
                **cards,
            )
        yield weights.keeps_lead, text
    if (more := ours.own_cards - theirs.own_cards) > 0:
        text = Phrase(
            "The run from {good} can take {count} of your cards, and from {bad} only {other}.",
            **counts("own_cards", ours.own_cards, theirs.own_cards),
        )
        yield more * weights.own_cards, text
    if (more := ours.others_cards - theirs.others_cards) < 0 and not comet_follows:
        if ours.others_cards:
            text = Phrase(
                "Others can shed up to {other} of their cards on the run from {bad}, "
                "and {count} on the run from {good}.",
                **counts("others_cards", ours.others_cards, theirs.others_cards),
            )
        else:
            text = Phrase("The {bad} lets others shed cards, and {good} does not.", **cards)
        yield more * weights.others_cards, text
    if ours.own_nine < theirs.own_nine:
        text = Phrase("The run from {bad} can force out your manille; {good} keeps it.", **cards)
        yield -weights.own_nine, text
    if ours.own_king > theirs.own_king and _is_comet(view):
        text = Phrase(
            "With {good} you get to play your king, which earns chips; with {bad} you do not.",
            **cards,
        )
        yield weights.own_king, text
    if theirs.keeps_lead > ours.keeps_lead and not theirs.none_below and not same_suit:
        text = Phrase(
            "After {good} you still have your {top}, a stop that can win you a later lead.",
            good=good,
            top=other_top,
        )
        yield max(_LAST_RESORT, -weights.own_king * theirs.own_king), text
    if view.facts.needed:
        return
    if ours.none_below > theirs.none_below:
        text = Phrase(
            "No card leads up to your {good}, so it needs a lead; "
            "{bad} can still go on a later run.",
            **cards,
        )
        yield weights.none_below, text
    if ours.own_stop > theirs.own_stop:
        text = Phrase(
            "Leading {good} makes your {stop} a stop, which can win you a later lead; "
            "leading {bad} does not.",
            stop=PACK[good - 1],
            **cards,
        )
        yield weights.own_stop, text
    if ours.any_own_below < theirs.any_own_below and not theirs.own_stop and not same_suit:
        text = Phrase(
            "Leading {bad} leaves your {left} behind; {good} leaves nothing of yours below it.",
            left=cards_in(held & bad.bit - 1)[-1],
            **cards,
        )
        yield -weights.any_own_below, text


def _between_ranks(view: View, good: Card, bad: Card) -> Phrase | None:
    if good.rank == KING and bad.rank != KING:
        return Phrase("A king ends the run, so you lead again; {bad} may lose the lead.", bad=bad)
    count, other = (
        Figure("own_cards", PLAY[card], len({c.rank for c in view.hand if c.rank >= card.rank}))
        for card in (good, bad)
    )
    if count.number <= other.number:
        return None
    return Phrase(
        "The run from {good} can take {count} of your cards, and from {bad} only {other}.",
        good=good,
        bad=bad,
        count=count,
        other=other,
    )


def _for_keeping_nine(view: View) -> Phrase:
    if _is_comet(view):
        return Phrase("The comet earns as much later, and until then it can get you into a run.")
    return Phrase("Kept, the manille can get you into a later run, or go last for double pay.")


def _for_playing_nine(view: View, other: Card | None) -> Phrase | None:
    options = view.setup.options
    if options.get("manille_stops") or options.get("comet") == "free":
        if not _brings_lead(view, other):
            return Phrase("The {card} ends the run, so you lead next.", card=NINE)
    elif not _is_comet(view) and _brings_lead(view, NINE) and not _brings_lead(view, other):
        return Phrase("With the manille this run should end on your card, and you lead next.")
    if _is_comet(view):
        return Phrase(
            "The comet earns {chips} from each opponent, but only if you play it in time.",
            chips=FOR_THE_COMET,
        )
    fewest = min(len(hand) for seat, hand in enumerate(view.hands) if seat != view.seat)
    if fewest <= SPEND_MANILLE_TO_GO_ON:
        return plural(
            "An opponent has only {n} card left, and to be caught with the manille costs double.",
            "An opponent has only {n} cards left, and to be caught with the manille costs double.",
            fewest,
        )
    if other is None:
        return Phrase("The manille gets you into this run, and is one card fewer to pay for.")
    return None


def _brings_lead(view: View, card: Card | None) -> bool:
    """Whether the run should end on this seat's card, after this one or, with None, a pass."""
    held, live, needed = bits(view.hand), _live(view), cards_in(view.facts.needed)
    if card is None:
        waited_for = [each for each in needed if live & each.bit]
        if not waited_for:
            return bool(view.facts.last_player == view.seat)
        return not _by_rank(view) and bool(held & _top_of_run(waited_for[0], live).bit)
    stands_for = needed[0] if card is NINE and needed and NINE not in needed else card
    if _by_rank(view):
        return stands_for.rank == KING
    top = _top_of_run(stands_for, live & ~card.bit)
    return top is stands_for or bool(held & top.bit)
