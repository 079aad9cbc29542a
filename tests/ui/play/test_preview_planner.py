import math

import pytest

from game.background_call import with_pauses
from game.ui.play.overlays.preview_planner import Planner

A, B, C = (1.0, 1.0), (2.0, 2.0), (3.0, 3.0)
NO_TIME, ALL_DAY = -math.inf, math.inf


@pytest.fixture
def planner():
    """Its plan for three men is the spot, once for each. It has answered for A."""
    planner = Planner(lambda at: [at for _ in with_pauses(range(3))])
    planner.at_once(A)
    return planner


def test_a_sweeping_mouse_is_answered_a_man_a_frame_when_time_is_short(planner):
    assert [planner.follow(at, NO_TIME) for at in (B, C, B, C)] == [[A] * 3] * 3 + [[B] * 3]


def test_with_time_to_spare_it_is_answered_in_the_same_frame(planner):
    assert planner.follow(B, ALL_DAY) == [B] * 3


def test_a_mouse_at_rest_is_shown_what_a_click_would_do(planner):
    planner.follow(B, NO_TIME)
    planner.follow(C, NO_TIME)
    assert planner.follow(C, NO_TIME) == [C] * 3


def test_a_half_made_plan_never_comes_back_after_another_order(planner):
    planner.follow(B, NO_TIME)
    assert planner.at_once(None) is None
    planner.at_once(A)
    assert planner.follow(C, ALL_DAY) == [C] * 3
