#include "frontend-gl/game/pointer_plan.h"

#include "frontend-gl/game/preview.h"

#include <string.h>

enum {
    /* Maximum distance in slots between an item's landing slot and an obstacle that it acts on. */
    THROW_RADIUS_SLOTS = 2,
    APPROACH_RADIUS_SLOTS = 2,
    MAX_PLAN_STEPS = MB_MAX_OBSTACLES + 4 /* one step for each mirror, plus the action and a win */
};

typedef struct plan_search {
    const mb_level *level;
    mb_state state;    /* the first state in which the player is free */
    size_t busy_ticks; /* number of ticks from the caller's state to `state` */
    int target_slot;
    pointer_plan *best;
} plan_search;

/* Returns whether `candidate` satisfies the goal of `search`. */
typedef bool plan_filter(const plan_search *search, const pointer_plan *candidate);

static int add_slot_offset(int slot, int offset) {
    return mb_slot_at((slot + offset) * MB_SLOT_UNITS);
}

static plan_search begin_search(pointer_plan *plan, const mb_level *level, const mb_state *state,
                                int target_slot) {
    plan_search search = {level, *state, .target_slot = target_slot, .best = plan};
    plan->input_count = 0;
    while (!search.state.won && mb_state_man(level, &search.state).activity != MB_FREE) {
        mb_step(level, &search.state, 0, nullptr);
        search.busy_ticks++;
    }
    return search;
}

/* Sets the step and the mirror count of `plan` from its `count` `inputs` after search->state. */
static void summarize_steps(const plan_search *search, pointer_plan *plan, const mb_input *inputs,
                            size_t count) {
    mb_plan_step steps[MAX_PLAN_STEPS];
    size_t step_count =
        mb_plan_of(search->level, &search->state, inputs, count, steps, MAX_PLAN_STEPS);
    plan->has_step = false;
    plan->mirror_count = 0;
    for (size_t i = 0; i < step_count && i < MAX_PLAN_STEPS; i++) {
        if (steps[i].deed == MB_DEED_MIRROR) {
            plan->mirror_count++;
        } else if (steps[i].deed != MB_DEED_WAIT && !plan->has_step) {
            plan->step = steps[i];
            plan->has_step = true;
        }
    }
}

/* Stores `move` in search->best if it succeeds, passes `filter` and has fewer ticks than
 * search->best. */
static void evaluate_move(plan_search *search, mb_move move, plan_filter *filter) {
    pointer_plan candidate;
    mb_input *inputs = candidate.inputs + search->busy_ticks;
    size_t capacity = POINTER_PLAN_MAX_TICKS - search->busy_ticks;
    candidate.move = move;
    candidate.end_state = search->state;
    int64_t ticks = mb_move_play(search->level, &candidate.end_state, move, inputs, capacity);
    if (ticks <= 0 || (size_t)ticks > capacity) {
        return;
    }
    candidate.input_count = search->busy_ticks + (size_t)ticks;
    if (search->best->input_count > 0 && search->best->input_count <= candidate.input_count) {
        return;
    }
    summarize_steps(search, &candidate, inputs, (size_t)ticks);
    if (filter(search, &candidate)) {
        memset(candidate.inputs, 0, search->busy_ticks);
        *search->best = candidate;
    }
}

/* Evaluates `verb` on `slot` from both directions. Returns whether search->best holds a plan. */
static bool evaluate_slot_moves(plan_search *search, mb_verb verb, int slot, plan_filter *filter) {
    evaluate_move(search, (mb_move){verb, slot, 1}, filter);
    evaluate_move(search, (mb_move){verb, slot, -1}, filter);
    return search->best->input_count > 0;
}

static bool is_winning_plan(const plan_search *, const pointer_plan *candidate) {
    return candidate->end_state.won;
}

static bool is_non_winning_plan(const plan_search *, const pointer_plan *candidate) {
    return !candidate->end_state.won;
}

static bool accept_any_plan(const plan_search *, const pointer_plan *) {
    return true;
}

static bool is_hit_on_target(const plan_search *search, const pointer_plan *candidate) {
    const mb_plan_step *step = &candidate->step;
    return candidate->has_step && step->deed == MB_DEED_THROW && step->has_outcome &&
           step->outcome.target != MB_NONE && step->outcome.target_slot == search->target_slot;
}

static bool is_ride_without_mirror(const plan_search *search, const pointer_plan *candidate) {
    return candidate->mirror_count == 0 && is_non_winning_plan(search, candidate);
}

/* Evaluates the throws from beneath search->target_slot (direct hits) and from beside it
 * (bounces). */
static bool evaluate_target_hits(plan_search *search) {
    for (int offset = -THROW_RADIUS_SLOTS; offset <= THROW_RADIUS_SLOTS; offset++) {
        int slot = add_slot_offset(search->target_slot, offset);
        evaluate_slot_moves(search, MB_MOVE_THROW, mb_slot_beneath(slot), is_hit_on_target);
        evaluate_slot_moves(search, MB_MOVE_THROW, slot, is_hit_on_target);
    }
    return search->best->input_count > 0;
}

static bool evaluate_crossings(plan_search *search) {
    for (int direction = -1; direction <= 1; direction += 2) {
        int slot = add_slot_offset(search->target_slot, direction);
        if (slot != mb_slot_at(search->state.position)) {
            evaluate_move(search, (mb_move){MB_MOVE_GO, slot, direction}, is_non_winning_plan);
        }
    }
    return search->best->input_count > 0;
}

static bool evaluate_rides(plan_search *search) {
    mb_move moves[MB_MAX_MOVES];
    size_t count = mb_moves_list(search->level, &search->state, moves);
    for (size_t i = 0; i < count; i++) {
        if (moves[i].verb == MB_MOVE_RIDE) {
            evaluate_move(search, moves[i], is_ride_without_mirror);
        }
    }
    return evaluate_slot_moves(search, MB_MOVE_RIDE, mb_slot_at(search->state.position),
                               is_non_winning_plan);
}

static bool evaluate_adjacent_slots(plan_search *search) {
    int player_slot = mb_slot_at(search->state.position);
    for (int distance = 1; distance <= APPROACH_RADIUS_SLOTS; distance++) {
        int left_slot = add_slot_offset(search->target_slot, -distance);
        int right_slot = add_slot_offset(search->target_slot, distance);
        if (player_slot == left_slot || player_slot == right_slot) {
            return false;
        }
        evaluate_slot_moves(search, MB_MOVE_GO, left_slot, is_non_winning_plan);
        if (evaluate_slot_moves(search, MB_MOVE_GO, right_slot, is_non_winning_plan)) {
            return true;
        }
    }
    return false;
}

static bool is_right_of_slot_centre(const mb_state *state) {
    return mb_position_offset(mb_slot_at(state->position) * MB_SLOT_UNITS, state->position) >= 0;
}

/* Simulates the best plan to fill in its route. Returns whether there is a plan. */
static bool finish_search(const plan_search *search) {
    pointer_plan *plan = search->best;
    mb_state state = search->state;
    plan->route_length = 0;
    plan->crosses_gate = false;
    for (size_t i = search->busy_ticks; i < plan->input_count; i++) {
        int previous_slot = mb_slot_at(state.position);
        bool was_right_of_centre = is_right_of_slot_centre(&state);
        mb_step(search->level, &state, plan->inputs[i], nullptr);
        int slot = mb_slot_at(state.position);
        if (slot == previous_slot) {
            plan->crosses_gate |= was_right_of_centre != is_right_of_slot_centre(&state) &&
                                  get_covering_gates(search->level, &state);
        } else if (plan->inputs[i] && plan->route_length < MB_SLOTS) {
            plan->route[plan->route_length++] = (uint8_t)slot;
        }
    }
    return plan->input_count > 0;
}

static uint32_t get_kinds_on_slot(const plan_search *search) {
    slot_objects objects = list_slot_objects(search->level, &search->state, search->target_slot);
    uint32_t kind_mask = 0;
    for (int i = 0; i < objects.count; i++) {
        kind_mask |= 1U << objects.list[i].kind;
    }
    return kind_mask;
}

/* Evaluates the moves that use the objects on search->target_slot, whose kinds are `kind_mask`. */
static bool evaluate_object_moves(plan_search *search, uint32_t kind_mask, bool is_holding) {
    int slot = search->target_slot;
    return ((kind_mask & 1U << MB_GOAL) &&
            evaluate_slot_moves(search, MB_MOVE_GO, slot, is_winning_plan)) ||
           ((kind_mask & 1U << MB_SWITCH) &&
            evaluate_slot_moves(search, MB_MOVE_PRESS, slot, is_non_winning_plan)) ||
           ((kind_mask & MB_ITEM_KIND_MASK) && !is_holding &&
            evaluate_slot_moves(search, MB_MOVE_LIFT, slot, is_non_winning_plan)) ||
           (kind_mask && is_holding && evaluate_target_hits(search)) ||
           ((kind_mask & (MB_GATE_KIND_MASK | 1U << MB_MIRROR)) && evaluate_crossings(search));
}

static bool evaluate_fallback_moves(plan_search *search, uint32_t kind_mask, bool is_holding) {
    int slot = search->target_slot;
    return evaluate_slot_moves(search, MB_MOVE_GO, slot, is_non_winning_plan) ||
           ((kind_mask & 1U << MB_UFO) && evaluate_rides(search)) ||
           (is_holding && evaluate_slot_moves(search, MB_MOVE_THROW, mb_slot_beneath(slot),
                                              is_non_winning_plan)) ||
           ((kind_mask & MB_OBSTACLE_KIND_MASK) && evaluate_adjacent_slots(search));
}

bool pointer_plan_slot(pointer_plan *plan, const mb_level *level, const mb_state *state, int slot) {
    plan_search search = begin_search(plan, level, state, slot);
    mb_man player = mb_state_man(level, &search.state);
    uint32_t kind_mask = get_kinds_on_slot(&search);
    if (!evaluate_object_moves(&search, kind_mask, player.held != MB_NONE) && slot != player.slot) {
        evaluate_fallback_moves(&search, kind_mask, player.held != MB_NONE);
    }
    return finish_search(&search);
}

bool pointer_plan_ride(pointer_plan *plan, const mb_level *level, const mb_state *state) {
    plan_search search = begin_search(plan, level, state, level->pad);
    evaluate_rides(&search);
    return finish_search(&search);
}

bool pointer_plan_step(pointer_plan *plan, const mb_level *level, const mb_state *state,
                       int direction) {
    plan_search search = begin_search(plan, level, state, MB_NONE);
    int slot = add_slot_offset(mb_slot_at(search.state.position), direction);
    evaluate_move(&search, (mb_move){MB_MOVE_GO, slot, direction}, accept_any_plan);
    return finish_search(&search);
}
