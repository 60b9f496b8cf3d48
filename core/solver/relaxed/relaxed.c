/* Initializes the relaxed model for a level, and abstracts concrete states. */
#include "core/solver/relaxed/relaxed.h"

#include <string.h>

#include "core/solver/containers/hash_table.h"

static int intern_slot_set(relaxed_model *model, slot_set slots) {
    const unsigned mask = 2 * MAX_SETS - 1;
    unsigned bucket = (unsigned)mbi_hash_bytes(&slots, sizeof slots) & mask;
    for (; model->set_buckets[bucket] != UINT16_MAX; bucket = (bucket + 1) & mask) {
        if (slot_set_is_equal(model->sets[model->set_buckets[bucket]], slots)) {
            return model->set_buckets[bucket];
        }
    }
    if (model->set_count == MAX_SETS) {
        return SET_ANYWHERE;
    }
    model->sets[model->set_count] = slots;
    for (int side = 0; side < 2; side++) {
        model->set_sizes[model->set_count][side] = (uint8_t)__builtin_popcountll(slots.sides[side]);
    }
    model->set_buckets[bucket] = (uint16_t)model->set_count;
    return model->set_count++;
}

void mbi_set_item_slots(relaxed_model *model, relaxed_state *state, int item, slot_set slots) {
    state->items[item] =
        make_relaxed_item(get_item_face(state->items[item]), intern_slot_set(model, slots));
}

static void reset_slot_sets(relaxed_model *model) {
    memset(model->set_buckets, 0xff, sizeof model->set_buckets);
    model->set_count = 0;
    intern_slot_set(model, slot_set_make_full());
    intern_slot_set(model, slot_set_make_empty());
    for (int i = model->ordinary_count; i < model->level->item_count; i++) {
        intern_slot_set(model, slot_set_make_single(get_ghost_home(model, i)));
    }
}

void mbi_reclaim_set_ids(relaxed_model *model) {
    if (model->set_count > MAX_SETS / 2) {
        model->set_generation++;
        reset_slot_sets(model);
    }
}

static void index_faces(relaxed_model *model) {
    int face_count = 0;
    for (mb_kind kind = 0; kind < MB_KIND_COUNT; kind++) {
        if (mb_kind_is_item(kind) && kind < mb_kind_opposite(kind)) {
            model->kinds[face_count++] = kind;
            model->kinds[face_count++] = mb_kind_opposite(kind);
        }
    }
    for (int face = 0; face < INERT_FACE; face++) {
        model->faces[model->kinds[face]] = (uint8_t)face;
    }
    for (int face = 0; face < INERT_FACE; face++) {
        for (uint32_t kinds = mb_kind_about(model->kinds[face])->acts_on; kinds;
             kinds &= kinds - 1) {
            const mb_kind kind = (mb_kind)__builtin_ctz(kinds);
            model->cancels[face] |= mb_kind_is_item(kind) ? 1U << model->faces[kind] : 0;
            model->targets[face] |= model->level->obstacles_of_kind[kind];
        }
    }
}

static void index_obstacle(relaxed_model *model, int obstacle) {
    const mb_object *object = &model->level->obstacles[obstacle];
    const solver_gimmick *gimmick = mbi_get_solver_gimmick(object->kind);
    const mb_kind_info *info = mb_kind_about(object->kind);
    model->item_limits[get_slot_side(object->slot)] -= gimmick->load;
    model->blockers |= (uint32_t)(gimmick->crossing == CROSSING_BLOCKED) << obstacle;
    model->gates |= (uint32_t)(gimmick->crossing == CROSSING_ONE_WAY) << obstacle;
    model->mirrors |= (uint32_t)(gimmick->crossing == CROSSING_FLIPS_ITEMS) << obstacle;
    model->breakables |= (uint32_t)gimmick->is_removed_at_zero << obstacle;
    model->hop_stoppers |= (uint32_t)info->stops_hops << obstacle;
    if (info->cover_radius >= 0) {
        model->covers[obstacle] =
            slot_set_make_between(wrap_slot(object->slot - info->cover_radius - 1),
                                  wrap_slot(object->slot + info->cover_radius + 1));
    }
    if (object->kind == MB_GOAL && object->ghost) {
        model->ghost_goal_slots =
            slot_set_union(model->ghost_goal_slots,
                           slot_set_make_between(wrap_slot(object->slot - MAX_TOUCH_SLOTS - 1),
                                                 wrap_slot(object->slot + MAX_TOUCH_SLOTS + 1)));
    }
    model->obstacle_pairs[obstacle] = NO_PAIR;
    for (int face = 0; face < INERT_FACE; face++) {
        if (model->targets[face] >> obstacle & 1U) {
            model->obstacle_pairs[obstacle] = (uint8_t)(face / 2);
        }
    }
}

static void index_items(relaxed_model *model) {
    const mb_level *level = model->level;
    model->ordinary_count = level->item_count - __builtin_popcount(level->ghost_items);
    for (int i = 0, ordinary = 0, ghost = model->ordinary_count; i < level->item_count; i++) {
        model->level_items[level->items[i].ghost ? ghost++ : ordinary++] = i;
        model->item_totals += (hit_counts)1 << 8 * (model->faces[level->items[i].kind] / 2) |
                              (hit_counts)1 << TOTAL_HITS_SHIFT;
    }
}

void mbi_init_relaxed_model(relaxed_model *model, const mb_level *level) {
    memset(model, 0, offsetof(relaxed_model, graph));
    model->level = level;
    model->item_limits[MB_FRONT] = model->item_limits[MB_BACK] = level->capacity;
    index_faces(model);
    for (int i = 0; i < level->obstacle_count; i++) {
        index_obstacle(model, i);
    }
    index_items(model);
    mbi_compute_ranges(model);
    mbi_init_zone_graph(&model->graph, level);
    model->pad_zone = level->pad == MB_NONE ? MB_NONE : model->graph.zone_at_slot[level->pad];
    for (int i = 0; i < model->graph.count; i++) {
        for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
            const int blocker = model->graph.zones[i].blockers[direction];
            model->has_border_wall |= model->graph.zones[i].boundaries[direction] == MB_NONE &&
                                      blocker != MB_NONE && !(model->breakables >> blocker & 1U);
        }
    }
    reset_slot_sets(model);
}

uint64_t mbi_encode_world(const mb_level *level, const mb_state *real) {
    uint64_t world = 0;
    for (int i = 0; i < level->obstacle_count; i++) {
        const solver_gimmick *gimmick = mbi_get_solver_gimmick(level->obstacles[i].kind);
        if (gimmick->get_value) {
            const mb_obstacle obstacle = mb_state_obstacle(level, real, i);
            world = replace_obstacle_value(world, i, gimmick->get_value(&obstacle));
        }
    }
    return world;
}

static void abstract_items(relaxed_model *model, const mb_state *real, relaxed_state *state) {
    for (int i = 0; i < model->level->item_count; i++) {
        const mb_item item = mb_state_item(model->level, real, model->level_items[i]);
        state->items[i] = item.place == MB_GONE
                              ? ITEM_GONE
                              : make_relaxed_item(model->faces[item.kind], SET_EMPTY);
        if (item.place == MB_HELD) {
            state->held = i;
        } else if (item.place != MB_GONE) {
            mbi_set_item_slots(model, state, i, slot_set_make_single(item.slot));
            state->resting_count += item.solid;
            state->front_count = interval_shift(state->front_count,
                                                item.solid && get_slot_side(item.slot) == MB_FRONT);
        }
    }
}

relaxed_state mbi_make_relaxed_state(relaxed_model *model, const mb_state *real) {
    const mb_level *level = model->level;
    const int ticks_left = mb_state_switch_left(real), coordinate = get_coordinate(real->position);
    relaxed_state state = {.world = mbi_encode_world(level, real),
                           .zone = mbi_find_zone(&model->graph, real->position),
                           .is_switch_on =
                               ticks_left > 0 && (level->ghost_items || level->ghost_obstacles),
                           .held = MB_NONE,
                           .timer = {.window = {coordinate, coordinate},
                                     .elapsed = level->switch_ticks - ticks_left,
                                     .opening_wall = MB_NONE}};
    abstract_items(model, real, &state);
    model->unstarted_walls = 0;
    for (uint32_t walls = model->blockers & ~model->breakables; walls; walls &= walls - 1) {
        const int wall = __builtin_ctz(walls);
        model->unstarted_walls |= (uint32_t)(mb_state_obstacle(level, real, wall).phase == 0)
                                  << wall;
    }
    return state;
}
