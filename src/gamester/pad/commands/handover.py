"""Handing a pad to another phone. The server makes the key, since it knows the link."""

from gamester.pad.live_pad import LivePad
from gamester.pad.state import PadDraft
from gamester.routing import KEY, action
from gamester.tables.roster.joining import Token
from gamester.tables.roster.seat_keys import KEY_SECONDS, wrong_key
from gamester.tables.tokens import hashed, read_code


def make_key(draft: PadDraft, key: str) -> None:
    draft.add("pad_key", key=hashed(key))


@action("pad/claim", "anyone", KEY, of="pad")
async def claim(live: LivePad, key: str, token: Token) -> None:
    """The page chooses its own token, so that it can safely repeat a request that had no reply."""

    def command(draft: PadDraft) -> None:
        keeper = draft.state.keeper
        if hashed(token) == keeper.token_hash:
            return
        is_old = draft.now - keeper.key_made_at > KEY_SECONDS
        if is_old or hashed(read_code(key)) != keeper.key_hash:
            raise wrong_key()
        draft.add("pad_handed", token=hashed(token))

    await live.change(command)
