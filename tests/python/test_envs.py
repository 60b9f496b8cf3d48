"""Tests of the Gymnasium environments."""

import copy
import gc
import pickle
import unittest
import warnings
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AutoresetMode

import mobyrinth as mb
from mobyrinth.envs import OBSERVATION_DTYPE, get_fields

ENV_ID = "mobyrinth.envs:Mobyrinth-v0"
CAMPAIGN = mb.load_levels("levels")
SHORT_LEVELS = [mb.Level.parse(f"[objects]\nnail = 95\ngoal = {slot}\n") for slot in (1, 2, 3)]


def sample_actions(envs: Any, info: dict[str, Any], generator: np.random.Generator) -> Any:
    if "action_mask" in info:
        return (info["action_mask"] * generator.random(info["action_mask"].shape)).argmax(1)
    return generator.integers(envs.single_action_space.n, size=envs.num_envs)


class SingleEnvironmentTest(unittest.TestCase):
    def test_checker_passes_without_warnings(self) -> None:
        for options in ({}, {"levels": "levels"}, {"levels": CAMPAIGN, "action_mode": "move"}):
            with warnings.catch_warnings():
                warnings.simplefilter("error")
                check_env(gymnasium.make(ENV_ID, **options).unwrapped)

    def test_campaign_replays_win_with_the_documented_return(self) -> None:
        env = gymnasium.make(ENV_ID, levels=CAMPAIGN)
        for index, path in enumerate(sorted(Path("replays").glob("*/*.replay"))):
            env.reset(options={"level_index": index})
            steps = [env.step(action) for action in mb.read_inputs(path.read_bytes())]
            self.assertEqual([step[2] for step in steps], [False] * (len(steps) - 1) + [True])
            self.assertAlmostEqual(sum(step[1] for step in steps), 1 - 0.01 * CAMPAIGN[index].par)
            self.assertTrue(all(step[0] in env.observation_space for step in steps[::20]))

    def test_mask_lists_the_moves_and_other_actions_change_nothing(self) -> None:
        env = gymnasium.make(ENV_ID, levels=CAMPAIGN[0], action_mode="move").unwrapped
        observation, info = env.reset()
        moves = CAMPAIGN[0].start().moves()
        self.assertCountEqual(map(mb.decode_action, np.flatnonzero(info["action_mask"])), moves)
        self.assertEqual(env.action_masks().tolist(), info["action_mask"].tolist())
        np.testing.assert_array_equal(env.step(info["action_mask"].argmin())[0], observation)
        env.step(mb.encode_action(moves[0]))
        self.assertEqual(env.get_state(), CAMPAIGN[0].start().expand(moves[:1])[1][0])

    def test_fields_follow_the_documented_layout(self) -> None:
        fields = get_fields(gymnasium.make(ENV_ID, levels=SHORT_LEVELS[1]).reset()[0])
        self.assertEqual(fields["items"][0].tolist(), (mb.Kind.NAIL, 95, -1, -1))
        self.assertEqual(fields["obstacles"][:2].tolist(), [(mb.Kind.GOAL, 2, 0, 0), (-1,) * 4])
        page = Path("docs/environments.md").read_text()
        for name, (_, offset) in OBSERVATION_DTYPE.fields.items():
            self.assertRegex(page, rf"\| {offset // 2}( to \d+)? \| `{name}`")

    def test_rendering_shows_both_lanes(self) -> None:
        level = mb.Level.parse("[objects]\nnail = 2\nbox = 50\ngoal = 30\n")
        text_env, image_env = (gymnasium.make(ENV_ID, levels=level, render_mode=mode)
                               for mode in ("ansi", "rgb_array"))
        text_env.reset()
        image_env.reset()
        self.assertRegex(text_env.render(), r"front @  \.  na .*\nback  \.  \.  BO ")
        image = image_env.render()
        self.assertEqual((image.shape, image.dtype), ((104, 768, 3), np.uint8))
        nail, box, player, empty = (tuple(image[y, 16 * column + 8])
                                    for y, column in ((40, 26), (64, 26), (24, 24), (40, 1)))
        self.assertEqual((len({nail, box, player, empty}), player), (4, (255, 255, 255)))


class VectorEnvironmentTest(unittest.TestCase):
    def assert_equal_steps(self, first: Any, second: Any, info: Any, step_count: int) -> Any:
        """Steps both with the same actions. Returns the counts of terminations and truncations."""
        generator, counts = np.random.default_rng(1), np.zeros(2, int)
        for _ in range(step_count):
            actions = sample_actions(first, info, generator)
            *arrays, info = first.step(actions)
            *expected_arrays, expected_info = second.step(actions)
            for array, expected in zip(arrays, expected_arrays):
                np.testing.assert_allclose(array, expected, rtol=1e-6)
            self.assertEqual(info.keys(), expected_info.keys())
            for name in info.keys() - {"final_obs", "final_info"}:
                np.testing.assert_array_equal(info[name], expected_info[name])
            for index in np.flatnonzero(info.get("_final_obs", ())):
                np.testing.assert_array_equal(
                    info["final_obs"][index], expected_info["final_obs"][index])
            counts += np.sum(arrays[2:], 1)
        return counts

    def test_steps_match_the_sync_vector_environment(self) -> None:
        for action_mode, max_steps in (("tick", 25), ("move", 2)):
            for mode in (AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP):
                options = {"levels": SHORT_LEVELS + CAMPAIGN[-2:], "action_mode": action_mode,
                           "max_episode_steps": max_steps, "step_reward": -0.5}
                native = gymnasium.make_vec(ENV_ID, 8, autoreset_mode=mode, **options)
                reference = gymnasium.make_vec(
                    ENV_ID, 8, "sync", {"autoreset_mode": mode}, **options)
                observations, info = native.reset(seed=5)
                np.testing.assert_array_equal(observations, reference.reset(seed=5)[0])
                self.assertTrue(self.assert_equal_steps(native, reference, info, 200).all())

    def test_disabled_autoreset_waits_for_a_reset_mask(self) -> None:
        envs = gymnasium.make_vec(ENV_ID, 2, levels=SHORT_LEVELS, autoreset_mode="Disabled")
        envs.reset(options={"level_index": [0, 2]})
        for _ in range(15):
            observations, _, terminations, *_ = envs.step([mb.Input.RIGHT] * 2)
        self.assertEqual(terminations.tolist(), [True, False])
        observations, _ = envs.reset(options={"reset_mask": terminations})
        self.assertEqual(get_fields(observations)["position"].tolist(), [0, 15 * 16])

    def test_copy_option_selects_snapshots_or_read_only_views(self) -> None:
        for options in ({}, {"copy": False}):
            envs = gymnasium.make_vec(ENV_ID, 4, levels=CAMPAIGN, **options)
            first, second = envs.reset(seed=0)[0], envs.step([mb.Input.RIGHT] * 4)[0]
            self.assertEqual(np.shares_memory(first, second), bool(options))
            self.assertEqual(second.flags.writeable, not options)
            expected = second.copy()
            del envs
            gc.collect()
            np.testing.assert_array_equal(second, expected)

    def test_copies_continue_identically(self) -> None:
        for make_copy in (copy.copy, copy.deepcopy, lambda envs: pickle.loads(pickle.dumps(envs))):
            envs = gymnasium.make_vec(ENV_ID, 8, levels=CAMPAIGN, max_episode_steps=30)
            envs.reset()
            for _ in range(20):
                *_, info = envs.step(envs.action_space.sample())
            self.assertGreater(self.assert_equal_steps(envs, make_copy(envs), info, 50)[1], 0)

    def test_seeds_select_every_level_and_unseeded_resets_differ(self) -> None:
        first, second = (gymnasium.make_vec(ENV_ID, 1024, levels=CAMPAIGN) for _ in range(2))
        self.assertNotEqual(*(envs.reset()[1]["level_index"].tolist() for envs in (first, second)))
        self.assertEqual(set(first.reset(seed=0)[1]["level_index"]), set(range(len(CAMPAIGN))))

    def test_invalid_arguments_raise_and_change_nothing(self) -> None:
        for options in ({"levels": []}, {"action_mode": "moves"}, {"num_envs": 0},
                        {"max_episode_steps": 0}, {"max_episode_steps": -5}, {"render_mode": "x"}):
            with self.assertRaises(ValueError):
                gymnasium.make_vec(ENV_ID, **{"levels": CAMPAIGN} | options)
        envs = gymnasium.make_vec(ENV_ID, 2, levels=CAMPAIGN)
        self.assertRaises(gymnasium.error.ResetNeeded, envs.step, [0, 0])
        envs.reset()
        for actions in ([0], [0, 32], [0, -1], [0.5, 1], [[0], [0]], None, [0, 2**40]):
            self.assertRaises(ValueError, envs.step, actions)
        for options in ({"level_index": 45}, {"level_index": [0]}, {"level": 0}):
            self.assertRaises(ValueError, envs.reset, options=options)
        self.assertRaises(IndexError, envs.get_state, 2)
        self.assertEqual(envs.get_state(0).tick, 0)
