"""Measures examples/astar.py on the campaign, and the search tools that it calls."""

import runpy
import time
import timeit

import mobyrinth as mb

CALL_COUNT = 2000


def measure_example(levels: list[mb.Level]) -> None:
    search_for_win = runpy.run_path("examples/astar.py")["search_for_win"]
    times = []
    for level in levels:
        start_time, state = time.process_time(), level.start()
        for move in search_for_win(level, 1) or ():
            state.play_move(move)
        elapsed = time.process_time() - start_time
        if state.won and state.throws == level.par:
            times.append(elapsed)
        else:
            print(f"  not at par: {level.name()}")
    print(f"examples/astar.py: {len(times)} of {len(levels)} at par within 1 s (target 42 of 45);"
          f" slowest {max(times):.2f} s, total {sum(times):.1f} s")


def measure_tools(state: mb.State) -> None:
    print("search tools from Python, microseconds per call")
    for tool in (state.estimate_throws, state.is_dead_end, state.list_reachable_slots,
                 state.get_walk_ticks, state.get_canonical_key):
        seconds = timeit.timeit(tool, timer=time.process_time, number=CALL_COUNT)
        print(f"  {tool.__name__:22}{seconds / CALL_COUNT * 1e6:5.1f}")


def main() -> None:
    levels = mb.load_levels("levels")
    measure_example(levels)
    measure_tools(levels[-1].start())


if __name__ == "__main__":
    main()
