"""Hosted games for tests: with guests wired straight to them, or served on the loopback."""

import multiprocessing
import ssl
import threading
import time
from contextlib import contextmanager
from dataclasses import replace

from websockets.sync.client import connect

from game import __version__
from game.network.bot_guest import BotGuest
from game.network.client import Client
from game.network.feed import Feed
from game.network.guest import Guest
from game.network.hosting import Hosting
from game.network.link import Link
from game.network.messages import REQUEST, Hello, Received, parse
from game.rules.occupants import REMOTE
from game.storage import catalogue


def opened(source, seed=1, **players):
    """A scenario's name or a match, with its port taken. Every person is remote unless he is named."""
    hosting = Hosting.start(catalogue.load(source), {}, seed) if isinstance(source, str) else Hosting(source)
    hosting.invite_all_but(0)
    for side, player in players.items():
        hosting.seats[side] = replace(hosting.seats[side], player=player)
    assert REMOTE in {seat.player for seat in hosting.seats.values()}
    hosting.listen = "127.0.0.1:0"
    return hosting.open()


def hosted(source, seed=1, **players):
    """A hosted game that nothing serves."""
    game, server = opened(source, seed, **players).load()
    server._listener.close()
    return game


def run_bots(game):
    while game.awaits_a_bot:
        game.let_bot_play()


class Wire(Link):
    """A link with no socket. It keeps what the host has sent, and can lose what goes either way."""

    def __init__(self, game, *sides, is_owner=False):
        self.game, self.sides, self.is_owner = game, sides, is_owner
        self.heard = []
        self.reconnect()

    def reconnect(self, game=None):
        self.game = game or self.game
        self.feed = Feed(self.game, self.sides, self.is_owner)
        self.carries_requests = self.is_up = True
        for side in self.sides:
            self.game.mark(side, True)

    def send(self, text):
        if self.carries_requests and not isinstance(request := parse(REQUEST, text), Received):
            self.feed.handle(request)

    def receive(self, wait=0):
        run_bots(self.game)
        if text := self.is_up and self.feed.next_update():
            self.heard.append(text)
        return text or None

    def close(self):
        self.is_up = False


def guest_of(game, *sides, **more):
    return Guest(Client(Wire(game, *sides, **more)), seed=5)


def catch_up(*guests):
    for guest in guests:
        guest.poll()
        guest.known.catch_up()


def play_until(guests, is_so):
    """Has scripted bots play some guests' seats."""
    bots = [BotGuest(guest, "scripted") for guest in guests]
    for _ in range(5000):
        for bot in bots:
            if is_so():
                catch_up(*guests)
                return
            bot.step()
    raise AssertionError("the game is stuck")


@contextmanager
def served(open_game):
    """Serves a game on a thread, until the block ends."""
    game, server = open_game.load()
    ours, theirs = multiprocessing.Pipe()
    thread = threading.Thread(target=server.run, args=(theirs,), daemon=True)
    thread.start()
    try:
        yield game
    finally:
        ours.close()
        thread.join(10)
        assert not thread.is_alive()


@contextmanager
def raw(invitation, sock=None, **hello):
    """A bare WebSocket to a host. With `secret=None` it says nothing."""
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    tls.check_hostname, tls.verify_mode = False, ssl.CERT_NONE
    hello = {"secret": invitation.secret, "version": __version__} | hello
    with connect(
        f"wss://{invitation.address}", sock=sock, ssl=tls, proxy=None, open_timeout=10, close_timeout=1
    ) as socket:
        if hello["secret"]:
            socket.send(Hello(**hello).text())
        yield socket


def eventually(is_so, *clients):
    deadline = time.monotonic() + 20
    while not is_so():
        assert time.monotonic() < deadline, "it never came about"
        time.sleep(0.005)
        for client in clients:
            client.poll()
