"""The follow camera's orientation at each slot, used to orient sky scenery upright. The camera
faces down at the first border and up at the second, and is inverted between them."""

import numpy as np

from arrays import Array, compute_smoothstep, make_rotation, normalize_vectors, to_array

SLOTS = 96
PITCH_DEGREES = 10
LEVEL_HORIZON_DEGREES = (40, 62)  # near the menus' view, the roll is 0


def get_camera_axes(slot: float) -> Array:
    """Returns a matrix whose columns are the camera's right, up and backward axes at `slot`."""
    twist = 360 * slot / SLOTS
    return to_array(make_rotation(z=-2 * twist) @ make_rotation(x=twist - PITCH_DEGREES))


def get_view_direction(slot: float, right: float, up: float) -> Array:
    """Returns the direction `right` and `up` degrees from the view's centre at `slot`."""
    return normalize_vectors(
        get_camera_axes(slot) @ to_array([*np.tan(np.radians([right, up])), -1]))


def get_camera_roll(direction: Array) -> float:
    """Returns the roll, in degrees, of the camera whose view is closest to `direction`."""
    cameras = to_array([get_camera_axes(slot) for slot in range(SLOTS)])
    axes = cameras[np.argmin(cameras[..., 2] @ direction)]
    level = normalize_vectors(np.cross(direction, (1e-4, 1, 0)))
    roll = np.arctan2(axes[:, 0] @ np.cross(level, direction), axes[:, 0] @ level)
    return float(
        np.degrees(roll)
        * compute_smoothstep(*LEVEL_HORIZON_DEGREES, np.degrees(np.arccos(-direction[2]))))
