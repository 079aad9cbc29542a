"""Games between a host and guests, with no socket between them."""

import json

import pytest

from game.errors import Refusal
from game.network.feed import Feed
from game.network.messages import MOST_LINES, UPDATE, Malformed, Rename, Say, StandIn, Withdraw, parse
from game.rules.conceding import Concede
from game.rules.corrections import Reposition, TakeBack
from game.rules.match import Match
from game.rulesets.bots import decide, let_bot_play
from game.rulesets.gold import GOLD
from game.rulesets.gold.rules.activation import EndActivation
from game.rulesets.gold.rules.movement import Move
from game.rulesets.jungle.rules.cards import EndCard
from game.rulesets.jungle.rules.standing_orders import NEVER
from game.rulesets.jungle.rules.state import AMBUSH, TRAIN, Watch
from game.storage import catalogue, save_file
from tests.builders import give
from tests.network.builders import Wire, catch_up, guest_of, hosted, play_until
from tests.rulesets.jungle.builders import keep_holding
from tests.rulesets.jungle.test_secrecy import BY_THE_TRACK, FAR, NEAR, crawl_about, laid

SEED = 170141183460469231731687303715884105739


@pytest.fixture(autouse=True)
def _no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)


@pytest.fixture
def table(well_game):
    """The game at the well, with the guest whose turn it is and the other, as a man has yet to act."""
    while not isinstance(decide(well_game, "scripted"), Move):
        let_bot_play(well_game, "scripted")
    game = hosted(well_game, earps="remote", daltons="remote")
    sides = sorted(game.remote, key=lambda side: side != game.match.deciding)
    return game, *(guest_of(game, side) for side in sides)


def send(guest, *commands, side=None):
    """Sends an order without the guest's own check, and returns the host's refusal."""
    guest.client.order(side or guest.people[0], "order", *commands)
    catch_up(guest)
    return guest.client.refusal


@pytest.mark.parametrize("name", ["gold-bank", "jungle-patrol", "camisards-quarrel"])
def test_a_networked_game_is_the_local_game_and_no_message_holds_the_seed_until_its_end(name):
    game = hosted(name, SEED)
    guests = [guest_of(game, side) for side in sorted(game.remote)]
    play_until(guests, lambda: game.is_over)
    local = Match(catalogue.load(name), {}, SEED)
    for entry in game.match.entries[1:]:
        local.submit(entry.giver, entry.command)
    assert local.entries == game.match.entries == save_file.load(game.host.autosave.path).entries
    for guest in guests:
        *during, last = guest.client.link.heard
        assert not any(str(SEED) in text or '"rolled"' in text or 'secret\\"' in text for text in during)
        assert str(SEED) in last
        guest.keep_the_finished_game()
        assert (save_file.load(guest.saved_as).entries, guest.seat().seed) == (local.entries, SEED)


def test_a_guest_sees_and_would_order_just_what_his_seat_would_at_the_hosts():
    game = hosted("jungle-patrol", 3, ambush="scripted")
    guest = guest_of(game, TRAIN)
    play_until([guest], lambda: game.match.state.round > 1)
    assert list(guest.seat(TRAIN).history) == list(game.host.seat(TRAIN).history)
    assert len(guest.known.entries) < len(game.match.entries)


def test_two_games_that_differ_only_in_hidden_men_send_the_train_the_same_bytes():
    compared = 0
    for seed in range(9, 12):
        near = hosted(laid(seed, (BY_THE_TRACK, NEAR), (Watch(8), NEVER)), train="remote", ambush="remote")
        far = hosted(
            laid(seed, (BY_THE_TRACK, FAR), (Watch(8), Watch(2, True))), train="remote", ambush="remote"
        )
        feeds, spies = [[Feed(game, [side]) for game in (near, far)] for side in (TRAIN, AMBUSH)]
        assert spies[0].next_update() != spies[1].next_update()
        for _ in range(16):
            crawl_about(near.match), keep_holding(far.match)
            if not all(game.match.deciding and game.match.state.units[3].hidden for game in (near, far)):
                break
            one, other = (feed.next_update() for feed in feeds)
            assert one == other is not None
            compared += 1
            command = decide(near.match, "scripted")
            give(near.match, command), give(far.match, command)
    assert compared > 20


def test_a_secret_order_its_undo_and_its_refusal_send_the_train_nothing():
    game = hosted("jungle-patrol")
    train, ambush = guest_of(game, TRAIN), guest_of(game, AMBUSH)
    catch_up(train)
    heard = len(train.client.link.heard)
    assert send(ambush, decide(game.match, "scripted")) == ""
    catch_up(train)
    ambush.client.order(AMBUSH, "undo")
    catch_up(ambush, train)
    assert send(ambush, EndCard())
    catch_up(train)
    assert (len(train.client.link.heard), len(ambush.known.entries)) == (heard, 1)


def test_the_answer_to_an_order_tells_nothing_of_a_secret_one():
    game = hosted("jungle-patrol")
    train, secret = guest_of(game, TRAIN), decide(game.match, "scripted")
    before = send(train, secret)
    game.match.submit(AMBUSH, secret)
    assert send(train, secret) == before == "That order is not yours to give now."


def test_undo_and_redo_have_their_usual_limits_and_everyone_follows(table):
    game, mover, other = table
    before = game.match.state
    send(mover, decide(game.match, "scripted"))
    catch_up(other)
    other.client.order(other.people[0], "undo")
    catch_up(other)
    assert (other.client.refusal, mover.seat(mover.people[0]).why_no_undo()) == ("It is not your turn.", None)
    moved = game.match.state
    for kind, state in ("undo", before), ("redo", moved):
        mover.client.order(mover.people[0], kind)
        catch_up(mover, other)
        assert game.match.state == mover.known.state == other.known.state == state


def test_an_order_out_of_turn_for_another_seat_or_of_no_players_is_refused_and_harms_nothing(table):
    game, mover, other = table
    entries, legal, (side,) = [*game.match.entries], decide(game.match, "scripted"), mover.people
    assert send(other, legal) == "That order is not yours to give now."
    assert send(other, legal, side=side) == "That side is not yours."
    assert send(other, GOLD.concede(side)) == "That order is not yours to give now."
    last = game.match.state.men(side)[-1].id - len(game.match.state.figures)
    for command in (
        Reposition(0, (5, 5)),
        TakeBack(),
        Concede(side),
        EndCard(),
        EndActivation(last),
        EndActivation(999),
    ):
        assert send(mover, command), command
    assert game.match.entries == entries


@pytest.mark.parametrize("lost", ["the order", "the answer"])
@pytest.mark.parametrize("kind", ["order", "undo"])
def test_an_order_is_carried_out_once_whichever_way_the_line_drops(table, lost, kind):
    game, mover, _ = table
    command, wire = decide(game.match, "scripted"), mover.client.link
    if kind == "undo":
        send(mover, command)
    count = len(game.match.entries)
    wire.is_up, wire.carries_requests = False, lost == "the answer"
    mover.client.order(mover.people[0], kind, *[command] * (kind == "order"))
    with pytest.raises(Refusal, match="yet to reach the host"):
        mover.client.order(mover.people[0], "redo")
    wire.reconnect()
    catch_up(mover, mover)
    assert len(game.match.entries) == len(mover.known.entries) == count + (1 if kind == "order" else -1)
    assert (mover.is_up_to_date, mover.client.refusal) == (True, "")


def test_an_order_for_a_position_that_has_passed_is_refused_and_he_is_told():
    game = hosted("gold-village")
    side = game.match.deciding
    mover, quitter = guest_of(game, side), guest_of(game, min(game.remote - {side}))
    command = decide(game.match, "scripted")
    send(quitter, GOLD.concede(quitter.people[0]))
    assert send(quitter, GOLD.concede(quitter.people[0])) == ""
    assert "had moved on" in send(mover, command)
    assert len(game.match.entries) == 2


def test_what_a_guest_has_seen_is_on_disk_already(table, monkeypatch):
    game, mover, _ = table
    # As if the host died before its writer's thread had a turn.
    monkeypatch.setattr("game.storage.background_writer.BackgroundWriter._run", lambda _: None)
    send(mover, decide(game.match, "scripted"))
    assert save_file.load(game.host.autosave.path).state == mover.known.state


def test_only_the_hosts_window_gives_a_seat_to_a_bot_and_back_or_sees_the_invitations(table):
    game, mover, other = table
    owner, (side,) = guest_of(game, is_owner=True), mover.people
    for request in StandIn(side=side, is_on=True), Withdraw(side=side), Rename(side=side, name="Fool"):
        with pytest.raises(Malformed):
            other.client.request(request)
    owner.client.request(StandIn(side=side, is_on=True))
    catch_up(owner, mover, other)
    assert (other.player(side), game.match.deciding) == ("scripted", other.people[0])
    assert "given your side to a bot" in send(mover, GOLD.concede(side))
    owner.client.request(StandIn(side=side, is_on=False))
    catch_up(owner, mover)
    assert (mover.player(side), owner.player(side)) == ("human", "remote")
    secret = game.keys.seats[side]
    assert [secret in "".join(each.client.link.heard) for each in (owner, mover, other)] == [
        True,
        False,
        False,
    ]


def test_chat_and_names_stay_text(table):
    _, mover, other = table
    wire, words = mover.client.link, "<b>¡Ándale!</b> {0} %s \\n"
    wire.send(json.dumps({"kind": "say", "words": f"{words}\x1b[2J\u202e\n\0\ud800"}))
    wire.send(json.dumps({"kind": "rename", "side": mover.people[0], "name": "Зоя\r\x07"}))
    catch_up(other)
    assert (other.client.said[-1].words, other.client.said[-1].side) == (f"{words} [2J    ", mover.people[0])
    assert other.occupants[mover.people[0]].name == "Зоя  "


def test_nothing_queues_for_a_guest_who_does_not_read(table):
    game, mover, _ = table
    idle = Wire(game, mover.people[0])
    idle.receive()
    for number in range(5 * MOST_LINES):
        mover.client.request(Say(words=str(number)))
    assert len(parse(UPDATE, idle.receive()).said) == MOST_LINES
    assert idle.receive() is None
