"""Bindings of the built-in solver and generator."""

from __future__ import annotations

import ctypes
import threading
import time
from typing import Any, Iterable

from . import _c as c
from ._c import lib
from ._errors import make_level_error
from ._level import Level
from ._state import State
from ._values import Answer, Explanation, Kind, Mechanic, Rating

DEFAULT_MEMORY = 512 << 20
MAX_PAUSE_TICKS = 60 * c.TICKS_PER_SECOND
SLICE_STATES = 20_000  # a few milliseconds per C call, so Ctrl-C is handled promptly

Call = tuple[Any, ...]  # the name of a method that changes a solver, then its arguments

read_answer = c.make_converter(Answer)
read_explanation = c.make_converter(Explanation)
read_rating = c.make_converter(Rating)


def restore_solver(arguments: tuple[Any, ...], calls: list[tuple[Call, int]]) -> Solver:
    solver = Solver(*arguments)
    for (method_name, *call_arguments), repeat_count in calls:
        for _ in range(repeat_count):
            getattr(solver, method_name)(*call_arguments)
    return solver


class Solver:
    """Searches for the win with the fewest throws, only during work and run calls. The options are
    those of mb_solver_options. Copying or unpickling a solver repeats its deterministic search."""

    __slots__ = ("_arguments", "_calls", "_lock", "_memory", "_raw", "__weakref__")

    def __init__(self, state: State, memory: int = DEFAULT_MEMORY, any_win: bool = False,
                 pause_ticks: int = 0, max_throws: int = 0) -> None:
        if hasattr(self, "_raw"):
            raise TypeError("the Solver is already initialized")
        if not isinstance(state, State):
            raise TypeError(f"state must be a State, such as level.start(), not {state!r}")
        if c.check_range(memory, ctypes.c_ssize_t) < c.SOLVER_MIN_BYTES:
            raise ValueError(f"the solver needs at least {c.SOLVER_MIN_BYTES} bytes")
        if not 0 <= c.check_range(pause_ticks) <= MAX_PAUSE_TICKS:
            raise ValueError(f"pause_ticks is {pause_ticks}, not between 0 and {MAX_PAUSE_TICKS}")
        if c.check_range(max_throws) < 0:
            raise ValueError(f"max_throws is {max_throws}, which is negative")
        state = state.copy()
        self._arguments = (state, memory, any_win, pause_ticks, max_throws)
        self._calls: list[tuple[Call, int]] = []  # with their repeat counts
        self._lock = threading.RLock()
        self._memory = c.reserve_memory(memory)
        self._raw = lib.mb_solver_begin(
            self._memory, len(self._memory), state.level._raw, state._raw,
            c.SolverOptions(bool(any_win), pause_ticks, max_throws))

    def __reduce__(self) -> tuple[Any, ...]:
        with self._lock:
            return restore_solver, (self._arguments, list(self._calls))

    def __repr__(self) -> str:
        answer = self.answer
        return (f"<Solver verdict={answer.verdict.name} lower_bound={answer.lower_bound}"
                f" states={answer.states} finished={answer.finished}>")

    def _record_call(self, *call: Any) -> None:
        is_repeat = self._calls and self._calls[-1][0] == call
        self._calls.append((call, self._calls.pop()[1] + 1 if is_repeat else 1))

    def work(self, states: int) -> bool:
        """Expands about `states` more states, and returns whether the search has finished."""
        states = c.check_range(states, ctypes.c_uint64)
        with self._lock:
            self._record_call("work", states)
            return bool(lib.mb_solver_work(self._raw, states))

    def run(self, seconds: float = 10) -> Answer:
        """Searches until the search finishes or `seconds` have elapsed."""
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline and not self.work(SLICE_STATES):
            pass
        return self.answer

    def get_blocking_mechanic(self) -> Mechanic:
        """Returns what has blocked the proof so far; Mechanic.NONE if the answer is decided."""
        with self._lock:
            return Mechanic(lib.mb_solver_get_blocking_mechanic(self._raw))

    def get_explanation(self) -> Explanation | None:
        """Returns why the state is unsolvable, or None if the verdict is not UNSOLVABLE."""
        raw = c.Explanation()
        with self._lock:
            self._record_call("get_explanation")
            return read_explanation(raw) if lib.mb_solver_explain_verdict(self._raw, raw) else None

    def explain_verdict(self) -> str | None:
        """Returns get_explanation() in English."""
        explanation = self.get_explanation()
        if explanation is None:
            return None
        return c.format_text(lib.mb_explanation_format_text, c.Explanation(*explanation))

    def rate_level(self) -> Rating | None:
        """Returns the difficulty and finishes the search, or None if the answer is not optimal."""
        raw = c.Rating()
        with self._lock:
            self._record_call("rate_level")
            return read_rating(raw) if lib.mb_solver_rate_level(self._raw, raw) else None

    @property
    def answer(self) -> Answer:
        """The verdict and bounds that the search has established so far."""
        with self._lock:
            return read_answer(lib.mb_solver_answer(self._raw))

    @property
    def inputs(self) -> bytes:
        """The inputs of the best win found so far, one per tick."""
        with self._lock:
            inputs = ctypes.create_string_buffer(lib.mb_solver_inputs(self._raw, None, 0))
            lib.mb_solver_inputs(self._raw, inputs, len(inputs))
        return inputs.raw


def generate(seed: int, throws: int, kinds: Iterable[Kind] = (), has_ghost: bool = False) -> Level:
    """Returns the level for `seed` with a proved par of `throws`, containing all `kinds` and,
    with `has_ghost`, a ghost."""
    mask = sum({1 << Kind(kind) for kind in kinds}) | (c.RECIPE_GHOST if has_ghost else 0)
    recipe = c.Recipe(c.check_range(seed, ctypes.c_uint64), c.check_range(throws), mask)
    description, error = c.Description(), c.Error()
    memory = c.reserve_memory(c.GENERATOR_BYTES)
    if not lib.mb_generate(recipe, memory, len(memory), description.layout, error):
        raise make_level_error(error)
    lib.mb_recipe_describe(recipe, description)
    return Level._from_description(description)
