"""Paints clouds, the ocean, the sun, stars and other lights of the skies."""

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from arrays import (Array, compute_smoothstep, lerp_vectors, make_rotation, normalize_vectors,
                    parse_srgb)
from cube_map import CubeMap, Patch, make_direction, sample_gradient, sample_noise
from camera_path import get_view_direction


@dataclass(frozen=True)
class CloudColours:
    shade: str
    body: str
    lit: str


def paint_gradient(cube_map: CubeMap, stops: dict[float, str]) -> None:
    """Fills the sky with `stops`, keyed by elevation in degrees and blurred to avoid banding."""
    elevations = np.linspace(-100, 100, 801)
    window = np.hanning(61)
    table = np.stack([np.convolve(channel, window / window.sum(), "same")
                      for channel in sample_gradient(stops, elevations).T], -1)
    elevation = np.degrees(np.arcsin(np.clip(cube_map.directions[..., 1], -1, 1)))
    cube_map.colour[:] = np.stack([np.interp(elevation, elevations, row) for row in table.T], -1)
    cube_map.background = cube_map.colour.copy()


def make_cloud_lobes(rng: Generator, width: float,
                     height: float) -> list[tuple[float, float, float]]:
    """Returns (x, y, radius) of the circles along a cloud's top, largest at the centre."""
    lobes, x = [], -width
    while x < width:
        fullness = 1 - (x / width) ** 2
        radius = (0.075 + 0.2 * fullness * width) * rng.uniform(0.65, 1.25)
        lobes.append((x, height * fullness ** 2 * rng.uniform(0.7, 1.1) - 0.17, radius))
        x += radius * rng.uniform(1.0, 1.35)
    return lobes


def paint_cloud(patch: Patch, rng: Generator, cloud_colours: CloudColours, haze: float,
                height: float) -> None:
    """Paints two overlapping cloud layers, each lit at the top and fading out at the bottom."""
    patch.haze = haze
    for width, rise, shift, drop in ((0.9, 1, 0, 0), (0.5, 0.6, rng.uniform(-0.4, 0.4), 0.08)):
        lobes = make_cloud_lobes(rng, width, (height + 0.16) * rise)
        x, y = patch.x - shift, patch.y + drop
        ridge = np.interp(x, [lobe[0] for lobe in lobes], [lobe[1] for lobe in lobes], -9, -9)
        depth, unlit = ridge - y, ridge - y
        for at_x, at_y, radius in lobes:
            depth = np.maximum(depth, radius - np.hypot(x - at_x, y - at_y))
            unlit = np.maximum(unlit, radius - np.hypot(x - at_x - radius * 0.14,
                                                        y - at_y + radius * 0.3))
        up = (y + 0.3) / ((height + 0.16) * rise + 0.4)
        colour = lerp_vectors(parse_srgb(cloud_colours.shade), parse_srgb(cloud_colours.body),
                              compute_smoothstep(-0.1, 0.75, up))
        rim = 0.7 * compute_smoothstep(0.012, -0.012, unlit) + 0.3 * compute_smoothstep(
            0.16, 0, unlit)
        colour = lerp_vectors(colour, parse_srgb(cloud_colours.lit),
                              rim * compute_smoothstep(0, 0.3, up))
        patch.paint_colour(colour, patch.get_coverage(depth) * compute_smoothstep(-0.36, -0.12, y))


def paint_ocean(cube_map: CubeMap, haze: float, lamps: float = 0) -> None:
    """Paints an ocean with islands at the nadir, where the clouds leave a gap."""
    with cube_map.open_patch(make_direction(0, -90), 44) as patch:
        position = np.stack([patch.x, patch.y, 0 * patch.x], -1) @ make_rotation(40, 30, 20)
        land = sample_noise(position * 7, 4, 3)
        colour = np.broadcast_to(parse_srgb("2890e0"), patch.colour.shape)
        for level, tone in ((0.52, "34a8e8"), (0.58, "64d0ec"), (0.62, "fff0c0"), (0.64, "90dc70"),
                            (0.71, "58bc68")):
            colour = lerp_vectors(colour, parse_srgb(tone),
                                  compute_smoothstep(level - 0.004, level + 0.004, land))
        cover = compute_smoothstep(1, 0.5, patch.get_distance())
        patch.paint_colour(lerp_vectors(colour, patch.background, haze), cover)
        towns = compute_smoothstep(0.63, 0.65, land) * compute_smoothstep(
            0.72, 0.86, sample_noise(position * 110, 5, 1))
        patch.paint_colour("ffd878", lamps * cover * towns)


def paint_cloud_sea(cube_map: CubeMap, rng: Generator, cloud_colours: CloudColours,
                    swell: float = 0.2) -> None:
    """Paints rings of clouds from the horizon downwards, leaving a gap at the nadir."""
    ranks = [(-10, 9, 0.65), (-14, 11, 0.45), (-20, 14, 0.3), (-28, 17, 0.2), (-39, 19, 0.15),
             (-52, 17, 0.15), (-64, 12, 0.2)]
    for elevation, degrees, haze in ranks:
        count = int(360 * np.cos(np.radians(elevation)) / degrees / 1.25)
        for index in rng.permutation(count):
            centre = make_direction((index + rng.uniform(0, 0.6)) * 360 / count,
                                    elevation + rng.uniform(-0.16, 0.16) * degrees)
            with cube_map.open_patch(centre, degrees * rng.uniform(0.8, 1.2), 1.15,
                                     roll=0) as patch:
                paint_cloud(patch, rng, cloud_colours, haze, swell * rng.uniform(0.3, 1.5))


def scatter_directions(rng: Generator, count: int, min_elevation: float,
                       max_elevation: float = 90) -> list[Array]:
    """Returns `count` directions, evenly distributed between two elevations in degrees."""
    heights = np.linspace(np.sin(np.radians(min_elevation)), np.sin(np.radians(max_elevation)),
                          count + 1)[:-1]
    return [make_direction(index * 137.5 + rng.uniform(-14, 14), np.degrees(np.arcsin(height)))
            for index, height in enumerate(heights)]


def paint_drifting_clouds(cube_map: CubeMap, rng: Generator, cloud_colours: CloudColours,
                          count: int) -> None:
    for centre in scatter_directions(rng, count, 3, 80):
        degrees = rng.uniform(4, 12)
        with cube_map.open_patch(centre, degrees, 1.15) as patch:
            patch.y *= 1.15
            paint_cloud(patch, rng, cloud_colours, 0.55 - degrees / 24, 0.04)


def paint_cloud_banks(cube_map: CubeMap, rng: Generator, cloud_colours: CloudColours) -> None:
    """Paints clouds below the strip in the views where the cloud sea is not visible."""
    for slot in (46, 55, 64, 73, 81):
        for right, up, degrees, haze in ((-30, -12, 11, 0.4), (30, -14, 11, 0.4),
                                         (rng.uniform(-14, 14), -20, 13, 0.2)):
            with cube_map.open_patch(get_view_direction(slot, right, up), degrees) as patch:
                paint_cloud(patch, rng, cloud_colours, haze, rng.uniform(0.1, 0.3))


def paint_thunderheads(cube_map: CubeMap, rng: Generator, cloud_colours: CloudColours,
                       bearings: list[float]) -> None:
    for bearing in bearings:
        for shift, elevation, degrees in ((0, 4, 15), (-7, -3, 15), (8, -5, 17)):
            with cube_map.open_patch(make_direction(bearing + shift, elevation), degrees,
                                     roll=0) as patch:
                paint_cloud(patch, rng, cloud_colours, 0.2, 0.4)


def paint_sun(cube_map: CubeMap, centre: Array, degrees: float, glow: str, rays: float) -> None:
    with cube_map.open_patch(centre, degrees, 70 / degrees) as patch:
        out, fade = patch.get_distance(), compute_smoothstep(70 / degrees, 0, patch.get_distance())
        spokes = compute_smoothstep(-0.25, 0.25, np.sin(np.arctan2(patch.y, patch.x) * 14))
        patch.add_light(glow,
                        0.7 * fade**4 + rays * spokes * fade * compute_smoothstep(-3, 0, patch.y))
        for ring in (1.3, 1.7):
            patch.add_light(glow, 0.3 * patch.get_coverage(ring - out))
        patch.paint_colour("fffbe6", patch.get_coverage(1 - out))


def paint_rainbow(cube_map: CubeMap, centre: Array, degrees: float) -> None:
    with cube_map.open_patch(centre, degrees) as patch:
        across = (patch.get_distance() - 0.84) / 0.16
        colours = sample_gradient(
            {
                0: "b99cff", 0.2: "7cd0ff", 0.42: "9cf0a0", 0.62: "fff08a", 0.8: "ffb878",
                1: "ff7c8c"
            }, across)
        patch.paint_colour(
            colours, 0.8 * compute_smoothstep(-0.15, 0.15, across)
            * compute_smoothstep(1.1, 0.9, across) * compute_smoothstep(0, 0.45, patch.y))


def paint_stars(cube_map: CubeMap, rng: Generator, count: int, min_elevation: float) -> None:
    for centre in normalize_vectors(rng.normal(size=(count, 3))):
        if centre[1] > np.sin(np.radians(min_elevation)):
            bright = rng.random() ** 6
            tint = str(rng.choice(["ffffff", "ffe9b0", "bfe0ff"]))
            with cube_map.open_patch(centre, 0.1 + 0.22 * bright, 6, roll=0) as patch:
                points = compute_smoothstep(2.3, 1.5, np.sqrt(abs(patch.x)) + np.sqrt(abs(patch.y)))
                core = np.exp(-patch.get_distance() ** 2) * (0.45 + 0.55 * bright)
                patch.add_light(tint, np.maximum(core, points * (bright > 0.7)))


def paint_aurora(cube_map: CubeMap) -> None:
    x, y, z = np.moveaxis(cube_map.directions, -1, 0)
    bearing, level = np.arctan2(x, -z), normalize_vectors(np.stack([x, 0 * y, z],
                                                                   -1)).astype(np.float32)
    for seed, base in enumerate((0.06, 0.4, 0.72)):
        hem = base + 0.07 * np.sin(3 * bearing + 2 * seed) + 0.035 * np.sin(8 * bearing + seed)
        up = (y - hem) / (0.1 + 0.26 * sample_noise(level * 16, seed, 2))
        strength = compute_smoothstep(-0.08, 0.06, up) * compute_smoothstep(1.2, 0, up)
        strength *= compute_smoothstep(0.25, 0.65, sample_noise(level * 2, seed,
                                                                1)) * compute_smoothstep(1, 0.9, y)
        colour = sample_gradient({0: "6cffc0", 0.35: "2fd0c8", 0.9: "b060ff"}, up)
        cube_map.colour += (1 - cube_map.colour) * colour * 0.62 * strength[..., None]


def paint_nebula(cube_map: CubeMap) -> None:
    directions = cube_map.directions
    swirl = directions * 2.2 + 0.9 * sample_noise(directions * 3, 1, 2)[..., None]
    band = np.exp(-(directions @ normalize_vectors((0.45, 0.85, -0.2))) ** 2 * 4)
    density = sample_noise(swirl, 2, 5) + 0.2 * band
    terraces = sum(
        compute_smoothstep(level, level + 0.035, density)
        for level in np.arange(0.42, 0.9, 0.07)) / 7
    glow = 0.5 * terraces + 0.5 * compute_smoothstep(0.36, 0.92, density)
    warm = sample_gradient({0: "15113a", 0.3: "3b2280", 0.6: "96349c", 0.85: "cc549c", 1: "f0809c"},
                           glow)
    cool = sample_gradient({0: "15113a", 0.3: "1d2f86", 0.6: "1f6bb4", 0.85: "2c9cc4", 1: "58ccd0"},
                           glow)
    cube_map.colour[:] = lerp_vectors(
        warm, cool, compute_smoothstep(0.4, 0.62, sample_noise(directions * 1.3, 5, 2)))
