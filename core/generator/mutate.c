
#include "core/generator/mutate.h"

#include "core/solver/random.h"
#include "core/track/slot_set.h"

enum { MAX_PLACEMENT_ATTEMPTS = 24, NEAR_SLOTS = 7, THROWS_PER_FLAME = 7 };

/* The kinds that are used without being requested. The lists are explicit, so that adding a kind to
 * the game changes no generated level. */
static constexpr uint32_t DEFAULT_BARRIERS =
    1U << MB_BOX | 1U << MB_PADLOCK | 1U << MB_FLAME | 1U << MB_WALL | MB_GATE_KIND_MASK;
static constexpr uint32_t DEFAULT_DEVICES = 1U << MB_MIRROR | 1U << MB_SWITCH | 1U << MB_UFO;

static mb_kind draw_kind(layout_mutator *mutator, uint32_t kinds) {
    return (mb_kind)draw_bit(&mutator->rng_state, kinds);
}

static bool is_barrier(mb_kind kind) {
    return mb_kind_about(kind)->stops_hops;
}

static uint32_t select_barriers(uint32_t kinds) {
    for (mb_kind kind = 0; kind < MB_KIND_COUNT; kind++) {
        kinds &= ~((uint32_t)!is_barrier(kind) << kind);
    }
    return kinds;
}

/* Returns a kind mask of the items that act on `obstacle`, and their opposites. */
static uint32_t get_item_kinds_targeting(mb_kind obstacle) {
    uint32_t tools = 0;
    for (mb_kind item = 0; item < MB_KIND_COUNT; item++) {
        if (mb_kind_about(item)->acts_on >> obstacle & 1U) {
            tools |= 1U << item | 1U << mb_kind_opposite(item);
        }
    }
    return tools;
}

static int count_kind(const mb_layout *layout, mb_kind kind) {
    int count = 0;
    for (int i = 0; i < layout->object_count; i++) {
        count += layout->objects[i].kind == kind;
    }
    return count;
}

void mbi_remove_object(mb_layout *layout, int object) {
    layout->objects[object] = layout->objects[--layout->object_count];
}

static uint32_t get_object_kinds(mb_object object) {
    return 1U << object.kind | (object.ghost ? MB_RECIPE_GHOST : 0);
}

uint32_t mbi_get_recipe_kinds(const mb_layout *layout) {
    uint32_t kinds = 0;
    for (int i = 0; i < layout->object_count; i++) {
        kinds |= get_object_kinds(layout->objects[i]);
    }
    return kinds;
}

void mbi_remove_kinds(mb_layout *layout, uint32_t kinds) {
    /* A ghost is invalid without a switch. */
    kinds |= kinds & 1U << MB_SWITCH ? MB_RECIPE_GHOST : 0;
    for (int i = layout->object_count - 1; i >= 0; i--) {
        if (get_object_kinds(layout->objects[i]) & kinds) {
            mbi_remove_object(layout, i);
        }
    }
}

/* Most slots are drawn beside or beneath an existing object, where objects interact. */
static int draw_slot(layout_mutator *mutator, const mb_layout *layout) {
    const int variant = draw_below(&mutator->rng_state, 4);
    if (variant == 0) {
        return draw_below(&mutator->rng_state, MB_SLOTS);
    }
    const int neighbour =
        layout->objects[draw_below(&mutator->rng_state, layout->object_count)].slot;
    const int spread = variant == 1 ? 2 : NEAR_SLOTS;
    const int slot =
        wrap_slot(neighbour + draw_below(&mutator->rng_state, 2 * spread + 1) - spread);
    return variant == 3 ? slot : get_slot_beneath(slot);
}

static bool try_adding_object(mb_layout *layout, mb_kind kind, int slot, bool ghost) {
    mb_level level;
    if (!mb_layout_add(layout, kind, slot, ghost)) {
        return false;
    }
    const bool valid = mb_level_init(&level, layout, nullptr);
    layout->object_count -= !valid;
    return valid;
}

static void add_object_at_random_slot(layout_mutator *mutator, mb_layout *layout, mb_kind kind,
                                      bool ghost) {
    for (int i = 0; i < MAX_PLACEMENT_ATTEMPTS &&
                    !try_adding_object(layout, kind, draw_slot(mutator, layout), ghost);
         i++) {
    }
}

static void add_items_targeting_obstacle(layout_mutator *mutator, mb_layout *layout,
                                         mb_kind obstacle) {
    const int lives = mb_kind_about(obstacle)->lives;
    for (int i = 0; get_item_kinds_targeting(obstacle) && (i < lives || i == 0); i++) {
        const bool ghost =
            count_kind(layout, MB_SWITCH) > 0 && draw_below(&mutator->rng_state, 3) == 0;
        add_object_at_random_slot(mutator, layout,
                                  draw_kind(mutator, get_item_kinds_targeting(obstacle)), ghost);
    }
}

static void add_obstacle(layout_mutator *mutator, mb_layout *layout) {
    const mb_kind kind = draw_kind(mutator, mutator->palette);
    /* Flames are limited, because their three identical hits raise the par without adding
     * difficulty. */
    if (kind != MB_FLAME || count_kind(layout, MB_FLAME) <= mutator->throws / THROWS_PER_FLAME) {
        add_object_at_random_slot(mutator, layout, kind, false);
        add_items_targeting_obstacle(mutator, layout, kind);
    }
}

void mbi_add_missing_kinds(layout_mutator *mutator, mb_layout *layout, uint32_t kinds) {
    const bool needs_ghost = kinds & (MB_RECIPE_GHOST | 1U << MB_SWITCH);
    kinds = (kinds & ~MB_RECIPE_GHOST) | (needs_ghost ? 1U << MB_SWITCH : 0);
    for (kinds &= ~mbi_get_recipe_kinds(layout); kinds; kinds &= kinds - 1) {
        add_object_at_random_slot(mutator, layout, (mb_kind)__builtin_ctz(kinds), false);
    }
    if (needs_ghost && !(mbi_get_recipe_kinds(layout) & MB_RECIPE_GHOST)) {
        mb_object *object = &layout->objects[draw_below(&mutator->rng_state, layout->object_count)];
        object->ghost = mb_kind_about(object->kind)->can_be_ghost;
    }
}

static uint32_t draw_palette(layout_mutator *mutator, const mb_recipe *recipe) {

    uint32_t palette = recipe->kinds & MB_OBSTACLE_KIND_MASK & ~(1U << MB_GOAL);
    for (mb_kind kind = 0; kind < MB_KIND_COUNT; kind++) {
        palette |= select_barriers((uint32_t)((get_item_kinds_targeting(kind) & recipe->kinds) != 0)
                                   << kind);
    }
    for (int i = 0; i < 2 + recipe->throws / 3; i++) {
        palette |= 1U << draw_kind(mutator, DEFAULT_BARRIERS);
    }
    if (draw_below(&mutator->rng_state, 2) == 0) {
        palette |= 1U << draw_kind(mutator, DEFAULT_DEVICES);
    }
    return palette;
}

/* Each hit consumes an item, so a high `throws` needs more than the default capacity. */
static int get_max_capacity(int throws) {
    const int capacity = (2 * throws + 2) / 3;
    return capacity > MB_DEFAULT_CAPACITY ? capacity : MB_DEFAULT_CAPACITY;
}

mb_layout mbi_make_initial_layout(layout_mutator *mutator, const mb_recipe *recipe) {
    mb_layout layout = {.capacity = get_max_capacity(recipe->throws)};
    mutator->throws = recipe->throws;
    mutator->palette = draw_palette(mutator, recipe);
    const int goal = 2 * NEAR_SLOTS + draw_below(&mutator->rng_state, MB_SLOTS - 4 * NEAR_SLOTS);
    mb_layout_add(&layout, MB_GOAL, goal, false);
    mbi_add_missing_kinds(mutator, &layout, mutator->palette & ~select_barriers(mutator->palette));
    for (int side = -1; side <= 1; side += 2) {
        const mb_kind kind = draw_kind(mutator, select_barriers(mutator->palette));
        try_adding_object(&layout, kind,
                          goal + side * (2 + draw_below(&mutator->rng_state, NEAR_SLOTS)), false);
        add_items_targeting_obstacle(mutator, &layout, kind);
    }
    mbi_add_missing_kinds(mutator, &layout, recipe->kinds);
    return layout;
}

static void change_kind(layout_mutator *mutator, mb_object *object) {
    if (mb_kind_about(object->kind)->is_item) {
        object->kind = mb_kind_opposite(object->kind);
    } else if (is_barrier(object->kind)) {
        const uint32_t others = select_barriers(mutator->palette) & ~(1U << MB_FLAME);
        object->kind = others ? draw_kind(mutator, others) : object->kind;
    }
}

void mbi_mutate_layout(layout_mutator *mutator, mb_layout *layout) {
    enum {
        MOVE = 6,
        NUDGE = 8,
        CHANGE = 12,
        ADD = 15,
        ADD_TOOL = 16,
        REMOVE = 18,
        GHOST = 19,
        ALL
    };
    const int chosen = draw_below(&mutator->rng_state, layout->object_count);
    mb_object *object = &layout->objects[chosen];
    const int variant = draw_below(&mutator->rng_state, ALL);
    if (variant < MOVE) {
        object->slot = draw_slot(mutator, layout);
    } else if (variant < NUDGE) {
        object->slot = wrap_slot(object->slot +
                                 draw_below(&mutator->rng_state, 2 * NEAR_SLOTS + 1) - NEAR_SLOTS);
    } else if (variant < CHANGE) {
        change_kind(mutator, object);
    } else if (variant < ADD) {
        add_obstacle(mutator, layout);
    } else if (variant < ADD_TOOL) {
        add_items_targeting_obstacle(mutator, layout, object->kind);
    } else if (variant < REMOVE) {
        mbi_remove_object(layout, chosen);
    } else if (variant < GHOST) {
        object->ghost = !object->ghost;
    } else {
        layout->capacity = get_max_capacity(mutator->throws) - draw_below(&mutator->rng_state, 4);
    }
}
