"""The layout and bounds of mb_observation."""

from typing import Any

import numpy as np
from gymnasium.spaces import Box
from numpy.typing import ArrayLike, NDArray

from .. import _c as c
from .._values import Place

Observations = NDArray[np.int16]

OBSERVATION_DTYPE: np.dtype[np.void] = np.dtype(c.Observation)
MAX_POSITION = c.SLOTS * c.SLOT_UNITS - 1
MAX_KIND = c.MAX_KINDS - 1
# A field that is not listed, such as one reserved for later kinds, may have any int16 value.
MAX_VALUES = {
    "position": MAX_POSITION, "lift_left": c.LIFT_TICKS, "stun_left": c.STUN_TICKS,
    "ride_left": c.RIDE_TICKS, "flight_left": c.FLIGHT_TICKS,
    "switch_ticks_left": c.TICKS_PER_SECOND - 1, "ufo_phase": c.UFO_CYCLE_TICKS - 1,
    "ufo_position": MAX_POSITION, "ufo_beam": 1, "switch_seconds_left": c.MAX_SWITCH_SECONDS,
    "knock": 1, "held_kind": MAX_KIND, "won": 1, "flight": Place.HOPPING,
    "flight_slot": c.SLOTS - 1, "capacity": c.MAX_CAPACITY,
    "switch_seconds": c.MAX_SWITCH_SECONDS, "kind": MAX_KIND, "location": c.OBSERVED_CONSUMED,
    "ghost_kind": MAX_KIND, "ghost_slot": c.SLOTS - 1, "slot": c.SLOTS - 1,
    "flags": c.OBSERVED_GHOST | c.OBSERVED_RUNNING | c.OBSERVED_REMOVED,
}


def get_fields(observations: ArrayLike) -> NDArray[np.void]:
    """Returns a view of `observations` with named fields, such as ["items"]["kind"]."""
    return np.ascontiguousarray(observations, np.int16).view(OBSERVATION_DTYPE)[..., 0]


def fill_max_values(fields: Any) -> None:
    for name in fields.dtype.names:
        if fields[name].dtype.names:
            fill_max_values(fields[name])
        else:
            fields[name] = MAX_VALUES.get(name, np.iinfo(np.int16).max)


def make_observation_space() -> Box:
    max_values = np.empty(1, OBSERVATION_DTYPE)
    fill_max_values(max_values)
    return Box(c.NONE, max_values.view(np.int16), dtype=np.int16)
