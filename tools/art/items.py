"""Models of the items, each centred on the origin. Opposites share a material or a frame."""

from collections.abc import Callable

import numpy as np

import palette as p
from decals import ARROW, make_eyes, make_flame_outline, make_flame_tongue, make_keyhole, make_smile
from mesh import Material, Mesh, Model, Piece
from outlines import (inset_outline, join_splines, make_arc, make_cog, make_oval, make_rectangle,
                      make_spline, mirror_half_outline, outline_stroke, round_corners)
from shapes import (build_decal, build_hoop, build_plate, build_slab, build_wire, extrude_outline,
                    inflate_outline, project_decals, revolve_profile, sweep_tube)

CENTRE_HEIGHT = 70
EMBER = Material("unlit.ember", glow="401400")


def build_water() -> Mesh:
    drop = sweep_tube([
        p.WATER, (0, -68, 0, 0), (0, -62, 0, 30), (0, -42, 0, 50), (0, -14, 0, 52), (0, 14, 0, 37),
        (2, 40, 0, 18), (10, 72, 0, 0)
    ], 16, steps=2, depth=0.85)
    drop = drop.blend_colour(p.DEEP_WATER, -15, -85).blend_colour(p.PALE_WATER, -10, 130)
    glint = outline_stroke(make_spline([(-36, -8), (-28, 10), (-16, 26)], 2), 9, 0.3)
    return drop + project_decals(drop,
                                 (glint, p.WHITE), *make_eyes(38, -22, 21), *make_smile(-42, 20, 5))


def build_fire() -> Mesh:
    body = inflate_outline(make_flame_outline(3) * 144 - (0, 70), 76, p.ORANGE,
                           21).blend_colour(p.TOMATO, -45, 45)
    heart = inflate_outline(make_flame_tongue(3) * (104, 92) - (0, 63), 46, p.SUN,
                            22).translate_by(z=24)
    heart = heart.blend_colour(p.PALE_SUN, 0, -70)
    return body + heart + project_decals(heart, *make_eyes(30, -26, 19), *make_smile(-45, 17, 5))


def build_hammer() -> Mesh:
    handle = revolve_profile([
        p.TOMATO, (0, -78), (12, -77), (15, -68), (12, -58), (13, -34), (14, -30), p.WOOD,
        (10, -28), (9, 10), (11, 36), (10, 68), (0, 69)
    ], 10)
    face = revolve_profile(
        [p.STEEL, (15, 0), (13, 18), (22, 26), p.PALE_STEEL, (23, 44), (19, 49),
         (0, 50)], 12).rotate_by(z=-90).translate_by(12, 44)
    cheek = build_slab(round_corners(make_rectangle(40, 42, (0, 44)), 6, 2), 38, 5, p.STEEL)
    claw = join_splines([[(-16, 64), (-42, 58), (-60, 40)], [(-67, 14), (-50, 31),
                                                             (-34, 36)], [(-16, 28), (-15, 45)]], 2)
    head = cheek + build_slab(claw, 13, 2.5, p.STEEL).translate_by(z=9).add_z_mirror()
    return (handle + face
            + head.blend_colour(p.DEEP_STEEL, 60, 0)).rotate_by(z=-24).translate_by(-6, 2)


def build_nail() -> Mesh:
    shank = revolve_profile([
        p.PALE_STEEL, (0, -80), (13, -42), p.STEEL, (13, 14), p.DEEP_STEEL, (10.5, 17),
        (13, 20), p.STEEL, (13, 28), p.DEEP_STEEL, (10.5, 31), (13, 34), p.STEEL, (13, 50), (20, 56)
    ], 10, crease=45)
    head = revolve_profile([
        p.DEEP_STEEL, (18, 55), (38, 56), p.STEEL, (41, 60), (41, 66), p.PALE_STEEL, (37, 71),
        (20, 74), (0, 75)
    ], 16)
    return (shank + head).rotate_by(x=12, z=-24).translate_by(-4, 2)


def build_key() -> Mesh:
    heart = mirror_half_outline(make_spline([(0, -26), (22, -10), (31, 10), (19, 25), (0, 19)], 2))
    bow = build_hoop(heart, 9.5, p.SUN).translate_by(y=46)
    stem = revolve_profile([
        p.SUN, (0, -82), (8, -79), (9, -72), (8.5, -4), p.DEEP_SUN, (15, 0), (15, 6), (9, 9), p.SUN,
        (12, 13), (8, 20)
    ], 8)
    bit = [(4, -74), (42, -74), (42, -59), (27, -59), (27, -49), (42, -49), (42, -34), (4, -34)]
    return (bow + stem
            + build_slab(bit, 14, 3, p.SUN)).blend_colour(p.PALE_SUN, 0,
                                                          170).rotate_by(z=32).translate_by(y=-2)


def build_lock() -> Mesh:
    heart = mirror_half_outline(
        make_spline([(0, -70), (32, -48), (53, -16), (48, 12), (24, 21), (0, 11)], 3))
    body = inflate_outline(heart, 54, p.SUN, 22).blend_colour(p.DEEP_SUN, 0, -90)
    bow = np.concatenate([[(28, 6)], make_arc(28, 0, 180, 9, (0, 36)), [(-28, 6)]])
    glint = outline_stroke(make_spline([(-42, -12), (-39, 3), (-27, 10)], 2), 7, 0.3)
    return (body + build_wire(bow, 9, p.STEEL, 8)
            + project_decals(body, (make_keyhole(44, (0, -23)), p.INK), (glint, p.WHITE)))


def build_control_cog(face: Mesh) -> Mesh:
    """Returns the cog of the run and stop items, with `face` on both sides."""
    return build_slab(make_cog(8, 69, 56), 24, 4, p.STEEL) + face.translate_by(z=11).add_z_mirror()


def build_run() -> Mesh:
    disc = extrude_outline(make_oval(104, 104, 16), [p.DEEP_LEAF, (0, 0), (5, 9), p.LEAF])
    sign = round_corners([(-22, -35), (40, 0), (-22, 35)], 8)
    return build_control_cog(disc + build_plate(sign, 4, p.WHITE).translate_by(z=9))


def build_stop() -> Mesh:
    disc = extrude_outline(make_oval(110, 110, 8), [p.DEEP_TOMATO, (0, 0), (5, 9), p.TOMATO])
    bar = build_plate(round_corners(make_rectangle(24, 62, (17, 0)), 5, 2), 4, p.WHITE)
    return build_control_cog(disc + bar.add_x_mirror().translate_by(z=9))


def build_right_arrow() -> Mesh:
    """Returns the arrow item's mesh, which is also the gate's sign."""
    body = extrude_outline(round_corners(ARROW, 12),
                           [p.DEEP_PINK, (0, 0), (0, 11), p.PINK, (2, 16), (6, 19)])
    return (
        body
        + build_decal(round_corners(inset_outline(ARROW, 13), 5), p.PALE_PINK, 20)).add_z_mirror()


def build_left_arrow() -> Mesh:
    return build_right_arrow().scale_axes(x=-1)


def make_item_builder(shape: Callable[[], Mesh]) -> Callable[[], Model]:
    material = EMBER if shape is build_fire else Material()
    return lambda: [Piece(shape().translate_by(y=CENTRE_HEIGHT), material=material)]


MODELS = {
    shape.__name__.split("_")[1]: make_item_builder(shape)
    for shape in (build_water, build_fire, build_hammer, build_nail, build_key, build_lock,
                  build_run, build_stop, build_left_arrow, build_right_arrow)
}
