"""The player's animations. Each is a function from a phase, 0 to 1, to a pose."""

from collections.abc import Callable
from math import cos, pi, sin

import numpy as np

from arrays import compute_smoothstep, to_array
from inverse_kinematics import REST, Pose

WALK_STRIDE, DASH_STRIDE = 320, 640
STEP_UNITS = 64  # distance travelled per planted foot

CARRY: Pose = {"hand_right": (-19, 194, 45), "hand_left": (-19, 194, 45)}


def sample_sine(phase: float, delay: float = 0) -> float:
    return sin(2 * pi * (phase - delay))


def interpolate_keyframes(tick: float, keys: dict[int, Pose]) -> Pose:
    """Returns the pose at `tick`, eased between the two nearest poses of `keys`."""
    start = max(key for key in list(keys)[:-1] if key <= tick)
    end = min(key for key in keys if key > start)
    before, after, fraction = REST | keys[start], REST | keys[end], compute_smoothstep(
        start, end, tick)
    return {name: tuple(to_array(before[name]) * (1 - fraction) + to_array(after[name]) * fraction)
            for name in REST}


def compute_foot_position(phase: float, stride: float, kick: float) -> tuple[float, float, float]:
    """Returns a foot's (x, height, toe angle). A planted foot moves backwards at exactly the ground
    speed, and is under the hips at phase 0."""
    planted = STEP_UNITS / stride
    phase = (phase + planted / 2) % 1
    if phase <= planted:
        return (STEP_UNITS / 2 - phase * stride, 0, 0)
    t = (phase - planted) / (1 - planted)
    overshoot = 230 * t * (1 - t) * (2 * t - 1)
    x = STEP_UNITS * (float(compute_smoothstep(0, 1, t)) - 0.5) + overshoot
    toe = float(np.interp(t, (0, 0.2, 0.5, 0.82, 1), (0, -80, -30, 36, 0)))
    return (x, kick * sin(pi * t) ** 0.5 * (1.15 - 0.5 * t), toe)


def make_gait_pose(phase: float, stride: float, lean: float, kick: float) -> Pose:
    swing, bounce = sample_sine(phase), -cos(4 * pi * phase)
    return {
        "shift": (lean / 5, 1 + 6 * bounce, 0), "hips": (0, -5 * swing, -lean),
        "chest": (0, 13 * swing, -lean / 4), "head": (0, -6 * swing, lean * 0.9 + 2 * bounce),
        "cap": (-lean + 9 * sample_sine(2 * phase, 0.45),
                -20 - lean + 18 * sample_sine(2 * phase, 0.65)),
        "scarf": (lean + 13 * sample_sine(2 * phase, 0.4), 28 * sample_sine(2 * phase, 0.65)),
        "foot_right": compute_foot_position(phase, stride, kick),
        "foot_left": compute_foot_position(phase + 0.5, stride, kick),
        "hand_right": (4 + 28 * swing, 80 + 10 * swing, 38), "hand_left": (4 - 28 * swing,
                                                                           80 - 10 * swing, 38)
    }


def make_walk_pose(phase: float) -> Pose:
    return make_gait_pose(phase, WALK_STRIDE, lean=9, kick=27)


def make_dash_pose(phase: float) -> Pose:
    wings = (-36, 86 + 5 * sample_sine(2 * phase), 44)
    return make_gait_pose(phase, DASH_STRIDE, lean=24, kick=36) | {
        "hand_right": wings, "hand_left": wings, "eyes": (0.75,)}


def make_idle_pose(phase: float) -> Pose:
    breath = sample_sine(phase)
    hand = (3, 66 + breath, 40 + 1.5 * breath)
    return {"shift": (0, -2 + 1.5 * breath, 0), "chest": (0, 0, 2 * breath),
            "head": (3 * sample_sine(phase, 0.3), 0, 4 + 2 * sample_sine(phase, 0.15)),
            "eyes": (0.1 + 0.9 * float(compute_smoothstep(0.01, 0.04, abs(phase - 0.7))),),
            "cap": (4 * sample_sine(phase, 0.25), 7 * sample_sine(phase, 0.4)),
            "scarf": (30 + 7 * sample_sine(2 * phase), 14 + 14 * sample_sine(2 * phase, 0.2)),
            "hand_right": hand, "hand_left": hand}


def make_lift_pose(phase: float) -> Pose:
    grip = (50, 98, 34)
    stoop: Pose = {"shift": (-10, -17, 0), "hips": (0, 0, -26), "chest": (0, 0, -14),
                   "head": (0, 0, 16), "hand_right": grip, "hand_left": grip, "cap": (-14, -24),
                   "scarf": (20, 30), "hold": (96, 80, 0)}
    heave: Pose = {"shift": (-4, -11, 0), "hips": (0, 0, 6), "head": (0, 0, 12), "eyes": (0.2,),
                   "hand_right": (40, 140, 42), "hand_left": (40, 140, 42), "hold": (78, 140, 0)}
    stretch: Pose = CARRY | {"shift": (0, 4, 0), "chest": (0, 0, 5), "hold": (-6, 216, 0),
                             "cap": (16, 24)}
    return interpolate_keyframes(
        phase * 27, {0: {"hold": (80, 0, 0)}, 9: stoop, 16: heave, 22: stretch, 27: CARRY})


def make_carry_pose(phase: float) -> Pose:
    return CARRY | {"hold": (-6, 206 + 1.5 * sample_sine(phase), 0)}


def make_throw_pose(phase: float) -> Pose:
    wind: Pose = CARRY | {"shift": (-3, -10, 0), "chest": (0, 0, 12), "cap": (14, 10)}
    high, low = (30, 176, 40), (42, 92, 36)
    release: Pose = {"shift": (2, 12, 0), "chest": (0, -24, -10), "hand_right": high,
                     "hand_left": high, "hold": (30, 214, 0), "foot_right": (-14, 14, -40),
                     "foot_left": (7, 10, -20), "cap": (20, 30)}
    follow: Pose = {"shift": (4, -8, 0), "hips": (8, -22, -12), "chest": (6, -20, -10),
                    "hand_right": low, "hand_left": low, "foot_right": (-26, 16, -60),
                    "head": (-10, 0, 14),
                    "cap": (-30, -40), "scarf": (-10, -20)}
    peer: Pose = {"hips": (6, -16, -4), "chest": (8, -14, -4), "head": (0, -12, 2),
                  "cap": (8, 14)}
    return interpolate_keyframes(phase * 30,
                                 {0: CARRY, 2: wind, 5: release, 12: follow, 21: peer, 30: {}})


def make_stunned_pose(phase: float) -> Pose:
    x, y = sample_sine(phase), sample_sine(phase, 0.25)
    return {
        "shift": (-8, -36, 0), "hips": (6 * x, 0, 14 + 4 * y), "chest": (7 * x, 0, 5 * y),
        "head": (14 * sample_sine(phase, 0.1), 0, 12 * sample_sine(phase, 0.35) - 6),
        "eyes": (0.18, ), "cap": (14 * x, 22 * y), "scarf": (20, 0),
        "foot_right": (30, -4, 66 + 10 * x), "foot_left": (34, -4, 66 - 10 * x),
        "hand_right": (-22, 72, 46), "hand_left": (-22, 72, 46)
    }


def make_captured_pose(phase: float) -> Pose:
    x, y = sample_sine(2 * phase), sample_sine(2 * phase, 0.25)
    return {"shift": (0, 6, 0), "hips": (5 * sample_sine(phase), 0, -16), "head": (0, 0, 30),
            "eyes": (1.3,), "cap": (-46 + 8 * x, -56 + 14 * y), "scarf": (-40 + 12 * y, -26 * x),
            "foot_right": (-12 + 20 * x, 14 + 9 * y, -45),
            "foot_left": (-12 - 20 * x, 14 - 9 * y, -45),
            "hand_right": (18 * y, 118 + 22 * x, 60), "hand_left": (-18 * y, 118 - 22 * x, 60)}


def make_win_pose(phase: float) -> Pose:
    crouch: Pose = {"shift": (-3, -16, 0), "hips": (0, 0, -14), "head": (0, 0, 8), "eyes": (0.25,),
                    "hand_right": (22, 88, 38), "hand_left": (22, 88, 38), "cap": (-16, -22)}
    top: Pose = {"shift": (0, 62, 0), "hips": (0, 0, 8), "head": (0, 0, 12), "cap": (-14, -30),
                 "hand_right": (-16, 150, 72), "hand_left": (-4, 150, 72), "scarf": (-6, -24),
                 "foot_right": (-26, 78, -70), "foot_left": (24, 80, 24)}
    cheer: Pose = {"shift": (0, -2, 0), "chest": (0, 0, 8), "head": (0, 0, 10), "cap": (12, 20),
                   "hand_right": (-16, 140, 70), "hand_left": (-4, 140, 70)}
    return interpolate_keyframes(phase * 60,
                                 {0: crouch, 15: top, 30: crouch, 42: cheer, 50: cheer, 60: crouch})


# Maps each animation's name to its pose function and its length in ticks.
ANIMATIONS: dict[str, tuple[Callable[[float], Pose], int]] = {
    "idle": (make_idle_pose, 120),
    "walk": (make_walk_pose, 40),
    "dash": (make_dash_pose, 40),
    "lift": (make_lift_pose, 27),
    "carry": (make_carry_pose, 40),
    "throw": (make_throw_pose, 30),
    "stunned": (make_stunned_pose, 60),
    "captured": (make_captured_pose, 60),
    "win": (make_win_pose, 60),
}
