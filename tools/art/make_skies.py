"""Paints the five skies. Arguments select skies by name. The camera faces every direction during a
lap of the strip, so each sky has scenery in all directions."""

import sys

import numpy as np
from numpy.random import Generator

import scenery
import clouds_and_stars
from arrays import ASSETS, write_png
from cube_map import CubeMap, make_direction
from camera_path import get_view_direction
from clouds_and_stars import CloudColours, scatter_directions

# For each island: the slot from which it is visible, then its horizontal and vertical offset in the
# view and its size, in degrees.
ISLANDS = [(0, -29, 14, 6.5), (11, 26, 14, 5), (15, -30, -10, 4.5), (33, 28, 12, 5.5),
           (41, -26, 10, 5), (51, 27, 13, 6), (61, -27, 14, 6), (72, 22, 16, 5.5), (82, -28, 13, 5)]
COLOUR_STEP = 2 / 255  # invisible quantisation that makes the PNG files much smaller
BALLOON_COLOURS = [("ff6a5c", "fff4dc"), ("ffc83d", "ff8a2b"), ("9c7cf0", "ffd0e4"),
                   ("28c0b0", "fff4dc")]


def paint_islands(cube_map: CubeMap, rng: Generator, tint: str, haze: float,
                  has_castle: bool) -> None:
    for slot, right, up, degrees in ISLANDS:
        with cube_map.open_patch(get_view_direction(slot, right, up),
                                 degrees * (1.3 if has_castle else 1)) as patch:
            patch.tint, patch.haze = tint, haze
            scenery.paint_island(patch, rng, has_castle)


def paint_flocks(cube_map: CubeMap, rng: Generator, colour: str) -> None:
    for centre in scatter_directions(rng, 9, 6, 70):
        with cube_map.open_patch(centre, 5) as patch:
            scenery.paint_birds(patch, rng, colour)


def paint_lanterns(cube_map: CubeMap, rng: Generator, count: int) -> None:
    for centre in scatter_directions(rng, count, -70, 90):
        with cube_map.open_patch(centre, rng.uniform(0.4, 1), 3) as patch:
            scenery.paint_lantern(patch)


def paint_morning(cube_map: CubeMap, rng: Generator) -> None:
    cloud_colours = CloudColours("9cb4ec", "f0d0e4", "fff4e0")
    clouds_and_stars.paint_gradient(
        cube_map, {
            -90: "6cc0e0", -45: "94bcec", -16: "e4c0e0", -7: "ffdcb8", 2: "a4e0e8", 18: "68c4f0",
            90: "4c9cec"
        })
    clouds_and_stars.paint_sun(cube_map, make_direction(27, -3), 4, "ffe0a0", 0.1)
    clouds_and_stars.paint_drifting_clouds(cube_map, rng, cloud_colours, 22)
    clouds_and_stars.paint_cloud_banks(cube_map, rng, cloud_colours)
    clouds_and_stars.paint_ocean(cube_map, 0.35)
    clouds_and_stars.paint_cloud_sea(cube_map, rng, cloud_colours, 0.12)
    paint_islands(cube_map, rng, "fff4f0", 0.36, has_castle=False)
    paint_flocks(cube_map, rng, "ffffff")


def paint_noon(cube_map: CubeMap, rng: Generator) -> None:
    cloud_colours = CloudColours("74b8f4", "d4ecff", "fafdff")
    clouds_and_stars.paint_gradient(
        cube_map,
        {-90: "18a0d8", -40: "38a0e8", -8: "b4ecfc", 6: "64c4f8", 30: "3498f0", 90: "2470e0"})
    clouds_and_stars.paint_sun(cube_map, make_direction(-60, 68), 5, "fff0c0", 0.12)
    for centre in (make_direction(6, -22), get_view_direction(66, 0, -12)):
        clouds_and_stars.paint_rainbow(cube_map, centre, 36)
    clouds_and_stars.paint_thunderheads(cube_map, rng, cloud_colours, [40, -52, 82, 135, 228, -112])
    clouds_and_stars.paint_drifting_clouds(cube_map, rng, cloud_colours, 16)
    clouds_and_stars.paint_cloud_banks(cube_map, rng, cloud_colours)
    clouds_and_stars.paint_ocean(cube_map, 0.35)
    clouds_and_stars.paint_cloud_sea(cube_map, rng, cloud_colours)
    paint_islands(cube_map, rng, "ffffff", 0.25, has_castle=False)
    other_centres = [
        direction for direction in scatter_directions(rng, 38, -60, 90) if direction[2] > -0.8
    ]
    for index, centre in enumerate([make_direction(30, 9), make_direction(34, 2), *other_centres]):
        with cube_map.open_patch(centre, rng.uniform(2, 4.2), 1.1) as patch:
            patch.haze = 0.2
            scenery.paint_balloon(patch, BALLOON_COLOURS[index % len(BALLOON_COLOURS)])


def paint_dusk(cube_map: CubeMap, rng: Generator) -> None:
    cloud_colours = CloudColours("6a44a4", "dc7098", "ffc490")
    clouds_and_stars.paint_gradient(
        cube_map, {
            -90: "583494", -40: "70409c", -14: "f47c7c", -5: "ffb060", 8: "f8787c", 24: "b0529c",
            50: "8448a4", 90: "5c3c9c"
        })
    clouds_and_stars.paint_stars(cube_map, rng, 900, 32)
    clouds_and_stars.paint_sun(cube_map, make_direction(20, -5), 9, "ffc060", 0.2)
    with cube_map.open_patch(get_view_direction(70, -20, 17), 5, 3) as patch:
        scenery.paint_moon(patch, rng)
    clouds_and_stars.paint_thunderheads(cube_map, rng, cloud_colours, [62, -56, 128, 222, -118])
    clouds_and_stars.paint_drifting_clouds(cube_map, rng, cloud_colours, 22)
    clouds_and_stars.paint_cloud_banks(cube_map, rng, cloud_colours)
    clouds_and_stars.paint_ocean(cube_map, 0.72, lamps=0.6)
    clouds_and_stars.paint_cloud_sea(cube_map, rng, cloud_colours, 0.25)
    paint_islands(cube_map, rng, "e8a0b8", 0.28, has_castle=True)
    paint_flocks(cube_map, rng, "58307c")


def paint_night(cube_map: CubeMap, rng: Generator) -> None:
    cloud_colours = CloudColours("1c2468", "3c54a8", "88a8e4")
    clouds_and_stars.paint_gradient(
        cube_map,
        {-90: "101448", -40: "1c2468", -8: "3c62b0", 8: "203c8c", 36: "1a2874", 90: "18205c"})
    clouds_and_stars.paint_stars(cube_map, rng, 4200, -6)
    clouds_and_stars.paint_aurora(cube_map)
    for bearing, elevation, degrees in ((23, 4, 9), (230, 44, 6)):
        with cube_map.open_patch(make_direction(bearing, elevation), degrees, 3) as patch:
            scenery.paint_moon(patch, rng)
    clouds_and_stars.paint_cloud_banks(cube_map, rng, cloud_colours)
    clouds_and_stars.paint_ocean(cube_map, 0.8, lamps=1)
    clouds_and_stars.paint_cloud_sea(cube_map, rng, cloud_colours, 0.25)
    paint_islands(cube_map, rng, "8090d8", 0.25, has_castle=True)
    paint_lanterns(cube_map, rng, 170)


def paint_space(cube_map: CubeMap, rng: Generator) -> None:
    clouds_and_stars.paint_nebula(cube_map)
    clouds_and_stars.paint_stars(cube_map, rng, 5200, -90)
    for index, centre in enumerate(scatter_directions(rng, 14, -75)):
        with cube_map.open_patch(centre, rng.uniform(9, 16), roll=rng.uniform(-50, 50)) as patch:
            (scenery.paint_comet if index % 2 else scenery.paint_galaxy)(patch)
    amber = {0: "f88858", 0.4: "ffb070", 0.5: "ffe0a8", 1: "ffc880"}
    mint = {0: "3898c8", 0.4: "48c8c8", 0.5: "b0f0d8", 1: "78dcd0"}
    for bearing, elevation, degrees, stops in ((24, 2, 9, amber), (165, 8, 12, mint),
                                               (-80, 52, 9, mint), (85, -48, 8, amber)):
        with cube_map.open_patch(make_direction(bearing, elevation), degrees, 2.2,
                                 roll=18) as patch:
            scenery.paint_ringed_planet(patch, stops)
    with cube_map.open_patch(make_direction(-44, -40), 27) as patch:
        scenery.paint_home_planet(patch)
    for bearing, elevation, degrees in ((-26, 4, 3), (76, 30, 5), (-140, -12, 6), (200, -55, 4)):
        with cube_map.open_patch(make_direction(bearing, elevation), degrees, 3) as patch:
            scenery.paint_moon(patch, rng)


def main(selected_names: list[str]) -> None:
    for seed, paint in enumerate((paint_morning, paint_noon, paint_dusk, paint_night, paint_space)):
        name = paint.__name__.removeprefix("paint_")
        if not selected_names or name in selected_names:
            cube_map = CubeMap()
            paint(cube_map, np.random.default_rng(seed))
            coarse = np.round(cube_map.to_cross_image() / COLOUR_STEP) * COLOUR_STEP
            write_png(ASSETS / "skies" / f"{name}.png", coarse, "-quality", "90")


if __name__ == "__main__":
    main(sys.argv[1:])
