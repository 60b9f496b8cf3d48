/* Walks and lifts with a tracked timer.
 *
 * A walk stops on the first tick at which the player can be in the target window, and keeps every
 * position of the window that is reachable by then. This simulates any real walk: an action takes
 * equally long everywhere in the window, so the rest of the walk can follow the action instead. An
 * action that ends after the switch expires is covered by expiry and an untimed action. */
#include "core/solver/relaxed/expansion.h"

static bool dash_to_window(const expansion *from, relaxed_state *next, interval target,
                           int min_ticks) {
    timer_state *timer = &next->timer;
    const int ticks = get_max(min_ticks, count_dash_ticks(interval_get_gap(timer->window, target)));
    timer->window =
        interval_intersect(target, interval_widen(timer->window, ticks * MB_DASH_UNITS));
    timer->has_used_button = false;
    return consume_ticks(from, next, ticks);
}

bool mbi_walk_to_window(const expansion *from, relaxed_state *next, interval target) {
    target = interval_intersect(target, from->standable);
    return !interval_is_empty(target) &&
           dash_to_window(from, next, target, next->timer.has_used_button) &&
           consume_ticks(from, next, from->model->limits.pause_ticks);
}

/* Delays a walk through a wall that is still opening: the player waits at its edge. */
static void wait_for_wall(const expansion *from, relaxed_state *next, int direction) {
    timer_state *timer = &next->timer;
    const int edge = direction == RIGHT ? from->zone->unblocked.last : from->zone->unblocked.first;
    const interval waiting = {edge, edge};
    const int arrival = timer->elapsed + count_dash_ticks(interval_get_gap(timer->window, waiting));
    const bool is_outside =
        direction == RIGHT ? timer->window.last <= edge : timer->window.first >= edge;
    if (is_outside && arrival <= timer->opening_end) {
        timer->window = waiting;
        timer->elapsed = timer->opening_end;
    }
}

static void emit_walk(const expansion *from, int direction) {
    const relaxed_model *model = from->model;
    const int neighbor = from->zone->neighbors[direction];
    const track_zone *zone = &model->graph.zones[neighbor];
    relaxed_state next = *from->state;
    if (!mbi_can_cross(model, &from->region, next.zone, direction) ||
        (next.held != MB_NONE && zone->side != from->zone->side && !model->has_border_wall &&
         !mbi_require_space(model, &next, zone->side))) {
        return;
    }
    if (next.timer.opening_wall != MB_NONE &&
        next.timer.opening_wall == from->zone->blockers[direction]) {
        wait_for_wall(from, &next, direction);
    }
    /* The shift is a whole lap where the edge joins the last and first coordinates. */
    const int shift = direction == RIGHT ? zone->extent.first - from->zone->extent.last - 1
                                         : zone->extent.last - from->zone->extent.first + 1;
    next.timer.window = interval_shift(next.timer.window, shift);
    if (dash_to_window(from, &next, get_standable_window(zone, from->region.blocking), 1)) {
        const int parity = is_mirror_boundary(model, next.zone, direction);
        move_to_zone(from, &next, neighbor, parity);
        relaxed_action action = make_action(ACTION_WALK, &next);
        action.parity = parity;
        emit_successor(from, next, &action);
    }
}

/* Returns whether an item other than `item` certainly rests on `slot`. */
static bool is_occupied(const expansion *from, int item, int slot) {
    for (int i = 0; i < from->model->level->item_count; i++) {
        if (i != item && slot_set_is_equal(get_item_slots(from->model, from->state->items[i]),
                                           slot_set_make_single(wrap_slot(slot)))) {
            return true;
        }
    }
    return false;
}

/* Delays the lift of `ghost` within `window` until the player can have carried it from its initial
 * slot. */
static bool wait_for_ghost(const expansion *from, relaxed_state *next, int ghost, slot_set run,
                           interval window) {
    const relaxed_model *model = from->model;
    const int home = get_ghost_home(model, ghost);
    const interval reach = get_reach_window(from->zone, home, mb_kind_reach(MB_WATER, home));
    const int gap =
        get_min(interval_get_gap(window, reach),
                get_min(interval_get_gap(window, interval_shift(reach, MB_TRACK_UNITS)),
                        interval_get_gap(window, interval_shift(reach, -MB_TRACK_UNITS))));
    const int units =
        model->ranges[ghost].home_units +
        (model->pad_zone == MB_NONE ? gap : get_min(gap, MB_RIDE_TICKS * MB_DASH_UNITS));
    const int delay = count_dash_ticks(units) + (slot_set_has_slot(run, home) ? 0 : MB_LIFT_TICKS) -
                      next->timer.elapsed;
    return delay <= 0 ||
           dash_to_window(from, next, interval_intersect(window, from->standable), delay);
}

static void emit_lift(const expansion *from, int item, slot_set run) {
    relaxed_model *model = from->model;
    const int first = slot_set_find_first(run), side = get_slot_side(first);
    const int last = wrap_slot(first + slot_set_count_slots(run) - 1);
    interval window =
        interval_join(get_reach_window(from->zone, first, mb_kind_reach(MB_WATER, first)),
                      get_reach_window(from->zone, last, mb_kind_reach(MB_WATER, last)));
    /* An item on the player's own slot is lifted first. */
    window.first = is_occupied(from, item, first - 1)
                       ? get_slot_coordinate(from->zone, first) - HALF_SLOT_UNITS
                       : window.first;
    window.last = is_occupied(from, item, last + 1)
                      ? get_slot_coordinate(from->zone, last) + HALF_SLOT_UNITS - 1
                      : window.last;
    relaxed_state next = *from->state;
    if (mbi_walk_to_window(from, &next, window) &&
        (item < model->ordinary_count || wait_for_ghost(from, &next, item, run, window)) &&
        consume_ticks(from, &next, MB_LIFT_TICKS) &&
        mbi_remove_resting_item(model, &next, item, side)) {
        next.held = item;
        next.items[item] = from->state->items[item];
        relaxed_action action = make_action(ACTION_LIFT, &next);
        action.slots = run;
        emit_successor(from, next, &action);
    }
}

static void emit_lifts(const expansion *from) {
    const int first = slot_set_find_first(from->zone->slots);
    const int last = wrap_slot(first + slot_set_count_slots(from->zone->slots) - 1);
    /* At a side border, an item on the slot beyond the zone is within reach too. */
    const slot_set nearby = slot_set_intersect(
        from->region.uncovered,
        slot_set_make_between(wrap_slot(first - 1 - (from->zone->boundaries[LEFT] == MB_NONE)),
                              wrap_slot(last + 1 + (from->zone->boundaries[RIGHT] == MB_NONE))));
    for (int item = 0; item < from->model->level->item_count; item++) {
        slot_set slots =
            slot_set_intersect(get_item_slots(from->model, from->state->items[item]), nearby);
        while (slot_set_has_any(slots) && !is_duplicate_item(from->model, from->state, item)) {
            emit_lift(from, item, pop_run(&slots));
        }
    }
}

void mbi_emit_timed_successors(const expansion *from) {
    relaxed_state next = *from->state;
    if (next.timer.elapsed >= from->model->level->switch_ticks) {
        return;
    }
    if (next.held == MB_NONE) {
        emit_lifts(from);
    } else {
        mbi_emit_throws(from, &next, from->zone->side);
        if (from->model->limits.max_drops == 0 ||
            next.timer.drop_count < from->model->limits.max_drops) {
            mbi_emit_timed_releases(from);
        }
    }
    emit_walk(from, LEFT);
    emit_walk(from, RIGHT);
    if (from->model->pad_zone != MB_NONE &&
        (next.held == MB_NONE ||
         mbi_require_no_hop(from, &next,
                            mbi_get_hop_slots(from->model, &from->region, next.zone)))) {
        mbi_emit_ride(from, next, make_action(ACTION_RIDE, &next));
    }
}
