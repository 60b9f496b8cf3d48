"""Many states of one level in a flat array."""

from __future__ import annotations

import ctypes
import operator
import threading
from array import array
from typing import TYPE_CHECKING, Any, Iterable, Iterator, Sequence, TypeVar, overload

from . import _c as c
from . import _state
from ._buffers import borrow_inputs, borrow_output, convert_inputs, make_array, make_matrix_view
from ._c import lib
from ._pickling import pack_states, unpack_states

if TYPE_CHECKING:
    from ._level import Level
    from ._state import State

Output = TypeVar("Output")
STATE_BYTES = ctypes.sizeof(c.State)
OBSERVATION_LENGTH = ctypes.sizeof(c.Observation) // ctypes.sizeof(ctypes.c_int16)


def make_batch_from_bytes(level: Level, data: bytes) -> Batch:
    return Batch._from_raw(level, (c.State * (len(data) // STATE_BYTES)).from_buffer_copy(data))


def restore_batch(level: Level, packed: bytes) -> Batch:
    return make_batch_from_bytes(level, unpack_states(level, packed))


def get_address(values: array[int]) -> int:
    return values.buffer_info()[0]


class Batch(Sequence["State"]):
    """A fixed number of states of one level, processed by single C calls. Indexing and slicing
    copy. Every array that a method returns supports numpy.asarray without a copy."""

    # C calls release the interpreter's lock, so `_lock` guards every access to the states.
    __slots__ = ("_level", "_raw", "_lock", "__weakref__")

    def __init__(self, level: Level, states: Iterable[State]) -> None:
        if hasattr(self, "_raw"):
            raise TypeError("the Batch is already initialized")
        self._level, self._lock = _state.State(level).level, threading.RLock()
        raw_states = [self._get_raw_state(state) for state in states]
        self._raw: Any = (c.State * len(raw_states))(*raw_states)

    @classmethod
    def of(cls, level: Level, states: Iterable[State]) -> Batch:
        """Returns a batch of copies of `states`, which must belong to `level`."""
        return cls(level, states)

    @classmethod
    def _from_raw(cls, level: Level, raw: Any) -> Batch:
        batch = cls.__new__(cls)
        batch._level, batch._raw, batch._lock = level, raw, threading.RLock()
        return batch

    def _get_raw_state(self, state: State) -> Any:
        if not isinstance(state, _state.State):
            raise TypeError(f"a Batch holds State values, not {type(state).__name__}")
        if state.level != self._level:
            raise ValueError("the state belongs to a different level than the batch")
        return state._raw

    def _call(self, function: Any, *arguments: Any) -> Any:
        """Calls the C `function` with the level, the states, their count and `arguments`."""
        with self._lock:
            return function(self._level._raw, self._raw, len(self._raw), *arguments)

    def _get_field_view(self, name: str, typecode: Any) -> memoryview:
        field = getattr(c.State, name)
        memory = memoryview((ctypes.c_char * ctypes.sizeof(self._raw)).from_buffer(self._raw)
                            if len(self) else b"")
        values: memoryview = memory.cast("B").cast(typecode)
        return values[field.offset // field.size::STATE_BYTES // field.size].toreadonly()

    def copy(self) -> Batch:
        return self[:]

    __copy__ = copy

    def __reduce__(self) -> tuple[Any, ...]:
        with self._lock:
            return restore_batch, (self._level, pack_states(self._level, self._raw))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Batch):
            return NotImplemented
        return self._level == other._level and self.keys() == other.keys()

    def __repr__(self) -> str:
        return f"<Batch length={len(self)} level={self._level!r}>"

    def __len__(self) -> int:
        return len(self._raw)

    @overload
    def __getitem__(self, index: int) -> State: ...

    @overload
    def __getitem__(self, index: slice) -> Batch: ...

    def __getitem__(self, index: int | slice) -> State | Batch:
        with self._lock:
            if isinstance(index, slice):
                return make_batch_from_bytes(self._level, b"".join(self._raw[index]))
            raw = c.State.from_buffer_copy(self._raw[operator.index(index)])
        return _state.State._from_raw(self._level, raw)

    def __iter__(self) -> Iterator[State]:
        return (self[index] for index in range(len(self)))

    @overload
    def __setitem__(self, index: int, value: State) -> None: ...

    @overload
    def __setitem__(self, index: slice, value: Iterable[State]) -> None: ...

    def __setitem__(self, index: int | slice, value: Any) -> None:
        raw = (list(map(self._get_raw_state, value)) if isinstance(index, slice)
               else self._get_raw_state(value))
        with self._lock:
            self._raw[index] = raw

    @overload
    def step(self, inputs: Iterable[int], ticks: int = 1) -> array[int]: ...

    @overload
    def step(self, inputs: Iterable[int], ticks: int = 1, *, out: Output) -> Output: ...

    def step(self, inputs: Iterable[int], ticks: int = 1, *, out: Any = None) -> Any:
        """Holds inputs[i] on state i for `ticks` ticks. Returns one event-type mask per state, in
        the uint32 array `out` if there is one."""
        data, count = borrow_inputs(inputs), len(self._raw)
        if len(data) != count:
            raise ValueError(f"{len(data)} inputs for {count} states")
        event_masks = make_array("I", count) if out is None else out
        address = (get_address(event_masks) if out is None
                   else borrow_output(out, ctypes.c_uint32, count))
        with self._lock:
            lib.mb_step_many(
                self._level._raw, self._raw, data, count, c.check_range(ticks), address)
        return event_masks

    def get_key_matrix(self) -> memoryview:
        """Returns the key of each state as one row of uint8 values."""
        keys = make_array("B", len(self) * c.MAX_KEY_BYTES)
        key_length = self._call(lib.mb_state_keys, get_address(keys))
        del keys[len(self) * key_length:]
        return make_matrix_view(keys, len(self))

    def keys(self) -> list[bytes]:
        joined = self.get_key_matrix().tobytes()
        length = len(joined) // len(self) if joined else 1
        return [joined[start:start + length] for start in range(0, len(joined), length)]

    def get_coarse_hashes(self, slot_classes: Iterable[int]) -> array[int]:
        """Returns State.get_coarse_hash(slot_classes) of each state."""
        classes, hashes = convert_inputs(slot_classes), make_array("Q", len(self))
        if len(classes) != c.SLOTS:
            raise ValueError(f"slot_classes has {len(classes)} elements, not {c.SLOTS}")
        self._call(lib.mb_states_get_coarse_hashes, classes, get_address(hashes))
        return hashes

    def estimate_throws(self) -> array[int]:
        """Returns State.estimate_throws() of each state."""
        estimates = make_array("B", len(self))
        self._call(lib.mb_states_estimate_throws, get_address(estimates))
        return estimates

    def observe(self) -> memoryview:
        """Returns State.observe() of each state as one row of int16 values."""
        observations = make_array("h", len(self) * OBSERVATION_LENGTH)
        self._call(lib.mb_states_observe, get_address(observations))
        return make_matrix_view(observations, len(self))

    @property
    def level(self) -> Level:
        return self._level

    @property
    def ticks(self) -> memoryview:
        """A live, read-only view of the tick counter of each state."""
        return self._get_field_view("tick", "q")

    @property
    def throws(self) -> memoryview:
        """A live, read-only view of the throw counter of each state."""
        return self._get_field_view("throws", "i")

    @property
    def positions(self) -> memoryview:
        """A live, read-only view of the player's position in each state."""
        return self._get_field_view("position", "h")

    @property
    def won(self) -> memoryview:
        """A live, read-only view of whether each state is won."""
        return self._get_field_view("won", "?")
