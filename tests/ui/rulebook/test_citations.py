"""Every line that a card can show leads to a passage of its rule set's page."""

import ast
from contextlib import suppress
from fnmatch import fnmatchcase
from functools import cache
from itertools import product
from pathlib import Path

import pytest

import game.rulesets
from game.errors import Refusal
from game.rules.rolls import Modifier
from game.rulesets.camisards.rules import shooting as camisards
from game.rulesets.camisards.rules.charts import PRINTED as CAMISARDS_RULEBOOK
from game.rulesets.gold.rules import brawl, fire_table, gates
from game.rulesets.gold.rules.charts import PRINTED as GOLD_RULEBOOK
from game.rulesets.jungle.rules import fire_table as jungle
from game.rulesets.jungle.rules import melee, morale
from game.rulesets.jungle.rules.charts import PRINTED as JUNGLE_RULEBOOK
from game.ui.rulebook.citations import citation, passage
from game.ui.shared.rule_pages import PAGES, Paragraph, TextTable, plain, read

RULES = Path(game.rulesets.__file__).parent
YES_NO = False, True


def guns(rulebook):
    return [weapon.id for weapon in rulebook.weapons if weapon.ranges]


def gold_rolls():
    rulebook = GOLD_RULEBOOK
    for weapon, mode, apart, cover in product(guns(rulebook), fire_table.Mode, (5, 45), YES_NO):
        with suppress(Refusal):
            yield fire_table.shooting_roll(
                rulebook, weapon, "hero", mode, (fire_table.ShotTarget(apart, cover),) * mode.shots
            )
    yield from (brawl.brawl_roll(rulebook, weapon, weapon, True) for weapon in (*rulebook.weapon, "none"))
    yield gates.forcing_roll(rulebook)


def jungle_rolls():
    rulebook = JUNGLE_RULEBOOK
    shots = product(rulebook.weapon, (3, 12, 13), jungle.FIRER, jungle.TARGET, jungle.COVER)
    for shot, flag in product(shots, jungle.FLAGS):
        with suppress(Refusal):
            yield jungle.shooting_roll(jungle.Shot(rulebook, *shot, armour=True, **{flag: True}))
    yield from (melee.melee_roll(rulebook, *[melee.Fighter(arm, True)] * 2) for arm in melee.ARMS)
    for troop in rulebook.rank:
        yield morale.morale_roll(morale.MoraleTest(rulebook, troop, 9, 2, *[True] * 4))


def camisards_rolls():
    for gun, apart, cover in product(guns(CAMISARDS_RULEBOOK), (3, 8), camisards.COVERS):
        yield camisards.shooting_roll(camisards.Shot(CAMISARDS_RULEBOOK, gun, apart, 1, cover, True))


ROLLS = {"gold": gold_rolls, "jungle": jungle_rolls, "camisards": camisards_rolls}


def calls(path, name):
    nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
    return [node.args for node in nodes if isinstance(node, ast.Call) and ast.unparse(node.func) == name]


def spelt(node, blank):
    """A string in the source, with something in each of its blanks."""
    parts = node.values if isinstance(node, ast.JoinedStr) else [node]
    return "".join(part.value if isinstance(part, ast.Constant) else blank for part in parts)


@cache
def lines_of(rules):
    """Those of every roll; and, read from the source, those that need a whole position."""
    lines = {line for roll in ROLLS[rules]() for line in roll.modifiers}
    if rules == "gold":
        lines |= {Modifier(f"{rank.title} hits on", "6") for rank in GOLD_RULEBOOK.ranks}
    if rules == "camisards":
        reasons = [row.elts[0].value for row in calls(RULES / "camisards/rules/combat.py", "bonuses")[0]]
        lines |= {Modifier(words, "+1") for why in reasons for words in (why, f"Enemy: {why.lower()}")}
    for path in (RULES / rules / "presentation").glob("*.py"):
        for reason, effect in calls(path, "Modifier"):
            if not any(fnmatchcase(line.reason, spelt(reason, "*")) for line in lines):
                lines.add(Modifier(spelt(reason, "3"), spelt(effect, "3")))
    if rules != "gold":
        lines |= {Modifier(f"{line.reason} (3 of them)", line.effect) for line in lines}
    return lines


def lit(rules, reason, effect="+1"):
    """The whole paragraph or row, and the words that are marked in it."""
    page = read(rules)
    (block, row, column), letters = passage(page, Modifier(reason, effect))
    texts = (
        page.blocks[block].rows[row] if isinstance(page.blocks[block], TextTable) else page.blocks[block][:1]
    )
    return " | ".join(map(plain, texts[column:])), plain(texts[column])[letters.start : letters.stop]


@pytest.mark.parametrize("rules", game.rulesets.RULE_SETS)
def test_every_line_leads_to_a_passage_and_no_citation_is_idle(rules):
    page = read(rules)
    assert {line for line in lines_of(rules) if not passage(page, line)} == set()
    assert {citation(page, line) for line in lines_of(rules)} == set(page.citations)


def test_a_jungle_modifier_lights_the_row_that_holds_its_numbers():
    keys = *jungle.FIRER.values(), *jungle.TARGET.values(), *jungle.COVER.values(), *jungle.FLAGS.values()
    for key in filter(None, keys):
        reason, (short, long) = jungle.modifier_name(key), getattr(JUNGLE_RULEBOOK.numbers, key)
        assert lit("jungle", reason)[0].split(" | ")[1:3] == [f"{short:+}", f"{long:+}"]


def test_lines_that_read_alike_lead_to_their_own_words():
    assert lit("jungle", "In jungle", "+2")[0] == "Europeans in jungle | +2"
    assert lit("jungle", "In jungle", "-3")[0] == "Indios or Mamelucos in jungle | -3"
    assert lit("gold", "Revolver, 18.0 cm")[0].startswith("Revolver | 10 | 20")
    assert lit("gold", "Defends with revolver")[0].startswith("Revolver | Rifle")
    assert lit("camisards", "Walked (2 of them)")[1] == "having walked is -1"


def test_a_line_that_the_page_does_not_know_leads_nowhere():
    assert passage(read("gold"), Modifier("Sun in his eyes", "-1")) is None


@pytest.mark.parametrize("name", PAGES)
def test_links_between_pages_lead_to_sections_that_exist(name):
    spans = [span for block in read(name).blocks if isinstance(block, Paragraph) for span in block.text]
    links = [span.link for span in spans if span.link]
    assert links
    for page, section in links:
        assert section in ("", *(heading.section for heading in read(page).headings))
