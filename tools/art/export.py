"""Builds models as Blender objects and writes them as glTF."""

from typing import Any

import bpy  # type: ignore[import-not-found]
import numpy as np
from mathutils import Matrix  # type: ignore[import-not-found]

from arrays import ASSETS, Array, make_rotation, parse_linear_rgb
from player import BONES, build_limbs, get_joint_position
from mesh import Material, Model, Piece, join_meshes
from animations import ANIMATIONS
from inverse_kinematics import solve_pose

UNITS_PER_METRE = 100
TICKS_PER_SECOND = 60
TO_BLENDER = make_rotation(x=90)  # Blender's Z is up


def convert_to_blender(points: Array) -> Array:
    return points @ TO_BLENDER.T / UNITS_PER_METRE


def create_object(name: str, data: Any) -> Any:
    instance = bpy.data.objects.new(name, data)
    bpy.context.collection.objects.link(instance)
    return instance


def get_blender_material(material: Material) -> Any:
    result = bpy.data.materials.get(material.name) or bpy.data.materials.new(material.name)
    result.use_nodes = result.use_backface_culling = True
    result.blend_method = "BLEND" if material.alpha < 1 else "OPAQUE"
    inputs = result.node_tree.nodes["Principled BSDF"].inputs
    inputs["Base Color"].default_value = (1, 1, 1, 1)
    inputs["Alpha"].default_value = material.alpha
    inputs["Emission"].default_value = (*parse_linear_rgb(material.glow), 1)
    return result


def add_part(name: str, pieces: Model) -> tuple[Any, Array]:
    """Returns the Blender object and, for each of its vertices, the source corner's index."""
    mesh = join_meshes(piece.mesh for piece in pieces)
    corners = np.concatenate([mesh.points, mesh.normals, mesh.colours], -1).reshape(-1, 9)
    vertices, first, indices = np.unique(corners.round(3) + 0.0, True, True, axis=0)
    data = bpy.data.meshes.new(name)
    data.from_pydata(
        convert_to_blender(vertices[:, :3]).tolist(), [],
        indices.reshape(-1, 3).tolist())
    data.use_auto_smooth = True
    data.polygons.foreach_set("use_smooth", [True] * len(mesh.points))
    data.normals_split_custom_set_from_vertices((vertices[:, 3:6] @ TO_BLENDER.T).tolist())
    colours = data.color_attributes.new("colour", "FLOAT_COLOR", "POINT")
    colours.data.foreach_set("color", np.insert(vertices[:, 6:], 3, 1, axis=1).ravel())
    data.color_attributes.active_color = colours
    data.color_attributes.render_color_index = 0
    for piece in pieces:
        data.materials.append(get_blender_material(piece.material))
    counts = [len(piece.mesh.points) for piece in pieces]
    data.polygons.foreach_set("material_index", np.repeat(range(len(pieces)), counts).tolist())
    return create_object(name, data), first


def write_glb(name: str) -> None:
    bpy.ops.export_scene.gltf(filepath=str(ASSETS / "models" / f"{name}.glb"),
                              export_texcoords=False, export_optimize_animation_size=False)


def export_model(name: str, model: Model) -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    for part in dict.fromkeys(piece.part for piece in model):
        add_part(part, [piece for piece in model if piece.part == part])
    write_glb(name)


def add_rig() -> Any:
    """Creates the armature. Every bone points up, so that bone axes equal the model's axes."""
    rig = create_object("man", bpy.data.armatures.new("man"))
    bpy.context.view_layer.objects.active = rig
    bpy.ops.object.mode_set(mode="EDIT")
    for name, (parent, _) in BONES.items():
        bone = rig.data.edit_bones.new(name)
        bone.head, bone.tail = convert_to_blender(
            get_joint_position(name)), convert_to_blender(get_joint_position(name) + (0, 10, 0))
        bone.parent = rig.data.edit_bones.get(parent)
    bpy.ops.object.mode_set(mode="OBJECT")
    return rig


def insert_pose_keyframe(rig: Any, world: dict[str, Array], tick: int) -> None:
    for name, (parent, _) in BONES.items():
        local = np.linalg.inv(world.get(parent, np.eye(4))) @ world[name]
        local[:3, 3] -= get_joint_position(name) - (get_joint_position(parent) if parent else 0)
        local[:3, 3] /= UNITS_PER_METRE
        bone = rig.pose.bones[name]
        bone.matrix_basis = Matrix(local.tolist())
        for channel in ("location", "rotation_quaternion", "scale"):
            bone.keyframe_insert(channel, frame=tick)


def export_player() -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.context.scene.render.fps = TICKS_PER_SECOND
    rig, body = add_rig(), build_limbs()
    skin, corners = add_part("skin", [Piece(join_meshes(limb.mesh for limb in body))])
    weights = np.concatenate([limb.compute_weights() for limb in body])[corners]
    for name, column in zip(BONES, weights.T):
        group = skin.vertex_groups.new(name=name)
        for vertex in np.flatnonzero(column):
            group.add([int(vertex)], column[vertex], "REPLACE")
    skin.parent = rig
    skin.modifiers.new("rig", "ARMATURE").object = rig
    animation = rig.animation_data_create()
    for name, (make_pose, ticks) in ANIMATIONS.items():
        animation.action = bpy.data.actions.new(name)
        for tick in range(ticks + 1):
            insert_pose_keyframe(rig, solve_pose(make_pose(tick / ticks)), tick)
        track = animation.nla_tracks.new()
        track.name = name
        track.strips.new(name, 0, animation.action)
    animation.action = None
    for bone in rig.pose.bones:
        bone.matrix_basis = Matrix()
    write_glb("man")
