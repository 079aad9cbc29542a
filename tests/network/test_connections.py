"""Real connections over TLS, on the loopback."""

import asyncio
import socket
import stat
import threading
from contextlib import ExitStack, closing, contextmanager, suppress
from unittest.mock import patch

import pytest
from faulty_proxy import Faults, FaultyProxy
from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

from game import __version__
from game.errors import BadInput
from game.network import limits
from game.network.addresses import Address
from game.network.client import Client
from game.network.hosting import Hosting
from game.network.invitation import Invitation
from game.network.keys import Keys
from game.network.limits import Closed
from game.network.link import NetworkLink
from game.network.messages import Say
from game.rulesets.bots import decide
from game.storage import catalogue, save_file, saves
from game.storage.files import hosting_folder
from tests.network.builders import eventually, opened, raw, served


@pytest.fixture
def game():
    with served(opened("gold-bank")) as game:
        yield game


@pytest.fixture
def invitation(game):
    return game.keys.invitations()[game.match.deciding]


@pytest.fixture
def join():
    """Gives a client that has been let in, or raises BadInput."""
    with ExitStack() as links:

        def client_for(invitation):
            client = Client(links.enter_context(closing(NetworkLink(invitation, patience=20))))
            client.wait_for_the_game()
            return client

        yield client_for


def close_of(connection):
    """The code with which the host closes a connection, and how many messages it sends first."""
    for count in range(1000):
        try:
            connection.recv(10)
        except ConnectionClosed as closed:
            return closed.rcvd and closed.rcvd.code, count
    raise AssertionError("it is still open")


def is_dropped(plain_socket, wait=5):
    plain_socket.settimeout(wait)
    try:
        while plain_socket.recv(1000):
            pass
    except TimeoutError:
        return False
    except ConnectionError:
        pass
    return True


def test_a_wrong_invitation_is_told_nothing_not_even_the_version(invitation, join):
    with pytest.raises(BadInput, match="wrong or spent"):
        join(invitation._replace(secret="0" * 32))
    with raw(invitation, secret="0" * 32, version="0.0.1") as stranger:
        assert (close_of(stranger), stranger.close_reason) == ((Closed.NOT_INVITED, 0), "")
        assert "Server" not in stranger.response.headers


def test_a_host_with_another_certificate_is_never_sent_the_secret(invitation, join):
    with patch.object(Keys, "seat_of") as asked, pytest.raises(BadInput, match="another certificate"):
        join(invitation._replace(fingerprint="0" * 64))
    assert not asked.called


def test_another_version_is_refused_and_both_are_named(invitation, join, monkeypatch):
    monkeypatch.setattr("game.network.link.__version__", "9.9.9")
    with pytest.raises(BadInput, match=f"the host has Bandolero {__version__} and you have 9.9.9"):
        join(invitation)


def test_no_answer_and_a_port_in_use_are_said_plainly(invitation, join, monkeypatch):
    monkeypatch.setattr("game.network.link.ANSWER_WITHIN", 0.2)
    with socket.create_server(("127.0.0.1", 0)) as mute:
        there = invitation._replace(address=Address(*mute.getsockname()))
        with pytest.raises(BadInput, match=r"no answer from a host at 127.0.0.1:\d+: nothing came"):
            join(there)
    with pytest.raises(BadInput, match="no answer"):
        join(there)
    hosting = Hosting.start(catalogue.load("gold-bank"), {})
    hosting.listen, before = str(invitation.address), list(hosting_folder().parent.glob("*/*.json"))
    with pytest.raises(BadInput, match="that port is in use"):
        hosting.open()
    assert list(hosting_folder().parent.glob("*/*.json")) == before


@pytest.mark.parametrize(
    "junk", ["{", b"\xff\x00", "[" * 50_000, "x" * (limits.LARGEST_REQUEST + 1)], ids=range(4)
)
@pytest.mark.parametrize("is_invited", [False, True])
def test_junk_drops_the_connection_at_once_and_harms_nothing(game, invitation, join, junk, is_invited):
    with raw(invitation, **{} if is_invited else {"secret": None}) as connection:
        # The host may close the connection before all of a long message has been sent.
        with suppress(ConnectionClosed):
            connection.send(junk)
        code, count = close_of(connection)
    assert code in (Closed.MALFORMED, 1009, None)
    assert is_invited or not count
    assert len(join(invitation).game.entries) == len(game.match.entries) == 1


def test_bytes_that_are_not_tls_are_dropped(invitation, join):
    with socket.create_connection(invitation.address) as stranger:
        stranger.sendall(b"GET / HTTP/1.1\r\n\r\n" + bytes(range(256)))
        assert is_dropped(stranger)
    assert join(invitation).game


def test_too_many_messages_drop_the_connection(game, invitation):
    with raw(invitation) as flood, pytest.raises(ConnectionClosed):  # noqa: PT012
        for _ in range(3 * limits.BURST):
            flood.send(Say(words="a").text())
        while True:
            flood.recv(10)
    assert game.said[-1].number < 1.5 * limits.BURST


def test_strangers_are_limited_in_number_and_keep_no_guest_out(invitation, join):
    first = join(invitation)
    with ExitStack() as stack:
        strangers = [
            stack.enter_context(socket.create_connection(invitation.address))
            for _ in range(limits.MOST_STRANGERS + 3)
        ]
        assert all(map(is_dropped, strangers[:3]))
        assert not is_dropped(strangers[3], 0.05)
        first.poll()
        assert (first.link.is_up, first.connections) == (True, 1)
        assert join(invitation).game


def test_a_stranger_has_only_so_long_to_show_an_invitation(invitation, join, monkeypatch):
    monkeypatch.setattr("game.network.listener.TIME_TO_SHOW", 1.0)
    guest = join(invitation)
    with socket.create_connection(invitation.address) as mute, raw(invitation, secret=None) as shy:
        assert (is_dropped(mute), close_of(shy)) == (True, (None, 0))
    guest.poll()
    assert (guest.link.is_up, guest.connections) == (True, 1)


def test_the_same_invitation_replaces_the_old_connection(game, invitation, join):
    old, new = join(invitation), join(invitation)
    eventually(lambda: old.failure, old, new)
    assert ("has been used again" in old.failure, new.failure, game.connected) == (
        True,
        "",
        {game.match.deciding},
    )


def test_hosting_the_autosave_again_brings_a_guest_back_with_the_order_that_he_gave_meanwhile(join):
    first = opened("gold-bank")
    with served(first) as game:
        side, command = game.match.deciding, decide(game.match, "scripted")
        client = join(first.keys.invitations()[side])
    eventually(lambda: not client.link.is_up)
    client.order(side, "order", command)
    again = Hosting.resume(first.autosave).open()
    assert again.keys.invitations() == first.keys.invitations()
    with served(again) as game:
        eventually(lambda: not client.awaits_an_answer, client)
        assert [entry.command for entry in game.match.entries] == [None, command]


def test_a_save_holds_no_key_and_a_copy_of_it_gets_new_invitations():
    first = opened("gold-bank")
    first.listening.close()
    text = first.autosave.read_text()
    assert not any(word in text for word in (*first.keys.seats.values(), "PRIVATE", "127.0.0.1", '"remote"'))
    assert stat.S_IMODE(hosting_folder().stat().st_mode) == 0o700
    assert not Hosting.resume(saves.save_copy(save_file.load(first.autosave))).was_hosted


def test_a_guest_who_stops_reading_holds_up_nobody(game, invitation, join, monkeypatch):
    monkeypatch.setattr(limits, "RATE", 10_000)
    monkeypatch.setattr(limits, "SILENCE", 1.0)
    (side,) = game.remote - {game.match.deciding}
    with socket.socket() as narrow:
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        narrow.connect(invitation.address)
        with raw(game.keys.invitations()[side], sock=narrow):
            talker, words = join(invitation), "\N{GAME DIE}" * 300
            eventually(lambda: side in game.connected)
            for number in range(1, 4000):
                talker.request(Say(words=words))
                if number % 50 == 0:
                    eventually(lambda: talker.said and talker.said[-1].number == number, talker)  # noqa: B023
            eventually(lambda: side not in game.connected)
    assert talker.connections == 1


@contextmanager
def proxy_to(address, faults):
    started, proxy = threading.Event(), FaultyProxy(faults, seed=1)
    loop, proxy.target = asyncio.new_event_loop(), address.port

    async def run():
        async with proxy:
            started.set()
            await stop.wait()
        await asyncio.sleep(0.01)

    stop, thread = asyncio.Event(), threading.Thread(target=loop.run_until_complete, args=(run(),))
    thread.start()
    started.wait(10)
    try:
        yield proxy
    finally:
        loop.call_soon_threadsafe(stop.set)
        thread.join(10)
        loop.close()


def test_no_order_is_lost_or_doubled_on_a_line_that_keeps_being_cut(join, monkeypatch):
    monkeypatch.setattr(limits, "COST_OF_CONNECTING", 1)
    monkeypatch.setattr("game.network.link.LONGEST_PAUSE", 0.1)
    first = opened("gold-bank")
    local = save_file.load(first.autosave)
    for _ in range(16):
        local.submit(local.deciding, decide(local, "scripted"))
    with served(first) as game, proxy_to(Address.parse(first.keys.listen), Faults()) as proxy:
        there = Address("127.0.0.1", proxy.port)
        clients = {
            side: join(each._replace(address=there)) for side, each in first.keys.invitations().items()
        }
        proxy.faults, both = Faults(cut=0.15), clients.values()
        for count, entry in enumerate(local.entries[1:], 1):
            client = clients[entry.seat]
            eventually(lambda: len(client.game.entries) == count and not client.awaits_an_answer, *both)  # noqa: B023
            client.order(entry.seat, "order", entry.command)
        eventually(lambda: not client.awaits_an_answer, client)
        assert (game.match.entries, proxy.done["cuts"] > 0) == (local.entries, True)


def test_a_guest_follows_no_redirect_and_uses_no_proxy(join, monkeypatch):
    keys = Keys.fresh()
    with socket.create_server(("127.0.0.1", 0)) as other:
        elsewhere = "{}:{}".format(*other.getsockname())
        for name in "https_proxy", "wss_proxy":
            monkeypatch.setenv(name, f"http://{elsewhere}")
        for name in "no_proxy", "NO_PROXY":
            monkeypatch.delenv(name, raising=False)
        asked = []

        def redirect(connection, request):
            asked.append(request)
            (response := connection.respond(302, "")).headers["Location"] = f"wss://{elsewhere}/"
            return response

        with serve(print, "127.0.0.1", 0, ssl=keys.tls(), process_request=redirect) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            with pytest.raises(BadInput, match="no answer"):
                join(Invitation(Address(*server.socket.getsockname()), "0" * 64, "1" * 32))
        other.setblocking(False)
        with pytest.raises(BlockingIOError):
            other.accept()
    assert len(asked) == 1
