"""An immutable triangle mesh with a position, a normal and a linear colour per corner."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np

from arrays import (Array, Values, compute_smoothstep, lerp_vectors, make_rotation,
                    normalize_vectors, parse_linear_rgb, to_array)

CREASE_DEGREES = 62


@dataclass(frozen=True)
class Mesh:
    points: Array  # each array has the shape (triangles, corners, 3)
    normals: Array
    colours: Array

    def __add__(self, other: Mesh) -> Mesh:
        return join_meshes([self, other])

    def translate_by(self, x: float = 0, y: float = 0, z: float = 0) -> Mesh:
        return replace(self, points=self.points + (x, y, z))

    def rotate_by(self, x: float = 0, y: float = 0, z: float = 0) -> Mesh:
        return self.apply_matrix(make_rotation(x, y, z))

    def scale_axes(self, x: float = 1, y: float = 1, z: float = 1) -> Mesh:
        return self.apply_matrix(np.diag([x, y, z]))

    def scale_uniformly(self, factor: float) -> Mesh:
        return self.scale_axes(factor, factor, factor)

    def apply_matrix(self, matrix: Array) -> Mesh:
        order = slice(None, None, 1 if np.linalg.det(matrix) > 0 else -1)
        normals = normalize_vectors(self.normals @ np.linalg.inv(matrix))
        return Mesh((self.points @ matrix.T)[:, order], normals[:, order], self.colours[:, order])

    def add_x_mirror(self) -> Mesh:
        """Returns the mesh joined with its reflection in X."""
        return self + self.scale_axes(x=-1)

    def add_z_mirror(self) -> Mesh:
        """Returns the mesh joined with its reflection in Z."""
        return self + self.scale_axes(z=-1)

    def repeat_around_y(self, count: int) -> Mesh:
        """Returns `count` copies of the mesh, evenly rotated about Y."""
        return join_meshes(self.rotate_by(y=360 * i / count) for i in range(count))

    def blend_colour(self, colour: str, start: float, end: float, axis: int = 1) -> Mesh:
        """Blends vertex colours to `colour`, from not at all at `start` to fully at `end` on
        `axis`."""
        fraction = compute_smoothstep(start, end, self.points[..., axis])
        return replace(self, colours=lerp_vectors(self.colours, parse_linear_rgb(colour), fraction))

    def select_triangles(self, keep: Array) -> Mesh:
        return Mesh(self.points[keep], self.normals[keep], self.colours[keep])

    def get_centroids(self) -> Array:
        return to_array(self.points.mean(axis=1))


def join_meshes(meshes: Iterable[Mesh]) -> Mesh:
    fields = zip(*((mesh.points, mesh.normals, mesh.colours) for mesh in meshes))
    return Mesh(*(np.concatenate(field) for field in fields))


def build_surface(triangles: Array, colours: Values, crease: float = CREASE_DEGREES) -> Mesh:
    """Builds a mesh whose normals are smoothed across edges of less than `crease` degrees. Area
    weighting keeps large faces flat and makes bevels look round. `colours` holds one colour, or one
    per triangle."""
    facing = np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0])
    painted = np.broadcast_to(to_array(colours).reshape(-1, 1, 3), triangles.shape)
    has_area = np.linalg.norm(facing, axis=-1) > 1e-4
    triangles, facing = triangles[has_area], np.repeat(facing[has_area], 3, axis=0)
    _, vertex = np.unique(triangles.reshape(-1, 3).round(3) + 0.0, axis=0, return_inverse=True)
    smooth = normalize_vectors(facing) @ normalize_vectors(facing).T > np.cos(np.radians(crease))
    normals = normalize_vectors(((vertex[:, None] == vertex) & smooth) @ facing)
    return Mesh(triangles, normals.reshape(-1, 3, 3), painted[has_area])


@dataclass(frozen=True)
class Material:
    name: str = "basic"
    glow: str = "000000"
    alpha: float = 1


@dataclass(frozen=True)
class Piece:
    """The triangles of one part of a model that share a material."""
    mesh: Mesh
    part: str = "body"
    material: Material = Material()


Model = list[Piece]
