"""The C batch of environments, with NumPy views of its buffers."""

from __future__ import annotations

import ctypes
import mmap
import os
import threading
from contextlib import suppress
from typing import Any, Iterable, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from .. import _c as c
from .._batch import OBSERVATION_LENGTH
from .._c import lib
from .._level import Level
from .._level_sets import load_levels
from .._solver import generate
from .._state import State

LevelSource = Level | str | os.PathLike[str]
Levels = LevelSource | Iterable[LevelSource] | None

# By action_mode: the mb_action_mode and the number of actions.
ACTION_MODES = {"tick": (c.ACTION_TICK, c.TICK_ACTIONS), "move": (c.ACTION_MOVE, c.MOVE_ACTIONS)}
DEFAULT_LEVEL_COUNT = 16
DEFAULT_LEVEL_PAR = 1
DEFAULT_WIN_REWARD = 1.0
DEFAULT_THROW_REWARD = -0.01
HUGE_PAGE_BYTES = 2 << 20


class Options(NamedTuple):
    action_mode: str
    max_steps: int
    has_manual_reset: bool
    win_reward: float
    throw_reward: float
    step_reward: float


class Episode(NamedTuple):
    state: State
    random_state: int
    step_count: int
    level_index: int


def resolve_levels(levels: Levels) -> tuple[Level, ...]:
    """Returns the levels that the `levels` argument of an environment denotes."""
    if levels is None:
        return tuple(generate(seed, DEFAULT_LEVEL_PAR) for seed in range(DEFAULT_LEVEL_COUNT))
    resolved: list[Level] = []
    for source in [levels] if isinstance(levels, (Level, str, os.PathLike)) else levels:
        resolved += [source] if isinstance(source, Level) else load_levels(source)
    if not resolved:
        raise ValueError("levels is empty")
    return tuple(resolved)


def allocate_buffer(size: int) -> Any:
    """Returns a C array of at least `size` bytes. A step touches every page of a large one, so it
    requests huge pages, which reduce TLB misses."""
    if size < HUGE_PAGE_BYTES // 2:
        return c.reserve_memory(size)
    memory = mmap.mmap(-1, size + -size % HUGE_PAGE_BYTES, mmap.MAP_PRIVATE)
    with suppress(OSError):  # the kernel has no transparent huge pages
        memory.madvise(mmap.MADV_HUGEPAGE)
    return (ctypes.c_char * size).from_buffer(memory)


def restore_batch(levels: Levels, options: Options, episodes: list[Episode]) -> EnvironmentBatch:
    batch = EnvironmentBatch(levels, len(episodes), options)
    for index, episode in enumerate(episodes):
        batch.set_episode(index, episode)
    return batch


class EnvironmentBatch:
    """Owns an mb_environments and all memory that it refers to. The public arrays are read-only."""

    def __init__(self, levels: Levels, count: int, options: Options) -> None:
        if options.action_mode not in ACTION_MODES:
            raise ValueError(f"action_mode is {options.action_mode!r}, not 'tick' or 'move'")
        if c.check_range(count) < 1:
            raise ValueError(f"num_envs is {count}, which is less than 1")
        self.levels, self.count, self.options = resolve_levels(levels), int(count), options
        action_mode, self.action_count = ACTION_MODES[options.action_mode]
        self.has_masks = action_mode == c.ACTION_MOVE
        self._lock = threading.RLock()
        self._buffers: list[Any] = []
        self.observations = self._add_buffer(np.int16, OBSERVATION_LENGTH)
        self.rewards = self._add_buffer(np.float32)
        self.terminations = self._add_buffer(np.bool_)
        self.truncations = self._add_buffer(np.bool_)
        self.level_indices = self._add_buffer(np.int32)
        self.action_masks = self._add_buffer(np.int8, c.MOVE_ACTIONS if self.has_masks else 1)
        self._raw_levels = (c.Level * len(self.levels))(*(level._raw for level in self.levels))
        self._memory = allocate_buffer(lib.mb_environments_get_size(self.count))
        self._raw = lib.mb_environments_init(
            self._memory, len(self._memory), self.count, self._raw_levels, len(self.levels),
            c.EnvironmentOptions(action_mode, c.check_range(options.max_steps), *options[2:]),
            c.EnvironmentBuffers(*map(ctypes.addressof, self._buffers)))
        if not self._raw:
            raise ValueError(f"max_episode_steps is {options.max_steps}, which is negative")

    def _add_buffer(self, dtype: DTypeLike, *row_shape: int) -> NDArray[Any]:
        """Allocates the next field of mb_environment_buffers, and returns a view of it."""
        row_bytes = np.empty(row_shape, dtype).nbytes
        self._buffers.append(allocate_buffer(self.count * row_bytes))
        view = np.frombuffer(memoryview(self._buffers[-1]).toreadonly(), dtype)
        return view.reshape(self.count, *row_shape)

    def __reduce__(self) -> tuple[Any, ...]:
        with self._lock:
            episodes = [self.get_episode(index) for index in range(self.count)]
        return restore_batch, (self.levels, self.options, episodes)

    def check_level_index(self, level_index: int | None) -> int:
        """Returns `level_index` as an argument of mb_environments_reset."""
        if level_index is None:
            return c.NONE
        if not 0 <= c.check_range(level_index) < len(self.levels):
            raise ValueError(
                f"level_index is {level_index}, not between 0 and {len(self.levels) - 1}")
        return int(level_index)

    def reset(self, index: int, seed: int | None, level_index: int | None) -> None:
        raw_seed = None if seed is None else ctypes.c_uint64(int(seed))
        with self._lock:
            lib.mb_environments_reset(
                self._raw, index, raw_seed, self.check_level_index(level_index))

    def step(self, actions: ArrayLike) -> None:
        """Applies one action per environment. A contiguous int64 array is not copied."""
        values = np.asarray(actions)
        if values.shape != (self.count,) or values.dtype.kind not in "iu":
            raise ValueError(f"expected {self.count} integer actions, not an array of"
                             f" {values.dtype} with shape {values.shape}")
        if values.dtype != np.int64 or not (values.flags.c_contiguous and values.flags.aligned):
            values = np.array(values, np.int64)
        with self._lock:
            is_valid = lib.mb_environments_step(self._raw, values.ctypes.data)
        if not is_valid:
            raise ValueError(f"the actions range from {values.min()} to {values.max()}, but must"
                             f" be between 0 and {self.action_count - 1}")

    def get_episode(self, index: int) -> Episode:
        raw = c.Episode()
        with self._lock:
            if not lib.mb_environments_get_episode(self._raw, c.check_range(index), raw):
                raise IndexError(f"index {index} is not between 0 and {self.count - 1}")
        state = State._from_raw(self.levels[raw.level_index], c.State.from_buffer_copy(raw.state))
        return Episode(state, raw.random_state, raw.step_count, raw.level_index)

    def set_episode(self, index: int, episode: Episode) -> None:
        if episode.state.level != self.levels[episode.level_index]:
            raise ValueError(f"the state does not belong to level {episode.level_index}")
        with self._lock:
            lib.mb_environments_set_episode(
                self._raw, index, c.Episode(episode.state._raw, *episode[1:]))
