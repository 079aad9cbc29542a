"""Carries a guest's messages to and from the host, and connects again when the connection drops."""

import asyncio
import math
import secrets
import ssl
import threading
import time
from contextlib import suppress
from queue import Empty, SimpleQueue

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.frames import CloseCode

from game import __version__
from game.errors import BadInput
from game.network import limits
from game.network.invitation import Invitation, fingerprint_of
from game.network.limits import Closed
from game.network.messages import Hello, plain

ANSWER_WITHIN, GAME_WITHIN = 10.0, 60.0
"""The seconds in which a host must take the call, and then send the game."""
FIRST_PAUSE, LONGEST_PAUSE = 0.1, 2.0
"""The seconds between tries at connecting again. Each pause is twice the last."""


class Link:
    """Carries messages to and from a host. Unless asked to wait, none of its methods does."""

    is_up = True
    """Whether the host can be reached at this moment."""
    is_owner = False
    """Whether the host is this program's own."""

    def send(self, text: str) -> None:
        raise NotImplementedError

    def receive(self, wait: float = 0) -> str | bytes | None:
        """The next message, if one has come. Raises BadInput, with the cause, once no more can."""
        raise NotImplementedError

    def close(self) -> None:
        raise NotImplementedError


class NetworkLink(Link):
    """A connection to the address of an invitation, kept on a thread of its own."""

    def __init__(self, invitation: Invitation, patience: float = math.inf):
        """A link that has once been up is tried again, for `patience` seconds each time that it drops."""
        self._invitation, self._patience, self.is_up = invitation, patience, False
        self._hello = Hello(secret=invitation.secret, version=__version__, program=secrets.token_hex(8))
        self._inbox: SimpleQueue[str | bytes | BadInput] = SimpleQueue()
        self._put = self._taken = 0
        """The characters that have gone into the inbox, and out of it."""
        self._outbox: asyncio.Queue[str] = asyncio.Queue()
        self._give_up_at: float | None = None
        self._loop = asyncio.SelectorEventLoop()
        self._task = self._loop.create_task(self._stay_connected())
        self._thread = threading.Thread(target=self._run, name="link", daemon=True)
        self._thread.start()

    def send(self, text: str) -> None:
        # The loop is closed once the link has failed, which `receive` reports.
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._outbox.put_nowait, text)

    def receive(self, wait: float = 0) -> str | bytes | None:
        try:
            message = self._inbox.get(timeout=wait)
        except Empty:
            return None
        if isinstance(message, BadInput):
            raise message
        self._taken += len(message)
        return message

    def close(self) -> None:
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._task.cancel)
        self._thread.join(2)

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop), suppress(asyncio.CancelledError):
            try:
                self._loop.run_until_complete(self._task)
            except BadInput as error:
                self._inbox.put(error)
            except Exception as bug:
                # If the thread died unheard, its guest would wait for ever.
                self._inbox.put(BadInput(f"the connection met a bug, {bug!r}"))

    async def _stay_connected(self) -> None:
        pause, address = FIRST_PAUSE, self._invitation.address
        while True:
            try:
                await self._talk()
            except ConnectionClosed as closed:
                _raise_if_final(closed)
                is_busy = closed.rcvd is not None and closed.rcvd.code == CloseCode.TRY_AGAIN_LATER
                self._give_up_at = self._give_up_at or (time.monotonic() + ANSWER_WITHIN if is_busy else None)
                cause = "it hung up"
            except (ssl.SSLError, WebSocketException):
                cause = "what answers there is not a game of Bandolero"
            except TimeoutError:
                cause = "nothing came in time"
            except (OSError, ValueError):
                cause = "is the game being hosted, and can this computer reach that address?"
            if self.is_up:
                self.is_up, pause, self._give_up_at = False, FIRST_PAUSE, time.monotonic() + self._patience
            if time.monotonic() > (self._give_up_at or 0):
                raise BadInput(f"no answer from a host at {address}: {cause}")
            await asyncio.sleep(pause)
            pause = min(LONGEST_PAUSE, 2 * pause)

    async def _talk(self) -> None:
        address = self._invitation.address
        # Naming the host and port, with no proxy, forbids a redirect: no other address is ever contacted.
        async with connect(
            f"wss://{address}",
            host=address.host,
            port=address.port,
            proxy=None,
            ssl=_tls(),
            compression=None,
            user_agent_header=None,
            logger=limits.QUIET,
            max_size=limits.LARGEST_UPDATE,
            max_queue=2,
            open_timeout=ANSWER_WITHIN,
            ping_interval=limits.PING,
            ping_timeout=limits.SILENCE,
            close_timeout=1,
        ) as connection:
            if not (tls := connection.transport.get_extra_info("ssl_object")):
                raise ConnectionResetError
            if fingerprint_of(tls.getpeercert(binary_form=True) or b"") != self._invitation.fingerprint:
                raise BadInput(
                    f"the host at {address} has another certificate than this invitation's, so it was told "
                    "nothing; ask for a new invitation"
                )
            await connection.send(self._hello.text())
            async with asyncio.timeout(GAME_WITHIN):
                first = await connection.recv()
            await self._exchange(connection, first)

    async def _exchange(self, connection: ClientConnection, message: str | bytes) -> None:
        # An order that was on its way is sent again by the client, once it knows how the game stands.
        self._outbox, self.is_up = asyncio.Queue(), True
        writing = asyncio.create_task(self._write(connection))
        try:
            while True:
                self._put += len(message)
                self._inbox.put(message)
                while self._put - self._taken > limits.LARGEST_UPDATE or self._inbox.qsize() > 100_000:
                    await asyncio.sleep(0.1)
                message = await connection.recv()
        finally:
            writing.cancel()

    async def _write(self, connection: ClientConnection) -> None:
        with suppress(ConnectionClosed):
            while True:
                await connection.send(await self._outbox.get())
                await asyncio.sleep(1 / limits.RATE)


def _tls() -> ssl.SSLContext:
    """A context that takes any certificate. No authority vouches for a host; its fingerprint does."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    return context


def _raise_if_final(closed: ConnectionClosed) -> None:
    """Raises BadInput if a connection was closed for a cause that would only come again."""
    if closed.sent and closed.sent.code == CloseCode.MESSAGE_TOO_BIG and not closed.rcvd_then_sent:
        raise BadInput(f"the host sent a message of over {limits.LARGEST_UPDATE / 1e6:g} MB")
    reason = plain(closed.rcvd.reason) if closed.rcvd else ""
    causes: dict[int, str] = {
        Closed.NOT_INVITED: "this invitation is wrong or spent; ask the host for a new one",
        Closed.OTHER_VERSION: f"the host has Bandolero {reason} and you have {__version__}; they must match",
        Closed.REPLACED: "this invitation has been used again, and that connection has the seat now",
        Closed.MALFORMED: f"the host could not read a message from this program: {reason}",
    }
    if closed.rcvd and closed.rcvd.code in causes:
        raise BadInput(causes[closed.rcvd.code])
