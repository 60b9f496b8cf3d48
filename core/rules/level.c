/* Builds a level from a valid layout: the sorted objects, the lookup tables and the hash. */
#include "core/rules/gimmicks/dispatch.h"
#include "core/rules/hash.h"
#include "core/rules/validate.h"

/* The number of kinds in rules version 1, whose codes in the level hash are fixed. */
enum { FIRST_RELEASE_KIND_COUNT = 20 };

static_assert(2 * MB_SLOTS * MB_MAX_KINDS <= UINT16_MAX, "an object's code must fit in two bytes");
static_assert(MB_SLOTS <= UINT8_MAX && MB_MAX_CAPACITY <= UINT8_MAX,
              "the start slot and the capacity must each fit in one byte of the level hash");

static int get_sort_key(mb_object object) {
    return (object.slot * MB_MAX_KINDS + object.kind) * 2 + object.ghost;
}

/* Returns the unique code of `object` in the level hash. Each later kind has its own block of
 * MB_SLOTS codes above those of the first kinds, so the code does not depend on MB_KIND_COUNT. */
static int encode_object(mb_object object) {
    const int code = (int)object.kind < FIRST_RELEASE_KIND_COUNT
                         ? object.slot * FIRST_RELEASE_KIND_COUNT + object.kind
                         : object.kind * MB_SLOTS + object.slot;
    return code * 2 + object.ghost;
}

static void insert_object_sorted(mb_object *objects, int32_t *count, mb_object object) {
    int index = (*count)++;
    for (; index > 0 && get_sort_key(objects[index - 1]) > get_sort_key(object); index--) {
        objects[index] = objects[index - 1];
    }
    objects[index] = object;
}

static void index_items(mb_level *level) {
    for (int slot = 0; slot < MB_SLOTS; slot++) {
        level->ghost_home[slot] = MB_NONE;
    }
    for (int i = 0; i < level->item_count; i++) {
        if (level->items[i].ghost) {
            level->ghost_items |= 1U << i;
            level->ghost_home[level->items[i].slot] = (int8_t)i;
        }
    }
}

static void set_bit_around_slot(uint32_t *masks, int slot, int radius, uint32_t bit) {
    for (int offset = -radius; offset <= radius; offset++) {
        masks[wrap_slot(slot + offset)] |= bit;
    }
}

static void index_obstacles(mb_level *level) {
    level->pad = MB_NONE;
    for (int i = 0; i < level->obstacle_count; i++) {
        const mb_object *obstacle = &level->obstacles[i];
        level->obstacles_of_kind[obstacle->kind] |= 1U << i;
        level->ghost_obstacles |= (uint32_t)obstacle->ghost << i;
        const gimmick_descriptor *gimmick = get_gimmick(obstacle->kind);
        RUN_HOOK(index_obstacle, level, i);
        level->side_walls[get_slot_side(obstacle->slot)] += gimmick->counts_as_load;
        const int cover_radius = get_kind_info(obstacle->kind)->cover_radius;
        if (cover_radius >= 0) {
            set_bit_around_slot(level->covering, obstacle->slot, cover_radius, 1U << i);
            set_bit_around_slot(level->nearby, obstacle->slot, NEARBY_SLOTS, 1U << i);
        }
    }
}

/* Sets level->next_far for `direction`: for each slot, the distance in slots to the first obstacle
 * that is more than NEARBY_SLOTS away. */
static void index_far_obstacles(mb_level *level, int direction) {
    bool is_occupied[MB_SLOTS] = {false};
    for (int i = 0; i < level->obstacle_count; i++) {
        is_occupied[level->obstacles[i].slot] = true;
    }
    int gap = 0;
    for (int i = 0; i < MB_SLOTS; i++) {
        const int slot = wrap_slot(level->obstacles[0].slot - direction * i);
        gap = is_occupied[slot] ? 0 : gap + 1;
        level->next_far[direction > 0][wrap_slot(slot - direction * (NEARBY_SLOTS + 1))] =
            (uint8_t)(gap + NEARBY_SLOTS + 1);
    }
}

static uint8_t *write_object_codes(uint8_t *out, const mb_object *objects, int count) {
    for (int i = 0; i < count; i++) {
        out = write_little_endian(out, encode_object(objects[i]), 2);
    }
    return out;
}

static uint64_t hash_level(const mb_level *level) {
    uint8_t bytes[4 + 2 * MB_MAX_OBJECTS];
    uint8_t *end = write_little_endian(bytes, level->start, 1);
    end = write_little_endian(end, level->capacity, 1);
    end =
        write_little_endian(end, level->obstacles_of_kind[MB_SWITCH] ? level->switch_ticks : 0, 2);
    end = write_object_codes(end, level->items, level->item_count);
    end = write_object_codes(end, level->obstacles, level->obstacle_count);
    return mbi_compute_xxh64(bytes, (size_t)(end - bytes));
}

bool mb_level_init(mb_level *level, const mb_layout *layout, mb_error *error) {
    mb_layout resolved = *layout;
    resolved.capacity = mb_layout_get_capacity(layout);
    resolved.switch_seconds = mb_layout_get_switch_seconds(layout);
    const mb_error result = mbi_validate_layout(&resolved);
    if (error) {
        *error = result;
    }
    if (result.code != MB_OK) {
        return false;
    }
    *level = (mb_level){.start = resolved.start,
                        .capacity = resolved.capacity,
                        .switch_ticks = resolved.switch_seconds * MB_TICKS_PER_SECOND};
    for (int i = 0; i < resolved.object_count; i++) {
        if (mb_kind_is_item(resolved.objects[i].kind)) {
            insert_object_sorted(level->items, &level->item_count, resolved.objects[i]);
        } else {
            insert_object_sorted(level->obstacles, &level->obstacle_count, resolved.objects[i]);
        }
    }
    index_items(level);
    index_obstacles(level);
    index_far_obstacles(level, -1);
    index_far_obstacles(level, 1);
    level->hash = hash_level(level);
    return true;
}
