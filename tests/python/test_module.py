"""Tests of Level, State and Batch through the public API."""

import array
import copy
import tempfile
import unittest
from pathlib import Path

import mobyrinth as mb
from mobyrinth import Input, Kind

TEXT = """[level]
name = The Other Side
name.ja = 裏側
par = 1
[objects]
nail = 6
fire = 20 40
box = 54
goal = 58
flame = 62
"""
LEVEL = mb.Level.parse(TEXT)
RUN = Input.RIGHT | Input.DASH
WIN = [RUN] * 25 + ([Input.ACT] + [Input.STILL] * 29) * 2 + [RUN] * 315


class LevelTest(unittest.TestCase):
    def test_level_round_trips_through_text(self) -> None:
        parsed = mb.Level.parse(LEVEL.text())
        self.assertEqual((parsed.name(), parsed.name("ja"), parsed.par),
                         ("The Other Side", "裏側", 1))
        self.assertCountEqual(parsed.objects, LEVEL.objects)
        self.assertIn(mb.Object(Kind.BOX, 54), parsed.objects)

    def test_build_creates_level_from_objects(self) -> None:
        objects = [mb.Object(Kind.GOAL, 9, ghost=True), mb.Object(Kind.SWITCH, 5)]
        level = mb.Level.build(objects, start=4, switch_seconds=2)
        state = level.start()
        state.hold(RUN, 4)
        state.step(Input.ACT)
        self.assertEqual((level.objects, level.par, state.switch_left), (objects, None, 119))

    def test_parse_error_reports_line_and_cause(self) -> None:
        with tempfile.TemporaryDirectory() as directory:
            path = Path(directory, "Ü.ini")
            path.write_text("[objects]\ngoal = 5\nhamer = 3\n")
            with self.assertRaisesRegex(mb.LevelError, "Ü.ini:3: .*hammer") as caught:
                mb.Level.load(path)
        self.assertEqual(caught.exception.line, 3)

    def test_share_codes_round_trip(self) -> None:
        self.assertEqual(mb.Level.parse(LEVEL.make_share_code()), LEVEL)
        inputs = mb.read_inputs(LEVEL.replay(WIN))
        self.assertEqual(mb.read_inputs(LEVEL.make_share_code(inputs)), inputs)

    def test_every_error_and_warning_is_reported(self) -> None:
        errors = mb.list_errors("[objects]\ngoal = 500\nhamer = 3\n")
        self.assertEqual(([error.line for error in errors], mb.list_errors(TEXT)), ([2, 3], []))
        with self.assertWarnsRegex(mb.LevelWarning, "a.ini:3: .*fire = 8"):
            mb.Level.parse("[objects]\ngoal = 9\nnail = 6; fire = 8\n", "a.ini")

    def test_build_rejects_invalid_layout(self) -> None:
        with self.assertRaises(mb.LevelError) as caught:
            mb.Level.build([])
        self.assertEqual(caught.exception.code, "no_goal")
        self.assertRaises(mb.LevelError, mb.Level.build, [mb.Object(Kind.GOAL, 9)] * 100)
        self.assertRaises(OverflowError, mb.Level.build, [mb.Object(Kind.GOAL, 2**32 + 9)])


class StateTest(unittest.TestCase):
    def test_step_returns_events_and_updates_queries(self) -> None:
        state = LEVEL.start()
        self.assertEqual(state.hold(RUN, 25), [])
        lift, = state.step(Input.ACT)
        self.assertEqual((lift.type, lift.kind, lift.slot), (mb.EventType.LIFT, Kind.NAIL, 6))
        self.assertIs(state.man.activity, mb.Activity.LIFTING)
        self.assertIs(state.items[0].place, mb.Place.HELD)
        self.assertTrue(state.obstacles[0].blocking and state.slot_free(6))
        self.assertFalse(state.ufo.present or state.slot_free(20))
        self.assertEqual((state.tick, state.position, state.load(mb.Side.FRONT)), (26, 1200, 2))

    def test_play_accepts_any_iterable(self) -> None:
        for inputs in (WIN, bytes(WIN), iter(WIN), array.array("q", WIN)):
            state = LEVEL.start()
            state.play(inputs)
            self.assertTrue(state.won and state.throws == 1)

    def test_copy_is_independent_and_equality_ignores_tick(self) -> None:
        state = LEVEL.start()
        snapshot = copy.copy(state)
        state.step()
        self.assertEqual((state, snapshot.tick), (snapshot, 0))
        self.assertNotEqual(state.replay_hash(), snapshot.replay_hash())
        state.step(Input.LEFT)
        self.assertNotEqual(state, snapshot)

    def test_play_move_returns_equivalent_inputs(self) -> None:
        moves, results = LEVEL.start().expand()
        self.assertIn(mb.Move(mb.Verb.LIFT, 6, 1), moves)
        self.assertLessEqual(set(moves), set(LEVEL.start().moves()))
        for move, result in zip(moves, results, strict=True):
            moved, ticked = LEVEL.start(), LEVEL.start()
            ticked.play(moved.play_move(move) or b"")
            self.assertTrue(moved == ticked == result)
        self.assertIsNone(LEVEL.start().play_move(mb.Move(mb.Verb.THROW, 6, 1)))

    def test_plan_describes_inputs(self) -> None:
        lift, throw, win = LEVEL.start().plan(WIN)
        self.assertEqual((lift.tick, win.deed), (25, mb.Deed.WIN))
        self.assertIs(throw.outcome.target_kind, Kind.BOX)
        self.assertIn("breaks the box", LEVEL.start().explain(WIN)[1])


class BatchTest(unittest.TestCase):
    def test_batch_step_matches_single_steps(self) -> None:
        start = LEVEL.start()
        start.hold(RUN, 25)
        batch = mb.Batch.of(LEVEL, [start] * 32)
        event_masks = batch.step(range(32), ticks=40)
        for buttons, key in enumerate(batch.keys()):
            single = start.copy()
            events = [event for _ in range(40) for event in single.step(buttons)]
            self.assertEqual((key, batch[buttons]), (single.key(), single))
            self.assertEqual(event_masks[buttons], sum({1 << event.type for event in events}))

    def test_batch_supports_zero_states(self) -> None:
        batch = mb.Batch.of(LEVEL, [])
        self.assertEqual((list(batch.step(b"")), batch.keys(), list(batch)), ([], [], []))

    def test_batch_rejects_mismatched_arguments(self) -> None:
        batch = mb.Batch.of(LEVEL, [LEVEL.start()] * 2)
        self.assertRaises(ValueError, batch.step, b"\0")
        self.assertRaises(IndexError, batch.__getitem__, 2)
        other_level = mb.Level.parse(TEXT.replace("nail = 6", "nail = 7"))
        self.assertRaises(ValueError, mb.Batch.of, LEVEL, [other_level.start()])
