"""The tools for volleys, single shots and loading, each with its card of odds."""

from contextlib import suppress
from functools import cached_property

from game.errors import Refusal
from game.presentation.orders import Plan, Pointer, Tool, offer
from game.rules.engine import able
from game.rules.rolls import percent
from game.rulesets.jungle.presentation.odds_cards import shot_card, volley_card
from game.rulesets.jungle.presentation.selection_text import name_of, refuse
from game.rulesets.jungle.rules.fire_table import FIRER, chances, shooting_roll
from game.rulesets.jungle.rules.shooting import (
    Aim,
    Declare,
    Fire,
    Reload,
    check_can_fire,
    check_can_load,
    take_aim,
)
from game.rulesets.jungle.rules.state import Jungle, Man
from game.rulesets.jungle.rules.terrain import nearest, sight
from game.rulesets.jungle.suggestions.volleys import Sighting, TargetChooser, any_hit, expected_hits
from game.rulesets.tool_parts import cover_pieces, pointed_figure
from game.table.layout import Layout
from game.table.pieces import Area
from game.table.regions import Region

LONG_ODDS = 0.1
"""A volley that promises fewer hits is labelled with its chance of any."""


class FireTools:
    """Builds the tools for firing and loading, for some men of the drawn unit."""

    def __init__(self, state: Jungle, men: list[Man]):
        self.state, self.men = state, men
        self.able = able(state, men, check_can_fire)
        self.loaders = able(state, (man for man in men if not man.loaded), check_can_load)
        self._whole_unit = len(men) == len(state.men_of(men[0].unit))
        self._volleys: dict[int | None, list[Sighting]] = {}

    def volley(self, unit: int | None) -> list[Sighting]:
        if unit not in self._volleys:
            self._volleys[unit] = self._chooser.volley(unit)
        return self._volleys[unit]

    @property
    def is_worthwhile(self) -> bool:
        return expected_hits(self.volley(None)) >= LONG_ODDS

    def fire(self, suggested: bool) -> Tool:
        def needs() -> None:
            self._check_able()
            if not self.volley(None):
                raise Refusal("No enemy is in sight and in range.")

        if self._whole_unit and self.volley(None) and not self.is_worthwhile:
            prompt = "No shot is worth the powder: click End card, or an enemy to fire anyway."
        elif self._whole_unit:
            who = name_of(self.state, self.men)
            prompt = f"{who}: click an enemy to fire, or End card to hold your fire."
        else:
            prompt = "Click a target. The unit fires together, at your next volley or when the card ends."
        label = "Volley" if self._whole_unit else "Aim"
        return offer("volley", label, prompt, self.plan, needs, tags=self.tags, suggested=suggested)

    def reload(self) -> Tool:
        plan = Plan((Reload(tuple(man.id for man in self.loaders)),), "reload")

        def needs() -> None:
            if not self.loaders:
                full = all(man.loaded for man in self.men)
                they = "have no empty weapon" if full else "have no time left to reload on this card"
                refuse(self.state, self.men, check_can_load, they)

        prompt = "All with an empty weapon spend the card reloading. A pistol takes half of it."
        return offer("reload", "Reload", prompt, lambda _: plan, needs, instant=True)

    def tags(self) -> dict[int, str]:
        state, found = self.state, {}
        if len(self.men) == 1 and self.able:
            for foe in state.enemies(self.men[0].side):
                with suppress(Refusal):
                    if hit := chances(take_aim(state, self.men[0], foe.id)).hit:
                        found[foe.id] = f"{hit:.0%}"
            return found
        for unit in self._chooser.units_in_sight:
            if shots := self._shots_at(unit):
                mark = nearest(self.men[0].at, (state.figures[shot.aim[1]] for shot in shots))
                hits = expected_hits(shots)
                found[mark.id] = f"{hits:.1f} hits" if hits >= LONG_ODDS else percent(any_hit(shots))
        return found

    def plan(self, pointer: Pointer) -> Plan:
        state, target = self.state, self.state.figures[pointed_figure(pointer)]
        self._check_able()
        if len(self.men) == 1:
            return self._single(self.men[0], target)
        volley = self.volley(target.unit)
        if not self._shots_at(target.unit):
            shooting_roll(take_aim(state, nearest(target.at, self.able), target.id))
            hint = "Click one man, to aim him."
            raise Refusal(f"Their chances against that unit are too poor for a volley. {hint}")
        aims = tuple(shot.aim for shot in volley)
        return Plan(
            (Fire(aims) if self._whole_unit else Declare(aims),),
            "fire the volley" if self._whole_unit else "give them these targets",
            card=volley_card(state, target, volley, len(self.able) - len(volley)),
            shots=tuple((state.figures[man].at, state.figures[foe].at) for man, foe in aims),
            pieces=self._cover(aims),
        )

    @cached_property
    def _chooser(self) -> TargetChooser:
        return TargetChooser(self.state, self.able)

    def _shots_at(self, unit: int) -> list[Sighting]:
        return [shot for shot in self.volley(unit) if self.state.figures[shot.aim[1]].unit == unit]

    def _cover(self, aims: tuple[Aim, ...]) -> tuple[int, ...]:
        """The pieces that cover the targets. The outline of one that fills the table would say nothing."""
        figures, layout = self.state.figures, self.state.table.layout
        pieces = cover_pieces(sight(self.state, figures[man], figures[foe]) for man, foe in aims)
        return tuple(piece for piece in pieces if not _fills(layout, piece))

    def _check_able(self) -> None:
        if self.able:
            return
        loaded = [man for man in self.men if man.loaded]
        if self.state.card.fired:
            they = "have fired their volley for this card"
        elif not loaded:
            they = "have no weapon ready"
        elif any(man.pace not in FIRER for man in loaded):
            they = "cannot fire after crawling or running"
        elif any(man.busy for man in loaded):
            they = "have spent this card reloading"
        else:
            they = "have no man with a weapon ready who is on his feet and out of the melee"
        refuse(self.state, self.men, check_can_fire, they)

    def _single(self, man: Man, target: Man) -> Plan:
        shot = take_aim(self.state, man, target.id)
        aims = ((man.id, target.id),)
        return Plan(
            (Fire(aims) if self._whole_unit else Declare(aims),),
            "fire" if self._whole_unit else "make him the target",
            label=f"{shot.range} in",
            aims=(target.at,),
            card=shot_card(self.state, target, shot),
            pieces=self._cover(aims),
        )


def _fills(layout: Layout, piece: int) -> bool:
    """Whether a piece is ground that reaches all four corners of the table."""
    if not isinstance(area := layout.pieces[piece], Area):
        return False
    ground = Region.inside(area.outline)
    return all((x, y) in ground for x in (1, layout.width - 1) for y in (1, layout.depth - 1))
