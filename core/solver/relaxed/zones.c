#include "core/solver/relaxed/zones.h"

#include "core/solver/gimmicks.h"

static crossing_rule get_crossing_rule(const mb_level *level, int obstacle) {
    return mbi_get_solver_gimmick(level->obstacles[obstacle].kind)->crossing;
}

slot_set mbi_get_window_slots(interval window) {
    if (interval_is_empty(window)) {
        return slot_set_make_empty();
    }
    return slot_set_subtract(
        slot_set_make_prefix((window.last - FIRST_COORDINATE) / MB_SLOT_UNITS + 1),
        slot_set_make_prefix((window.first - FIRST_COORDINATE) / MB_SLOT_UNITS));
}

/* A closing wall pushes the player from anywhere under it onto a goal at its edge, so the window of
 * such a goal includes the wall's body. */
interval mbi_get_touch_window(const mb_level *level, const track_zone *zone, int obstacle) {
    const mb_object *object = &level->obstacles[obstacle];
    interval window =
        get_reach_window(zone, object->slot, mb_kind_reach(object->kind, object->slot));
    for (uint32_t walls = object->kind == MB_GOAL ? level->obstacles_of_kind[MB_WALL] : 0; walls;
         walls &= walls - 1) {
        const int slot = level->obstacles[__builtin_ctz(walls)].slot;
        if (slot != object->slot && get_slot_distance(slot, object->slot) <= MAX_TOUCH_SLOTS) {
            const interval body = get_reach_window(zone, slot, mb_kind_reach(MB_WALL, slot));

            if (interval_has_overlap(window, interval_widen(body, 1))) {
                window = interval_join(window, body);
            }
        }
    }
    return interval_intersect(window, zone->extent);
}

static void start_zone(zone_graph *graph, int coordinate, int boundary) {
    if (graph->count > 0) {
        graph->zones[graph->count - 1].extent.last = coordinate - 1;
        graph->zones[graph->count - 1].boundaries[RIGHT] = boundary;
    }
    graph->zones[graph->count++] =
        (track_zone){.extent = {coordinate, FIRST_COORDINATE + MB_TRACK_UNITS - 1},
                     .side = get_slot_side(get_slot_at_position(wrap_position(coordinate))),
                     .boundaries = {boundary, MB_NONE},
                     .blockers = {MB_NONE, MB_NONE}};
}

static void split_track_into_zones(zone_graph *graph, const mb_level *level) {
    int boundary_at_slot[MB_SLOTS];
    for (int slot = 0; slot < MB_SLOTS; slot++) {
        boundary_at_slot[slot] = MB_NONE;
    }
    for (int i = 0; i < level->obstacle_count; i++) {
        if (get_crossing_rule(level, i) != CROSSING_FREE) {
            boundary_at_slot[level->obstacles[i].slot] = i;
        }
    }
    graph->count = 0;
    for (int i = 0; i < MB_SLOTS; i++) {
        const int slot = wrap_slot(MB_BACK_FIRST_SLOT + i);
        const int coordinate = FIRST_COORDINATE + i * MB_SLOT_UNITS;
        if (i % SLOTS_PER_SIDE == 0) {
            start_zone(graph, coordinate, MB_NONE);
        }
        if (boundary_at_slot[slot] != MB_NONE) {
            start_zone(graph, coordinate + HALF_SLOT_UNITS, boundary_at_slot[slot]);
        }
        graph->zone_at_slot[slot] = (uint8_t)(graph->count - 1);
    }
}

/* The blocker is the boundary itself or, at a side border, the next boundary beyond it. */
static void find_blocker(const zone_graph *graph, const mb_level *level, track_zone *zone,
                         int direction) {
    const int obstacle = zone->boundaries[direction] != MB_NONE
                             ? zone->boundaries[direction]
                             : graph->zones[zone->neighbors[direction]].boundaries[direction];
    if (obstacle == MB_NONE || get_crossing_rule(level, obstacle) != CROSSING_BLOCKED) {
        return;
    }
    const mb_object *object = &level->obstacles[obstacle];
    const interval body =
        get_reach_window(zone, object->slot, mb_kind_reach(object->kind, object->slot));
    const int end = direction == LEFT ? zone->extent.first : zone->extent.last;
    if (interval_has_value(interval_widen(body, 1), end)) {
        zone->blockers[direction] = obstacle;
        zone->unblocked.first = direction == LEFT ? body.last + 1 : zone->unblocked.first;
        zone->unblocked.last = direction == RIGHT ? body.first - 1 : zone->unblocked.last;
    }
}

/* Adds each obstacle of `kind` to the zones from which it can be touched. */
static void index_touchable_obstacles(zone_graph *graph, const mb_level *level, mb_kind kind) {
    for (uint32_t mask = level->obstacles_of_kind[kind]; mask; mask &= mask - 1) {
        const int obstacle = __builtin_ctz(mask), slot = level->obstacles[obstacle].slot;
        const slot_set nearby = slot_set_make_between(wrap_slot(slot - MAX_TOUCH_SLOTS - 1),
                                                      wrap_slot(slot + MAX_TOUCH_SLOTS + 1));
        for (int i = 0; i < graph->count; i++) {
            track_zone *zone = &graph->zones[i];
            if (slot_set_has_overlap(zone->slots, nearby) &&
                !interval_is_empty(mbi_get_touch_window(level, zone, obstacle))) {
                *(kind == MB_GOAL ? &zone->goals : &zone->switches) |= 1U << obstacle;
            }
        }
    }
}

void mbi_init_zone_graph(zone_graph *graph, const mb_level *level) {
    split_track_into_zones(graph, level);
    for (int i = 0; i < graph->count; i++) {
        track_zone *zone = &graph->zones[i];
        zone->neighbors[LEFT] = wrap_value_once(i - 1, graph->count);
        zone->neighbors[RIGHT] = wrap_value_once(i + 1, graph->count);
        zone->slots = mbi_get_window_slots(zone->extent);
        zone->unblocked = zone->extent;
        find_blocker(graph, level, zone, LEFT);
        find_blocker(graph, level, zone, RIGHT);
    }
    index_touchable_obstacles(graph, level, MB_GOAL);
    index_touchable_obstacles(graph, level, MB_SWITCH);
}

int mbi_find_zone(const zone_graph *graph, int position) {
    const int index = graph->zone_at_slot[get_slot_at_position(position)];
    return get_coordinate(position) < graph->zones[index].extent.first
               ? graph->zones[index].neighbors[LEFT]
               : index;
}
