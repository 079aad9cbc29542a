"""The bottom bar of a game: the chosen figures, what they can do, and the buttons that end a turn."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.presentation.orders import Setting
from game.ui.play.input.deployment_input import Placer
from game.ui.play.input.order_input import Commander
from game.ui.play.panels.figure_sheet import draw_sheet
from game.ui.play.panels.frame import draw_bar
from game.ui.play.session import Session
from game.ui.toolkit import keys, theme, widgets
from game.ui.toolkit.gui import Gui

SHEET = 366
WIDEST_TOOL, NARROW_TOOL, FEW = 92, 72, 5
"""Past a few they are all narrow, and so keep their places as the last ones come and go."""
LONE_TOOL = 63
"""Where men act singly. A dozen fit the smallest window, so they keep their places from man to man."""
SETTING = 104

_order_button = partial(widgets.button, once=True)


def draw_controls(gui: Gui, bar: FRect, session: Session) -> None:
    about = session.hands, session.buyer, session.helping, len(session.seat.history), session.can_skip
    gui.kept("controls", bar, about, partial(_draw_controls, gui, bar, session))


def draw_result_bar(gui: Gui, bar: FRect, show: Callable[[], None]) -> None:
    draw_bar(gui, bar)
    rect = FRect(bar.right - 236, bar.top + 16, 224, bar.height - 32)
    _order_button(gui, "finish", rect, "The result", show, icon="trophy", lit=True)


def _draw_controls(gui: Gui, bar: FRect, session: Session) -> None:
    draw_bar(gui, bar)
    bar, hands = bar.inflate(-24, -18), session.hands
    ends = FRect(bar.right - 224, bar.top, 224, bar.height)
    history = FRect(ends.left - 44, bar.top, 36, bar.height / 2 - 2)
    widgets.button(
        gui, "undo", history, "", session.undo, icon="undo", why_not=session.why_no_undo(), tip="Undo"
    )
    history.bottom = bar.bottom
    widgets.button(
        gui, "redo", history, "", session.redo, icon="redo", why_not=session.why_no_redo(), tip="Redo"
    )
    _draw_ends(gui, ends, session)
    if hands and hands.figure is not None:
        draw_sheet(gui, FRect(bar.left, bar.top, SHEET, bar.height), session.rules, hands, hands.figure)
    if isinstance(hands, Commander) and hands.tools:
        left = bar.left + (SHEET + 8) * bool(hands.selection)
        _draw_tools(gui, FRect(left, bar.top, history.left - 8 - left, bar.height), hands)


def _draw_tools(gui: Gui, room: FRect, hands: Commander) -> None:
    # Room is kept for the largest dial, so that the buttons stay put as tools are picked.
    most = max((len(tool.dial.settings) for tool in hands.tools if tool.dial), default=0)
    pitch = min(SETTING, (room.width - 10) / (most + 0.7 * len(hands.tools)))
    dials = pitch * most
    widest = WIDEST_TOOL if most or len(hands.tools) <= FEW else NARROW_TOOL
    if hands.selection and not (most or hands.orders.groups):
        widest = LONE_TOOL
    row = FRect(
        room.topleft,
        (min(room.width - dials - 10 * bool(dials), widest * len(hands.tools) - 4), room.height),
    )
    for cell, tool in zip(widgets.columns(row, len(hands.tools), 4), hands.tools, strict=True):
        why_not, pick = tool.refusal.reason if tool.refusal else None, partial(hands.pick, tool)
        lit = tool is hands.tool
        _order_button(
            gui, tool.id, cell, tool.label, pick, icon=tool.id, why_not=why_not, tip=tool.prompt, lit=lit
        )
    for place, setting in enumerate(hands.tool.dial.settings if hands.tool and hands.tool.dial else ()):
        cell = FRect(row.right + 10 + pitch * place, room.top, pitch - 2, room.height)
        _draw_setting(gui, cell, f"setting-{place + 1}", setting, hands)


def _draw_setting(gui: Gui, cell: FRect, name: str, setting: Setting, hands: Commander) -> None:
    turn, lit = partial(hands.turn_dial, setting.id), setting.id == hands.setting
    hovered = gui.hot(
        name, cell, turn, setting.why_not, f"{setting.tip} ({keys.cap(name)})".removesuffix(" ()")
    )
    ink = theme.FADED if setting.why_not else theme.GOLD if lit else theme.PARCHMENT
    gui.box(
        cell,
        theme.CHOSEN if lit else theme.HOVER if hovered else theme.CARD,
        theme.GOLD if lit else theme.LINE,
    )
    label, *rest = gui.wrap(setting.label, theme.LABEL, (cell.width - 30) * 1.15)
    heading = cell.top + 15 if rest or setting.lines else cell.centery
    gui.icon(setting.icon or setting.id, (cell.left + 14, heading), 19, ink)
    gui.text(label, (cell.left + 27, heading), theme.LABEL, ink, width=cell.width - 30)
    for row, line in enumerate((*rest, *setting.lines)):
        at = cell.centerx, cell.top + 35 + 15 * row
        gui.text(
            line,
            at,
            theme.SMALL,
            theme.FADED if setting.why_not else theme.PARCHMENT,
            "center",
            cell.width - 6,
        )


def _draw_ends(gui: Gui, rect: FRect, session: Session) -> None:
    hands = session.hands
    left, right = widgets.columns(rect, 2)
    if buyer := session.buyer:
        tip, broken = "Goes back to the ready-made force", " ".join(buyer.broken) or None
        widgets.button(gui, "auto", left, "Ready-made", buyer.reset, icon="auto", tip=tip)
        _order_button(gui, "finish", right, "Muster", buyer.buy, icon="muster", why_not=broken, lit=True)
        return
    if session.helping:
        _order_button(
            gui, "auto", left, "Stop", session.do_it_for_me, icon="pause", tip="Take the turn back", lit=True
        )
    if hands is None:
        if session.can_skip:
            widgets.button(
                gui,
                "skip",
                right,
                "Skip",
                session.skip,
                icon="speed",
                tip="Skip to the next player's decision",
            )
        return
    if isinstance(hands, Placer):
        idle = "Adjust the draft, or accept it." if hands.draft else None
        tip = "Drafts places for all your figures, which you can then adjust"
        why_not = None if hands.draft else "Place each man by clicking, or click Do it for me."
        accept = partial(session.accept, hands.draft)
        _order_button(gui, "finish", right, "Accept", accept, icon="done", why_not=why_not, lit=True)
    else:
        idle = "The bot would do no more." if hands.advised else None
        idle = idle if hands.has_work else "Nobody is left to act."
        tip = "Does the rest for you; you can stop it, and you have the last word"
        if hands.orders.finish:
            label, why_not = (
                "End anyway" if hands.asked_to_finish else hands.orders.finish_label,
                hands.why_not_finish(),
            )
            lit = hands.asked_to_finish or hands.advised or not hands.orders.figures
            _order_button(
                gui,
                "finish",
                right,
                label,
                hands.finish,
                icon="end-turn",
                why_not=why_not,
                tip=hands.orders.finish_tip,
                lit=lit,
            )
    _order_button(gui, "auto", left, "Do it for me", session.do_it_for_me, icon="auto", why_not=idle, tip=tip)
