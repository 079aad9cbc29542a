"""Seeded damage to real messages. Each end either takes a message or says that it is malformed."""

import copy
import json
from collections import Counter
from random import Random

import pytest

from game.network.client import Client
from game.network.feed import Feed
from game.network.limits import DEEPEST
from game.network.link import Link
from game.network.messages import HELLO, REQUEST, Hello, Malformed, Order, Rename, Say, parse
from game.records import KINDS
from game.rulesets.bots import decide
from game.storage.codec import encode
from tests.network.builders import guest_of, hosted, play_until

ODD = [
    None,
    True,
    -1,
    0,
    1,
    7,
    10**30,
    0.5,
    1e308,
    float("nan"),
    "",
    "\ud800",
    "x" * 400,
    [],
    {},
    [[]],
    [0, 0],
    {"0": {}},
]
NAMES = "gold-bank", "jungle-patrol", "camisards-quarrel"


@pytest.fixture(autouse=True)
def _no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)


def damaged(text, chance):
    """A message with some characters, or one of its values, changed."""
    if chance.random() < 0.15:
        at = chance.randrange(len(text))
        return (
            text[:at]
            + chance.choice(['"', "{", "]", "\0", "[" * 5000, "-", "9" * 5000, ""])
            + text[at + chance.randrange(3) :]
        )
    part = data = json.loads(text)
    while True:
        key = chance.choice(list(part) if isinstance(part, dict) else range(len(part)))
        inner = part[key]
        if not (inner and isinstance(inner, dict | list)) or chance.random() < 0.1:
            break
        part = inner
    if chance.random() < 0.15:
        del part[key]
    elif isinstance(part, list) and chance.random() < 0.3:
        part.append(copy.deepcopy(inner))
    elif type(inner) in (int, float) and chance.random() < 0.6:
        part[key] = inner + chance.choice([-2, -1, 1, 2, 30])
    else:
        part[key] = chance.choice(sorted(KINDS) if key == "is" else ODD)
    return json.dumps(data)


class Script(Link):
    """A link that brings some messages."""

    def __init__(self, texts):
        self.texts = list(texts)

    def receive(self, wait=0):
        return self.texts.pop(0) if self.texts else None

    def send(self, text):
        pass

    def close(self):
        self.texts.clear()


@pytest.mark.parametrize(
    "text", [b"{}", "", "[" * 100_000, '{"kind":"say","at":[NaN,1]}', "null", "9" * 9000], ids=range(6)
)
def test_junk_is_malformed(text):
    for schema in HELLO, REQUEST:
        with pytest.raises(Malformed):
            parse(schema, text)


def test_nesting_is_taken_up_to_its_limit_and_no_further():
    def order(depth):
        return f'{{"kind":"order","number":1,"side":"a","after":1,"commands":{"[" * depth}{"]" * depth}}}'

    assert parse(REQUEST, order(DEEPEST - 1))
    with pytest.raises(Malformed, match=f"nested more than {DEEPEST}"):
        parse(REQUEST, order(DEEPEST))


def test_damaged_hellos_are_read_or_refused():
    chance, ends = Random(1), Counter()
    for _ in range(500):
        try:
            ends[len(parse(HELLO, damaged(Hello(secret="a" * 32, version="1").text(), chance)).secret)] += 1
        except Malformed:
            ends["malformed"] += 1
    assert ends.keys() == {32, "malformed"}


@pytest.mark.parametrize("name", NAMES)
def test_a_host_plays_on_and_verifies_whatever_a_guest_sends(name):
    game, chance, ends = hosted(name), Random(name), Counter()
    feeds = {side: Feed(game, [side]) for side in game.remote}
    while not game.is_over and len(game.match.entries) < 60:
        side, entries = game.match.deciding, len(game.match.entries)
        after, command = len(game.host.seat(side).history), decide(game.match, "scripted")
        order = Order(kind="order", number=1, side=side, after=after, commands=[encode(command)])
        requests = [order] * 20 + [Say(words="a", at=[1.0, 2.0]), Rename(side=side, name="a")]
        for request in requests:
            try:
                feeds[side].handle(parse(REQUEST, damaged(request.text(), chance)))
            except Malformed:
                ends["malformed"] += 1
            if len(game.match.entries) != entries:
                ends["carried out"] += 1
                break
        else:
            feeds[side].handle(order)
        assert feeds[side].next_update()
    assert min(ends["malformed"], ends["carried out"]) > 5
    assert game.match.first_difference() is None


@pytest.mark.parametrize("name", NAMES)
def test_a_guest_takes_a_damaged_update_or_says_that_it_cannot_be_read(name):
    game, chance, ends = hosted(name), Random(name), Counter()
    guests = [guest_of(game, side) for side in sorted(game.remote)]
    play_until(guests, lambda: len(game.match.entries) > 14)
    game.match.submit(guests[0].people[0], game.host.rules.concede(guests[0].people[0]))
    guests[0].poll()
    heard = guests[0].client.link.heard
    for _ in range(200):
        at = chance.choice([0, len(heard) - 1, chance.randrange(len(heard))])
        client = Client(Script([*heard[:at], damaged(heard[at], chance), *heard[at + 1 : at + 3]]))
        while client.link.texts:
            client.poll()
        ends[client.failure.partition(":")[0]] += 1
    assert ends.keys() == {"", "the host sent a message that cannot be read"}
