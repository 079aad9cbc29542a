"""With a user's weapons, ranks and numbers, the card, `odds` and play all agree with icepool."""

import json
from contextlib import redirect_stdout
from dataclasses import replace
from fractions import Fraction
from io import StringIO

import pytest
from hypothesis import Phase, assume, given, settings
from hypothesis import strategies as st
from icepool import d

from game.cli import main
from game.presentation.orders import Pointer
from game.rules.rulebook import HOUSE_RULE
from game.rulesets.camisards.rules.combat import split
from game.rulesets.camisards.rules.set_up.muster import recruit
from game.rulesets.gold import GOLD
from game.rulesets.gold.rules.fire_table import Mode
from game.rulesets.gold.rules.shooting import Shoot
from game.rulesets.jungle import JUNGLE
from game.storage import scenario_file
from tests.builders import area, box, table
from tests.rulesets.camisards import builders as camisards
from tests.rulesets.gold import builders as gold
from tests.rulesets.jungle import builders as jungle
from tests.rulesets.jungle.builders import over_all_faces
from tests.rulesets.small_scenarios import small, written

few = settings(max_examples=12, deadline=None, derandomize=True, database=None, phases=[Phase.generate])


def rising(least, most, shortest, longest):
    return st.lists(st.integers(least, most), min_size=shortest, max_size=longest, unique=True).map(sorted)


def exactly(die, comparison, outcome):
    return Fraction(die.probability(comparison, outcome))


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    """Gives the rulebook of a file with some sections, and what `odds --scenario` says. None is a refusal."""
    folder = tmp_path_factory.mktemp("odds")

    def rulebook_and_chances(rules, query, **sections):
        path = written(folder, rules, sections)
        with redirect_stdout(StringIO()) as out:
            assert main(["odds", rules, *query.split(), "--scenario", str(path), "--json"]) == 0
        chances = json.loads(out.getvalue()).get("chances")
        return scenario_file.load(path).rulebook, chances and {k: Fraction(v) for k, v in chances.items()}

    return rulebook_and_chances


def plan_of(rules, view, tool, target):
    tools = rules.orders(view).tools((0,))
    return next(each for each in tools if each.id == tool).plan(Pointer(target.at, target.id))


def notes_on(card):
    return [line for line in card.lines if line.reason.startswith(HOUSE_RULE)]


@settings(few, max_examples=30)
@given(
    ranges=rising(12, 90, 1, 6),
    dice=st.integers(1, 10),
    jams=st.booleans(),
    top_faces=st.integers(1, 6),
    cover_shift=st.integers(0, 3),
    cover=st.booleans(),
    apart=st.integers(10, 60),
)
def test_a_shot_in_gold(ask, ranges, dice, jams, top_faces, cover_shift, cover, apart):
    column = sum(reach < apart for reach in ranges)
    shifted = column + cover_shift * cover
    sides = (4, 6, 8, 10, 12, 20)[shifted] if column < len(ranges) and shifted < 6 else None
    rulebook, said = ask(
        "gold",
        f"shot weapon=gun rank=ace range={apart} cover={cover}",
        weapons={"gun": {"like": "shotgun", "ranges": ranges, "dice": dice, "jams": jams}},
        ranks={"ace": {"like": "hero", "top_faces": top_faces, "wounds": 12}},
        house_rules={"cover_shift": cover_shift},
    )
    men = (
        gold.man("red", "ace", (50, 50), "gun", rulebook=rulebook),
        gold.man("blue", "ace", (53 + apart, 50), rulebook=rulebook),
    )
    start = gold.game(*men, on=table(*[area("brush", box(55, 0, 200, 200))] * cover), rulebook=rulebook)
    shoot = Shoot(0, 0, Mode.SINGLE, (1,))
    if sides is None:
        assert said is None
        assert start.refusal(shoot)
        return
    hits, ones = dice @ (d(sides) > sides - top_faces), dice @ (d(sides) == 1)
    model = exactly(hits, ">=", 1), exactly(hits, ">=", 2), exactly(ones, ">=", 1) * jams
    assert (said["wound"], said["two_wounds"], said["jam"]) == model

    card = plan_of(GOLD, start.state, "shoot", start[1]).card
    assert card.chances[0][1] == pytest.approx(float(model[0]))
    assert {chance for _, chance in card.chances} - {0} <= set(map(float, model))
    assert any("cover shift" in line.reason for line in notes_on(card)) == (cover and cover_shift != 2)

    def fate(*faces):
        after = gold.Game(start.state).do(shoot, *faces)
        assert after.rolled == [sides] * dice
        return after[1].wounds, bool(after[0].jammed)

    # Many dice have too many throws to list, so each face is then played on all the dice at once.
    if sides**dice > 300:
        for face in range(1, sides + 1):
            assert fate(*[face] * dice) == (dice * (face > sides - top_faces), jams and face == 1)
        return
    real = over_all_faces(sides, dice, fate)
    for wounds in range(dice + 1):
        assert real[wounds, True] + real[wounds, False] == exactly(hits, "==", wounds)
    assert sum(chance for (_, jammed), chance in real.items() if jammed) == model[2]


@few
@given(ours=st.integers(2, 12), theirs=st.integers(2, 8), penalty=st.integers(0, 5), rear=st.booleans())
def test_a_brawl_in_gold(ask, ours, theirs, penalty, rear):
    rulebook, said = ask(
        "gold",
        f"brawl attacker=axe defender=none rear={rear}",
        weapons={"axe": {"like": "knife", "brawl": ours}},
        house_rules={"bare_hands": theirs, "rear_penalty": penalty},
    )
    men = gold.hero("red", (50, 50), "axe"), gold.hero("blue", (54, 50), facing=0 if rear else 180)
    start = gold.game(*men, rulebook=rulebook)
    plan = plan_of(GOLD, start.state, "brawl", start[1])
    throws = [(a, b) for a in range(1, ours + 1) for b in range(1, theirs + 1)]
    real = Fraction(sum(gold.Game(start.state).do(*plan.commands, *t)[1].wounds for t in throws), len(throws))
    assert said["wound"] == real == exactly(d(ours) - d(theirs) + penalty * rear, ">", 0)
    assert plan.card.chances[0][1] == pytest.approx(float(real))
    assert len(notes_on(plan.card)) == (ours != 8) + (theirs != 4) + (rear and penalty != 2)


@few
@given(
    dice=st.tuples(st.integers(1, 2), st.integers(2, 3)),
    short=st.integers(3, 9),
    kills_on=st.integers(0, 5),
    cover=st.tuples(st.integers(-3, 0), st.integers(-3, 0)),
    rests=st.booleans(),
    inches=st.integers(3, 11),
)
def test_a_shot_in_the_jungle(ask, dice, short, kills_on, cover, rests, inches):
    rulebook, said = ask(
        "jungle",
        f"shot weapon=gun range={inches} target=stand cover=cover first_shot=yes rest={rests} range_floor=no",
        weapons={"gun": {"like": "musket", "dice": list(dice), "short_range": short, "kills_on": kills_on}},
        ranks={"guard": {"like": "european", "rests": rests}},
        house_rules={"target_in_cover": list(cover)},
    )
    column = inches > short
    margin = dice[column] @ d(6) - inches + cover[column] + (2, 3)[column] + 2 + rests
    hit, kill = exactly(margin, ">=", 0), exactly(margin, ">=", kills_on)
    assert said == ({"wound": hit - kill, "kill": kill} if hit else None)
    assume(hit)
    x = 10 + jungle.BASE + inches
    start = jungle.game(
        jungle.train(jungle.man(10, weapon="gun"), troop="guard"),
        jungle.ambush(jungle.man(x - 0.02, pace="stand")),
        on=[jungle.belt("brush", x - 1, x + 1)],
        rulebook=rulebook,
        range_floor=False,
    )
    plan = plan_of(JUNGLE, start.view, "volley", start[1])

    def fate(*faces):
        target = start.do(*plan.commands, *faces, otherwise=6)[1]
        return "kill" if target.status == "down" else "wound" if target.wounded else "miss"

    real = over_all_faces(6, dice[column], fate)
    assert {"wound": real["wound"], "kill": real["kill"]} == said
    assert dict(plan.card.chances) == pytest.approx({"to hit": hit, "kill": kill})
    assert any("target in cover" in line.reason for line in notes_on(plan.card)) == (cover != (-2, -2))


@few
@given(
    ranges=rising(2, 20, 2, 2),
    bonus=st.integers(-2, 3),
    aim=st.integers(-2, 4),
    passes_on=st.integers(8, 11),
    long_range=st.integers(-3, 0),
    share=st.sampled_from([0, 1]),
)
def test_a_shot_in_the_camisards(ask, ranges, bonus, aim, passes_on, long_range, share):
    rulebook, said = ask(
        "camisards",
        f"shot weapon=gun rank=ace range={ranges[share]}",
        weapons={"gun": {"like": "musket", "ranges": ranges, "close_bonus": bonus}},
        ranks={"ace": {"like": "royal/fusilier", "aim": aim, "arms": ["gun"]}},
        house_rules={"passes_on": passes_on, "long_range": long_range},
    )
    total = 2 @ d(6) + aim + (long_range if share else bonus)
    wound = exactly(total, ">=", passes_on)
    assert said == {"wound": wound, "close_call": exactly(total, ">=", 7) - wound}
    ace = replace(recruit(rulebook, "ace", camisards.US, 0), at=camisards.at(10), status="standing")
    start = camisards.game(ace, camisards.foe(11 + ranges[share]), rulebook=rulebook).end()
    plan = camisards.tools(start, 0)["volley"].plan(Pointer(start[1].at, 1))
    real = over_all_faces(6, 2, lambda *faces: start.do(*plan.commands, *faces, otherwise=6)[1].status)
    assert real["down"] == wound
    assert [chance for _, chance in plan.card.chances] == pytest.approx(list(said.values()))
    assert any(f"Wounds on {passes_on};" in line.reason for line in plan.card.lines)
    assert any("passes on" in line.reason for line in notes_on(plan.card)) == (passes_on != 9)


def test_a_camisard_volley_names_each_house_rule_once(ask):
    numbers = {"passes_on": 8, "close_call": 6, "long_range": -2}
    rulebook, _ = ask("camisards", "shot weapon=musket range=5 aim=0", house_rules=numbers)
    men = (camisards.man(10, 20 + 2 * aim, aim=aim) for aim in range(6))
    start = camisards.game(*men, camisards.foe(25), rulebook=rulebook).end()
    card = camisards.tools(start, *range(6))["volley"].plan(Pointer(start[6].at, 6)).card
    assert [line.reason for line in notes_on(card)] == [
        f"{HOUSE_RULE}: {k.replace('_', ' ')}" for k in numbers
    ]
    assert "Wounds on 8; a close call on 6" in [line.reason for line in card.lines]


@pytest.mark.parametrize(("demoralised", "best"), [(-2, 1), (0, 0)])
def test_the_best_camisard_fighter_is_picked_by_the_games_own_modifier(demoralised, best):
    rulebook = small("camisards", f"house_rules: {{demoralised: {demoralised}}}").rulebook
    men = camisards.man(9, fight=2, demoralised=True), camisards.man(11, fight=1), camisards.foe(10)
    (fight,) = split(camisards.laid_out(*men, rulebook=rulebook).state, camisards.US)
    assert fight.attackers[0].id == best
