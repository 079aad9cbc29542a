"""Weapons from above, in millimetres, each pointing along x from the hand that grips it."""

from game.ui.art.colours import GOLD, IRON, IVORY, STEEL, TIMBER, lit, mix, rgb, shaded
from game.ui.art.vector import Sketch, box, oval

_LONG_GUNS = {"winchester", "musket", "fowling-piece", "shotgun", "blunderbuss"}
_POLE_ARMS = {"shovel", "beam", "scythe", "halberd", "half-pike"}
TWO_HANDED = _LONG_GUNS | _POLE_ARMS
_KINDS = TWO_HANDED | {"revolver", "pistol", "bow", "two-guns", "knife", "machete", "sword", "none"}
_LIKENESSES = {"sabre": "sword", "cutlass": "sword", "bayonet": "knife"}
"""The drawing for each weapon that has none of its own."""
_BARREL = mix(IRON, STEEL, 0.18)
_WALNUT, _CANE = rgb(0xA5602E), rgb(0xE2B872)


def weapon_kind(name: str) -> str:
    """The weapon that is drawn for a name: itself, something like it, or empty hands."""
    return name if name in _KINDS else _LIKENESSES.get(name, "none")


def draw_weapon(sketch: Sketch, kind: str) -> None:
    match kind:
        case "revolver" | "two-guns":
            sketch.rod("M3 0H11", _BARREL, 1.5)
            sketch.rod("M2.4 0H4.2", STEEL, 2.7)
        case "winchester":
            sketch.rod("M6 0H19", _BARREL, 1.3)
            sketch.rod("M-6 0H11", _WALNUT, 2.2)
            sketch.rod("M1.5 0H4.5", GOLD, 2.2)
        case "musket":
            sketch.rod("M-6 0H18", _WALNUT, 2.2)
            sketch.rod("M2 0H22", lit(STEEL), 1.2)
            sketch.line("M11 -0.9v1.8M16 -0.9v1.8", GOLD, 0.8)
        case "fowling-piece":
            sketch.rod("M-6 0H9", _CANE, 2.2)
            sketch.rod("M2 0H22.4", _BARREL, 1.2)
            sketch.line("M2 0.9H4.4", GOLD, 1.2)
        case "scythe":
            sketch.rod("M-9 0H18M3 0v3", _CANE, 1.4)
            sketch.shape("M18.6 1Q21.6 -9 12 -16Q17 -8 15.6 -0.6Z", lit(STEEL))
        case "halberd":
            sketch.rod("M-13 0H15", _WALNUT, 1.4)
            sketch.shape("M13.4 0L11.4 -4.6Q15 -6.6 18.6 -4.6L16.6 -0.9L22.4 0L16.6 0.9L14 4Z", lit(STEEL))
        case "half-pike":
            sketch.rod("M-15 0H16", _CANE, 1.3)
            sketch.shape("M15.4 0L17.4 -1.7L22.4 0L17.4 1.7Z", lit(STEEL))
            sketch.rod("M15 -1.8v3.6", STEEL, 0.7)
        case "book":
            sketch.shape(box(-2.8, -4, 5.6, 8), _WALNUT)
            sketch.fill(box(-2.2, -3.4, 4.4, 3.2) + box(-2.2, 0.2, 4.4, 3.2), IVORY)
        case "shotgun":
            sketch.rod("M-6 0H4", _WALNUT, 2.8)
            sketch.rod("M3.5 -0.95H15M3.5 0.95H15", _BARREL, 1.5)
        case "blunderbuss":
            sketch.rod("M-6 0H6", _WALNUT, 2.8)
            muzzle = "M3 -1.2H10Q13 -1.6 15.6 -4.2V4.2Q13 1.6 10 1.2H3Z"
            sketch.shape(muzzle, sketch.linear((0, -3), (0, 3), IVORY, GOLD, GOLD))
        case "pistol":
            sketch.rod("M-1.6 0H6", _WALNUT, 2.2)
            sketch.rod("M3 0H9.4", STEEL, 1.2)
        case "bow":
            sketch.line("M4 -16L0 0L4 16", IVORY, 0.4)
            sketch.rod("M4 -16Q19 0 4 16", lit(_CANE), 2)
            sketch.rod("M0 0H16", IVORY, 0.5)
            sketch.shape("M15 -1.1L18.4 0L15 1.1Z", IVORY)
        case "knife":
            sketch.shape("M1.5 -1H6L9.5 -0.6Q7 1.5 1.5 1.2Z", lit(STEEL))
            sketch.rod("M1.8 -1.8v3.6", GOLD, 0.7)
        case "machete":
            sketch.shape("M1 -0.9L14.5 -1.3Q13.5 2.6 9.5 2.2L1 0.9Z", STEEL)
            sketch.line("M2 -0.5L13.4 -0.9", IRON, 0.6, 0.6)
        case "sword":
            sketch.shape("M1 -0.8Q11 -0.2 18.5 -2.6Q12 1.7 1 0.8Z", lit(STEEL))
            sketch.rod("M2.4 -2.4Q1.6 0 2.4 2.4Q0 3.4 -1.6 1.6", GOLD, 0.9)
        case "shovel":
            sketch.rod("M-6 0H13", lit(TIMBER), 1.4)
            blade = "M12.5 -2.9H17Q20 -2 20.6 0Q20 2 17 2.9H12.5Z"
            sketch.shape(blade, sketch.linear((0, -3), (0, 3), STEEL, _BARREL))
            sketch.line("M12.5 0H16.5", IRON, 0.8)
        case "beam":
            sketch.shape(box(-9, -1.9, 28, 3.8), lit(TIMBER, 0.2))
            sketch.line("M-8 -0.7H6M2 0.8H18M10 -0.8H17" + oval((8, -0.5), 0.8, 0.4), shaded(TIMBER), 0.3)
