"""Runs the example solvers as subprocesses, and the Python blocks of the docs."""

import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from distributed import LocalCluster

import mobyrinth as mb

BUILD = os.environ["BUILD_DIR"]
SOLVERS = [[f"{BUILD}/examples/bfs"], [sys.executable, "-B", "examples/bfs.py"]]


def run_command(command: list[str], text: str = "") -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, input=text, encoding="utf-8", capture_output=True)


def run_example(name: str, *arguments: str) -> subprocess.CompletedProcess[str]:
    return run_command([sys.executable, "-B", f"examples/{name}", *arguments])


def count_wins_at_par(directory: str) -> int:
    count = 0
    for path in Path(directory).glob("*.replay"):
        state = mb.Level.load(path).start()
        state.play(mb.read_inputs(path.read_bytes()))
        count += state.won and state.throws == state.level.par
    return count


class ExamplesTest(unittest.TestCase):
    def test_examples_write_identical_valid_replays(self) -> None:
        level = "[objects]\nnail = 2\nlock = 10\nbox = 48\npadlock = 52 90\ngoal = 55\n"
        replay, other = (run_command([*solver, "/dev/stdin"], level).stdout for solver in SOLVERS)
        self.assertEqual(replay, other)
        self.assertIn("result = won", replay)
        self.assertEqual(
            run_command([f"{BUILD}/mobyrinth-cli", "verify", "-"], replay).returncode, 0)

    def test_exit_status_distinguishes_no_win_from_invalid_input(self) -> None:
        for solver in SOLVERS:
            unsolvable = run_command(
                [*solver, "/dev/stdin"], "[objects]\nbox = 4 92\nkey = 1\ngoal = 50\n")
            self.assertEqual((unsolvable.returncode, unsolvable.stdout), (3, ""))
            invalid = run_command([*solver, "/dev/stdin"], "[objects]\ngoal = 500\n")
            self.assertEqual(invalid.returncode, 2)
            self.assertIn("/dev/stdin:2: ", invalid.stderr)

    def test_astar_reaches_par_on_a_directory(self) -> None:
        with tempfile.TemporaryDirectory() as directory:
            result = run_example("astar.py", "levels/1-morning", "--seconds", "60",
                                 "--output-directory", directory)
            self.assertEqual(result.returncode, 0, result.stderr)
            self.assertEqual(count_wins_at_par(directory), 9)

    def test_astar_rejects_invalid_input(self) -> None:
        for argument, message in [("levels", "--output-directory"), ("absent.ini", "absent.ini")]:
            result = run_example("astar.py", argument)
            self.assertEqual(result.returncode, 2)
            self.assertIn(message, result.stderr)

    def test_q_learning_raises_the_win_rate(self) -> None:
        result = run_example("q_learning.py")
        percentages = list(map(int, re.findall(r"won (\d+)%", result.stdout)))
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertLess(percentages[0], 20)
        self.assertGreater(percentages[-1], 35)

    def test_dask_example_gives_equal_results_on_its_own_and_an_existing_cluster(self) -> None:
        with (tempfile.TemporaryDirectory() as first, tempfile.TemporaryDirectory() as second,
              LocalCluster(n_workers=1, host="127.0.0.1", dashboard_address=None) as cluster):
            for arguments in ([first], [second, "--scheduler", cluster.scheduler_address]):
                result = run_example("dask_levels.py", *arguments, "--count", "60")
                self.assertEqual(result.returncode, 0, result.stderr)
            self.assertEqual(count_wins_at_par(first), 60)
            for path in Path(first).iterdir():
                self.assertEqual(path.read_bytes(), Path(second, path.name).read_bytes())

    def test_documented_python_code_runs(self) -> None:
        for page in ("write-a-solver", "python", "environments"):
            guide = Path(f"docs/{page}.md").read_text(encoding="utf-8")
            blocks = re.findall(r"```python\n(.*?)```", guide, re.DOTALL)
            self.assertTrue(blocks)
            result = run_command([sys.executable, "-B", "-"], "".join(blocks))
            self.assertEqual(result.returncode, 0, result.stderr)
