"""Outlines shared by an item and the obstacle that it acts on, and facial features."""

import numpy as np

from arrays import Array, Values, to_array
from outlines import join_splines, make_arc, make_oval, outline_stroke
from palette import INK, WHITE

Layers = list[tuple[Values, str]]

ARROW = to_array([(-62, -24), (-6, -24), (-6, -62), (70, 0), (-6, 62), (-6, 24), (-62, 24)])
CHEVRON = to_array([(-40, -50), (0, -50), (40, 0), (0, 50), (-40, 50), (0, 0)])


def make_keyhole(size: float, origin: Values) -> Array:
    return to_array(
        np.concatenate([make_arc(0.3, -55, 235, 9, (0, 0.2)), [(-0.26, -0.5), (0.26, -0.5)]]) * size
        + to_array(origin))


def make_flame_outline(steps: int) -> Array:
    """Returns the outline of a flame with three tongues and a height of 1."""
    return join_splines([
        [(0.1, 1), (-0.06, 0.91), (-0.17, 0.76)],
        [(-0.19, 0.57), (-0.27, 0.62)],
        [(-0.3, 0.74), (-0.4, 0.56), (-0.43, 0.33), (-0.31, 0.09), (0, 0), (0.31, 0.09),
         (0.43, 0.31), (0.43, 0.5)],
        [(0.36, 0.68), (0.33, 0.58)],
        [(0.25, 0.53), (0.2, 0.69), (0.09, 0.84)]], steps)


def make_flame_tongue(steps: int) -> Array:
    """Returns the outline of one flame tongue with a height of 1."""
    return join_splines([[(-0.04, 1), (-0.1, 0.76), (-0.36, 0.42), (-0.3, 0.12), (0, 0),
                          (0.3, 0.12), (0.37, 0.42), (0.2, 0.76)]], steps)


def make_eyes(separation: float, y: float, size: float) -> Layers:
    centres = [(-separation / 2, y), (separation / 2, y)]
    pupils: Layers = [(make_oval(size * 0.68, size, 8, centre), INK) for centre in centres]
    return pupils + [(make_oval(size * 0.3, size * 0.34, 5,
                                (x + size * 0.08, y + size * 0.2)), WHITE) for x, y in centres]


def make_smile(y: float, width: float, thickness: float) -> Layers:
    return [(outline_stroke(make_arc(width * 0.6, 215, 325, 5, (0, y + width * 0.5)),
                            thickness), INK)]
