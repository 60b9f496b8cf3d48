"""Draws a state as two lanes: the front, and under each of its slots the slot beneath it. Labels
and colours derive from a kind's name and id, so a new kind needs no entry."""

import colorsys
from typing import Any, Iterator, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .. import _c as c
from .._state import State
from .._values import Kind, Place

METADATA: dict[str, Any] = {"render_modes": ["ansi", "rgb_array"], "render_fps": c.TICKS_PER_SECOND}
LANE_SLOTS = c.SLOTS // 2
FRONT_FIRST_SLOT = c.BACK_FIRST_SLOT + LANE_SLOTS
TEXT_BLOCK_SLOTS = 24
GATE_LABELS = {Kind.ONEWAY_LEFT: "<<", Kind.ONEWAY_RIGHT: ">>"}

CELL_PIXELS = 16
LANE_PIXELS = 3 * CELL_PIXELS  # from the strip outwards: objects, the player, whatever is airborne
STRIP_PIXELS = CELL_PIXELS // 2
BACKGROUND_COLOR, STRIP_COLOR, PLAYER_COLOR = (20, 22, 34), (112, 116, 132), (255, 255, 255)
GOLDEN_RATIO_CONJUGATE = 0.618  # successive multiples give well-separated hues
INACTIVE_BRIGHTNESS = 0.4


class Marker(NamedTuple):
    kind: Kind
    position: int
    is_item: bool
    is_airborne: bool  # held, in flight, or the UFO
    is_active: bool  # false for a ghost that is not solid, an open wall and a UFO without its beam


def check_render_mode(render_mode: str | None) -> str | None:
    if render_mode is not None and render_mode not in METADATA["render_modes"]:
        raise ValueError(f"render_mode is {render_mode!r}, not one of {METADATA['render_modes']}")
    return render_mode


def list_markers(state: State) -> Iterator[Marker]:
    for obstacle in state.obstacles:
        if obstacle.kind is Kind.UFO:
            yield Marker(Kind.UFO, obstacle.slot * c.SLOT_UNITS, False, False, False)
            yield Marker(Kind.UFO, state.ufo.position, False, True, state.ufo.beam)
        elif not obstacle.gone:
            is_active = obstacle.blocking if obstacle.kind is Kind.WALL else obstacle.solid
            yield Marker(obstacle.kind, obstacle.slot * c.SLOT_UNITS, False, False, is_active)
    for item in state.items:
        if item.place is not Place.GONE:
            position = state.position if item.place is Place.HELD else item.slot * c.SLOT_UNITS
            yield Marker(item.kind, position, True, item.place is not Place.RESTING, item.solid)


def locate_position(position: int) -> tuple[int, int]:
    """Returns the lane of `position`, 0 for the front, and its units from the lane's left edge."""
    units = position - FRONT_FIRST_SLOT * c.SLOT_UNITS + c.SLOT_UNITS // 2
    return divmod(units % (c.SLOTS * c.SLOT_UNITS), LANE_SLOTS * c.SLOT_UNITS)


def get_nearest_slot(position: int) -> int:
    return (position + c.SLOT_UNITS // 2) // c.SLOT_UNITS % c.SLOTS


def get_label(marker: Marker) -> str:
    prefix = marker.kind.name[:2]
    return GATE_LABELS.get(marker.kind, prefix.lower() if marker.is_item else prefix)


def render_text(state: State) -> str:
    cells, legend, player = ["."] * c.SLOTS, [], state.man
    for marker in list_markers(state):
        slot = get_nearest_slot(marker.position)
        if not marker.is_airborne:
            cells[slot] = get_label(marker)
        notes = ", airborne" * marker.is_airborne + ", inactive" * (not marker.is_active)
        legend.append(f"{get_label(marker)} {marker.kind.name.lower()} at {slot}{notes}")
    cells[player.slot] = "@"
    lines = [f"tick {state.tick}, throws {state.throws}, switch ticks left {state.switch_left}"]
    for first_slot in range(FRONT_FIRST_SLOT, FRONT_FIRST_SLOT + LANE_SLOTS, TEXT_BLOCK_SLOTS):
        front = [(first_slot + offset) % c.SLOTS for offset in range(TEXT_BLOCK_SLOTS)]
        back = [(slot + LANE_SLOTS) % c.SLOTS for slot in front]
        rows = [("", map(str, front)), ("front", map(cells.__getitem__, front)),
                ("back", map(cells.__getitem__, back)), ("", map(str, back))]
        lines += ["", *(f"{title:6}{''.join(f'{cell:3}' for cell in row)}".rstrip()
                        for title, row in rows)]
    lines += ["", f"@  player at {player.slot}, {player.activity.name.lower()}", *legend, ""]
    return "\n".join(lines)


def get_color(marker: Marker) -> tuple[int, ...]:
    color = colorsys.hsv_to_rgb(marker.kind * GOLDEN_RATIO_CONJUGATE % 1, 0.75,
                                1 if marker.is_active else INACTIVE_BRIGHTNESS)
    return tuple(round(255 * channel) for channel in color)


def fill_cell(lanes: NDArray[np.uint8], position: int, row: int, inset: int,
              color: tuple[int, ...]) -> None:
    """Fills the cell at `position` that is `row` cells from the strip, less `inset` pixels."""
    lane, units = locate_position(position)
    left, top = units * CELL_PIXELS // c.SLOT_UNITS - CELL_PIXELS // 2, row * CELL_PIXELS
    lanes[lane, top + inset:top + CELL_PIXELS - inset,
          max(left + inset, 0):left + CELL_PIXELS - inset] = color


def render_image(state: State) -> NDArray[np.uint8]:
    width = LANE_SLOTS * CELL_PIXELS
    lanes = np.full((2, LANE_PIXELS, width, 3), BACKGROUND_COLOR, np.uint8)
    for marker in list_markers(state):
        fill_cell(lanes, marker.position, 2 if marker.is_airborne else 0,
                  CELL_PIXELS // 4 if marker.is_item else 1, get_color(marker))
    fill_cell(lanes, state.position, 1, CELL_PIXELS // 8, PLAYER_COLOR)
    strip = np.full((STRIP_PIXELS, width, 3), STRIP_COLOR, np.uint8)
    strip[:, ::CELL_PIXELS] = BACKGROUND_COLOR
    return np.concatenate([lanes[0, ::-1], strip, lanes[1]])


def render_state(state: State, render_mode: str | None) -> str | NDArray[np.uint8] | None:
    if render_mode is None:
        return None
    return render_text(state) if render_mode == "ansi" else render_image(state)
