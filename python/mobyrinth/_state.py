"""The state of one game."""

from __future__ import annotations

import ctypes
from typing import TYPE_CHECKING, Any, Iterable

from . import _batch
from . import _c as c
from ._buffers import borrow_inputs, convert_inputs
from ._c import lib
from ._moves import make_raw_move, make_raw_moves, read_moves
from ._pickling import pack_states, unpack_states
from ._values import Event, Item, Man, Move, Obstacle, PlanStep, Side, Ufo

if TYPE_CHECKING:
    from ._level import Level

read_event = c.make_converter(Event)
read_item = c.make_cached_converter(Item)
read_man = c.make_converter(Man)
read_obstacle = c.make_cached_converter(Obstacle)
read_plan_step = c.make_converter(PlanStep)
read_ufo = c.make_converter(Ufo)


def restore_state(level: Level, data: bytes) -> State:
    return State._from_raw(level, c.State.from_buffer_copy(unpack_states(level, data)))


class State:
    """The game state at one tick. step, hold, play and play_move mutate it; copy() is a snapshot.
    States are equal if their levels and key() are equal. Use key() in sets and dictionaries."""

    # `_raw` is replaced, never modified, so no thread can pass a half-written state to C.
    __slots__ = ("_level", "_raw", "__weakref__")

    def __init__(self, level: Level) -> None:
        """Creates the initial state of `level`, as level.start() does."""
        if hasattr(self, "_raw"):
            raise TypeError("the State is already initialized")
        if not isinstance(getattr(level, "_raw", None), c.Level):
            raise TypeError(f"level must be a Level, not {type(level).__name__}")
        raw = c.State()
        lib.mb_state_start(level._raw, raw)
        self._level, self._raw = level, raw

    @classmethod
    def _from_raw(cls, level: Level, raw: Any) -> State:
        state = cls.__new__(cls)
        state._level, state._raw = level, raw
        return state

    def _copy_raw(self) -> Any:
        return c.State.from_buffer_copy(self._raw)

    def _to_batch(self) -> _batch.Batch:
        return _batch.Batch._from_raw(self._level, (c.State * 1)(self._raw))

    def copy(self) -> State:
        return State._from_raw(self._level, self._copy_raw())

    __copy__ = copy

    def __reduce__(self) -> tuple[Any, ...]:
        return restore_state, (self._level, pack_states(self._level, self._raw))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, State):
            return NotImplemented
        return self._level == other._level and self.key() == other.key()

    def __repr__(self) -> str:
        player = self.man
        held = "" if player.held == c.NONE else f" held={player.held_kind.name}"
        return (f"<State tick={self.tick} throws={self.throws} position={self.position}"
                f" activity={player.activity.name}{held}>")

    def step(self, buttons: int = 0) -> list[Event]:
        """Simulates one tick with `buttons` held, and returns its events."""
        return self.hold(buttons, 1)

    def hold(self, buttons: int, ticks: int) -> list[Event]:
        """Holds `buttons` for up to `ticks` ticks, stopping after the first tick with events."""
        raw, events = self._copy_raw(), c.Events()
        lib.mb_hold(self._level._raw, raw, c.check_range(buttons, ctypes.c_uint8),
                    c.check_range(ticks), events)
        self._raw = raw
        return [read_event(event) for event in events.list[:events.count]]

    def play(self, inputs: Iterable[int]) -> None:
        """Applies one element of `inputs` per tick, stopping early if the player wins."""
        data = borrow_inputs(inputs)
        raw = self._copy_raw()
        lib.mb_play(self._level._raw, raw, data, len(data))
        self._raw = raw

    def moves(self) -> list[Move]:
        moves = (c.Move * c.MAX_MOVES)()
        return read_moves(moves, lib.mb_moves_list(self._level._raw, self._raw, moves))

    def play_move(self, move: Move) -> bytes | None:
        """Executes `move` and returns its inputs; None, with the state unchanged, if it fails."""
        raw_move, raw = make_raw_move(move), self._copy_raw()
        ticks = lib.mb_move_play(self._level._raw, c.State.from_buffer_copy(raw), raw_move, None, 0)
        if ticks == c.NONE:
            return None
        inputs = ctypes.create_string_buffer(ticks)
        lib.mb_move_play(self._level._raw, raw, raw_move, inputs, ticks)
        self._raw = raw
        return inputs.raw

    def expand(self, moves: Iterable[Move] | None = None) -> tuple[list[Move], _batch.Batch]:
        """Plays each of `moves`, by default moves(), on a copy of this state. Returns those that
        succeed, and a batch of their results."""
        if moves is None:
            raw_moves, results = (c.Move * c.MAX_MOVES)(), (c.State * c.MAX_MOVES)()
            count = lib.mb_moves_expand(self._level._raw, self._raw, raw_moves, results)
        else:
            raw_moves = make_raw_moves(moves)
            results = (c.State * len(raw_moves))()
            count = lib.mb_moves_expand_selected(
                self._level._raw, self._raw, raw_moves, len(raw_moves), results)
        batch = _batch.Batch._from_raw(self._level, (c.State * count).from_buffer_copy(results))
        return read_moves(raw_moves, count), batch

    def _build_plan(self, inputs: Iterable[int]) -> Any:
        data, raw = convert_inputs(inputs), self._raw
        count = lib.mb_plan_of(self._level._raw, raw, data, len(data), None, 0)
        steps = (c.PlanStep * count)()
        lib.mb_plan_of(self._level._raw, raw, data, len(data), steps, count)
        return steps

    def plan(self, inputs: Iterable[int]) -> list[PlanStep]:
        """Returns the plan steps that `inputs` perform from this state, which is not modified."""
        return [read_plan_step(step) for step in self._build_plan(inputs)]

    def explain(self, inputs: Iterable[int]) -> list[str]:
        """Returns one English description for each step of plan(inputs)."""
        return [c.format_text(lib.mb_plan_step_text, step) for step in self._build_plan(inputs)]

    def key(self) -> bytes:
        """Returns the canonical encoding of the state, excluding the tick and throw counters."""
        key = ctypes.create_string_buffer(c.MAX_KEY_BYTES)
        length = lib.mb_state_keys(self._level._raw, self._raw, 1, key)
        return key.raw[:length]

    def get_canonical_key(self) -> bytes:
        """As key, but also equal for states that differ only by an exchange of equal items."""
        key = ctypes.create_string_buffer(c.MAX_KEY_BYTES)
        length = lib.mb_state_get_canonical_key(self._level._raw, self._raw, key)
        return key.raw[:length]

    def get_coarse_hash(self, slot_classes: Iterable[int]) -> int:
        """Returns a hash that ignores timers, the order of equal items, and the difference between
        slots that have the same value in `slot_classes`, which has one byte per slot."""
        return self._to_batch().get_coarse_hashes(slot_classes)[0]

    def estimate_throws(self) -> int:
        """Returns a lower bound on the throws that any win still needs, or DEAD_END."""
        return int(lib.mb_state_estimate_throws(self._level._raw, self._raw))

    def is_dead_end(self) -> bool:
        """Returns True only if no input wins from this state. False proves nothing."""
        return bool(lib.mb_state_is_dead_end(self._level._raw, self._raw))

    def get_walk_ticks(self) -> list[int | None]:
        """Returns the ticks needed to dash to each slot; None where obstacles block the walk."""
        ticks = (ctypes.c_int32 * c.SLOTS)()
        lib.mb_state_get_walk_ticks(self._level._raw, self._raw, ticks)
        return [None if count == c.NONE else count for count in ticks[:]]

    def list_reachable_slots(self) -> list[int]:
        """Returns the slots to which the player can walk, in increasing order."""
        slots = (ctypes.c_int32 * c.SLOTS)()
        return list(slots[:lib.mb_state_list_reachable_slots(self._level._raw, self._raw, slots)])

    def observe(self) -> memoryview:
        """Returns the observation of the environments for this state, as int16 values."""
        return self._to_batch().observe().cast("B").cast("h")

    def replay_hash(self) -> int:
        return int(lib.mb_state_hash(self._level._raw, self._raw))

    def load(self, side: Side) -> int:
        """Returns the number of objects that count against the capacity of `side`."""
        return int(lib.mb_state_load(self._level._raw, self._raw, Side(side)))

    def slot_free(self, slot: int, item: int = c.NONE) -> bool:
        return bool(lib.mb_state_slot_free(
            self._level._raw, self._raw, c.check_range(slot), c.check_range(item)))

    @property
    def level(self) -> Level:
        return self._level

    @property
    def tick(self) -> int:
        return int(self._raw.tick)

    @property
    def throws(self) -> int:
        return int(self._raw.throws)

    @property
    def position(self) -> int:
        return int(self._raw.position)

    @property
    def won(self) -> bool:
        return bool(self._raw.won)

    @property
    def man(self) -> Man:
        return read_man(lib.mb_state_man(self._level._raw, self._raw))

    @property
    def items(self) -> list[Item]:
        return [read_item(lib.mb_state_item(self._level._raw, self._raw, i))
                for i in range(self._level._raw.item_count)]

    @property
    def obstacles(self) -> list[Obstacle]:
        return [read_obstacle(lib.mb_state_obstacle(self._level._raw, self._raw, i))
                for i in range(self._level._raw.obstacle_count)]

    @property
    def ufo(self) -> Ufo:
        return read_ufo(lib.mb_state_ufo(self._level._raw, self._raw))

    @property
    def switch_left(self) -> int:
        return int(lib.mb_state_switch_left(self._raw))
