"""Generates the benchmark's level sets.

    python3 tools/benchmarks/make_sets.py build/mobyrinth-cli benchmarks

The result depends only on the generator's version, which the first line of each set states.
"""

import argparse
import itertools
import json
import re
import subprocess
import tempfile
from pathlib import Path
from typing import Any, Iterator

LEVELS_PER_SET = 1000
TEST_INTERVAL = 5  # every fifth level belongs to the test split
FIRST_SEED = 1_000_000
SEEDS_PER_BATCH = 20
PARS = {"easy": (1, 2, 3), "medium": (4, 5), "hard": (6, 7, 8)}
NO_ANSWER_STATUS = 3  # the generator found no level for some seed

JsonObject = dict[str, Any]


def run_cli(cli: Path, *arguments: str, input_text: str | None = None) -> list[JsonObject]:
    command = [str(cli), *arguments, "--json"]
    result = subprocess.run(command, input=input_text, capture_output=True, text=True)
    if result.returncode not in (0, NO_ANSWER_STATUS):
        raise SystemExit(result.stderr)
    return [json.loads(line) for line in result.stdout.splitlines()]


def generate_levels(cli: Path, par: int) -> Iterator[JsonObject]:
    """Yields the levels of consecutive seeds, without repeating a layout."""
    hashes = set()
    for seed in itertools.count(FIRST_SEED, SEEDS_PER_BATCH):
        options = [f"--seed={seed}", f"--throws={par}", f"--count={SEEDS_PER_BATCH}"]
        for report in run_cli(cli, "generate", *options):
            if "level" in report:
                level_hash = run_cli(cli, "check", "-", input_text=report["level"])[0]["hash"]
                if level_hash not in hashes:
                    hashes.add(level_hash)
                    yield report


def write_set(cli: Path, path: Path, reports: list[JsonObject]) -> None:
    with tempfile.TemporaryDirectory() as directory:
        for number, report in enumerate(reports, 1):
            name = f"{path.stem}-{number:04}"
            text = re.sub(r"(?m)^(name|author|tip)\b.*\n", "", report["level"])
            text = text.replace("[level]\n", f"[level]\nname = {name}\n")
            Path(directory, f"{name}.ini").write_text(text)
        codes = [report["code"] for report in run_cli(cli, "share", directory)]
    version = reports[0]["generator"]
    header = f"# Mobyrinth benchmark {path.stem}: {len(codes)} levels, generator version {version}"
    path.write_text("\n".join([header, *codes, ""]))


def main() -> None:
    parser = argparse.ArgumentParser(description="Generates the benchmark's level sets.")
    parser.add_argument("cli", type=Path)
    parser.add_argument("output_directory", type=Path)
    parser.add_argument("--set", choices=PARS, action="append", help="make only this set")
    arguments = parser.parse_args()
    arguments.output_directory.mkdir(parents=True, exist_ok=True)
    for name in arguments.set or PARS:
        # Alternating the pars gives each split, and each prefix of it, the same distribution.
        sources = itertools.cycle([generate_levels(arguments.cli, par) for par in PARS[name]])
        splits: dict[str, list[JsonObject]] = {"train": [], "test": []}
        for number in range(1, LEVELS_PER_SET + 1):
            splits["train" if number % TEST_INTERVAL else "test"].append(next(next(sources)))
        for split, reports in splits.items():
            write_set(arguments.cli, arguments.output_directory / f"{name}-{split}.txt", reports)


if __name__ == "__main__":
    main()
