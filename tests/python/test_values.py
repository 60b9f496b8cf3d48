"""Tests that the objects behave as Python values, and that misuse raises instead of crashing."""

import copy
import gc
import multiprocessing
import pickle
import re
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

import mobyrinth as mb
from mobyrinth import Input, Kind

LEVEL = mb.Level.load("levels/5-space/8-cargo-bay.ini")
RUN = Input.RIGHT | Input.DASH
COPY_FUNCTIONS = (copy.copy, copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value)))


def make_batch(count: int = 8) -> mb.Batch:
    batch = mb.Batch.of(LEVEL, [LEVEL.start()] * count)
    for index in range(count):
        state = batch[index]
        state.hold(RUN, index)
        batch[index] = state
    return batch


class ValueTest(unittest.TestCase):
    def test_version_matches_the_header(self) -> None:
        header = Path("core/include/mobyrinth.h").read_text()
        self.assertIn(f'MB_VERSION "{mb.__version__}"', header)

    def test_levels_compare_and_hash_by_content(self) -> None:
        levels = mb.load_levels("levels") + [mb.generate(1, 2)]
        self.assertEqual(len(set(levels)), len(levels))
        for level in levels:
            self.assertEqual({mb.Level.parse(level.text()), level}, {level})
        objects = [mb.Object(Kind.GOAL, 9), mb.Object(Kind.NAIL, 5), mb.Object(Kind.NAIL, 3)]
        self.assertEqual(mb.Level.build(objects), mb.Level.build(objects[::-1], capacity=5))
        self.assertEqual(pickle.loads(pickle.dumps(mb.Level.build(objects))).objects, objects)

    def test_copies_are_equal_and_independent(self) -> None:
        for make_copy in COPY_FUNCTIONS:
            batch = make_batch()
            state, answer = batch[5], mb.Solver(LEVEL.start()).run(seconds=0)
            for value in (LEVEL, state, batch, batch[:0], answer, state.man, state.moves()):
                self.assertEqual(make_copy(value), value)
            state_copy, batch_copy = make_copy(state), make_copy(batch)
            replay_hash = state.replay_hash()
            state.step(RUN)
            batch.step([RUN] * len(batch))
            self.assertEqual((state_copy.replay_hash(), batch_copy), (replay_hash, make_batch()))
            self.assertEqual(mb.Batch.of(LEVEL, [state_copy])[0], state_copy)

    def test_solver_copy_continues_after_the_original_is_freed(self) -> None:
        for make_copy in COPY_FUNCTIONS:
            solver = mb.Solver(LEVEL.start())
            for states in (5, 5, 7):
                solver.work(states)
            duplicate = make_copy(solver)
            self.assertEqual(duplicate.answer, solver.answer)
            expected = solver.run(seconds=600), solver.inputs
            self.assertNotEqual(duplicate.answer, solver.answer)
            del solver
            gc.collect()
            self.assertEqual((duplicate.run(seconds=600), duplicate.inputs), expected)

    def test_levels_and_errors_cross_process_boundaries(self) -> None:
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            self.assertEqual(pool.starmap(mb.generate, [(1, 2)]), [mb.generate(1, 2)])
            with self.assertRaises(mb.LevelError) as caught:
                pool.apply(mb.Level.parse, ["[objects]\ngoal = 500\n"])
        self.assertEqual((caught.exception.line, caught.exception.code), (2, "not_a_slot"))

    def test_damaged_pickle_is_rejected(self) -> None:
        for value in (LEVEL.start(), make_batch()):
            restore, (level, data) = value.__reduce__()
            self.assertRaises(pickle.UnpicklingError, restore, level, data[:-1] + b"\xff")
            self.assertRaises(pickle.UnpicklingError, restore, mb.generate(1, 1), data)

    def test_repr_names_the_content(self) -> None:
        level_text = f"<Level name='Cargo Bay' objects={len(LEVEL.objects)} par=8>"
        self.assertEqual(repr(LEVEL), level_text)
        self.assertEqual(repr(make_batch()), f"<Batch length=8 level={level_text}>")
        self.assertRegex(repr(make_batch()[2]),
                         r"<State tick=2 throws=0 position=\d+ activity=FREE>")
        self.assertRegex(repr(mb.Solver(LEVEL.start())), "<Solver verdict=UNKNOWN ")

    def test_batch_indexes_as_a_list_does(self) -> None:
        batch = make_batch()
        states = list(batch)
        for index in (slice(0, 2), slice(None, None, -3), slice(5, 99), slice(4, 1)):
            self.assertIsInstance(batch[index], mb.Batch)
            self.assertEqual(list(batch[index]), states[index])
        self.assertEqual((batch[-1], batch[np.int64(2)]), (states[-1], states[2]))
        self.assertEqual((batch.index(states[3]), list(reversed(batch))), (3, states[::-1]))
        batch[1:5] = states[1:5] = batch[0:4]
        self.assertEqual(list(batch), states)
        self.assertRaises(ValueError, batch.__setitem__, slice(0, 2), states)


class ArrayTest(unittest.TestCase):
    def test_step_accepts_any_integer_array(self) -> None:
        expected, buttons = make_batch(), np.arange(8, dtype=np.uint8)
        expected.step(buttons.tolist())
        read_only = np.frombuffer(buttons.tobytes(), np.uint8)
        for inputs in (buttons, read_only, np.repeat(buttons, 2)[::2], buttons.astype(np.int64),
                       buttons.astype(">i4")):
            batch = make_batch()
            batch.step(inputs)
            self.assertEqual(batch, expected)

    def test_step_rejects_arrays_that_it_would_misread(self) -> None:
        batch = make_batch()
        for inputs in (np.zeros((8, 1), np.uint8), np.full(8, 256), np.full(8, -1, np.int8)):
            self.assertRaises(ValueError, batch.step, inputs)
        self.assertRaises(TypeError, batch.step, np.zeros(8))
        for out in (np.zeros(7, np.uint32), np.zeros(8), np.zeros(16, np.uint32)[::2], bytes(32)):
            self.assertRaisesRegex(ValueError, "8 uint32", batch.step, bytes(8), out=out)
        self.assertEqual(batch, make_batch())

    def test_step_writes_event_masks_to_out(self) -> None:
        out = np.zeros(8, np.uint32)
        self.assertIs(make_batch().step([RUN] * 8, 3000, out=out), out)
        self.assertTrue(out.all())
        self.assertEqual(out.tolist(), list(make_batch().step([RUN] * 8, 3000)))

    def test_field_views_are_live_and_keep_the_memory_alive(self) -> None:
        batch = make_batch()
        views = [np.asarray(view)
                 for view in (batch.ticks, batch.throws, batch.positions, batch.won)]
        batch.step([Input.LEFT] * 8)
        expected = [(state.tick, state.throws, state.position, state.won) for state in batch]
        self.assertEqual(list(batch[:0].positions), [])
        del batch
        gc.collect()
        self.assertEqual(list(zip(*views)), expected)
        self.assertFalse(views[0].flags.writeable)

    def test_matrices_have_one_row_per_state(self) -> None:
        batch = make_batch()
        self.assertEqual([row.tobytes() for row in np.asarray(batch.get_key_matrix())],
                         [state.key() for state in batch])
        self.assertEqual(np.asarray(batch.observe()).tolist(),
                         [state.observe().tolist() for state in batch])


class MisuseTest(unittest.TestCase):
    def test_wrong_arguments_raise_or_return(self) -> None:
        """Calls every public method with each argument list; a crash would end the test run."""
        arguments = [None, -1, 2**31 - 1, 2**70, 1.5, "x", b"\xff" * 9, [None], [(99, 99, 99)],
                     (99, -99, 0), LEVEL, mb.generate(1, 1).start(), np.zeros((2, 2))]
        level = mb.Level.parse("[objects]\ngoal = 5\n")
        targets = [mb.Level, mb.State, mb.Batch, mb.Solver, mb.generate, mb.read_inputs,
                   mb.encode_action, mb.decode_action]
        for value in (level, level.start(), mb.Batch.of(level, [level.start()]),
                      mb.Solver(level.start())):
            targets += [getattr(value, name) for name in dir(value)
                        if re.fullmatch("[a-z].*|__(init|[gs]etitem|eq)__", name)
                        and name != "load"]
        error_count = 0
        for target in filter(callable, targets):
            for call in [(first,) for first in arguments] + [(0, second) for second in arguments]:
                try:
                    target(*call)
                except (TypeError, ValueError, OverflowError, IndexError, AttributeError):
                    error_count += 1
        self.assertGreater(error_count, 500)

    def test_level_of_a_state_cannot_be_replaced(self) -> None:
        for value in (LEVEL.start(), make_batch()):
            self.assertRaises(AttributeError, setattr, value, "level", mb.generate(1, 1))

    def test_out_of_range_numbers_are_not_truncated(self) -> None:
        self.assertRaises(OverflowError, LEVEL.start().step, 256 + Input.RIGHT)
        self.assertRaises(ValueError, mb.Solver, LEVEL.start(), pause_ticks=-1)
        self.assertRaises(ValueError, mb.Solver, LEVEL.start(), max_throws=-1)

    def test_threads_may_share_a_batch_and_a_solver(self) -> None:
        batch, solver = make_batch(64), mb.Solver(LEVEL.start())
        expected = batch.copy()
        expected.step([RUN | Input.ACT] * 64, 40 * 500)
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(lambda _: batch.step([RUN | Input.ACT] * 64, 500), range(40)))
            answers = list(pool.map(solver.run, [600] * 4))
        self.assertEqual(batch, expected)
        self.assertEqual({answer.throws for answer in answers}, {LEVEL.par})
