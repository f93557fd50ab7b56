"""A match at one keyboard, among people and bots."""

from collections import deque
from collections.abc import Callable, Mapping

from gamester.analysis.trial import Chooser
from gamester.bots.auto_moves import auto_moves_for
from gamester.core.match import Match
from gamester.core.view import View
from gamester.lessons.choices import is_mid_slip
from gamester.lessons.hints import best_move, hint_text
from gamester.scene import scene
from gamester.scene.terminal_style import style_for
from gamester.terminal.commands import (
    HINT_WORDS,
    QUIT_WORDS,
    RULES_WORDS,
    UNDO_WORDS,
    show_hint,
    show_undone,
)
from gamester.terminal.drawing import draw_bill, draw_scene
from gamester.terminal.move_prompt import ask_for_move
from gamester.terminal.narration import narrate
from gamester.terminal.screen import Screen

_MAX_UNDOS = 500


class _Closed(Exception):
    """Someone has ended the match early."""


class _Undone(Exception):
    """The match has gone back to an earlier choice."""


class LocalMatch:
    """If it is stopped, `play` raises EOFError or KeyboardInterrupt, and `match` stays valid."""

    def __init__(
        self, screen: Screen, match: Match, bots: Mapping[int, Chooser], *, hints: bool = False
    ) -> None:
        self.screen = screen
        self.match = match
        self.bots = bots
        self.people = [seat for seat in range(len(match.players)) if seat not in bots]
        self.alone = len(self.people) == 1
        self.hints = hints or self.alone
        self._undo_stack: deque[Match] = deque(maxlen=_MAX_UNDOS)  # the match before each choice
        self._asked: View | None = None
        self._new_deal()

    def _new_deal(self) -> None:
        self.narrated: dict[int | None, int] = {}  # how many events each person has been shown
        self.on_screen = self.people[0] if self.alone else None  # whose secrets may be shown
        self._holding = False  # the person has chosen to hold back the optional card

    def play(self) -> None:
        while not self.match.over:
            if not self.match.to_act:
                self.match.next_deal()
                self._new_deal()
            try:
                self._play_deal()
                self._end_deal()
                if not self.match.over:
                    self._wait_for_next_deal()
            except _Closed:
                self.match.close()
                self._end_deal()
            except _Undone:
                self._new_deal()
                self.narrated[self.on_screen] = len(self.match.view(self.on_screen).events)
                show_undone(self.screen)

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
        auto_moves, words = auto_moves_for(view.setup.game), self.screen.words
        if forced := auto_moves.forced_move(view, watched=not self.alone):
            return forced
        hold, default = None, auto_moves.default_move(view)
        if default and self.alone:
            hold = style_for(view.setup.game).hold_action(view, words)
            if hold and self._holding:
                return default
        self._catch_up(view)
        shown = scene(view, words)
        draw_scene(self.screen, shown)
        self._asked = view
        actions = [*shown.actions, hold] if hold else shown.actions
        move = ask_for_move(self.screen, actions, self._find_command, default)
        self._asked = None
        if len(view.legal_moves) > 1 and not is_mid_slip(self.match, view.seat):
            self._undo_stack.append(self.match)
        self.screen.show()
        self._holding = hold is not None and move == hold.move
        return default if default and self._holding else move

    def _catch_up(self, view: View) -> None:
        """Print what has happened, and if hands are secret, hand the keyboard over first."""
        if view.seat == self.on_screen:
            self._narrate(view, view.seat)
            return
        public = self.match.view(None)
        if self.on_screen is None and view.hands == public.hands:
            self._narrate(public, None)
            return
        self._hide_hand()
        self._narrate(public, view.seat, paced=False)
        self.screen.show()
        name = view.players[view.seat or 0]
        handover = self.screen.words.say("{name}, take the keyboard. Others, look away.", name=name)
        self.screen.print_line(handover, "bold cyan")
        self._wait(self.screen.words.say("Enter shows your cards."))
        self.on_screen = view.seat

    def _hide_hand(self) -> None:
        if not self.alone and self.on_screen is not None:
            self.narrated[None] = self.narrated[self.on_screen]
            self.screen.clear()
            self.on_screen = None

    def _narrate(self, view: View, seat: int | None, *, paced: bool = True) -> None:
        since = self.narrated.get(seat)
        if since != len(view.events):
            narrate(self.screen, view, since, paced=paced)
        self.narrated[seat] = len(view.events)

    def _end_deal(self) -> None:
        self._hide_hand()
        view = self.match.view(self.on_screen)
        self._narrate(view, self.on_screen)
        draw_bill(self.screen, scene(view, self.screen.words))

    def _wait_for_next_deal(self) -> None:
        self.screen.show()
        self._wait(self.screen.words.say("Enter deals again."))

    def _wait(self, prompt: str) -> None:
        while command := self._find_command(self.screen.wait_for_enter(prompt).casefold()):
            command()

    def _find_command(self, typed: str) -> Callable[[], None] | None:
        return {
            **dict.fromkeys(RULES_WORDS, self._show_rules),
            **dict.fromkeys(QUIT_WORDS, self._stop),
            **dict.fromkeys(("close", "конец"), self._close),
            **dict.fromkeys(HINT_WORDS, self._hint),
            **dict.fromkeys(UNDO_WORDS, self._undo),
        }.get(typed)

    def _hint(self) -> None:
        words, view = self.screen.words, self._asked
        if not self.hints:
            self.screen.print_line(
                words.say("Among people, hints need --hints at the start."), "yellow"
            )
        elif view is None:
            self.screen.print_line(words.say("It is not your turn."), "yellow")
        else:
            hint = hint_text(best_move(view), view, words)
            show_hint(self.screen, hint.label, hint.reason)

    def _undo(self) -> None:
        words = self.screen.words
        if not self.alone:
            self.screen.print_line(
                words.say("A move can be taken back only when you play bots alone."), "yellow"
            )
        elif not self._undo_stack:
            self.screen.print_line(words.say("There is no move to take back."), "yellow")
        else:
            self.match = self._undo_stack.pop()
            raise _Undone

    def _show_rules(self) -> None:
        from gamester.terminal.rule_pages import print_rules

        print_rules(self.screen.console, self.match.setup, self.screen.words, brief=True)
        self.screen.show()

    def _stop(self) -> None:
        raise EOFError

    def _close(self) -> None:
        raise _Closed
