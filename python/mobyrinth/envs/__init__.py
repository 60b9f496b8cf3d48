"""Gymnasium environments. Importing this package registers Mobyrinth-v0; docs/environments.md is
the reference."""

try:
    import gymnasium
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"mobyrinth.envs needs {error.name}; install the extra mobyrinth[gymnasium]",
        name=error.name) from None

from ._observation import OBSERVATION_DTYPE, get_fields
from ._single import MobyrinthEnv
from ._vector import DEFAULT_MAX_EPISODE_STEPS, MobyrinthVectorEnv

__all__ = ["MobyrinthEnv", "MobyrinthVectorEnv", "OBSERVATION_DTYPE", "get_fields"]

gymnasium.register(
    "Mobyrinth-v0", entry_point="mobyrinth.envs:MobyrinthEnv",
    vector_entry_point="mobyrinth.envs:MobyrinthVectorEnv",
    max_episode_steps=DEFAULT_MAX_EPISODE_STEPS)
