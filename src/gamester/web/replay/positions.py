"""One position of a record: the expert's values for its moves, and its solution."""

from itertools import islice
from typing import Annotated

from annotated_types import Interval

from gamester.bots import solver
from gamester.bots.expert import Expert, expert_strategy
from gamester.core.errors import Phrase
from gamester.core.match import Match
from gamester.routing import UPLOAD, Json, route
from gamester.scene import scene_builder_for
from gamester.scene.solutions import tell_solution
from gamester.tables.errors import bad_request
from gamester.web.replay.record_views import read_record
from gamester.words import Words

Count = Annotated[int, Interval(ge=0, le=1_000_000)]


def position_in(record: bytes, deal: int, made: int) -> Match:
    """After `made` moves of that deal, with someone to move."""
    _, deals = read_record(record)
    if not 1 <= deal <= len(deals):
        raise bad_request(Phrase("This record has no deal {deal}.", deal=deal))
    position = next(islice(deals[deal - 1]._replace(closed=False).positions(), made, None), None)
    if not position or not position.to_act:
        raise bad_request(Phrase("This deal is over. Go back to one of its moves."))
    return position


@route("POST", "/ui/replay/values", UPLOAD, runs="worker")
def move_values(
    upload: bytes, words: Words, deal: Count, made: Count, side: int | None = None
) -> Json:
    """For `side` if it is to move, or else for the first who is, from that seat's own view."""
    position = position_in(upload, deal, made)
    setup, to_act = position.setup, position.to_act
    seat = side if side in to_act else to_act[0]
    view = position.view(seat)
    builder = scene_builder_for(setup.game)(view, words)
    in_points = setup.game.scores_points and expert_strategy(setup).values_points
    assessed = Expert(seed=0).assess(view)
    reasons = [words.phrase(each.reason) for each in assessed]
    return {
        "seat": seat,
        "toAct": to_act,
        "unit": words.say("Figures are a lead in points over the others.")
        if in_points
        else words.say("Figures are in chips."),
        "solvable": solver.can_solve(setup),
        "moves": [
            {
                "label": builder.move_label(each.move),
                "value": words.decimal(each.value, 2, signed=True),
                "reason": "" if reason == above else reason,
            }
            for each, reason, above in zip(assessed, reasons, ["", *reasons], strict=False)
        ],
    }


@route("POST", "/ui/replay/solution", UPLOAD, runs="worker")
def solution(upload: bytes, words: Words, deal: Count, made: Count) -> Json:
    position = position_in(upload, deal, made)
    return tell_solution(position, solver.solve(position), words)._asdict()
