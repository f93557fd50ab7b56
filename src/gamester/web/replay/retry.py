"""Try it again: a player's mistake put to them once more, and how a new try compares."""

from typing import Annotated, NamedTuple

from annotated_types import MaxLen

from gamester.analysis.review import compare_moves, mistake_in
from gamester.analysis.review.judging import Verdict
from gamester.bots.expert import expert_strategy
from gamester.bots.expert.wording import figures_shown
from gamester.core.errors import Phrase
from gamester.core.match import Match
from gamester.core.moves import Move
from gamester.core.view import View
from gamester.lessons.choices import is_mid_slip
from gamester.lessons.notes import note_json
from gamester.routing import UPLOAD, Json, route
from gamester.scene import scene_builder_for
from gamester.scene.accounts import tell_amount
from gamester.tables.errors import bad_request
from gamester.web.frames import frame_json
from gamester.web.replay.positions import Count, position_in
from gamester.web.replay.record_views import read_record
from gamester.words import Words


class Decision(NamedTuple):
    position: Match
    seat: int
    made: Move

    @property
    def view(self) -> View:
        return self.position.view(self.seat)


def _decision_in(record: bytes, deal: int, made: int) -> Decision:
    position = position_in(record, deal, made)
    moves = read_record(record)[1][deal - 1].moves
    if made == len(moves):
        raise bad_request(Phrase("No mistake was made here."))
    return Decision(position, *moves[made])


@route("POST", "/ui/replay/decision", UPLOAD, runs="step-worker")
def decision_again(upload: bytes, words: Words, deal: Count, made: Count) -> Json:
    """The position after `made` moves, as whoever moved next saw it."""
    decision = _decision_in(upload, deal, made)
    view = decision.view
    if len(view.legal_moves) > 2:
        note = words.say(
            "You chose *{move}* here. Find something better.",
            move=_label(view, decision.made, words),
        )
    else:  # to name one of two moves would give the other away
        note = words.say("You went wrong here. *What is best?*")
    return {"frame": frame_json(view, 0, words), "note": note_json(note, words)}


@route("POST", "/ui/replay/try", UPLOAD, runs="worker")
def try_again(
    upload: bytes, words: Words, deal: Count, made: Count, moves: Annotated[str, MaxLen(200)] = ""
) -> Json:
    """`moves` is one, or a slip with commas. With none, the answer is shown.

    No try is played out, since it is judged by what could be known and not by the next card.
    """
    decision = _decision_in(upload, deal, made)
    if not (answer := mistake_in(decision.view, decision.made)):
        raise bad_request(Phrase("No mistake was made here."))
    if not moves:
        best = _label(decision.view, answer.best, words)
        outcome, note = "shown", words.say("Best is *{move}*.", move=best)
        note = f"{note} {_tell_gain(decision, answer, words)}"
    else:
        tried, is_mistake = _judge(decision, moves.split(","), answer)
        if is_mistake:
            outcome, note = "wrong", _tell_wrong(decision, tried, answer, words)
        else:
            outcome, note = "found", _tell_found(decision, tried, answer, words)
    best_move = None if outcome == "wrong" else answer.best
    return {"outcome": outcome, "note": note_json(note, words), "best": best_move}


def _judge(decision: Decision, moves: list[str], answer: Verdict) -> tuple[Move, bool]:
    """The move that a try stands or falls by, and whether it is a mistake."""
    position, seat, best = decision.position.copy(), decision.seat, answer.best
    played: list[Move] = []
    costs: dict[Move, float] = {}
    for move in moves:
        if played and not is_mid_slip(position, seat):
            raise bad_request(Phrase("Try one move at a time."))
        view = position.view(seat)
        position.play(seat, move)
        played.append(position.deal.moves[-1][1])
        if played[-1] != best and (verdict := mistake_in(view, played[-1])):
            costs[played[-1]] = verdict.cost
    if costs:
        return max(costs, key=costs.__getitem__), True
    tried = next((each for each in played if each.target == best.target), played[0])
    if tried in (best, decision.made):
        return tried, tried != best
    # Sampling may be too coarse to blame a move, so it must also gain on the one that was made.
    found = compare_moves(decision.view, tried, decision.made)
    gains = found.better == tried and (found.clear or found.gap >= answer.cost / 2)
    return tried, not gains


def _tell_wrong(decision: Decision, tried: Move, answer: Verdict, words: Words) -> str:
    """It sets the try against the move that was made, and so gives nothing of the answer away."""
    view = decision.view
    if tried == decision.made:
        return words.say(
            "*That is what you chose then.* On average it costs {amount}.",
            amount=_amount(view, answer.cost, words),
        )
    found = compare_moves(view, tried, decision.made)
    values = {
        "move": _label(view, tried, words),
        "made": _label(view, decision.made, words),
        "amount": _amount(view, found.gap, words),
    }
    if not found.clear:
        return words.say("*{move}* is not clearly better than “{made}”. Try again.", **values)
    if found.better == tried:
        return words.say(
            "*{move}* beats “{made}” by {amount}, but there is better still.", **values
        )
    return words.say("*{move}* is worse than “{made}”, by {amount}. Try again.", **values)


def _tell_found(decision: Decision, tried: Move, answer: Verdict, words: Words) -> str:
    view = decision.view
    if tried == answer.best:
        praise = words.say("*That is the best move.*")
        return f"{praise} {_tell_gain(decision, answer, words)}"
    found, best = compare_moves(view, answer.best, tried), _label(view, answer.best, words)
    if found.clear and found.better == answer.best:
        praise = words.say("*That is no mistake,* though “{move}” gains more.", move=best)
        return f"{praise} {words.phrase(found.reason)}"
    praise = words.say("*Good.* That is about as good as “{move}”.", move=best)
    return f"{praise} {words.phrase(answer.reason)}"


def _tell_gain(decision: Decision, answer: Verdict, words: Words) -> str:
    if any(each.measure == "gain" for each in figures_shown(answer.reason)):
        return words.phrase(answer.reason)  # it has the figure already
    amount = _amount(decision.view, answer.cost, words)
    gain = words.say("On average it beats your move by {amount}.", amount=amount)
    return f"{gain} {words.phrase(answer.reason)}"


def _label(view: View, move: Move, words: Words) -> str:
    return scene_builder_for(view.setup.game)(view, words).move_label(move)


def _amount(view: View, value: float, words: Words) -> str:
    in_points = view.setup.game.scores_points and expert_strategy(view.setup).values_points
    return tell_amount(value, words, in_points=in_points)
