/* Finds a route to a destination in the concrete state, and moves the player along it. */
#include "core/solver/execute/executor.h"

enum {
    MOVE_WORK = 8, /* the cost of one move, measured in relaxed states */
    /* A move stops at the first matching position, so a walk longer than MAX_LEG_UNITS uses
     * waypoints. */
    MAX_LEG_UNITS = MB_TRACK_UNITS / 2,
    FULL_BORDER_PENALTY_UNITS = MB_TRACK_UNITS / 4,
    RANDOM_PENALTY_UNITS = MB_TRACK_UNITS / 4,
    MAX_LEGS = 8
};

typedef struct walk_route {
    int score, distance, direction;
    int slot;
    mb_reach window;
    int full_border_slot; /* the last slot before a full side stops the held item, or MB_NONE */
} walk_route;

const reachable_region *mbi_executor_get_region(path_executor *executor) {
    const relaxed_state state = {
        .world = mbi_encode_world(executor->model->level, &executor->state),
        .zone = mbi_find_zone(&executor->model->graph, executor->state.position),
        .is_switch_on = mb_state_switch_left(&executor->state) > 0};
    return mbi_get_region(executor->model, &state);
}

bool mbi_executor_play_move(path_executor *executor, packed_move move) {
    input_log discarded_log = {};
    mb_event outcome;
    executor->work += MOVE_WORK;
    if (executor->state.won) {
        return true;
    }
    const bool succeeded =
        mbi_execute_packed_move(executor->model->level, &executor->state, move,
                                executor->moves.pause_ticks, &discarded_log, &outcome) &&
        mbi_move_sequence_append_move(&executor->moves, move);
    executor->has_failed_move |= !succeeded;
    return succeeded;
}

static mb_reach get_slot_window(const path_executor *executor, const destination *target,
                                int slot) {
    const mb_level *level = executor->model->level;
    if (target->is_goal || target->verb == MB_MOVE_GO || target->verb == MB_MOVE_RIDE) {
        return target->is_goal ? mb_kind_reach(MB_GOAL, slot) : WHOLE_SLOT;
    }
    const bool is_switch_off = mb_state_switch_left(&executor->state) == 0;
    if (target->verb == MB_MOVE_THROW && is_switch_off &&
        (level->covering[slot] & level->obstacles_of_kind[MB_SWITCH])) {
        return (mb_reach){1, 0};
    }
    return mbi_get_move_window(level, &executor->state, (mb_move){target->verb, slot, 1},
                               is_switch_off);
}

/* Updates `best` with the slots of `target` in `zone`. `route` has reached the zone, in which the
 * player's starting point has the coordinate `origin`. */
static void update_best_route(path_executor *executor, const destination *target,
                              const track_zone *zone, interval standable, int origin,
                              walk_route route, walk_route *best) {
    const slot_set nearby = slot_set_make_between(
        get_slot_at_position(mb_position_wrap(zone->extent.first - 2 * MB_SLOT_UNITS)),
        get_slot_at_position(mb_position_wrap(zone->extent.last + 2 * MB_SLOT_UNITS)));
    for (slot_set slots = slot_set_intersect(target->slots, nearby); slot_set_has_any(slots);) {
        route.slot = pop_slot(&slots);
        const interval window = interval_intersect(
            standable,
            get_reach_window(zone, route.slot, get_slot_window(executor, target, route.slot)));
        if (interval_is_empty(window) ||
            (route.direction == RIGHT ? window.last < origin : window.first > origin)) {
            continue;
        }
        const interval offsets = interval_shift(window, -get_slot_coordinate(zone, route.slot));
        route.window = (mb_reach){(int16_t)offsets.first, (int16_t)offsets.last};
        route.distance = interval_get_gap(window, (interval){origin, origin});
        route.score =
            route.distance + (route.full_border_slot != MB_NONE ? FULL_BORDER_PENALTY_UNITS : 0) +
            (executor->is_random ? draw_below(&executor->rng_state, RANDOM_PENALTY_UNITS) : 0);
        *best = route.score < best->score ? route : *best;
    }
}

static bool is_side_full(const path_executor *executor, int side) {
    const mb_level *level = executor->model->level;
    return mb_state_load(level, &executor->state, (mb_side)side) >= level->capacity;
}

static walk_route find_route(path_executor *executor, const destination *target) {
    const relaxed_model *model = executor->model;
    const reachable_region *region = mbi_executor_get_region(executor);
    const bool is_laden = mbi_executor_get_held_item(executor) != MB_NONE;
    walk_route best = {.score = INT32_MAX};
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        walk_route route = {.direction = direction, .full_border_slot = MB_NONE};
        int index = region->zone, parity = 0, origin = get_coordinate(executor->state.position);
        /* Two laps reach each zone with both mirror parities. */
        for (int i = 0; i <= model->graph.count * (target->parity == MB_NONE ? 1 : 2); i++) {
            const track_zone *zone = &model->graph.zones[index];
            const track_zone *next = &model->graph.zones[zone->neighbors[direction]];
            if ((target->zones >> index & 1U) && target->parity != !parity) {
                update_best_route(executor, target, zone,
                                  get_standable_window(zone, region->blocking), origin, route,
                                  &best);
            }
            if (!mbi_can_cross(model, region, index, direction)) {
                break;
            }
            const int end = direction == RIGHT ? zone->extent.last : zone->extent.first;
            if (is_laden && next->side != zone->side && route.full_border_slot == MB_NONE &&
                next->side != model->graph.zones[region->zone].side &&
                is_side_full(executor, next->side)) {
                route.full_border_slot = get_slot_at_position(wrap_position(end));
            }
            origin +=
                direction == RIGHT ? next->extent.first - end - 1 : next->extent.last - end + 1;
            parity ^= is_mirror_boundary(model, index, direction);
            index = zone->neighbors[direction];
        }
    }
    return best;
}

static packed_move make_move(mb_verb verb, int slot, int direction, mb_reach window) {
    return (packed_move){.verb = (uint8_t)verb,
                         .slot = (uint8_t)slot,
                         .direction = (int8_t)(direction == RIGHT ? 1 : -1),
                         .timing = {.has_window = true, .window = window}};
}

/* Drops the held item on the border slot, and lifts it again from inside the full side. */
static bool cross_full_border(path_executor *executor, const walk_route *route) {
    const int slot = route->full_border_slot;
    const mb_reach reach = mb_kind_reach(MB_WATER, slot);
    const mb_reach beyond = route->direction == RIGHT
                                ? (mb_reach){HALF_SLOT_UNITS, reach.last}
                                : (mb_reach){reach.first, -HALF_SLOT_UNITS - 1};
    const int item = mbi_executor_get_held_item(executor);
    return mbi_executor_play_move(executor,
                                  make_move(MB_MOVE_DROP, slot, route->direction, WHOLE_SLOT)) &&
           mbi_executor_play_move(executor,
                                  make_move(MB_MOVE_LIFT, slot, route->direction, beyond)) &&
           mbi_executor_get_held_item(executor) == item;
}

/* Saves time for the next timed action: the player stops as near to it as the arrival tick allows,
 * and steps towards it in the tick of a press or a drop. */
static void aim_at_next_action(const path_executor *executor, const destination *target,
                               const walk_route *route, packed_move *move) {
    const int offset =
        get_position_offset(route->slot * MB_SLOT_UNITS, wrap_position(target->next_coordinate));
    const interval window = {route->window.first, route->window.last};
    const int step = (offset > window.last) - (offset < window.first);
    interval aim = window;
    if (target->verb == MB_MOVE_PRESS) {
        const int nearest = get_max(window.first, get_min(window.last, offset));
        aim = interval_widen((interval){nearest, nearest}, MB_WALK_UNITS - 1);
    } else if (step == -move->direction && route->distance > 0) {
        const int distance =
            (count_dash_ticks(route->distance) - 1) * MB_DASH_UNITS + MB_WALK_UNITS;
        const int arrival = get_position_offset(
            route->slot * MB_SLOT_UNITS,
            mb_position_wrap(executor->state.position + distance * move->direction));
        aim = (interval){arrival, arrival};
    }
    aim = interval_intersect(aim, window);
    if (!interval_is_empty(aim)) {
        move->timing.window = (mb_reach){(int16_t)aim.first, (int16_t)aim.last};
        const int position =
            get_position_offset(route->slot * MB_SLOT_UNITS, executor->state.position);
        move->direction = (int8_t)(route->distance > 0    ? move->direction
                                   : position < aim.first ? 1
                                                          : -1);
    }
    move->timing.step_direction = (int8_t)step;
}

bool mbi_executor_approach_destination(path_executor *executor, const destination *target,
                                       packed_move *move) {
    destination remaining = *target;
    for (int leg = 0; leg < MAX_LEGS; leg++) {
        const walk_route route = find_route(executor, &remaining);
        if (route.score == INT32_MAX) {
            return false;
        }
        *move = make_move(target->verb, route.slot, route.direction, route.window);
        if (route.full_border_slot == MB_NONE && route.distance <= MAX_LEG_UNITS) {
            move->timing.outlasts_switch = target->outlasts_switch;
            if (target->next_coordinate != 0) {
                aim_at_next_action(executor, target, &route, move);
            }
            return true;
        }
        const int start = executor->state.position;
        const int waypoint = mb_slot_at(start + move->direction * (MAX_LEG_UNITS - MB_SLOT_UNITS));
        if (route.full_border_slot != MB_NONE
                ? !cross_full_border(executor, &route)
                : !mbi_executor_play_move(
                      executor, make_move(MB_MOVE_GO, waypoint, route.direction, WHOLE_SLOT))) {
            return false;
        }
        remaining.slots = slot_set_make_single(route.slot);
        const relaxed_model *model = executor->model;
        const int end = mbi_find_zone(&model->graph, executor->state.position);
        for (int zone = mbi_find_zone(&model->graph, start);
             zone != end && remaining.parity != MB_NONE;
             zone = model->graph.zones[zone].neighbors[route.direction]) {
            remaining.parity ^= is_mirror_boundary(model, zone, route.direction);
        }
    }
    return false;
}

bool mbi_executor_visit_destination(path_executor *executor, const destination *target) {
    packed_move move;
    return mbi_executor_approach_destination(executor, target, &move) &&
           mbi_executor_play_move(executor, move);
}
