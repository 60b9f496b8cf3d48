"""Prints the table of docs/benchmark.md. Run it from the root, after `make cli library examples`.

    python3 tools/benchmarks/score_solvers.py build --sample 200
"""

import argparse
import json
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

SET_NAMES = ("easy", "medium", "hard")
CPU_LIMIT_SECONDS = 1  # for each level, including the program's start


def limit_cpu_time() -> None:
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_LIMIT_SECONDS, CPU_LIMIT_SECONDS))


def score_solver(cli: str, command: list[str], codes: list[str]) -> str:
    """Runs `command LEVEL > REPLAY` for each of `codes`. Returns the table cell of the score."""
    with tempfile.TemporaryDirectory() as directory:
        level_path, set_path = Path(directory, "level.ini"), Path(directory, "sample.txt")
        set_path.write_text("\n".join(codes))
        for index, code in enumerate(codes):
            level_path.write_text(code)
            result = subprocess.run([*command, str(level_path)], capture_output=True,
                                    preexec_fn=limit_cpu_time)
            if result.returncode == 0:
                Path(directory, f"{index}.replay").write_bytes(result.stdout)
        result = subprocess.run([cli, "verify", directory, "--levels", str(set_path), "--score",
                                 "--json"], capture_output=True)
    score = json.loads(result.stdout.splitlines()[-1])
    return f"{score['won']} / {score['at_par']} / {score['throws_over']}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Scores the solvers on the test splits.")
    parser.add_argument("build_directory", type=Path)
    parser.add_argument("--sample", type=int, default=200, help="use the first SAMPLE levels")
    arguments = parser.parse_args()
    cli = str(arguments.build_directory / "mobyrinth-cli")
    os.environ["PYTHONPATH"] = "python"
    os.environ["MOBYRINTH_LIBRARY"] = str(arguments.build_directory.resolve() / "libmobyrinth.so")
    solvers = {
        "mobyrinth-cli solve": [cli, "solve", "-o", "-"],
        "examples/astar.py": [sys.executable, "examples/astar.py"],
        "examples/bfs.c": [str(arguments.build_directory / "examples/bfs")],
        "examples/bfs.py": [sys.executable, "examples/bfs.py"],
    }
    print(f"| Solver | {' | '.join(SET_NAMES)} |\n|---|---|---|---|")
    for name, command in solvers.items():
        cells = []
        for set_name in SET_NAMES:
            codes = Path(f"benchmarks/{set_name}-test.txt").read_text().splitlines()[1:]
            cells.append(score_solver(cli, command, codes[:arguments.sample]))
        print(f"| `{name}` | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
