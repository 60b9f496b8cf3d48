#include "tests/core/solver/simulation.h"

#include "core/solver/relaxed/astar.h"

enum { SEARCH_BYTES = 8 << 20, WORK_LIMIT = 4000, MAX_STATES_PER_WIN = 12 };

static void check_state(simulation_stats *stats, const mb_level *level, const mb_state *state,
                        int throws) {
    alignas(max_align_t) static uint8_t memory[SEARCH_BYTES];
    static relaxed_model model;
    static astar_search search;
    mbi_init_relaxed_model(&model, level);
    if (stats->corrupt_model) {
        stats->corrupt_model(&model);
    }
    for (timer_precision precision = UNTIMED; precision < PRECISION_COUNT; precision++) {
        const astar_options options = {.precision = precision,
                                       .allows_joins = (state->tick + precision) % 2 == 0,
                                       .min_throws = throws,
                                       .max_throws = throws};
        mbi_astar_begin_search(&search, &model, memory, sizeof memory, state, options);
        while (search.status == SEARCH_RUNNING && search.work < WORK_LIMIT) {
            mbi_astar_expand_node(&search);
        }
        stats->check_count += search.status != SEARCH_RUNNING;
        stats->violation_count += search.status == SEARCH_EXHAUSTED;
    }
}

void check_relaxation_along_win(simulation_stats *stats, const mb_level *level, mb_state from,
                                const mb_input *inputs, size_t input_count) {
    mb_state end = from, state = from;
    int event_count = 0;
    for (size_t i = 0; i < input_count; i++) {
        event_count += mb_step(level, &end, inputs[i], nullptr) != 0;
    }
    const int stride = event_count / MAX_STATES_PER_WIN + 1;
    bool is_due = true;
    for (size_t i = 0; i < input_count && end.throws - from.throws <= MAX_PLAN_THROWS; i++) {
        if (is_due && mb_state_man(level, &state).activity == MB_FREE) {
            check_state(stats, level, &state, end.throws - state.throws);
            is_due = false;
        }
        is_due |= mb_step(level, &state, inputs[i], nullptr) && --event_count % stride == 0;
    }
}
