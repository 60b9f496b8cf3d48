"""Small numeric helpers, colour conversion and PNG output."""

import subprocess
from pathlib import Path
from typing import Any

import numpy as np
import numpy.typing as npt

Array = npt.NDArray[Any]
Values = npt.ArrayLike

ASSETS = Path(__file__).resolve().parents[2] / "assets"
GAMMA = 2.2


def to_array(values: Values) -> Array:
    return np.array(values, dtype=float)


def normalize_vectors(vectors: Values) -> Array:
    lengths = np.linalg.norm(to_array(vectors), axis=-1, keepdims=True)
    return to_array(to_array(vectors) / np.maximum(lengths, 1e-12))


def compute_smoothstep(start: Values, end: Values, value: Values) -> Array:
    """Returns 0 where `value` is `start`, rising smoothly to 1 at `end`, which may be less than
    `start`."""
    t = np.clip((np.asarray(value) - start) / (np.asarray(end) - start), 0, 1)
    return np.asarray(t * t * (3 - 2 * t))


def lerp_vectors(a: Array, b: Array, fraction: Values) -> Array:
    """Interpolates from the vectors `a` to `b`, with one `fraction` per vector."""
    return np.asarray(a + (b - a) * np.asarray(fraction)[..., None])


def make_rotation(x: float = 0, y: float = 0, z: float = 0) -> Array:
    """Returns the matrix that rotates about X, then Y, then Z. Angles are in degrees."""
    matrix = np.eye(3)
    for axis, angle in enumerate(np.radians([x, y, z])):
        a, b = (axis + 1) % 3, (axis + 2) % 3
        turn = np.eye(3)
        turn[a, a] = turn[b, b] = np.cos(angle)
        turn[a, b], turn[b, a] = -np.sin(angle), np.sin(angle)
        matrix = turn @ matrix
    return matrix


def parse_srgb(colour: str) -> Array:
    return to_array(list(bytes.fromhex(colour))) / 255


def parse_linear_rgb(colour: str) -> Array:
    return parse_srgb(colour) ** GAMMA


def write_png(path: Path, pixels: Array, *options: str) -> None:
    """Writes `pixels`, rows of RGB or RGBA values from 0 to 1. `options` are passed to
    ImageMagick."""
    height, width, channels = pixels.shape
    data = (np.clip(pixels, 0, 1) * 255 + 0.5).astype(np.uint8).tobytes()
    source = ["-size", f"{width}x{height}", "-depth", "8", "rgba"[:channels] + ":-"]
    target = ["-strip", f"PNG{8 * channels}:{path}"]
    subprocess.run(["convert", *source, *options, *target], input=data, check=True)
