"""Who has which colour and emblem.

Only a choice is logged. Defaults follow from who has joined, so a change to these lists' order, or
to how they are given, would change the avatars at users' kept tables.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import count
from typing import Literal, NamedTuple, get_args

from gamester.bots.names import animal_of
from gamester.tables.log.entries import Data, entry, follows
from gamester.tables.log.state import Part
from gamester.tables.roster.members import Member
from gamester.tables.roster.state import Roster

Colour = Literal[
    "red", "blue", "yellow", "purple", "orange", "teal",
    "pink", "lime", "sky", "brown", "green", "slate",
]  # fmt: skip
Emblem = Literal[
    "anchor", "star", "moon", "key", "bell", "fish", "tower", "bolt", "boat",
    "flower", "cup", "fir", "hat", "sun", "mushroom", "hourglass", "umbrella", "acorn",
]  # fmt: skip
COLOURS: Sequence[str] = get_args(Colour)
EMBLEMS: Sequence[str] = get_args(Emblem)
# What each portrait stands out against. A bot takes another colour if someone has this one.
_BACKGROUNDS = {
    "badger": "lime",
    "magpie": "sky",
    "fox": "teal",
    "heron": "purple",
    "otter": "yellow",
    "raven": "orange",
    "hare": "green",
    "owl": "blue",
    "lynx": "slate",
    "mole": "pink",
}


class Avatar(NamedTuple):
    colour: str
    emblem: str  # or a bot's animal
    number: int = 1  # tells apart those who share an emblem, once there are too few to go round


class Avatars(Part):
    def __init__(self, roster: Roster) -> None:
        super().__init__(roster.cursor)
        self._roster = roster
        self._given: dict[int | str, Avatar] = {}
        self._first_unseated = 0  # bots from this member on have joined, and are about to sit
        self._left: set[int] = set()
        self.have_chosen: set[int] = set()

    def of(self, member: Member) -> Avatar:
        return self._given[_key(member)]

    def taken(self, member: Member) -> tuple[set[str], set[str]]:
        """The colours and emblems that they cannot choose. With none to spare, all are shared."""
        own = self.of(member)
        others = [self.of(each) for each in self._others(member) if not each.bot]
        colours = {each.colour for each in others} - {own.colour}
        emblems = {each.emblem for each in self._avatars_beside(member)} - {own.emblem}
        return (
            set() if colours | {own.colour} >= {*COLOURS} else colours,
            set() if emblems | {own.emblem} >= {*EMBLEMS} else emblems,
        )

    @entry("avatar", {"member": int, "colour": str, "emblem": str}, raises_version=False)
    def _choose(self, data: Data) -> None:
        member = self._roster.members[data["member"]]
        own = self.of(member)
        self._set(member, data["colour"], data["emblem"])
        self.have_chosen.add(member.id)
        for other in self._others(member):
            if other.bot and self.of(other).colour == data["colour"] != own.colour:
                self._give(other)

    @follows("joined")
    def _give_to_newcomer(self, _: Data) -> None:
        if (member := self._roster.members[-1]).name is not None:
            self._give(member)

    @follows("member")
    def _give_to_returner(self, data: Data) -> None:
        """A screen that takes a seat has none yet, and a leaver's may have been taken."""
        member = self._roster.members[data["member"]]
        if member.name is not None and _key(member) not in self._given:
            self._give(member)
        if member.gone:
            self._left.add(member.id)
        elif member.is_guest and member.id in self._left:
            self._left.discard(member.id)
            self._give(member)

    @follows("seats")
    def _note_seating(self, _: Data) -> None:
        self._first_unseated = len(self._roster.members)

    @follows("same_person")
    def _inherit(self, data: Data) -> None:
        """They get back the avatar that they had. It is an exchange, so that it can be undone."""
        now, was = data["member"], data["was"]
        if now not in self.have_chosen:
            self._given[now], self._given[was] = self._given[was], self._given[now]
            self._give(self._roster.members[now])

    def _others(self, member: Member) -> list[Member]:
        """Those who hold an avatar now. At a kept table that includes people who are away."""
        seated = set(self._roster.seats)
        return [
            each
            for each in self._roster.members
            if each.is_guest or each in seated or (each.bot and each.id >= self._first_unseated)
            if _key(each) != _key(member)
        ]

    def _avatars_beside(self, member: Member) -> list[Avatar]:
        return [self.of(each) for each in self._others(member)]

    def _give(self, member: Member) -> None:
        """What they had, if it is free. Otherwise what is least used: tonight, now, ever."""
        own, others = self._given.get(_key(member)), self._others(member)
        held = Counter(part for each in others for part in self.of(each)[:2])
        here = Counter(part for each in others if not each.absent for part in self.of(each)[:2])
        ever = Counter(part for each in self._given.values() for part in each[:2])

        def least_used(choices: Sequence[str], wanted: str | None) -> str:
            return min(choices, key=lambda c: (here[c], held[c], c != wanted, ever[c]))

        animal = animal_of(member.name or "") if member.bot else None
        colour = least_used(COLOURS, own.colour if own else _BACKGROUNDS.get(animal or ""))
        self._set(member, colour, animal or least_used(EMBLEMS, own.emblem if own else None))

    def _set(self, member: Member, colour: str, emblem: str) -> None:
        numbers = {each.number for each in self._avatars_beside(member) if each.emblem == emblem}
        number = next(each for each in count(1) if each not in numbers)
        self._given[_key(member)] = Avatar(colour, emblem, number)


def _key(member: Member) -> int | str:
    """A bot that is put back is the same bot."""
    return member.name if member.bot and member.name else member.id
