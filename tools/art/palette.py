"""The colours of the game's palette header as sRGB hex strings: PALETTE_INK is `palette.INK`."""

import re
from pathlib import Path

HEADER_PATH = Path(__file__).resolve().parents[2] / "frontend-gl/draw/palette.h"
COLOURS: dict[str, str] = dict(re.findall(r"PALETTE_(\w+) = 0x(\w{6})", HEADER_PATH.read_text()))


def __getattr__(name: str) -> str:
    if name not in COLOURS:
        raise AttributeError(f"{HEADER_PATH} does not define PALETTE_{name}")
    return COLOURS[name]
