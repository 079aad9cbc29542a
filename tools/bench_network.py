"""Measures a game on the loopback: the time of an order, the host's memory, and frames on a slow line.

The host is the real command, in a process of its own. The frames are at 1920 x 1080, so it needs a display,
or SDL_VIDEODRIVER=dummy. It reads the host's memory as Linux gives it.
"""

import asyncio
import os
import re
import socket
import ssl
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from queue import SimpleQueue

import pygame
from faulty_proxy import LOOPBACK, Faults, FaultyProxy
from websockets.sync.client import connect

from game import __version__
from game.network.addresses import Address
from game.network.client import Client
from game.network.guest import Guest
from game.network.invitation import Invitation
from game.network.limits import RATE
from game.network.link import NetworkLink
from game.network.messages import LONGEST_LINE, Hello, Say
from game.records import reduce_garbage_collection
from game.rules.occupants import HUMAN
from game.rulesets.bots import decide
from game.ui.app import App
from game.ui.play.network.screen import NetworkScreen

DELAY, FRAMES, FLOOD = 0.2, 1800, 40


@contextmanager
def hosted(scenario: str, *flags: str) -> Iterator[tuple[int, list[Invitation]]]:
    """A host's process id and its invitations."""
    words = "host", scenario, "--no-window", "--seed", "2026", "--listen", f"{LOOPBACK}:0", *flags
    with subprocess.Popen(
        [sys.executable, "-m", "game", *words], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as host:
        assert host.stdout
        invitations = []
        while "bandolero://" in (line := host.stdout.readline()):
            invitations.append(Invitation.parse(line))
        try:
            yield host.pid, invitations
        finally:
            host.kill()


def guests_of(invitations: list[Invitation], stack: ExitStack) -> list[Guest]:
    return [stack.enter_context(closing(Guest(Client(NetworkLink(each)), 1))) for each in invitations]


def summary(times: list[float]) -> str:
    cuts = statistics.quantiles(times, n=100)
    return f"95% of {len(times)} under {cuts[94]:.1f} ms; median {cuts[49]:.1f}, worst {max(times):.1f}"


def time_orders() -> None:
    """Times each order of a game, from its sending until the last guest has decoded what came of it."""
    times = []
    with hosted("gold-fort") as (_, invitations), ExitStack() as stack:
        guests = guests_of(invitations, stack)
        while not guests[0].told.finished:
            time.sleep(1 / RATE)
            for guest in guests:
                guest.poll()
                guest.known.catch_up()
            if mover := next(
                (g for g in guests if g.deciding and g.player(g.deciding) == HUMAN and g.is_up_to_date), None
            ):
                command, count = decide(mover.known, "scripted"), len(mover.told.entries)
                began = time.perf_counter()
                mover.give(mover.people[0], (command,))
                for guest in guests:
                    while len(guest.told.entries) <= count:
                        guest.poll(0.1)
                times.append(1000 * (time.perf_counter() - began))
    print(f"An order reaches {len(guests)} guests (target 50): {summary(times)}")


def weigh_the_host() -> None:
    """Has four guests chat as fast as they may, while the fifth connects and never reads."""
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    tls.check_hostname, tls.verify_mode = False, ssl.CERT_NONE
    with hosted("gold-fort") as (pid, (idle, *others)), ExitStack() as stack, socket.socket() as narrow:
        guests, sizes, line = guests_of(others, stack), [], Say(words="\N{GAME DIE}" * LONGEST_LINE)
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        narrow.connect(idle.address)
        deaf = stack.enter_context(
            connect(
                f"wss://{idle.address}",
                sock=narrow,
                ssl=tls,
                proxy=None,
                max_queue=1,
                ping_interval=None,
                close_timeout=0,
            )
        )
        deaf.send(Hello(secret=idle.secret, version=__version__).text())
        for tick in range(FLOOD * RATE // 2):
            for guest in guests:
                guest.client.request(line)
                guest.poll()
            time.sleep(2 / RATE)
            if tick % (5 * RATE) == RATE:
                sizes += re.findall(r"VmRSS:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
        heard = min(guest.client.said[-1].number for guest in guests)
    print(f"With one guest not reading, the rest heard {heard} lines of {FLOOD * RATE // 2 * len(guests)}.")
    print("  The host's MB, every ten seconds:", *(f"{int(size) / 1024:.1f}" for size in sizes))


def slow_line_to(address: Address) -> Address:
    """The address of a proxy that delays all by `DELAY` each way, for as long as this process lasts."""
    ports: SimpleQueue[int] = SimpleQueue()

    async def run() -> None:
        async with FaultyProxy(Faults(delay=DELAY), 1) as proxy:
            proxy.target = address.port
            ports.put(proxy.port)
            await asyncio.Event().wait()

    threading.Thread(target=asyncio.run, args=(run(),), daemon=True).start()
    return Address(LOOPBACK, ports.get())


def time_frames(app: App) -> None:
    """Times the frames of a guest who points about the table, and gives an order every half second."""
    bots = [f"--seat={side}=scripted" for side in ("silver", "pinkertons", "earps", "carter")]
    with hosted("gold-fort", *bots) as (_, (invitation,)), ExitStack() as stack:
        (guest,) = guests_of([invitation._replace(address=slow_line_to(invitation.address))], stack)
        app.show(screen := NetworkScreen(guest))
        session, clock, times, orders = screen.session, pygame.Clock(), [], 0
        session.recap.clear()
        app.frame(0)
        while screen.board.painter.busy:
            app.frame(clock.tick(60) / 1000)
        for frame in range(FRAMES):
            if session.user_input and frame % 30 == 0:
                session.submit((decide(guest.known, "scripted"),))
                orders += 1
            at = 500 + 7 * frame % 900, 250 + 3 * frame % 550
            pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=at, rel=(0, 0), buttons=(0, 0, 0)))
            seconds, began = clock.tick(60) / 1000, time.perf_counter()
            app.frame(seconds)
            times.append(1000 * (time.perf_counter() - began))
    print(f"Frames, {1000 * DELAY:g} ms away, with {orders} orders (target 16): {summary(times)}")


if __name__ == "__main__":
    reduce_garbage_collection()
    sys.setswitchinterval(0.001)
    with tempfile.TemporaryDirectory() as home:
        os.environ["BANDOLERO_HOME"] = home
        time_orders()
        weigh_the_host()
        time_frames(App((1920, 1080)))
