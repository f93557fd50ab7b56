"""The JSON that the public interface takes and gives. OpenAPI is made from these."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from gamester.tables.errors import STATUSES
from gamester.tables.play.moves import LONGEST_ID
from gamester.tables.timing.paces import PaceName

Version = Annotated[int, Field(description="The `version` of the state that was answered.")]
MoveId = Annotated[
    str, Field(min_length=1, max_length=LONGEST_ID, description="Send it again to retry safely.")
]


class Body(BaseModel):
    model_config = ConfigDict(strict=True)


class NewTable(Body):
    game: str = Field(examples=["manille"])
    name: str | None = Field(None, description="Without one, the host takes no seat.")
    reading: str | None = None
    options: dict[str, Any] | None = None
    bots: list[str] | None = Field(None, examples=[["casual"]])
    pace: PaceName | None = Field(None, description="By default, `relaxed`.")
    seed: None = Field(None, description="Tables take no seed.", exclude=True)


class Guest(Body):
    name: str = Field(description="At most 24 characters, in any script.")
    program: bool = Field(False, description="Whether to be marked as a program at the table.")
    invitation: str | None = Field(None, description="A kept table needs one, from a member.")


class NewMove(Body):
    id: MoveId
    version: Version
    move: str = Field(examples=["play 10D"])


class WhichMatch(Body):
    match: int


class NextMatch(WhichMatch):
    game: str | None = None
    reading: str | None = None
    options: dict[str, Any] | None = None


class Ticket(BaseModel):
    token: str
    seat: int | None


class OpenedTable(Ticket):
    code: str


class Player(BaseModel):
    name: str
    bot: str | None = Field(description="The bot that plays this seat now, if one does.")
    program: bool = Field(False, description="Sent only for someone's own bot.")


class State(BaseModel):
    version: int
    status: Literal["lobby", "playing", "over"]
    match: int
    game: str
    reading: str
    options: dict[str, Any]
    players: list[Player]
    prepared: bool = Field(False, description="Sent only when true: the cards were not shuffled.")
    seat: int | None
    host: bool
    to_act: list[int]
    balances: list[int]
    pot: int
    view: dict[str, Any] | None
    legal: list[str]
    events: list[dict[str, Any]]


class Problem(BaseModel):
    code: str = Field(examples=list(STATUSES))
    message: str = Field(description="In the language of `Accept-Language`.")


class Refused(BaseModel):
    error: Problem


_REFUSED = {"model": Refused, "description": "A refusal"}
REFUSALS: dict[int | str, dict[str, Any]] = {"4XX": _REFUSED, 503: _REFUSED}
