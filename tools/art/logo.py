"""The logo: the game's name, with a Möbius strip as its O."""

import numpy as np

import palette as p
from arrays import (Array, compute_smoothstep, lerp_vectors, make_rotation, normalize_vectors,
                    parse_srgb, to_array)
from svg import format_group, format_path, format_polygon

# For each letter: its SVG path with the baseline at y = 0, its x offset, its tilt in degrees and
# its three colours.
LETTERS = [
    ("M0 0L8 -150 62 -62 116 -150 124 0", 52, -4, (p.DEEP_TOMATO, p.TOMATO, p.PALE_TOMATO)),
    ("M0 -140V0M0 -42C0 -98 72 -98 72 -42S0 14 0 -42", 388, 3, (p.DEEP_SUN, p.SUN, p.PALE_SUN)),
    ("M0 -84L34 -6M66 -84L28 26Q20 48 0 44", 496, -3, (p.DEEP_LEAF, p.LEAF, p.PALE_LEAF)),
    ("M0 -84V0M0 -40Q6 -86 42 -82", 608, 2, (p.DEEP_TEAL, p.TEAL, p.PALE_TEAL)),
    ("M0 -80V0M0 -134v-1", 692, -3, (p.DEEP_WATER, p.WATER, p.PALE_WATER)),
    ("M0 -84V0M0 -44C2 -96 60 -96 60 -48V0", 740, 2, (p.DEEP_VIOLET, p.VIOLET, p.PALE_VIOLET)),
    ("M14 -122V-26Q14 2 38 -1M-4 -82H38", 844, -3, (p.DEEP_PINK, p.PINK, p.PALE_PINK)),
    ("M0 -140V0M0 -44C2 -96 56 -96 56 -48V0", 924, 2, (p.DEEP_TOMATO, p.ORANGE, p.PALE_WOOD)),
]
BASELINE, LETTER_WIDTH, OUTLINE, RELIEF = 216, 38, 9, 9
SECTIONS = 192


def compute_strip_section(index: int) -> Array:
    """Returns the two end points of cross-section `index` of a Möbius strip of radius 1."""
    angle = 2 * np.pi * index / SECTIONS
    outwards = to_array((np.sin(angle), np.cos(angle), 0))
    twist = angle / 2 - 0.3
    across = np.sin(twist) * outwards + (0, 0, np.cos(twist))
    return to_array([outwards - 0.4 * across, outwards + 0.4 * across]) @ make_rotation(
        x=-38, y=16).T


def draw_strip(radius: float, ink_width: float) -> tuple[str, str]:
    """Returns the strip's silhouette as path data and its faces as SVG, centred on the origin."""
    quads = [
        np.concatenate([compute_strip_section(i),
                        compute_strip_section(i + 1)[::-1]]) for i in range(SECTIONS)
    ]
    faces = []
    for index in sorted(range(SECTIONS), key=lambda i: float(quads[i][:, 2].mean())):
        quad, flat = quads[index], quads[index][:, :2] * radius
        normal = normalize_vectors(np.cross(quad[2] - quad[0], quad[3] - quad[1]))
        outer = normal[2] * (normal @ (quad.mean(0) + (0, 0, 0.6))) > 0
        dark, light = (p.DEEP_SUN, p.PALE_SUN) if outer else (p.DEEP_VIOLET, p.PALE_VIOLET)
        tone = lerp_vectors(parse_srgb(dark), parse_srgb(light),
                            compute_smoothstep(0, 1.25, abs(normal[2])))
        colour = bytes((tone * 255).astype(np.uint8)).hex()
        faces.append(
            format_path(format_polygon(flat), colour, colour, 1) + format_path(
                format_polygon(flat[[0, 3]]) + format_polygon(flat[[1, 2]]), "", p.INK, ink_width))
    return "".join(format_polygon(quad[:, :2] * radius) for quad in quads), "".join(faces)


def draw_wordmark() -> str:
    def draw_letter_layer(tone: int | str, width: float, x: float = 0, y: float = 0) -> str:
        return "".join(
            format_group(
                format_path(data, "", tone if isinstance(tone, str) else tones[tone], width),
                f"translate({left + x} {BASELINE + y}) rotate({tilt})")
            for data, left, tilt, tones in LETTERS)

    silhouette, faces = draw_strip(66, 5)
    position = f"translate(282 {BASELINE - 56})"
    backing = "".join(
        draw_letter_layer(colour, LETTER_WIDTH + 2 * grow, y=y)
        + format_group(format_path(silhouette, colour, colour, 2
                                   * grow), f"{position} translate(0 {y})")
        for colour, grow in ((p.WHITE, 2 * OUTLINE), (p.INK, OUTLINE)) for y in (0, RELIEF))
    return (backing + format_group(faces, position) + draw_letter_layer(0, LETTER_WIDTH, y=RELIEF)
            + draw_letter_layer(1, LETTER_WIDTH) + draw_letter_layer(2, 8, -6, -7))
