"""Converts moves between Python, C and the actions of the environments."""

import ctypes
import struct
from functools import cache
from itertools import starmap
from typing import Any, Iterable

from . import _c as c
from ._c import lib
from ._values import Move, Verb

MOVE_FORMAT = struct.Struct("3i")


@cache
def make_move(verb: int, slot: int, direction: int) -> Move:
    return Move(Verb(verb), slot, direction)


def read_moves(moves: Any, count: int) -> list[Move]:
    """Returns the first `count` elements of the mb_move array `moves`."""
    data = ctypes.string_at(moves, count * MOVE_FORMAT.size)
    return list(starmap(make_move, MOVE_FORMAT.iter_unpack(data)))


def make_raw_move(move: Move) -> Any:
    return c.Move(*map(c.check_range, Move(*move)))


def make_raw_moves(moves: Iterable[Move]) -> Any:
    try:
        data = b"".join(starmap(MOVE_FORMAT.pack, moves))
    except struct.error as error:
        raise ValueError(f"a move needs three 32-bit integers: {error}") from None
    return (c.Move * (len(data) // MOVE_FORMAT.size)).from_buffer_copy(data)


def encode_action(move: Move) -> int:
    """Returns the action that plays `move` in an environment with action_mode="move"."""
    verb, slot, direction = move
    if slot not in range(c.SLOTS) or direction not in (-1, 1):
        raise ValueError(f"{move} needs a slot below {c.SLOTS} and a direction of -1 or 1")
    return int(lib.mb_move_to_action(make_raw_move(Move(Verb(verb), slot, direction))))


def decode_action(action: int) -> Move:
    """Returns the move that `action` plays in an environment with action_mode="move"."""
    if not 0 <= action < c.MOVE_ACTIONS:
        raise ValueError(f"action {action} is not between 0 and {c.MOVE_ACTIONS - 1}")
    raw = lib.mb_move_from_action(c.check_range(action))
    return make_move(raw.verb, raw.slot, raw.direction)
