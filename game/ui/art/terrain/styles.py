"""How each setting is painted: its colours, and a painter for whatever differs between settings."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from game.table.map.solids import Solid
from game.table.pieces import Area, Building, Strip
from game.ui.art.terrain.areas import GROWTH, AreaPainter
from game.ui.art.terrain.buildings import paint_doorsteps
from game.ui.art.terrain.cevennes.dry_walls import paint_doorways, paint_dry_walls
from game.ui.art.terrain.cevennes.growth import chestnut_wood, heath, scree, wood_floor
from game.ui.art.terrain.cevennes.pasture import paint_knoll, paint_tracks, pasture, strew_pasture
from game.ui.art.terrain.cevennes.river import paint_stone_bridge, paint_torrent
from game.ui.art.terrain.cevennes.stone_roofs import lay_stone_roof
from game.ui.art.terrain.earthworks import paint_hill
from game.ui.art.terrain.ground import GroundPainter, earth, strew_litter, turf
from game.ui.art.terrain.plants.canopy import FORESTS, Forest
from game.ui.art.terrain.plants.undergrowth import lush_brush
from game.ui.art.terrain.raster import palette
from game.ui.art.terrain.raster.canvas import Canvas
from game.ui.art.terrain.raster.ground_masks import GroundMasks
from game.ui.art.terrain.raster.outlines import Bounds
from game.ui.art.terrain.rivers import paint_rivers
from game.ui.art.terrain.roads import paint_bridge, paint_roads
from game.ui.art.terrain.roofs import RoofPainter, lay_tiles
from game.ui.art.terrain.walls import paint_walls


@dataclass(frozen=True)
class TerrainStyle:
    """The palette of one setting, and the function that paints each kind of terrain in it."""

    palette: palette.Palette
    ground: GroundPainter
    litter: Callable[[Canvas, Bounds], None]
    growth: Mapping[str, AreaPainter]
    forests: Mapping[str, Forest]
    hill: Callable[[Canvas, Area], None]
    roads: Callable[[Canvas, Sequence[Strip]], None]
    rivers: Callable[[Canvas, Sequence[Strip], GroundMasks], None]
    bridge: Callable[[Canvas, Strip], None]
    walls: Callable[[Canvas, Sequence[Solid]], None]
    doors: Callable[[Canvas, Building], None]
    roofing: RoofPainter


_DESERT = TerrainStyle(
    palette=palette.DESERT,
    ground=earth,
    litter=strew_litter,
    growth=GROWTH,
    forests=FORESTS,
    hill=paint_hill,
    roads=paint_roads,
    rivers=paint_rivers,
    bridge=paint_bridge,
    walls=paint_walls,
    doors=paint_doorsteps,
    roofing=lay_tiles,
)

STYLES = {
    "desert": _DESERT,
    "jungle": replace(_DESERT, palette=palette.JUNGLE, ground=turf, growth=GROWTH | {"brush": lush_brush}),
    "cevennes": TerrainStyle(
        palette=palette.CEVENNES,
        ground=pasture,
        litter=strew_pasture,
        growth=GROWTH | {"brush": heath, "scree": scree, "wood": wood_floor},
        forests=FORESTS | {"wood": chestnut_wood},
        hill=paint_knoll,
        roads=paint_tracks,
        rivers=paint_torrent,
        bridge=paint_stone_bridge,
        walls=paint_dry_walls,
        doors=paint_doorways,
        roofing=lay_stone_roof,
    ),
}
