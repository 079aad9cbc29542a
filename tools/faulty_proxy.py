"""A proxy between two ports of this computer that delays, stalls and cuts connections, from a seed."""

import asyncio
from collections import Counter
from contextlib import suppress
from random import Random
from typing import NamedTuple

LOOPBACK = "127.0.0.1"


class Faults(NamedTuple):
    """What is done to the bytes. The chances are for each piece that is read."""

    delay: float = 0.0
    """The seconds by which everything is late, each way."""
    jitter: float = 0.0
    cut: float = 0.0
    """The chance of closing the connection, part of the way through the piece."""
    stall: float = 0.0
    """The chance of holding everything for up to a second."""
    silence: float = 0.0
    """The chance of passing nothing on ever again, and of telling neither end."""


class FaultyProxy:
    """Listens on a free port of the loopback, and passes connections on to `target` there."""

    def __init__(self, faults: Faults, seed: int):
        self.faults, self._chance = faults, Random(seed)
        self.target = self.port = 0
        self.done: Counter[str] = Counter()
        self._open: set[asyncio.Task[None]] = set()

    async def __aenter__(self) -> "FaultyProxy":
        self._server = await asyncio.start_server(self._accept, LOOPBACK, 0)
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *_: object) -> None:
        self._server.close()
        for task in self._open:
            task.cancel()

    def _accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._open.add(task := asyncio.create_task(self._relay(reader, writer)))
        task.add_done_callback(self._open.discard)

    async def _relay(self, from_guest: asyncio.StreamReader, to_guest: asyncio.StreamWriter) -> None:
        writers, ways, silent = [to_guest], [], asyncio.Event()
        try:
            from_host, to_host = await asyncio.open_connection(LOOPBACK, self.target)
            writers.append(to_host)
            ends = (from_guest, to_host), (from_host, to_guest)
            ways = [asyncio.create_task(self._carry(*each, silent)) for each in ends]
            await asyncio.wait(ways, return_when=asyncio.FIRST_COMPLETED)
            if silent.is_set():
                await asyncio.wait(ways)
        except OSError:
            pass
        finally:
            for way in ways:
                way.cancel()
            for writer in writers:
                writer.close()

    async def _carry(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, silent: asyncio.Event
    ) -> None:
        loop, due = asyncio.get_running_loop(), 0.0
        with suppress(OSError):
            while piece := await reader.read(65536):
                faults = self.faults
                if self._befalls("silences", faults.silence):
                    silent.set()
                if silent.is_set():
                    continue
                held = self._chance.random() * self._befalls("stalls", faults.stall)
                is_cut = self._befalls("cuts", faults.cut)
                due = max(
                    due + 1e-6, loop.time() + faults.delay + self._chance.random() * faults.jitter + held
                )
                loop.call_at(
                    due, _write, writer, piece[: self._chance.randrange(len(piece) + 1)] if is_cut else piece
                )
                if is_cut:
                    break
        await asyncio.sleep(due - loop.time() + 0.001)

    def _befalls(self, fault: str, chance: float) -> bool:
        self.done[fault] += (happens := self._chance.random() < chance)
        return happens


def _write(writer: asyncio.StreamWriter, piece: bytes) -> None:
    if not writer.is_closing():
        writer.write(piece)
