"""Distant objects on the skies. They have no ink outline, which distinguishes them from game
objects."""

import numpy as np
from numpy.random import Generator

from arrays import Array, compute_smoothstep, lerp_vectors, parse_srgb, to_array
from cube_map import Patch, sample_gradient, sample_noise
from outlines import (join_splines, make_oval, make_rectangle, make_spline, mirror_half_outline,
                      outline_stroke)


def paint_tree(patch: Patch, x: float, size: float, crown: tuple[str, str]) -> None:
    patch.paint_colour("8a5a48",
                       patch.rasterise_outline(make_rectangle(size * 0.2, size, (x, size * 0.5))))
    for dx, y, radius in ((-0.4, 1, 0.46), (0.42, 1.02, 0.44), (0, 1.42, 0.56)):
        origin = (x + dx * size, y * size)
        from_light = patch.get_distance(origin[0] - size * 0.14, origin[1] + size * 0.18)
        shade = compute_smoothstep(0.8, 1, from_light / (radius * size))
        patch.paint_colour(lerp_vectors(parse_srgb(crown[0]), parse_srgb(crown[1]), shade),
                           patch.get_coverage(radius * size - patch.get_distance(*origin)))


def paint_turret(patch: Patch, x: float, width: float, height: float) -> None:
    shade = compute_smoothstep(0, 0.1, (patch.x - x) / width - 0.1)
    patch.paint_colour(lerp_vectors(parse_srgb("fff4dc"), parse_srgb("d8c4d8"), shade),
                       patch.rasterise_outline(make_rectangle(width, height, (x, height / 2))))
    roof = mirror_half_outline([(0.68, 0), (0.28, 0.6), (0, 1.5)]) * width + (x, height)
    patch.paint_colour(lerp_vectors(parse_srgb("f8705c"), parse_srgb("cc4668"), shade),
                       patch.rasterise_outline(roof))
    window = patch.rasterise_outline(
        make_oval(width * 0.3, width * 0.5, origin=(x, height - width * 0.5)))
    patch.paint_colour("a06030", window)
    patch.add_light("ffb000", window)


def paint_castle(patch: Patch) -> None:
    for x, width, height in ((0.02, 0.22, 0.82), (-0.24, 0.18, 0.58), (0.28, 0.17, 0.5),
                             (-0.48, 0.17, 0.3), (0.5, 0.16, 0.27), (0, 0.32, 0.28)):
        paint_turret(patch, x, width, height)


def paint_windmill(patch: Patch) -> None:
    paint_turret(patch, 0.1, 0.26, 0.46)
    for angle in np.radians([25, 115, 205, 295]):
        turn = to_array([(np.cos(angle), np.sin(angle)), (-np.sin(angle), np.cos(angle))])
        sail = to_array([(0, -0.01), (0.44, -0.01), (0.44, 0.12), (0.12, 0.08), (0.1, 0.01)])
        patch.paint_colour("ffffff", patch.rasterise_outline(sail @ turn + (0.1, 0.5)))


def paint_island(patch: Patch, rng: Generator, has_castle: bool) -> None:
    xs = np.linspace(-0.9, 0.9, 11)
    hang = (1 - abs(xs) / 0.9) ** 0.8 * np.where(np.arange(11) % 2, 1, 0.72)
    crag = np.stack([xs, -hang * rng.uniform(0.75, 1.05, 11)], -1)
    rock = sample_gradient({-1: "8c74b8", -0.4: "c08c8c", 0: "e8b088"}, patch.y)
    facets = compute_smoothstep(-0.1, 0.1, np.sin(patch.x / (1.3 + patch.y).clip(0.2) * 17))
    patch.paint_colour(rock * (1 - 0.1 * facets)[..., None], patch.rasterise_outline(crag))
    turf = 1 - np.hypot(patch.x / 0.96, (patch.y + 0.02) / 0.13)
    fringe = turf + 0.3 * abs(np.sin(patch.x * 13)) * compute_smoothstep(0, -0.08,
                                                                         patch.y) * (1 - patch.x**2)
    patch.paint_colour(
        sample_gradient({-0.14: "48a868", -0.06: "62c060", -0.03: "a4e474"}, patch.y),
        patch.get_coverage(fringe * 0.2))
    crowns = [("8cdc68", "48ac6c"), ("ffc4dc", "f088b8")]
    for x in (-0.68, 0.7) if has_castle else (-0.55, -0.25, 0.58):
        paint_tree(patch, x, rng.uniform(0.13, 0.2), crowns[rng.integers(2)])
    (paint_castle if has_castle else paint_windmill)(patch)


def paint_balloon(patch: Patch, colours: tuple[str, str]) -> None:
    profile = make_spline([(0.13, -0.62), (0.42, -0.22), (0.64, 0.3), (0.5, 0.76), (0, 0.98)], 6)
    across = np.clip(patch.x / np.interp(patch.y, profile[:, 1], profile[:, 0] + 0.01), -1, 1)
    cloth = lerp_vectors(parse_srgb(colours[0]), parse_srgb(colours[1]),
                         compute_smoothstep(-0.2, 0.2, np.cos(np.arcsin(across) * 7)))
    shade = compute_smoothstep(0.55, 0.85, patch.get_distance(-0.2, 0.45))
    for side in (-1, 1):
        patch.paint_colour(
            "8a5a48",
            patch.rasterise_outline(outline_stroke([(0.12 * side, -0.6), (0.08 * side, -0.8)],
                                                   0.03)))
    patch.paint_colour(lerp_vectors(cloth, cloth * parse_srgb("c8b8e8"), shade),
                       patch.rasterise_outline(mirror_half_outline(profile)))
    patch.paint_colour("c88448",
                       patch.rasterise_outline(mirror_half_outline([(0.09, -0.95), (0.12, -0.77)])))


def paint_birds(patch: Patch, rng: Generator, colour: str) -> None:
    wing = join_splines([[(0, -0.25),
                          (0.45, 0.2)], [(1, 0.25),
                                         (0.45, 0.48)], [(0, 0.08),
                                                         (-0.45, 0.48)], [(-1, 0.25),
                                                                          (-0.45, 0.2)]], 3)
    for index in range(-2, 3):
        origin = (index * 0.38, 0.3 - abs(index) * 0.25 + rng.uniform(-0.1, 0.1))
        patch.paint_colour(
            colour, 0.8 * patch.rasterise_outline(wing * (0.16, rng.uniform(0.1, 0.22)) + origin))


def paint_lantern(patch: Patch) -> None:
    patch.add_light("ff9a3c", 0.5 * compute_smoothstep(3, 0, patch.get_distance()) ** 2)
    paper = mirror_half_outline(make_spline([(0.4, -0.8), (0.66, 0.2), (0.5, 0.8), (0, 0.95)], 3))
    patch.paint_colour(sample_gradient({-0.8: "fff6c0", 0: "ffc45c", 1: "f8804c"}, patch.y),
                       patch.rasterise_outline(paper))


def paint_globe(patch: Patch, surface: Array, background: str, night: str) -> None:
    out = patch.get_distance()
    patch.add_light(background, 0.55 * compute_smoothstep(1.28, 0.9, out) ** 2)
    dark = 0.4 * compute_smoothstep(1.02, 1.08, patch.get_distance(-0.25, 0.25))
    dark += 0.35 * compute_smoothstep(0.5, 1.4, patch.get_distance(-0.3, 0.3))
    lit = lerp_vectors(lerp_vectors(surface, parse_srgb(night), dark), parse_srgb(background),
                       0.6 * compute_smoothstep(0.88, 1.02, out))
    patch.paint_colour(lit, patch.get_coverage(1 - out))


def project_on_sphere(patch: Patch) -> Array:
    return np.stack([patch.x, patch.y, np.sqrt(np.maximum(1 - patch.get_distance() ** 2, 0))], -1)


def paint_moon(patch: Patch, rng: Generator) -> None:
    patch.add_light("7c9cf0", 0.5 * compute_smoothstep(3, 0.6, patch.get_distance()) ** 2)
    points, craters = project_on_sphere(patch), np.zeros_like(patch.x)
    for index in range(13):
        out, angle = np.sqrt((index + 0.6) / 14), index * 2.4
        centre = (out * np.cos(angle), out * np.sin(angle), np.sqrt(1 - out * out))
        gap = np.linalg.norm(points - centre, axis=-1)
        craters = np.maximum(craters, patch.get_coverage(rng.uniform(0.06, 0.2) - gap))
    paint_globe(patch, lerp_vectors(parse_srgb("fff4d0"), parse_srgb("e4d4b8"), craters), "fff8e0",
                "a8a8d8")


def paint_ringed_planet(patch: Patch, stops: dict[float, str]) -> None:
    out = np.hypot(patch.x, patch.y / 0.26)
    rings = sum(
        compute_smoothstep(inner, inner + 0.03, out) * compute_smoothstep(outer, outer - 0.03, out)
        * cover for inner, outer, cover in ((1.3, 1.5, 0.5), (1.52, 1.84, 0.85), (1.9, 2.1, 0.6)))
    patch.paint_colour("ffe4c0", rings)
    latitude = patch.y + 0.26 * project_on_sphere(patch)[..., 2] + 0.1 * sample_noise(
        project_on_sphere(patch) * 4, 3, 2)
    paint_globe(patch, sample_gradient(stops, abs(latitude * 2.2 % 2 - 1)), "ffc0c8", "4a2a8c")
    patch.paint_colour("ffe4c0",
                       rings * (patch.y < 0) * patch.get_coverage(1 - patch.get_distance()))


def paint_home_planet(patch: Patch) -> None:
    points = project_on_sphere(patch)
    ground = sample_gradient(
        {0.3: "2060d0", 0.53: "38b0f0", 0.545: "f0e0a0", 0.56: "70d060", 0.7: "309c60"},
        sample_noise(points * 3, 8))
    clouds = compute_smoothstep(0.6, 0.63, sample_noise(points * (3, 7, 3), 9))
    paint_globe(patch, lerp_vectors(ground, parse_srgb("ffffff"), 0.85 * clouds), "90e0ff",
                "1c1c68")


def paint_galaxy(patch: Patch) -> None:
    out = np.hypot(patch.x, patch.y * 1.9) + 1e-3
    arms = (0.5 + 0.5 * np.cos(2 * np.arctan2(patch.y * 1.9, patch.x) - 6 * np.log(out + 0.1))) ** 2
    colour = sample_gradient({0: "fff4d0", 0.3: "ffa8d8", 0.8: "78b0ff"}, out)
    patch.add_light(colour,
                    np.clip(arms * compute_smoothstep(1.1, 0, out) + np.exp(-out * out * 22), 0, 1))


def paint_comet(patch: Patch) -> None:
    width = 0.012 + 0.06 * (patch.x + 0.8).clip(0)
    tail = np.exp(-(patch.y / width)**2) * compute_smoothstep(
        1, -0.9, patch.x) * compute_smoothstep(-0.84, -0.78, patch.x)
    patch.add_light(
        "b0f0ff", np.maximum(0.8 * tail, compute_smoothstep(0.05, 0.01, patch.get_distance(-0.8,
                                                                                           0))))
