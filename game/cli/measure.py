"""`bandolero measure` gives the range, sight, cover and walk between two men on foot."""

import json
from argparse import Namespace

from game.errors import BadInput, Refusal
from game.storage import catalogue
from game.table.geometry import Disc, gap, length, snap, tenths
from game.table.map.clearance import Gait
from game.table.paths.reach import Reach
from game.table.paths.walking import Walker
from game.table.sight import Stance, sight


def run(args: Namespace) -> int:
    scenario = catalogue.load(args.scenario)
    numbers, table, carts = scenario.rulebook.numbers, scenario.starting_table, scenario.carts()
    radius = numbers.radius()
    walker = Walker(table, Gait(radius))
    for flag, (x, y) in ("--from", args.start), ("--to", args.end):
        try:
            walker.check_room((x, y))
        except Refusal as refusal:
            raise BadInput(f"{flag} {x:g},{y:g}: a man cannot stand there. {refusal.reason}") from None
    start, end = snap(args.start), snap(args.end)
    apart = tenths(max(0.0, gap(Disc(start, radius), Disc(end, radius))))
    seen = sight(table, Stance(start, radius), Stance(end, radius), numbers.foliage, carts)
    path = Reach(walker, start).path_to(end)
    walk = tenths(length(path)) if path else None

    if args.json:
        print(json.dumps({"range_cm": apart, "visible": seen.visible, "cover": seen.cover, "walk_cm": walk}))
        return 0
    piece = "the cart" if seen.piece is None else table.layout.pieces[seen.piece].name
    print(f"Range: {apart} cm")
    print("Sight: " + ("yes" if seen.visible else f"no, {piece} is in the way"))
    print("Cover: " + (f"yes, from {piece}" if seen.cover else "no"))
    print("Walk:  " + ("no way without climbing or opening a gate" if walk is None else f"{walk} cm"))
    return 0
