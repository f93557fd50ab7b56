"""A scene, its bill and its story, as text."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from gamester.scene.model import CardFace, Lane, Line, Scene
from gamester.scene.terminal_style import TerminalStyle, game_of_family, style_for
from gamester.terminal.screen import Screen, text
from gamester.words import Words
from gamester.words.bidi import isolated

_BACK = "▒▒"
_MAX_CARDS_BESIDE_A_NAME = 9
_MAX_BACKS = 5


def draw_line(screen: Screen, line: Line, style: TerminalStyle) -> None:
    if line.kind == "deal":
        screen.show()
        screen.show(Rule(text(line.text, "bold"), align="left", style="green"))
    elif not line.on_the_bill:
        dim = "dim" if line.kind in style.dim_kinds else ""
        screen.print_line(line.text, "bold" if line.kind in style.bold_kinds else dim)


def draw_scene(screen: Screen, scene: Scene) -> None:
    words, style = screen.words, style_for(game_of_family(scene.family))
    screen.show()
    screen.show(_seats(scene, style, words))
    middle = _grid("dim", "")
    if scene.pot:
        middle.add_row(text(words.say("Pot")), text(words.chips(scene.pot), "yellow"))
    for row in scene.rows:
        parts = filter(None, (_cards(row.cards, words), row.note))
        middle.add_row(text(row.label), text("  ".join(parts)))
    for seat in scene.seats:
        if seat.you and _shown_apart(style, seat.cards):
            middle.add_row(text(words.say("Your hand")), text(_by_suit(seat.cards), "bold"))
    for part in middle, track_table(scene.track, words):
        if part.row_count:
            screen.show()
            screen.show(part)
    screen.show()
    screen.print_line(f"{scene.status} {scene.prompt}".strip(), "cyan")


def _shown_apart(style: TerminalStyle, cards: Sequence[CardFace]) -> bool:
    many = style.long_hands or len(cards) > _MAX_CARDS_BESIDE_A_NAME
    return many and bool(cards) and all(card.name for card in cards)


def _seats(scene: Scene, style: TerminalStyle, words: Words) -> Table:
    table = _scores(scene, words)
    table.add_column()
    table.add_column()
    for seat in scene.seats:
        role = f" ({seat.role})" if seat.role else ""
        cards = _cards(seat.cards, words)
        if style.long_hands and (seat.you or not _shown_apart(style, seat.cards)):
            cards = words.plural("{n} card", "{n} cards", len(seat.cards)) if seat.cards else ""
        table.add_row(
            text(f"{'▶' if seat.to_act else ' '} {isolated(seat.name)}{role}", "bold" * seat.you),
            _signed(seat.balance),
            *([] if seat.points is None else [str(seat.points)]),
            text(cards),
            text(seat.note),
        )
    return table


def _scores(scene: Scene, words: Words, *first: str) -> Table:
    table = Table(box=None, header_style="dim", pad_edge=False)
    table.add_column(overflow="fold")
    points = [] if scene.seats[0].points is None else [words.say("Points")]
    for heading in *first, words.say("Chips"), *points:
        table.add_column(heading, justify="right")
    return table


def _cards(cards: Sequence[CardFace], words: Words) -> str:
    if len(cards) > _MAX_BACKS and not any(card.name for card in cards):
        return words.plural("{n} card", "{n} cards", len(cards))
    return " ".join(card.text or _BACK for card in cards)


def _by_suit(cards: Iterable[CardFace]) -> str:
    suits = groupby(cards, lambda card: card.text[-1])
    return "\n".join(" ".join(card.text for card in suit) for _, suit in suits)


def track_table(lanes: Iterable[Lane], words: Words) -> Table:
    table = _grid("", "", "dim", "bold")
    for lane in lanes:
        style = "bright_red" if lane.colour == "red" else ""
        steps = Text(" ").join(
            Text("♞", f"bold {style}") if step == lane.position else Text("·", "dim")
            for step in range(lane.steps + 1)
        )
        table.add_row(
            text(lane.label, style),
            steps + " |",
            text(words.say("{amount} staked", amount=lane.staked) if lane.staked else ""),
            text(words.say("the winner") if lane.won else ""),
        )
    return table


def draw_bill(screen: Screen, scene: Scene) -> None:
    """The end of a deal: who paid what and why, and where that leaves everyone."""
    words = screen.words
    if scene.bill is None:
        return
    if scene.bill.lines:
        bill = _grid("", "yellow", "")
        bill.columns[1].justify = "right"
        for line in scene.bill.lines:
            bill.add_row(text(f"{line.payer} → {line.payee}"), text(line.amount), text(line.why))
        screen.show()
        screen.print_line(words.say("The bill"), "bold")
        screen.show(bill)
    totals = _scores(scene, words, words.say("This deal"))
    for seat, gain in zip(scene.seats, scene.bill.gains, strict=True):
        star = "★" if seat.seat in scene.winners else " "
        totals.add_row(
            text(f"{star} {isolated(seat.name)}", "bold" * seat.you),
            _signed(gain),
            _signed(seat.balance),
            *([] if seat.points is None else [str(seat.points)]),
        )
    screen.show()
    screen.show(totals)
    if scene.pot:
        screen.print_line(words.say("Left in the pot: {chips}.", chips=words.chips(scene.pot)))
    if scene.winners:
        screen.show()
        screen.print_line(scene.status, "bold green")


def _grid(*styles: str) -> Table:
    table = Table(box=None, show_header=False, padding=(0, 0, 0, 2))
    for style in styles:
        table.add_column(style=style, overflow="fold")
    return table


def _signed(chips: int) -> str:
    return f"{chips:+}".replace("-", "−") if chips else "0"
