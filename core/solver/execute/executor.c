#include "core/solver/execute/executor.h"

enum {
    WALL_CYCLE_TICKS = 2 * MB_WALL_RISE_TICKS,
    /* A long wait is split between several positions, so that it can avoid the UFO. */
    MAX_WAIT_TICKS = 2 * MB_BEAM_TICKS,
    MAX_WAIT_ATTEMPTS = 64,
    RANDOM_STEP_ODDS = 8,
    RESTART_ODDS = 8
};

/* Returns the parity of mirror crossings after which the items' concrete faces match those of the
 * action. */
static int get_required_parity(const path_executor *executor, const path_step *step) {
    const relaxed_model *model = executor->model;
    for (int i = 0; i < count_solid_items(model, &step->state) && step->action.parity != MB_NONE;
         i++) {
        const mb_item item = mbi_executor_get_item(executor, i);
        const int face = get_item_face(step->state.items[i]);
        if (face < INERT_FACE && item.solid) {
            return step->action.parity ^ (model->faces[item.kind] != face);
        }
    }
    return MB_NONE;
}

/* Returns the zone coordinate of the timed action after the current step, or 0 if there is none. */
static int get_next_coordinate(const path_executor *executor) {
    const int next = executor->step + 1;
    return next < executor->path.step_count ? executor->path.steps[next].coordinate : 0;
}

static slot_set get_throw_slots(const path_executor *executor, const path_step *step) {
    const relaxed_action *action = &step->action;
    const int other = action->backboard != MB_NONE ? action->backboard : action->victim;
    if (other != MB_NONE) {
        const int slot = mbi_executor_get_item(executor, other).slot;
        const bool is_beneath = other == action->backboard || !action->is_bounce;
        return slot == MB_NONE ? slot_set_make_empty()
                               : slot_set_make_single(is_beneath ? get_slot_beneath(slot) : slot);
    }
    return action->slots;
}

/* Returns the free slots on which the item of `step` should come to rest. */
static slot_set get_landing_slots(const path_executor *executor, const path_step *step) {
    const slot_set slots =
        mbi_executor_select_free_slots(executor, step->required_landing, step->action.item);
    return slot_set_has_any(slots)
               ? slots
               : mbi_executor_select_free_slots(executor, step->action.landing, step->action.item);
}

static destination make_step_destination(path_executor *executor, const path_step *step) {
    static const mb_verb verbs[] = {[ACTION_WALK] = MB_MOVE_GO,     [ACTION_LIFT] = MB_MOVE_LIFT,
                                    [ACTION_DROP] = MB_MOVE_DROP,   [ACTION_HOP] = MB_MOVE_DROP,
                                    [ACTION_THROW] = MB_MOVE_THROW, [ACTION_PRESS] = MB_MOVE_PRESS,
                                    [ACTION_EXPIRE] = MB_MOVE_GO,   [ACTION_RIDE] = MB_MOVE_RIDE,
                                    [ACTION_WIN] = MB_MOVE_GO};
    const relaxed_action *action = &step->action;
    destination target = {.verb = verbs[action->type],
                          .slots = action->slots,
                          .zones = action->zones,
                          .parity = get_required_parity(executor, step),
                          .is_goal = action->type == ACTION_WIN,
                          .outlasts_switch = action->outlasts_switch,
                          .next_coordinate = get_next_coordinate(executor)};
    if (action->obstacle != MB_NONE) {
        target.slots =
            slot_set_make_single(executor->model->level->obstacles[action->obstacle].slot);
        target.zones |= target.is_goal ? UINT64_MAX : 0;
    } else if (action->type == ACTION_LIFT) {
        const int slot = mbi_executor_get_item(executor, action->item).slot;
        target.slots = slot == MB_NONE ? slot_set_make_empty() : slot_set_make_single(slot);
        if (!slot_set_has_overlap(target.slots, action->slots)) {
            target = make_destination(MB_MOVE_LIFT, target.slots);
        }
    } else if (action->type == ACTION_DROP) {
        target = make_destination(MB_MOVE_DROP, get_landing_slots(executor, step));
        target.next_coordinate = get_next_coordinate(executor);
    } else if (action->type == ACTION_THROW && slot_set_has_any(action->landing)) {
        target.slots = slot_set_swap_sides(get_landing_slots(executor, step));
        const reachable_region *region = mbi_executor_get_region(executor);
        target.zones |= region->zones[0] | region->zones[1];
        target.parity = MB_NONE;
    } else if (action->type == ACTION_THROW) {
        target.slots = get_throw_slots(executor, step);
    }
    return target;
}

/* Waits for `ticks`, then walks to a random slot of the region. */
static bool walk_to_random_slot(path_executor *executor, int ticks) {
    const reachable_region *region = mbi_executor_get_region(executor);
    destination target = make_destination(MB_MOVE_GO, region->slots);
    const bool was_random = executor->is_random;
    packed_move move;
    const slot_set ends = slot_set_subtract(region->slots, region->uncovered);
    target.slots =
        slot_set_has_any(ends) && draw_below(&executor->rng_state, 2) ? ends : target.slots;
    target.zones = region->zones[0] | region->zones[1];
    executor->is_random = true;
    const bool has_route = mbi_executor_approach_destination(executor, &target, &move);
    executor->is_random = was_random;
    if (!has_route) {
        return false;
    }
    /* Stopping against an obstacle changes the position modulo MB_WALK_UNITS. */
    mb_reach *window = &move.timing.window;
    *window = move.direction > 0 ? (mb_reach){window->last, window->last}
                                 : (mb_reach){window->first, window->first};
    move.timing.delay_ticks = (int16_t)ticks;
    return mbi_executor_play_move(executor, move);
}

/* The tick of the press sets the phases of the walls and the UFO while the switch is on. */
static bool press_switch(path_executor *executor, const path_step *step) {
    const int phase = executor->is_random ? draw_below(&executor->rng_state, WALL_CYCLE_TICKS) : 0;
    const int64_t target_tick =
        executor->step < executor->repeat_end ? executor->target_press_tick : 0;
    for (int i = 0; i < MAX_WAIT_ATTEMPTS; i++) {
        const destination target = make_step_destination(executor, step);
        const mb_state old_state = executor->state;
        const int old_move_count = executor->moves.count;
        packed_move press;
        if (!mbi_executor_approach_destination(executor, &target, &press)) {
            return false;
        }
        packed_move walk = press;
        walk.verb = MB_MOVE_GO;
        const bool has_arrived = mbi_executor_play_move(executor, walk);
        const int64_t delay = target_tick ? target_tick - executor->state.tick : phase;
        press.timing.delay_ticks = (int16_t)delay;
        executor->press_tick = executor->state.tick + delay;
        if (!has_arrived || delay < 0) {
            return false;
        }
        if (delay < WALL_CYCLE_TICKS + MB_TRACK_UNITS / MB_DASH_UNITS) {
            return mbi_executor_play_move(executor, press);
        }
        executor->state = old_state;
        executor->moves.count = old_move_count;
        walk_to_random_slot(executor, MAX_WAIT_TICKS);
    }
    return false;
}

/* If the UFO comes too late for a timed ride, schedules a repetition with a later press. */
static bool ride_ufo(path_executor *executor, const path_step *step) {
    const destination target = make_step_destination(executor, step);
    packed_move ride;
    if (!mbi_executor_approach_destination(executor, &target, &ride)) {
        return false;
    }
    const int64_t arrival = executor->state.tick +
                            count_dash_ticks(mbi_get_distance_to_slot(executor->state.position,
                                                                      ride.slot, ride.direction));
    const bool is_switch_on = mb_state_switch_left(&executor->state) > 0;
    if (!mbi_executor_play_move(executor, ride)) {
        return false;
    }
    const int64_t lateness = executor->state.tick - MB_RIDE_TICKS - arrival - 1;
    if (step->state.is_switch_on && is_switch_on && lateness > 0 && executor->press_tick > 0 &&
        executor->step >= executor->repeat_end &&
        draw_below(&executor->backtrack_rng_state, 4) > 0) {
        executor->target_press_tick = executor->press_tick + lateness;
        executor->repeat_end = -executor->step - 1;
        return false;
    }
    return true;
}

/* With the switch off, MB_INPUT_ACT presses a switch that the player touches instead of throwing.
 */
static bool throw_beside_switch(path_executor *executor, const path_step *step) {
    const mb_level *level = executor->model->level;
    const reachable_region *region = mbi_executor_get_region(executor);
    destination target = make_destination(MB_MOVE_PRESS, slot_set_make_empty());
    target.zones = region->zones[0] | region->zones[1];
    for (uint32_t mask = level->obstacles_of_kind[MB_SWITCH]; mask; mask &= mask - 1) {
        target.slots = slot_set_union(target.slots, executor->model->covers[__builtin_ctz(mask)]);
    }
    packed_move move;
    if (!mbi_executor_visit_destination(executor, &target)) {
        return false;
    }
    target = make_step_destination(executor, step);
    if (!mbi_executor_approach_destination(executor, &target, &move)) {
        return false;
    }
    const int ticks_left = mb_state_switch_left(&executor->state) - executor->moves.pause_ticks;
    move.timing.delay_ticks =
        (int16_t)(executor->is_random ? get_max(0, ticks_left - MB_FLIGHT_TICKS / 2) : 0);
    return mbi_executor_play_move(executor, move);
}

static bool wait_for_expiry(path_executor *executor) {
    return mb_state_switch_left(&executor->state) == 0 ||
           mbi_executor_play_move(executor, (packed_move){.verb = MB_MOVE_WAIT});
}

static bool perform_action(path_executor *executor, const path_step *step) {
    const action_type type = step->action.type;
    if (type == ACTION_PRESS || type == ACTION_RIDE) {
        return type == ACTION_PRESS ? press_switch(executor, step) : ride_ufo(executor, step);
    }
    destination target = make_step_destination(executor, step);
    if (type == ACTION_EXPIRE) {
        const reachable_region *region = mbi_executor_get_region(executor);
        target.zones |= region->zones[0] | region->zones[1];
        target.zones =
            target.zones == (region->zones[0] | region->zones[1]) ? 0 : step->action.zones;
        return (target.zones == 0 || mbi_executor_visit_destination(executor, &target)) &&
               (!executor->is_random || walk_to_random_slot(executor, 0)) &&
               wait_for_expiry(executor);
    }
    if (mbi_executor_visit_destination(executor, &target)) {
        return true;
    }
    return type == ACTION_THROW && !executor->has_failed_move && !step->state.is_switch_on &&
           mb_state_switch_left(&executor->state) == 0 && throw_beside_switch(executor, step);
}

static bool has_expected_result(const path_executor *executor, const path_step *step) {
    const relaxed_state *result = &step->result;
    if (mbi_encode_world(executor->model->level, &executor->state) != result->world ||
        mbi_executor_get_held_item(executor) != result->held || step->action.type == ACTION_WIN) {
        return false;
    }
    for (int i = 0; i < executor->model->level->item_count; i++) {
        if ((mbi_executor_get_item(executor, i).place == MB_GONE) !=
            (result->items[i] == ITEM_GONE)) {
            return false;
        }
    }
    return true;
}

static bool perform_step(path_executor *executor, const path_step *step) {
    if (step->action.type == ACTION_CHOOSE_SIDE) {
        return true;
    }
    const bool is_macro = !step->is_timed && step->action.type != ACTION_WIN;
    if (!step->state.is_switch_on && step->action.type == ACTION_PRESS &&
        !wait_for_expiry(executor)) {
        return false;
    }
    if (is_macro && step->state.held == MB_NONE) {
        const int delay =
            executor->is_random ? draw_below(&executor->rng_state, 2 * MAX_WAIT_TICKS) : 0;
        if (!mbi_executor_arrange_items(executor, step) ||
            (delay > MAX_WAIT_TICKS && !step->state.is_switch_on &&
             !walk_to_random_slot(executor, delay - MAX_WAIT_TICKS)) ||
            (step->action.item != MB_NONE &&
             !mbi_executor_lift_item(executor, step->action.item))) {
            return false;
        }
    }
    return perform_action(executor, step) && has_expected_result(executor, step);
}

static mb_mechanic diagnose_failure(const path_executor *executor, const path_step *step) {
    const mb_level *level = executor->model->level;
    bool has_running_wall = false;
    for (int i = 0; i < level->obstacle_count; i++) {
        has_running_wall |= mb_state_obstacle(level, &executor->state, i).latched == MB_RUN;
    }
    if (step->action.type == ACTION_RIDE) {
        return step->action.item == MB_NONE ? MB_MECHANIC_UFO : MB_MECHANIC_CAPACITY;
    }
    if (step->state.is_switch_on) {
        return step->is_timed && has_running_wall ? MB_MECHANIC_WALLS : MB_MECHANIC_SWITCH;
    }
    if (executor->has_failed_move && (level->pad != MB_NONE || has_running_wall)) {
        return level->pad != MB_NONE ? MB_MECHANIC_UFO : MB_MECHANIC_WALLS;
    }
    return MB_MECHANIC_CAPACITY;
}

static int find_press_step(const path_executor *executor) {
    int step = executor->step;
    while (step > 0 && executor->path.steps[step].state.is_switch_on) {
        step--;
    }
    return step;
}

static void backtrack(path_executor *executor) {
    uint64_t *rng_state = &executor->backtrack_rng_state;
    if (executor->repeat_end < 0) {
        executor->repeat_end = -executor->repeat_end;
        executor->step = find_press_step(executor);
        return;
    }
    if (executor->step >= executor->deepest_step) {
        executor->deepest_step = executor->step;
        executor->blocking_mechanic =
            diagnose_failure(executor, &executor->path.steps[executor->step]);
    }
    executor->repeat_end = 0;
    if (draw_below(rng_state, RESTART_ODDS) == 0) {
        executor->step = draw_below(rng_state, executor->step + 1);
    } else if (draw_below(rng_state, 4) > 0) {
        executor->step = find_press_step(executor);
    }
    while (executor->step > 0 && draw_below(rng_state, 3) == 0) {
        executor->step--;
    }
    executor->checkpoints[executor->step].is_random = true;
}

bool mbi_executor_try_step(path_executor *executor) {
    checkpoint *start = &executor->checkpoints[executor->step];
    if (executor->step >= executor->repeat_end) {
        start->rng_state = (uint64_t)draw_below(&executor->backtrack_rng_state, INT32_MAX);
    }
    executor->state = start->state;
    executor->moves.count = start->move_count;
    executor->rng_state = start->rng_state;
    executor->is_random = start->is_random;
    executor->has_failed_move = false;
    executor->work++;
    const bool succeeded = perform_step(executor, &executor->path.steps[executor->step]);
    if (executor->state.won) {
        executor->step = executor->repeat_end = 0;
        executor->checkpoints[0].is_random = true;
        return true;
    }
    if (!succeeded) {
        backtrack(executor);
        return false;
    }
    checkpoint *next = &executor->checkpoints[++executor->step];
    next->state = executor->state;
    next->move_count = executor->moves.count;
    if (executor->step >= executor->repeat_end) {
        next->is_random = executor->deepest_step != MB_NONE &&
                          draw_below(&executor->backtrack_rng_state, RANDOM_STEP_ODDS) == 0;
    }
    return false;
}

void mbi_executor_begin_path(path_executor *executor, relaxed_model *model, const mb_state *start,
                             int pause_ticks, uint64_t seed) {
    executor->model = model;
    executor->checkpoints[0] = (checkpoint){.state = *start};
    executor->moves.level = model->level;
    executor->moves.start = start;
    executor->moves.pause_ticks = pause_ticks;
    executor->step = executor->repeat_end = 0;
    executor->press_tick = 0;
    executor->backtrack_rng_state = seed;
    executor->deepest_step = MB_NONE;
    executor->blocking_mechanic = MB_MECHANIC_NONE;
    executor->work = 0;
}
