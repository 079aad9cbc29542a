"""The options of a gold scenario that depend on its teams and its band."""

from collections.abc import Sequence

from game.rules.scenario.options import OptionChooser, OptionValue
from game.rulesets.gold.scenario import sections

LARGEST_BAND = 120
BAND_DICE = 2


def choose_team_size(
    chooser: OptionChooser, teams: Sequence[sections.Team], playing: Sequence[sections.Team]
) -> None:
    """Adds the option `team_size`. Saves may hold too large a size, which is accepted but not shown."""
    largest = max(len(team.figures) for team in playing)
    fewest, most = min(2, largest), max(4, *(len(team.figures) for team in teams))
    about = "Figures in each team, at most."
    chooser.choose("team_size", "Team size", range(fewest, most + 1), largest, about)
    chooser.amend("team_size", values=range(fewest, largest + 1))
    if int(chooser["team_size"]) > largest:
        chooser.amend("team_size", value=largest, no_effect=f"no team in play has more than {largest}")


def level_of(band: sections.Band, difficulty: OptionValue | None) -> sections.Difficulty:
    return band.difficulty.get(str(difficulty), sections.Difficulty())


def choose_for_the_band(chooser: OptionChooser, band: sections.Band, teams: int) -> None:
    """Adds the band's options. The difficulty only sets defaults, so what is shown is what is played."""
    level = sections.Difficulty()
    if band.difficulty:
        levels = [name for name in ("easy", "normal", "hard") if name in ("normal", *band.difficulty)]
        chooser.choose("difficulty", "Difficulty", levels, "normal", "The band's size, arms and dice.")
        level = level_of(band, chooser["difficulty"])
    size = min(LARGEST_BAND, teams * (band.per_team if level.per_team is None else level.per_team))
    chooser.choose(
        "band_size", "Band size", range(LARGEST_BAND + 1), size, "The bandoleros in its start zones."
    )
    # The choices are the same at every difficulty, so that changing it spoils no choice already made.
    most = BAND_DICE + max((each.extra_dice for each in band.difficulty.values()), default=0)
    about = "D6 rolled each turn to activate the band."
    chooser.choose("band_dice", "Band dice", range(1, most + 1), BAND_DICE + level.extra_dice, about)
    about = "Shared: by each player. Seat: on its own turn. None: no band."
    ways = ("shared", "seat", "none") if teams > 1 else ("shared", "seat")
    chooser.choose("band", "Band is run", ways, "shared" if teams > 1 else "seat", about)
    chooser.choose("rising", "Fallen rise", (True, False), True, "A thin band gets D6 men back each round.")

    if teams == 1:
        why = "a lone team has no rival to set the band on" * (chooser["band"] == "shared")
        chooser.amend("band", values=(chooser["band"],), no_effect=why)
    elif chooser["band"] == "seat":
        chooser.amend("band_dice", label="Band dice per team", about="D6 a round for each surviving team.")
    if band.difficulty and chooser["difficulty"] != "normal" and not _alters_the_band(chooser, level):
        chooser.amend("difficulty", no_effect="band_size and band_dice settle all that it would change")
    if chooser["band"] == "none":
        for key in ("band_size", "band_dice", "rising", *["difficulty"] * bool(band.difficulty)):
            chooser.rule_out(key, "there is no band")
    elif not (chooser["band_size"] or band.peasants or band.sentries or _has_reinforcements(band)):
        chooser.rule_out("rising", "the band has no men who could rise")
        if band.jefe == "none":
            chooser.rule_out("band_dice", "the band has no men")
            chooser.rule_out("band", "the band has no men")


def _has_reinforcements(band: sections.Band) -> bool:
    return any(event.footmen or event.riders for event in band.events)


def _alters_the_band(chooser: OptionChooser, level: sections.Difficulty) -> bool:
    """Whether any of what a difficulty changes is left to it by the other options."""
    size = level.per_team is not None and not chooser.is_written("band_size")
    dice = level.extra_dice and not chooser.is_written("band_dice")
    return bool(size or dice or (chooser["band_size"] and (level.footmen or level.riders)))
