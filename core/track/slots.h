/* Slot and position arithmetic on the closed track. The functions are inline because every tick
 * calls them. */
#ifndef CORE_TRACK_SLOTS_H
#define CORE_TRACK_SLOTS_H

#include "mobyrinth.h"

enum { SLOTS_PER_SIDE = MB_SLOTS / 2, HALF_SLOT_UNITS = MB_SLOT_UNITS / 2 };

static_assert(MB_SLOTS * MB_SLOT_UNITS == MB_TRACK_UNITS, "the slots must tile the track");
static_assert(MB_BACK_LAST_SLOT - MB_BACK_FIRST_SLOT + 1 == SLOTS_PER_SIDE && MB_SLOTS % 2 == 0,
              "each side must have half of MB_SLOTS");
static_assert(SLOTS_PER_SIDE < 64, "a mask of the slots of one side must fit in a uint64_t");

/* Returns `value` modulo `period`; `value` must be less than one period out of range. */
static inline int wrap_value_once(int value, int period) {
    return value + (value < 0 ? period : 0) - (value >= period ? period : 0);
}

/* Returns `slot` modulo MB_SLOTS; `slot` must be at least -MB_SLOTS. */
static inline int wrap_slot(int slot) {
    return (int)((unsigned)(slot + MB_SLOTS) % MB_SLOTS);
}

/* Returns `position` modulo MB_TRACK_UNITS; `position` must be less than one track length out of
 * range. */
static inline int wrap_position(int position) {
    return wrap_value_once(position, MB_TRACK_UNITS);
}

/* The functions below require slots and positions that are in range. */

/* Returns the shortest signed offset from `from` to `to`. Positive is right, which wins a tie. */
static inline int get_position_offset(int from, int to) {
    const int half = MB_TRACK_UNITS / 2;
    return half - wrap_position(from - to + half);
}

static inline int get_slot_at_position(int position) {
    const int slot = (int)((unsigned)(position + HALF_SLOT_UNITS) / MB_SLOT_UNITS);
    return slot == MB_SLOTS ? 0 : slot;
}

/* Returns the number of slots between `a` and `b` in the shorter direction. */
static inline int get_slot_distance(int a, int b) {
    const int difference = a < b ? b - a : a - b;
    return difference <= SLOTS_PER_SIDE ? difference : MB_SLOTS - difference;
}

/* Returns the slot on the reverse face of the strip from `slot`. */
static inline int get_slot_beneath(int slot) {
    return wrap_slot(slot + SLOTS_PER_SIDE);
}

/* Returns the mb_side of `slot`, as an int for use in index arithmetic. */
static inline int get_slot_side(int slot) {
    return (unsigned)(slot - MB_BACK_FIRST_SLOT) < SLOTS_PER_SIDE ? MB_BACK : MB_FRONT;
}

static inline int get_opposite_side(int side) {
    return side == MB_BACK ? MB_FRONT : MB_BACK;
}

/* Returns the index of `slot` counted from the left border of its side. */
static inline int get_index_in_side(int slot) {
    return (int)((unsigned)(slot + MB_SLOTS - MB_BACK_FIRST_SLOT) % SLOTS_PER_SIDE);
}

/* Returns the bit for `slot` in a mask of the slots of its side. */
static inline uint64_t get_slot_bit(int slot) {
    return UINT64_C(1) << get_index_in_side(slot);
}

#endif
