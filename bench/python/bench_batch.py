"""Measures mb_step_many from Python and from C, with new random input on each tick."""

import os
import random
import subprocess
import time

import mobyrinth as mb

LEVEL = "[objects]\nnail = 6\nfire = 20 40\nbox = 54\ngoal = 58\nflame = 62\n"
TICKS = 1 << 23
REPEATS = 5


def measure_python(count: int, inputs: bytes) -> tuple[float, int]:
    level = mb.Level.parse(LEVEL)
    batch = mb.Batch.of(level, [level.start()] * count)
    rounds = [inputs[offset:offset + count] for offset in range(0, TICKS, count)]
    start = time.process_time()
    for buttons in rounds:
        batch.step(buttons)
    return time.process_time() - start, batch[-1].replay_hash()


def measure_c(count: int, inputs: bytes) -> tuple[float, int]:
    program = os.environ["BUILD_DIR"] + "/bench/python/main_batch"
    seconds, last_hash = subprocess.check_output(
        [program, str(count), str(TICKS // count), LEVEL], input=inputs).split()
    return float(seconds), int(last_hash)


def main() -> None:
    inputs = random.Random(1).randbytes(TICKS).translate(bytes(i % 32 for i in range(256)))
    print("mb_step_many, million ticks/s")
    for count in (256, 1024, 4096, 65536):
        python, python_hash = min(measure_python(count, inputs) for _ in range(REPEATS))
        native, native_hash = min(measure_c(count, inputs) for _ in range(REPEATS))
        assert python_hash == native_hash
        print(f"  {count:5} states: {TICKS / python / 1e6:4.0f} from Python,"
              f" {TICKS / native / 1e6:4.0f} from C ({native / python:.0%})")


if __name__ == "__main__":
    main()
