"""Tabular Q-learning on the vector environment, with moves as actions. Needs mobyrinth[gymnasium].

    python3 examples/q_learning.py
"""

from collections import defaultdict

import gymnasium
import numpy as np

import mobyrinth as mb

LEVEL_COUNT, ENVIRONMENT_COUNT, MAX_EPISODE_STEPS = 8, 64, 8
EPOCH_COUNT, STEPS_PER_EPOCH = 6, 200
DISCOUNT = 0.9


def main() -> None:
    levels = [mb.generate(seed, throws=1) for seed in range(LEVEL_COUNT)]
    envs = gymnasium.make_vec("mobyrinth.envs:Mobyrinth-v0", ENVIRONMENT_COUNT, levels=levels,
                              action_mode="move", max_episode_steps=MAX_EPISODE_STEPS)
    q_table: defaultdict[bytes, dict[int, float]] = defaultdict(dict)  # observation: action: value
    generator = np.random.default_rng(0)
    observations, info = envs.reset(seed=0)
    was_finished = np.zeros(ENVIRONMENT_COUNT, bool)
    for exploration_rate in np.linspace(1, 0, EPOCH_COUNT):
        win_count = episode_count = 0
        for _ in range(STEPS_PER_EPOCH):
            rows = [q_table[observation.tobytes()] for observation in observations]
            actions = [
                max(row, key=row.__getitem__) if row and generator.random() >= exploration_rate
                else int(generator.choice(np.flatnonzero(mask)))
                for row, mask in zip(rows, info["action_mask"])]
            observations, rewards, terminations, truncations, info = envs.step(actions)
            # The step after an episode's last only resets it, so it teaches nothing. The game is
            # deterministic, so the learning rate is 1.
            for i in np.flatnonzero(~was_finished):
                next_value = max(q_table[observations[i].tobytes()].values(), default=0)
                value = rewards[i] + DISCOUNT * next_value
                if value > 0:
                    rows[i][actions[i]] = value
            was_finished = terminations | truncations
            win_count += terminations.sum()
            episode_count += was_finished.sum()
        print(f"exploration {exploration_rate:.1f}: won {win_count / episode_count:.0%}"
              f" of {episode_count} episodes")


if __name__ == "__main__":
    main()
