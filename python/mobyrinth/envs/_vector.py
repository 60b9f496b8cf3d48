"""The Gymnasium vector environment."""

from __future__ import annotations

from copy import deepcopy
from typing import Any, Sequence

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from .. import _c as c
from .._level import Level
from .._state import State
from ._batch import DEFAULT_THROW_REWARD, DEFAULT_WIN_REWARD, EnvironmentBatch, Levels, Options
from ._observation import Observations, make_observation_space
from ._rendering import METADATA, check_render_mode, render_state
from ._single import check_reset_options, draw_seed

DEFAULT_MAX_EPISODE_STEPS = 120 * c.TICKS_PER_SECOND
NO_STEP_LIMIT = -1  # as in gymnasium.make


class MobyrinthVectorEnv(VectorEnv[Observations, ArrayLike, NDArray[Any]]):
    """Steps `num_envs` environments in one C call. With copy=False, the observations and the action
    masks are read-only views that the next step or reset overwrites."""

    metadata = {**METADATA, "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(self, num_envs: int = 1, levels: Levels = None, action_mode: str = "tick",
                 copy: bool = True, render_mode: str | None = None,
                 max_episode_steps: int | None = DEFAULT_MAX_EPISODE_STEPS,
                 autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
                 win_reward: float = DEFAULT_WIN_REWARD, throw_reward: float = DEFAULT_THROW_REWARD,
                 step_reward: float = 0.0) -> None:
        if max_episode_steps == 0:
            raise ValueError("max_episode_steps is 0; pass None for no limit")
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = {**self.metadata, "autoreset_mode": self.autoreset_mode}
        self.render_mode, self.copy = check_render_mode(render_mode), copy
        self._batch = EnvironmentBatch(levels, num_envs, Options(
            action_mode, 0 if max_episode_steps == NO_STEP_LIMIT else max_episode_steps or 0,
            self.autoreset_mode is not AutoresetMode.NEXT_STEP, win_reward, throw_reward,
            step_reward))
        self._has_reset = False
        self.num_envs = self._batch.count
        self._all_true = np.ones(self.num_envs, np.bool_)
        self.single_observation_space = make_observation_space()
        self.single_action_space = Discrete(self._batch.action_count)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def __copy__(self) -> MobyrinthVectorEnv:
        return deepcopy(self)

    def _export(self, buffer: NDArray[Any]) -> NDArray[Any]:
        return buffer.copy() if self.copy else buffer

    def _make_info(self) -> dict[str, Any]:
        info = {"level_index": self._batch.level_indices.copy(),
                "_level_index": self._all_true.copy()}
        if self._batch.has_masks:
            info["action_mask"] = self._export(self._batch.action_masks)
            info["_action_mask"] = self._all_true.copy()
        return info

    def _broadcast(self, name: str, value: Any) -> list[Any]:
        """Returns one element per environment from the scalar or sequence argument `name`."""
        if np.ndim(value) == 0:
            return [value] * self.num_envs
        if len(value) != self.num_envs:
            raise ValueError(f"{name} has {len(value)} elements, not num_envs={self.num_envs}")
        return list(value)

    def reset(self, *, seed: int | Sequence[int | None] | None = None,
              options: dict[str, Any] | None = None) -> tuple[Observations, dict[str, Any]]:
        """Starts new episodes. An integer `seed` seeds environment i with seed + i. The options are
        "level_index", one index or one per environment, and "reset_mask", one bool each."""
        options = check_reset_options(options, "level_index", "reset_mask")
        level_indices = self._broadcast("level_index", options.get("level_index"))
        reset_mask = self._broadcast("reset_mask", options.get("reset_mask", True))
        for level_index in set(level_indices):
            self._batch.check_level_index(level_index)
        if isinstance(seed, (int, np.integer)):
            super().reset(seed=int(seed))
            seed = range(int(seed), int(seed) + self.num_envs)
        seeds = self._broadcast("seed", seed)
        for index in map(int, np.flatnonzero(reset_mask if self._has_reset else self._all_true)):
            needs_seed = seeds[index] is None and not self._has_reset
            self._batch.reset(index, draw_seed(self.np_random) if needs_seed else seeds[index],
                              level_indices[index])
        self._has_reset = True
        return self._export(self._batch.observations), self._make_info()

    def _reset_finished_episodes(self) -> dict[str, Any]:
        """Resets for AutoresetMode.SAME_STEP, and returns the info about the finished episodes."""
        is_finished = self._batch.terminations | self._batch.truncations
        if not is_finished.any():
            return {}
        final_info = {name: is_finished.copy() if name.startswith("_") else values.copy()
                      for name, values in self._make_info().items()}
        final_observations = np.full(self.num_envs, None, object)
        for index in map(int, np.flatnonzero(is_finished)):
            final_observations[index] = self._batch.observations[index].copy()
            self._batch.reset(index, None, None)
        return {"final_obs": final_observations, "_final_obs": is_finished,
                "final_info": final_info, "_final_info": is_finished.copy()}

    def step(self, actions: ArrayLike) -> tuple[
            Observations, NDArray[np.float32], NDArray[np.bool_], NDArray[np.bool_],
            dict[str, Any]]:
        if not self._has_reset:
            raise ResetNeeded("call reset before step")
        batch = self._batch
        batch.step(actions)
        outcomes = batch.rewards.copy(), batch.terminations.copy(), batch.truncations.copy()
        is_same_step = self.autoreset_mode is AutoresetMode.SAME_STEP
        final_info = self._reset_finished_episodes() if is_same_step else {}
        return (self._export(batch.observations), *outcomes, self._make_info() | final_info)

    def render(self) -> Any:
        """Returns a tuple with one frame per environment, or None without a render_mode."""
        if self.render_mode is None:
            return None
        return tuple(render_state(self.get_state(index), self.render_mode)
                     for index in range(self.num_envs))

    def get_state(self, index: int) -> State:
        """Returns a copy of the current state of environment `index`."""
        return self._batch.get_episode(index).state

    @property
    def levels(self) -> tuple[Level, ...]:
        """The levels, indexed by info["level_index"]."""
        return self._batch.levels
