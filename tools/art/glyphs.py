"""The icons of the HUD and the menus, as SVG paths on a 24 by 24 grid."""

from dataclasses import dataclass, replace

import palette as p
from outlines import make_cog, make_star
from svg import format_circle, format_group, format_path, format_polygon

GRID = 24
LINE_WIDTH, ROUNDING_WIDTH, OUTLINE_WIDTH, DETAIL_WIDTH = 3.2, 1.4, 2.4, 1.7
SYMBOL_WIDTH = 2.8
FLIPPED = f"translate({GRID}) scale(-1 1)"


@dataclass(frozen=True)
class Glyph:
    solid: str = ""
    line: str = ""
    detail: str = ""  # an ink stroke, drawn last
    colour: str = p.WHITE
    transform: str = ""
    detail_width: float = DETAIL_WIDTH

    def format_svg(self) -> str:
        layers = [format_path(self.solid, colour, colour, ROUNDING_WIDTH + grow)
                  + format_path(self.line, "", colour, LINE_WIDTH + grow)
                  for colour, grow in ((p.INK, OUTLINE_WIDTH), (self.colour, 0))]
        detail = format_path(self.detail, "", p.INK, self.detail_width)
        return format_group("".join(layers) + detail, self.transform)


def make_dots_path(*points: tuple[float, float]) -> str:
    return "".join(format_circle(x, y, 0.5) for x, y in points)


ARROW = Glyph("M3 9.5H12V4.5L21 12 12 19.5V14.5H3Z")
STAR = Glyph(format_polygon(make_star(5, -10.2, -5.2) + (12, 12.8)), colour=p.SUN)
FORWARD = Glyph("M3 6L11.5 12 3 18ZM12.5 6L21 12 12.5 18Z")
UNDO = Glyph("M3 9L9 4V14Z", "M9 9H14A5 5 0 0 1 14 19H9")

GLYPHS = {
    "star": STAR,
    "star_empty": replace(STAR, colour=p.DEEP_STEEL),
    "check": Glyph(line="M4.5 13L9.5 18 19.5 6.5", colour=p.LEAF),
    "cross": Glyph(line="M6 6L18 18M18 6L6 18", colour=p.TOMATO),
    "warning": Glyph("M12 3.5L21.5 20H2.5Z", detail="M12 9V13.5" + make_dots_path((12, 17.2)),
                     colour=p.SUN),
    "hint": Glyph("M9.5 21V16C9.5 14 5.5 13 5.5 9A6.5 6.5 0 0 1 18.5 9C18.5 13 14.5 14 14.5 16V21Z",
                  detail="M9 17.5H15M10 9.5L12 12 14 9.5M12 12V17", colour=p.SUN),
    "ghost": Glyph("M4.5 21V10.5A7.5 7.5 0 0 1 19.5 10.5V21L15.7 18 12 21 8.3 18Z",
                   detail="M9.3 9.5V12M14.7 9.5V12", colour=p.PALE_VIOLET),
    "side_front": Glyph(format_circle(12, 12, 8.5), detail=format_circle(12, 12, 3.5),
                        colour=p.CREAM),
    "side_back": Glyph("M12 2.5L21.5 12 12 21.5 2.5 12Z", detail="M12 8L16 12 12 16 8 12Z",
                       colour=p.VIOLET),
    "arrow_right": ARROW,
    "arrow_left": replace(ARROW, transform=FLIPPED),
    "arrow_up": replace(ARROW, transform="rotate(-90 12 12)"),
    "arrow_down": replace(ARROW, transform="rotate(90 12 12)"),
    "flip": Glyph("M21 7L16 3V11ZM3 17L8 13V21Z", "M5 7H16M19 17H8"),
    "throw": Glyph("M18.5 20L14 14 21.5 12.5Z", "M4 19C4 3 15 1 17.6 13"),
    "bounce": Glyph("M20.5 4L20.5 11 14 7Z", "M4 6Q10 9 12 19Q13.5 13 17 9"),
    "play": Glyph("M6.5 4L20 12 6.5 20Z"),
    "pause": Glyph("M5.5 4.5H9V19.5H5.5ZM15 4.5H18.5V19.5H15Z"),
    "step": Glyph("M4.5 5L14 12 4.5 19ZM17 5H19.5V19H17Z"),
    "forward": FORWARD,
    "rewind": replace(FORWARD, transform=FLIPPED),
    "undo": UNDO,
    "redo": replace(UNDO, transform=FLIPPED),
    "retry": Glyph("M20.5 3.5V10.5H13.5Z", "M16.6 7A7.2 7.2 0 1 0 18.3 15.8"),
    "clock": Glyph(format_circle(12, 12, 9), detail="M12 6.5V12L16 14.5"),
    "endless": Glyph(line="M12 12C7 4 3 8.5 3 12S7 20 12 12 21 8.5 21 12 17 20 12 12"),
    "daily": Glyph("M3.5 5.5H7V3H8V5.5H16V3H17V5.5H20.5V20.5H3.5Z",
                   detail="M3 9.5H21M8.5 15L11 17.3 15.5 12.7"),
    "home": Glyph("M12 3L21.5 12H18.5V20.5H14.5V14H9.5V20.5H5.5V12H2.5Z"),
    "settings": Glyph(format_polygon(make_cog(7, 9.8, 7) + 12), detail=format_circle(12, 12, 2.8)),
    "locked": Glyph("M5 11H19V21H5Z", "M8.2 11V7.3A3.8 3.8 0 0 1 15.8 7.3V11",
                    "M12 15V18" + make_dots_path((12, 15))),
    "quit": Glyph(line="M12 3.5V11M6.6 7.3A7.6 7.6 0 1 0 17.4 7.3"),
    "dice": Glyph("M7 4H17Q20 4 20 7V17Q20 20 17 20H7Q4 20 4 17V7Q4 4 7 4Z", detail=make_dots_path(
        (8, 8), (16, 8), (12, 12), (8, 16), (16, 16))),
    "editor": Glyph("M3.5 20.5L4.5 15.5 16.5 3.5 20.5 7.5 8.5 19.5Z",
                    detail="M13.5 5.5L18.5 10.5M4.5 14.5L9.5 19.5"),
    "folder": Glyph("M3 5H9.5L11.5 7.5H21V19.5H3Z", detail="M2.5 11H21.5"),
    "save": Glyph("M4 4H17L20 7V20H4Z", detail="M8 3.5V8.5H15V3.5M7.5 20.5V13.5H16.5V20.5"),
    "share": Glyph(format_circle(6, 12, 3.2) + format_circle(18, 5.5, 3.2)
                   + format_circle(18, 18.5, 3.2), "M18 5.5L6 12 18 18.5"),
    "copy": Glyph("M8.5 3H20.5V16H15.5V21H3.5V8H8.5Z", detail="M8 7.5H15.8V16.5"),
    "paste": Glyph("M5 5H9V2.8H15V5H19V21H5Z", detail="M8.5 4.5V8H15.5V4.5M9 13H15M9 17H13"),
    "trash": Glyph("M4 5.5H9.5V3H14.5V5.5H20V7H18L17 21H7L6 7H4Z",
                   detail="M5.5 8.5H18.5M10 12V18M14 12V18"),
    "plus": Glyph(line="M12 4.5V19.5M4.5 12H19.5"),
    "minus": Glyph(line="M4.5 12H19.5"),
    "flag": Glyph("M6 4.5Q9 2.5 13 4.5T20.5 4.5V13Q17 15 13 13T6 13Z", "M5.5 4V20.5"),
    "eye": Glyph("M2.2 12Q12 -0.5 21.8 12Q12 24.5 2.2 12Z",
                 detail=format_circle(12, 12, 3.4) + make_dots_path((12, 12))),
    "sound": Glyph("M3 9H7L12.5 4V20L7 15H3Z", "M18 7.5Q21.5 12 18 16.5"),
    "music": Glyph(
        format_circle(6.5, 18, 3) + format_circle(16.5, 16, 3)
        + "M8.5 18V5L19.5 3V16H18.5V7L9.5 9V18Z"),
    "keyboard": Glyph(
        "M2.2 6H21.8V18H2.2Z", detail="M8 15H16" + "".join(f"M{x} {y}h0.3"
                                                           for x in (5.4, 8.6, 11.8, 15, 18.2)
                                                           for y in (8.7, 11.7))),
    "gamepad": Glyph(
        "M7 6H17C22 6 23 18 20 18.5C17 19 17 15 14.5 15H9.5"
        "C7 15 7 19 4 18.5C1 18 2 6 7 6Z",
        detail="M7.5 8.8V12.8M5.5 10.8H9.5M15 11.8h0.1M17.7 9.6h0.1"),
    "dot": Glyph(format_circle(12, 12, 7)),
    "pad_cross": Glyph(detail="M5.5 5.5L18.5 18.5M18.5 5.5L5.5 18.5", detail_width=SYMBOL_WIDTH),
    "pad_circle": Glyph(detail=format_circle(12, 12, 7.8), detail_width=SYMBOL_WIDTH),
    "pad_square": Glyph(detail="M5.3 5.3H18.7V18.7H5.3Z", detail_width=SYMBOL_WIDTH),
    "pad_triangle": Glyph(detail="M12 3L20.2 17.2H3.8Z", detail_width=SYMBOL_WIDTH),
}
