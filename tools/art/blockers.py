"""Models of the obstacles that block the player."""

import numpy as np

import palette as p
from arrays import Values, to_array
from decals import CHEVRON, make_flame_outline, make_flame_tongue, make_keyhole
from items import EMBER, build_right_arrow
from mesh import Material, Mesh, Model, Piece, join_meshes
from outlines import (make_arc, make_cog, make_oval, make_rectangle, mirror_half_outline,
                      round_corners)
from shapes import (Profile, build_block, build_decal, build_plate, build_slab, build_wire,
                    extrude_outline, inflate_outline, project_decals, revolve_profile)

HEAT = Material("unlit.heat", glow="802800", alpha=0.85)
FIELD = Material("unlit.field", glow="401028", alpha=0.6)
GATE_HALF_WIDTH, GATE_TURN_DEGREES = 175, -50
SHOE_HEIGHT, COURSE_HEIGHT = 64, 106
BRICK_COLOURS = ("e8705a", "f08a64", "d95c58")
DARK_IRON = "3d4168"


def build_stud(radius: float, colour: str) -> Mesh:
    return revolve_profile([colour, (radius, 0), (0, radius * 0.6)], 6, crease=90).rotate_by(x=90)


def build_crate_side() -> Mesh:
    frame = extrude_outline(round_corners(make_rectangle(238, 238), 9, 2),
                            [p.PALE_WOOD, (0, 112), (7, 120), (30, 120), p.DEEP_WOOD, (35, 102)])
    planks = join_meshes(
        build_plate(make_rectangle(174, 43, (0, y)), 3, p.WOOD) for y in (-66, -22, 22, 66))
    brace = [(-88, -88), (-62, -88), (88, 62), (88, 88), (62, 88), (-88, -62)]
    bracket = [(60, 123), (60, 90), (90, 90), (90, 60), (123, 60), (123, 123)]
    corner = build_plate(bracket, 5, p.STEEL).translate_by(z=119) + build_stud(
        8, p.DEEP_STEEL).translate_by(105, 105, 124)
    return (frame + planks.translate_by(z=103).blend_colour("b86f38", 80, -200)
            + extrude_outline(brace, [p.PALE_WOOD, (0, 104), (0, 113), (4, 118)])
            + join_meshes(corner.rotate_by(z=90 * i) for i in range(4)))


def build_box() -> Model:
    side = build_crate_side()
    crack = [(-40, 86), (-30, 62), (-46, 48), (-34, 20), (-56, 50), (-42, 64), (-54, 86)]
    crate = side.repeat_around_y(4) + side.rotate_by(x=-90) + build_block(
        232, 232, 232, 20, p.DEEP_WOOD).scale_uniformly(0.86)
    return [
        Piece(
            (crate + build_decal(crack, p.DEEP_WOOD, 107.5).repeat_around_y(2)).translate_by(y=123))
    ]


def build_chain() -> Mesh:
    """Returns a flat chain along X: two links and a bar on each side of the origin."""
    links = join_meshes(
        build_decal(make_oval(56, 42, 8, (x, 0)), p.STEEL)
        + build_decal(make_oval(30, 16, 6, (x, 0)), p.INK, 1) for x in (72, 130))
    return (links + build_decal(make_rectangle(44, 13, (101, 0)), p.PALE_STEEL, 2)).add_x_mirror()


def build_padlock() -> Model:
    """Dark iron with crossed chains, so that it differs from the gold lock item in shape and in
    brightness."""
    shield = mirror_half_outline([(104, 12), (146, 60), (146, 196)])
    case = extrude_outline(round_corners(shield, 34, 3), [
        DARK_IRON, (0, 0), (0, 52), p.DEEP_STEEL, (6, 66), (14, 70), (20, 70), DARK_IRON, (25, 62)
    ])
    boss = extrude_outline(make_oval(104, 108, 16, (0, 104)), [p.SUN, (0, 62), (0, 88), (7, 97)])
    chain = build_chain().rotate_by(z=31).translate_by(y=104, z=71)
    keyhole = build_decal(make_keyhole(78, (0, 104)), p.INK, 98.5)
    front = case + boss + keyhole + chain.add_x_mirror()
    collar = revolve_profile([p.DEEP_STEEL, (36, 190), (36, 206), (24, 212)], 8).translate_by(x=85)
    bow = np.concatenate([[(85, 168)], make_arc(85, 0, 180, 10, (0, 232)), [(-85, 120)]])
    shackle = build_wire(bow * (1, 0.98), 25, DARK_IRON, 8).blend_colour(p.DEEP_STEEL, 170, 290)
    foot = build_block(76, 26, 170, 7, p.DEEP_STEEL).translate_by(84, 10)
    return [
        Piece(front.add_z_mirror() + collar.add_x_mirror() + foot.add_x_mirror()),
        Piece(shackle, "shackle")
    ]


def build_flame() -> Model:
    bark = revolve_profile(
        [p.DEEP_WOOD, (26, 0), (30, 130), p.PALE_WOOD, (23, 140), p.WOOD, (0, 141)], 8)
    logs = bark.rotate_by(x=98).translate_by(0, 40,
                                             40).rotate_by(y=52).add_x_mirror().add_z_mirror()
    body = inflate_outline(make_flame_outline(4) * (350, 325) + (0, 28), 150, p.ORANGE,
                           62).blend_colour(p.TOMATO, 80, 260)
    heart = inflate_outline(make_flame_tongue(3) * (280, 205) + (0, 44), 100, p.SUN,
                            62).translate_by(z=54)
    heart = heart.blend_colour(p.PALE_SUN, 200, 40)
    eye = to_array([*make_arc(21, 175, 375, 7, (36, 140)), (54, 158)])
    grin = [(-36, 104), (-20, 98), (-13, 88), (-5, 96), (18, 98), (38, 108),
            *make_arc(34, -25, -150, 5, (0, 104))]
    face = project_decals(heart, (eye, p.INK), (eye * (-1, 1), p.INK), (grin, p.DEEP_TOMATO),
                          (make_oval(12, 13, 6, (38, 139)), p.WHITE),
                          (make_oval(12, 13, 6, (-32, 137)), p.WHITE))
    wisp = build_decal(make_flame_tongue(3) * (52, 76), p.SUN).blend_colour(p.ORANGE, 10, 70)
    halo = (wisp.rotate_by(z=8).translate_by(-84, 278)
            + wisp.scale_axes(-0.8, 0.8).translate_by(96, 262)).add_z_mirror()
    tablet = build_slab(round_corners(make_rectangle(226, 70, (0, 33)), 20, 2), 30, 6,
                        p.DEEP_VIOLET)
    pips = [make_flame_outline(1) * (62, 54) + (x, 7) for x in (-66, 0, 66)]
    sockets = join_meshes(build_decal(pip, p.INK, 16) for pip in pips)
    lives = [build_decal(pip, p.PALE_SUN, 179).blend_colour(p.ORANGE, 10, 60) for pip in pips]
    return [Piece(logs + (tablet + sockets).translate_by(z=160), "hearth"),
            Piece(body + heart + face, "body", EMBER), Piece(halo, "body", HEAT),
            *(Piece(life, f"life{i + 1}", EMBER) for i, life in enumerate(lives))]


def build_brick_courses(width: float, rows: int) -> Mesh:
    """Returns the bricks of one face of the wall."""
    rng = np.random.default_rng(int(width))
    bricks = []
    for row in range(rows):
        joints = to_array([0, 0.5, 1] if row % 2 else [0, 0.25, 0.75, 1]) * width - width / 2
        for start, end in zip(joints, joints[1:]):
            middle = ((start + end) / 2, SHOE_HEIGHT + (row + 0.5) * COURSE_HEIGHT)
            outline = make_rectangle(end - start - 6, COURSE_HEIGHT - 7, middle)
            bricks.append(build_plate(outline, 9, rng.choice(BRICK_COLOURS)))
    return join_meshes(bricks)


def extrude_upwards(outline: Values, profile: Profile) -> Mesh:
    """Extrudes the ground plan `outline` along +Y."""
    return extrude_outline(outline, profile).rotate_by(x=-90)


def build_tower(rows: int) -> Mesh:
    top = SHOE_HEIGHT + rows * COURSE_HEIGHT
    mortar = extrude_upwards(make_rectangle(330, 370), [p.DEEP_CREAM, (0, 50), (0, top)])
    bricks = build_brick_courses(334, rows).translate_by(z=185) + build_brick_courses(
        374, rows).translate_by(z=165).rotate_by(y=90)
    shoe = extrude_outline(make_rectangle(360, 400),
                           [p.DEEP_VIOLET, (16, -SHOE_HEIGHT), (0, -54), (0, 0)])
    warning = join_meshes(
        build_decal(to_array([(-26, 4), (2, 4), (28, 50), (0, 50)]) + (x, 0), p.SUN, 201.5)
        for x in range(-140, 141, 56))
    coping = extrude_upwards(make_rectangle(360, 400),
                             [p.CREAM, (16, top), (0, top + 12), (0, top + 40)])
    merlon = extrude_upwards(make_rectangle(104, 110, (128, 145)),
                             [p.CREAM, (0, top + 40), (0, top + 90)])
    return (mortar + bricks.repeat_around_y(2) + shoe.rotate_by(x=90) + warning + coping
            + merlon.add_x_mirror().add_z_mirror())


def build_wall() -> Model:
    socket = extrude_outline(make_oval(196, 196, 20, (0, 180)),
                             [p.SUN, (0, 190), (14, 206), p.CREAM])
    rail = extrude_upwards(make_rectangle(40, 40, (150, 222)), [p.DEEP_STEEL, (0, -20), (0, 860)])
    wheel = extrude_outline(make_cog(6, 150, 116), [p.SUN, (0, -12),
                                                    (0, 12)]).translate_by(0, 520, -222)
    return [Piece(rail.add_x_mirror() + wheel, "frame"), Piece(build_tower(8) + socket, "slab")]


def build_wall_stump() -> Model:
    """Returns a short wall, whose proportions suit a square icon."""
    return [Piece(build_tower(2))]


def build_oneway() -> Model:
    post = revolve_profile([
        p.DEEP_PINK, (40, 0), (38, 22), p.CREAM, (23, 32), (21, 176), p.DEEP_PINK, (31, 184),
        (31, 202), (16, 208)
    ], 8).translate_by(x=GATE_HALF_WIDTH)
    curve = make_arc(GATE_HALF_WIDTH, 0, 180, 10) * (1, 0.5) + (0, 204)
    stripes = build_wire(curve, 19, p.CREAM) + join_meshes(
        build_wire(curve[i:i + 2], 22, p.PINK) for i in (1, 3, 5, 7))
    sign = build_right_arrow().scale_axes(1.7, 1.25, 1.5).translate_by(y=352)
    floor = join_meshes(build_plate(CHEVRON * (0.9, 2.2) + (x, 0), 7, p.PINK) for x in (-95, 0, 95))
    sheet = build_decal([*curve, (-GATE_HALF_WIDTH, 0), (GATE_HALF_WIDTH, 0)], p.PINK)
    chevrons = join_meshes(
        build_decal(CHEVRON * (1.7, 1.5) + (x, 135), p.WHITE, 3) for x in (-62, 62))
    arch = (post.add_x_mirror() + stripes).rotate_by(y=GATE_TURN_DEGREES)
    return [Piece(arch + sign + floor.rotate_by(x=-90), "frame"),
            Piece((sheet + chevrons).add_z_mirror().rotate_by(y=GATE_TURN_DEGREES), "field", FIELD)]


MODELS = {
    model.__name__.removeprefix("build_"): model
    for model in (build_box, build_padlock, build_flame, build_wall, build_oneway)
}
