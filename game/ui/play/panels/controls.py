"""The bottom bar of a game: the chosen figures, what they can do, and the buttons that end a turn."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.presentation.orders import DialSetting
from game.ui.play.input.deployment_input import DeploymentInput
from game.ui.play.input.order_input import OrderInput
from game.ui.play.panels.common_panels import draw_bar
from game.ui.play.panels.figure_sheet import draw_sheet
from game.ui.play.session import Session
from game.ui.toolkit import keys, theme, widgets
from game.ui.toolkit.gui import Gui

SHEET = 366
WIDEST_TOOL, NARROW_TOOL, FEW = 92, 72, 5
"""The widths of tool buttons. More than a few are all narrow, and so keep their places as some go."""
LONE_TOOL = 63
"""The width where men act singly. A dozen fit the smallest window, so none moves from man to man."""
SETTING = 104

_order_button = partial(widgets.button, once=True)


def draw_controls(gui: Gui, bar: FRect, session: Session) -> None:
    inputs = session.user_input, session.muster_input
    depends_on = inputs, session.auto_playing, len(session.seat.history), session.can_skip
    gui.cached("controls", bar, depends_on, partial(_draw_controls, gui, bar, session))


def draw_result_bar(gui: Gui, bar: FRect, show: Callable[[], None]) -> None:
    draw_bar(gui, bar)
    rect = FRect(bar.right - 236, bar.top + 16, 224, bar.height - 32)
    _order_button(gui, "finish", rect, "The result", show, icon="trophy", lit=True)


def _draw_controls(gui: Gui, bar: FRect, session: Session) -> None:
    draw_bar(gui, bar)
    bar, user_input = bar.inflate(-24, -18), session.user_input
    ends = FRect(bar.right - 224, bar.top, 224, bar.height)
    history = FRect(ends.left - 44, bar.top, 36, bar.height / 2 - 2)
    undo_why_not, redo_why_not = session.why_no_undo(), session.why_no_redo()
    if undo_why_not and not session.host.why_no_retyping():
        tip = "Correct the last roll of real dice. Any orders since are taken back"
        widgets.button(gui, "undo", history, "", session.retype, icon="undo", tip=tip, once=True)
    else:
        widgets.button(gui, "undo", history, "", session.undo, icon="undo", why_not=undo_why_not, tip="Undo")
    history.bottom = bar.bottom
    widgets.button(gui, "redo", history, "", session.redo, icon="redo", why_not=redo_why_not, tip="Redo")
    _draw_end_buttons(gui, ends, session)
    if user_input and user_input.figure is not None:
        sheet = FRect(bar.left, bar.top, SHEET, bar.height)
        draw_sheet(gui, sheet, session.rules, user_input, user_input.figure)
    if isinstance(user_input, OrderInput) and user_input.tools:
        left = bar.left + (SHEET + 8 if user_input.selection else 0)
        _draw_tools(gui, FRect(left, bar.top, history.left - 8 - left, bar.height), user_input)


def _draw_tools(gui: Gui, room: FRect, user_input: OrderInput) -> None:
    # Room is kept for the largest dial, so that the buttons stay put as tools are picked.
    most = max((len(tool.dial.settings) for tool in user_input.tools if tool.dial), default=0)
    pitch = min(SETTING, (room.width - 10) / (most + 0.7 * len(user_input.tools)))
    dials = pitch * most
    widest = WIDEST_TOOL if most or len(user_input.tools) <= FEW else NARROW_TOOL
    if user_input.selection and not (most or user_input.orders.groups):
        widest = LONE_TOOL
    width = min(room.width - dials - 10 * bool(dials), widest * len(user_input.tools) - 4)
    row = FRect(room.topleft, (width, room.height))
    for cell, tool in zip(widgets.columns(row, len(user_input.tools), 4), user_input.tools, strict=True):
        why_not, pick = tool.refusal.reason if tool.refusal else None, partial(user_input.pick, tool)
        lit = tool is user_input.tool
        _order_button(
            gui,
            tool.id,
            cell,
            tool.label,
            pick,
            icon=tool.icon or tool.id,
            why_not=why_not,
            tip=tool.prompt,
            lit=lit,
        )
    dial = user_input.tool and user_input.tool.dial
    for place, setting in enumerate(dial.settings if dial else ()):
        cell = FRect(row.right + 10 + pitch * place, room.top, pitch - 2, room.height)
        _draw_setting(gui, cell, f"setting-{place + 1}", setting, user_input)


def _draw_setting(gui: Gui, cell: FRect, name: str, setting: DialSetting, user_input: OrderInput) -> None:
    turn, lit = partial(user_input.turn_dial, setting.id), setting.id == user_input.setting
    tip = f"{setting.tip} ({keys.cap(name)})".removesuffix(" ()")
    hovered = gui.hotspot(name, cell, turn, setting.why_not, tip)
    colour = theme.FADED if setting.why_not else theme.GOLD if lit else theme.PARCHMENT
    gui.box(cell, widgets.fill_for(lit, hovered, theme.CARD), theme.GOLD if lit else theme.LINE)
    label, *rest = gui.wrap(setting.label, theme.LABEL, (cell.width - 30) * 1.15)
    heading = cell.top + 15 if rest or setting.lines else cell.centery
    gui.icon(setting.icon or setting.id, (cell.left + 14, heading), 19, colour)
    gui.text(label, (cell.left + 27, heading), theme.LABEL, colour, width=cell.width - 30)
    colour = theme.FADED if setting.why_not else theme.PARCHMENT
    for row, line in enumerate((*rest, *setting.lines)):
        at = cell.centerx, cell.top + 35 + 15 * row
        gui.text(line, at, theme.SMALL, colour, "center", cell.width - 6)


def _draw_end_buttons(gui: Gui, rect: FRect, session: Session) -> None:
    """Draws the two buttons that play a decision for the player and that end it."""
    user_input, auto = session.user_input, session.do_it_for_me
    left, right = widgets.columns(rect, 2)
    auto_button = partial(_order_button, gui, "auto", left)
    finish_button = partial(_order_button, gui, "finish", right)
    if muster := session.muster_input:
        tip, broken = "Goes back to the ready-made force", " ".join(muster.broken) or None
        widgets.button(gui, "auto", left, "Ready-made", muster.reset, icon="auto", tip=tip)
        finish_button("Muster", muster.buy, icon="muster", why_not=broken, lit=True)
        return
    if session.auto_playing:
        auto_button("Stop", auto, icon="pause", tip="Take the turn back", lit=True)
    if isinstance(user_input, DeploymentInput):
        why_not = None if user_input.draft else "Place each man by clicking, or click Do it for me."
        accept = partial(session.accept, user_input.draft)
        finish_button("Accept", accept, icon="done", why_not=why_not, lit=True)
        why_not = "Adjust the draft, or accept it." if user_input.draft else None
        tip = "Drafts places for all your figures, which you can then adjust"
        auto_button("Do it for me", auto, icon="auto", why_not=why_not, tip=tip)
    elif user_input:
        orders, asked = user_input.orders, user_input.asked_to_finish
        if orders.finish:
            label, tip = "End anyway" if asked else orders.finish_label, orders.finish_tip
            why_not, lit = user_input.why_not_finish(), asked or user_input.bot_is_done or not orders.figures
            finish_button(label, user_input.finish, icon="end-turn", why_not=why_not, tip=tip, lit=lit)
        why_not = "The bot would do no more." if user_input.bot_is_done else None
        why_not = why_not if user_input.has_work else "Nobody is left to act."
        tip = "Does the rest for you; you can stop it, and you have the last word"
        auto_button("Do it for me", auto, icon="auto", why_not=why_not, tip=tip)
    elif session.can_skip:
        tip = "Skip to the next player's decision"
        widgets.button(gui, "skip", right, "Skip", session.skip, icon="speed", tip=tip)
