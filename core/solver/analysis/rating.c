/* Rates a level by seeded playouts of the untimed relaxation. The simulated player prefers the
 * throws that human players try first, and has no lookahead. */
#include "core/solver/random.h"
#include "core/solver/solver.h"

enum {
    PLAYOUT_COUNT = 32,
    STEPS_PER_THROW = 6, /* a playout's step limit per throw; steps include walks and presses */
    /* The limits for one solvability check and for all of them, in states. */
    CHECK_WORK_LIMIT = 600,
    TOTAL_WORK_LIMIT = 20000,
    /* The relative sampling weights of the successors. */
    DIRECT_HIT_WEIGHT = 64,
    MOVEMENT_WEIGHT = 8,
    BOUNCE_WEIGHT = 4,
    REST_WEIGHT = 1
};

typedef struct playout_policy {
    const relaxed_state *state;
    uint64_t rng_state;
    int total_weight;
    relaxed_state next;
    relaxed_action action;
} playout_policy;

typedef struct level_rater {
    mb_solver *solver;
    playout_policy policy;
    uint64_t work;
    /* The first state of the playout with each throw count. */
    relaxed_state states[MAX_PLAN_THROWS + 2];
} level_rater;
static_assert(sizeof(level_rater) <= EXECUTOR_BYTES, "level_rater must fit in EXECUTOR_BYTES");

static int get_successor_weight(const playout_policy *policy, const relaxed_state *next,
                                const relaxed_action *action) {
    if (action->type != ACTION_THROW) {
        return MOVEMENT_WEIGHT;
    }
    if (next->world == policy->state->world) {
        return REST_WEIGHT;
    }
    return action->is_bounce ? BOUNCE_WEIGHT : DIRECT_HIT_WEIGHT;
}

/* Selects one successor by weighted reservoir sampling. */
static void handle_successor(void *context, relaxed_state *next, const relaxed_action *action) {
    playout_policy *policy = context;
    const int weight = get_successor_weight(policy, next, action);
    policy->total_weight += weight;
    if (draw_below(&policy->rng_state, policy->total_weight) < weight) {
        policy->next = *next;
        policy->action = *action;
    }
}

/* Plays until a win, a dead end that the heuristic detects, or a throw beyond `par`. Returns the
 * throw count of a failed playout, or MB_NONE for a win. */
static int run_playout(level_rater *rater, int par) {
    relaxed_model *model = &rater->solver->model;
    playout_policy *policy = &rater->policy;
    mbi_reclaim_set_ids(model);
    relaxed_state state = mbi_make_relaxed_state(model, &rater->solver->start);
    mbi_canonicalize_state(model, &state);
    rater->states[0] = state;
    int throws = 0;
    for (int step = 0; step < STEPS_PER_THROW * (par + 2) && throws <= par &&
                       mbi_estimate_throws(model, &state) != DEAD_END;
         step++) {
        policy->state = &state;
        policy->total_weight = 0;
        mbi_emit_successors(model, &state, (successor_sink){handle_successor, policy, nullptr});
        if (policy->total_weight == 0) {
            break;
        }
        if (policy->action.type == ACTION_WIN) {
            return MB_NONE;
        }
        state = policy->next;
        mbi_canonicalize_state(model, &state);
        if (policy->action.type == ACTION_THROW) {
            rater->states[++throws] = state;
        }
    }
    return throws;
}

/* Returns whether `state` has provably no plan of at most `max_throws` throws. */
static bool is_par_unreachable(level_rater *rater, const relaxed_state *state, int max_throws) {
    mb_solver *solver = rater->solver;
    if (max_throws < 0) {
        return true;
    }
    mbi_astar_begin_relaxed_search(
        &solver->astar, &solver->model, solver->memory, solver->bytes, state,
        (astar_options){.min_throws = max_throws, .max_throws = max_throws});
    while (solver->astar.status == SEARCH_RUNNING && solver->astar.work < CHECK_WORK_LIMIT) {
        mbi_astar_expand_node(&solver->astar);
    }
    rater->work += solver->astar.work;
    return solver->astar.status == SEARCH_EXHAUSTED;
}

/* Returns how many of the `throws` of a failed playout follow the throw that made `par`
 * unreachable. */
static int measure_mistake_delay(level_rater *rater, int throws, int par) {
    int first_lost = throws;
    while (first_lost > 1 &&
           is_par_unreachable(rater, &rater->states[first_lost - 1], par - first_lost + 1)) {
        first_lost--;
    }
    return throws - first_lost;
}

/* Counts the throws of the best solution that bounce, or hit no obstacle. */
static int count_indirect_throws(const mb_solver *solver) {
    mb_state state = solver->given;
    int count = 0;
    bool is_direct = false;
    for (int i = 0; i < solver->best.count; i++) {
        const input_run run = solver->best.runs[i];
        for (const int64_t end = state.tick + run.ticks; state.tick < end && !state.won;) {
            const uint32_t events =
                mb_hold(&solver->level, &state, run.input, end - state.tick, nullptr);
            const uint32_t misses =
                1U << MB_EVENT_BOUNCE | 1U << MB_EVENT_REST | 1U << MB_EVENT_CANCEL;
            const uint32_t hits = 1U << MB_EVENT_HIT | 1U << MB_EVENT_CLEAR | 1U << MB_EVENT_LATCH |
                                  1U << MB_EVENT_TURN;
            count += is_direct && (events & misses);
            is_direct =
                (events & 1U << MB_EVENT_THROW) || (is_direct && !(events & (misses | hits)));
        }
    }
    return count;
}

/* Returns twice the binary logarithm of `numerator` / `denominator`, rounded down. */
static int compute_doubled_log2(int numerator, int denominator) {
    int count = 0;
    while (denominator * denominator << (count + 1) <= numerator * numerator) {
        count++;
    }
    return count;
}

bool mb_solver_rate_level(mb_solver *solver, mb_rating *rating) {
    *rating = (mb_rating){};
    if (!solver->answer.optimal) {
        return false;
    }
    const int par = solver->answer.throws;
    level_rater *rater = (void *)solver->executor;
    int delay_sum = 0, delay_count = 0;
    solver->answer.finished = true;
    solver->model.precision = UNTIMED;
    rater->solver = solver;
    rater->policy.rng_state = rater->work = 0;
    rating->plan_count = PLAYOUT_COUNT;
    for (int i = 0; i < PLAYOUT_COUNT && !solver->start.won; i++) {
        const int throws = run_playout(rater, par);
        rating->failed_plan_count += throws != MB_NONE;
        if (throws != MB_NONE && rater->work < TOTAL_WORK_LIMIT) {
            delay_sum += measure_mistake_delay(rater, throws, par);
            delay_count++;
        }
    }
    rating->mistake_delay = delay_count ? (2 * delay_sum + delay_count) / (2 * delay_count) : 0;
    rating->indirect_throws = count_indirect_throws(solver);
    rating->score =
        par + 2 * rating->indirect_throws +
        2 * rating->mistake_delay * rating->failed_plan_count / PLAYOUT_COUNT +
        compute_doubled_log2(PLAYOUT_COUNT + 1, PLAYOUT_COUNT + 1 - rating->failed_plan_count);
    return true;
}
