"""A seat at a server's table, drawn from the scenes that the server sends to its pages."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from threading import Thread

from pydantic import TypeAdapter

from gamester.catalogue import all_games, find_game
from gamester.core.cards import card
from gamester.core.errors import GamesterError
from gamester.core.game import Game
from gamester.core.setup import Setup, make_setup
from gamester.scene import Line, Scene, cut_story
from gamester.scene.chip_value import ChipValue
from gamester.scene.settlement import settlement
from gamester.scene.terminal_style import game_of_family, style_for
from gamester.terminal.client import Json, TableClient
from gamester.terminal.commands import (
    HINT_WORDS,
    QUIT_WORDS,
    RULES_WORDS,
    SAY_WORDS,
    UNDO_WORDS,
    show_help_line,
    show_hint,
    show_undone,
)
from gamester.terminal.drawing import draw_bill, draw_line, draw_scene
from gamester.terminal.move_prompt import ask_for_move
from gamester.terminal.remote_screen import RemoteScreen
from gamester.terminal.settling import print_settlement
from gamester.terminal.welcome import describe

_SCENE, _LINE = TypeAdapter(Scene), TypeAdapter(Line)


def _count_people(room: Json) -> int:
    return sum(not member["bot"] for member in room["seats"] + room["watchers"])


class _QuestionChanged(Exception):
    """The table has moved on from the question on the screen."""


class RemoteSeat:
    """`play` raises EOFError or KeyboardInterrupt. Piped, it returns when a match ends."""

    def __init__(
        self, screen: RemoteScreen, client: TableClient, chip_value: ChipValue | None = None
    ) -> None:
        self.screen, self.words, self.client = screen, screen.words, client
        self._chip_value = chip_value
        self.page: Json = {}
        self._asked: object = None
        self._answered = 0  # the version that our last move made
        self._last_shown: dict[str, object] = {}
        self._was_seated = False
        screen.on_message = self._on_message

    def play(self) -> None:
        Thread(target=self.client.listen, args=[self.screen.deliver], daemon=True).start()
        while not self.page:
            self.screen.next_line(wanted=False)
        interactive = self.screen.interactive
        while interactive or not (self._was_seated and self.page["status"] == "over"):
            if self._question():
                self._ask()
            elif (
                typed := self.screen.next_line(wanted=interactive or self._may_start())
            ) is not None:
                self._between_turns(typed)

    # Messages from the table

    def _on_message(self, page: Json) -> None:
        self.page = page
        self._was_seated |= page["seat"] is not None and page["status"] != "lobby"
        self._show_table_changes()
        if page["scene"]:
            self._show_story(_SCENE.validate_python(page["scene"]))
        self._show_notice()
        if self._asked and self._asked != self._question() and not self._is_typing_an_amount():
            raise _QuestionChanged

    def _is_typing_an_amount(self) -> bool:
        """Another's bid must not end this, or the amount would be read as a number on the list."""
        if not (self.screen.following_up and self._question()):
            return False
        actions = _SCENE.validate_python(self.page["scene"]).actions
        return any(action.least is not None and not action.target for action in actions)

    def _is_new(self, topic: str, value: object) -> bool:
        new = self._last_shown.get(topic) != value
        self._last_shown[topic] = value
        return new and bool(value)

    def _say_once(self, topic: str, sentence: str | None, style: str = "cyan") -> None:
        if self._is_new(topic, sentence) and sentence:
            self.screen.print_line(sentence, style)

    def _game(self) -> type[Game]:
        return game_of_family(self.page["scene"]["family"])

    def _me(self) -> Json:
        room = self.page["room"]
        people = room["seats"] + room["watchers"]
        return next((member for member in people if member["id"] == room["you"]), {})

    def _show_table_changes(self) -> None:
        page, room, words = self.page, self.page["room"], self.words
        if self._is_new("name", self._me().get("name")):
            self.client.save_token(self._me()["name"])
        self._say_once("table name", room["name"], "bold")
        rules = page["game"], page["reading"], room["changes"]
        if self._is_new("rules", rules) and page["game"] in all_games():
            describe(self.screen, self._setup())
        names = ", ".join(player["name"] for player in page["players"])
        self._say_once("players", words.say("At the table: {names}.", names=names), "")
        if self._is_new("chat", room["chat"] and _count_people(room) > 1):
            self.screen.print_line(
                words.say("“say” and a short line tells it to the table."), "dim"
            )
        if self._is_new("help", page["scene"] and room["may_hint"]):
            show_help_line(self.screen, hints=True, undo=room["among_bots"])
        if self._is_new("prepared", page.get("prepared") and page["match"]):
            self.screen.print_line(words.say("A prepared deal, not a fair shuffle."), "bold")
        if self._is_new("cut", room["cut"] and page["match"]):
            self._show_cut()
        self._say_once("paused", words.say("The game is paused.") if room["paused"] else None)

    def _show_cut(self) -> None:
        rounds = [
            {each["seat"]: card(each["card"]) for each in cut} for cut in self.page["room"]["cut"]
        ]
        for sentence in cut_story(self.page["view"]["players"], rounds, self.words):
            self.screen.print_line(sentence)

    def _show_story(self, scene: Scene) -> None:
        page, screen, style = self.page, self.screen, style_for(self._game())
        current = page["match"], page["view"]["deal_number"]
        for deal in page["story"]:
            billed = (deal["match"], deal["deal"]) == current  # an earlier deal's bill is not sent
            for line in map(_LINE.validate_python, deal["lines"]):
                screen.end_line()
                draw_line(screen, line._replace(on_the_bill=line.on_the_bill and billed), style)
                if line.kind in style.track_kinds:
                    screen.pause(page["room"]["beats"]["row"] / 1000)
        if self._is_new("bill", scene.bill and (current, page["status"])):
            screen.end_line()
            draw_bill(screen, scene)
            if scene.winners:
                self._show_settlement()
        elif self._is_new("hand", page["view"]["hand"] and current) and not self._question():
            screen.end_line()
            draw_scene(screen, scene._replace(prompt=""))

    def _show_settlement(self) -> None:
        view, words = self.page["view"], self.words
        owed = settlement(
            view["players"], view["balances"], view["paid_in"], self._chip_value, words
        )
        print_settlement(self.screen, words.say("Settling up"), owed)

    def _show_notice(self) -> None:
        page, room, words = self.page, self.page["room"], self.words
        notice = how = None
        if page["status"] == "lobby" and page["host"]:
            notice = words.say("You are the host. Enter starts the match.")
        elif page["status"] == "over" and page["host"]:
            notice = words.say("You are the host. Enter gathers the table for another match.")
        elif self._me().get("covered") == "moved":
            notice = words.say("A bot finishes this deal. You play from the next.")
        elif page["seat"] is None:
            notice = words.say("You are watching until there is a seat for you.")
        elif page["status"] != "playing":
            notice = words.say("Waiting for the host to start a match.")
        elif self._me().get("covered") == "idle":
            notice = words.say("A bot is playing for you. Enter takes your seat back.")
        elif not page["to_act"]:
            notice = words.say("Enter says that you are ready for the next deal.")
        elif room["may_arm"]:
            notice, how = style_for(self._game()).order_notices(room["orders"], words)
        self._say_once("notice", notice)
        if how:
            self._say_once("order help", how, "dim")

    # Input

    def _may_start(self) -> bool:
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
        if clock := self.page["room"]["clock"]:
            style, seconds = style_for(self._game()), round(clock["ms"] / 1000)
            if notice := style.countdown_notice(clock["kind"], seconds, self.words):
                self.screen.print_line(notice)
        self._asked = self._question()
        with suppress(_QuestionChanged):
            move = ask_for_move(self.screen, scene.actions, self._find_command)
            self._try(lambda: self._send(move))
        self._asked = None

    def _send(self, move: str) -> None:
        try:
            self._answered = self.client.play(move, self.page["version"])["version"]
        except GamesterError as error:
            if error.code == "stale":  # so the next question is on its way
                self._answered = self.page["version"] + 1
            raise

    def _between_turns(self, typed: str) -> None:
        room = self.page["room"]
        if command := self._find_command(typed.casefold()):
            command()
        elif not typed:
            self._try(self._on_enter)
        elif room["may_arm"] and (
            order := style_for(self._game()).order_between_turns(typed, room["orders"])
        ):
            self._give(order)
        else:
            self.screen.print_line(self.words.say("It is not your turn."), "yellow")

    def _give(self, order: Json) -> None:
        self._try(lambda: self.client.post("ui", "orders", **order))

    def _on_enter(self) -> None:
        page = self.page
        if self._may_start():
            self._answered = self.client.post("api", "start")["version"]
        elif page["status"] == "over" and page["host"]:
            self.client.post("api", "next", match=page["match"])
        elif self._me().get("covered"):
            self.client.post("ui", "back")
        elif page["view"]:
            self.client.post("ui", "ready", match=page["match"], deal=page["view"]["deal_number"])

    def _try(self, request: Callable[[], object]) -> None:
        try:
            request()
        except GamesterError as error:
            if error.code == "unreachable":
                raise
            self.screen.print_line(self.words.phrase(error.phrase), "yellow")

    def _find_command(self, typed: str) -> Callable[[], None] | None:
        if typed.partition(" ")[0] in SAY_WORDS:
            line = self.screen.last_typed.partition(" ")[2]
            return partial(self._try, lambda: self.client.post("ui", "say", text=line))
        room = self.page["room"]
        if room["may_arm"] and (
            order := style_for(self._game()).order_typed(typed, room["orders"])
        ):
            return partial(self._give, order)
        return {
            **dict.fromkeys(RULES_WORDS, self._show_rules),
            **dict.fromkeys(QUIT_WORDS, self._stop),
            **dict.fromkeys(HINT_WORDS, lambda: self._try(self._hint)),
            **dict.fromkeys(UNDO_WORDS, lambda: self._try(self._undo)),
        }.get(typed)

    def _hint(self) -> None:
        hint = self.client.post("ui", "hint")
        show_hint(self.screen, hint["label"], hint["reason"])
        if hint.get("orders"):
            self.screen.print_line(self.words.say("Type “ask” to choose that."), "cyan")

    def _undo(self) -> None:
        self.client.post("ui", "undo", version=self.page["version"])
        self._answered = self.client.state()["version"]
        show_undone(self.screen)
        if self._asked:  # the earlier question may look just like this one
            raise _QuestionChanged

    def _show_rules(self) -> None:
        from gamester.terminal.rule_pages import print_rules

        print_rules(self.screen.console, self._setup(), self.words, brief=True)

    def _setup(self) -> Setup:
        page = self.page
        game = find_game(page["game"])
        players = max(len(page["players"]), game.players[0])
        return make_setup(game, players, page["reading"], page["options"])

    def _stop(self) -> None:
        raise EOFError
