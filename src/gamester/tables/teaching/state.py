"""The lesson that a table is taking together, and who knows which game."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from gamester.tables.log.entries import Data, entry, follows
from gamester.tables.log.state import Part
from gamester.tables.play.settings import Settings
from gamester.tables.play.state import Play
from gamester.tables.roster.members import Member
from gamester.tables.roster.state import Roster

ABANDONED_SECONDS = 3600  # so that people who come back another day find their lobby


@dataclass(slots=True)
class SharedLesson:
    begun_at: float
    step_at: float = 0
    step: int = 0  # one past the last at the ending, where the host chooses what comes next
    answers: dict[tuple[Member, int], list[str]] = field(default_factory=dict)  # by step


class Teaching(Part):
    def __init__(self, roster: Roster, settings: Settings, play: Play) -> None:
        super().__init__(roster.cursor)
        self._roster, self._settings, self._play = roster, settings, play
        self.lesson: SharedLesson | None = None
        self._knowing: dict[str, set[Member]] = {}  # by game

    def lesson_at(self, now: float) -> SharedLesson | None:
        """None once it is abandoned, though a page that still shows it can carry on with it."""
        lesson = self.lesson
        return lesson if lesson and now - lesson.step_at < ABANDONED_SECONDS else None

    @property
    def knowing(self) -> set[Member]:
        """Those who have been taught the table's game, or have played a deal of it."""
        return self._knowing.get(self._settings.rules.game.name, set())

    @entry("lesson_begun")
    def _begin(self, _: Data) -> None:
        self.lesson = SharedLesson(self.cursor.now, self.cursor.now)

    @entry("lesson_step", {"step": int})
    def _go_to_step(self, data: Data) -> None:
        assert self.lesson
        self.lesson.step, self.lesson.step_at = data["step"], self.cursor.now

    @entry("lesson_answer", {"member": int, "moves": list})
    def _add_answer(self, data: Data) -> None:
        assert self.lesson
        member = self._roster.members[data["member"]]
        self.lesson.answers[member, self.lesson.step] = data["moves"]

    @entry("lesson_ended")
    @follows("rules")
    @follows("started")
    def _end(self, _: Data) -> None:
        self.lesson = None

    # It may come during a match, whose moves must not go stale.
    @entry("taught", {"members": list}, raises_version=False)
    def _note_taught(self, data: Data) -> None:
        self._add_knowing(self._roster.members[each] for each in data["members"])

    @follows("moved")
    def _note_played(self, _: Data) -> None:
        if self._play.match and not self._play.match.deal.to_act:
            self._add_knowing(each for each in self._roster.seats if not each.played_by)

    def _add_knowing(self, members: Iterable[Member]) -> None:
        self._knowing.setdefault(self._settings.rules.game.name, set()).update(members)
