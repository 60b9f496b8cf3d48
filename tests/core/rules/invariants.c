#include "tests/core/rules/invariants.h"

#include <stdlib.h>
#include <string.h>

#include "tests/helpers/layouts.h"
#include "tests/helpers/random_layouts.h"
#include "tests/helpers/random_play.h"
#include "tests/helpers/test_macros.h"

typedef struct invariant_context {
    mb_layout layout;
    mb_level level;
    random_player player;
    mb_state before, state;
    mb_events events;
    uint32_t event_mask;
} invariant_context;

#define REQUIRE(context, condition) require_invariant(context, condition, #condition)

static void require_invariant(const invariant_context *context, bool condition,
                              const char *condition_text) {
    if (!condition) {
        print_test_layout(&context->layout);
        fail_msg("on tick %d, at %d: %s", (int)context->before.tick, context->before.position,
                 condition_text);
    }
}

static void init_context(invariant_context *context, uint64_t seed) {
    context->layout = generate_mixed_layout(seed);
    context->level = make_test_level(&context->layout);
    context->player = (random_player){.rng = {seed}};
    mb_state_start(&context->level, &context->state);
    context->before = context->state;
}

static bool has_event(const invariant_context *context, mb_event_type type) {
    return context->event_mask >> type & 1U;
}

/* ---- Invariants ---- */

static int count_item_consumptions(const invariant_context *context, int item) {
    int count = 0;
    for (int i = 0; i < context->events.count; i++) {
        const mb_event *event = &context->events.list[i];
        const bool acts = event->type >= MB_EVENT_CANCEL && event->type <= MB_EVENT_TURN;
        count += acts && event->item == item;
        count += event->type == MB_EVENT_CANCEL && event->target == item;
    }
    return count;
}

static bool is_covered(const invariant_context *context, int slot) {
    for (uint32_t remaining = context->level.covering[slot]; remaining;
         remaining &= remaining - 1) {
        if (!mb_state_obstacle(&context->level, &context->state, __builtin_ctz(remaining)).gone) {
            return true;
        }
    }
    return false;
}

static void check_item(const invariant_context *context, int index, mb_item item) {
    const mb_object *first = &context->level.items[index];
    const mb_item previous = mb_state_item(&context->level, &context->before, index);
    REQUIRE(context, (item.place == MB_GONE) - (previous.place == MB_GONE) ==
                         count_item_consumptions(context, index));
    REQUIRE(context, item.kind == first->kind || item.kind == mb_kind_opposite(first->kind));
    if (item.place == MB_GONE) {
        return;
    }
    REQUIRE(context, item.solid || (item.place == MB_RESTING && item.slot == first->slot));
    REQUIRE(context, item.solid || item.kind == first->kind);
    REQUIRE(context, item.place != MB_RESTING || !is_covered(context, item.slot));
    const bool may_flip = has_event(context, MB_EVENT_FLIP) ||
                          has_event(context, MB_EVENT_MIRROR) ||
                          has_event(context, MB_EVENT_SWITCH_OFF);
    REQUIRE(context, item.kind == previous.kind || may_flip);
}

static void check_items(const invariant_context *context) {
    const mb_man player = mb_state_man(&context->level, &context->state);
    int claims[MB_SLOTS] = {}, loads[2] = {0, 0}, in_hand_or_air = 0;
    for (int i = 0; i < context->level.item_count; i++) {
        const mb_item item = mb_state_item(&context->level, &context->state, i);
        const int home = context->level.items[i].slot;
        const bool rests = item.place == MB_RESTING, exists = item.place != MB_GONE;
        check_item(context, i, item);
        REQUIRE(context, (item.place == MB_HELD) == (player.held == i));
        REQUIRE(context, !rests || claims[item.slot]++ == 0);
        if (item.ghost && exists && !(rests && item.slot == home)) {
            REQUIRE(context, claims[home]++ == 0);
        }
        in_hand_or_air += exists && !rests;
        loads[mb_slot_side(item.slot)] += item.solid && (rests || item.place == MB_HELD);
    }
    REQUIRE(context, in_hand_or_air <= 1);
    for (uint32_t remaining = context->level.obstacles_of_kind[MB_WALL]; remaining;
         remaining &= remaining - 1) {
        loads[mb_slot_side(context->level.obstacles[__builtin_ctz(remaining)].slot)]++;
    }
    const bool may_overfill =
        has_event(context, MB_EVENT_LIFT) || has_event(context, MB_EVENT_RELEASE) ||
        has_event(context, MB_EVENT_SWITCH_ON) || has_event(context, MB_EVENT_KEEP);
    for (mb_side side = MB_FRONT; side <= MB_BACK; side++) {
        REQUIRE(context, loads[side] == mb_state_load(&context->level, &context->state, side));
        REQUIRE(context, loads[side] <= context->level.capacity || may_overfill ||
                             loads[side] <= mb_state_load(&context->level, &context->before, side));
    }
}

/* Returns 1 if the last tick crossed the centre line of `slot` rightward, -1 if leftward, else
 * 0. */
static int get_crossing_direction(const invariant_context *context, int slot) {
    const int from = mb_position_offset(slot * MB_SLOT_UNITS, context->before.position);
    const int to = from + mb_position_offset(context->before.position, context->state.position);
    return has_event(context, MB_EVENT_RELEASE) ? 0 : (to >= 0) - (from >= 0);
}

static void check_obstacles(const invariant_context *context) {
    const bool riding = mb_state_man(&context->level, &context->state).activity == MB_CAPTURED;
    int mirrors = 0;
    bool on_goal = false;
    for (int i = 0; i < context->level.obstacle_count; i++) {
        const mb_obstacle current = mb_state_obstacle(&context->level, &context->state, i);
        const mb_obstacle previous = mb_state_obstacle(&context->level, &context->before, i);
        const mb_reach reach = mb_kind_reach(current.kind, current.slot);
        const int offset =
            mb_position_offset(current.slot * MB_SLOT_UNITS, context->state.position);
        const bool touches = offset >= reach.first && offset <= reach.last && !riding;
        const int crossed = get_crossing_direction(context, current.slot);
        REQUIRE(context, !(touches && current.blocking));
        REQUIRE(context, current.lives <= previous.lives && current.gone >= previous.gone);
        REQUIRE(context, previous.kind != MB_ONEWAY_LEFT || crossed <= 0);
        REQUIRE(context, previous.kind != MB_ONEWAY_RIGHT || crossed >= 0);
        REQUIRE(context, !previous.blocking || crossed == 0);
        mirrors += current.kind == MB_MIRROR && crossed != 0;
        on_goal |= current.kind == MB_GOAL && current.solid && touches;
    }
    REQUIRE(context, mirrors == has_event(context, MB_EVENT_MIRROR));
    REQUIRE(context, on_goal == context->state.won && on_goal == has_event(context, MB_EVENT_WIN));
}

static void check_player(const invariant_context *context) {
    const mb_man previous = mb_state_man(&context->level, &context->before);
    const mb_man player = mb_state_man(&context->level, &context->state);
    const int moved = mb_position_offset(previous.position, player.position);
    const int max_speed =
        previous.activity == MB_FREE ? MB_DASH_UNITS : abs(previous.knock) * MB_KNOCK_UNITS;
    REQUIRE(context, player.position >= 0 && player.position < MB_TRACK_UNITS);
    REQUIRE(context, has_event(context, MB_EVENT_SQUASH) || has_event(context, MB_EVENT_RELEASE) ||
                         (abs(moved) <= max_speed && moved == player.stride));
    REQUIRE(context, context->state.tick == context->before.tick + 1);
    REQUIRE(context,
            context->state.throws == context->before.throws + has_event(context, MB_EVENT_THROW));
    uint32_t listed = 0;
    for (int i = 0; i < context->events.count; i++) {
        listed |= 1U << context->events.list[i].type;
    }
    REQUIRE(context, listed == context->event_mask && context->events.count < MB_MAX_EVENTS);
}

uint32_t check_invariants_for_seed(uint64_t seed, int ticks) {
    invariant_context context;
    init_context(&context, seed);
    uint32_t all_events = 0;
    for (int i = 0; i < ticks; i++) {
        if (context.state.won) {
            mb_state_start(&context.level, &context.state);
        }
        context.before = context.state;
        const mb_input input =
            generate_random_input(&context.player, &context.level, &context.state);
        context.event_mask = mb_step(&context.level, &context.state, input, &context.events);
        all_events |= context.event_mask;
        check_player(&context);
        check_items(&context);
        check_obstacles(&context);
    }
    return all_events;
}

/* ---- Equivalence of the step functions ---- */

enum { MAX_RUN_TICKS = 400 };

/* Clearing fast_path_end disables the fast path for one tick. */
static uint32_t run_full_tick(const mb_level *level, mb_state *state, mb_input input,
                              mb_events *events) {
    state->fast_path_end = 0;
    return mb_step(level, state, input, events);
}

static bool has_equal_state(const mb_level *level, const mb_state *a, const mb_state *b) {
    const mb_man player = mb_state_man(level, a), other = mb_state_man(level, b);
    return mb_state_hash(level, a) == mb_state_hash(level, b) && mb_state_equal(level, a, b) &&
           memcmp(&player, &other, sizeof player) == 0;
}

static bool has_equal_events(const mb_events *a, const mb_events *b) {
    return a->count == b->count &&
           memcmp(a->list, b->list, (size_t)a->count * sizeof a->list[0]) == 0;
}

/* Compares mb_hold and mb_step_many with full ticks, for `ticks` ticks of `input`. */
static void check_hold(invariant_context *context, mb_input input, int ticks) {
    mb_state reference = context->state, held = context->state, batch = context->state;
    mb_events reference_events = {}, held_events;
    uint32_t first = 0, batch_bits = 0;
    const int64_t end = reference.tick + ticks;
    while (reference.tick < end && !first) {
        first = run_full_tick(&context->level, &reference, input, &reference_events);
    }
    REQUIRE(context, mb_hold(&context->level, &held, input, ticks, &held_events) == first);
    REQUIRE(context, has_equal_state(&context->level, &reference, &held));
    REQUIRE(context, has_equal_events(&reference_events, &held_events));
    uint32_t all_events = first;
    while (reference.tick < end && !reference.won) {
        all_events |= run_full_tick(&context->level, &reference, input, nullptr);
    }
    mb_step_many(&context->level, &batch, &input, 1, ticks, &batch_bits);
    REQUIRE(context,
            batch_bits == all_events && has_equal_state(&context->level, &reference, &batch));
}

/* Checks that a state decoded from its key evolves like the original for `ticks` ticks. */
static void check_key(invariant_context *context, int ticks) {
    uint8_t key[MB_MAX_KEY_BYTES];
    mb_state original = context->state, decoded;
    mb_state_key(&context->level, &original, key);
    mb_state_from_key(&context->level, key, &decoded);
    for (int i = 0; i < ticks; i++) {
        REQUIRE(context, mb_state_equal(&context->level, &original, &decoded));
        const mb_input input = generate_random_input(&context->player, &context->level, &original);
        REQUIRE(context, mb_step(&context->level, &original, input, nullptr) ==
                             mb_step(&context->level, &decoded, input, nullptr));
    }
}

/* Compares mb_step, mb_step_many and mb_play with `reference`, which uses only full ticks. */
static void check_input_sequence(invariant_context *context, mb_state *reference, int ticks) {
    mb_input inputs[MAX_RUN_TICKS];
    mb_state snapshot = context->state, batch = context->state;
    uint32_t all_events = 0;
    for (int i = 0; i < ticks; i++) {
        mb_events reference_events;
        uint32_t batch_bits = 0;
        context->before = context->state;
        inputs[i] = generate_random_input(&context->player, &context->level, &context->state);
        const uint32_t bits =
            run_full_tick(&context->level, reference, inputs[i], &reference_events);
        REQUIRE(context,
                mb_step(&context->level, &context->state, inputs[i], &context->events) == bits);
        REQUIRE(context, has_equal_state(&context->level, reference, &context->state));
        REQUIRE(context, has_equal_events(&reference_events, &context->events));
        mb_step_many(&context->level, &batch, &inputs[i], 1, 1, &batch_bits);
        REQUIRE(context, batch_bits == bits);
        all_events |= bits;
    }
    REQUIRE(context, mb_play(&context->level, &snapshot, inputs, (size_t)ticks) == all_events);
    REQUIRE(context, has_equal_state(&context->level, reference, &snapshot));
    REQUIRE(context, has_equal_state(&context->level, reference, &batch));
}

void check_step_equivalence_for_seed(uint64_t seed, int ticks) {
    invariant_context context;
    init_context(&context, seed);
    test_rng *rng = &context.player.rng;
    mb_state reference = context.state;
    while (ticks > 0) {
        if (reference.won) {
            mb_state_start(&context.level, &context.state);
            reference = context.state;
        }
        const mb_input input = (mb_input)rng_next_below(rng, MB_INPUT_ALL + 1);
        check_hold(&context, input, rng_next_below(rng, MAX_RUN_TICKS));
        check_key(&context, MAX_RUN_TICKS / 2);
        const int run = rng_next_below(rng, MAX_RUN_TICKS);
        check_input_sequence(&context, &reference, run);
        ticks -= run;
    }
}
