#include "tests/helpers/random_layouts.h"

#include "core/track/slots.h"
#include "tests/helpers/rng.h"

enum { MAX_ATTEMPTS = 40 };

/* `layout` stays valid after each addition. Offsets are in slots from `origin`. */
typedef struct layout_builder {
    test_rng rng;
    mb_layout layout;
    int origin;
} layout_builder;

static int get_absolute_slot(const layout_builder *builder, int offset) {
    return wrap_slot(builder->origin + offset);
}

static bool try_add_object(layout_builder *builder, mb_kind kind, int offset, bool ghost) {
    mb_layout candidate = builder->layout;
    mb_level level;
    if (!mb_layout_add(&candidate, kind, get_absolute_slot(builder, offset), ghost) ||
        !mb_level_init(&level, &candidate, nullptr)) {
        return false;
    }
    builder->layout = candidate;
    return true;
}

/* Half of the layouts span a border between the sides or the wrap-around at slot 0. */
static layout_builder create_builder(uint64_t seed, int span) {
    static const int seams[] = {0, MB_BACK_FIRST_SLOT, MB_BACK_LAST_SLOT + 1};
    layout_builder builder = {.rng = {seed}};
    const int seam = RNG_PICK(&builder.rng, seams);
    const int back = rng_next_below(&builder.rng, rng_is_one_in(&builder.rng, 2) ? span : MB_SLOTS);
    builder.origin = (seam - back + MB_SLOTS) % MB_SLOTS;
    return builder;
}

static bool has_kind(const layout_builder *builder, mb_kind kind) {
    for (int i = 0; i < builder->layout.object_count; i++) {
        if (builder->layout.objects[i].kind == kind) {
            return true;
        }
    }
    return false;
}

static bool choose_ghost_flag(layout_builder *builder, mb_kind kind, int one_in) {
    return has_kind(builder, MB_SWITCH) && mb_kind_about(kind)->can_be_ghost &&
           rng_is_one_in(&builder->rng, one_in);
}

/* Returns a random item that acts on `target`, or any item if none does. */
static mb_kind choose_item_for_target(layout_builder *builder, mb_kind target) {
    const int first = rng_next_below(&builder->rng, MB_ITEM_KIND_COUNT);
    for (int i = 0; i < MB_ITEM_KIND_COUNT; i++) {
        const mb_kind item = (mb_kind)((first + i) % MB_ITEM_KIND_COUNT);
        if (mb_kind_about(item)->acts_on & 1U << target) {
            return item;
        }
    }
    return (mb_kind)first;
}

static mb_kind flip_item_randomly(layout_builder *builder, mb_kind item, int one_in) {
    return rng_is_one_in(&builder->rng, one_in) ? mb_kind_opposite(item) : item;
}

/* ---- Open levels ---- */

static const mb_kind BARRIERS[] = {MB_BOX,  MB_BOX,  MB_PADLOCK,     MB_FLAME,
                                   MB_WALL, MB_WALL, MB_ONEWAY_LEFT, MB_ONEWAY_RIGHT};
static const mb_kind DEVICES[] = {MB_MIRROR, MB_MIRROR, MB_SWITCH, MB_SWITCH, MB_UFO};

/* Adds `kind` within `span` slots of the origin on either face, widening the range after each
 * failure. */
static bool add_at_random_slot(layout_builder *builder, mb_kind kind, int span) {
    const bool ghost = choose_ghost_flag(builder, kind, 3);
    for (int i = 0; i < MAX_ATTEMPTS; i++) {
        const int face = rng_next_below(&builder->rng, 2) * SLOTS_PER_SIDE;
        if (try_add_object(builder, kind, face + rng_next_below(&builder->rng, span + i), ghost)) {
            return true;
        }
    }
    return false;
}

static bool add_obstacles(layout_builder *builder, int count, int span) {
    const int goal = SLOTS_PER_SIDE + rng_next_below(&builder->rng, span);
    mb_layout_add(&builder->layout, MB_GOAL, get_absolute_slot(builder, goal), false);
    for (int direction = -1; direction <= 1 && builder->layout.object_count < count;
         direction += 2) {
        mb_kind kind = RNG_PICK(&builder->rng, BARRIERS);
        if (mb_kind_is_gate(kind)) {
            kind = direction < 0 ? MB_ONEWAY_LEFT : MB_ONEWAY_RIGHT;
        }
        try_add_object(builder, kind,
                       goal + direction * rng_next_between(&builder->rng, 1, span / 2), false);
    }
    for (int i = 0; i < MAX_ATTEMPTS * count && builder->layout.object_count < count; i++) {
        const bool barrier = rng_is_one_in(&builder->rng, 2);
        add_at_random_slot(
            builder, barrier ? RNG_PICK(&builder->rng, BARRIERS) : RNG_PICK(&builder->rng, DEVICES),
            span);
    }
    builder->layout.objects[0].ghost = choose_ghost_flag(builder, MB_GOAL, 4);
    return builder->layout.object_count == count;
}

static bool add_items(layout_builder *builder, int count, int span) {
    const int total = builder->layout.object_count + count;
    for (int i = 0; i < 2 * count && builder->layout.object_count < total; i++) {
        /* The objects at indices 1 and 2 block the goal, so they are chosen as targets more
         * often. */
        const int known = builder->layout.object_count;
        const int pick = known > 2 && rng_is_one_in(&builder->rng, 2)
                             ? rng_next_between(&builder->rng, 1, 2)
                             : rng_next_below(&builder->rng, known);
        const mb_kind item = choose_item_for_target(builder, builder->layout.objects[pick].kind);
        add_at_random_slot(builder, flip_item_randomly(builder, item, 2), span);
    }
    return builder->layout.object_count == total;
}

/* Sets the capacity to the minimum valid value or the default, sometimes plus 1. */
static void choose_capacity(layout_builder *builder) {
    mb_level level;
    builder->layout.capacity = rng_is_one_in(&builder->rng, 2) ? MB_DEFAULT_CAPACITY : 1;
    while (!mb_level_init(&level, &builder->layout, nullptr)) {
        builder->layout.capacity++;
    }
    builder->layout.capacity += rng_is_one_in(&builder->rng, 4);
}

mb_layout generate_open_layout(uint64_t seed, int items, int obstacles) {
    static const int spans[] = {12, 24, SLOTS_PER_SIDE}, seconds[] = {1, 2, 3, 5, 10, 10};
    for (test_rng seeds = {seed};;) {
        const int span = RNG_PICK(&seeds, spans);
        layout_builder builder = create_builder(rng_next_bits(&seeds), span);
        builder.layout.start = get_absolute_slot(&builder, rng_next_below(&builder.rng, span));
        builder.layout.capacity = MB_MAX_CAPACITY;
        builder.layout.switch_seconds = RNG_PICK(&builder.rng, seconds);
        if (add_obstacles(&builder, obstacles, span) && add_items(&builder, items, span)) {
            choose_capacity(&builder);
            return builder.layout;
        }
    }
}

/* ---- Enclosed levels ----
 *
 * The enclosure's ends are at offsets 0 and `length`, and the goal is behind one of them. Beyond
 * each end is a blocker that no item in the level acts on, which bounds the state space. */

enum { OUTER_BLOCKER_SLOTS = 3, MAX_ENCLOSURE_SLOTS = 8 };
typedef enum enclosure_timer { NO_TIMER, WALL_TIMER, SWITCH_TIMER, UFO_TIMER } enclosure_timer;

static mb_kind choose_enclosure_end(layout_builder *builder, mb_kind inward_gate) {
    const mb_kind ends[] = {MB_BOX, MB_PADLOCK, MB_FLAME, inward_gate, inward_gate};
    return RNG_PICK(&builder->rng, ends);
}

static bool add_enclosure_items(layout_builder *builder, mb_kind exit_kind, int length) {
    const int count = rng_next_between(&builder->rng, 1, 2),
              total = builder->layout.object_count + count;
    for (int i = 0; i < MAX_ATTEMPTS && builder->layout.object_count < total; i++) {
        const bool second = builder->layout.object_count + count > total;
        const bool any = second && rng_is_one_in(&builder->rng, 2);
        const mb_kind item = choose_item_for_target(builder, any ? MB_GOAL : exit_kind);
        const mb_kind face =
            flip_item_randomly(builder, item, has_kind(builder, MB_MIRROR) ? 2 : 6);
        const int beneath = second && rng_is_one_in(&builder->rng, 2) ? SLOTS_PER_SIDE : 0;
        const bool ghost = choose_ghost_flag(builder, face, 2);
        try_add_object(builder, face, beneath + rng_next_between(&builder->rng, 1, length - 1),
                       ghost);
    }
    return builder->layout.object_count == total;
}

static bool add_outer_blockers(layout_builder *builder, int length) {
    const bool hammers = has_kind(builder, MB_HAMMER) || has_kind(builder, MB_NAIL);
    const bool keys = has_kind(builder, MB_KEY) || has_kind(builder, MB_LOCK);
    const mb_kind blocker = !hammers ? MB_BOX : !keys ? MB_PADLOCK : MB_FLAME;
    return try_add_object(builder, blocker, -OUTER_BLOCKER_SLOTS, false) &&
           try_add_object(builder, blocker, length + OUTER_BLOCKER_SLOTS, false);
}

/* An obstacle beneath an end of the enclosure makes a throw bounce, so the item can open that end
 * from inside. */
static void add_bounce_obstacles(layout_builder *builder, int length) {
    static const mb_kind kinds[] = {MB_MIRROR, MB_MIRROR, MB_BOX, MB_PADLOCK, MB_ONEWAY_LEFT};
    for (int end = 1; end < length; end += length - 2) {
        const mb_kind kind = RNG_PICK(&builder->rng, kinds);
        if (!rng_is_one_in(&builder->rng, 4)) {
            try_add_object(builder, kind, SLOTS_PER_SIDE + end,
                           choose_ghost_flag(builder, kind, 2));
        }
    }
    if (rng_is_one_in(&builder->rng, 2)) {
        try_add_object(builder, MB_MIRROR, rng_next_between(&builder->rng, 2, length - 2), false);
    }
}

static bool build_enclosure(layout_builder *builder, enclosure_timer timer, int length) {
    const bool rightwards = rng_is_one_in(&builder->rng, 2);
    mb_kind ends[2];
    ends[0] = choose_enclosure_end(builder, MB_ONEWAY_RIGHT);
    ends[1] = choose_enclosure_end(builder, MB_ONEWAY_LEFT);
    ends[rightwards] = timer == WALL_TIMER ? MB_WALL : ends[rightwards];
    const int behind = rng_next_between(&builder->rng, 1, 2);
    builder->layout.start =
        get_absolute_slot(builder, rng_next_between(&builder->rng, 2, length - 2));
    mb_layout_add(&builder->layout, MB_GOAL,
                  get_absolute_slot(builder, rightwards ? length + behind : -behind), false);
    if (timer == SWITCH_TIMER &&
        !try_add_object(builder, MB_SWITCH, rng_next_between(&builder->rng, 2, length - 2),
                        false)) {
        return false;
    }
    if (timer == UFO_TIMER &&
        !try_add_object(builder, MB_UFO, rng_next_between(&builder->rng, -1, length + 1), false)) {
        return false;
    }
    builder->layout.objects[0].ghost = choose_ghost_flag(builder, MB_GOAL, 2);
    if (!try_add_object(builder, ends[0], 0, choose_ghost_flag(builder, ends[0], 4)) ||
        !try_add_object(builder, ends[1], length, choose_ghost_flag(builder, ends[1], 4))) {
        return false;
    }
    add_bounce_obstacles(builder, length);
    return add_enclosure_items(builder, ends[rightwards], length) &&
           add_outer_blockers(builder, length);
}

mb_layout generate_enclosed_layout(uint64_t seed) {
    static const enclosure_timer timers[] = {NO_TIMER,     NO_TIMER,     WALL_TIMER,   WALL_TIMER,
                                             SWITCH_TIMER, SWITCH_TIMER, SWITCH_TIMER, UFO_TIMER};
    test_rng seeds = {seed};
    const enclosure_timer timer = RNG_PICK(&seeds, timers);
    for (;;) {
        const int length = rng_next_between(&seeds, 4, MAX_ENCLOSURE_SLOTS);
        layout_builder builder = create_builder(rng_next_bits(&seeds), length);
        builder.layout.capacity = MB_MAX_CAPACITY;
        builder.layout.switch_seconds = rng_next_between(&builder.rng, 1, 3);
        if (build_enclosure(&builder, timer, length)) {
            choose_capacity(&builder);
            return builder.layout;
        }
    }
}

mb_layout generate_mixed_layout(uint64_t seed) {
    static const int limits[] = {6, 10, 16, MB_MAX_OBSTACLES};
    test_rng rng = {seed};
    if (rng_is_one_in(&rng, 4)) {
        return generate_enclosed_layout(rng_next_bits(&rng));
    }
    const int limit = RNG_PICK(&rng, limits);
    const int items = rng_next_between(&rng, 1, limit),
              obstacles = rng_next_between(&rng, 3, limit);
    return generate_open_layout(rng_next_bits(&rng), items, obstacles);
}

/* ---- Variations ---- */

enum { MOVE, FLIP, TOGGLE_GHOST, ADD, ADD_MORE, REMOVE, CAPACITY, SECONDS, EDIT_COUNT };

static void apply_random_edit(test_rng *rng, mb_layout *layout) {
    mb_object *object = &layout->objects[rng_next_below(rng, layout->object_count)];
    const int offset = rng_next_between(rng, -3, 3), face = rng_next_below(rng, 2) * SLOTS_PER_SIDE;
    const int near = (object->slot + offset + MB_SLOTS) % MB_SLOTS;
    switch (rng_next_below(rng, EDIT_COUNT)) {
    case MOVE:
        object->slot = near;
        break;
    case FLIP:
        object->kind = mb_kind_opposite(object->kind);
        break;
    case TOGGLE_GHOST:
        object->ghost = !object->ghost;
        break;
    case REMOVE:
        *object = layout->objects[--layout->object_count];
        break;
    case CAPACITY:
        layout->capacity = rng_next_between(rng, 1, MB_DEFAULT_CAPACITY);
        break;
    case SECONDS:
        layout->switch_seconds = rng_next_between(rng, 1, MB_DEFAULT_SWITCH_SECONDS);
        break;
    default:
        mb_layout_add(layout, (mb_kind)rng_next_below(rng, MB_KIND_COUNT), (near + face) % MB_SLOTS,
                      false);
    }
}

mb_layout generate_layout_variation(uint64_t seed, const mb_layout *layout) {
    test_rng rng = {seed};
    mb_layout varied = *layout;
    for (int edits = rng_next_between(&rng, 1, 3); edits > 0;) {
        mb_layout next = varied;
        mb_level level;
        apply_random_edit(&rng, &next);
        if (mb_level_init(&level, &next, nullptr)) {
            varied = next;
            edits--;
        }
    }
    return varied;
}
