#include "core/solver/execute/path.h"

#include <string.h>

/* Timed walks between zones are search nodes but not path steps, so there are more nodes than
 * steps. */
enum { MAX_PATH_NODES = 8 * MAX_PATH_STEPS };

/* Stored states have their items sorted, so each step is found again among the successors. */
typedef struct step_finder {
    const astar_search *search;
    uint32_t record; /* the successor to find, or NO_RECORD for the win */
    path_step *step;
    relaxed_state next;
    bool is_found;
} step_finder;

static bool is_state_of_record(const step_finder *finder, const relaxed_state *state,
                               const relaxed_action *action) {
    const astar_search *search = finder->search;
    uint8_t key[MAX_KEY_BYTES];
    const astar_node node = mbi_astar_pack_state(search->model, state, key);
    const astar_node stored = mbi_astar_read_node(search, finder->record);
    return action->throw_id == stored.throw_id && mbi_astar_is_simulating(&node, &stored) &&
           mbi_astar_is_simulating(&stored, &node) &&
           memcmp(key, hash_table_get_key(&search->nodes, finder->record),
                  search->nodes.key_bytes) == 0;
}

static void handle_successor(void *context, relaxed_state *next, const relaxed_action *action) {
    step_finder *finder = context;
    if (!finder->is_found) {
        finder->step->action = *action;
        finder->step->result = finder->next = *next;
        mbi_canonicalize_state(finder->search->model, &finder->next);
        finder->is_found =
            finder->record == NO_RECORD || is_state_of_record(finder, &finder->next, action);
    }
}

static bool replay_nodes(relaxed_path *path, const astar_search *search, const mb_state *start) {
    uint32_t records[MAX_PATH_NODES] = {NO_RECORD};
    int count = 1;
    for (uint32_t record = search->expanding; record != 0;
         record = mbi_astar_read_node(search, record).parent) {
        if (count == MAX_PATH_NODES) {
            return false;
        }
        records[count++] = record;
    }
    relaxed_state state = mbi_make_relaxed_state(search->model, start);
    mbi_canonicalize_state(search->model, &state);
    for (path->step_count = 0; count > 0 && path->step_count < MAX_PATH_STEPS;) {
        path_step *step = &path->steps[path->step_count];
        step_finder finder = {.search = search, .record = records[--count], .step = step};
        step->state = state;
        step->is_timed = is_timer_tracked(search->model, &state);
        mbi_emit_successors(search->model, &state,
                            (successor_sink){handle_successor, &finder, nullptr});
        if (!finder.is_found) {
            return false;
        }
        state = finder.next;
        path->step_count += !step->is_timed || step->action.type != ACTION_WALK;
    }
    return count == 0;
}

/* Returns `slots` restricted to `preferred`, unless that leaves none. */
static slot_set prefer_slots(slot_set slots, slot_set preferred) {
    return slot_set_has_overlap(slots, preferred) ? slot_set_intersect(slots, preferred) : slots;
}

/* Returns the slots on which `item` must rest after `step` to satisfy the step `next`. */
static slot_set get_slots_after(relaxed_model *model, const path_step *step, const path_step *next,
                                int item) {
    const slot_set region = mbi_get_region(model, &next->state)->slots;
    slot_set slots = next->required_slots[item];
    if (!next->state.is_switch_on && next->state.held == MB_NONE &&
        next->action.type != ACTION_CHOOSE_SIDE) {
        const bool can_change_side = next->state.front_count.first < next->state.front_count.last;
        const slot_set carried = slot_set_intersect(slots, region);
        slots = slot_set_union(
            slots,
            slot_set_select_sides(
                region, carried.sides[MB_FRONT] || (can_change_side && carried.sides[MB_BACK]),
                carried.sides[MB_BACK] || (can_change_side && carried.sides[MB_FRONT])));
    }
    const slot_set possible = get_item_slots(model, step->result.items[item]);
    return slot_set_has_overlap(possible, slots) ? slot_set_intersect(possible, slots)
                                                 : prefer_slots(possible, region);
}

/* Returns the slots from which a timed lift ends within the window of `step->result`. */
static slot_set get_timed_lift_slots(const relaxed_model *model, const path_step *step) {
    const track_zone *zone = &model->graph.zones[step->result.zone];
    slot_set slots = slot_set_make_empty();
    for (slot_set run = step->action.slots; slot_set_has_any(run);) {
        const int slot = pop_slot(&run);
        if (interval_has_overlap(get_reach_window(zone, slot, mb_kind_reach(MB_WATER, slot)),
                                 step->result.timer.window)) {
            slots = slot_set_union(slots, slot_set_make_single(slot));
        }
    }
    return prefer_slots(step->action.slots, slots);
}

static void require_action_slots(relaxed_model *model, path_step *step) {
    relaxed_action *action = &step->action;
    if (action->backboard != MB_NONE && action->victim != MB_NONE) {
        action->slots = slot_set_make_single(slot_set_find_first(action->slots));
    }
    if (action->backboard != MB_NONE) {
        step->required_slots[action->backboard] = prefer_slots(
            slot_set_swap_sides(action->slots), step->required_slots[action->backboard]);
    }
    if (action->victim != MB_NONE) {
        step->required_slots[action->victim] =
            action->is_bounce ? action->slots : slot_set_swap_sides(action->slots);
    }
    if (action->item != MB_NONE) {
        step->required_landing = prefer_slots(action->landing, step->required_slots[action->item]);
        step->required_slots[action->item] = action->type == ACTION_LIFT
                                                 ? get_timed_lift_slots(model, step)
                                                 : mbi_get_region(model, &step->state)->slots;
    }
}

/* Returns the front count that `step` requires of all resting items, including one that it lifts.
 */
static interval get_total_count(const path_step *step) {
    if (step->action.item == MB_NONE || step->state.held != MB_NONE) {
        return step->required_count;
    }
    const slot_set origins = step->required_slots[step->action.item];
    return (interval){step->required_count.first + !origins.sides[MB_BACK],
                      step->required_count.last + (origins.sides[MB_FRONT] != 0)};
}

static void propagate_requirements(relaxed_model *model, path_step *step, const path_step *next) {
    step->required_count = step->action.front_count;
    for (int i = 0; i < model->level->item_count; i++) {
        const bool is_reset = i >= model->ordinary_count && !step->result.is_switch_on;
        step->required_slots[i] =
            next && !is_reset ? get_slots_after(model, step, next, i) : slot_set_make_full();
    }
    if (next) {
        const interval before = step->action.front_count, after = step->result.front_count;
        const interval total = get_total_count(next);
        const interval preferred = interval_intersect(
            before,
            (interval){total.first + get_min(before.first - after.first, before.last - after.last),
                       total.last + get_max(before.first - after.first, before.last - after.last)});
        const bool can_rebalance = !next->is_timed && next->state.held == MB_NONE &&
                                   !interval_has_subrange(after, next->state.front_count);
        step->required_count = interval_is_empty(preferred) || can_rebalance ? before : preferred;
    }
    require_action_slots(model, step);
}

static int choose_coordinate(const relaxed_model *model, const path_step *step,
                             const path_step *next) {
    const bool stays = step->action.type == ACTION_RIDE || step->action.type == ACTION_EXPIRE;
    const interval window =
        stays ? step->state.timer.window
        : step->action.outlasts_switch
            ? get_run_window(&model->graph.zones[step->state.zone], step->action.slots)
            : step->result.timer.window;
    const int middle = (window.first + window.last) / 2;
    if (stays || !next || !next->is_timed) {
        return middle;
    }
    const int target =
        middle + get_position_offset(wrap_position(middle), wrap_position(next->coordinate));
    return get_max(window.first, get_min(window.last, target));
}

bool mbi_build_path(relaxed_path *path, const astar_search *search, const mb_state *start) {
    if (!replay_nodes(path, search, start)) {
        return false;
    }
    for (int i = path->step_count - 1; i >= 0; i--) {
        path_step *step = &path->steps[i];
        const path_step *next = i + 1 < path->step_count ? step + 1 : nullptr;
        step->coordinate = step->is_timed ? choose_coordinate(search->model, step, next) : 0;
        propagate_requirements(search->model, step, next);
    }
    return true;
}
