"""The parts of a scene. All text is translated, and none of it is markup."""

from typing import Any, NamedTuple


class CardFace(NamedTuple):
    name: str | None  # such as 10D; None if it is face down
    text: str  # such as 10♦
    spoken: str  # for a screen reader
    mark: str = ""  # its own picture, if it is special in this game: see scene/marks.py


class Seat(NamedTuple):
    seat: int
    name: str
    balance: int
    points: int | None  # only in games that are won on points
    role: str  # the dealer's title, or empty
    to_act: bool
    you: bool
    cards: list[CardFace]
    note: str


class Row(NamedTuple):
    """Cards in the middle of the table."""

    key: str
    label: str
    cards: list[CardFace]
    note: str = ""


class Lane(NamedTuple):
    key: str
    label: str
    colour: str
    steps: int
    position: int
    card: CardFace | None  # the latest turned in this lane
    staked: int
    won: bool


class Action(NamedTuple):
    """A legal move. With `least` and `most`, `move` still needs an amount after it."""

    move: str
    verb: str
    target: str | None
    label: str
    typed: str  # the move as it may be typed in this language
    card: CardFace | None = None
    least: int | None = None
    most: int | None = None


class BillLine(NamedTuple):
    payer: str
    payee: str
    amount: str
    why: str
    # Each of these seats pays each of those `chips`. No seats is the pot.
    payers: list[int]
    payees: list[int]
    chips: int


class Bill(NamedTuple):
    lines: list[BillLine]
    gains: list[int]  # of each seat, over the deal
    undone: bool = False  # the match was closed during the deal, so nothing was won


class Scene(NamedTuple):
    game: str
    family: str
    title: str
    progress: str
    pot: int
    seats: list[Seat]
    rows: list[Row]
    track: list[Lane]
    status: str  # whose turn it is, or how things ended
    prompt: str  # what this seat is being asked
    actions: list[Action]
    bill: Bill | None
    winners: list[int]
    particulars: dict[str, Any]  # extra data for this family's table


class Transfer(NamedTuple):
    """Chips that change hands. None is the pot."""

    payer: int | None
    payee: int | None
    amount: int


class Line(NamedTuple):
    """A sentence about `view.events[start:end]`."""

    kind: str
    text: str
    seat: int | None
    start: int
    end: int
    on_the_bill: bool = False  # a closing payment, which the bill is about to repeat
    spoken: str = ""  # the text for a screen reader
    seats: tuple[int, ...] = ()  # all whom it is about
    cards: tuple[CardFace, ...] = ()
    transfers: tuple[Transfer, ...] = ()
    positions: tuple[int, ...] = ()  # in the track's lanes, after a step


class Caution(NamedTuple):
    """A warning before a match starts, and the change of options that avoids it."""

    text: str
    offer: str
    changes: dict[str, object]
