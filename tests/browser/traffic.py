"""The library's secrecy property, applied to all that one page is sent.

Whatever speaks of cards must be what would be sent in another world, with the unseen cards dealt
anew; and the rest must name no card.
"""

import json
import random
import re
import tomllib

import gamester
from gamester.families.runs.auto_moves import replaceable_cards
from gamester.scene import plain, scene, story
from gamester.web.table.briefing import briefing
from gamester.words import words_in

_A_CARD = re.compile(
    r'"(?:10|[2-9AKQJ])[CDHS]"|[♣♦♥♠]|of (?:clubs|diamonds|hearts|spades)|треф|бубен|черв|пик'
)


class TrafficRecorder:
    def __init__(self, page, language):
        self.words = words_in(language)
        self.frames, self.responses = [], []
        page.on("websocket", lambda socket: socket.on("framereceived", self._on_frame))
        page.on("requestfinished", lambda request: self.responses.append(request))

    def _on_frame(self, frame):
        self.frames.append(json.loads(frame))

    @property
    def state(self):
        return next(frame for frame in reversed(self.frames) if "room" in frame)

    @property
    def refusals(self):
        return [frame["error"] for frame in self.frames if "error" in frame]

    def moves_by(self, seat):
        events = (event for frame in self.frames for event in frame.get("events", ()))
        return [event["move"] for event in events if event.get("move") and event["seat"] == seat]

    def check(self, record, seat):
        """Gives the number of messages that held a view."""
        positions = dict(_positions(record))
        setup = next(iter(positions.values())).setup
        messages = list(self.frames)
        for request in list(self.responses):
            if request.resource_type != "fetch" or "/record" in request.url:
                continue  # files that came before the deal, and the finished deals' record
            if "/ui/rules/" in request.url:
                continue  # asked with no table's code or token, so it cannot know a hand
            if "/ui/replay/review" in request.url:
                continue  # of the record that the page itself sent
            body = request.response().json()
            if request.url.endswith("/briefing"):
                assert _cards_in(body) <= _cards_in(briefing(setup, self.words))
            else:
                messages.append(body)
        for message in messages:
            self._check_message(dict(message), positions, seat)
        return sum(bool(message.get("view")) for message in messages)

    def _check_message(self, rest, positions, seat):
        rest.pop("options", None)  # which name the Bone Ace
        if sent := rest.pop("view", None):
            match = positions[sent["deal_number"], len(sent["events"])]
            view = _resampled_view(match, seat)
            assert sent == _as_json(view.to_json())
            assert rest.pop("legal") == view.legal_moves
            for event in rest.pop("events"):
                seen = _whole_deal(positions, event["deal"], match, seat).events
                bare = {key: value for key, value in event.items() if key not in ("match", "deal")}
                assert bare in _as_json(plain(seen))
            if "room" in rest:
                assert rest.pop("scene") == _as_json(plain(scene(view, self.words)))
                for chapter in filter(lambda each: each["lines"], rest.pop("story")):
                    whole = _whole_deal(positions, chapter["deal"], match, seat)
                    self._check_lines(chapter["lines"], whole)
                rest["room"] = rest["room"] | {"cut": None}  # cut from another pack, in the open
                _check_awards(rest["room"].pop("awards"), positions)
                assert not rest["room"]["may_arm"] or "9D" in sent["hand"]
                rest["room"]["orders"] = orders = dict(rest["room"]["orders"] or {})
                assert set(orders.pop("to_lay", ())) <= set(sent["hand"])
                if "replaceable" in orders:
                    cards = replaceable_cards(view)
                    assert orders.pop("replaceable") == [*map(str, cards)]
        assert not _cards_in(rest), rest

    def _check_lines(self, lines, view):
        # The first event sent may be one that makes no sentence.
        starts = range(lines[0]["start"], -1, -1)
        assert any(lines == _as_json(plain(story(view, self.words, since))) for since in starts)


def _check_awards(awards, positions):
    """They show only cards that were face up, or the 9♦ that a loser had to own to."""
    faces = [face for each in awards if each["kind"] != "caught" for face in each["cards"]]
    views = [each.view(None) for each in positions.values()] if faces else []
    public = _cards_in([plain([view.events, view.laid]) for view in views])
    assert _cards_in([face["name"] for face in faces]) <= public


def _resampled_view(match, seat):
    return match.view(seat).sample(random.Random(1)).view(seat)


def _whole_deal(positions, number, now, seat):
    """A deal as far as this seat had seen it."""
    if number == now.deal_number:
        return _resampled_view(now, seat)
    return _resampled_view(positions[max(key for key in positions if key[0] == number)], seat)


def _positions(record):
    written = tomllib.loads(record)
    wanted = {key: written[key] for key in ("players", "reading", "dealer")}
    match = gamester.new_match(written["game"], **wanted, **written["options"])

    def here():
        return (match.deal_number, len(match.view(None).events)), match.copy()

    for deal in written["deal"]:
        match.next_deal(deal["pack"], deal.get("reshuffles", ()))
        yield here()
        for move in deal.get("moves", ()):
            match.play(*move.split(": "))
            yield here()


def _as_json(data):
    return json.loads(json.dumps(data))


def _cards_in(data):
    return set(_A_CARD.findall(json.dumps(data, ensure_ascii=False)))
