"""What a terminal at a server's table is told: what people say, and seats that move."""

from collections.abc import Iterator

from gamester.terminal.client import Json
from gamester.words import Words
from gamester.words.bidi import isolated


def chat_lines(room: Json, words: Words) -> Iterator[str]:
    for line in room["lines"]:
        name, text = isolated(line["name"]), isolated(line["text"])
        yield words.say("{name} says: “{text}”", name=name, text=text)


def people_notices(before: Json, room: Json, words: Words) -> Iterator[str]:
    """From two successive rooms."""
    known = {each["id"]: each["host_key"] for each in before["seats"] + before["watchers"]}
    for member in room["seats"] + room["watchers"]:
        key, name = member["host_key"], isolated(member["name"])
        if key == known.get(member["id"], key):
            continue
        if key == "made":
            yield words.say("{name} is away. The host has made a key to move that seat.", name=name)
        elif key == "used" and member["present"]:
            yield words.say("{name} is on a device that has used the host's key.", name=name)
