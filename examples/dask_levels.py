"""Generates and solves levels on a Dask cluster. Needs mobyrinth[dask] on every machine.

    python3 examples/dask_levels.py replays --count 2000
    python3 examples/dask_levels.py replays --count 2000 --scheduler tcp://HOST:8786

Without --scheduler it starts a cluster on this machine. Only the client writes files, so the
machines need no shared file system, and the results do not depend on their number.
"""

import argparse
import sys
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from distributed import Client, as_completed

import mobyrinth as mb

SEEDS_PER_TASK = 25
# A budget in states, unlike one in seconds, gives the same answer on every machine.
MAX_SOLVER_STATES = 2_000_000


class Solution(NamedTuple):
    seed: int
    level: mb.Level
    answer: mb.Answer
    inputs: bytes


def solve_seeds(seeds: range, max_par: int) -> list[Solution]:
    """Runs on a worker. Returns the solution of each of `seeds` for which a level is found."""
    solutions = []
    for seed in seeds:
        try:
            level = mb.generate(seed, throws=1 + seed % max_par)
        except mb.LevelError as error:
            if error.code != "no_level_found":
                raise
            continue
        solver = mb.Solver(level.start(), memory=64 << 20)
        solver.work(MAX_SOLVER_STATES)
        solutions.append(Solution(seed, level, solver.answer, solver.inputs))
    return solutions


def connect_to_cluster(scheduler_address: str | None) -> Client:
    if scheduler_address:
        return Client(scheduler_address)
    return Client(host="127.0.0.1", threads_per_worker=1, dashboard_address=None)


def main() -> int:
    parser = argparse.ArgumentParser(description="Generates and solves levels on Dask.")
    parser.add_argument("output_directory", type=Path, help="receives SEED.replay for each level")
    parser.add_argument("--count", type=int, default=2000, help="the number of seeds")
    parser.add_argument("--max-par", type=int, default=3, choices=range(1, 21))
    parser.add_argument("--scheduler", help="the address of a running Dask scheduler")
    options = parser.parse_args()
    options.output_directory.mkdir(parents=True, exist_ok=True)
    seed_ranges = [range(first, min(first + SEEDS_PER_TASK, options.count))
                   for first in range(0, options.count, SEEDS_PER_TASK)]
    par_counts: Counter[int] = Counter()
    with connect_to_cluster(options.scheduler) as client:
        for future in as_completed(client.map(solve_seeds, seed_ranges, max_par=options.max_par)):
            for seed, level, answer, inputs in future.result():
                if answer.optimal:
                    par_counts[answer.throws] += 1
                    replay_path = options.output_directory / f"{seed}.replay"
                    replay_path.write_bytes(level.replay(inputs).encode())
    print(f"{par_counts.total()} of {options.count} levels solved at par;",
          ", ".join(f"par {par}: {count}" for par, count in sorted(par_counts.items())))
    return 0 if par_counts.total() == options.count else 3


if __name__ == "__main__":
    sys.exit(main())
