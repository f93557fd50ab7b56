"""A match at one keyboard, among people and bots."""

from collections import deque
from collections.abc import Mapping

from gamester.bots import Bot
from gamester.core.match import Match
from gamester.core.view import View
from gamester.families.runs.scene import without_the_nine
from gamester.games._runs import NINE, PLAY
from gamester.lessons.choices import is_mid_slip
from gamester.lessons.hints import best_move, worded
from gamester.scene import scene, scene_builder_for
from gamester.scene.model import Action
from gamester.terminal.asking import Commands, ask_for_move
from gamester.terminal.drawing import draw_bill, draw_scene
from gamester.terminal.helping import (
    HINT_WORDS,
    QUIT_WORDS,
    RULES_WORDS,
    UNDO_WORDS,
    tell_hint,
    tell_taken_back,
)
from gamester.terminal.screen import Screen
from gamester.terminal.telling import tell

_KEEP_THE_NINE = "keep"
_CARDS_LEFT_TO_ASK_AGAIN = 3
_MOST_TAKEN_BACK = 500


class _Closed(Exception):
    """Someone has ended the match early."""


class _TakenBack(Exception):
    """The match has gone back to an earlier choice."""


class Sitting:
    """`play` leaves by EOFError or KeyboardInterrupt if it is stopped; `match` is then whole."""

    def __init__(
        self, screen: Screen, match: Match, bots: Mapping[int, Bot], *, hints: bool = False
    ) -> None:
        self.screen = screen
        self.match = match
        self.bots = bots
        self.people = [seat for seat in range(len(match.players)) if seat not in bots]
        self.alone = len(self.people) == 1
        self.hints = hints or self.alone
        self._choices: deque[Match] = deque(maxlen=_MOST_TAKEN_BACK)  # as it stood before each
        self._asked: View | None = None
        self._new_deal()

    def _new_deal(self) -> None:
        self.told: dict[int | None, int] = {}  # how many events each person has been told
        self.on_screen = self.people[0] if self.alone else None  # whose secrets may be shown
        self.keeping_the_nine = False

    def play(self) -> None:
        while not self.match.over:
            if not self.match.to_act:
                self.match.next_deal()
                self._new_deal()
            try:
                self._play_deal()
                self._end_deal()
                if not self.match.over:
                    self._rest()
            except _Closed:
                self.match.close()
                self._end_deal()
            except _TakenBack:
                self._new_deal()
                self.told[self.on_screen] = len(self.match.view(self.on_screen).events)
                tell_taken_back(self.screen)

    def _play_deal(self) -> None:
        seat = self.match.to_act[0] if self.match.to_act else 0
        while to_act := self.match.to_act:
            # Whoever has begun a betting slip finishes it.
            seat = seat if seat in to_act else to_act[0]
            view = self.match.view(seat)
            move = self.bots[seat].choose(view) if seat in self.bots else self._person_move(view)
            after = self.match.copy()  # so that Ctrl-C cannot leave half a move in the record
            after.play(seat, move)
            self.match = after

    def _person_move(self, view: View) -> str:
        stage = scene_builder_for(view.setup.game)
        if forced := stage.forced_move(view, watched=not self.alone):
            return forced
        words = self.screen.words
        extra, usual = [], None
        if stage.family == "runs" and (usual := without_the_nine(view)):
            may_wait = self.alone and len(view.hand) > _CARDS_LEFT_TO_ASK_AGAIN
            if may_wait and self.keeping_the_nine:
                return usual
            if may_wait and usual is not PLAY[NINE]:
                label = words.say("Keep the 9♦ until my next lead")
                extra = [Action(_KEEP_THE_NINE, _KEEP_THE_NINE, None, label, label)]
        self._catch_up(view)
        shown = scene(view, words)
        draw_scene(self.screen, shown)
        self._asked = view
        move = ask_for_move(self.screen, shown.actions + extra, self._commands(), usual)
        self._asked = None
        if len(view.legal_moves) > 1 and not is_mid_slip(self.match, view.seat):
            self._choices.append(self.match)
        self.screen.show()
        self.keeping_the_nine = bool(extra) and move == _KEEP_THE_NINE
        return usual if usual and self.keeping_the_nine else move

    def _catch_up(self, view: View) -> None:
        """Tell what has happened, and if hands are secret, hand the keyboard over first."""
        if view.seat == self.on_screen:
            self._tell(view, view.seat)
            return
        public = self.match.view(None)
        if self.on_screen is None and view.hands == public.hands:
            self._tell(public, None)
            return
        self._put_away_hand()
        self._tell(public, view.seat, paced=False)
        self.screen.show()
        name = view.players[view.seat or 0]
        handover = self.screen.words.say("{name}, take the keyboard. Others, look away.", name=name)
        self.screen.say(handover, "bold cyan")
        self._wait(self.screen.words.say("Enter shows your cards."))
        self.on_screen = view.seat

    def _put_away_hand(self) -> None:
        if not self.alone and self.on_screen is not None:
            self.told[None] = self.told[self.on_screen]
            self.screen.clear()
            self.on_screen = None

    def _tell(self, view: View, listener: int | None, *, paced: bool = True) -> None:
        since = self.told.get(listener)
        if since != len(view.events):
            tell(self.screen, view, since, paced=paced)
        self.told[listener] = len(view.events)

    def _end_deal(self) -> None:
        self._put_away_hand()
        view = self.match.view(self.on_screen)
        self._tell(view, self.on_screen)
        draw_bill(self.screen, scene(view, self.screen.words))

    def _rest(self) -> None:
        self.screen.show()
        self._wait(self.screen.words.say("Enter deals again."))

    def _wait(self, prompt: str) -> None:
        while command := self._commands().get(self.screen.wait_for_enter(prompt).casefold()):
            command()

    def _commands(self) -> Commands:
        return {
            **dict.fromkeys(RULES_WORDS, self._show_rules),
            **dict.fromkeys(QUIT_WORDS, self._stop),
            **dict.fromkeys(("close", "конец"), self._close),
            **dict.fromkeys(HINT_WORDS, self._hint),
            **dict.fromkeys(UNDO_WORDS, self._undo),
        }

    def _hint(self) -> None:
        words, view = self.screen.words, self._asked
        if not self.hints:
            self.screen.say(words.say("Among people, hints need --hints at the start."), "yellow")
        elif view is None:
            self.screen.say(words.say("It is not your turn."), "yellow")
        else:
            hint = worded(best_move(view), view, words)
            tell_hint(self.screen, hint.label, hint.reason)

    def _undo(self) -> None:
        words = self.screen.words
        if not self.alone:
            self.screen.say(
                words.say("A move can be taken back only when you play bots alone."), "yellow"
            )
        elif not self._choices:
            self.screen.say(words.say("There is no move to take back."), "yellow")
        else:
            self.match = self._choices.pop()
            raise _TakenBack

    def _show_rules(self) -> None:
        from gamester.terminal.rule_pages import print_rules

        print_rules(self.screen.console, self.match.setup, self.screen.words, brief=True)
        self.screen.show()

    def _stop(self) -> None:
        raise EOFError

    def _close(self) -> None:
        raise _Closed
