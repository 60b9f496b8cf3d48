"""2D curves as arrays of points. Closed curves run anticlockwise."""

from collections.abc import Sequence

import numpy as np

from arrays import Array, Values, normalize_vectors, to_array


def make_oval(width: float, height: float, points: int = 12, origin: Values = (0, 0)) -> Array:
    angles = (np.arange(points) + 0.5) * 2 * np.pi / points
    return to_array(
        np.stack([np.cos(angles) * width, np.sin(angles) * height], -1) / 2 + to_array(origin))


def make_arc(radius: float, start: float, end: float, points: int,
             origin: Values = (0, 0)) -> Array:
    angles = np.radians(np.linspace(start, end, points))
    return to_array(np.stack([np.cos(angles), np.sin(angles)], -1) * radius + to_array(origin))


def make_rectangle(width: float, height: float, origin: Values = (0, 0)) -> Array:
    return to_array(
        to_array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * (width / 2, height / 2) + to_array(origin))


def make_rosette(count: int, pattern: Sequence[tuple[float, float]]) -> Array:
    """Repeats `pattern`, a list of (fraction of a period, radius), `count` times around the origin,
    starting at +Y."""
    turns = [((i + fraction) / count, radius) for i in range(count) for fraction, radius in pattern]
    return to_array([(-r * np.sin(2 * np.pi * t), r * np.cos(2 * np.pi * t)) for t, r in turns])


def make_star(count: int, outer: float, inner: float) -> Array:
    return make_rosette(count, [(0, outer), (0.5, inner)])


def make_cog(teeth: int, outer: float, inner: float) -> Array:
    return make_rosette(teeth, [(-0.3, inner), (-0.18, outer), (0.18, outer), (0.3, inner)])


def mirror_half_outline(right_half: Values) -> Array:
    """Returns the symmetric outline of `right_half`, whose points run from bottom to top."""
    half = to_array(right_half)
    return np.concatenate([half, half[half[:, 0] != 0][::-1] * (-1, 1)])


def round_corners(outline: Values, radius: float, points: int = 3) -> Array:
    """Replaces each corner with a quadratic curve that starts `radius` before the corner."""
    corners = to_array(outline)
    t = np.linspace(0, 1, points)[:, None]
    curves = []
    for before, corner, after in zip(np.roll(corners, 1, 0), corners, np.roll(corners, -1, 0)):
        start, end = (
            corner + normalize_vectors(side) * min(radius, 0.45 * float(np.linalg.norm(side)))
            for side in (before - corner, after - corner))
        curves.append((1 - t) ** 2 * start + 2 * t * (1 - t) * corner + t ** 2 * end)
    return np.concatenate(curves)


def make_spline(points: Values, steps: int) -> Array:
    """Returns a Catmull-Rom spline through `points`, with `steps` segments per interval."""
    knots = to_array(points)
    padded = np.concatenate([[2 * knots[0] - knots[1]], knots, [2 * knots[-1] - knots[-2]]])
    t = (np.arange(steps) / steps)[:, None]
    pieces = [
        b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
        for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:])]
    return np.concatenate([*pieces, knots[-1:]])


def join_splines(curves: Sequence[Values], steps: int) -> Array:
    """Returns a closed outline of splines with sharp joints. Each of `curves` ends at the first
    point of the next."""
    starts = [to_array(curve)[:1] for curve in curves]
    return np.concatenate([make_spline(np.concatenate([to_array(curve), end]), steps)[:-1]
                           for curve, end in zip(curves, starts[1:] + starts[:1])])


def orient_anticlockwise(outline: Values) -> Array:
    points = to_array(outline)
    return points if np.cross(points, np.roll(points, -1, 0)).sum() > 0 else points[::-1]


def inset_outline(outline: Array, distance: float) -> Array:
    ahead = normalize_vectors(np.roll(outline, -1, 0) - outline)
    along = normalize_vectors(ahead + np.roll(ahead, 1, 0))
    mitre = 1 / np.maximum((along * ahead).sum(-1, keepdims=True), 0.5)
    return to_array(outline + along[:, ::-1] * (-1, 1) * mitre * distance)


def outline_stroke(path: Values, width: float, end_width: float = 0.6) -> Array:
    """Returns the outline of a stroke along `path`. `end_width` scales `width` at both ends."""
    points = to_array(path)
    side = normalize_vectors(np.gradient(points, axis=0))[:, ::-1] * (-width / 2, width / 2)
    side[[0, -1]] *= end_width
    return np.concatenate([points - side, (points + side)[::-1]])


def compute_signed_distance(outline: Array, points: Array) -> Array:
    """Returns the distance of each of `points` from `outline`: positive inside, negative
    outside."""
    nearest = np.full(points.shape[:-1], np.inf, points.dtype)
    inside = np.zeros(points.shape[:-1], bool)
    for start, end in zip(outline, np.roll(outline, -1, 0)):
        (dx, dy), x, y = end - start, points[..., 0] - start[0], points[..., 1] - start[1]
        t = np.clip((x * dx + y * dy) / max(dx * dx + dy * dy, 1e-12), 0, 1)
        nearest = np.minimum(nearest, (x - t * dx) ** 2 + (y - t * dy) ** 2)
        inside ^= ((y < 0) != (y < dy)) & ((x * dy < y * dx) == (dy > 0))
    return np.where(inside, np.sqrt(nearest), -np.sqrt(nearest))
