"""Writing played deals as `hands` and `choices`, by the manual and not by `routine_move`."""

from typing import NamedTuple


class Moment(NamedTuple):
    seat: int
    move: str
    is_routine: bool
    legal: dict
    last_card: object


def book_deal(recorded):
    """The `[[deal]]` table for one of `read_deals`."""
    setup = recorded.setup
    *_, last = recorded.positions()
    first = next(recorded.positions())
    if setup.game.family == "minoru":
        pack, *reshuffles = (" ".join(map(str, each)) for each in recorded.packs)
        table = {"pack": pack, "reshuffles": reshuffles}
    else:
        hands = (last if setup.game.family == "counting" else first).deal.hands
        texts = [" ".join(map(str, hand)) for hand in hands]
        table = {"hands": dict(zip(setup.players, texts, strict=True))}
        if setup.options.get("trump") == "turned":
            table["trump"] = str(first.deal.laid[0])
    moments = [
        Moment(
            seat,
            move,
            (seat, move) == (match.to_act[0], _routine(match, last.deal.hands)),
            {each: match.legal_moves(each) for each in match.to_act},
            match.deal.laid[-1] if match.deal.laid else None,
        )
        for (seat, move), match in zip(recorded.moves, recorded.positions(), strict=False)
    ]
    return table | {"choices": _choices(moments, setup.players)}


def _routine(match, final_hands):
    seat = match.to_act[0]
    legal = match.legal_moves(seat)
    view = match.view(seat)
    family = match.setup.game.family
    if family == "counting":
        return "draw" if "draw" in legal and len(final_hands[seat]) > len(view.hand) else "stick"
    if family == "runs":
        needed = [f"play {card}" for card in view.hand if card in view.facts.needed]
        for moves in legal, needed:
            if len(moves) == 1:
                return moves[0]
    return next((move for move in ("done", "turn", "keep", "pass") if move in legal), None)


def _choices(moments, names):
    """Backwards, since a choice that would be made too soon needs the move before it written."""
    lines = []
    must_write = False
    for place in reversed(range(len(moments))):
        seat, move, is_routine, _, last_card = moments[place]
        if is_routine and not must_write:
            continue
        too_soon = []
        for earlier in reversed(moments[:place]):
            if not earlier.is_routine:
                break
            if move in earlier.legal.get(seat, ()):
                too_soon.append(earlier.last_card)
        must_write = last_card in too_soon
        after = f" after {last_card}" if too_soon and not must_write else ""
        lines.append(f"{names[seat]}: {move}{after}")
    return lines[::-1]
