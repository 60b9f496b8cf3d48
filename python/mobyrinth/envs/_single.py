"""The Gymnasium environment."""

from __future__ import annotations

from copy import deepcopy
from typing import Any, SupportsInt

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Discrete
from numpy.typing import NDArray

from .._level import Level
from .._state import State
from ._batch import DEFAULT_THROW_REWARD, DEFAULT_WIN_REWARD, EnvironmentBatch, Levels, Options
from ._observation import Observations, make_observation_space
from ._rendering import METADATA, check_render_mode, render_state


def check_reset_options(options: dict[str, Any] | None, *known_names: str) -> dict[str, Any]:
    """Returns `options`, or {} for None. Raises ValueError for a key outside `known_names`."""
    for name in options or ():
        if name not in known_names:
            raise ValueError(f"unknown reset option {name!r}; the options are {known_names}")
    return options or {}


def draw_seed(generator: np.random.Generator) -> int:
    return int(generator.integers(1 << 63))


class MobyrinthEnv(gymnasium.Env[Observations, SupportsInt]):
    """Plays a random one of `levels` in each episode. It never truncates; gymnasium.make adds the
    TimeLimit wrapper."""

    metadata = METADATA

    def __init__(self, levels: Levels = None, action_mode: str = "tick",
                 render_mode: str | None = None, win_reward: float = DEFAULT_WIN_REWARD,
                 throw_reward: float = DEFAULT_THROW_REWARD, step_reward: float = 0.0) -> None:
        self.render_mode = check_render_mode(render_mode)
        self._batch = EnvironmentBatch(
            levels, 1, Options(action_mode, 0, True, win_reward, throw_reward, step_reward))
        self._has_reset = False
        self.observation_space = make_observation_space()
        action_space: Any = Discrete(self._batch.action_count)
        self.action_space = action_space

    def __copy__(self) -> MobyrinthEnv:
        return deepcopy(self)

    def _make_info(self) -> dict[str, Any]:
        info: dict[str, Any] = {"level_index": int(self._batch.level_indices[0])}
        if self._batch.has_masks:
            info["action_mask"] = self._batch.action_masks[0].copy()
        return info

    def reset(self, *, seed: int | None = None,
              options: dict[str, Any] | None = None) -> tuple[Observations, dict[str, Any]]:
        """Starts an episode, on the level options["level_index"] if that is present."""
        level_index = check_reset_options(options, "level_index").get("level_index")
        super().reset(seed=seed)
        if seed is None and not self._has_reset:
            seed = draw_seed(self.np_random)
        self._batch.reset(0, seed, level_index)
        self._has_reset = True
        return self._batch.observations[0].copy(), self._make_info()

    def step(self, action: SupportsInt) -> tuple[Observations, float, bool, bool, dict[str, Any]]:
        if not self._has_reset:
            raise ResetNeeded("call reset before step")
        batch = self._batch
        batch.step(np.asarray(action).reshape(-1))
        return (batch.observations[0].copy(), float(batch.rewards[0]), bool(batch.terminations[0]),
                False, self._make_info())

    def render(self) -> Any:
        return render_state(self.get_state(), self.render_mode)

    def action_masks(self) -> NDArray[np.bool_]:
        """Returns which actions are available, under the name that MaskablePPO looks for."""
        if self._batch.has_masks:
            return np.array(self._batch.action_masks[0], np.bool_)
        return np.ones(self._batch.action_count, np.bool_)

    def get_state(self) -> State:
        """Returns a copy of the current state, for a solver or the search tools."""
        return self._batch.get_episode(0).state

    @property
    def levels(self) -> tuple[Level, ...]:
        """The levels, indexed by info["level_index"]."""
        return self._batch.levels
