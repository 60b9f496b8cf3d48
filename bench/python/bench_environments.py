"""Measures the vector environment from Python, with uniformly random actions."""

import time
from typing import Any

import gymnasium
import numpy as np

import mobyrinth as mb

LEVEL_COUNT = 500
MAX_PAR = 4
ACTION_ROWS = 61
REPEATS = 3


def make_environments(levels: list[mb.Level], count: int, **options: Any) -> Any:
    return gymnasium.make_vec("mobyrinth.envs:Mobyrinth-v0", count, levels=levels, **options)


def measure_ticks(envs: Any, step_count: int) -> float:
    """Returns the steps per CPU second."""
    actions = np.random.default_rng(0).integers(32, size=(ACTION_ROWS, envs.num_envs))
    # Each row also occurs with left and right inverted, so repeating the rows causes no drift.
    rows = [actions[row] ^ buttons for buttons in range(4) for row in range(ACTION_ROWS)]
    envs.reset(seed=0)
    start_time = time.process_time()
    for step in range(step_count):
        envs.step(rows[step % len(rows)])
    return float(step_count * envs.num_envs / (time.process_time() - start_time))


def measure_moves(envs: Any, step_count: int) -> float:
    """Returns the steps per CPU second, without the time to sample the masked actions."""
    priorities = np.random.default_rng(0).integers(
        1, 128, (envs.num_envs, envs.single_action_space.n), np.int8)
    _, info = envs.reset(seed=0)
    seconds = 0.0
    for step in range(step_count):
        actions = (info["action_mask"] * np.roll(priorities, step, 0)).argmax(1)
        start_time = time.process_time()
        *_, info = envs.step(actions)
        seconds += time.process_time() - start_time
    return float(step_count * envs.num_envs / seconds)


def main() -> None:
    levels = [mb.generate(seed, 1 + seed % MAX_PAR) for seed in range(LEVEL_COUNT)]
    print(f"vector environment on {LEVEL_COUNT} levels, million steps/s"
          " (target for 4096 tick, copy=False: 30, then 100)")
    for count, action_mode, copy, step_count in [
            (4096, "tick", False, 10_000), (4096, "tick", True, 2000), (64, "tick", False, 30_000),
            (65_536, "tick", False, 300), (4096, "move", False, 40), (4096, "move", True, 40)]:
        envs = make_environments(levels, count, action_mode=action_mode, copy=copy)
        measure = measure_ticks if action_mode == "tick" else measure_moves
        rate = max(measure(envs, step_count) for _ in range(REPEATS))
        print(f"  {count:5} {action_mode}, copy={copy!s:5} {rate / 1e6:6.2f}")


if __name__ == "__main__":
    main()
