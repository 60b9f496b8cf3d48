/* An admissible heuristic. A route is a walk to a goal from the player or from the UFO's pad; for a
 * ghost goal it passes a switch and ends within the switch time. The estimate is the fewest hits
 * that open a route, among the routes for which enough items can be reached. Faces are ignored. */
#include "core/solver/relaxed/relaxed.h"

enum { MAX_FRONTIERS = 2 * DIRECTION_COUNT };

/* Hit counts that exceed every possible item supply. */
static constexpr hit_counts UNOPENABLE = UINT64_C(0x7f7f7f7f7f7f7f7f);

/* A walk in one direction that opens every obstacle that it reaches. */
typedef struct frontier {
    hit_counts hits;
    int zone, direction;
    int crossed_count;
    uint32_t opened;   /* mask of the obstacles that the walk has opened */
    int distance_left; /* while `is_switch_on`: the units that can be dashed from `window` */
    interval window;
    bool is_switch_on;
} frontier;

/* Returns whether each count of `a` is at most the corresponding count of `b`. */
static bool is_within_counts(hit_counts a, hit_counts b) {
    const hit_counts high_bits = UINT64_C(0x8080808080808080);
    return (((b | high_bits) - a) & high_bits) == high_bits;
}

static hit_counts make_hit_counts(int pair, int count) {
    return (hit_counts)count << 8 * pair | (hit_counts)count << TOTAL_HITS_SHIFT;
}

static void open_obstacle(const relaxed_model *model, uint64_t world, frontier *walk,
                          int obstacle) {
    const uint32_t ignored =
        walk->opened | (walk->is_switch_on ? 0 : model->level->ghost_obstacles);
    if (obstacle == MB_NONE || (ignored >> obstacle & 1U)) {
        return;
    }
    const int value = get_obstacle_value(world, obstacle);
    const int count = model->gates >> obstacle & 1U ? value != walk->direction : value;
    if (count > 0 &&
        (walk->hits == UNOPENABLE || count > __builtin_popcount(model->suppliers[obstacle]))) {
        walk->hits = UNOPENABLE;
    } else if (count > 0) {
        walk->hits += make_hit_counts(model->obstacle_pairs[obstacle], count);
        walk->opened |= 1U << obstacle;
    }
}

static void advance_frontier(const relaxed_model *model, uint64_t world, frontier *walk) {
    const track_zone *zone = &model->graph.zones[walk->zone];
    const int end = walk->direction == RIGHT ? zone->extent.last : zone->extent.first;
    open_obstacle(model, world, walk, zone->boundaries[walk->direction]);
    walk->distance_left -= interval_get_gap(walk->window, (interval){end, end}) + 1;
    walk->zone = zone->neighbors[walk->direction];
    zone = &model->graph.zones[walk->zone];
    const int entry = walk->direction == RIGHT ? zone->extent.first : zone->extent.last;
    walk->window = (interval){entry, entry};
    walk->crossed_count++;
}

static bool is_dominated(const reachable_region *region, hit_counts hits) {
    for (int i = 0; i < region->route_count; i++) {
        if (is_within_counts(region->routes[i], hits)) {
            return true;
        }
    }
    return false;
}

/* If the list is full, the last route is replaced by the bytewise minimum of it and `hits`. */
static void record_route(reachable_region *region, hit_counts hits) {
    if (is_dominated(region, hits)) {
        return;
    }
    for (int i = region->route_count - 1; i >= 0; i--) {
        if (is_within_counts(hits, region->routes[i])) {
            region->routes[i] = region->routes[--region->route_count];
        }
    }
    if (region->route_count == MAX_ROUTES) {
        const hit_counts last = region->routes[--region->route_count];
        for (hit_counts byte = UINT8_MAX; byte; byte <<= 8) {
            hits = (last & byte) < (hits & byte) ? (hits & ~byte) | (last & byte) : hits;
        }
    }
    region->routes[region->route_count++] = hits;
}

/* Returns `walk` after it opens the blockers whose collision boxes cover all of `window` in its
 * zone. */
static frontier uncover_window(const relaxed_model *model, uint64_t world, frontier walk,
                               interval window) {
    const track_zone *zone = &model->graph.zones[walk.zone];
    open_obstacle(model, world, &walk,
                  window.last < zone->unblocked.first ? zone->blockers[LEFT] : MB_NONE);
    open_obstacle(model, world, &walk,
                  window.first > zone->unblocked.last ? zone->blockers[RIGHT] : MB_NONE);
    return walk;
}

static void record_goals(const relaxed_model *model, reachable_region *region,
                         const frontier *walk) {
    const track_zone *zone = &model->graph.zones[walk->zone];
    const uint32_t ghosts = model->level->ghost_obstacles;
    for (uint32_t goals = zone->goals & (walk->is_switch_on ? ghosts : ~ghosts); goals;
         goals &= goals - 1) {
        const interval window = mbi_get_touch_window(model->level, zone, __builtin_ctz(goals));
        if (!walk->is_switch_on || interval_get_gap(walk->window, window) <= walk->distance_left) {
            record_route(region, uncover_window(model, region->world, *walk, window).hits);
        }
    }
}

static bool should_extend_frontier(const relaxed_model *model, const reachable_region *region,
                                   const frontier *walk) {
    return walk->crossed_count <= model->graph.count &&
           is_within_counts(walk->hits, model->item_totals) && !is_dominated(region, walk->hits);
}

/* Records the routes to ghost goals that start with `start` and have `ticks` ticks left. */
static void find_timed_routes(const relaxed_model *model, reachable_region *region, frontier start,
                              int ticks) {
    start.is_switch_on = true;
    start.crossed_count = 0;
    start.distance_left = ticks * MB_DASH_UNITS;
    for (start.direction = 0; start.direction < DIRECTION_COUNT; start.direction++) {
        for (frontier walk = start;
             walk.distance_left >= 0 && should_extend_frontier(model, region, &walk);
             advance_frontier(model, region->world, &walk)) {
            record_goals(model, region, &walk);
        }
    }
}

/* Records the routes to ghost goals from a press at `start.window`, on foot and by a ride. */
static void find_routes_after_press(const relaxed_model *model, reachable_region *region,
                                    frontier start) {
    find_timed_routes(model, region, start, model->level->switch_ticks);
    if (model->pad_zone != MB_NONE) {
        const int pad = get_coordinate(model->level->pad * MB_SLOT_UNITS);
        start.zone = model->pad_zone;
        start.window = (interval){pad, pad};
        find_timed_routes(model, region, start, model->level->switch_ticks - MB_RIDE_TICKS);
    }
}

static int init_frontiers(const relaxed_model *model, int zone, frontier *walks) {
    const int count = model->pad_zone == MB_NONE ? DIRECTION_COUNT : MAX_FRONTIERS;
    for (int i = 0; i < count; i++) {
        walks[i] = (frontier){.zone = i < DIRECTION_COUNT ? zone : model->pad_zone,
                              .direction = i % DIRECTION_COUNT};
    }
    return count;
}

static void find_routes(const relaxed_model *model, reachable_region *region) {
    const mb_level *level = model->level;
    const bool has_ghost_goal = level->obstacles_of_kind[MB_GOAL] & level->ghost_obstacles;
    frontier walks[MAX_FRONTIERS];
    const int count = init_frontiers(model, region->zone, walks);
    region->route_count = 0;
    if (has_ghost_goal && region->is_switch_on) {
        frontier start = walks[0];
        start.window = model->graph.zones[region->zone].extent;
        find_routes_after_press(model, region, start);
    }
    for (frontier *walk = walks; walk < walks + count; walk++) {
        for (; should_extend_frontier(model, region, walk);
             advance_frontier(model, region->world, walk)) {
            const track_zone *zone = &model->graph.zones[walk->zone];
            record_goals(model, region, walk);
            for (uint32_t mask = has_ghost_goal ? zone->switches : 0; mask; mask &= mask - 1) {
                frontier start = *walk;
                start.window = mbi_get_touch_window(level, zone, __builtin_ctz(mask));
                find_routes_after_press(model, region, start);
            }
        }
    }
}

/* The reachable items, computed as a fixpoint: each item may open a route to more items. */
typedef struct supply_search {
    const relaxed_model *model;
    const relaxed_state *state;
    frontier walks[MAX_FRONTIERS];
    int walk_count;
    slot_set reached;
    uint64_t zones;
    bool has_switch;
    uint32_t missing; /* mask of the items that have not been reached */
    hit_counts supply;
} supply_search;

/* Returns whether any item was reached for the first time. */
static bool collect_items(supply_search *search) {
    const relaxed_model *model = search->model;
    const uint32_t old_missing = search->missing;
    for (uint32_t mask = old_missing; mask; mask &= mask - 1) {
        const int i = __builtin_ctz(mask);
        const relaxed_item item = search->state->items[i];
        if (i == search->state->held ||
            (i < count_solid_items(model, search->state) &&
             slot_set_has_overlap(get_item_slots(model, item), search->reached)) ||
            (i >= model->ordinary_count && search->has_switch &&
             slot_set_has_slot(search->reached, get_ghost_home(model, i)))) {
            search->supply += make_hit_counts(get_item_face(item) / 2, 1);
            search->missing &= ~(1U << i);
        }
    }
    return search->missing != old_missing;
}

/* Advances each frontier as far as the supply allows, and returns whether that reaches more items.
 */
static bool extend_supply(supply_search *search) {
    const relaxed_model *model = search->model;
    for (frontier *walk = search->walks; walk < search->walks + search->walk_count; walk++) {
        while (walk->crossed_count < model->graph.count) {
            const track_zone *zone = &model->graph.zones[walk->zone];
            frontier next = *walk;
            search->reached = slot_set_union(search->reached, zone->slots);
            search->zones |= UINT64_C(1) << walk->zone;
            search->has_switch |= zone->switches != 0;
            advance_frontier(model, search->state->world, &next);
            if (!is_within_counts(next.hits, search->supply)) {
                break;
            }
            *walk = next;
        }
    }
    return collect_items(search);
}

static uint32_t get_ordinary_items(const relaxed_model *model) {
    return (uint32_t)((UINT64_C(1) << model->ordinary_count) - 1);
}

static void init_supply_search(supply_search *search, const relaxed_model *model,
                               const relaxed_state *state, slot_set reached) {
    search->model = model;
    search->state = state;
    search->reached = reached;
    search->zones = 0;
    search->has_switch = false;
    search->missing = 0;
    search->supply = 0;
    for (int i = 0; i < model->level->item_count; i++) {
        search->missing |= (uint32_t)(get_item_face(state->items[i]) < INERT_FACE) << i;
    }
    search->missing &= model->useful_items | get_ordinary_items(model);
    collect_items(search);
}

static int get_min_hits(const reachable_region *region, hit_counts supply) {
    int min_hits = DEAD_END;
    for (int i = 0; i < region->route_count; i++) {
        if (is_within_counts(region->routes[i], supply)) {
            min_hits = get_min(min_hits, (int)(region->routes[i] >> TOTAL_HITS_SHIFT));
        }
    }
    return min_hits;
}

int mbi_estimate_throws(relaxed_model *model, const relaxed_state *state) {
    reachable_region *region = mbi_get_region(model, state);
    if (region->route_count == MB_NONE) {
        find_routes(model, region);
    }
    const int min_hits = get_min_hits(region, model->item_totals);
    supply_search search;
    init_supply_search(&search, model, state, region->slots);
    if (get_min_hits(region, search.supply) > min_hits) {
        search.walk_count = init_frontiers(model, state->zone, search.walks);
        while (extend_supply(&search) && get_min_hits(region, search.supply) > min_hits) {
        }
    }
    return get_min_hits(region, search.supply);
}

static void run_supply_search(supply_search *search, const relaxed_model *model,
                              const relaxed_state *state) {
    init_supply_search(search, model, state, slot_set_make_empty());
    search->walk_count = init_frontiers(model, state->zone, search->walks);
    while (extend_supply(search)) {
    }
}

uint64_t mbi_find_supplied_zones(const relaxed_model *model, const relaxed_state *state) {
    supply_search search;
    run_supply_search(&search, model, state);
    return search.zones;
}

int mbi_find_unsupplied_barrier(const relaxed_model *model, const relaxed_state *state) {
    const mb_level *level = model->level;
    supply_search search;
    run_supply_search(&search, model, state);
    for (uint32_t goals = level->obstacles_of_kind[MB_GOAL]; goals; goals &= goals - 1) {
        const int slot = level->obstacles[__builtin_ctz(goals)].slot;
        if (slot_set_has_slot(search.reached, slot) && !(level->covering[slot] & model->blockers)) {
            return MB_NONE;
        }
    }
    const frontier *walk = &search.walks[RIGHT];
    /* A ghost that cannot be used in time is not a shortage of items. */
    const uint32_t late_ghosts = ~(model->useful_items | get_ordinary_items(model));
    const int barrier = model->graph.zones[walk->zone].boundaries[RIGHT];
    if (walk->crossed_count >= model->graph.count) {
        return MB_NONE;
    }
    for (int i = 0; i < level->item_count; i++) {
        if ((late_ghosts >> i & 1U) &&
            get_item_face(state->items[i]) / 2 == model->obstacle_pairs[barrier]) {
            return MB_NONE;
        }
    }
    return barrier;
}
