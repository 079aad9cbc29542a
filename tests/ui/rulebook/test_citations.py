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
from game.rulesets.gold.rules import brawl, fire_table, gates
from game.rulesets.jungle.rules import fire_table as jungle
from game.rulesets.jungle.rules import melee, morale
from game.ui.rulebook.citations import citation, passage
from game.ui.shared.rule_pages import PAGES, Paragraph, TextTable, plain, read

RULES = Path(game.rulesets.__file__).parent
YES_NO = False, True


def gold_rolls():
    for weapon, mode, apart, cover in product(weapons.FIRE_TABLE, fire_table.Mode, (5, 45), YES_NO):
        with suppress(Refusal):
            yield fire_table.shooting_roll(
                weapon, "hero", mode, (fire_table.ShotTarget(apart, cover),) * mode.shots
            )
    yield from (brawl.brawl_roll(weapon, weapon, True) for weapon in (*weapons.WEAPONS, "none"))
    yield gates.FORCING


def jungle_rolls():
    shots = product(jungle.WEAPONS, (3, 12, 13), jungle.FIRER, jungle.TARGET, jungle.COVER)
    for shot, flag in product(shots, jungle.FLAGS):
        with suppress(Refusal):
            yield jungle.shooting_roll(jungle.Shot(*shot, european=True, **{flag: True}))
    yield from (melee.melee_roll(*[melee.Fighter(arm, True)] * 2) for arm in melee.ARMS)
    yield from (morale.morale_roll(morale.MoraleTest(troop, 9, 2, *[True] * 4)) for troop in morale.DICE)


def camisards_rolls():
    for gun, apart, cover in product(camisards.RANGES, (3, 8), camisards.COVER):
        yield camisards.shooting_roll(camisards.Shot(gun, apart, 1, cover, True))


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
        lines |= {Modifier(f"{rank.capitalize()} hits on", "6") for rank in RANKS}
    if rules == "camisards":
        reasons = [row.elts[0].value for row in calls(RULES / "camisards/rules/combat.py", "bonuses")[0]]
        lines |= {Modifier(words, "+1") for why in reasons for words in (why, f"Enemy: {why.lower()}")}
    for path in (RULES / rules / "presentation").glob("*.py"):
        for reason, effect in calls(path, "Modifier"):
            if spelt(reason, "*") == "* (* of them)":
                lines |= {Modifier(f"{line.reason} (3 of them)", line.effect) for line in lines}
            elif not any(fnmatchcase(line.reason, spelt(reason, "*")) for line in lines):
                lines.add(Modifier(spelt(reason, "3"), spelt(effect, "3")))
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
    rows = *jungle.FIRER.values(), *jungle.TARGET.values(), *jungle.COVER.values(), *jungle.FLAGS.values()
    for reason, short, long in filter(None, rows):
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
