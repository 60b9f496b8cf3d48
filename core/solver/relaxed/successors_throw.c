/* Successors that throw the held item. A bounce that only rests or hops is equivalent to a drop,
 * which costs no throw, so it is omitted. */
#include "core/solver/relaxed/expansion.h"

enum { WALL_OPENING_TICKS = MB_WALL_CLEAR_UNITS * MB_WALL_RISE_TICKS / MB_WALL_RISE_UNITS };

typedef struct throw_context {
    const expansion *from;
    const relaxed_state *laden;
    int side;
    slot_set standable[2]; /* the standable slots on `side`, for each mirror parity */
    slot_set open;
    throw_range range;
} throw_context;

/* A partly specified throw. `action.slots` are the slots from which it can be made. */
typedef struct throw_candidate {
    relaxed_action action;
    int target; /* the obstacle that the throw hits, or MB_NONE */
    int face;   /* the face that the item shows when it acts */
} throw_candidate;

static bool is_throw_allowed(const throw_context *context, int throw_id) {
    const abstract_throw *required = context->from->sink.required_throw;
    return !required || is_matching_throw(*required, (abstract_throw)throw_id);
}

static void hit_target(const expansion *from, relaxed_state *next, const throw_candidate *throw) {
    const relaxed_model *model = from->model;
    const int old_value = get_obstacle_value(next->world, throw->target);
    const int value = mbi_get_solver_gimmick(model->level->obstacles[throw->target].kind)
                          ->apply_hit(old_value, model->kinds[throw->face]);
    next->world = replace_obstacle_value(next->world, throw->target, value);
    if (value != old_value && (model->unstarted_walls >> throw->target & 1U)) {
        next->timer.opening_wall = throw->target;
        next->timer.opening_end = next->timer.elapsed + WALL_OPENING_TICKS;
    }
}

/* Applies the last landing of `throw` to `next`. Returns false if it is impossible. */
static bool apply_landing(const throw_context *context, relaxed_state *next,
                          const throw_candidate *throw) {
    relaxed_model *model = context->from->model;
    const relaxed_action *action = &throw->action;
    const int side = action->is_bounce ? context->side : get_opposite_side(context->side);
    if (throw->target == MB_NONE && action->victim == MB_NONE) {
        next->items[next->held] = make_relaxed_item(
            flip_face_if(get_item_face(next->items[next->held]), true), SET_EMPTY);
        mbi_place_held_item(model, next, action->landing);
        return mbi_clamp_load(model, next);
    }
    next->items[next->held] = ITEM_GONE;
    next->held = MB_NONE;
    if (throw->target != MB_NONE) {
        hit_target(context->from, next, throw);
        return true;
    }
    const bool is_possible = mbi_remove_resting_item(model, next, action->victim, side);
    next->items[action->victim] = ITEM_GONE;
    return is_possible;
}

/* Emits `throw` from `next`, whose player is in position and whose first landing is settled. */
static void emit_flight(const throw_context *context, relaxed_state next, throw_candidate throw) {
    const expansion *from = context->from;
    relaxed_action *action = &throw.action;
    const int side = action->is_bounce ? context->side : get_opposite_side(context->side);
    const int flight_count = action->is_bounce && !action->outlasts_switch ? 2 : 1;
    if (from->is_timed && !consume_ticks(from, &next, flight_count * MB_FLIGHT_TICKS)) {
        return;
    }
    if (action->backboard != MB_NONE) {
        mbi_set_item_slots(from->model, &next, action->backboard,
                           slot_set_swap_sides(action->slots));
        if (!mbi_clamp_load(from->model, &next)) {
            return;
        }
    }
    action->front_count = next.front_count;
    if (action->outlasts_switch) {
        mbi_set_switch(from->model, &next, false);
        if (!mbi_clamp_load(from->model, &next)) {
            return;
        }
    }
    if (mbi_require_space(from->model, &next, side)) {
        action->front_count = action->outlasts_switch ? action->front_count : next.front_count;
        if (apply_landing(context, &next, &throw)) {
            emit_successor(from, next, action);
        }
    }
}

/* A reversed gate can split the region, so the successor depends on the zone from which the gate is
 * hit. */
static void emit_from_each_zone(const throw_context *context, const relaxed_state *laden,
                                throw_candidate throw) {
    const expansion *from = context->from;
    const slot_set slots = throw.action.slots;
    for (uint64_t zones = from->region.zones[throw.action.parity]; zones; zones &= zones - 1) {
        const int zone = __builtin_ctzll(zones);
        const interval window =
            get_standable_window(&from->model->graph.zones[zone], from->region.blocking);
        throw.action.slots = slot_set_intersect(slots, mbi_get_window_slots(window));
        if (slot_set_has_any(throw.action.slots)) {
            relaxed_state next = *laden;
            throw.action.zones = UINT64_C(1) << zone;
            move_to_zone(from, &next, zone, throw.action.parity);
            emit_flight(context, next, throw);
        }
    }
}

static void emit_from_each_position(const throw_context *context, const relaxed_state *laden,
                                    throw_candidate throw) {
    const expansion *from = context->from;
    slot_set slots = throw.action.slots;
    if (from->is_timed) {
        while (slot_set_has_any(slots)) {
            relaxed_state next = *laden;
            throw.action.slots = throw.action.backboard != MB_NONE && throw.target != MB_NONE
                                     ? slot_set_make_single(pop_slot(&slots))
                                     : pop_run(&slots);
            if (mbi_walk_to_window(from, &next, get_run_window(from->zone, throw.action.slots))) {
                emit_flight(context, next, throw);
            }
        }
    } else if (throw.target != MB_NONE && (from->model->gates >> throw.target & 1U)) {
        emit_from_each_zone(context, laden, throw);
    } else if (slot_set_has_any(slots)) {
        throw.action.zones = from->region.zones[0] | from->region.zones[1];
        emit_flight(context, *laden, throw);
    }
}

static slot_set get_covered_slots(const relaxed_model *model, uint32_t obstacles) {
    slot_set slots = slot_set_make_empty();
    for (; obstacles; obstacles &= obstacles - 1) {
        slots = slot_set_union(slots, model->covers[__builtin_ctz(obstacles)]);
    }
    return slots;
}

/* Emits `throw` for each item that it can bounce off, from the slots of `throw.action.slots`. */
static void emit_backboard_bounces(const throw_context *context, throw_candidate throw) {
    const relaxed_model *model = context->from->model;
    const relaxed_state *laden = context->laden;
    const slot_set slots = throw.action.slots;
    const uint32_t cancelled_faces = model->cancels[flip_face_if(throw.face, true)];
    for (int i = throw.action.outlasts_switch ? model->ordinary_count : 0;
         i < count_solid_items(model, laden); i++) {
        const int face = flip_face_if(get_item_face(laden->items[i]), throw.action.parity == 1);
        throw.action.slots =
            slot_set_intersect(slots, slot_set_swap_sides(get_item_slots(model, laden->items[i])));
        if (slot_set_has_any(throw.action.slots) && i != laden->held && i != throw.action.victim &&
            !(cancelled_faces >> face & 1U) &&
            (i - 1 == throw.action.victim || !is_duplicate_item(model, laden, i))) {
            throw.action.backboard = i;
            throw.action.precondition =
                (throw_precondition)get_slot_beneath(slot_set_find_first(throw.action.slots));
            emit_from_each_position(context, laden, throw);
        }
    }
}

/* Emits `throw` once for each cause of its bounce: the ground, a full side, or an item. */
static void emit_bounces(const throw_context *context, throw_candidate throw) {
    const expansion *from = context->from;
    const uint32_t targets = from->model->targets[flip_face_if(throw.face, true)];
    const slot_set absorbing =
        slot_set_union(context->open, get_covered_slots(from->model, targets & from->region.solid));
    const slot_set other_slots =
        slot_set_intersect(throw.action.slots, slot_set_swap_sides(absorbing));
    const int far_side = get_opposite_side(context->side);
    throw.action.slots = slot_set_subtract(throw.action.slots, other_slots);
    /* Outlasting the switch changes the result only for a bounce that depends on ghosts. */
    if (!throw.action.outlasts_switch) {
        emit_from_each_position(context, context->laden, throw);
    }
    throw.action.slots = other_slots;
    if (slot_set_has_any(other_slots)) {
        relaxed_state blocked = *context->laden;
        emit_backboard_bounces(context, throw);
        if (mbi_require_full_side(from->model, &blocked, far_side)) {
            throw.action.precondition = (throw_precondition)(REQUIRES_FULL_SIDE + far_side);
            emit_from_each_position(context, &blocked, throw);
        }
    }
}

/* Emits the throws like `throw` whose last landing is on one of `landing`. */
static void emit_aimed_throws(const throw_context *context, throw_candidate throw,
                              slot_set landing) {
    throw.action.slots =
        slot_set_intersect(context->standable[throw.action.parity],
                           throw.action.is_bounce ? landing : slot_set_swap_sides(landing));
    throw.action.slots = slot_set_intersect(
        throw.action.slots,
        context->range.slots[throw.action.is_bounce && !throw.action.outlasts_switch]);
    if (!slot_set_has_any(throw.action.slots) ||
        !is_throw_allowed(context, throw.action.throw_id)) {
        return;
    }
    if (throw.action.is_bounce) {
        emit_bounces(context, throw);
    } else {
        emit_from_each_position(context, context->laden, throw);
    }
}

/* Emits the throws like `throw` that act on an obstacle or on an item. */
static void emit_hits(const throw_context *context, throw_candidate throw) {
    const relaxed_model *model = context->from->model;
    const mb_level *level = model->level;
    const relaxed_state *laden = context->laden;
    const uint32_t targets = model->targets[throw.face] & context->from->region.solid &
                             ~(throw.action.outlasts_switch ? level->ghost_obstacles : 0);
    const slot_set standable = context->standable[throw.action.parity];
    const slot_set reachable = throw.action.is_bounce ? standable : slot_set_swap_sides(standable);
    for (uint32_t mask = targets; mask; mask &= mask - 1) {
        throw.target = __builtin_ctz(mask);
        if (slot_set_has_overlap(model->covers[throw.target], reachable)) {
            /* If two targets cover a slot, the one on the right is hit. */
            const int next_slot = wrap_slot(level->obstacles[throw.target].slot + 2);
            const slot_set shadowed =
                get_covered_slots(model, targets & level->covering[next_slot] &
                                             level->covering[wrap_slot(next_slot - 1)]);
            throw.action.throw_id = make_hit_throw(throw.target, throw.face);
            emit_aimed_throws(context, throw,
                              slot_set_subtract(model->covers[throw.target], shadowed));
        }
    }
    throw.target = MB_NONE;
    throw.action.throw_id = THROW_CANCEL;
    const int victim_count =
        throw.action.outlasts_switch ? model->ordinary_count : count_solid_items(model, laden);
    for (int i = 0; i < victim_count && model->cancels[throw.face]; i++) {
        const int face = flip_face_if(get_item_face(laden->items[i]), throw.action.parity == 1);
        if (i != laden->held && (model->cancels[throw.face] >> face & 1U) &&
            !is_duplicate_item(model, laden, i)) {
            throw.action.victim = i;
            emit_aimed_throws(context, throw, get_item_slots(model, laden->items[i]));
        }
    }
}

static void emit_rests(const throw_context *context, throw_candidate throw) {
    const expansion *from = context->from;
    const slot_set standable = slot_set_intersect(
        slot_set_union(context->standable[0], context->standable[1]), context->range.slots[0]);
    const slot_set open = mbi_get_landing_slots(from, context->laden);
    const bool is_coarse = from->model->precision == TIMED_REGIONS;
    slot_set slots = slot_set_intersect(
        open, slot_set_swap_sides(is_coarse ? select_side(from->region.slots, context->side)
                                            : standable));
    throw.action.parity = from->is_timed ? 0 : MB_NONE;
    throw.action.throw_id = (abstract_throw)(THROW_REST + throw.face / 2);
    while (slot_set_has_any(slots) && is_throw_allowed(context, throw.action.throw_id)) {
        throw.action.landing = mbi_pop_cell(from, context->laden, &slots);
        throw.action.slots =
            slot_set_intersect(standable, slot_set_swap_sides(throw.action.landing));
        emit_from_each_position(context, context->laden, throw);
    }
}

void mbi_emit_throws(const expansion *from, const relaxed_state *laden, int side) {
    const relaxed_model *model = from->model;
    throw_context context = {
        .from = from,
        .laden = laden,
        .side = side,
        .range = laden->is_switch_on
                     ? model->ranges[laden->held]
                     : (throw_range){.slots = {slot_set_make_full(), slot_set_make_full()}},
        .open = mbi_get_open_slots(model, laden, &from->region, laden->held)};
    for (int parity = 0; parity < 2 && !from->is_timed; parity++) {
        context.standable[parity] = select_side(from->region.standable[parity], side);
    }
    if (from->is_timed) {
        context.standable[0] = mbi_get_window_slots(from->standable);
    }
    const int held_face = get_item_face(laden->items[laden->held]);
    throw_candidate throw = {make_action(ACTION_THROW, laden), MB_NONE, held_face};
    throw.action.precondition = (throw_precondition)(REQUIRES_SPACE + get_opposite_side(side));
    const throw_candidate rest = throw;
    /* The variants are a direct throw, a bounce, and a bounce that outlasts the switch. */
    const int variant_count = laden->is_switch_on && laden->held < model->ordinary_count ? 3 : 2;
    for (int i = 0; i < 2 * variant_count && held_face != INERT_FACE; i++) {
        throw.action.parity = i % 2;
        throw.action.is_bounce = i / 2 > 0;
        throw.action.outlasts_switch = i / 2 > 1;
        throw.action.precondition =
            (throw_precondition)(REQUIRES_SPACE + (side ^ !throw.action.is_bounce));
        throw.face = flip_face_if(held_face, throw.action.parity == throw.action.is_bounce);
        if (slot_set_has_any(context.standable[throw.action.parity])) {
            emit_hits(&context, throw);
        }
    }
    emit_rests(&context, rest);
}
