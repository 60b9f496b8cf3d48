#include "tests/core/solver/timed_layouts.h"

#include "tests/helpers/rng.h"

enum { MAX_ATTEMPTS = 600, GHOST_PERCENT = 40, INSIDE_PERCENT = 70, ENCLOSING_KIND_COUNT = 6 };

static const mb_kind BARRIERS[] = {MB_WALL,    MB_WALL,  MB_BOX,         MB_BOX,
                                   MB_PADLOCK, MB_FLAME, MB_ONEWAY_LEFT, MB_ONEWAY_RIGHT};
static const mb_kind DEVICES[] = {MB_MIRROR, MB_SWITCH, MB_SWITCH};

typedef struct timed_builder {
    test_rng rng;
    mb_layout layout;
    int radius; /* enclosure radius, in slots */
} timed_builder;

static bool try_adding_object(timed_builder *builder, mb_kind kind, int offset, bool may_be_ghost) {
    const bool is_ghost = may_be_ghost && mb_kind_about(kind)->can_be_ghost &&
                          rng_next_below(&builder->rng, 100) < GHOST_PERCENT;
    mb_layout layout = builder->layout;
    mb_level level;
    mb_layout_add(&layout, kind, (layout.start + offset + MB_SLOTS) % MB_SLOTS, is_ghost);
    const bool is_valid = mb_level_init(&level, &layout, nullptr);
    builder->layout = is_valid ? layout : builder->layout;
    return is_valid;
}

static int choose_random_offset(timed_builder *builder, int inside_percent) {
    return rng_next_below(&builder->rng, 100) < inside_percent
               ? rng_next_between(&builder->rng, -builder->radius, builder->radius)
               : rng_next_below(&builder->rng, MB_SLOTS);
}

static int choose_signed_value(timed_builder *builder, int min, int max) {
    const int magnitude = rng_next_between(&builder->rng, min, max);
    return rng_is_one_in(&builder->rng, 2) ? magnitude : -magnitude;
}

/* Adds the goal, the two ends of the enclosure and the switch, as objects 0 to 3. */
static bool add_enclosure(timed_builder *builder) {
    bool is_valid = try_adding_object(
        builder, MB_GOAL, choose_signed_value(builder, builder->radius + 2, MB_SLOTS / 2), false);
    for (int sign = -1; sign <= 1; sign += 2) {
        const mb_kind kind = BARRIERS[rng_next_below(&builder->rng, ENCLOSING_KIND_COUNT)];
        is_valid &= try_adding_object(builder, kind, sign * builder->radius, false);
    }
    is_valid &= try_adding_object(builder, MB_SWITCH,
                                  choose_signed_value(builder, 1, builder->radius - 2), false);
    builder->layout.objects[0].ghost = rng_next_below(&builder->rng, 100) < GHOST_PERCENT;
    if (is_valid && rng_is_one_in(&builder->rng, 2)) {
        try_adding_object(builder, MB_UFO, choose_random_offset(builder, 50), false);
    }
    return is_valid;
}

/* Returns an item kind that acts on one of the obstacles, or its opposite kind, or MB_NO_KIND. */
static mb_kind choose_item_kind(timed_builder *builder, int obstacle_count) {
    const int index = rng_is_one_in(&builder->rng, 2)
                          ? rng_next_between(&builder->rng, 1, 2)
                          : rng_next_below(&builder->rng, obstacle_count);
    for (mb_kind item = 0; item < MB_KIND_COUNT; item++) {
        if (mb_kind_is_in_mask(builder->layout.objects[index].kind, mb_kind_about(item)->acts_on)) {
            return rng_is_one_in(&builder->rng, 2) ? item : mb_kind_opposite(item);
        }
    }
    return MB_NO_KIND;
}

static bool build_layout(timed_builder *builder, int item_count, int obstacle_count) {
    const mb_layout *layout = &builder->layout;
    if (!add_enclosure(builder)) {
        return false;
    }
    for (int i = 0; i < MAX_ATTEMPTS && layout->object_count < obstacle_count; i++) {
        const mb_kind kind = rng_is_one_in(&builder->rng, 3) ? RNG_PICK(&builder->rng, DEVICES)
                                                             : RNG_PICK(&builder->rng, BARRIERS);
        try_adding_object(builder, kind, choose_random_offset(builder, 0), true);
    }
    const int total = layout->object_count + item_count;
    for (int i = 0; i < MAX_ATTEMPTS && layout->object_count < total; i++) {
        const mb_kind item = choose_item_kind(builder, total - item_count);
        if (item != MB_NO_KIND) {
            try_adding_object(builder, item, choose_random_offset(builder, INSIDE_PERCENT), true);
        }
    }
    return layout->object_count == item_count + obstacle_count;
}

mb_layout generate_timed_layout(uint64_t seed, int item_count, int obstacle_count) {
    static const int switch_seconds[] = {2, 3, 4, 6, 10};
    timed_builder builder = {.rng = {seed}};
    do {
        builder.layout = (mb_layout){.start = rng_next_below(&builder.rng, MB_SLOTS)};
        builder.layout.capacity =
            (item_count > 8 ? item_count / 4 : 2) + rng_next_below(&builder.rng, 3);
        builder.layout.switch_seconds = RNG_PICK(&builder.rng, switch_seconds);
        builder.radius = rng_next_between(&builder.rng, 5, 12) + item_count / 4;
    } while (!build_layout(&builder, item_count, obstacle_count));
    return builder.layout;
}
