"""Serves a hosted game to its guests, by WebSocket over TLS. All of it runs on one thread."""

import asyncio
import socket
from collections import defaultdict
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import aclosing, suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode

from game import __version__
from game.network import limits
from game.network.feed import Feed
from game.network.hosted_game import HostedGame
from game.network.limits import Allowance, Closed
from game.network.listener import Listener
from game.network.messages import HELLO, REQUEST, Malformed, Received, parse

LINGER = 30.0
"""The seconds for which a host with no window waits, after the end, for guests who lack the result."""


@dataclass
class Visit:
    """The connection that has a seat."""

    program: str
    secret: str
    reading: asyncio.Task[None]
    farewell: tuple[int, str] = CloseCode.GOING_AWAY, ""

    def end(self, code: int, reason: str = "") -> None:
        """Closes the connection. No message that is still on its way is read."""
        self.farewell = code, reason
        self.reading.cancel()


class Server:
    """Lets guests in, passes on their requests, and tells each of every change that he may know."""

    def __init__(self, game: HostedGame, listening: socket.socket):
        self._game, self._listener = game, Listener(listening)
        self._visits: dict[str, Visit] = {}
        self._allowances = defaultdict[str, Allowance](Allowance)
        self._watchers: set[asyncio.Event] = set()
        self.tell: Callable[[str], None] = lambda _: None
        """Is given a sentence whenever a guest comes or goes."""
        game.on_change = self._wake

    def run(self, owner: Connection | None = None) -> None:
        """Serves until the host's window closes its pipe, or with no window, until the game is over."""
        # Windows's usual loop would not call the listener's `accept`.
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            try:
                runner.run(self.serve(owner))
            finally:
                self._game.close()

    async def serve(self, owner: Connection | None = None) -> None:
        server = serve(
            self._receive,
            sock=self._listener,
            ssl=self._game.keys.tls(),
            compression=None,
            server_header=None,
            logger=limits.QUIET,
            max_size=limits.LARGEST_REQUEST,
            max_queue=4,
            ping_interval=limits.PING,
            ping_timeout=limits.SILENCE,
            close_timeout=1,
        )
        async with server, asyncio.TaskGroup() as tasks:
            bots = tasks.create_task(self._play_bots())
            try:
                await (self._attend_owner(owner) if owner else self._until_everyone_has_the_result())
            finally:
                bots.cancel()
                self._listener.drop_strangers()
                for visit in self._visits.values():
                    visit.end(CloseCode.GOING_AWAY)

    async def _receive(self, connection: ServerConnection) -> None:
        try:
            farewell = await self._admit(connection)
        except Malformed as fault:
            farewell = Closed.MALFORMED, str(fault)
        except ConnectionClosed:
            return
        with suppress(TimeoutError):
            async with asyncio.timeout(1):
                await connection.close(*farewell)
        connection.transport.abort()

    async def _admit(self, connection: ServerConnection) -> tuple[int, str]:
        """Attends to a connection if it shows an invitation, and returns the words with which to close it."""
        hello = parse(HELLO, await connection.recv())
        if not (side := self._game.keys.seat_of(hello.secret)):
            return Closed.NOT_INVITED, ""
        if hello.version != __version__:
            return Closed.OTHER_VERSION, __version__
        if not self._allowances[side].spend(limits.COST_OF_CONNECTING):
            return CloseCode.TRY_AGAIN_LATER, "too many messages"
        if peer := connection.transport.get_extra_info("socket"):
            self._listener.admit(peer.fileno())
        if old := self._visits.get(side):
            old.end(CloseCode.GOING_AWAY if old.program == hello.program != "" else Closed.REPLACED)
        feed = Feed(self._game, [side])
        reading = asyncio.create_task(self._read(connection, side, feed))
        visit = self._visits[side] = Visit(hello.program, hello.secret, reading)
        self._game.mark(side, True)
        self.tell(f"{side} is connected.")
        writing = asyncio.create_task(self._write(connection.send, feed, limits.SILENCE))
        done, _ = await asyncio.wait((reading, writing), return_when=asyncio.FIRST_COMPLETED)
        reading.cancel()
        writing.cancel()
        if self._visits.get(side) is visit:
            del self._visits[side]
            self._game.mark(side, False)
            self.tell(f"{side} has left.")
        for task in (each for each in done if not each.cancelled()):
            task.result()
        return visit.farewell

    async def _read(self, connection: ServerConnection, side: str, feed: Feed) -> None:
        with suppress(ConnectionClosed):
            async for text in connection:
                if not self._allowances[side].spend():
                    self._visits[side].end(CloseCode.TRY_AGAIN_LATER, "too many messages")
                elif isinstance(request := parse(REQUEST, text), Received) and self._game.is_over:
                    self._game.withdraw(side)
                else:
                    feed.handle(request)
                # Without this, a guest with messages waiting would keep the others from their turn.
                await asyncio.sleep(0)

    async def _write(
        self, send: Callable[[str], Awaitable[None]], feed: Feed, patience: float | None
    ) -> None:
        with suppress(ConnectionClosed, OSError):
            async with aclosing(self._changes()) as changes:
                async for _ in changes:
                    if text := feed.next_update():
                        await asyncio.wait_for(send(text), patience)

    async def _attend_owner(self, pipe: Connection) -> None:
        feed = Feed(self._game, self._game.local, is_owner=True)
        writing = asyncio.create_task(
            self._write(lambda text: asyncio.to_thread(pipe.send, text), feed, None)
        )
        with suppress(EOFError, OSError):
            while True:
                # A thread that waited for ever would keep the process from ending.
                if await asyncio.to_thread(pipe.poll, 1):
                    feed.handle(parse(REQUEST, pipe.recv()))
        writing.cancel()

    async def _play_bots(self) -> None:
        async for _ in self._changes():
            if self._game.awaits_a_bot:
                self._game.let_bot_play()
                await asyncio.sleep(0)

    async def _until_everyone_has_the_result(self) -> None:
        await self._until(lambda: self._game.is_over)
        with suppress(TimeoutError):
            await asyncio.wait_for(self._until(lambda: not (self._game.awaited or self._visits)), LINGER)

    async def _until(self, is_so: Callable[[], bool]) -> None:
        async with aclosing(self._changes()) as changes:
            while not is_so():
                await anext(changes)

    async def _changes(self) -> AsyncGenerator[None, None]:
        """Yields at once, and then whenever the game has changed since it last did."""
        self._watchers.add(changed := asyncio.Event())
        try:
            while True:
                changed.clear()
                yield
                await changed.wait()
        finally:
            self._watchers.remove(changed)

    def _wake(self) -> None:
        for side, visit in self._visits.items():
            if self._game.keys.seats.get(side) != visit.secret:
                visit.end(Closed.NOT_INVITED)
        for watcher in self._watchers:
            watcher.set()
