"""The solver and the generator, from Python."""

import unittest

import mobyrinth as mb
from mobyrinth import Kind

LEVEL = mb.Level.parse("[objects]\nnail = 6\nbox = 54\ngoal = 58\npadlock = 62\n")


class SolverTest(unittest.TestCase):
    def test_solver_proves_par_with_winning_inputs(self) -> None:
        state = LEVEL.start()
        solver = mb.Solver(state)
        answer = solver.run(seconds=600)
        self.assertIs(answer.verdict, mb.Verdict.SOLVED)
        self.assertTrue(answer.optimal and answer.throws == answer.lower_bound == 1)
        state.play(solver.inputs)
        self.assertTrue(state.won and state.tick == answer.ticks)

    def test_unsolvable_answer_includes_reason(self) -> None:
        level = mb.Level.parse("[objects]\nbox = 54 62\ngoal = 58\n")
        solver = mb.Solver(level.start())
        self.assertTrue(solver.work(1000))
        answer = solver.answer
        self.assertEqual((answer.verdict, answer.reason, answer.reason_kind, solver.inputs),
                         (mb.Verdict.UNSOLVABLE, mb.Reason.LACKS_ITEMS, Kind.BOX, b""))

    def test_explanation_rating_and_mechanic_depend_on_the_verdict(self) -> None:
        stuck = mb.Solver(mb.Level.parse("[objects]\nbox = 54 62\ngoal = 58\n").start())
        solved = mb.Solver(LEVEL.start())
        for solver in (stuck, solved):
            solver.run(seconds=600)
            self.assertIs(solver.get_blocking_mechanic(), mb.Mechanic.NONE)
        self.assertEqual(stuck.get_explanation()[:2], (mb.Cause.TOO_FEW_ITEMS, Kind.BOX))
        self.assertIn("hammer", stuck.explain_verdict())
        self.assertEqual((solved.explain_verdict(), stuck.rate_level()), (None, None))
        self.assertGreaterEqual(solved.rate_level().score, 1)

    def test_generated_level_has_a_requested_ghost(self) -> None:
        self.assertTrue(any(entry.ghost for entry in mb.generate(1, 2, has_ghost=True).objects))

    def test_zero_timeout_returns_unknown_and_small_memory_raises(self) -> None:
        self.assertIs(mb.Solver(LEVEL.start()).run(seconds=0).verdict, mb.Verdict.UNKNOWN)
        self.assertRaises(ValueError, mb.Solver, LEVEL.start(), memory=1000)

    def test_generated_level_has_requested_par_and_kinds(self) -> None:
        level = mb.generate(seed=7, throws=2, kinds=[Kind.MIRROR])
        self.assertIn(Kind.MIRROR, [entry.kind for entry in level.objects])
        self.assertEqual((level.par, mb.Solver(level.start()).run(seconds=600).throws), (2, 2))
        self.assertIn("--seed 7 --throws 2 --with mirror\n", level.text())
        self.assertRaises(mb.LevelError, mb.generate, seed=7, throws=1000)

    def test_inputs_round_trip_through_replay(self) -> None:
        solver = mb.Solver(LEVEL.start())
        solver.run(seconds=600)
        self.assertEqual(mb.read_inputs(LEVEL.replay(solver.inputs)), solver.inputs)
        self.assertEqual(mb.read_inputs("[inputs]\n0 = left\n2 = end"), bytes([1, 1]))
        self.assertEqual(mb.read_inputs(LEVEL.text()), b"")
        self.assertRaises(mb.LevelError, mb.read_inputs, "[inputs]\n0 = left")
