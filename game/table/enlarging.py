"""The same terrain on a larger table."""

from dataclasses import fields, replace
from typing import Any

from game.table.geometry import Point, snap
from game.table.layout import Layout
from game.table.pieces import Piece, Strip


def enlarged(layout: Layout, more: float) -> Layout:
    """So much wider and deeper, with the terrain in the middle. Roads and rivers still run to the edges."""

    def moved(point: Point, stretch: bool) -> Point:
        sizes = zip(point, (layout.width, layout.depth), strict=True)
        return snap(
            [
                v + (0 if stretch and v <= 0 else more if stretch and v >= size else more / 2)
                for v, size in sizes
            ]
        )

    def shifted(piece: Piece) -> Piece:
        changes: dict[str, Any] = {}
        for name in (field.name for field in fields(piece)):
            if name in ("line", "outline"):
                changes[name] = tuple(
                    moved(point, isinstance(piece, Strip)) for point in getattr(piece, name)
                )
            elif name in ("doors", "windows"):
                changes[name] = tuple(
                    replace(each, at=moved(each.at, False)) for each in getattr(piece, name)
                )
        return replace(piece, **changes)

    if not more:
        return layout
    pieces = tuple(map(shifted, layout.pieces))
    return replace(layout, width=layout.width + more, depth=max(20.0, layout.depth + more), pieces=pieces)
