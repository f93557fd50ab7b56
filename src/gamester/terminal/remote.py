"""A seat at a server's table, drawn from the scenes that the server sends to its pages."""

from collections.abc import Callable
from contextlib import suppress
from threading import Thread

from pydantic import TypeAdapter

from gamester.catalogue import all_games, find_game
from gamester.core.cards import card
from gamester.core.errors import GamesterError
from gamester.core.notation import find_card
from gamester.core.setup import Setup, agree
from gamester.games._runs import NINE
from gamester.scene import Line, Scene, cut_story
from gamester.terminal.asking import Commands, ask_for_move
from gamester.terminal.drawing import draw_bill, draw_line, draw_scene
from gamester.terminal.helping import (
    HINT_WORDS,
    QUIT_WORDS,
    RULES_WORDS,
    UNDO_WORDS,
    offer_help,
    tell_hint,
    tell_taken_back,
)
from gamester.terminal.remote_link import Json, Link
from gamester.terminal.remote_screen import RemoteScreen
from gamester.terminal.welcome import describe

_SCENE, _LINE = TypeAdapter(Scene), TypeAdapter(Line)


class _Overtaken(Exception):
    """The table has moved on from the question on the screen."""


class RemoteSeat:
    """`play` leaves by EOFError or KeyboardInterrupt. Piped, it returns when a match ends."""

    def __init__(self, screen: RemoteScreen, link: Link) -> None:
        self.screen, self.words, self.link = screen, screen.words, link
        self.page: Json = {}
        self._asked: object = None
        self._answered = 0  # the version that our last move made
        self._said: dict[str, object] = {}
        self._was_seated = False
        screen.on_message = self._hear

    def play(self) -> None:
        Thread(target=self.link.listen, args=[self.screen.deliver], daemon=True).start()
        while not self.page:
            self.screen.next_line(wanted=False)
        interactive = self.screen.interactive
        while interactive or not (self._was_seated and self.page["status"] == "over"):
            if self._question():
                self._ask()
            elif (typed := self.screen.next_line(wanted=interactive or self._hosts())) is not None:
                self._between_turns(typed)

    # Hearing

    def _hear(self, page: Json) -> None:
        self.page = page
        self._was_seated |= page["seat"] is not None and page["status"] != "lobby"
        self._tell_room()
        if page["scene"]:
            self._tell_story(_SCENE.validate_python(page["scene"]))
        self._tell_hints()
        if self._asked and self._asked != self._question() and not self._is_typing_a_bid():
            raise _Overtaken

    def _is_typing_a_bid(self) -> bool:
        """Another's bid must not end this, or the amount would be read as a number on the list."""
        may_bid = any(move.startswith("bid ") for move in self.page["legal"])
        return self.screen.following_up and may_bid and bool(self._question())

    def _is_new(self, topic: str, value: object) -> bool:
        new = self._said.get(topic) != value
        self._said[topic] = value
        return new and bool(value)

    def _say_once(self, topic: str, sentence: str | None, style: str = "cyan") -> None:
        if self._is_new(topic, sentence) and sentence:
            self.screen.say(sentence, style)

    def _me(self) -> Json:
        room = self.page["room"]
        people = room["seats"] + room["watchers"]
        return next((member for member in people if member["id"] == room["you"]), {})

    def _tell_room(self) -> None:
        page, room, words = self.page, self.page["room"], self.words
        if self._is_new("name", self._me().get("name")):
            self.link.remember(self._me()["name"])
        rules = page["game"], page["reading"], room["changes"]
        if self._is_new("rules", rules) and page["game"] in all_games():
            describe(self.screen, self._setup())
        names = ", ".join(player["name"] for player in page["players"])
        self._say_once("players", words.say("At the table: {names}.", names=names), "")
        if self._is_new("help", page["scene"] and room["may_hint"]):
            offer_help(self.screen, hints=True, undo=room["among_bots"])
        if self._is_new("cut", room["cut"] and page["match"]):
            self._tell_cut()
        self._say_once("paused", words.say("The game is paused.") if room["paused"] else None)

    def _tell_cut(self) -> None:
        rounds = [
            {each["seat"]: card(each["card"]) for each in cut} for cut in self.page["room"]["cut"]
        ]
        for sentence in cut_story(self.page["view"]["players"], rounds, self.words):
            self.screen.say(sentence)

    def _tell_story(self, scene: Scene) -> None:
        page, screen = self.page, self.screen
        current = page["match"], page["view"]["deal_number"]
        for deal in page["story"]:
            billed = (deal["match"], deal["deal"]) == current  # an earlier deal's bill is not sent
            for line in map(_LINE.validate_python, deal["lines"]):
                screen.end_line()
                draw_line(screen, line._replace(on_the_bill=line.on_the_bill and billed))
                if line.kind in ("stepped", "tied"):
                    screen.pause(page["room"]["beats"]["row"] / 1000)
        if self._is_new("bill", scene.bill and (current, page["status"])):
            screen.end_line()
            draw_bill(screen, scene)
        elif self._is_new("hand", page["view"]["hand"] and current) and not self._question():
            screen.end_line()
            draw_scene(screen, scene._replace(prompt=""))

    def _tell_hints(self) -> None:
        page, room, words = self.page, self.page["room"], self.words
        hint = None
        if page["status"] == "lobby" and page["host"]:
            hint = words.say("You are the host. Enter starts the match.")
        elif page["status"] == "over" and page["host"]:
            hint = words.say("You are the host. Enter gathers the table for another match.")
        elif page["seat"] is None:
            hint = words.say("You are watching until there is a seat for you.")
        elif page["status"] != "playing":
            hint = words.say("Waiting for the host to start a match.")
        elif self._me().get("covered") == "idle":
            hint = words.say("A bot is playing for you. Enter takes your seat back.")
        elif not page["to_act"]:
            hint = words.say("Enter says that you are ready for the next deal.")
        elif room["may_arm"] and room["orders"]["nine"] == "play":
            hint = words.say("Your 9♦ goes at its first chance. Type 9D again to keep it.")
        elif room["may_arm"]:
            hint = words.say("Your 9♦ is kept back. Type 9D at any time to play it when you can.")
        self._say_once("hint", hint)

    # Answering

    def _hosts(self) -> bool:
        page = self.page
        return bool(
            page["host"] and page["status"] == "lobby" and page["version"] >= self._answered
        )

    def _question(self) -> object:
        """What this seat is being asked, in a form that changes only when the question does."""
        page = self.page
        waited_for = page["seat"] in page["room"]["awaited"] and not self._me().get("covered")
        if not waited_for or page["version"] < self._answered:
            return None
        return page["match"], page["view"]["deal_number"], page["legal"]

    def _ask(self) -> None:
        scene = _SCENE.validate_python(self.page["scene"])
        self.screen.end_line()
        draw_scene(self.screen, scene)
        if (clock := self.page["room"]["clock"]) and clock["kind"] == "auction":
            seconds = round(clock["ms"] / 1000)
            self.screen.say(self.words.say("In {seconds} s, silence is a pass.", seconds=seconds))
        self._asked = self._question()
        with suppress(_Overtaken):
            move = ask_for_move(self.screen, scene.actions, self._commands())
            self._try(lambda: self._send(move))
        self._asked = None

    def _send(self, move: str) -> None:
        try:
            self._answered = self.link.play(move, self.page["version"])["version"]
        except GamesterError as error:
            if error.code == "stale":  # so the next question is on its way
                self._answered = self.page["version"] + 1
            raise

    def _between_turns(self, typed: str) -> None:
        if command := self._commands().get(typed.casefold()):
            command()
        elif not typed:
            self._try(self._go_on)
        elif self.page["room"]["may_arm"] and find_card(typed.split()[-1]) is NINE:
            order = "auto" if self.page["room"]["orders"]["nine"] == "play" else "play"
            self._try(lambda: self.link.post("ui", "orders", nine=order))
        else:
            self.screen.say(self.words.say("It is not your turn."), "yellow")

    def _go_on(self) -> None:
        page = self.page
        if self._hosts():
            self._answered = self.link.post("api", "start")["version"]
        elif page["status"] == "over" and page["host"]:
            self.link.post("api", "next", match=page["match"])
        elif self._me().get("covered"):
            self.link.post("ui", "back")
        elif page["view"]:
            self.link.post("ui", "ready", match=page["match"], deal=page["view"]["deal_number"])

    def _try(self, request: Callable[[], object]) -> None:
        try:
            request()
        except GamesterError as error:
            if error.code == "unreachable":
                raise
            self.screen.say(self.words.phrase(error.phrase), "yellow")

    def _commands(self) -> Commands:
        return {
            **dict.fromkeys(RULES_WORDS, self._show_rules),
            **dict.fromkeys(QUIT_WORDS, self._stop),
            **dict.fromkeys(HINT_WORDS, lambda: self._try(self._hint)),
            **dict.fromkeys(UNDO_WORDS, lambda: self._try(self._undo)),
        }

    def _hint(self) -> None:
        hint = self.link.post("ui", "hint")
        tell_hint(self.screen, hint["label"], hint["reason"])

    def _undo(self) -> None:
        self.link.post("ui", "undo", version=self.page["version"])
        self._answered = self.link.state()["version"]
        tell_taken_back(self.screen)
        if self._asked:  # the earlier question may look just like this one
            raise _Overtaken

    def _show_rules(self) -> None:
        from gamester.terminal.rule_pages import print_rules

        print_rules(self.screen.console, self._setup(), self.words, brief=True)

    def _setup(self) -> Setup:
        page = self.page
        game = find_game(page["game"])
        players = max(len(page["players"]), game.players[0])
        return agree(game, players, page["reading"], page["options"])

    def _stop(self) -> None:
        raise EOFError
