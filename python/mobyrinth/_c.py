"""ctypes declarations of libmobyrinth. tests/python/test_abi.py checks them against the header."""

import ctypes
import mmap
import operator
import os
from ctypes import (
    POINTER, Structure, c_bool, c_char, c_char_p, c_float, c_int, c_int16, c_int32, c_int64,
    c_size_t, c_uint32, c_uint64, c_void_p,
)
from enum import IntEnum
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Callable, TypeVar, get_args, get_type_hints

from . import _values as values

ABI_VERSION = 1
MAX_OBJECTS = 64
MAX_EVENTS = 12
MAX_MOVES = 640
MAX_KEY_BYTES = 128
MAX_REPLAY_BYTES = 64 << 20
GENERATOR_BYTES = 16 << 20
SOLVER_MIN_BYTES = 1 << 20
NONE = -1
SLOTS = 96
SLOT_UNITS = 200
BACK_FIRST_SLOT = 24
TICKS_PER_SECOND = 60
MAX_ITEMS = 32
MAX_OBSTACLES = 32
MAX_KINDS = 32
MAX_CAPACITY = 64
MAX_SWITCH_SECONDS = 600
LIFT_TICKS = 27
FLIGHT_TICKS = 30
STUN_TICKS = 90
RIDE_TICKS = 240
UFO_CYCLE_TICKS = 2880
DEAD_END = 255
RECIPE_GHOST = 1 << 31
OBSERVED_CONSUMED = 98
OBSERVED_GHOST = 1
OBSERVED_RUNNING = 2
OBSERVED_REMOVED = 4
OBSERVED_RESERVED_FIELDS = 15
ACTION_TICK = 0
ACTION_MOVE = 1
TICK_ACTIONS = 32
MOVE_ACTIONS = 1344

Value = TypeVar("Value")


def open_library() -> ctypes.CDLL:
    """Loads MOBYRINTH_LIBRARY, or the library from the package, checkout or system path."""
    name = f"libmobyrinth.so.{ABI_VERSION}"
    package = Path(__file__).resolve().parent
    candidate_paths = [
        str(path) for path in (package / name, package / "../../build" / name) if path.exists()]
    try:
        library = ctypes.CDLL(os.environ.get("MOBYRINTH_LIBRARY") or [*candidate_paths, name][0])
    except OSError as error:
        raise ImportError(f"{error}; run `make library`, or set MOBYRINTH_LIBRARY") from None
    if library.mb_abi_version() != ABI_VERSION:
        raise ImportError(f"{library._name} does not have ABI version {ABI_VERSION}")
    return library


lib = open_library()
STRUCTS: list[Any] = []


def define_struct(name: str, /, **fields: Any) -> Any:
    STRUCTS.append(type(name, (Structure,), {"_fields_": list(fields.items())}))
    return STRUCTS[-1]


def define_partial_struct(name: str, /, **fields: Any) -> Any:
    """Defines struct `name` with its public `fields`, padded to the size in the library."""
    head = type(name, (Structure,), {"_fields_": list(fields.items())})
    last = getattr(head, list(fields)[-1])
    rest = lib[f"{name}_size"]() - last.offset - last.size
    return define_struct(name, **fields, _rest=c_char * rest)


def get_ctype(annotation: Any) -> Any:
    if get_args(annotation):
        return get_args(annotation)[1]
    if issubclass(annotation, tuple):
        return get_struct_type(annotation)
    return c_bool if annotation is bool else c_int32


@cache
def get_struct_type(value: type) -> Any:
    name = "mb" + "".join(f"_{c.lower()}" if c.isupper() else c for c in value.__name__)
    hints = get_type_hints(value, include_extras=True)
    return define_struct(name, **{field: get_ctype(hint) for field, hint in hints.items()})


def make_converter(value: type[Value]) -> Callable[[Any], Value]:
    """Returns a function that converts a C struct or field to an instance of `value`."""
    kind: Any = value
    if issubclass(value, IntEnum):
        return {int(member): member for member in kind}.__getitem__
    if not issubclass(value, tuple):
        return value
    fields = [(name, make_converter(hint)) for name, hint in get_type_hints(value).items()]
    make: Callable[[list[Any]], Value] = kind._make
    return lambda raw: make([read(getattr(raw, name)) for name, read in fields])


def make_cached_converter(value: type[Value]) -> Callable[[Any], Value]:
    """As make_converter, for a struct that takes few distinct values during a search."""
    value_type: type = value
    struct_type, convert = get_struct_type(value_type), make_converter(value)
    convert_bytes = lru_cache(4096)(lambda data: convert(struct_type.from_buffer_copy(data)))
    return lambda raw: convert_bytes(bytes(raw))


Object, Event, Move, PlanStep = map(
    get_struct_type, (values.Object, values.Event, values.Move, values.PlanStep))
Explanation, Rating = map(get_struct_type, (values.Explanation, values.Rating))
Layout = define_struct(
    "mb_layout", objects=Object * MAX_OBJECTS, object_count=c_int32, start=c_int32,
    capacity=c_int32, switch_seconds=c_int32)
Description = define_partial_struct("mb_description", layout=Layout, has_par=c_bool, par=c_int32)
Level = define_partial_struct("mb_level", item_count=c_int32, obstacle_count=c_int32)
State = define_partial_struct(
    "mb_state", tick=c_int64, throws=c_int32, position=c_int16, won=c_bool)
Events = define_struct("mb_events", count=c_int32, list=Event * MAX_EVENTS)
Error = define_struct(
    "mb_error", code=c_int, line=c_int32, offset=c_int64, object=c_int32, slot=c_int32,
    kind=c_int, other=c_int32, other_slot=c_int32, other_kind=c_int, number=c_int64,
    limit=c_int64, word=c_char * 64, key=c_char * 32, suggestion=c_char * 32)
Text = define_struct("mb_text", bytes=c_void_p, length=c_size_t)
Replay = define_struct(
    "mb_replay", has_level=c_bool, description=Description, inputs=c_void_p,
    input_count=c_size_t, has_outcome=c_bool, rules=c_int32, won=c_bool, ticks=c_int64,
    throws=c_int32, level_hash=c_uint64, checks=c_void_p, check_count=c_size_t)
SolverOptions = define_struct(
    "mb_solver_options", any_win=c_bool, pause_ticks=c_int32, max_throws=c_int32)
Recipe = define_struct("mb_recipe", seed=c_uint64, throws=c_int32, kinds=c_uint32)
ObservedItem = define_struct(
    "mb_observed_item", kind=c_int16, location=c_int16, ghost_kind=c_int16, ghost_slot=c_int16)
ObservedObstacle = define_struct(
    "mb_observed_obstacle", kind=c_int16, slot=c_int16, flags=c_int16, value=c_int16)
Observation = define_struct(
    "mb_observation",
    **dict.fromkeys(
        ("position", "lift_left", "stun_left", "ride_left", "flight_left", "switch_ticks_left",
         "ufo_phase", "ufo_position", "ufo_beam", "switch_seconds_left", "knock", "held_kind",
         "won", "flight", "flight_slot", "capacity", "switch_seconds"), c_int16),
    reserved=c_int16 * OBSERVED_RESERVED_FIELDS, items=ObservedItem * MAX_ITEMS,
    obstacles=ObservedObstacle * MAX_OBSTACLES)
EnvironmentOptions = define_struct(
    "mb_environment_options", action_mode=c_int, max_steps=c_int32, has_manual_reset=c_bool,
    win_reward=c_float, throw_reward=c_float, step_reward=c_float)
EnvironmentBuffers = define_struct(
    "mb_environment_buffers", observations=c_void_p, rewards=c_void_p, terminations=c_void_p,
    truncations=c_void_p, level_indices=c_void_p, action_masks=c_void_p)
Episode = define_struct(
    "mb_episode", state=State, random_state=c_uint64, step_count=c_int64, level_index=c_int32)

LEVEL, STATE, ERROR = POINTER(Level), POINTER(State), POINTER(Error)
DESCRIPTION, BYTES = POINTER(Description), c_void_p

# Maps each function name to its return type, followed by its parameter types.
SIGNATURES: dict[str, list[Any]] = {
    "mb_version": [c_char_p],
    "mb_error_name": [c_char_p, c_int],
    "mb_error_text": [c_int, ERROR, BYTES, c_size_t],
    "mb_layout_get_capacity": [c_int, POINTER(Layout)],
    "mb_layout_get_switch_seconds": [c_int, POINTER(Layout)],
    "mb_level_init": [c_bool, LEVEL, POINTER(Layout), ERROR],
    "mb_description_read": [c_bool, DESCRIPTION, BYTES, c_size_t, ERROR],
    "mb_description_write": [Text, DESCRIPTION],
    "mb_description_write_code": [Text, DESCRIPTION],
    "mb_description_list_warnings": [c_size_t, BYTES, c_size_t, ERROR, c_size_t],
    "mb_description_list_errors": [c_size_t, BYTES, c_size_t, ERROR, c_size_t],
    "mb_replay_write_code": [Text, DESCRIPTION, BYTES, c_size_t],
    "mb_description_name": [c_char_p, DESCRIPTION, c_char_p],
    "mb_replay_read": [c_bool, POINTER(Replay), BYTES, c_size_t, ERROR],
    "mb_replay_free": [None, POINTER(Replay)],
    "mb_replay_write": [Text, DESCRIPTION, BYTES, c_size_t],
    "mb_text_free": [None, POINTER(Text)],
    "mb_state_start": [None, LEVEL, STATE],
    "mb_hold": [c_uint32, LEVEL, STATE, ctypes.c_uint8, c_int64, POINTER(Events)],
    "mb_play": [c_uint32, LEVEL, STATE, BYTES, c_size_t],
    "mb_step_many": [None, LEVEL, STATE, BYTES, c_size_t, c_int32, BYTES],
    "mb_state_man": [get_struct_type(values.Man), LEVEL, STATE],
    "mb_state_item": [get_struct_type(values.Item), LEVEL, STATE, c_int],
    "mb_state_obstacle": [get_struct_type(values.Obstacle), LEVEL, STATE, c_int],
    "mb_state_ufo": [get_struct_type(values.Ufo), LEVEL, STATE],
    "mb_state_switch_left": [c_int, STATE],
    "mb_state_load": [c_int, LEVEL, STATE, c_int],
    "mb_state_slot_free": [c_bool, LEVEL, STATE, c_int, c_int],
    "mb_state_keys": [c_size_t, LEVEL, STATE, c_size_t, BYTES],
    "mb_state_hash": [c_uint64, LEVEL, STATE],
    "mb_moves_list": [c_size_t, LEVEL, STATE, POINTER(Move)],
    "mb_move_play": [c_int64, LEVEL, STATE, Move, BYTES, c_size_t],
    "mb_moves_expand": [c_size_t, LEVEL, STATE, POINTER(Move), STATE],
    "mb_moves_expand_selected": [c_size_t, LEVEL, STATE, POINTER(Move), c_size_t, STATE],
    "mb_states_estimate_throws": [None, LEVEL, STATE, c_size_t, BYTES],
    "mb_state_estimate_throws": [c_int, LEVEL, STATE],
    "mb_state_is_dead_end": [c_bool, LEVEL, STATE],
    "mb_state_get_walk_ticks": [None, LEVEL, STATE, POINTER(c_int32)],
    "mb_state_list_reachable_slots": [c_size_t, LEVEL, STATE, POINTER(c_int32)],
    "mb_state_get_canonical_key": [c_size_t, LEVEL, STATE, BYTES],
    "mb_states_get_coarse_hashes": [None, LEVEL, STATE, c_size_t, BYTES, BYTES],
    "mb_states_observe": [None, LEVEL, STATE, c_size_t, BYTES],
    "mb_move_to_action": [c_int, Move],
    "mb_move_from_action": [Move, c_int],
    "mb_environments_get_size": [c_size_t, c_int32],
    "mb_environments_init": [c_void_p, BYTES, c_size_t, c_int32, LEVEL, c_int32,
                             POINTER(EnvironmentOptions), POINTER(EnvironmentBuffers)],
    "mb_environments_reset": [c_bool, c_void_p, c_int32, POINTER(c_uint64), c_int32],
    "mb_environments_step": [c_bool, c_void_p, BYTES],
    "mb_environments_get_episode": [c_bool, c_void_p, c_int32, POINTER(Episode)],
    "mb_environments_set_episode": [c_bool, c_void_p, c_int32, POINTER(Episode)],
    "mb_plan_of": [c_size_t, LEVEL, STATE, BYTES, c_size_t, POINTER(PlanStep), c_size_t],
    "mb_plan_step_text": [c_int, POINTER(PlanStep), BYTES, c_size_t],
    "mb_solver_begin": [c_void_p, BYTES, c_size_t, LEVEL, STATE, POINTER(SolverOptions)],
    "mb_solver_work": [c_bool, c_void_p, c_uint64],
    "mb_solver_answer": [get_struct_type(values.Answer), c_void_p],
    "mb_solver_inputs": [c_size_t, c_void_p, BYTES, c_size_t],
    "mb_solver_get_blocking_mechanic": [c_int, c_void_p],
    "mb_solver_explain_verdict": [c_bool, c_void_p, POINTER(Explanation)],
    "mb_explanation_format_text": [c_int, POINTER(Explanation), BYTES, c_size_t],
    "mb_solver_rate_level": [c_bool, c_void_p, POINTER(Rating)],
    "mb_generate": [c_bool, POINTER(Recipe), BYTES, c_size_t, POINTER(Layout), ERROR],
    "mb_recipe_describe": [None, POINTER(Recipe), DESCRIPTION],
}
for symbol, (result, *arguments) in SIGNATURES.items():
    function = getattr(lib, symbol)
    function.restype, function.argtypes = result, arguments


def check_range(number: int, into: Any = c_int32) -> int:
    """Returns `number` if ctype `into` can hold it; ctypes itself truncates silently."""
    number = operator.index(number)
    if into(number).value != number:
        raise OverflowError(f"{number} is out of range")
    return number


def reserve_memory(size: int) -> Any:
    """Maps `size` bytes of page-aligned memory, whose pages are allocated on first access."""
    return (c_char * size).from_buffer(mmap.mmap(-1, size, mmap.MAP_PRIVATE))


def format_text(write: Any, subject: Any) -> str:
    text = ctypes.create_string_buffer(write(subject, None, 0) + 1)
    write(subject, text, len(text))
    return text.value.decode()


def consume_text(text: Any) -> str:
    """Returns the mb_text `text` as a string, and frees it."""
    if not text.bytes:
        raise ValueError("the text would exceed the size limit of its file format")
    result = ctypes.string_at(text.bytes, text.length)
    lib.mb_text_free(text)
    return result.decode()
