"""The player's model and skeleton. The model faces +X, with its right side towards the camera."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

import palette as p
from arrays import Array, normalize_vectors, to_array
from mesh import Mesh, join_meshes
from outlines import (make_arc, make_oval, make_rectangle, make_spline, make_star, outline_stroke,
                      round_corners)
from shapes import (build_block, build_hoop, build_sphere, extrude_outline, inflate_outline,
                    project_decals, revolve_profile, sweep_tube)

HEAD_HEIGHT = 146
EYE_DEGREES = 35  # wide enough for one eye to be visible in profile
SIDES = {"right": 1, "left": -1}

# Each bone's parent and joint position in the rest pose, where no bone is rotated.
BONES: dict[str, tuple[str, Sequence[float]]] = {
    "hips": ("", (0, 60, 0)),
    "chest": ("hips", (0, 76, 0)),
    "head": ("chest", (0, 114, 0)),
    "eyes": ("head", (34, HEAD_HEIGHT + 1, 0)),
    "cap": ("head", (-26, 188, 0)),
    "cap_tip": ("cap", (-58, 176, 0)),
    "scarf": ("chest", (-22, 112, 0)),
    "scarf_tip": ("scarf", (-54, 112, 0)),
    "hold": ("chest", (-6, 206, 0)),
}
for side, z in SIDES.items():
    BONES |= {
        f"arm_upper_{side}": ("chest", (0, 101, 21 * z)),
        f"arm_lower_{side}": (f"arm_upper_{side}", (0, 101, 42 * z)),
        f"arm_hand_{side}": (f"arm_lower_{side}", (0, 101, 63 * z)),
        f"leg_upper_{side}": ("hips", (0, 60, 13 * z)),
        f"leg_lower_{side}": (f"leg_upper_{side}", (0, 39, 13 * z)),
        f"leg_foot_{side}": (f"leg_lower_{side}", (0, 18, 13 * z)),
    }


@dataclass(frozen=True)
class Limb:
    """A skinned mesh. `stops` gives the coordinate on `axis` at which each bone has weight 1."""
    mesh: Mesh
    stops: dict[str, float]
    axis: int = 1

    def compute_weights(self) -> Array:
        """Returns the skin weights: one row per corner and one column per entry of BONES."""
        order = sorted(self.stops, key=lambda bone: self.stops[bone])
        positions = [self.stops[bone] for bone in order]
        along = self.mesh.points[..., self.axis].ravel()
        return np.stack([np.interp(along, positions, [float(bone == name) for bone in order])
                         for name in BONES], axis=-1)


def attach_to_neck(mesh: Mesh) -> Mesh:
    """Moves `mesh`, which is centred on the origin and faces +Z, to the head's position."""
    return mesh.rotate_by(y=90).translate_by(y=HEAD_HEIGHT)


def build_skull() -> Mesh:
    return revolve_profile([p.SKIN, (0, -35), (25, -31), (39, -15), (39, 6), (30, 26), (0, 36)], 16,
                           steps=2)


def project_on_cheeks(degrees: float, *layers: tuple[Array, str]) -> Mesh:
    return project_decals(build_skull(), *layers).rotate_by(y=degrees).add_x_mirror()


def build_face() -> Mesh:
    # The nose takes the normals of the surrounding skin, so that it gets no ink outline.
    nose = build_sphere(7, "ffa888").scale_axes(x=1.15).translate_by(0, -8, 40)
    nose = replace(nose, normals=normalize_vectors(nose.normals + (0, 0, 2)))
    ear = build_sphere(9, p.SKIN, 6).scale_axes(x=0.6).translate_by(40, -7, -5)
    grin = np.concatenate([make_arc(11, 190, 350, 7, (0, -16)), [(0, -19.5)]])
    brow = outline_stroke(make_spline([(-6, 17), (0, 18), (6, 14.5)], 2), 3)
    return (build_skull() + nose + ear.add_x_mirror()
            + project_decals(build_skull(),
                             (grin, "a82848")) + project_on_cheeks(54,
                                                                   (make_oval(16, 10, 8,
                                                                              (0, -16)), p.BLUSH))
            + project_on_cheeks(EYE_DEGREES, (brow, p.HAIR)))


def build_eyes() -> Mesh:
    return project_on_cheeks(EYE_DEGREES, (make_oval(13, 21, 10, (0, -1)), p.INK),
                             (make_oval(5, 6.5, 6, (1, 4)), p.WHITE))


def build_hair() -> Mesh:
    lock = sweep_tube([p.HAIR, (0, 18, 33, 10), (0, 2, 37, 11), (0, -12, 37, 8), (0, -23, 42, 0)],
                      6)
    nape = join_meshes(lock.rotate_by(y=degrees) for degrees in (112, 139, 166)).add_x_mirror()
    sideburn = sweep_tube([p.HAIR, (36, 20, 0, 7), (39, 10, 2, 5), (39, 0, 5, 0)], 5).add_x_mirror()
    quiff = sweep_tube([p.HAIR, (0, 28, 22, 8), (2, 28, 35, 7), (5, 33, 43, 4), (7, 41, 44, 0)], 6)
    return nape + sideburn + quiff + quiff.scale_uniformly(0.9).rotate_by(y=-24).translate_by(y=2)


def build_cap() -> Mesh:
    sock = sweep_tube([
        p.TOMATO, (-5, 166, 0, 37), (-10, 177, 0, 33), p.SUN, (-16, 184, 0, 28), p.TOMATO,
        (-30, 189, 0, 20), p.SUN, (-42, 189, 0, 15), p.TOMATO, (-55, 183, 0, 11), p.SUN,
        (-63, 174, 0, 8), p.TOMATO, (-70, 156, 0, 3)
    ], 14)
    charm = inflate_outline(round_corners(make_star(5, 18, 9), 3, 2), 13, p.SUN, 9)
    return sock + charm.translate_by(-71, 146)


def build_coat() -> Mesh:
    cloth = revolve_profile([
        p.DEEP_TEAL, (0, 54), (31, 48), p.CREAM, (34, 50), (33, 55), p.TEAL, (29, 69), p.HAIR,
        (30.5, 70), (30, 78), p.TEAL, (28, 79), (27, 92), (22, 106), (12, 116)
    ], 14)
    buckle = extrude_outline(round_corners(make_rectangle(17, 14, (0, 74)), 3, 2),
                             [p.SUN, (0, 28), (1.5, 33)])
    button = build_sphere(3.8, p.SUN, 4).translate_by(0, 90, 28)
    return cloth + (buckle + button).rotate_by(y=90)


def build_backpack() -> Mesh:
    bag = build_block(22, 34, 38, 6, p.WOOD).translate_by(-35, 84)
    flap = build_block(26, 15, 41, 4, p.DEEP_WOOD).translate_by(-35, 96)
    return bag + flap


def build_scarf_tail() -> Mesh:
    return sweep_tube([
        p.SUN, (-16, 112, 4, 5), (-34, 112, 6, 7), (-52, 112, 7, 8), (-66, 112, 7, 9), p.TOMATO,
        (-73, 112, 7, 9.5), p.SUN, (-82, 112, 7, 10), (-83, 112, 7, 0)
    ], 6, depth=0.5)


def build_arm() -> Mesh:
    """Returns an arm that extends along +Z."""
    sleeve = revolve_profile([
        p.DEEP_TEAL, (0, 12), (10, 17), (9.5, 30), (8.5, 42), (9, 53), p.CREAM, (11, 54), (11, 60),
        (0, 61)
    ], 8)
    mitten = revolve_profile([p.WHITE, (6, 59), (11.5, 66), (11.5, 74), (7, 81), (0, 83)],
                             8).scale_axes(z=0.85)
    thumb = build_sphere(5, p.WHITE, 4).translate_by(11, 68)
    return (sleeve + mitten + thumb).rotate_by(x=90).translate_by(y=101)


def build_leg() -> Mesh:
    return revolve_profile([p.DEEP_VIOLET, (8, 18), (8.5, 30), (9.5, 39), (10.5, 48), (11, 62)], 8)


def build_boot() -> Mesh:
    toe = sweep_tube([
        p.DEEP_WOOD, (-13, 10, 0, 0), (-10, 10, 0, 8), (2, 11, 0, 10), (16, 12, 0, 11.5),
        (25, 11, 0, 8), (28, 10, 0, 0)
    ], 8, depth=1.1)
    sole = extrude_outline(round_corners(make_rectangle(43, 25, (7, 0)), 11),
                           [p.CREAM, (0, -5), (0, 0)]).rotate_by(x=90)
    cuff = revolve_profile([p.DEEP_WOOD, (10, 12), (10, 22), p.WOOD, (12.5, 23), (13, 29), (7, 30)],
                           8)
    return toe + sole + cuff


def build_limbs() -> list[Limb]:
    collar = build_hoop(make_oval(42, 44, 12), 8, p.SUN).rotate_by(x=90).translate_by(y=111)
    brim = build_hoop(make_oval(74, 74, 14), 6,
                      p.DEEP_TOMATO).rotate_by(x=90).rotate_by(z=20).translate_by(-5, 166)
    result = [
        Limb(attach_to_neck(build_face() + build_hair()) + brim, {"head": 0}),
        Limb(attach_to_neck(build_eyes()), {"eyes": 0}),
        Limb(build_cap(), {"head": -38, "cap": -52, "cap_tip": -68}, axis=0),
        Limb(build_coat(), {"hips": 62, "chest": 88}),
        Limb(collar + build_backpack(), {"chest": 0}),
        Limb(build_scarf_tail(), {"chest": -16, "scarf": -36, "scarf_tip": -70}, axis=0)]
    for name, sign in SIDES.items():
        arm_stops = {"upper": 30, "lower": 50, "hand": 58}
        result += [
            Limb(build_arm().scale_axes(z=sign),
                 {f"arm_{bone}_{name}": position * sign
                  for bone, position in arm_stops.items()}, axis=2),
            Limb(build_leg().translate_by(z=13 * sign),
                 {f"leg_upper_{name}": 48, f"leg_lower_{name}": 32, f"leg_foot_{name}": 20}),
            Limb(build_boot().translate_by(z=13 * sign), {f"leg_foot_{name}": 0})
        ]
    return result


def get_joint_position(bone: str) -> Array:
    return to_array(BONES[bone][1])
