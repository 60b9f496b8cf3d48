"""A complete solver: breadth-first search over whole moves.

    PYTHONPATH=python python3 examples/bfs.py LEVEL > solution.replay
"""

import sys
from collections import deque

import mobyrinth as mb

MAX_STATES = 1_000_000


def search_for_win(start: mb.State) -> list[mb.Move] | None:
    """Returns the shortest winning move sequence from `start`, or None if none is found."""
    visited_keys = {start.key()}
    queue: deque[tuple[mb.State, list[mb.Move]]] = deque([(start, [])])
    while queue and len(visited_keys) < MAX_STATES:
        state, path = queue.popleft()
        moves, results = state.expand()
        for index, key in enumerate(results.keys()):
            if key in visited_keys:
                continue
            visited_keys.add(key)
            result, extended_path = results[index], path + [moves[index]]
            if result.won:
                return extended_path
            queue.append((result, extended_path))
    return None


def main() -> int:
    if len(sys.argv) != 2:
        print("usage: bfs.py LEVEL > solution.replay", file=sys.stderr)
        return 2
    try:
        level = mb.Level.load(sys.argv[1])
    except (OSError, mb.LevelError) as error:
        print(error, file=sys.stderr)
        return 2
    path = search_for_win(level.start())
    if path is None:
        print("no win found, within these moves and MAX_STATES", file=sys.stderr)
        return 3
    state = level.start()
    inputs = b"".join(state.play_move(move) or b"" for move in path)
    print(*level.start().explain(inputs), sep="\n", file=sys.stderr)
    sys.stdout.buffer.write(level.replay(inputs).encode())
    return 0


if __name__ == "__main__":
    sys.exit(main())
