/* Runs the strategies in turn until the best win meets the lower bound. A* starts with the coarsest
 * relaxation, and a plan that the executor cannot play is the counterexample that triggers the next
 * precision. The strategies share one memory block, so each restarts in every round, with
 * ROUND_GROWTH times the previous budget. */
#include "core/solver/solver.h"

enum {
    FIRST_BUDGET = 25'000,
    ROUND_GROWTH = 4,
    /* A plan whose execution fails for MAX_EXECUTION_ROUNDS rounds is discarded. */
    MAX_EXECUTION_ROUNDS = 6,
    /* Divisors of a turn's budget, for executing one plan and for the fallback strategies. */
    EXECUTION_DIVISOR = 8,
    FALLBACK_DIVISOR = 8,
    /* The refiner's work budget for finding a faster win with the optimal throw count. */
    POLISH_WORK = 6000,
    MAX_POLISH_WORK = 4 * POLISH_WORK
};

static const astar_options ABSTRACTIONS[] = {
    {.precision = UNTIMED, .allows_joins = true},
    {.precision = UNTIMED},
    {.precision = TIMED_REGIONS, .is_saturating = true, .allows_joins = true},
    {.precision = TIMED_REGIONS, .is_saturating = true},
    {.precision = TIMED_ZONES, .is_saturating = true},
    {.precision = TIMED_ZONES},
    {.precision = TIMED_SLOTS}};
static_assert(sizeof ABSTRACTIONS / sizeof ABSTRACTIONS[0] == ABSTRACTION_COUNT,
              "ABSTRACTIONS must have ABSTRACTION_COUNT rows");

static bool has_ghosts(const mb_level *level) {
    return level->ghost_items || level->ghost_obstacles;
}

static void begin_refinement(mb_solver *solver, int max_throws, uint64_t work) {
    const refine_options options = {.pause_ticks = solver->options.pause_ticks,
                                    .max_throws = max_throws,
                                    .ticks_to_beat = INT64_MAX};
    solver->activity = ACTIVITY_REFINE;
    solver->turn_end = solver->answer.states + work;
    mbi_refiner_begin_search(&solver->refiner, &solver->model, solver->memory, solver->bytes,
                             &solver->start, &solver->plan, options);
}

static astar_options make_search_options(const mb_solver *solver) {
    astar_options options =
        solver->turn < ABSTRACTION_COUNT
            ? ABSTRACTIONS[solver->turn]
            : (astar_options){.precision = has_ghosts(&solver->level) ? TIMED_ZONES : UNTIMED,
                              .limits = {.pause_ticks = solver->options.pause_ticks,
                                         .max_drops = 1 + solver->round % 2 + solver->round / 4},
                              .is_greedy = solver->finest_turn == MB_NONE};
    /* If the bound has not been proved, a win with one more throw is often easy to find. */
    const bool has_slack =
        solver->turn == STRATEGY_PLAN && solver->round > 0 && solver->round % 2 == 0;
    options.max_throws = mbi_solver_get_throw_limit(solver);
    options.min_throws = get_min(solver->answer.lower_bound + has_slack, options.max_throws);
    return options;
}

static uint64_t get_time_slice_budget(const mb_solver *solver) {
    if (solver->turn == STRATEGY_PLAN) {
        return solver->options.pause_ticks > 0 ? solver->budget : solver->budget / 2;
    }
    const bool is_fallback = solver->turn > STRATEGY_PLAN || solver->has_found_plan[solver->turn];
    return solver->budget / (is_fallback ? FALLBACK_DIVISOR : 1);
}

static void begin_time_slice(mb_solver *solver) {
    const int throw_limit = mbi_solver_get_throw_limit(solver);
    solver->turn_end = solver->answer.states + get_time_slice_budget(solver);
    solver->plan_count = 0;
    if (solver->turn == STRATEGY_REFINE) {
        begin_refinement(solver, throw_limit, get_time_slice_budget(solver));
    } else if (solver->turn == STRATEGY_EXHAUSTIVE) {
        solver->activity = ACTIVITY_EXHAUSTIVE;
        mbi_exhaustive_begin_search(&solver->exhaustive, &solver->model, solver->memory,
                                    solver->bytes, &solver->start, throw_limit);
    } else {
        solver->activity = ACTIVITY_SEARCH;

        mbi_astar_begin_search(&solver->astar, &solver->model, solver->memory, solver->bytes,
                               &solver->start, make_search_options(solver));
    }
}

/* Returns whether the abstraction `turn` is the next tighter one after a plan that could not be
 * played. The timer can prune more states than it adds, so from round 2 on the first timed one also
 * runs beside an unfinished untimed search. */
static bool is_next_abstraction(const mb_solver *solver, int turn) {
    if (solver->has_found_plan[turn] || turn <= solver->finest_turn) {
        return false;
    }
    int coarser = turn - 1;
    while (coarser > 0 && solver->is_retired[coarser]) {
        coarser--;
    }
    return coarser < 0 || solver->has_found_plan[coarser] ||
           (ABSTRACTIONS[turn].allows_joins && (solver->has_found_plan[0] || solver->round >= 2));
}

static bool should_run_strategy(const mb_solver *solver, solver_strategy strategy) {
    const int finest = solver->finest_turn;
    const bool can_execute = solver->round < MAX_EXECUTION_ROUNDS;
    if (solver->is_retired[strategy]) {
        return false;
    }
    switch (strategy) {
    case STRATEGY_PLAN:
        return can_execute && (finest == MB_NONE || has_ghosts(&solver->level));
    case STRATEGY_REFINE:
        return solver->has_plan && solver->plan.count <= mbi_solver_get_throw_limit(solver);
    case STRATEGY_EXHAUSTIVE:
        /* The wins of this strategy ignore `pause_ticks`. */
        return finest != MB_NONE && solver->options.pause_ticks == 0;
    default:
        return (int)strategy == finest ? can_execute && solver->finest_round < solver->round
                                       : is_next_abstraction(solver, (int)strategy);
    }
}

static void end_time_slice(mb_solver *solver) {
    for (int i = 0; i < 2 * STRATEGY_COUNT && !mbi_solver_is_decided(solver); i++) {
        solver->turn = (solver->turn + 1) % STRATEGY_COUNT;
        if (solver->turn == 0) {
            solver->round++;
            solver->budget *= ROUND_GROWTH;
        }
        if (should_run_strategy(solver, solver->turn)) {
            begin_time_slice(solver);
            return;
        }
    }
    solver->answer.finished = true;
    solver->answer.out_of_memory &= !mbi_solver_is_decided(solver);
}

/* Ends the turn if its search has stopped or its budget is spent. */
static void end_time_slice_if_finished(mb_solver *solver, search_status status) {
    const bool has_stopped = status == SEARCH_EXHAUSTED || status == SEARCH_OUT_OF_MEMORY;
    if (has_stopped && solver->plan_count == 0 &&
        (solver->turn != STRATEGY_PLAN || status == SEARCH_OUT_OF_MEMORY)) {
        solver->is_retired[solver->turn] = true;
        solver->answer.out_of_memory |= status == SEARCH_OUT_OF_MEMORY;
    }
    if (has_stopped || solver->answer.states >= solver->turn_end) {
        end_time_slice(solver);
    }
}

static void record_memory_use(mb_solver *solver, const hash_table *nodes) {
    if (nodes->count > solver->answer.stored) {
        solver->answer.stored = nodes->count;
        solver->answer.bytes = mbi_hash_table_get_used_bytes(nodes);
    }
}

static void begin_execution(mb_solver *solver) {
    const astar_search *search = &solver->astar;
    if (solver->plan_count++ == 0) {
        solver->plan = search->plan;
        solver->has_plan = true;
        solver->is_retired[STRATEGY_REFINE] = false;
        if (solver->turn < STRATEGY_PLAN) {
            solver->has_found_plan[solver->turn] = true;
            if (!search->has_joined) {
                /* Without a join, this search was also that of the next abstraction. */
                solver->finest_turn = (int)solver->turn + search->options.allows_joins;
                solver->has_found_plan[solver->finest_turn] = true;
                solver->finest_round = solver->round;
            }
        }
    }
    if (!mbi_build_path(&solver->executor->path, search, &solver->start)) {
        solver->turn_end = search->has_joined ? 0 : solver->turn_end;
        end_time_slice_if_finished(solver, SEARCH_RUNNING);
    } else {
        solver->activity = ACTIVITY_EXECUTE;
        solver->execution_limit = solver->budget / EXECUTION_DIVISOR /
                                  (uint64_t)get_min(solver->plan_count, EXECUTION_DIVISOR);
        solver->answer.states += (uint64_t)solver->executor->path.step_count;
        mbi_executor_begin_path(solver->executor, &solver->model, &solver->start,
                                solver->options.pause_ticks, solver->answer.states);
    }
}

static void advance_search(mb_solver *solver) {
    astar_search *search = &solver->astar;
    const uint64_t work_before = search->work;
    const bool is_proving = solver->turn < STRATEGY_PLAN && solver->plan_count == 0;
    mbi_astar_expand_node(search);
    solver->answer.states += search->work - work_before;
    record_memory_use(solver, &search->nodes);
    if (search->status == SEARCH_EXHAUSTED && solver->plan_count == 0 &&
        solver->turn < ABSTRACTION_COUNT) {

        mbi_solver_record_exhaustion(solver, !search->was_pruned_by_limit);
    } else if (is_proving) {
        mbi_solver_raise_bound(solver, search->layer);
    }
    if (search->status == SEARCH_FOUND) {
        begin_execution(solver);
    } else {
        end_time_slice_if_finished(solver, search->status);
    }
}

static void submit_execution(mb_solver *solver) {
    input_log log = mbi_solver_begin_log(solver);
    mbi_move_sequence_remove_redundant_moves(&solver->executor->moves);
    mbi_move_sequence_write_inputs(&solver->executor->moves, &log);
    mbi_solver_submit_solution(solver, &log);
    if (solver->answer.optimal && !solver->options.any_win) {
        solver->plan = solver->astar.plan;
        begin_refinement(solver, solver->answer.throws, MAX_POLISH_WORK);
    } else {
        end_time_slice(solver);
    }
}

static void advance_execution(mb_solver *solver) {
    path_executor *executor = solver->executor;
    const uint64_t work_before = executor->work;
    const bool has_won = mbi_executor_try_step(executor);
    solver->answer.states += executor->work - work_before;
    if (has_won) {
        submit_execution(solver);
    } else if (executor->work >= solver->execution_limit) {
        const bool is_first_plan = solver->turn < STRATEGY_PLAN && solver->plan_count == 1;
        solver->activity = ACTIVITY_SEARCH;
        solver->blocking_mechanic = is_first_plan && executor->deepest_step != MB_NONE
                                        ? executor->blocking_mechanic
                                        : solver->blocking_mechanic;
        /* A finer precision explains the failure better than another plan of this one does. */
        if (solver->astar.has_joined ||
            (is_first_plan && solver->round == 0 && solver->finest_turn < ABSTRACTION_COUNT - 1)) {
            solver->turn_end = 0;
        }
        end_time_slice_if_finished(solver, SEARCH_RUNNING);
    }
}

static void advance_refinement(mb_solver *solver) {
    plan_refiner *refiner = &solver->refiner;
    const uint64_t work_before = refiner->work;
    const bool is_first_win = refiner->options.ticks_to_beat == INT64_MAX;
    mbi_refiner_advance_search(refiner);
    solver->answer.states += refiner->work - work_before;
    if (refiner->status == SEARCH_FOUND) {
        input_log log = mbi_solver_begin_log(solver);
        mbi_refiner_write_inputs(refiner, &log);
        mbi_solver_submit_solution(solver, &log);
        if (mbi_solver_is_decided(solver) && is_first_win) {
            solver->turn_end =
                solver->options.any_win ? 0 : solver->answer.states + refiner->work + POLISH_WORK;
        }
    }
    end_time_slice_if_finished(solver, refiner->status);
}

static void advance_exhaustive_search(mb_solver *solver) {
    exhaustive_search *search = &solver->exhaustive;
    const uint64_t work_before = search->work;
    mbi_exhaustive_expand_node(search);
    solver->answer.states += search->work - work_before;
    record_memory_use(solver, &search->nodes);
    if (search->status == SEARCH_EXHAUSTED) {
        mbi_solver_record_exhaustion(solver, !search->was_pruned_by_limit);
    } else {
        mbi_solver_raise_bound(solver, search->throws);
    }
    if (search->status == SEARCH_FOUND) {
        input_log log = mbi_solver_begin_log(solver);
        mbi_exhaustive_write_inputs(search, &log);
        mbi_solver_submit_solution(solver, &log);
    }
    end_time_slice_if_finished(solver,
                               search->status == SEARCH_FOUND ? SEARCH_EXHAUSTED : search->status);
}

void mbi_scheduler_begin_rounds(mb_solver *solver) {
    solver->budget = FIRST_BUDGET;
    /* Without ghosts, the timed abstractions differ from the untimed one only in their load. */
    for (int turn = 0; turn < ABSTRACTION_COUNT - 1; turn++) {
        solver->is_retired[turn] =
            ABSTRACTIONS[turn].precision != UNTIMED && !has_ghosts(&solver->level);
    }
    begin_time_slice(solver);
}

void mbi_scheduler_advance_time_slice(mb_solver *solver) {
    static void (*const handlers[])(mb_solver *) = {[ACTIVITY_SEARCH] = advance_search,
                                                    [ACTIVITY_EXECUTE] = advance_execution,
                                                    [ACTIVITY_REFINE] = advance_refinement,
                                                    [ACTIVITY_EXHAUSTIVE] =
                                                        advance_exhaustive_search};
    handlers[solver->activity](solver);
}
