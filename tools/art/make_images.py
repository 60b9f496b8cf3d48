"""Writes the 2D art: the menu icons, the logo, the particle atlas and the wipes."""

import base64

import numpy as np

import palette as p
import svg
from arrays import ASSETS
from decals import make_flame_tongue
from glyphs import GLYPHS, GRID
from logo import draw_strip, draw_wordmark
from outlines import make_star
from svg import format_circle, format_group, format_path, format_polygon

ICON_PIXELS, APP_PIXELS, CELL_PIXELS = 128, 256, 128
WIPE_WIDTH, WIPE_HEIGHT, WIPE_CELL = 1280, 720, 160
SHADE = "c4c4d4"
WIPES = [(p.WATER, "58bcf8", ("water", "fire")), (p.SUN, "ffd866", ("hammer", "nail")),
         (p.VIOLET, "9074ec", ("key", "lock")), (p.TEAL, "3cc8b8", ("run", "stop")),
         (p.PALE_PINK, "ffc8dc", ("left", "right"))]


def embed_icon(name: str, x: float, y: float, size: float) -> str:
    """Returns an SVG image element of the icon `name`, centred on (x, y)."""
    data = base64.b64encode((ASSETS / "icons" / f"{name}.png").read_bytes()).decode()
    return (f'<image x="{x - size / 2}" y="{y - size / 2}" width="{size}" height="{size}" '
            f'href="data:image/png;base64,{data}"/>')


def draw_glow(radius: float, x: float = 0, y: float = 0) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="url(#glow)"/>'


def draw_particle_atlas() -> str:
    """Returns the atlas as SVG. Each cell's shape lies within 58 pixels of the cell's centre."""
    def fill_white(data: str, rounding: float = 0) -> str:
        return format_path(data, p.WHITE, p.WHITE, rounding)

    lobes = [(-26, 10, 27), (26, 12, 26), (0, 22, 28), (-12, -20, 28), (20, -16, 24)]
    cells = [
        draw_glow(60),
        draw_glow(36) + fill_white("M0 -56Q5 -5 56 0Q5 5 0 56Q-5 5 -56 0Q-5 -5 0 -56"),
        fill_white(format_polygon(make_star(5, -48, -23) + (0, 4)), 12),
        format_path(format_circle(0, 0, 51), "", p.WHITE,
                    9), "".join(format_path(format_circle(x, y, r), SHADE) for x, y, r in lobes)
        + "".join(fill_white(format_circle(x - 2, y - 4, r - 4)) for x, y, r in lobes),
        "".join(draw_glow(r * 1.3, x * 0.9, y * 0.9) for x, y, r in lobes) + draw_glow(52),
        fill_white(format_polygon(make_flame_tongue(6) * (112, -112) + (0, 56))),
        fill_white("M0 -54C10 -26 34 -6 34 20A34 34 0 0 1 -34 20C-34 -6 -10 -26 0 -54"),
        fill_white("M-56 -4L-38 -15 44 -16 32 -6 56 0 38 6 48 15 -46 14 -34 5Z")
        + format_path("M-28 -5H16M-12 6H28", "", SHADE, 4),
        fill_white("M-34 -44L46 -16 10 52 -30 16Z") + format_path("M-4 -2L46 -16 10 52Z", SHADE),
        fill_white("M-40 -30Q-14 -42 4 -24T44 -20L40 30Q14 42 -4 24T-44 20Z"),
        fill_white("M-36 36C-44 -10 0 -46 50 -50C48 -28 42 -12 34 0L18 2 26 12C10 30 -12 40 -36 36")
        + format_path("M-50 52Q-20 4 26 -28", "", SHADE, 5),
        format_group(draw_glow(60) * 2, "scale(1 0.2)"),
        fill_white(format_polygon(make_star(9, 56, 27) * (1 - np.arange(18)[:, None] % 4 * 0.08)),
                   3),
        fill_white(format_circle(0, 0, 56)),
        fill_white("M-16 -48H16V-4H42L0 48 -42 -4H-16Z", 12)
    ]
    stops = "".join(f'<stop offset="{t}" stop-color="white" stop-opacity="{(1 - t * t) ** 3}"/>'
                    for t in np.linspace(0, 1, 11))
    return f'<radialGradient id="glow">{stops}</radialGradient>' + "".join(
        format_group(cell,
                     f"translate({(i % 4 + 0.5) * CELL_PIXELS} {(i // 4 + 0.5) * CELL_PIXELS})")
        for i, cell in enumerate(cells))


def draw_wipe(ground: str, tint: str, pair: tuple[str, str]) -> str:
    """Returns a wipe as SVG: a pattern of the two icons in `pair`, with the logo on top."""
    paper = format_path(f"M0 0H{WIPE_WIDTH}V{WIPE_HEIGHT}H0Z", ground)
    for row, column in np.ndindex(WIPE_HEIGHT // WIPE_CELL + 2, WIPE_WIDTH // WIPE_CELL + 1):
        x, y = column * WIPE_CELL, row * WIPE_CELL - 40
        if (row + column) % 2:
            paper += format_path(format_circle(x, y, 88), tint) + embed_icon(
                pair[row % 2], x, y, ICON_PIXELS)
        else:
            paper += format_path(format_polygon(make_star(4, 26, 9) + (x, y)), p.CREAM, p.CREAM, 4)
    label = format_path("M360 250H920A110 110 0 0 1 920 470H360A110 110 0 0 1 360 250Z", p.CREAM,
                        p.INK, 8)
    return paper + label + format_group(draw_wordmark(), "translate(312 256) scale(0.64)")


def draw_app_icon() -> str:
    silhouette, faces = draw_strip(78, 5)
    tile = format_path(
        "M60 10H196Q246 10 246 60V196Q246 246 196 246H60Q10 246 10 196V60Q10 10 60 10Z", p.WATER,
        p.INK, 8)
    ring = format_group(format_path(silhouette, p.INK, p.INK, 12) + faces, "translate(128 140)")
    return tile + ring + embed_icon("goal", 146, 90, 146)


def main() -> None:
    for name, glyph in GLYPHS.items():
        svg.render_png(f"icons/{name}.png",
                       format_group(glyph.format_svg(), f"scale({ICON_PIXELS / GRID})"),
                       ICON_PIXELS, ICON_PIXELS)
    svg.render_png("icons/logo.png", draw_wordmark(), 1024, 320)
    svg.render_png("icons/app.png", draw_app_icon(), APP_PIXELS, APP_PIXELS)
    svg.render_png("textures/particles.png", draw_particle_atlas(), 4 * CELL_PIXELS,
                   4 * CELL_PIXELS)
    for number, design in enumerate(WIPES, 1):
        svg.render_png(f"wipes/{number}.png", draw_wipe(*design), WIPE_WIDTH, WIPE_HEIGHT)


if __name__ == "__main__":
    main()
