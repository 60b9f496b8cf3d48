/* The track as a graph. It is cut at the two side borders and at the centre of every obstacle that
 * affects a walk. Within a zone the player moves freely; every rule of movement is on an edge. */
#ifndef CORE_SOLVER_RELAXED_ZONES_H
#define CORE_SOLVER_RELAXED_ZONES_H

#include "core/solver/interval.h"
#include "core/track/slot_set.h"

enum { LEFT, RIGHT, DIRECTION_COUNT };

enum {
    MAX_ZONES = MB_MAX_OBSTACLES + 2,
    /* Maximum distance in slots from an obstacle to the end of its touch window. */
    MAX_TOUCH_SLOTS = 4,
    /* Zone coordinates are positions unwrapped to start at this border, so that no zone wraps. */
    FIRST_COORDINATE = MB_BACK_FIRST_SLOT * MB_SLOT_UNITS - HALF_SLOT_UNITS
};
static_assert(MAX_ZONES <= 64, "a zone mask must fit in a uint64_t");
static_assert(FIRST_COORDINATE + MB_TRACK_UNITS <= UINT16_MAX, "a coordinate must fit in 16 bits");

typedef struct track_zone {
    interval extent; /* the zone's range of positions, in zone coordinates */
    int side;
    int neighbors[DIRECTION_COUNT];
    int boundaries[DIRECTION_COUNT]; /* the obstacle at each end, or MB_NONE at a side border */
    /* The blocker whose collision box overlaps each end, or MB_NONE. */
    int blockers[DIRECTION_COUNT];
    interval unblocked;       /* `extent` without the collision boxes of both blockers */
    slot_set slots;           /* the slots that overlap `extent` */
    uint32_t goals, switches; /* masks of the obstacles that can be touched from this zone */
} track_zone;

typedef struct zone_graph {
    track_zone zones[MAX_ZONES];
    int count;
    uint8_t zone_at_slot[MB_SLOTS]; /* the zone that contains the centre of each slot */
} zone_graph;

void mbi_init_zone_graph(zone_graph *graph, const mb_level *level);
int mbi_find_zone(const zone_graph *graph, int position);

/* Returns the positions of `zone` from which goal or switch number `obstacle` can be touched. */
interval mbi_get_touch_window(const mb_level *level, const track_zone *zone, int obstacle);
/* Returns the slots that overlap `window`, which must be within one zone. */
slot_set mbi_get_window_slots(interval window);

static inline int get_coordinate(int position) {
    return position < FIRST_COORDINATE ? position + MB_TRACK_UNITS : position;
}

/* Returns the coordinate of the centre of `slot` on the lap that is nearest to `zone`. */
static inline int get_slot_coordinate(const track_zone *zone, int slot) {
    const int middle = (zone->extent.first + zone->extent.last) / 2;
    return middle + get_position_offset(wrap_position(middle), slot * MB_SLOT_UNITS);
}

static inline interval get_reach_window(const track_zone *zone, int slot, mb_reach reach) {
    return interval_shift((interval){reach.first, reach.last}, get_slot_coordinate(zone, slot));
}

/* Returns the positions whose slot is in `run`, a contiguous set of slots on one side. */
static inline interval get_run_window(const track_zone *zone, slot_set run) {
    const int first = get_slot_coordinate(zone, slot_set_find_first(run)) - HALF_SLOT_UNITS;
    return (interval){first, first + slot_set_count_slots(run) * MB_SLOT_UNITS - 1};
}

/* Returns the positions of `zone` outside the obstacles in the mask `blocking`. */
static inline interval get_standable_window(const track_zone *zone, uint32_t blocking) {
    const int left = zone->blockers[LEFT], right = zone->blockers[RIGHT];
    return (interval){
        left != MB_NONE && (blocking >> left & 1U) ? zone->unblocked.first : zone->extent.first,
        right != MB_NONE && (blocking >> right & 1U) ? zone->unblocked.last : zone->extent.last};
}

static inline slot_set select_side(slot_set slots, int side) {
    return slot_set_select_sides(slots, side == MB_FRONT, side == MB_BACK);
}

/* Removes the first slot of the non-empty `*slots`, and returns it. */
static inline int pop_slot(slot_set *slots) {
    const int slot = slot_set_find_first(*slots);
    *slots = slot_set_subtract(*slots, slot_set_make_single(slot));
    return slot;
}

/* Removes the first contiguous run of the non-empty `*slots`, and returns it. */
static inline slot_set pop_run(slot_set *slots) {
    const int side = slots->sides[MB_BACK] ? MB_BACK : MB_FRONT;
    const uint64_t bits = slots->sides[side];
    slot_set run = slot_set_make_empty();
    run.sides[side] = bits & ~(bits + (bits & -bits));
    slots->sides[side] ^= run.sides[side];
    return run;
}

#endif
