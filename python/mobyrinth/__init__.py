"""The rules, files and solver of Mobyrinth. docs/python.md is the reference."""

from ._batch import Batch
from ._c import DEAD_END, SLOTS, lib as _lib
from ._errors import LevelError, LevelWarning, list_errors
from ._level import Level, read_inputs
from ._level_sets import load_levels
from ._moves import decode_action, encode_action
from ._solver import Solver, generate
from ._state import State
from ._values import (
    Activity, Answer, Cause, Deed, Event, EventType, Explanation, Input, Item, Kind, Man, Mechanic,
    Move, Object, Obstacle, Place, PlanStep, Rating, Reason, Side, Ufo, Verb, Verdict,
)

__version__: str = _lib.mb_version().decode()

__all__ = [
    "Activity", "Answer", "Batch", "Cause", "DEAD_END", "Deed", "Event", "EventType", "Explanation",
    "Input", "Item", "Kind", "Level", "LevelError", "LevelWarning", "Man", "Mechanic", "Move",
    "Object", "Obstacle", "Place", "PlanStep", "Rating", "Reason", "SLOTS", "Side", "Solver",
    "State", "Ufo", "Verb", "Verdict", "decode_action", "encode_action", "generate", "list_errors",
    "load_levels", "read_inputs",
]
