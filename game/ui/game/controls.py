"""The bottom bar of a game: the chosen figure, what he can do, and the buttons that end a turn."""

from functools import partial

from pygame import FRect

from game.rules.core.orders import Sheet
from game.ui import keys, theme, widgets
from game.ui.game.commander import Commander
from game.ui.game.frame import draw_bar
from game.ui.game.placer import Placer
from game.ui.game.session import Session
from game.ui.gui import Gui
from game.ui.paint.figures import portrait

SHEET = 366
WIDEST_TOOL = 92


def draw_controls(gui: Gui, bar: FRect, session: Session) -> None:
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
        sheet = session.match.rules.sheet(hands.view, hands.figure)
        _draw_sheet(gui, FRect(bar.left, bar.top, SHEET, bar.height), hands, hands.figure, sheet)
    if isinstance(hands, Commander) and hands.tools:
        left = bar.left + SHEET + 8
        width = min(history.left - 8 - left, WIDEST_TOOL * len(hands.tools))
        for cell, tool in zip(
            widgets.columns(FRect(left, bar.top, width, bar.height), len(hands.tools), 4),
            hands.tools,
            strict=True,
        ):
            why_not = tool.refusal.reason if tool.refusal else None
            widgets.button(
                gui,
                tool.id,
                cell,
                tool.label,
                partial(hands.pick, tool),
                icon=tool.id,
                why_not=why_not,
                tip=tool.prompt,
                lit=tool is hands.tool,
            )


def _draw_ends(gui: Gui, rect: FRect, session: Session) -> None:
    hands = session.hands
    left, right = widgets.columns(rect, 2)
    if session.helping:
        widgets.button(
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
        widgets.button(gui, "finish", right, "Accept", accept, icon="done", why_not=why_not, lit=True)
    else:
        waiting = len(hands.orders.figures)
        idle, tip = (
            None if waiting else "Nobody is left to act.",
            "Plays the rest for you; you can stop it, and you end the turn",
        )
        label = "Sure?" if hands.asked_to_finish else hands.orders.finish_label
        widgets.button(
            gui,
            "finish",
            right,
            label,
            hands.finish,
            icon="end-turn",
            lit=hands.asked_to_finish or not waiting,
        )
    widgets.button(
        gui, "auto", left, "Do it for me", session.do_it_for_me, icon="auto", why_not=idle, tip=tip
    )


def _draw_sheet(gui: Gui, rect: FRect, hands: Commander | Placer, figure: int, sheet: Sheet) -> None:
    man = hands.view.figures[figure]
    gui.box(rect, theme.CARD, theme.LINE)
    face = FRect(rect.left + 5, rect.top + 4, 54, 54)
    gui.hot("next", face, hands.select_next, tip=f"The next man ({keys.cap('next')})")
    gui.image(portrait(sheet.look, hands.view.side(man.side).colour, gui.px(face.width)), face.center)
    left = face.right + 8
    gui.text(man.name, (left, rect.top + 14), theme.NAME, width=152)
    gui.text(sheet.role, (left, rect.top + 32), theme.SMALL, theme.MUTED, width=152)
    for life in range(sheet.lives):
        gui.icon(
            "wound",
            (left + 6 + 13 * life, rect.top + 49),
            14,
            theme.BLOOD if life < sheet.wounds else theme.LINE,
        )
    gui.hot(
        "wounds",
        FRect(left, rect.top + 41, 54, 18),
        tip=f"Wounds: {sheet.wounds}. He is out at {sheet.lives}",
    )
    label = gui.text("Actions", (left + 64, rect.top + 49), theme.SMALL, theme.MUTED)
    for action in range(2):
        gui.box(
            FRect(label.right + 6 + 16 * action, rect.top + 43, 12, 12),
            theme.GOLD if action < (sheet.actions or 0) else theme.LINE,
            radius=6,
        )
    gui.rule(left + 158, rect.top + 8, 1, rect.height - 16)
    _draw_items(gui, FRect(left + 162, rect.top + 3, rect.right - left - 166, rect.height - 6), hands, sheet)


def _draw_items(gui: Gui, rect: FRect, hands: Commander | Placer, sheet: Sheet) -> None:
    pitch = rect.height / max(3, len(sheet.items))
    guns = [index for index, item in enumerate(sheet.items) if item.ranges and not item.trouble]
    for index, item in enumerate(sheet.items):
        row = FRect(rect.left, rect.top + index * pitch, rect.width, pitch)
        ink = theme.DANGER if item.trouble else theme.PARCHMENT
        if isinstance(hands, Commander) and index in guns and len(guns) > 1:
            tip = f"He fires his best gun for the shot. Click to insist on this one ({keys.cap('weapon')})"
            if (
                gui.hot(f"item-{index}", row, partial(hands.insist_on, index), tip=tip)
                or hands.weapon == index
            ):
                gui.box(row, theme.CHOSEN if hands.weapon == index else theme.BUTTON, radius=4)
        gui.icon(item.icon, (row.left + 12, row.centery), min(18, pitch), ink)
        status = gui.text(
            item.status,
            (row.right - 3, row.centery),
            theme.SMALL,
            ink if item.trouble else theme.MUTED,
            "midright",
        )
        gui.text(item.name, (row.left + 25, row.centery), theme.TAG, ink, width=status.left - row.left - 28)
    if isinstance(hands, Commander) and guns:
        later = [gun for gun in guns if hands.weapon is None or gun > hands.weapon]
        gui.key("weapon", partial(hands.insist_on, (later or guns[-1:])[0]))
