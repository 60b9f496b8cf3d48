"""Models of the goal and of the obstacles that do not block the player."""

import numpy as np

import palette as p
from arrays import make_rotation, to_array
from decals import make_eyes
from mesh import Material, Mesh, Model, Piece, join_meshes
from outlines import (join_splines, make_arc, make_oval, make_spline, make_star,
                      mirror_half_outline, outline_stroke)
from shapes import (build_decal, build_hoop, build_sphere, build_wire, extrude_outline,
                    inflate_outline, project_decals, revolve_profile, sweep_tube)

PLUME = Material("basic.plume", glow="382808")
LAMP = Material("unlit.lamp", glow="806020")
GLASS = Material("unlit.glass", alpha=0.72)
DOME = Material("basic.dome", alpha=0.42)
RAY = Material("unlit.ray", glow="58a040", alpha=0.38)
MIRROR_TURN_DEGREES = -42


def twist_mesh(mesh: Mesh) -> Mesh:
    """Bends `mesh` to the right and twists it about Y, so that it is never viewed edge-on."""
    heights = mesh.points[..., 1].ravel()
    turns = to_array([make_rotation(y=(height - 140) * 0.3)
                      for height in heights]).reshape(-1, 3, 3, 3)
    points, normals = (np.einsum("tcij,tcj->tci", turns, vectors)
                       for vectors in (mesh.points, mesh.normals))
    points[..., 0] += 0.0011 * points[..., 1] ** 2
    return Mesh(points, normals, mesh.colours)


def build_goal() -> Model:
    vane = join_splines([
        [(0, 262), (-26, 234), (-42, 196)], [(-46, 172), (-34, 162)], [(-18, 144), (-35, 148)],
        [(-49, 154), (-48, 128)], [(-42, 104), (-30, 98)], [(-16, 84), (-28, 86)],
        [(-38, 88), (-24, 62)], [(0, 46), (28, 68), (44, 104)], [(48, 130), (34, 120)],
        [(17, 114), (32, 132)], [(48, 148), (46, 174)], [(40, 198), (28, 190)],
        [(15, 184), (24, 200)], [(34, 212), (22, 238)]], 3) * (1.35, 1)
    plume = inflate_outline(vane, 36, p.WHITE,
                            24).blend_colour(p.SUN, 40, 170).blend_colour(p.ORANGE, 160, 290)
    shaft = [(0, y) for y in range(60, 230, 28)]
    quill = revolve_profile([p.CREAM, (0, 0), (5, 10), (6.5, 40), (5, 66)], 6)
    plume += quill + project_decals(plume,
                                    (outline_stroke(shaft, 8, 0.4), p.DEEP_SUN)).add_z_mirror()
    return [Piece(twist_mesh(plume).rotate_by(z=-4).translate_by(-34, 30), material=PLUME)]


def build_mirror() -> Model:
    rim = make_oval(280, 350, 22, (0, 198))
    scroll = make_spline([(96, 62), (140, 44), (166, 14), (134, 12)], 2)
    curl = make_spline([(30, 376), (66, 388), (92, 374), (84, 350)], 2)
    shell = mirror_half_outline([(22, 366), (48, 408), (26, 408), (24, 430), (10, 424), (0, 446)])
    frame = (build_hoop(rim, 16, p.SUN).blend_colour(p.DEEP_SUN, 300, -60) +
             (build_wire(scroll, 12, p.DEEP_SUN) + build_wire(curl, 9, p.SUN)).add_x_mirror()
             + extrude_outline(shell, [p.SUN, (0, 0), (5, 12)]).add_z_mirror()
             + build_sphere(19, p.VIOLET).translate_by(y=378).scale_axes(z=1.3) + build_sphere(
                 13, p.VIOLET, 6).translate_by(140, 198).scale_axes(z=1.8).add_x_mirror())
    glints = [[(-104, 190), (-100, 236), (-8, 340), (30, 338)],
              [(-100, 140), (-104, 158), (56, 326), (68, 314)],
              [(20, 70), (4, 70), (104, 178), (102, 158)]]
    glass = build_decal(rim, p.PALE_WATER, 1).blend_colour(p.PALE_VIOLET, 300, 0)
    glass += join_meshes(build_decal(glint, p.WHITE, 3) for glint in glints)
    return [Piece(frame.rotate_by(y=MIRROR_TURN_DEGREES), "frame"),
            Piece(glass.add_z_mirror().rotate_by(y=MIRROR_TURN_DEGREES), "glass", GLASS)]


def build_switch() -> Model:
    """Returns a push-button with a ghost decal."""
    base = revolve_profile([
        p.DEEP_STEEL, (112, 0), (114, 10), (108, 14), p.SUN, (98, 42), p.PALE_STEEL, (96, 50),
        (84, 52), p.INK, (78, 44), (0, 44)
    ], 20)
    stripe = build_decal([(-18, 0), (0, 0), (12, 29), (-5, 29)],
                         p.INK).rotate_by(x=-20).translate_by(0, 15, 109)
    button = revolve_profile([
        p.DEEP_VIOLET, (76, 44), p.VIOLET, (76, 56), (76, 98), (72, 110), p.PALE_VIOLET, (60, 117),
        (0, 121)
    ], 20)
    sheet = [*make_arc(21, 0, 180, 7, (0, 84)), (-21, 58), (-10, 65), (0, 58), (10, 65), (21, 58)]
    ghost = project_decals(button, (sheet, p.WHITE), *make_eyes(17, 85, 12)[:2])
    return [
        Piece(base + stripe.repeat_around_y(12), "base"),
        Piece(button + ghost.repeat_around_y(4), "button")
    ]


def build_pilot() -> Mesh:
    head = revolve_profile([p.LEAF, (20, 0), (42, 16), (45, 38), (28, 58), (0, 64)], 10)
    feeler = sweep_tube([p.LEAF, (12, 56, 0, 3), (20, 72, 0, 3), (22, 76, 0, 7), (25, 86, 0, 0)], 4)
    return head.blend_colour(p.PALE_LEAF, 10, 80) + feeler.add_x_mirror() + project_decals(
        head, *make_eyes(34, 32, 22))


def build_ufo() -> Model:
    """The lamps are on the underside, because the camera usually views the UFO from below."""
    hull = revolve_profile([
        p.PALE_LEAF, (0, 6), (52, 6), p.SUN, (58, 0), (70, 4), (74, 16), p.VIOLET,
        (110, 22), p.PALE_STEEL, (176, 50), p.TOMATO, (190, 54), (193, 66), (184, 76), p.PALE_STEEL,
        (140, 98), (96, 110), p.SUN, (94, 124), (84, 124), p.DEEP_VIOLET, (0, 120)
    ], 22)
    cube_map = revolve_profile([p.PALE_WATER, (86, 122), (86, 168), (66, 212), (34, 234), (0, 240)],
                               14)
    bulb = revolve_profile([p.PALE_SUN, (20, 0), (14, 13), (0, 18)], 6,
                           crease=90).blend_colour(p.ORANGE, 14, -4)
    return [
        Piece(hull + build_pilot().scale_uniformly(1.2).translate_by(y=124), "hull"),
        Piece(cube_map, "hull", DOME),
        Piece(bulb.rotate_by(x=157).translate_by(0, 38, 145).repeat_around_y(8), "lights", LAMP)
    ]


def build_pad() -> Model:
    disc = revolve_profile([
        p.VIOLET, (132, -8), (126, 9), p.PALE_STEEL, (118, 12), (102, 12), p.TOMATO,
        (88, 12), p.DEEP_VIOLET, (0, 12)
    ], 20)
    mark = build_decal(make_star(4, 74, 24), p.PALE_LEAF, 13.5).rotate_by(x=-90)
    post = revolve_profile([p.TOMATO, (12, 10), (7, 18), (7, 34), (12, 38)],
                           6).translate_by(z=112).rotate_by(y=45)
    bulb = build_sphere(14, p.PALE_LEAF, 6).translate_by(0, 48, 112).rotate_by(y=45)
    return [
        Piece(disc + mark + post.repeat_around_y(4)),
        Piece(bulb.repeat_around_y(4), material=LAMP)
    ]


def build_beam() -> Model:
    rings = (revolve_profile(
        [p.PALE_LEAF if y % 100 else p.PALE_SUN, (105 - y * 0.1, y), (100 - y * 0.1, y + 50)], 16)
             for y in range(0, 500, 50))
    return [Piece(join_meshes(rings), material=RAY)]


MODELS = {
    model.__name__.removeprefix("build_"): model
    for model in (build_goal, build_mirror, build_switch, build_ufo, build_pad, build_beam)
}
