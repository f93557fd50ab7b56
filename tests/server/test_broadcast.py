import asyncio

from gamester.server.broadcast import Broadcaster, Outbox
from gamester.tables.fairness import LoopTurns


class Reader:
    """A socket that is sent the latest value of `source`, and reads only while `reading` is set."""

    def __init__(self, broadcaster, source, stalled=False, table="ABCD"):
        self.received, self.reading = [], asyncio.Event()
        if not stalled:
            self.reading.set()
        self.outbox = Outbox(broadcaster, table, self.send, lambda: [{"text": source[-1]}])

    async def send(self, message):
        await self.reading.wait()
        self.received.append(message["text"])


async def settle():
    for _ in range(20):
        await asyncio.sleep(0)


def test_stalled_readers_delay_nobody_and_then_skip_to_the_latest():
    async def scenario():
        broadcaster, versions = Broadcaster(LoopTurns()), []
        readers = [Reader(broadcaster, versions, stalled) for stalled in (1, 0, 1, 1, 0)]
        for version in "012":
            versions.append(version)
            for reader in readers:
                reader.outbox.notify()
            await settle()
        assert [reader.received for reader in readers] == [[], [*"012"], [], [], [*"012"]]
        readers[2].reading.set()
        await settle()
        assert readers[2].received == ["0", "2"]

    asyncio.run(scenario())


def test_a_client_that_does_not_read_its_replies_is_made_to_wait():
    async def scenario():
        reader = Reader(Broadcaster(LoopTurns()), ["state"], stalled=True)
        await reader.outbox.reply({"text": "first"})
        await settle()
        second = asyncio.create_task(reader.outbox.reply({"text": "second"}))
        await settle()
        assert not second.done()
        reader.reading.set()
        await second
        await settle()
        assert reader.received == ["first", "second"]

    asyncio.run(scenario())
