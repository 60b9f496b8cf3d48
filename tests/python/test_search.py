"""The bindings of the search tools. tests/core/solver/test_search_tools.c tests their logic."""

import unittest

import mobyrinth as mb
from mobyrinth import Move, Verb

LEVEL = mb.Level.parse("[objects]\nnail = 2 4\nbox = 10 54 90\ngoal = 52\n")


def play_moves(*moves: tuple[Verb, int, int]) -> mb.State:
    state = LEVEL.start()
    for move in moves:
        assert state.play_move(Move(*move))
    return state


class SearchToolsTest(unittest.TestCase):
    def test_estimate_detects_a_dead_end(self) -> None:
        stuck = play_moves((Verb.LIFT, 2, 1), (Verb.THROW, 2, 1), (Verb.LIFT, 4, 1),
                           (Verb.THROW, 3, -1))
        states = [LEVEL.start(), stuck]
        self.assertEqual([state.is_dead_end() for state in states], [False, True])
        self.assertEqual([state.estimate_throws() for state in states], [1, mb.DEAD_END])
        self.assertEqual(list(mb.Batch.of(LEVEL, states).estimate_throws()), [1, mb.DEAD_END])

    def test_walks_end_at_obstacles(self) -> None:
        ticks = LEVEL.start().get_walk_ticks()
        self.assertEqual((ticks[0], ticks[2], ticks[10], ticks[50]), (0, 7, None, None))
        self.assertEqual(LEVEL.start().list_reachable_slots(), [*range(10), *range(91, 96)])

    def test_keys_merge_exchanged_items(self) -> None:
        first, second = (
            play_moves((Verb.LIFT, lifted, 1), (Verb.DROP, 7, 1), (Verb.LIFT, other, -1),
                       (Verb.DROP, 8, 1)) for lifted, other in ((2, 4), (4, 2)))
        self.assertNotEqual(first.items, second.items)
        self.assertEqual(first.get_canonical_key()[2:], second.get_canonical_key()[2:])
        self.assertEqual(first.get_coarse_hash(range(96)), second.get_coarse_hash(range(96)))
        self.assertNotEqual(first.get_coarse_hash(range(96)),
                            LEVEL.start().get_coarse_hash(range(96)))
        self.assertEqual(first.get_coarse_hash(bytes(96)), LEVEL.start().get_coarse_hash(bytes(96)))
        self.assertRaises(ValueError, first.get_coarse_hash, bytes(95))

    def test_expand_plays_only_the_selected_moves(self) -> None:
        moves, results = LEVEL.start().expand([Move(Verb.THROW, 2, 1), Move(Verb.LIFT, 4, 1)])
        self.assertEqual((moves, list(results)), ([(Verb.LIFT, 4, 1)], [play_moves(moves[0])]))
        self.assertEqual(LEVEL.start().expand([])[0], [])
