"""Converts a pose, which is a set of control values, to a matrix for each bone."""

from collections.abc import Sequence

import numpy as np

from arrays import Array, make_rotation, normalize_vectors, to_array
from player import BONES, SIDES, build_limbs, get_joint_position
from mesh import Mesh, join_meshes

Pose = dict[str, Sequence[float]]

# Rotations are (roll, yaw to the left, backward lean) in degrees. A foot is its ankle's (x, height
# above rest, toe angle). A hand is (x, y, outward offset); hands and `hold` are relative to the
# chest.
REST: Pose = {
    "shift": (0, -1, 0), "hips": (0, 0, 0), "chest": (0, 0, 0), "head": (0, 0, 0),
    "eyes": (1,), "cap": (0, 0), "scarf": (58, 20), "hold": tuple(get_joint_position("hold")),
    "foot_right": (-5, 0, 0), "foot_left": (7, 0, 0),
    "hand_right": (3, 66, 40), "hand_left": (3, 66, 40),
}


def make_transform(turn: Array, point: Array) -> Array:
    matrix = np.eye(4)
    matrix[:3, :3], matrix[:3, 3] = turn, point
    return matrix


def compute_rotation_between(start: Array, end: Array) -> Array:
    """Returns the shortest rotation from the direction `start` to the direction `end`."""
    a, b = normalize_vectors(start), normalize_vectors(end)
    skew = np.outer(b, a) - np.outer(a, b)
    return to_array(np.eye(3) + skew + skew @ skew / (1 + a @ b))


def solve_two_bone_chain(bones: Sequence[str], root: Array, target: Array,
                         bend: Array) -> list[Array]:
    """Returns the matrices of `bones` from `root` to `target`, with the middle joint bent towards
    `bend`. The bones stretch if `target` is out of reach."""
    rest = get_joint_position(bones[1]) - get_joint_position(bones[0])
    along = target - root
    slack = np.sqrt(max(rest @ rest - along @ along / 4, 0))
    middle = root + along / 2 + normalize_vectors(bend - normalize_vectors(along) *
                                                  (bend @ normalize_vectors(along))) * slack
    upper = compute_rotation_between(rest, middle - root)
    lower = compute_rotation_between(middle - root, target - middle) @ upper
    return [
        make_transform(upper, root),
        make_transform(lower, middle),
        make_transform(lower, target)
    ]


def solve_pose(changes: Pose) -> dict[str, Array]:
    """Returns each bone's model-space matrix for the REST pose with `changes` applied."""
    pose = REST | changes
    world = {
        "hips": make_transform(make_rotation(*pose["hips"]),
                               get_joint_position("hips") + pose["shift"])
    }
    turns = {"chest": make_rotation(*pose["chest"]), "head": make_rotation(*pose["head"]),
             "eyes": np.diag([1, pose["eyes"][0], 1]), "hold": np.eye(3)}
    for tail in ("cap", "scarf"):
        turns |= {
            tail: make_rotation(z=pose[tail][0]), f"{tail}_tip": make_rotation(z=pose[tail][1])
        }
    for bone, turn in turns.items():
        parent = BONES[bone][0]
        point = to_array(pose["hold"]) if bone == "hold" else get_joint_position(bone)
        world[bone] = world[parent] @ make_transform(turn, point - get_joint_position(parent))
    for side, sign in SIDES.items():
        arm = [f"arm_{name}_{side}" for name in ("upper", "lower", "hand")]
        hand = to_array(pose[f"hand_{side}"]) * (1, 1, sign)
        elbow = to_array((-1, -0.4, sign * 0.6))
        for bone, matrix in zip(arm,
                                solve_two_bone_chain(arm, get_joint_position(arm[0]), hand, elbow)):
            world[bone] = world["chest"] @ make_transform(np.eye(3),
                                                          -get_joint_position("chest")) @ matrix
        leg = [f"leg_{name}_{side}" for name in ("upper", "lower", "foot")]
        x, height, toe = pose[f"foot_{side}"]
        hip = (world["hips"]
               @ np.append(get_joint_position(leg[0]) - get_joint_position("hips"), 1))[:3]
        ankle = get_joint_position(leg[2]) + (x, height, 0)
        world |= dict(zip(leg, solve_two_bone_chain(leg, hip, ankle, to_array((1, -0.2, 0)))))
        world[leg[2]] = make_transform(make_rotation(z=toe), ankle)
    return world


def build_posed_mesh(pose: Pose) -> Mesh:
    """Returns the player's mesh skinned in `pose`, for rendering icons."""
    world = solve_pose(pose)
    bones = to_array(
        [world[bone] @ make_transform(np.eye(3), -get_joint_position(bone)) for bone in BONES])
    meshes = []
    for limb in build_limbs():
        blend = np.tensordot(limb.compute_weights(), bones, 1).reshape(-1, 3, 4, 4)[..., :3, :]
        points, normals = (np.einsum("tcij,tcj->tci", blend[..., :3], vectors)
                           for vectors in (limb.mesh.points, limb.mesh.normals))
        meshes.append(Mesh(points + blend[..., 3], normalize_vectors(normals), limb.mesh.colours))
    return join_meshes(meshes)
