"""Writes the strip's textures: light with round marks on the front side, dark with pointed marks on
the back."""

from dataclasses import dataclass

import numpy as np

import palette as p
from arrays import (ASSETS, Array, compute_smoothstep, lerp_vectors, normalize_vectors, parse_srgb,
                    write_png)

TILES, SLOT_UNITS = 8, 200
HALF_WIDTH, HALF_THICKNESS = 300, 60
PIXELS_PER_UNIT = 0.8
PATH_HALF_WIDTH = 150
BORDER_SQUARE = 30


@dataclass(frozen=True)
class SideStyle:
    pointed: bool
    verge: str
    verge_light: str
    bed: str
    stones: tuple[str, str]
    mark: str
    flower: str
    edge: str


# The colours are saturated because rim light brightens the face at the camera's glancing angle.
FRONT = SideStyle(False, "58b82c", "7cd02c", "c07c20", ("ffec98", "fccc50"), "ec8c10", p.WHITE,
                  "ffdc98")
BACK = SideStyle(True, "4c34ac", "5c40c4", "241860", ("9474f0", "7450dc"), "e4d8ff", p.SUN,
                 "7058d8")


class Relief:
    """The colour and height maps of all tiles. `x` is the offset from the nearest slot's centre."""

    def __init__(self) -> None:
        along, across = (np.arange(0.5, size * PIXELS_PER_UNIT) / PIXELS_PER_UNIT
                         for size in (TILES * SLOT_UNITS, 2 * (HALF_WIDTH + HALF_THICKNESS)))
        self.along, self.across = np.meshgrid(along, across - across.mean())
        self.x, self.out = self.along % SLOT_UNITS - SLOT_UNITS / 2, abs(self.across)
        self.colour, self.height = np.zeros((*self.x.shape, 3)), np.zeros_like(self.x)

    def add_layer(self, depth: Array, colour: str, rise: float = 0, bevel: float = 6) -> None:
        """Paints `colour` where `depth` is positive, and raises that region by `rise`."""
        self.colour = lerp_vectors(self.colour, parse_srgb(colour),
                                   compute_smoothstep(-0.9, 0.9, depth))
        self.height += rise * compute_smoothstep(-1, bevel, depth)


def wrap_to_period(values: Array, period: float) -> Array:
    return np.asarray((values + period / 2) % period - period / 2)


def paint_side(side: SideStyle) -> Relief:
    relief = Relief()
    x, out = relief.x, relief.out

    def get_shape_depth(dx: Array, dy: Array, radius: float) -> Array:
        reach = (abs(dx) + abs(dy)) * 0.8 if side.pointed else np.hypot(dx, dy)
        return np.asarray(radius - reach)

    def get_edge_profile(period: float) -> Array:
        fraction = abs(wrap_to_period(x, period)) * 2 / period
        return np.asarray(1 - fraction if side.pointed else np.sqrt(1 - 0.96 * fraction ** 2))

    relief.add_layer(out + 9, side.bed)
    stone = np.minimum(get_shape_depth(np.maximum(abs(x) - 66, 0), np.maximum(out - 112, 0), 28),
                       94 - abs(x))
    for parity, colour in enumerate(side.stones):
        relief.add_layer(np.where(relief.along // SLOT_UNITS % 2 == parity, stone, -9), colour, 5,
                         11)
    relief.add_layer(8 - abs(get_shape_depth(x, out * 0.85, 58)), side.mark, -2)
    relief.add_layer(get_shape_depth(x, out * 0.85, 26), side.mark, 3, 12)
    relief.add_layer(out - HALF_WIDTH, side.edge)
    inner = out - PATH_HALF_WIDTH - 22 + 22 * get_edge_profile(50)
    relief.add_layer(
        np.minimum(inner, HALF_WIDTH + 6 + 20 * get_edge_profile(SLOT_UNITS / 3) - out), side.verge,
        5, 9)
    relief.add_layer(np.minimum(inner - 36, HALF_WIDTH - 26 - 14 * get_edge_profile(50) - out),
                     side.verge_light, 1.5)
    for shift, position, size in ((52, 226, 15), (-44, 250, 11)):
        dx, dy = wrap_to_period(x - shift * np.sign(relief.across), SLOT_UNITS), out - position
        angle, gap = np.arctan2(dy, dx), np.hypot(dx, dy)
        petals = 1.3 - 0.8 * abs(np.sin(2 * angle)) ** 0.5 if side.pointed else \
            0.65 + 0.45 * abs(np.cos(2.5 * angle))
        relief.add_layer(size * petals - gap, side.flower, 2, 4)
        relief.add_layer(size * 0.33 - gap, p.SUN)
    relief.add_layer(
        np.minimum(2.5 - abs(wrap_to_period(x + SLOT_UNITS / 2, SLOT_UNITS)),
                   out - HALF_WIDTH - 16), side.bed, -2, 3)
    # A rivet on the edge spans both sides, and links each slot to the slot beneath.
    seam = HALF_WIDTH + HALF_THICKNESS - out
    relief.add_layer(np.maximum(3 - seam, 22 - np.hypot(x, seam)), p.DEEP_WOOD, -1, 2)
    relief.add_layer(18 - np.hypot(x, seam), p.SUN, 9, 18)
    return relief


def paint_strip() -> Relief:
    relief, back = paint_side(FRONT), paint_side(BACK)
    half = relief.x.shape[1] // 2
    relief.colour[:, half:], relief.height[:, half:] = back.colour[:, half:], back.height[:, half:]
    from_border = wrap_to_period(relief.along, TILES * SLOT_UNITS / 2)
    band = BORDER_SQUARE - abs(from_border)
    relief.height *= compute_smoothstep(-4, -10, band)
    relief.add_layer(band + 8, p.TOMATO, 4)
    relief.add_layer(band, p.WHITE)
    chequers = np.prod(np.sin(np.pi / BORDER_SQUARE * np.stack([from_border, relief.across])), 0)
    relief.add_layer(np.minimum(band, 20 * chequers), p.INK)
    return relief


def main() -> None:
    relief = paint_strip()
    down, right = np.gradient(relief.height * PIXELS_PER_UNIT)
    normals = normalize_vectors(np.dstack([-right, down, np.ones_like(down)]))
    write_png(ASSETS / "textures/strip.png", relief.colour)
    write_png(ASSETS / "textures/strip_normal.png", normals / 2 + 0.5)


if __name__ == "__main__":
    main()
