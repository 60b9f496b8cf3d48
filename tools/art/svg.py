"""Formats SVG elements and renders them to PNG."""

import subprocess

from arrays import ASSETS, Values, to_array


def format_path(data: str, fill: str = "", stroke: str = "", width: float = 0,
                extra: str = "") -> str:
    fill, stroke = (f"#{colour}" if colour else "none" for colour in (fill, stroke))
    return f'<path d="{data}" fill="{fill}" stroke="{stroke}" stroke-width="{width}" {extra}/>'


def format_polygon(points: Values) -> str:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in to_array(points)) + "Z"


def format_circle(x: float, y: float, radius: float) -> str:
    return f"M{x - radius} {y}a{radius} {radius} 0 1 0 {2 * radius} 0" \
        f"a{radius} {radius} 0 1 0 {-2 * radius} 0Z"


def format_group(content: str, transform: str = "", opacity: float = 1) -> str:
    return f'<g transform="{transform}" opacity="{opacity}">{content}</g>'


def render_png(name: str, content: str, width: int, height: int) -> None:
    document = (f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
                f'stroke-linejoin="round" stroke-linecap="round">{content}</svg>')
    subprocess.run(["rsvg-convert", "-o", ASSETS / name], input=document.encode(), check=True)
