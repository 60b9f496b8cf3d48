/* Computes and caches the strongly connected component of the player's zone. */
#include "core/solver/relaxed/relaxed.h"

bool mbi_can_cross(const relaxed_model *model, const reachable_region *region, int zone,
                   int direction) {
    const track_zone *source = &model->graph.zones[zone];
    const int obstacle = source->boundaries[direction], blocker = source->blockers[direction];
    if (obstacle != MB_NONE && (model->gates >> obstacle & 1U)) {
        return get_obstacle_value(region->world, obstacle) == direction;
    }
    const track_zone *target = &model->graph.zones[source->neighbors[direction]];
    return blocker == MB_NONE || !(region->blocking >> blocker & 1U) ||
           (obstacle == MB_NONE &&
            !interval_is_empty(get_standable_window(target, region->blocking)));
}

slot_set mbi_get_hop_slots(const relaxed_model *model, const reachable_region *region, int zone) {
    slot_set slots = model->graph.zones[zone].slots;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        const track_zone *current = &model->graph.zones[zone];
        for (int i = 1; i < model->graph.count; i++) {
            const int obstacle = current->boundaries[direction];
            if (obstacle != MB_NONE && ((model->hop_stoppers & region->solid) >> obstacle & 1U)) {
                break;
            }
            current = &model->graph.zones[current->neighbors[direction]];
            slots = slot_set_union(slots, current->slots);
        }
    }
    return slots;
}

static void classify_obstacles(const relaxed_model *model, reachable_region *region) {
    uint32_t present = 0, nonzero = 0;
    region->uncovered = slot_set_make_full();
    for (int i = 0; i < model->level->obstacle_count; i++) {
        nonzero |= (uint32_t)(get_obstacle_value(region->world, i) != 0) << i;
        if ((nonzero | ~model->breakables) >> i & 1U) {
            present |= 1U << i;
            region->uncovered = slot_set_subtract(region->uncovered, model->covers[i]);
        }
    }
    region->solid = present & ~(region->is_switch_on ? 0 : model->level->ghost_obstacles);
    region->blocking = region->solid & nonzero & model->blockers;
    for (int face = 0; face < INERT_FACE; face += 2) {
        const bool has_use = ((model->targets[face] | model->targets[face + 1]) & present) ||
                             model->cancels[face] || model->cancels[face + 1];
        region->inert_faces |= has_use ? 0 : 3U << face;
    }
}

/* Returns the mask of the zones from which the player can walk to `region->zone`. */
static uint64_t find_returning_zones(const relaxed_model *model, const reachable_region *region) {
    uint64_t visited = UINT64_C(1) << region->zone;
    for (uint64_t pending = visited; pending;) {
        const track_zone *zone = &model->graph.zones[__builtin_ctzll(pending)];
        pending &= pending - 1;
        for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
            const uint64_t bit = UINT64_C(1) << zone->neighbors[direction];
            if (!(visited & bit) &&
                mbi_can_cross(model, region, zone->neighbors[direction], !direction)) {
                visited |= bit;
                pending |= bit;
            }
        }
    }
    return visited;
}

/* Flood-fills the pairs of zone and mirror parity that are reachable within the mask `allowed`. */
static void flood_zones(const relaxed_model *model, reachable_region *region, uint64_t allowed) {
    uint64_t pending[2] = {UINT64_C(1) << region->zone, 0};
    region->zones[0] = pending[0];
    while (pending[0] | pending[1]) {
        const int parity = pending[0] == 0, zone = __builtin_ctzll(pending[parity]);
        pending[parity] &= pending[parity] - 1;
        const interval window = get_standable_window(&model->graph.zones[zone], region->blocking);
        region->standable[parity] =
            slot_set_union(region->standable[parity], mbi_get_window_slots(window));
        for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
            const uint64_t bit = UINT64_C(1) << model->graph.zones[zone].neighbors[direction];
            const int next_parity = parity ^ is_mirror_boundary(model, zone, direction);
            if ((bit & allowed & ~region->zones[next_parity]) &&
                mbi_can_cross(model, region, zone, direction)) {
                region->zones[next_parity] |= bit;
                pending[next_parity] |= bit;
            }
        }
    }
}

reachable_region *mbi_get_region(relaxed_model *model, const relaxed_state *state) {
    const uint64_t multiplier = UINT64_C(0x9e3779b97f4a7c15);
    const uint64_t hash =
        (state->world * multiplier + (uint64_t)(2 * state->zone + state->is_switch_on)) *
        multiplier;
    const uint64_t index = (hash >> 32) * REGION_CACHE_SIZE >> 32;
    reachable_region *region = &model->regions[index];
    if (model->is_region_cached[index] && region->world == state->world &&
        region->zone == state->zone && region->is_switch_on == state->is_switch_on) {
        return region;
    }
    model->is_region_cached[index] = true;
    *region = (reachable_region){.world = state->world,
                                 .zone = state->zone,
                                 .is_switch_on = state->is_switch_on,
                                 .route_count = MB_NONE};
    classify_obstacles(model, region);
    flood_zones(model, region, find_returning_zones(model, region));
    region->slots = slot_set_union(region->standable[0], region->standable[1]);
    region->canonical_zone = __builtin_ctzll(region->zones[0] | region->zones[1]);
    return region;
}
