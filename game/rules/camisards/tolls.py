"""What a volley or a round of close combat did, in a few words."""

from collections.abc import Sequence

from game.rules.camisards.nerve import Hurt, Tested
from game.rules.core.events import Event, Together


def with_toll(side: str, title: str, detail: str, events: Sequence[Event]) -> Together:
    fates = {e.figure: "shaken" for e in events if isinstance(e, Tested) and e.result == "Demoralised"}
    fates |= {e.figure: "killed" if e.down else "wounded" for e in events if isinstance(e, Hurt)}
    counts = ((list(fates.values()).count(fate), fate) for fate in ("killed", "wounded", "shaken"))
    toll = ", ".join(f"{count} {fate}" for count, fate in counts if count)
    return Together(side, title, detail, toll or "No harm", tuple(events), bool(toll))
