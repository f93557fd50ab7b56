"""Asking a person for a move until they give a legal one."""

from collections.abc import Callable, Mapping, Sequence

from rich.columns import Columns
from rich.padding import Padding

from gamester.core.errors import IllegalMove
from gamester.scene.model import Action
from gamester.terminal.screen import Screen, text
from gamester.terminal.typed_moves import checked_amount, understand

Commands = Mapping[str, Callable[[], None]]


def ask_for_move(
    screen: Screen, actions: Sequence[Action], commands: Commands, usual: str | None = None
) -> str:
    """`commands` are words such as `?` that are not moves. Enter alone gives the `usual` move."""
    if len(actions) == 1 and actions[0].least is None:
        usual = actions[0].move
    _list(screen, actions, usual)
    while True:
        typed = screen.ask(">")
        if not typed and usual:
            return usual
        if command := commands.get(typed.casefold()):
            command()
        elif typed:
            try:
                if move := _complete(screen, *understand(typed, actions)):
                    return move
            except IllegalMove as error:
                screen.say(screen.words.phrase(error.phrase), "yellow")
        _list(screen, actions, usual)


def _complete(screen: Screen, action: Action, amount: int | None) -> str | None:
    """The move's text, once it has its amount. None if the person thinks better of it."""
    if action.least is None:
        return action.move
    if action.least == action.most:
        amount = action.least
    while amount is None:
        typed = screen.ask(
            screen.words.say(
                "How many chips, {least} to {most}? (Enter goes back)",
                least=action.least,
                most=action.most,
            )
        )
        if not typed:
            return None
        try:
            amount = checked_amount(typed, action)
        except IllegalMove as error:
            screen.say(screen.words.phrase(error.phrase), "yellow")
    return f"{action.move} {amount}"


def _list(screen: Screen, actions: Sequence[Action], usual: str | None) -> None:
    only_cards = len(actions) > 1 and all(action.card for action in actions)
    choices = []
    for number, action in enumerate(actions, start=1):
        label = action.card.text if action.card and only_cards else action.label
        if action.least is not None and action.target is None:
            label += (
                f" {action.least}–{action.most}"
                if action.least != action.most
                else f" {action.most}"
            )
        if action.move == usual:
            label += " [Enter]"
        choices.append(
            text(f"{number:>{len(str(len(actions)))}}) ", "dim") + text(label, "not dim")
        )
    screen.show(Padding(Columns(choices, padding=(0, 3)), (0, 0, 0, 2), expand=False))
