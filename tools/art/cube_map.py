"""A cube map that is painted by direction, which leaves no seams between its faces."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np

from arrays import (Array, Values, compute_smoothstep, lerp_vectors, normalize_vectors, parse_srgb,
                    to_array)
from outlines import compute_signed_distance
from camera_path import get_camera_roll

FACE_PIXELS = 768
TILE_PIXELS = 16
# For each face: its row and column in the cross layout, its view direction and its up vector.
FACES = [(1, 0, (-1, 0, 0), (0, 1, 0)), (1, 1, (0, 0, -1), (0, 1, 0)),
         (1, 2, (1, 0, 0), (0, 1, 0)), (1, 3, (0, 0, 1), (0, 1, 0)),
         (0, 1, (0, 1, 0), (0, 0, 1)), (2, 1, (0, -1, 0), (0, 0, -1))]


def make_direction(bearing: float, elevation: float) -> Array:
    """Returns a unit vector. Angles are in degrees: `bearing` 0 is the view at track position 0,
    and 90 is to the right."""
    around, up = np.radians([bearing, elevation])
    return to_array((np.sin(around) * np.cos(up), np.sin(up), -np.cos(around) * np.cos(up)))


def sample_gradient(stops: dict[float, str], values: Values) -> Array:
    """Interpolates the colours of `stops`, whose keys must ascend, at `values`."""
    positions, colours = list(stops), to_array([parse_srgb(colour) for colour in stops.values()])
    return np.stack([np.interp(to_array(values), positions, channel) for channel in colours.T], -1)


def sample_noise(points: Array, seed: int, octaves: int = 4) -> Array:
    """Returns value noise from about 0 to 1 at `points`, with a feature size of 1."""
    lattice = np.random.default_rng(seed).random((32, 32, 32), np.float32)
    total = np.zeros(points.shape[:-1], np.float32)
    for octave in range(octaves):
        cell, within = np.divmod(points * 2 ** octave + 7.3 * octave, 1)
        (i, j, k), (x, y, z) = np.moveaxis(cell.astype(int), -1, 0), np.moveaxis(
            within * within * (3 - 2 * within), -1, 0)
        for a, b, c in np.ndindex(2, 2, 2):
            fraction = (x if a else 1 - x) * (y if b else 1 - y) * (z if c else 1 - z)
            total += fraction * lattice[(i + a) & 31, (j + b) & 31, (k + c) & 31] / 2 ** octave
    return np.asarray(total / (2 - 2 ** (1 - octaves)))


@dataclass
class Patch:
    """A region of the cube map with planar coordinates: y is up, and 1 is the painted object's
    size."""
    x: Array
    y: Array
    colour: Array
    background: Array  # the empty sky's colour, which `haze` blends towards
    pixel: float
    haze: float = 0
    tint: str = "ffffff"  # the ambient light's colour

    def get_distance(self, x: float = 0, y: float = 0) -> Array:
        return np.asarray(np.hypot(self.x - x, self.y - y))

    def get_coverage(self, depth: Array) -> Array:
        """Returns a shape's anti-aliased coverage from `depth`, each pixel's distance inside it."""
        return compute_smoothstep(-self.pixel, self.pixel, depth)

    def rasterise_outline(self, outline: Values) -> Array:
        return self.get_coverage(
            compute_signed_distance(to_array(outline), np.stack([self.x, self.y], -1)))

    def paint_colour(self, colour: str | Array, cover: Values) -> None:
        lit = (parse_srgb(colour) if isinstance(colour, str) else colour) * parse_srgb(self.tint)
        self.colour = lerp_vectors(self.colour, lerp_vectors(lit, self.background, self.haze),
                                   cover)

    def add_light(self, colour: str | Array, amount: Values) -> None:
        tint = parse_srgb(colour) if isinstance(colour, str) else colour
        self.colour = self.colour + (1 - self.colour) * tint * np.asarray(amount)[..., None]


class CubeMap:
    """Stores pixels in square tiles, so that painting a patch updates only the nearby tiles."""

    def __init__(self) -> None:
        steps = (np.arange(FACE_PIXELS) + 0.5) * 2 / FACE_PIXELS - 1
        x, y = np.meshgrid(steps, -steps)
        faces = normalize_vectors([
            ahead + x[..., None] * np.cross(ahead, up) + y[..., None] * up
            for _, _, ahead, up in FACES
        ])
        count = FACE_PIXELS // TILE_PIXELS
        tiles = faces.reshape(6, count, TILE_PIXELS, count, TILE_PIXELS, 3).swapaxes(2, 3)
        self.directions = tiles.reshape(-1, TILE_PIXELS ** 2, 3).astype(np.float32)
        self.centres = normalize_vectors(self.directions.mean(axis=1))
        self.colour, self.background = np.zeros_like(self.directions), np.zeros_like(
            self.directions)

    @contextmanager
    def open_patch(self, centre: Array, degrees: float, reach: float = 1.3,
                   roll: float | None = None) -> Iterator[Patch]:
        """Yields a stereographic projection about `centre`, which keeps circles round, with a
        radius of `reach` times `degrees`. `roll` defaults to the game camera's roll."""
        size = np.tan(np.radians(degrees) / 2)
        limit = min(np.pi, 2 * np.arctan(size * reach) + 1.5 * TILE_PIXELS / FACE_PIXELS)
        near = self.centres @ centre >= np.cos(limit)
        level = normalize_vectors(np.cross(centre, (1e-4, 1, 0)))
        angle = np.radians(get_camera_roll(centre) if roll is None else roll)
        right = level * np.cos(angle) + np.cross(level, centre) * np.sin(angle)
        axes = to_array([right, np.cross(right, centre), centre]).astype(np.float32)
        x, y, z = np.moveaxis(self.directions[near] @ axes.T, -1, 0)
        scale = 1 / (np.maximum(1 + z, 1e-4) * size)
        patch = Patch(x * scale, y * scale, self.colour[near], self.background[near],
                      0.75 / (FACE_PIXELS * size))
        yield patch
        self.colour[near] = patch.colour

    def to_cross_image(self) -> Array:
        count, side = FACE_PIXELS // TILE_PIXELS, FACE_PIXELS
        faces = self.colour.reshape(6, count, count, TILE_PIXELS, TILE_PIXELS, 3).swapaxes(2, 3)
        image = np.zeros((3, side, 4, side, 3), np.float32)
        for (row, column, _, _), face in zip(FACES, faces):
            image[row, :, column] = face.reshape(side, side, 3)
        return image.reshape(3 * side, 4 * side, 3)
