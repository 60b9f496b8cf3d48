"""Renders a model as an icon, so that the HUD's icons match the 3D models."""

from pathlib import Path

import numpy as np

from arrays import (GAMMA, Array, compute_smoothstep, lerp_vectors, make_rotation,
                    normalize_vectors, parse_linear_rgb, parse_srgb, write_png)
from mesh import Model
from palette import INK, PALE_VIOLET

OVERSAMPLE = 3
OUTLINE_FRACTION = 0.032  # of the icon's width
LIGHT = normalize_vectors((-0.45, 0.65, 0.62))
EDGE_DEPTH_FRACTION = 0.05  # smallest outlined depth step, relative to the icon's width


def rasterise_triangles(points: Array, values: Array, size: int) -> tuple[Array, Array]:
    """Returns the depth buffer and an image of the interpolated corner `values`."""
    depth, image = np.full((size, size), -1e6), np.zeros((size, size, values.shape[-1]))
    for corners, value in zip(points, values):
        if np.cross(corners[1, :2] - corners[0, :2], corners[2, :2] - corners[0, :2]) > -1e-6:
            continue
        (left, top), (right, bottom) = np.clip(
            [corners[:, :2].min(0), corners[:, :2].max(0) + 1], 0, size).astype(int)
        y, x = np.mgrid[top:bottom, left:right] + 0.5
        to_barycentrics = np.linalg.inv(np.column_stack([corners[:, :2], np.ones(3)]))
        barycentrics = np.stack([x, y, np.ones_like(x)], -1) @ to_barycentrics
        window, z = np.s_[top:bottom, left:right], barycentrics @ corners[:, 2]
        is_visible = (barycentrics.min(-1) > -1e-9) & (z > depth[window])
        depth[window][is_visible], image[window][is_visible] = z[
            is_visible], barycentrics[is_visible] @ value
    return depth, image


def dilate_image(values: Array, radius: float) -> Array:
    """Returns the maximum of `values` within `radius` pixels of each pixel."""
    result = values
    for angle in np.linspace(0, 2 * np.pi, 24, endpoint=False):
        shift = (round(radius * np.cos(angle)), round(radius * np.sin(angle)))
        result = np.maximum(result, np.roll(values, shift, (0, 1)))
    return result


def render_model(model: Model, size: int, turn: float, tilt: float = 12) -> Array:
    view = make_rotation(x=tilt) @ make_rotation(y=turn)
    pieces = [piece for piece in model if piece.material.alpha > 0.5]
    points = np.concatenate([piece.mesh.points for piece in pieces]) @ view.T * (1, -1, 1)
    values = np.concatenate([
        np.concatenate([piece.mesh.colours, piece.mesh.normals @ view.T
                        * (not piece.material.name.startswith("unlit"))], -1) for piece in pieces])
    low, high = points.min((0, 1)), points.max((0, 1))
    scale = size * (0.98 - 2 * OUTLINE_FRACTION) / (high - low)[:2].max()
    depth, image = rasterise_triangles((points - (low + high) / 2) * scale + size / 2, values, size)
    normals, solid = normalize_vectors(image[..., 3:]), depth > -1e5
    facing = np.where(normals.any(-1), normals @ LIGHT, 0.7)
    lit = lerp_vectors(
        parse_linear_rgb(PALE_VIOLET) * 0.5 + 0.2, np.ones(3),
        compute_smoothstep(-0.1, 0.6, facing))
    colour = np.clip(
        image[..., :3] * lit + compute_smoothstep(0.95, 0.99, facing)[..., None] * 0.14, 0, 1)
    is_outline = ~solid | (dilate_image(depth, size * 0.009) - depth > size * EDGE_DEPTH_FRACTION)
    colour = lerp_vectors(colour ** (1 / GAMMA), parse_srgb(INK), is_outline)
    return np.dstack([
        colour,
        dilate_image(dilate_image(solid, size * OUTLINE_FRACTION / 2), size * OUTLINE_FRACTION / 2)
    ])


def write_model_icon(path: Path, model: Model, size: int, turn: float) -> None:
    write_png(path, render_model(model, size * OVERSAMPLE, turn), "-scale", f"{size}x{size}")
