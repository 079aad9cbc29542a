"""Invitations and addresses, as people pass them on."""

from types import SimpleNamespace

import pytest

from game.errors import BadInput
from game.network.addresses import Address, own_addresses
from game.network.invitation import Invitation
from game.network.keys import Keys

INVITATION = Invitation(Address("192.168.1.20", 47470), "ab" * 32, "c1" * 16)
TEXT = str(INVITATION)


@pytest.mark.parametrize(
    "text",
    [
        TEXT,
        f"earps {TEXT}\r\n",
        f"Come at 8: <{TEXT}>.",
        f"“{TEXT}” be there",
        TEXT.upper(),
        f"> {TEXT[:70]}\n> {TEXT[70:]}",
        f"{TEXT[:70]} {TEXT[70:]}",
    ],
)
def test_an_invitation_is_read_however_it_was_pasted(text):
    assert Invitation.parse(text) == INVITATION


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not an invitation"),
        (TEXT[:-1], "cut short"),
        (f"{TEXT}0", "damaged"),
        (f"{TEXT}\n{TEXT[:-1]}2", "more than one"),
        (TEXT.replace("47470", "99999"), "not an address"),
    ],
)
def test_a_bad_invitation_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        Invitation.parse(text)


@pytest.mark.parametrize(
    ("text", "written"),
    [(" Club.Example ", "club.example:47470"), ("[::1]:80", "[::1]:80"), ("10.0.0.2:0", "10.0.0.2:0")],
)
def test_an_address_may_leave_out_its_port(text, written):
    assert str(Address.parse(text)) == written


def test_a_host_listens_by_default_on_a_home_network_and_never_on_the_open_internet(monkeypatch):
    found = "127.0.0.1", "8.8.8.8", "169.254.1.1", "100.64.0.7", "192.168.1.20"
    adapter = SimpleNamespace(ips=[SimpleNamespace(ip=each, is_IPv4=True) for each in found])
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [adapter])
    assert own_addresses() == ["192.168.1.20", "100.64.0.7", "127.0.0.1"]


def test_each_seat_has_a_secret_of_its_own_of_128_bits():
    keys = Keys.fresh()
    for side in "ab":
        keys.invite(side)
    spent = keys.seats["a"]
    keys.invite("a")
    assert {len(bytes.fromhex(secret)) for secret in keys.seats.values()} == {16}
    assert [keys.seat_of(secret) for secret in (spent, *keys.seats.values())] == [None, "a", "b"]
