/* Bit sets of slots, with one 64-bit word per side, indexed by mb_side. */
#ifndef CORE_TRACK_SLOT_SET_H
#define CORE_TRACK_SLOT_SET_H

#include "core/track/slots.h"

typedef struct slot_set {
    uint64_t sides[2];
} slot_set;

static inline slot_set slot_set_make_empty(void) {
    return (slot_set){{0, 0}};
}

static inline slot_set slot_set_make_full(void) {
    const uint64_t side = (UINT64_C(1) << SLOTS_PER_SIDE) - 1;
    return (slot_set){{side, side}};
}

static inline slot_set slot_set_make_single(int slot) {
    return get_slot_side(slot) ? (slot_set){{0, get_slot_bit(slot)}}
                               : (slot_set){{get_slot_bit(slot), 0}};
}

static inline bool slot_set_has_slot(slot_set set, int slot) {
    return ((get_slot_side(slot) ? set.sides[1] : set.sides[0]) & get_slot_bit(slot)) != 0;
}

static inline bool slot_set_has_any(slot_set set) {
    return (set.sides[0] | set.sides[1]) != 0;
}

static inline bool slot_set_is_equal(slot_set a, slot_set b) {
    return a.sides[0] == b.sides[0] && a.sides[1] == b.sides[1];
}

static inline bool slot_set_is_single(slot_set set) {
    const uint64_t both = set.sides[0] | set.sides[1];
    return (set.sides[0] == 0) != (set.sides[1] == 0) && (both & (both - 1)) == 0;
}

static inline slot_set slot_set_union(slot_set a, slot_set b) {
    return (slot_set){{a.sides[0] | b.sides[0], a.sides[1] | b.sides[1]}};
}

static inline slot_set slot_set_intersect(slot_set a, slot_set b) {
    return (slot_set){{a.sides[0] & b.sides[0], a.sides[1] & b.sides[1]}};
}

static inline slot_set slot_set_subtract(slot_set a, slot_set b) {
    return (slot_set){{a.sides[0] & ~b.sides[0], a.sides[1] & ~b.sides[1]}};
}

static inline bool slot_set_has_overlap(slot_set a, slot_set b) {
    return slot_set_has_any(slot_set_intersect(a, b));
}

/* Returns the slots that are beneath those of `set`, on the reverse face of the strip. */
static inline slot_set slot_set_swap_sides(slot_set set) {
    return (slot_set){{set.sides[1], set.sides[0]}};
}

static inline slot_set slot_set_select_sides(slot_set set, bool front, bool back) {
    return (slot_set){{front ? set.sides[0] : 0, back ? set.sides[1] : 0}};
}

/* Returns the first `count` slots, counted from MB_BACK_FIRST_SLOT. */
static inline slot_set slot_set_make_prefix(int count) {
    const slot_set all = slot_set_make_full();
    /* NOLINTBEGIN(clang-analyzer-core.BitwiseShift): `count` is never negative */
    return count < SLOTS_PER_SIDE
               ? (slot_set){{0, (UINT64_C(1) << count) - 1}}
               : (slot_set){{(UINT64_C(1) << (count - SLOTS_PER_SIDE)) - 1, all.sides[1]}};
    /* NOLINTEND(clang-analyzer-core.BitwiseShift) */
}

/* Returns the slots strictly between `left` and `right`, going right. If `left` equals `right`,
 * returns every other slot. */
static inline slot_set slot_set_make_between(int left, int right) {
    const int first = wrap_slot(left - MB_BACK_FIRST_SLOT) + 1;
    const int end = wrap_slot(right - MB_BACK_FIRST_SLOT);
    const slot_set from_first =
        slot_set_subtract(slot_set_make_full(), slot_set_make_prefix(first));
    return first <= end ? slot_set_intersect(from_first, slot_set_make_prefix(end))
                        : slot_set_union(from_first, slot_set_make_prefix(end));
}

/* Returns the contiguous slots of `set` around its member `slot`, limited to the side of `slot`. */
static inline slot_set slot_set_find_run(slot_set set, int slot) {
    const uint64_t side = set.sides[get_slot_side(slot)];
    uint64_t run = get_slot_bit(slot);
    for (uint64_t previous = 0; run != previous;) {
        previous = run;
        run |= (run << 1 | run >> 1) & side;
    }
    return get_slot_side(slot) ? (slot_set){{0, run}} : (slot_set){{run, 0}};
}

static inline int slot_set_count_slots(slot_set set) {
    return __builtin_popcountll(set.sides[0]) + __builtin_popcountll(set.sides[1]);
}

/* Returns the leftmost slot of the non-empty `set`, preferring the back side. */
static inline int slot_set_find_first(slot_set set) {
    return set.sides[1] ? MB_BACK_FIRST_SLOT + __builtin_ctzll(set.sides[1])
                        : wrap_slot(MB_BACK_LAST_SLOT + 1 + __builtin_ctzll(set.sides[0]));
}

#endif
