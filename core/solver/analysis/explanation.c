/* Explains MB_UNSOLVABLE. The analysis takes a superset of the zones that the player can ever
 * reach, finds the obstacles that separate them from the goals, and counts the items for each.
 * Every statement follows from that superset, so it also holds under the concrete rules. */
#include "core/solver/solver.h"

/* The limit for each search that the explanation runs, in states. */
enum { WORK_LIMIT = 6000 };

typedef struct explainer {
    mb_solver *solver;
    const relaxed_model *model;
    relaxed_state start;
    uint64_t zones; /* a superset of the zones that the player can reach */
    slot_set slots; /* the slots that overlap `zones` */
    bool has_switch;
} explainer;

static mb_explanation make_explanation(mb_cause cause) {
    return (mb_explanation){.cause = cause,
                            .obstacle_kind = MB_NO_KIND,
                            .obstacle_slot = MB_NONE,
                            .item_kind = MB_NO_KIND,
                            .item_slot = MB_NONE,
                            .barrier_kind = MB_NO_KIND,
                            .barrier_slot = MB_NONE};
}

static search_status run_search(mb_solver *solver, astar_options options) {
    options.max_throws = MAX_PLAN_THROWS;
    mbi_astar_begin_search(&solver->astar, &solver->model, solver->memory, solver->bytes,
                           &solver->start, options);
    while (solver->astar.status == SEARCH_RUNNING && solver->astar.work < WORK_LIMIT) {
        mbi_astar_expand_node(&solver->astar);
    }
    return solver->astar.status;
}

/* Returns the mask of the zones of all relaxed states, or 0 if the search reaches WORK_LIMIT or
 * finds a win. */
static uint64_t explore_zones(mb_solver *solver, timer_precision precision) {
    const astar_options options = {.precision = precision, .is_exploring = true};
    uint64_t zones = 0;
    const bool is_complete = run_search(solver, options) == SEARCH_EXHAUSTED;
    for (uint32_t record = 0; is_complete && record < solver->astar.nodes.count; record++) {
        const astar_node node = mbi_astar_read_node(&solver->astar, record);
        const relaxed_state state = mbi_astar_unpack_state(
            &solver->model, hash_table_get_key(&solver->astar.nodes, record), &node);
        const reachable_region *region = mbi_get_region(&solver->model, &state);
        zones |= is_timer_tracked(&solver->model, &state) ? UINT64_C(1) << state.zone
                                                          : region->zones[0] | region->zones[1];
    }
    return zones;
}

static void set_reached_zones(explainer *context, uint64_t zones) {
    context->zones = zones;
    context->slots = slot_set_make_empty();
    context->has_switch = context->start.is_switch_on;
    for (; zones; zones &= zones - 1) {
        const track_zone *zone = &context->model->graph.zones[__builtin_ctzll(zones)];
        context->slots = slot_set_union(context->slots, zone->slots);
        context->has_switch |= zone->switches != 0;
    }
}

/* Advances `*zone` in `direction` to the first reached zone. Returns the last obstacle that was
 * passed, or MB_NONE if there is none. */
static int find_frontier(const explainer *context, int *zone, int direction) {
    int obstacle = MB_NONE;
    while (!(context->zones >> *zone & 1U)) {
        const track_zone *current = &context->model->graph.zones[*zone];
        obstacle =
            current->boundaries[direction] != MB_NONE ? current->boundaries[direction] : obstacle;
        *zone = current->neighbors[direction];
    }
    return obstacle;
}

/* Counts the hits that the item pair of `obstacle` must make on the route to `obstacle` through
 * `zone`. The route starts at the player or the pad, whichever is in `direction` from `zone`. */
static int count_required_hits(const explainer *context, int obstacle, int zone, int direction) {
    const relaxed_model *model = context->model;
    const bool is_gate = model->gates >> obstacle & 1U;
    int count = is_gate ? 1 : get_obstacle_value(context->start.world, obstacle);
    while (zone != context->start.zone && zone != model->pad_zone) {
        const int other = model->graph.zones[zone].boundaries[direction];
        if (other != MB_NONE && other != obstacle && !model->level->obstacles[other].ghost &&
            model->obstacle_pairs[other] == model->obstacle_pairs[obstacle]) {
            const int value = get_obstacle_value(context->start.world, other);
            count += is_gate ? value == direction : value;
        }
        zone = model->graph.zones[zone].neighbors[direction];
    }
    return count;
}

static mb_kind get_obstacle_kind(const explainer *context, int obstacle) {
    return mb_state_obstacle(context->model->level, &context->solver->start, obstacle).kind;
}

/* Returns the kind that opens `obstacle` for a walk in `direction`. */
static mb_kind get_opening_kind(const explainer *context, int obstacle, int direction) {
    const relaxed_model *model = context->model;
    const int face = 2 * model->obstacle_pairs[obstacle];
    const int value = get_obstacle_value(context->start.world, obstacle);
    const int result = mbi_get_solver_gimmick(model->level->obstacles[obstacle].kind)
                           ->apply_hit(value, model->kinds[face]);
    const bool opens = model->gates >> obstacle & 1U ? result == direction : result < value;
    return model->kinds[face + !(opens && (model->targets[face] >> obstacle & 1U))];
}

/* Records the unreachable item on `slot`, and the nearer obstacle that separates the player from
 * it. */
static void describe_distant_item(const explainer *context, int slot, mb_explanation *explanation) {
    const mb_level *level = context->model->level;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        int zone = context->model->graph.zone_at_slot[slot];
        const int barrier = find_frontier(context, &zone, direction);
        if (barrier != MB_NONE &&
            (explanation->barrier_slot == MB_NONE ||
             get_slot_distance(slot, level->obstacles[barrier].slot) <
                 get_slot_distance(explanation->item_slot, explanation->barrier_slot))) {
            explanation->cause = MB_CAUSE_ITEM_UNREACHABLE;
            explanation->item_slot = slot;
            explanation->barrier_kind = get_obstacle_kind(context, barrier);
            explanation->barrier_slot = level->obstacles[barrier].slot;
        }
    }
}

/* Stores the item count of `pair` in `explanation`, and records a shortage if there is one. */
static void describe_supply(const explainer *context, int pair, mb_explanation *explanation) {
    const relaxed_model *model = context->model;
    mb_explanation shortage = *explanation;
    int reachable_count = 0;
    for (int i = 0; i < model->level->item_count; i++) {
        const mb_item item = mb_state_item(model->level, &context->solver->start, i);
        if (item.place == MB_GONE || model->faces[item.kind] / 2 != pair) {
            continue;
        }
        const bool is_in_reach =
            slot_set_has_slot(context->slots, item.slot) ||
            (item.ghost && slot_set_has_slot(context->slots, model->level->items[i].slot));
        explanation->item_count++;
        reachable_count += is_in_reach && (!item.ghost || context->has_switch);
        if (!is_in_reach) {
            describe_distant_item(context, item.slot, &shortage);
        }
    }
    if (explanation->item_count < explanation->required_count) {
        explanation->cause = MB_CAUSE_TOO_FEW_ITEMS;
    } else if (reachable_count < explanation->required_count) {
        shortage.item_count = explanation->item_count;
        shortage.cause = shortage.item_slot != MB_NONE ? shortage.cause : MB_CAUSE_NO_SWITCH;
        *explanation = shortage;
    }
}

/* Returns the explanation for `obstacle`, which blocks a walk from `zone` opposite to
 * `direction`. */
static mb_explanation explain_obstacle(const explainer *context, int obstacle, int zone,
                                       int direction) {
    const int pair = context->model->obstacle_pairs[obstacle];
    mb_explanation explanation = make_explanation(MB_CAUSE_NO_THROW);
    explanation.obstacle_kind = get_obstacle_kind(context, obstacle);
    explanation.obstacle_slot = context->model->level->obstacles[obstacle].slot;
    if (pair != NO_PAIR) {
        explanation.item_kind = get_opening_kind(context, obstacle, !direction);
        explanation.required_count = count_required_hits(context, obstacle, zone, direction);
        describe_supply(context, pair, &explanation);
    }
    return explanation;
}

/* Returns the priority of an explanation. An obstacle for which the level never had an item ranks
 * lowest, because no mistake caused it to block. */
static int rank_explanation(const explainer *context, const mb_explanation *explanation) {
    const relaxed_model *model = context->model;
    if (explanation->item_kind == MB_NO_KIND) {
        return explanation->cause != MB_CAUSE_EXHAUSTED;
    }
    const int level_count =
        (int)(model->item_totals >> 8 * (model->faces[explanation->item_kind] / 2) & UINT8_MAX);
    if (level_count < explanation->required_count) {
        return 2 + (level_count > 0);
    }
    return explanation->cause == MB_CAUSE_NO_THROW ? 4 : 5;
}

static void keep_better_explanation(const explainer *context, mb_explanation *best,
                                    mb_explanation candidate) {
    *best =
        rank_explanation(context, &candidate) > rank_explanation(context, best) ? candidate : *best;
}

/* Returns false if a goal that is not a ghost may be touched from a reached zone. */
static bool explain_goal(const explainer *context, int goal, int goal_zone, mb_explanation *best) {
    const relaxed_model *model = context->model;
    const track_zone *zone = &model->graph.zones[goal_zone];
    const interval window = mbi_get_touch_window(model->level, zone, goal);
    const bool is_ghost = model->level->obstacles[goal].ghost;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        int reached = goal_zone;
        const int obstacle = find_frontier(context, &reached, direction);
        if (obstacle != MB_NONE) {
            keep_better_explanation(context, best,
                                    explain_obstacle(context, obstacle, reached, direction));
        }
    }
    if (!(context->zones >> goal_zone & 1U)) {
        return true;
    }
    const int side = window.last < zone->unblocked.first ? LEFT : RIGHT,
              blocker = zone->blockers[side];
    if (!interval_has_overlap(window, zone->unblocked) &&
        get_obstacle_value(context->start.world, blocker) > 0 &&
        !(context->zones >> zone->neighbors[side] & 1U) &&
        (is_ghost || !model->level->obstacles[blocker].ghost)) {
        keep_better_explanation(context, best,
                                explain_obstacle(context, blocker, goal_zone, !side));
        return true;
    }
    if (is_ghost) {
        *best = make_explanation(context->has_switch ? MB_CAUSE_GOAL_TIMEOUT : MB_CAUSE_NO_SWITCH);
    }
    return is_ghost;
}

/* Returns the explanation that follows from the mask `zones`, or MB_CAUSE_EXHAUSTED if there is
 * none. */
static mb_explanation explain_zones(explainer *context, uint64_t zones) {
    mb_explanation best = make_explanation(MB_CAUSE_EXHAUSTED);
    set_reached_zones(context, zones);
    for (int zone = 0; zones && zone < context->model->graph.count; zone++) {
        for (uint32_t goals = context->model->graph.zones[zone].goals; goals; goals &= goals - 1) {
            if (!explain_goal(context, __builtin_ctz(goals), zone, &best)) {
                return make_explanation(MB_CAUSE_EXHAUSTED);
            }
        }
    }
    return best;
}

/* Returns the limit without which the relaxation has a plan, or MB_MECHANIC_NONE. */
static mb_mechanic find_binding_limit(mb_solver *solver) {
    mb_level level = solver->level;
    mb_mechanic limit = MB_MECHANIC_NONE;
    for (int i = 0; i < 2 && limit == MB_MECHANIC_NONE; i++) {
        level.switch_ticks = MB_MAX_SWITCH_SECONDS * MB_TICKS_PER_SECOND;
        level.capacity = i == 0 ? level.capacity : MB_MAX_CAPACITY;
        mbi_init_relaxed_model(&solver->model, &level);
        if (run_search(solver, (astar_options){.is_greedy = true}) == SEARCH_FOUND) {
            const bool has_ghosts = level.ghost_items || level.ghost_obstacles;
            limit = i == 0 && has_ghosts ? MB_MECHANIC_SWITCH : MB_MECHANIC_CAPACITY;
        }
    }
    mbi_init_relaxed_model(&solver->model, &solver->level);
    return limit;
}

bool mb_solver_explain_verdict(mb_solver *solver, mb_explanation *explanation) {
    *explanation = make_explanation(MB_CAUSE_NONE);
    if (solver->answer.verdict != MB_UNSOLVABLE) {
        return false;
    }
    explainer context = {.solver = solver,
                         .model = &solver->model,
                         .start = mbi_make_relaxed_state(&solver->model, &solver->start)};
    *explanation = explain_zones(&context, mbi_find_supplied_zones(&solver->model, &context.start));
    for (timer_precision precision = UNTIMED;
         precision <= TIMED_REGIONS && explanation->cause == MB_CAUSE_EXHAUSTED; precision++) {
        *explanation = explain_zones(&context, explore_zones(solver, precision));
    }
    if (explanation->cause == MB_CAUSE_NO_THROW || explanation->cause == MB_CAUSE_EXHAUSTED) {
        explanation->limit = find_binding_limit(solver);
    }
    return true;
}
