"""The enums and plain structs of mobyrinth.h, with the same names. Each tuple's annotations
define its C layout; an int is 32 bits unless it is annotated with another ctype."""

from ctypes import c_int64, c_uint64
from enum import IntEnum, IntFlag
from typing import Annotated, NamedTuple

Int64 = Annotated[int, c_int64]
Uint64 = Annotated[int, c_uint64]


class Input(IntFlag):
    STILL = 0
    LEFT = 1
    RIGHT = 2
    DASH = 4
    ACT = 8
    DROP = 16


class Side(IntEnum):
    FRONT, BACK = range(2)


class Kind(IntEnum):
    NO_KIND = -1
    WATER, FIRE, HAMMER, NAIL, KEY, LOCK, RUN, STOP, LEFT, RIGHT = range(10)
    GOAL, BOX, PADLOCK, FLAME, WALL, ONEWAY_LEFT, ONEWAY_RIGHT, MIRROR, SWITCH, UFO = range(10, 20)


class EventType(IntEnum):
    LIFT, THROW, FLIP, BOUNCE, REST, DROP, REPEL, KEEP, CANCEL, HIT, CLEAR, LATCH, TURN = range(13)
    MIRROR, BURN, SQUASH, SWITCH_ON, SWITCH_OFF, CAPTURE, RELEASE, WIN = range(13, 21)


class Activity(IntEnum):
    FREE, LIFTING, WATCHING, STUNNED, CAPTURED, WON = range(6)


class Place(IntEnum):
    RESTING, HELD, THROWN, BOUNCING, HOPPING, GONE = range(6)


class Verb(IntEnum):
    GO, LIFT, THROW, DROP, PRESS, WAIT, RIDE = range(7)


class Deed(IntEnum):
    LIFT, THROW, DROP, PRESS, MIRROR, BURN, RIDE, WAIT, WIN = range(9)


class Verdict(IntEnum):
    UNKNOWN, SOLVED, UNSOLVABLE = range(3)


class Reason(IntEnum):
    NONE, LACKS_ITEMS, NO_WAY = range(3)


class Mechanic(IntEnum):
    NONE, COMBINATIONS, SWITCH, CAPACITY, WALLS, UFO = range(6)


class Cause(IntEnum):
    NONE, TOO_FEW_ITEMS, ITEM_UNREACHABLE, NO_THROW, NO_SWITCH, GOAL_TIMEOUT, EXHAUSTED = range(7)


class Object(NamedTuple):
    kind: Kind
    slot: int
    ghost: bool = False


class Event(NamedTuple):
    type: EventType
    item: int
    kind: Kind
    slot: int
    target: int
    target_kind: Kind
    target_slot: int


class Man(NamedTuple):
    position: int
    slot: int
    activity: Activity
    lift_left: int
    stun_left: int
    ride_left: int
    knock: int
    held: int
    held_kind: Kind
    facing: int
    stride: int


class Item(NamedTuple):
    kind: Kind
    place: Place
    slot: int
    from_slot: int
    flight_left: int
    ghost: bool
    solid: bool


class Obstacle(NamedTuple):
    kind: Kind
    slot: int
    lives: int
    height: int
    phase: int
    latched: Kind
    ghost: bool
    gone: bool
    solid: bool
    blocking: bool


class Ufo(NamedTuple):
    present: bool
    beam: bool
    position: int
    phase: int


class Move(NamedTuple):
    verb: Verb
    slot: int
    direction: int


class PlanStep(NamedTuple):
    deed: Deed
    kind: Kind
    item: int
    slot: int
    tick: Int64
    end_tick: Int64
    bounced: bool
    has_outcome: bool
    outcome: Event


class Answer(NamedTuple):
    verdict: Verdict
    finished: bool
    optimal: bool
    out_of_memory: bool
    throws: int
    lower_bound: int
    ticks: Int64
    states: Uint64
    stored: Uint64
    bytes: Uint64
    reason: Reason
    reason_kind: Kind
    reason_slot: int


class Explanation(NamedTuple):
    cause: Cause
    obstacle_kind: Kind
    obstacle_slot: int
    item_kind: Kind
    required_count: int
    item_count: int
    item_slot: int
    barrier_kind: Kind
    barrier_slot: int
    limit: Mechanic


class Rating(NamedTuple):
    score: int
    plan_count: int
    failed_plan_count: int
    mistake_delay: int
    indirect_throws: int
