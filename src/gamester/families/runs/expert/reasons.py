"""Why a move is good or bad: one thing that a learner can see in it, and one number."""

from gamester.bots.expert.wording import how_often
from gamester.core.cards import ACE, KING, PACK, Card, bits
from gamester.core.errors import Phrase
from gamester.core.moves import Move
from gamester.core.view import View
from gamester.families.runs.expert.monte_carlo import Estimate
from gamester.games._runs import NINE
from gamester.games.comet import FOR_THE_COMET, Comet
from gamester.words.phrases import plural


def reason(view: View, move: Move, estimate: Estimate) -> Phrase:
    return Phrase(
        "{point} {outlook}", point=_observation(view, move.card), outlook=_outlook(estimate)
    )


def _outlook(estimate: Estimate) -> Phrase:
    if not estimate.exact:
        return Phrase(
            "In trials it won the deal {how_often}.", how_often=how_often(estimate.goes_out)
        )
    chips = round(estimate.value)
    if chips > 0:
        return plural(
            "Chips won if both play perfectly: {n}.",
            "Chips won if both play perfectly: {n}.",
            chips,
        )
    if chips < 0:
        return plural(
            "Chips lost if both play perfectly: {n}.",
            "Chips lost if both play perfectly: {n}.",
            -chips,
        )
    return Phrase("If both play perfectly, you break even.")


def _observation(view: View, card: Card | None) -> Phrase:
    leading = not view.facts.needed
    if card is None:
        if len(view.legal_moves) == 1:
            return Phrase("You have no card that can follow.")
        return Phrase("Passing keeps the {card} for later.", card=NINE)
    if len(view.hand) == 1:
        return Phrase("This is your last card.")
    if card is NINE:
        return _observation_of_nine(view)
    if not leading:
        if any(move.card is NINE for move in view.legal_moves):
            return Phrase("This follows the run and keeps the {card} for later.", card=NINE)
        return Phrase("This follows the run.")
    if card.rank == KING:
        return Phrase("A king ends the run, so you lead again.")
    if view.setup.options.get("runs") == "rank":
        ranks = {each.rank for each in view.hand if each.rank >= card.rank}
        return Phrase(
            "If the run reaches a king, it can take {count} of your cards.", count=len(ranks)
        )
    return _observation_of_lead(view, card)


def _observation_of_nine(view: View) -> Phrase:
    if issubclass(view.setup.game, Comet):
        return Phrase("The comet earns {chips} from each opponent.", chips=FOR_THE_COMET)
    if view.setup.options["manille_stops"]:
        return Phrase("The manille ends the run, so you lead next.")
    return Phrase("This spends the manille, so it cannot double what you win or lose.")


def _observation_of_lead(view: View, card: Card) -> Phrase:
    held, live = bits(view.hand), bits(view.setup.cards) & ~bits(view.laid)
    top = card
    while top.rank < KING and live & top.bit << 1:
        top = PACK[top + 1]
    run = [each for each in PACK[card : top + 1] if held & each.bit]
    below = 0 if card.rank == ACE else card.bit >> 1
    if top is card:
        return Phrase("The card above the {card} is out of play, so it is a stop.", card=card)
    if run[-1] is top:
        return Phrase("Your {top} tops this run, so the lead should come back to you.", top=top)
    if held & below:
        return Phrase("This leaves your {card} behind as a stop.", card=PACK[card - 1])
    if card.rank == ACE:
        return Phrase("An ace can only be led, so shed it while you have the lead.")
    if not live & below:
        return Phrase("The card below the {card} is out of play, so it needs a lead.", card=card)
    return Phrase(
        "This run can take {count} of your cards, but you do not hold its stop, the {top}.",
        count=len(run),
        top=top,
    )
