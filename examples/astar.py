"""A* over whole moves, which minimizes throws with the library's search tools.

    python3 examples/astar.py LEVEL > solution.replay
    python3 examples/astar.py LEVELS --output-directory replays

LEVELS is a directory, a .zip archive or a benchmark set.
"""

import argparse
import heapq
import itertools
import sys
import time
from functools import cache
from pathlib import Path
from typing import Hashable, Iterable

import mobyrinth as mb
from mobyrinth import Kind, Verb

BORDER_SLOTS = (24, 72)  # the first slot of each side
GATES = {Kind.ONEWAY_LEFT, Kind.ONEWAY_RIGHT}
TARGETS = GATES | {Kind.BOX, Kind.PADLOCK, Kind.FLAME, Kind.WALL}
MIN_SWITCH_GAIN_TICKS = 15  # a state is searched again if it has this much more switch time

MovePath = tuple["MovePath", mb.Move] | None  # a linked list that ends with the latest move


def get_slot_beneath(slot: int) -> int:
    return (slot + mb.SLOTS // 2) % mb.SLOTS


@cache
def make_slot_classes(targets: tuple[tuple[int, bool], ...], can_fill_side: bool) -> bytes:
    """Returns one class per slot. `targets` are the (slot, is_gate) pairs of the obstacles that
    items act on. An item is equally useful anywhere between two of them, except beneath one, where
    it makes a throw bounce back onto that obstacle."""
    starts = [slot for slot, _ in targets] + list(BORDER_SLOTS if can_fill_side else ()) or [0]
    classes = [max((start for start in starts if start <= slot), default=max(starts))
               for slot in range(mb.SLOTS)]
    for slot, is_gate in targets:
        for offset in (-1, 0, 1) if is_gate else (-1, 1):
            for special_slot in ((slot + offset) % mb.SLOTS, get_slot_beneath(slot + offset)):
                classes[special_slot] = mb.SLOTS + special_slot
    return bytes(classes)


def select_moves(state: mb.State, slot_classes: bytes) -> Iterable[mb.Move]:
    """Returns the moves of `state`, keeping only the nearest of equivalent throws and drops."""
    if state.man.held_kind is Kind.NO_KIND:
        return state.moves()
    walk_ticks = state.get_walk_ticks()
    occupied_slots = {item.slot for item in state.items if item.place is mb.Place.RESTING}
    selected: dict[Hashable, mb.Move] = {}
    for move in sorted(state.moves(), key=lambda move: walk_ticks[move.slot] or 0):
        verb, slot, direction = move
        effect: Hashable = move
        if verb is Verb.DROP:
            effect = (direction, slot_classes[slot])
        elif verb is Verb.THROW:
            landing_slot = get_slot_beneath(slot)
            effect = (direction, slot_classes[slot], slot_classes[landing_slot],
                      landing_slot in occupied_slots and landing_slot + 1)
        selected.setdefault(effect, move)
    return selected.values()


def list_moves(path: MovePath) -> list[mb.Move]:
    moves = []
    while path:
        path, move = path
        moves.append(move)
    return moves[::-1]


def search_for_win(level: mb.Level, seconds: float) -> list[mb.Move] | None:
    """Returns the moves of a win of `level`, or None after `seconds` of CPU time."""
    deadline = time.process_time() + seconds
    start = level.start()
    can_fill_side = sum(map(start.load, mb.Side)) > level.capacity
    visited: dict[int, tuple[int, int]] = {}  # coarse hash: (throws, switch ticks left)
    sequence_numbers = itertools.count(1)
    # Ordered by throws plus estimate, then by estimate, then by elapsed ticks.
    queue: list[tuple[int, int, int, int, int, mb.State, MovePath]] = [(0, 0, 0, 0, 0, start, None)]
    while queue and time.process_time() < deadline:
        *_, key, state, path = heapq.heappop(queue)
        if path and visited[key] != (state.throws, state.switch_left):
            continue  # a better state with this hash has been queued since
        if state.won:
            return list_moves(path)
        slot_classes = make_slot_classes(
            tuple((obstacle.slot, obstacle.kind in GATES) for obstacle in state.obstacles
                  if obstacle.kind in TARGETS and not obstacle.gone), can_fill_side)
        moves, results = state.expand(select_moves(state, slot_classes))
        for index, (key, throws) in enumerate(
                zip(results.get_coarse_hashes(slot_classes), results.throws)):
            best_throws, best_switch_left = visited.get(key, (sys.maxsize, 0))
            if throws >= best_throws and not best_switch_left:
                continue
            result = results[index]
            switch_left = result.switch_left
            if throws >= best_throws and switch_left < best_switch_left + MIN_SWITCH_GAIN_TICKS:
                continue
            visited[key] = (throws, switch_left)
            estimate = result.estimate_throws()
            if estimate != mb.DEAD_END:
                heapq.heappush(queue, (throws + estimate, estimate, result.tick,
                                       next(sequence_numbers), key, result, (path, moves[index])))
    return None


def solve_level(level: mb.Level, seconds: float) -> str | None:
    """Returns the replay of a win of `level`, if one is found, and prints the result."""
    moves, state = search_for_win(level, seconds), level.start()
    inputs = b"".join(state.play_move(move) or b"" for move in moves or ())
    outcome = f"{state.throws} throws" if state.won else "no win found"
    print(f"{level.name()!r}: {outcome}, par {level.par}", file=sys.stderr)
    return level.replay(inputs) if state.won else None


def main() -> int:
    parser = argparse.ArgumentParser(description="Solves levels with A*.")
    parser.add_argument("levels", help="a level file, directory, .zip archive or benchmark set")
    parser.add_argument("--output-directory", type=Path, help="receives N.replay for level N")
    parser.add_argument("--seconds", type=float, default=1, help="the CPU time limit per level")
    options = parser.parse_args()
    try:
        levels = mb.load_levels(options.levels)
        if options.output_directory:
            options.output_directory.mkdir(parents=True, exist_ok=True)
        elif len(levels) > 1:
            parser.error(f"{len(levels)} levels need --output-directory")
    except (OSError, mb.LevelError) as error:
        parser.error(str(error))
    status = 0
    for number, level in enumerate(levels, 1):
        replay = solve_level(level, options.seconds)
        if replay is None:
            status = 3
        elif options.output_directory:
            (options.output_directory / f"{number:04}.replay").write_bytes(replay.encode())
        else:
            sys.stdout.buffer.write(replay.encode())
    return status


if __name__ == "__main__":
    sys.exit(main())
