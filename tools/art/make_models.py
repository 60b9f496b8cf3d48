"""Runs in Blender and writes the models and their icons. Arguments after `--` select models by
name."""

import sys
from dataclasses import replace

import blockers
import devices
import items
from arrays import ASSETS
from export import export_model, export_player
from mesh import Model, Piece
from render_icon import write_model_icon
from inverse_kinematics import build_posed_mesh

ICON_PIXELS = 128
ICON_TURNS = {"box": -24, "wall": -18, "oneway": 22, "mirror": 24}
SHOULDER_HEIGHT = 104


def write_icon(name: str, model: Model, turn: float) -> None:
    write_model_icon(ASSETS / "icons" / f"{name}.png", model, ICON_PIXELS, turn)


def write_icons(name: str, model: Model) -> None:
    turn = ICON_TURNS.get(name, -8)
    if name == "oneway":
        write_icon("oneway_right", model, turn)
        write_icon("oneway_left",
                   [replace(piece, mesh=piece.mesh.scale_axes(x=-1)) for piece in model], -turn)
    elif name == "wall":
        write_icon(name, blockers.build_wall_stump(), turn)
    elif name not in ("pad", "beam"):
        write_icon(name, model, turn)


def main(selected_names: list[str]) -> None:
    for name, build in (items.MODELS | blockers.MODELS | devices.MODELS).items():
        if not selected_names or name in selected_names:
            model = build()
            export_model(name, model)
            write_icons(name, model)
    if not selected_names or "man" in selected_names:
        export_player()
        player = build_posed_mesh({"scarf": (90, 0), "cap": (10, 10)})
        write_icon("man",
                   [Piece(player.select_triangles(player.get_centroids()[:, 1] > SHOULDER_HEIGHT))],
                   -62)


main(sys.argv[sys.argv.index("--") + 1:])
