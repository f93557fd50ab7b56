"""Every deal of a table's life, and which of its events came with which version."""

from array import array
from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache

from pydantic_core import to_json

from gamester.core.events import Event
from gamester.core.match import Match
from gamester.core.view import View, plain, secrets_seen
from gamester.tables.members import Member

KEPT_WHOLE = 3  # older deals are played again in the rare case that someone asks for them


class DealHistory:
    """One deal. After a take-back it goes on in a new chapter, whose first events are `kept`."""

    def __init__(self, number: int, match: Match, seats: Sequence[Member], kept: int = 0) -> None:
        self.match_number = number
        self.deal_number = match.deal_number
        self.seats = seats
        self.last_version = 0
        self.public_from = 0  # from this event on, everyone has seen the same
        self._match: Match | None = match
        deal = match.deal
        self._setup, self._opening = deal.setup, deal.opening
        self._packs, self._moves, self._closed = deal.packs, deal.moves, False
        self._kept = kept
        self._afterword: list[Event] = []
        self._versions = array("I")
        self._lengths = array("I")
        self._public: list[str] = []

    def mark(self, version: int) -> None:
        """Note that the events so far had all happened by this version."""
        assert self._match
        self.last_version = version
        self._versions.append(version)
        deal = self._match.deal
        self._lengths.append(len(deal.log))
        self._packs, self._closed = deal.packs, self._match.closed
        self.public_from = deal.secrets[-1][0] + 1 if deal.secrets else 0

    def finish(self) -> None:
        """Part from the match, which is about to go on to its next deal."""
        self._match = self._match and self._match.copy()

    def break_off(self, version: int, seat: int, kept: int) -> None:
        """End with the news of a take-back, so that no event that was told is ever unsaid."""
        assert self._match
        self._afterword = [Event("taken_back", seat, details=(("kept", kept),))]
        self.finish()
        self._match.deal.log += self._afterword
        self.mark(version)

    def shrink(self) -> None:
        self._match = None
        self._public = []

    def events_by(self, version: int) -> int:
        marks = bisect_right(self._versions, version)
        return self._lengths[marks - 1] if marks else self._kept

    def view(self, seat: int | None) -> View:
        return self._played().view(seat)

    def _played(self) -> Match:
        if self._match:
            return self._match
        match = Match.starting_at(self._setup, self._opening, self._packs, None)
        for mover, move in self._moves:
            match.play(mover, move)
        if self._closed:
            match.close()
        match.deal.log += self._afterword
        return match

    def texts(self, seat: int | None, first: int) -> list[str]:
        """This seat's events as JSON, from the `first` on. Each public one is written once."""
        deal = self._played().deal
        public = self._public if self._match else []
        if len(public) < len(deal.log):
            public += map(_text_of, deal.log[len(public) :])
        texts = public[first:]
        if first < self.public_from:
            for place, event in secrets_seen(deal, seat):
                if place >= first:
                    texts[place - first] = _text_of(event)
        return texts


def _text_of(event: Event) -> str:
    if event.kind == "move" and not event.details:
        return _move_text(event)
    return to_json(plain(event)).decode()


@lru_cache(4096)
def _move_text(event: Event) -> str:
    return to_json(plain(event)).decode()


class EventHistory:
    def __init__(self) -> None:
        self.chapters: list[DealHistory] = []

    def open(self, chapter: DealHistory) -> None:
        self.chapters.append(chapter)
        if len(self.chapters) > KEPT_WHOLE:
            self.chapters[-KEPT_WHOLE - 1].shrink()

    def after(self, version: int) -> list[tuple[DealHistory, int]]:
        """Each deal that has changed since this version, and its first new event."""
        news = []
        for chapter in reversed(self.chapters):
            if chapter.last_version <= version:
                break
            news.append((chapter, chapter.events_by(version)))
        return news[::-1]
