"""Mesh generators. A profile lists rows of numbers; a colour entry applies to the bands that follow
it."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from mathutils import bvhtree, geometry  # type: ignore[import-not-found]

from arrays import Array, Values, normalize_vectors, parse_linear_rgb, to_array
from mesh import CREASE_DEGREES, Mesh, build_surface, join_meshes
from outlines import (compute_signed_distance, inset_outline, make_oval, make_rectangle,
                      make_spline, orient_anticlockwise, round_corners)

Profile = Sequence[str | Sequence[float]]

DECAL_LIFT = 0.9


def read_profile(profile: Profile, steps: int = 1) -> tuple[Array, Array]:
    """Returns the spline-interpolated rows of `profile` and the colour of each band between
    rows."""
    rows, colours, colour = [], [], ""
    for entry in profile:
        if isinstance(entry, str):
            colour = entry
        else:
            rows.append(entry)
            colours.append(parse_linear_rgb(colour))
    return make_spline(to_array(rows), steps), np.repeat(colours[1:], steps, axis=0)


def add_z_coordinate(outline: Array, z: float) -> Array:
    return np.column_stack([outline, np.full(len(outline), z)])


def triangulate_rings(rings: Array) -> Array:
    """Returns the triangles between `rings`, which wind anticlockwise about their direction of
    advance."""
    ahead = np.roll(rings, -1, axis=1)
    a, b, c, d = rings[:-1], ahead[:-1], ahead[1:], rings[1:]
    return to_array(np.stack([a, b, c, a, c, d], axis=2).reshape(-1, 3, 3))


def loft_rings(rings: Values, colours: Array, crease: float = CREASE_DEGREES) -> Mesh:
    stack = to_array(rings)
    return build_surface(triangulate_rings(stack), np.repeat(colours, 2 * stack.shape[1], axis=0),
                         crease)


def revolve_profile(profile: Profile, sides: int, steps: int = 1,
                    crease: float = CREASE_DEGREES) -> Mesh:
    """Revolves the (radius, height) rows of `profile`, listed from the bottom up, about Y."""
    rows, colours = read_profile(profile, steps)
    rings = [
        add_z_coordinate(make_oval(2 * radius, 2 * radius, sides), height)
        for radius, height in rows
    ]
    return loft_rings(rings, colours, crease).rotate_by(x=-90)


def build_sphere(radius: float, colour: str, sides: int = 8) -> Mesh:
    angles = np.linspace(0, np.pi, sides // 2 + 2)
    rows = [(radius * np.sin(angle), -radius * np.cos(angle)) for angle in angles]
    return revolve_profile([colour, *rows], sides, crease=90)


def sweep_tube(profile: Profile, sides: int, steps: int = 1, depth: float = 1) -> Mesh:
    """Returns a tube through (x, y, z, radius) rows. `depth` scales its thickness along Z."""
    rows, colours = read_profile(profile, steps)
    rings, across = [], to_array((0.001, 0, 1))
    for row, along in zip(rows, normalize_vectors(np.gradient(rows[:, :3], axis=0))):
        across = normalize_vectors(across - along * (across @ along))
        circle = make_oval(2 * row[3], 2 * row[3] * depth, sides)
        rings.append(row[:3] + circle @ to_array([np.cross(across, along), across]))
    return loft_rings(rings, colours, crease=95 if sides < 6 else 75)


def build_wire(path: Array, radius: float, colour: str, sides: int = 6, depth: float = 1) -> Mesh:
    """Returns an open tube along the 2D `path`."""
    return sweep_tube([colour, *((x, y, 0, radius) for x, y in path)], sides, depth=depth)


def build_hoop(outline: Array, radius: float, colour: str, sides: int = 6,
               depth: float = 1) -> Mesh:
    """Returns a closed tube along `outline`."""
    rings = [add_z_coordinate(inset_outline(outline, -out), z)
             for out, z in make_oval(2 * radius, 2 * radius * depth, sides)]
    return loft_rings(to_array([*rings, rings[0]]), np.tile(parse_linear_rgb(colour), (sides, 1)),
                      crease=95)


def triangulate_outline(outline: Array, z: float) -> Array:
    corners = add_z_coordinate(outline, z)
    triangles = corners[np.array(geometry.tessellate_polygon([corners.tolist()]))]
    backwards = np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0])
    return np.asarray(np.where(backwards[:, 2, None, None] < 0, triangles[:, ::-1], triangles))


def extrude_outline(outline: Values, profile: Profile, crease: float = 50) -> Mesh:
    """Extrudes `outline` along +Z through the (inset, z) rows of `profile`, and caps the last
    row."""
    points = orient_anticlockwise(outline)
    rows, colours = read_profile(profile)
    rings = to_array([add_z_coordinate(inset_outline(points, distance), z) for distance, z in rows])
    face = triangulate_outline(rings[-1, :, :2], rows[-1, 1])
    last = next(parse_linear_rgb(entry) for entry in reversed(profile) if isinstance(entry, str))
    painted = [np.repeat(colours, 2 * len(points), axis=0), np.tile(last, (len(face), 1))]
    return build_surface(np.concatenate([triangulate_rings(rings), face]), np.concatenate(painted),
                         crease)


def build_plate(outline: Values, height: float, colour: str) -> Mesh:
    """Returns a bevelled relief of `outline` for a surface that faces +Z."""
    return extrude_outline(outline, [colour, (0, 0), (height * 0.8, height)], crease=55)


def build_slab(outline: Values, depth: float, bevel: float, colour: str) -> Mesh:
    half = depth / 2
    front = extrude_outline(outline, [colour, (0, bevel - half), (0, half - bevel), (bevel, half)])
    back = extrude_outline(outline, [colour, (0, half - bevel), (bevel, half)]).scale_axes(z=-1)
    return build_surface((front + back).points, parse_linear_rgb(colour), crease=50)


def build_block(width: float, height: float, depth: float, bevel: float, colour: str) -> Mesh:
    return build_slab(round_corners(make_rectangle(width, height), bevel * 1.2, 2), depth, bevel,
                      colour)


def inflate_outline(outline: Values, depth: float, colour: str, spacing: float) -> Mesh:
    """Returns a rounded solid with the silhouette `outline`. Inner vertices are about `spacing`
    apart."""
    edge = orient_anticlockwise(outline)
    rim = inset_outline(edge, spacing * 0.22)
    xs, ys = (np.arange(low, high, spacing) for low, high in zip(edge.min(0), edge.max(0)))
    grid = to_array([(x + row % 2 * spacing / 2, y) for row, y in enumerate(ys) for x in xs])
    flat = np.concatenate([edge, rim[compute_signed_distance(edge, rim) > spacing * 0.1],
                           grid[compute_signed_distance(edge, grid) > spacing * 0.6]])
    vertices, _, faces, *_ = geometry.delaunay_2d_cdt(
        flat.tolist(), [], [list(range(len(edge)))], 1, 1e-3)
    flat = to_array([tuple(vertex) for vertex in vertices])
    # A soft minimum of the edge distances avoids a ridge along the medial axis.
    fine = np.linspace(edge, np.roll(edge, -1, 0), 8, endpoint=False)
    lengths = np.linalg.norm(np.roll(edge, -1, 0) - edge, axis=-1)
    gaps = np.linalg.norm(flat[:, None, None] - fine, axis=-1) + 1e-9
    height = (lengths / gaps ** 3).sum(axis=(1, 2)) ** -0.25
    front = np.column_stack([flat, height / height.max() * depth / 2]).round(3)[np.array(faces)]
    return build_surface(np.concatenate([front, front[:, ::-1] * (1, 1, -1)]),
                         parse_linear_rgb(colour), 110)


def build_decal(outline: Values, colour: str, z: float = 0) -> Mesh:
    return build_surface(triangulate_outline(to_array(outline), z), parse_linear_rgb(colour))


def project_decals(body: Mesh, *layers: tuple[Values, str]) -> Mesh:
    """Projects `layers` onto the +Z side of `body`, each above the previous one. The decals take
    the normals of `body`, so that they get no ink outline."""
    corners = np.arange(body.points.size // 3).reshape(-1, 3)
    tree = bvhtree.BVHTree.FromPolygons(body.points.reshape(-1, 3).tolist(), corners.tolist())

    def cast_rays(points: Array) -> list[Any]:
        return [tree.ray_cast((x, y, 1000), (0, 0, -1)) for x, y, _ in points.reshape(-1, 3)]

    decals: list[Mesh] = []
    for outline, colour in layers:
        flat = build_decal(outline, colour)
        points = to_array([tuple(hit[0]) for hit in cast_rays(flat.points)]).reshape(-1, 3, 3)
        normals = to_array([
            tuple(geometry.barycentric_transform(point, *body.points[face], *body.normals[face]))
            for point, _, face, _ in cast_rays(flat.points)])
        # A flat triangle penetrates a convex body most deeply at the midpoints of its edges.
        middles = (points + np.roll(points, 1, axis=1)).reshape(-1, 3) / 2
        penetration = max(hit[0].z - z for hit, z in zip(cast_rays(middles), middles[:, 2]))
        lifted = points + (0, 0, max(penetration, 0) + DECAL_LIFT * (1 + len(decals) * 0.4))
        decals.append(Mesh(lifted, normalize_vectors(normals).reshape(-1, 3, 3), flat.colours))
    return join_meshes(decals)
