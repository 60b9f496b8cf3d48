#include "frontend-gl/editor/level_analysis.h"

#include <stdlib.h>
#include <string.h>

/* State limits. The quick search gives a hard level its bounds before the full search starts. */
enum {
    QUICK_SEARCH_STATES = 300'000,
    FULL_SEARCH_STATES = 30'000'000,
    REMOVAL_SEARCH_STATES = 1'000'000
};
enum { CANDIDATE_COUNT = MB_KIND_COUNT * MB_MAX_OBJECTS };

static void start_search(level_analysis *analysis, const mb_level *level, uint64_t max_states,
                         int max_throws) {
    solve_request request = {.level = *level,
                             .options = {.max_throws = max_throws},
                             .needs_explanation = max_throws == 0,
                             .max_states_with_win = max_states,
                             .max_states = max_states};
    mb_state_start(level, &request.start_state);
    solver_worker_request_solution(analysis->worker, &request);
}

static void restart_analysis(level_analysis *analysis, const mb_layout *layout) {
    analysis_report *report = &analysis->report;
    *report = (analysis_report){.layout = *layout};
    analysis->input_count = 0;
    if (mb_level_init(&report->level, layout, &report->error)) {
        report->status = ANALYSIS_PENDING;
        report->phase = PHASE_QUICK_SEARCH;
        start_search(analysis, &report->level, QUICK_SEARCH_STATES, 0);
    } else {
        report->status = ANALYSIS_INVALID;
        report->phase = PHASE_DONE;
        solver_worker_cancel_request(analysis->worker);
    }
}

level_analysis *level_analysis_create(void) {
    level_analysis *analysis = calloc(1, sizeof *analysis);
    solver_worker *worker = analysis ? solver_worker_create() : nullptr;
    if (!worker) {
        free(analysis);
        return nullptr;
    }
    analysis->worker = worker;
    restart_analysis(analysis, &(mb_layout){});
    return analysis;
}

void level_analysis_destroy(level_analysis *analysis) {
    if (analysis) {
        solver_worker_destroy(analysis->worker);
        free(analysis);
    }
}

bool level_analysis_set_layout(level_analysis *analysis, const mb_layout *layout) {
    bool is_changed = !mb_layout_is_equivalent(&analysis->report.layout, layout);
    if (is_changed) {
        restart_analysis(analysis, layout);
    }
    return is_changed;
}

bool analysis_has_solution(const analysis_report *report) {
    return report->answer.verdict == MB_SOLVED;
}

bool analysis_is_object_unneeded(const analysis_report *report, mb_object object) {
    for (int i = 0; i < report->layout.object_count; i++) {
        if ((report->unneeded_mask >> i & 1) &&
            mb_object_is_equal(report->layout.objects[i], object)) {
            return true;
        }
    }
    return false;
}

/* Builds `reduced_level` without the objects in `removed_mask`. Returns whether it is valid and
 * the solution wins it with the same number of throws. */
static bool can_win_without(const level_analysis *analysis, uint64_t removed_mask,
                            mb_level *reduced_level) {
    const analysis_report *report = &analysis->report;
    mb_layout reduced = report->layout;
    reduced.object_count = 0;
    for (int i = 0; i < report->layout.object_count; i++) {
        if (!(removed_mask >> i & 1)) {
            reduced.objects[reduced.object_count++] = report->layout.objects[i];
        }
    }
    if (!mb_level_init(reduced_level, &reduced, nullptr)) {
        return false;
    }
    mb_state state;
    mb_state_start(reduced_level, &state);
    mb_play(reduced_level, &state, analysis->inputs, analysis->input_count);
    return state.won && state.throws == report->answer.throws;
}

static uint64_t get_candidate_bit(const level_analysis *analysis) {
    return UINT64_C(1) << analysis->candidate_index % MB_MAX_OBJECTS;
}

/* Advances to the next object whose removal keeps the solution, and starts a search for a shorter
 * solution without it. The order is by kind, so that a switch is tested after its ghosts. */
static void check_next_candidate(level_analysis *analysis) {
    analysis_report *report = &analysis->report;
    for (; analysis->candidate_index < CANDIDATE_COUNT; analysis->candidate_index++) {
        int index = analysis->candidate_index % MB_MAX_OBJECTS;
        uint64_t removed_mask = report->unneeded_mask | get_candidate_bit(analysis);
        mb_level reduced_level;
        if (index >= report->layout.object_count ||
            report->layout.objects[index].kind != analysis->candidate_index / MB_MAX_OBJECTS ||
            !can_win_without(analysis, removed_mask, &reduced_level)) {
            continue;
        }
        if (report->answer.throws > 0) {
            start_search(analysis, &reduced_level, REMOVAL_SEARCH_STATES,
                         report->answer.throws - 1);
            return;
        }
        report->unneeded_mask = removed_mask;
    }
    report->phase = PHASE_DONE;
}

static analysis_status classify_answer(const mb_answer *answer, bool needs_full_search) {
    if (answer->verdict == MB_SOLVED) {
        return answer->optimal ? ANALYSIS_PAR : ANALYSIS_SOLVABLE;
    }
    if (answer->verdict == MB_UNSOLVABLE) {
        return ANALYSIS_UNSOLVABLE;
    }
    return needs_full_search ? ANALYSIS_PENDING : ANALYSIS_UNKNOWN;
}

static void store_solution(level_analysis *analysis, const solver_result *result) {
    analysis_report *report = &analysis->report;
    analysis->input_count = result->input_count;
    memcpy(analysis->inputs, result->inputs, result->input_count * sizeof *result->inputs);
    mb_state state;
    mb_state_start(&report->level, &state);
    size_t step_count = mb_plan_of(&report->level, &state, analysis->inputs, analysis->input_count,
                                   report->steps, ANALYSIS_MAX_STEPS);
    report->step_count = step_count < ANALYSIS_MAX_STEPS ? step_count : ANALYSIS_MAX_STEPS;
    memset(report->visited_slots, 0, sizeof report->visited_slots);
    for (size_t tick = 0; tick < analysis->input_count; tick++) {
        report->visited_slots[mb_slot_at(state.position)] = true;
        mb_step(&report->level, &state, analysis->inputs[tick], nullptr);
    }
}

static void handle_search_result(level_analysis *analysis, const solver_result *result) {
    analysis_report *report = &analysis->report;
    report->answer = result->answer;
    report->explanation = result->explanation;
    store_solution(analysis, result);
    bool needs_full_search =
        report->phase == PHASE_QUICK_SEARCH && !report->answer.finished && !report->answer.optimal;
    report->status = classify_answer(&report->answer, needs_full_search);
    if (needs_full_search) {
        report->phase = PHASE_FULL_SEARCH;
        start_search(analysis, &report->level, FULL_SEARCH_STATES, 0);
    } else if (report->status == ANALYSIS_PAR) {
        report->phase = PHASE_FIND_UNNEEDED;
        analysis->candidate_index = 0;
        check_next_candidate(analysis);
    } else {
        report->phase = PHASE_DONE;
    }
}

void level_analysis_poll_solver(level_analysis *analysis) {
    analysis_report *report = &analysis->report;
    const solver_result *result =
        report->phase == PHASE_DONE ? nullptr : solver_worker_poll_result(analysis->worker);
    if (!result) {
        return;
    }
    if (report->phase != PHASE_FIND_UNNEEDED) {
        handle_search_result(analysis, result);
        return;
    }
    if (result->answer.lower_bound >= report->answer.throws) {
        report->unneeded_mask |= get_candidate_bit(analysis);
    }
    analysis->candidate_index++;
    check_next_candidate(analysis);
}

void level_analysis_wait_for_phase(level_analysis *analysis, analysis_phase phase) {
    while (analysis->report.phase < phase) {
        solver_worker_wait_for_result(analysis->worker);
        level_analysis_poll_solver(analysis);
    }
}
