/* Selects and prioritizes the moves to try from a refine_node. No verdict depends on this
 * ordering. */
#include "core/solver/refine/refine.h"

/* Priority penalties, in ticks. */
enum {
    REQUIRED_DROP_COST = -100,
    LIKELY_DROP_COST = 500,
    DROP_COST = 900,
    UNPLANNED_DROP_COST = 1800,
    UNPLANNED_LIFT_COST = 150,

    DETOUR_COST = 10,
    PRESS_COST = 30,

    EXCLUDED_COST = INT16_MAX
};

typedef struct move_scorer {
    const plan_refiner *refiner;
    const refine_node *node;
    mb_man player;
    uint32_t pairs;          /* bit mask of the item pairs that the plan throws */
    bool may_throw_anywhere; /* true if the plan has a throw of the held item with no target */
    bool has_cancel;
    slot_set throw_slots; /* the slots from which the held item could hit a target of the plan */
    /* The slots on which a resting item would bounce another item onto a target. */
    slot_set backboards;
    int last_drop_side[2];
    candidate_move *candidates;
    size_t count;
} move_scorer;

static int get_resting_load(const mb_level *level, const mb_state *state, int side) {
    const mb_man player = mb_state_man(level, state);
    return mb_state_load(level, state, side ? MB_BACK : MB_FRONT) -
           (player.held != MB_NONE && get_slot_side(player.slot) == side);
}

/* Returns how many items must move to satisfy the next throw's precondition; negative if there is
 * slack. */
static int count_misplaced_items(const mb_level *level, const refine_node *node) {
    const int precondition = node->remaining_plan.first_precondition;
    int items = 0;
    if (node->remaining_plan.count == 0) {
        return MB_NONE;
    }
    if (precondition < REQUIRES_FULL_SIDE) {
        items = mb_state_slot_free(level, &node->state, precondition, MB_NONE);
    } else if (precondition < REQUIRES_SPACE) {
        items = level->capacity -
                get_resting_load(level, &node->state, precondition - REQUIRES_FULL_SIDE);
    } else {
        items = get_resting_load(level, &node->state, precondition - REQUIRES_SPACE) -
                level->capacity + 1;
    }
    return items;
}

static void record_planned_throw(move_scorer *scorer, abstract_throw planned) {
    const relaxed_model *model = scorer->refiner->model;
    const unsigned held_pair =
        scorer->player.held == MB_NONE ? NO_PAIR : model->faces[scorer->player.held_kind] / 2U;
    unsigned pair = model->faces[MB_WATER] / 2U;
    if (planned < THROW_REST) {
        const slot_set covered = model->covers[planned / 2];
        pair = model->obstacle_pairs[planned / 2];
        scorer->backboards = slot_set_union(scorer->backboards, slot_set_swap_sides(covered));
        if (pair == held_pair) {
            scorer->throw_slots = slot_set_union(
                scorer->throw_slots, slot_set_union(covered, slot_set_swap_sides(covered)));
        }
    } else if (planned == THROW_CANCEL) {
        scorer->has_cancel = true;
        scorer->may_throw_anywhere |= pair == held_pair;
    } else {
        pair = (unsigned)(planned - THROW_REST);
        scorer->may_throw_anywhere |= pair == held_pair || pair == INERT_FACE / 2;
    }
    scorer->pairs |= pair == INERT_FACE / 2 ? UINT32_MAX : 1U << pair;
}

static int get_lift_penalty(const move_scorer *scorer, int slot) {
    const mb_level *level = scorer->refiner->model->level;
    for (int i = 0; i < level->item_count; i++) {
        const mb_item item = mb_state_item(level, &scorer->node->state, i);
        if (item.slot == slot &&
            (scorer->pairs >> (scorer->refiner->model->faces[item.kind] / 2) & 1U)) {
            return 0;
        }
    }
    return UNPLANNED_LIFT_COST;
}

/* Returns whether dropping the held item on `slot` helps to satisfy the next throw's precondition.
 */
static bool is_precondition_drop(const move_scorer *scorer, int slot) {
    const int precondition = scorer->node->remaining_plan.first_precondition,
              origin = scorer->node->lifted_from;
    const bool changes_side = origin == MB_NONE || get_slot_side(origin) != get_slot_side(slot);
    const int missing = count_misplaced_items(scorer->refiner->model->level, scorer->node);
    if (precondition < REQUIRES_FULL_SIDE) {
        return missing > 0 && precondition == slot && origin != slot;
    }
    if (precondition < REQUIRES_SPACE) {
        return missing > 0 && changes_side &&
               precondition - REQUIRES_FULL_SIDE == get_slot_side(slot);
    }
    return missing >= 0 && changes_side && precondition - REQUIRES_SPACE != get_slot_side(slot);
}

/* An item on the last slot before a full side can be lifted from inside that side. */
static bool is_next_to_full_side(const move_scorer *scorer, int slot) {
    const mb_level *level = scorer->refiner->model->level;
    return get_slot_side(wrap_slot(slot - 1)) != get_slot_side(wrap_slot(slot + 1)) &&
           get_resting_load(level, &scorer->node->state, !get_slot_side(slot)) >= level->capacity;
}

static int get_drop_penalty(move_scorer *scorer, mb_move move) {
    int *last_side = &scorer->last_drop_side[move.direction > 0];
    const bool first_on_side =
        move.slot != scorer->player.slot && *last_side != get_slot_side(move.slot);
    *last_side = first_on_side ? get_slot_side(move.slot) : *last_side;
    const bool is_likely =
        slot_set_has_slot(scorer->backboards, move.slot) || is_next_to_full_side(scorer, move.slot);
    if (is_likely || first_on_side || move.slot == scorer->player.slot) {
        return is_precondition_drop(scorer, move.slot) ? REQUIRED_DROP_COST
               : is_likely                             ? LIKELY_DROP_COST
                                                       : DROP_COST;
    }
    return scorer->has_cancel ? UNPLANNED_DROP_COST : EXCLUDED_COST;
}

static int get_move_penalty(move_scorer *scorer, mb_move move) {
    switch (move.verb) {
    case MB_MOVE_LIFT:
        return get_lift_penalty(scorer, move.slot);
    case MB_MOVE_DROP:
        return get_drop_penalty(scorer, move);
    case MB_MOVE_THROW:
        if (scorer->may_throw_anywhere || slot_set_has_slot(scorer->throw_slots, move.slot)) {
            return 0;
        }
        return EXCLUDED_COST;
    case MB_MOVE_PRESS:
        return PRESS_COST;
    default:
        return DETOUR_COST;
    }
}

static int estimate_move_ticks(const move_scorer *scorer, mb_move move) {
    const int walk = mbi_get_distance_to_slot(scorer->player.position, move.slot, move.direction) /
                     MB_DASH_UNITS;
    switch (move.verb) {
    case MB_MOVE_LIFT:
        return walk + MB_LIFT_TICKS;
    case MB_MOVE_THROW:
        return walk + MB_FLIGHT_TICKS;
    case MB_MOVE_RIDE:
        return walk + MB_RIDE_TICKS;
    case MB_MOVE_WAIT:
        return mb_state_switch_left(&scorer->node->state);
    default:
        return walk;
    }
}

static void add_candidate(move_scorer *scorer, mb_move move, int penalty) {
    if (penalty != EXCLUDED_COST) {
        scorer->candidates[scorer->count++] =
            (candidate_move){.priority = estimate_move_ticks(scorer, move) + penalty,
                             .penalty = (int16_t)penalty,
                             .move = {.verb = (uint8_t)move.verb,
                                      .slot = (uint8_t)move.slot,
                                      .direction = (int8_t)move.direction}};
    }
}

size_t mbi_list_candidate_moves(const plan_refiner *refiner, const refine_node *node,
                                candidate_move *candidates) {
    const mb_level *level = refiner->model->level;
    move_scorer scorer = {.refiner = refiner,
                          .node = node,
                          .player = mb_state_man(level, &node->state),
                          .last_drop_side = {MB_NONE, MB_NONE},
                          .candidates = candidates};
    for (int i = 0; i < node->remaining_plan.count; i++) {
        record_planned_throw(&scorer, node->remaining_plan.throws[i]);
    }
    mb_move moves[MB_MAX_MOVES];
    const size_t listed = mb_moves_list(level, &node->state, moves);
    for (size_t i = 0; i < listed; i++) {
        add_candidate(&scorer, moves[i], get_move_penalty(&scorer, moves[i]));
    }
    return scorer.count;
}
