/* Successors that release the held item without a throw: drops, hops and rides. */
#include "core/solver/relaxed/expansion.h"

typedef struct rival_bound {
    int count;           /* maximum number of items that rest on the given slots of a side */
    int elsewhere_count; /* minimum number of items that rest on the other slots of that side */
} rival_bound;

static rival_bound count_competing_items(const expansion *from, const relaxed_state *laden,
                                         slot_set slots, int side) {
    int count = 0, elsewhere_count = 0;
    for (int i = 0; i < count_solid_items(from->model, laden); i++) {
        const slot_set other = get_item_slots(from->model, laden->items[i]);
        if (i != laden->held && other.sides[side]) {
            count += (other.sides[side] & slots.sides[side]) != 0;
            elsewhere_count +=
                !(other.sides[side] & slots.sides[side]) && !other.sides[get_opposite_side(side)];
        }
    }
    const int max_count = side == MB_FRONT ? laden->front_count.last
                                           : laden->resting_count - laden->front_count.first;
    return (rival_bound){get_max(0, get_min(count, max_count - elsewhere_count)), elsewhere_count};
}

slot_set mbi_get_landing_slots(const expansion *from, const relaxed_state *laden) {
    slot_set slots = mbi_get_open_slots(from->model, laden, &from->region, laden->held);
    for (int i = 0; i < count_solid_items(from->model, laden); i++) {
        const slot_set other = get_item_slots(from->model, laden->items[i]);
        if (i != laden->held && slot_set_is_single(other)) {
            slots = slot_set_subtract(slots, other);
        }
    }
    return slots;
}

slot_set mbi_pop_cell(const expansion *from, const relaxed_state *laden, slot_set *slots) {
    const relaxed_model *model = from->model;
    const int first = slot_set_find_first(*slots);
    slot_set cell = select_side(*slots, get_slot_side(first));
    if (from->is_timed && model->precision >= TIMED_ZONES) {
        const bool is_ghost = laden->held >= model->ordinary_count;
        const bool is_finest = model->precision == TIMED_SLOTS;
        const slot_set backboards = slot_set_swap_sides(slot_set_intersect(
            from->bounce_slots,
            mbi_get_slots_in_time(model, laden, MB_LIFT_TICKS + MB_FLIGHT_TICKS)));
        const slot_set singles =
            is_finest && is_ghost && get_item_face(laden->items[laden->held]) != INERT_FACE
                ? slot_set_make_full()
            : is_finest || is_ghost ? backboards
                                    : slot_set_make_empty();
        const slot_set zone_slots = model->graph.zones[model->graph.zone_at_slot[first]].slots;
        cell = slot_set_has_slot(singles, first)
                   ? slot_set_make_single(first)
                   : slot_set_subtract(slot_set_intersect(cell, zone_slots), singles);
    }
    *slots = slot_set_subtract(*slots, cell);
    return cell;
}

bool mbi_require_no_hop(const expansion *from, relaxed_state *laden, slot_set hop_slots) {
    const slot_set open = slot_set_intersect(
        hop_slots, mbi_get_open_slots(from->model, laden, &from->region, laden->held));
    for (int side = 0; side < 2; side++) {
        const slot_set slots = select_side(open, side);
        const int slot_count = slot_set_count_slots(slots);
        const bool can_be_occupied =
            slot_count < from->model->item_limits[side] &&
            count_competing_items(from, laden, slots, side).count >= slot_count;
        const int min_count = can_be_occupied ? slot_count : from->model->item_limits[side];
        if (!mbi_require_count(laden, side, (interval){min_count, MB_MAX_ITEMS})) {
            return false;
        }
    }
    return true;
}

void mbi_emit_ride(const expansion *from, relaxed_state next, relaxed_action action) {
    const int coordinate = get_coordinate(from->model->level->pad * MB_SLOT_UNITS);
    next.zone = from->model->pad_zone;
    next.timer.window = (interval){coordinate, coordinate};
    next.timer.has_used_button = false;
    if (next.is_switch_on && !consume_ticks(from, &next, MB_RIDE_TICKS)) {
        mbi_set_switch(from->model, &next, false);
        if (!mbi_clamp_load(from->model, &next)) {
            return;
        }
    }
    emit_successor(from, next, &action);
}

/* Emits the release of the held item of `laden` onto `cell`, from each run of `stand`. */
static void emit_release(const expansion *from, const relaxed_state *laden, action_type type,
                         slot_set stand, slot_set cell) {
    relaxed_model *model = from->model;
    /* A step into a full side starts the hop in the tick of that step. */
    const int hop_ticks = MB_FLIGHT_TICKS - (from->zone->boundaries[LEFT] == MB_NONE ||
                                             from->zone->boundaries[RIGHT] == MB_NONE);
    for (stand = slot_set_intersect(stand, from->zone->slots); slot_set_has_any(stand);) {
        relaxed_state next = *laden;
        relaxed_action action = make_action(type, laden);
        action.slots = pop_run(&stand);
        action.landing = cell;
        if (!mbi_walk_to_window(from, &next, get_run_window(from->zone, action.slots))) {
            continue;
        }
        mbi_drop_held_item(model, &next, &from->region, cell);
        if (!mbi_clamp_load(model, &next)) {
            return;
        }
        const bool saturates = model->is_saturating &&
                               (model->precision == TIMED_REGIONS || next.timer.drop_count > 0);
        next.timer.drop_count += next.timer.drop_count == 0 || model->limits.max_drops > 0;
        if (saturates) {
            mbi_spread_items(model, &next, &from->region);
        }
        if (type == ACTION_HOP && model->pad_zone != MB_NONE) {
            relaxed_action ride = action;
            ride.type = ACTION_RIDE;
            ride.is_ride_hop = true;
            mbi_emit_ride(from, next, ride);
        }
        next.timer.has_used_button = type == ACTION_DROP;
        if (consume_ticks(from, &next, type == ACTION_HOP ? hop_ticks : 0)) {
            emit_successor(from, next, &action);
        }
    }
}

/* Returns the slots of `hop_slots` from which a hop can reach `cell`. A hop passes only slots that
 * are taken, so at most `rival_counts` slots of `open`, by side, are in between. */
static slot_set get_hop_origins(slot_set cell, slot_set hop_slots, slot_set open,
                                const int *rival_counts) {
    const int side = cell.sides[MB_BACK] ? MB_BACK : MB_FRONT, first = slot_set_find_first(cell);
    const int span = 63 - __builtin_clzll(cell.sides[side]) - __builtin_ctzll(cell.sides[side]);

    int ends[DIRECTION_COUNT] = {first, first + span}, length = span + 1;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        int spare[2] = {rival_counts[MB_FRONT], rival_counts[MB_BACK]};
        for (bool is_inside = true; is_inside && spare[MB_FRONT] >= 0 && spare[MB_BACK] >= 0;) {
            if (length++ > MB_SLOTS) {
                return slot_set_make_full();
            }
            ends[direction] += direction == RIGHT ? 1 : -1;
            const int slot = wrap_slot(ends[direction]);
            spare[get_slot_side(slot)] -= slot_set_has_slot(open, slot);
            is_inside = slot_set_has_slot(hop_slots, slot);
        }
    }
    return slot_set_make_between(wrap_slot(ends[LEFT]), wrap_slot(ends[RIGHT]));
}

/* Emits the hops onto `cell`. One that passes slots of the other side requires items on them, or
 * that side to be full. */
static void emit_hops(const expansion *from, const relaxed_state *laden, slot_set hop_slots,
                      slot_set open, slot_set cell) {
    const relaxed_model *model = from->model;
    const int side = cell.sides[MB_BACK] ? MB_BACK : MB_FRONT, other_side = get_opposite_side(side);
    const bool relies_on_rivals = model->limits.max_drops == 0;
    const slot_set targets = slot_set_intersect(cell, open);
    const rival_bound rivals = count_competing_items(from, laden, open, other_side);
    int rival_counts[2];
    rival_counts[side] =
        relies_on_rivals ? count_competing_items(from, laden, open, side).count : 0;
    slot_set covered = slot_set_make_empty();
    for (int count = 0; count <= (relies_on_rivals ? rivals.count : 0); count++) {
        relaxed_state crowded = *laden;
        rival_counts[other_side] = count;
        const slot_set origins = get_hop_origins(targets, hop_slots, open, rival_counts);
        if (mbi_require_count(&crowded, other_side,
                              (interval){rivals.elsewhere_count + count, MB_MAX_ITEMS})) {
            emit_release(from, &crowded, ACTION_HOP, slot_set_subtract(origins, covered), cell);
        }
        covered = origins;
    }
    relaxed_state blocked = *laden;
    if (mbi_require_full_side(model, &blocked, other_side)) {
        emit_release(from, &blocked, ACTION_HOP,
                     get_hop_origins(targets, hop_slots, select_side(open, side), rival_counts),
                     cell);
    }
}

void mbi_emit_timed_releases(const expansion *from) {
    const relaxed_model *model = from->model;
    const relaxed_state *state = from->state;
    const slot_set landing = mbi_get_landing_slots(from, state);
    const slot_set hop_slots = mbi_get_hop_slots(model, &from->region, state->zone);
    const slot_set open = slot_set_intersect(landing, hop_slots);

    slot_set slots =
        model->precision == TIMED_REGIONS ? slot_set_intersect(landing, from->region.slots) : open;
    while (slot_set_has_any(slots)) {
        const slot_set cell = mbi_pop_cell(from, state, &slots);
        relaxed_state laden = *state;
        if (slot_set_has_overlap(cell, open) &&
            mbi_require_space(model, &laden, cell.sides[MB_BACK] ? MB_BACK : MB_FRONT)) {
            emit_release(from, &laden, ACTION_DROP, cell, cell);
            emit_hops(from, &laden, hop_slots, open, cell);
        }
    }
}
