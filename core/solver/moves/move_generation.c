/* Lists candidate moves. Only executing a move shows whether it succeeds. */
#include "core/solver/moves/moves.h"
#include "core/track/slot_set.h"

typedef struct move_generator {
    const mb_level *level;
    const mb_state *state;
    mb_man player;
    slot_set items, switches, goals;
    slot_set impassable[2]; /* slot centres that block a leftward [0] or rightward [1] walk */
    slot_set solid, lines, mirrors;
    slot_set unsuitable_for_ride; /* the player cannot wait at the centre of these slots */
    mb_move *moves;
    size_t count;
} move_generator;

/* The earliest ride found so far for one parity of mirror crossings. */
typedef struct ride_candidate {
    int ticks;
    mb_move move;
} ride_candidate;

/* Each direction and slot has three moves: a walk; a press, lift or throw; and a drop. Two rides
 * and a wait add three more. */
static_assert(2 * MB_SLOTS * 3 + 3 <= MB_MAX_MOVES, "MB_MAX_MOVES must hold every listed move");

static void add_move(move_generator *generator, mb_verb verb, int slot, int direction) {
    generator->moves[generator->count++] = (mb_move){verb, slot, direction};
}

static void add_slot_conditionally(slot_set *set, int slot, bool condition) {
    *set = condition ? slot_set_union(*set, slot_set_make_single(slot)) : *set;
}

static void classify_slots(move_generator *generator) {
    for (int i = 0; i < generator->level->item_count; i++) {
        const mb_item item = mb_state_item(generator->level, generator->state, i);
        add_slot_conditionally(&generator->items, item.slot,
                               item.solid && item.place == MB_RESTING);
    }
    for (int i = 0; i < generator->level->obstacle_count; i++) {
        const mb_obstacle view = mb_state_obstacle(generator->level, generator->state, i);
        const bool solid = view.blocking && view.latched != MB_RUN;
        add_slot_conditionally(&generator->solid, view.slot, solid);
        add_slot_conditionally(&generator->impassable[0], view.slot,
                               solid || view.kind == MB_ONEWAY_RIGHT);
        add_slot_conditionally(&generator->impassable[1], view.slot,
                               solid || view.kind == MB_ONEWAY_LEFT);
        add_slot_conditionally(&generator->goals, view.slot, view.kind == MB_GOAL && view.solid);
        add_slot_conditionally(&generator->switches, view.slot,
                               view.kind == MB_SWITCH && !mb_state_switch_left(generator->state));
        add_slot_conditionally(&generator->mirrors, view.slot, view.kind == MB_MIRROR);
        add_slot_conditionally(&generator->lines, view.slot,
                               view.kind == MB_MIRROR || mb_kind_is_gate(view.kind));
        for (int side = -1; side <= 1; side++) {
            add_slot_conditionally(&generator->unsuitable_for_ride, wrap_slot(view.slot + side),
                                   view.blocking || view.latched == MB_RUN);
        }
    }
    generator->unsuitable_for_ride =
        slot_set_union(generator->unsuitable_for_ride, generator->lines);
}

static void add_slot_actions(move_generator *generator, int slot, int direction) {
    if (slot_set_has_slot(generator->switches, slot)) {
        add_move(generator, MB_MOVE_PRESS, slot, direction);
    } else if (generator->player.held != MB_NONE) {
        add_move(generator, MB_MOVE_THROW, slot, direction);
    } else if (slot_set_has_slot(generator->items, slot)) {
        add_move(generator, MB_MOVE_LIFT, slot, direction);
    }
    if (generator->player.held != MB_NONE &&
        (slot == generator->player.slot ||
         mb_state_slot_free(generator->level, generator->state, slot, generator->player.held))) {
        add_move(generator, MB_MOVE_DROP, slot, direction);
    }
}

static void update_earliest_ride(const move_generator *generator, ride_candidate *best, int slot,
                                 int direction) {
    const mb_ufo ufo = mb_state_ufo(generator->level, generator->state);
    const bool stays = slot == generator->player.slot;
    const int position = stays ? generator->player.position : slot * MB_SLOT_UNITS;
    const int arrival =
        mb_position_wrap((position - generator->player.position) * direction) / MB_DASH_UNITS +
        !stays;
    int ticks = mb_position_wrap(position - ufo.position) / MB_UFO_UNITS;
    while (ticks < arrival || (ufo.phase + ticks) % (2 * MB_BEAM_TICKS) < MB_BEAM_TICKS) {
        ticks += MB_TRACK_UNITS / MB_UFO_UNITS;
    }
    if (ticks < best->ticks) {
        *best = (ride_candidate){ticks, {MB_MOVE_RIDE, slot, direction}};
    }
}

static bool is_stopped_at_border(const move_generator *generator, int from, int to) {
    return generator->player.held != MB_NONE && get_slot_side(from) != get_slot_side(to) &&
           get_slot_side(to) != get_slot_side(generator->player.slot) &&
           mb_state_load(generator->level, generator->state, mb_slot_side(to)) >=
               generator->level->capacity;
}

static void add_moves_in_direction(move_generator *generator, ride_candidate *rides,
                                   int direction) {
    const bool is_left =
        mb_position_offset(generator->player.slot * MB_SLOT_UNITS, generator->player.position) < 0;
    bool centre_ahead = is_left == (direction > 0);
    int mirrors = 0;
    for (int step = 1, from = generator->player.slot; step < MB_SLOTS;
         step++, centre_ahead = true) {
        const int slot = wrap_slot(from + direction);
        if ((centre_ahead && slot_set_has_slot(generator->impassable[direction > 0], from)) ||
            slot_set_has_slot(generator->solid, slot) ||
            is_stopped_at_border(generator, from, slot)) {
            return;
        }
        mirrors += centre_ahead && slot_set_has_slot(generator->mirrors, from);
        if (slot_set_has_slot(generator->goals, slot)) {
            add_move(generator, MB_MOVE_GO, slot, direction);
            return;
        }
        if ((centre_ahead && slot_set_has_slot(generator->lines, from)) ||
            get_slot_side(from) != get_slot_side(slot)) {
            add_move(generator, MB_MOVE_GO, slot, direction);
        }
        add_slot_actions(generator, slot, direction);
        if (generator->level->pad != MB_NONE &&
            !slot_set_has_slot(generator->unsuitable_for_ride, slot)) {
            update_earliest_ride(generator, &rides[mirrors % 2], slot, direction);
        }
        from = slot;
    }
}

size_t mb_moves_list(const mb_level *level, const mb_state *state, mb_move *moves) {
    move_generator generator = {
        .level = level, .state = state, .player = mb_state_man(level, state), .moves = moves};
    if (state->won) {
        return 0;
    }
    if (generator.player.activity != MB_FREE || mb_state_switch_left(state) > 0) {
        add_move(&generator, MB_MOVE_WAIT, generator.player.slot, 1);
    }
    if (generator.player.activity != MB_FREE) {
        return generator.count;
    }
    classify_slots(&generator);
    const int inwards =
        mb_position_offset(generator.player.slot * MB_SLOT_UNITS, generator.player.position) < 0
            ? 1
            : -1;
    if (slot_set_has_slot(generator.goals, generator.player.slot)) {
        add_move(&generator, MB_MOVE_GO, generator.player.slot, inwards);
    }
    add_slot_actions(&generator, generator.player.slot, inwards);
    ride_candidate rides[2] = {{.ticks = INT32_MAX}, {.ticks = INT32_MAX}};
    if (level->pad != MB_NONE) {
        update_earliest_ride(&generator, &rides[0], generator.player.slot, inwards);
    }
    add_moves_in_direction(&generator, rides, 1);
    add_moves_in_direction(&generator, rides, -1);
    for (int i = 0; i < 2; i++) {
        if (rides[i].ticks != INT32_MAX) {
            moves[generator.count++] = rides[i].move;
        }
    }
    return generator.count;
}
