#include "frontend-gl/game/hint_system.h"

#include "frontend-gl/game/preview.h"

enum {
    CHECK_MAX_STATES = 1'000'000,
    HINT_MAX_STATES_WITH_WIN = 400'000,
    HINT_MAX_STATES = 10'000'000,
    IMPACT_EFFECT_TICKS = 60, /* the duration of an effect such as a box breaking */
    NO_SIGNATURE = 0
};

static size_t count_events_before_cursor(const session *game) {
    return history_count_events_before(&game->history, game->history.state.tick);
}

hint_system make_hint_system(solver_worker *worker, const session *game) {
    return (hint_system){.worker = worker,
                         .seek_count = game->seek_count,
                         .seen_event_count = count_events_before_cursor(game)};
}

static void start_task(hint_system *hints, const session *game, hint_task task, int64_t tick) {
    bool is_hint = task == HINT_TASK_SOLVE;
    solver_worker_request_solution(
        hints->worker,
        &(solve_request){.level = game->level,
                         .start_state = history_get_state_at(&game->history, tick),
                         .options.any_win = !is_hint,
                         .needs_explanation = task != HINT_TASK_BISECT,
                         .max_states_with_win = is_hint ? HINT_MAX_STATES_WITH_WIN : 0,
                         .max_states = is_hint ? HINT_MAX_STATES : CHECK_MAX_STATES});
    hints->task = task;
    hints->request_tick = tick;
}

static int64_t get_bisection_tick(const session *game, int64_t index) {
    return index == 0 ? 0 : history_get_attempt(&game->history)->undo_points.items[index - 1].tick;
}

/* Every position after an unsolvable one is unsolvable, so the undo points can be bisected. */
static void continue_bisection(hint_system *hints, const session *game, int64_t probe_index) {
    if (hints->unsolvable_index - hints->solvable_index > 1) {
        hints->probe_index = probe_index;
        start_task(hints, game, HINT_TASK_BISECT, get_bisection_tick(game, probe_index));
        return;
    }
    hints->is_unsolvable = true;
    hints->last_solvable_tick =
        hints->solvable_index < 0 ? MB_NONE : get_bisection_tick(game, hints->solvable_index);
}

static void begin_bisection(hint_system *hints, const session *game) {
    hints->stage = HINT_NONE;
    hints->solvable_index = -1;
    hints->unsolvable_index =
        (int64_t)history_count_undo_points_before(&game->history, hints->request_tick) + 1;
    /* The last undo point is probed first, because the last action is the most likely mistake. */
    continue_bisection(hints, game, hints->unsolvable_index - 1);
}

static bool is_same_step(const mb_plan_step *first, const mb_plan_step *second) {
    return first->deed == second->deed && first->item == second->item &&
           first->kind == second->kind;
}

/* `inputs` ends on the tick of the impact, so idle ticks follow if is_safe_to_idle allows them. */
static void start_demonstration(session *game, const mb_input *inputs, size_t count) {
    mb_state end_state = game->history.state;
    mb_play(&game->level, &end_state, inputs, count);
    session_start_script(game, inputs, count,
                         is_safe_to_idle(&game->level, &end_state) ? IMPACT_EFFECT_TICKS : 0);
}

/* Returns to the first stage if the plan in `result` differs from the one that was shown. */
static void advance_hint_stage(hint_system *hints, session *game, const solver_result *result) {
    mb_plan_step steps[2];
    size_t step_count = mb_plan_of(&game->level, &game->history.state, result->inputs,
                                   result->input_count, steps, 2);
    if (result->answer.verdict != MB_SOLVED || step_count == 0) {
        hints->stage = HINT_UNKNOWN;
        return;
    }
    bool starts_with_lift = steps[0].deed == MB_DEED_LIFT && step_count > 1;
    const mb_plan_step *action = &steps[starts_with_lift ? 1 : 0];
    if (hints->stage == HINT_LOCATION && is_same_step(action, &hints->action_step)) {
        size_t ticks = (size_t)action->end_tick;
        start_demonstration(game, result->inputs,
                            ticks < result->input_count ? ticks : result->input_count);
        hints->stage = HINT_DEMONSTRATION;
    } else if (!starts_with_lift ||
               (hints->stage == HINT_ITEM && is_same_step(&steps[0], &hints->lift_step))) {
        hints->stage = HINT_LOCATION;
    } else {
        hints->stage = HINT_ITEM;
    }
    hints->lift_step = steps[0];
    hints->action_step = *action;
}

static void handle_solver_result(hint_system *hints, session *game, const solver_result *result) {
    bool is_unsolvable = result->answer.verdict == MB_UNSOLVABLE;
    hint_task task = hints->task;
    hints->task = HINT_TASK_NONE;
    if (task == HINT_TASK_BISECT) {
        *(is_unsolvable ? &hints->unsolvable_index : &hints->solvable_index) = hints->probe_index;
        continue_bisection(hints, game, (hints->solvable_index + hints->unsolvable_index) / 2);
    } else if (is_unsolvable) {
        hints->explanation = result->explanation;
        begin_bisection(hints, game);
    } else if (task == HINT_TASK_SOLVE) {
        advance_hint_stage(hints, game, result);
    }
}

/* Any new event clears the hint, unless the player now holds the item of `lift_step`. */
static void expire_hint(hint_system *hints, const session *game) {
    size_t event_count = count_events_before_cursor(game);
    if (hints->stage == HINT_DEMONSTRATION) {
        hints->stage = session_is_scripted(game) ? HINT_DEMONSTRATION : HINT_NONE;
    } else if (event_count != hints->seen_event_count && hints->stage != HINT_NONE) {
        mb_man player = mb_state_man(&game->level, &game->history.state);
        bool holds_hinted_item = hints->lift_step.deed == MB_DEED_LIFT &&
                                 player.held == hints->lift_step.item &&
                                 player.held_kind == hints->lift_step.kind;
        hints->stage = holds_hinted_item ? hints->stage : HINT_NONE;
    }
    hints->seen_event_count = event_count;
}

/* Returns a nonzero value that changes whenever the position may have become unsolvable: on each
 * event, on entering or leaving a gate, and on each second of an active switch. */
static uint64_t compute_position_signature(const session *game) {
    const mb_state *state = &game->history.state;
    uint64_t change_count = count_events_before_cursor(game) +
                            history_count_undo_points_before(&game->history, state->tick);
    uint64_t switch_seconds = (uint64_t)mb_state_switch_left(state) / MB_TICKS_PER_SECOND;
    bool is_in_gate = get_covering_gates(&game->level, state);
    return 1 + is_in_gate + 2 * (switch_seconds + (MB_MAX_SWITCH_SECONDS + 1) * change_count);
}

static void check_changed_position(hint_system *hints, const session *game) {
    bool is_player_free = mb_state_man(&game->level, &game->history.state).activity == MB_FREE;
    uint64_t signature = compute_position_signature(game);
    if (hints->task == HINT_TASK_NONE && !hints->is_unsolvable && is_player_free &&
        hints->checked_signature != signature) {
        hints->checked_signature = signature;
        start_task(hints, game, HINT_TASK_CHECK, game->history.state.tick);
    }
}

static void reset_after_seek(hint_system *hints, const session *game) {
    if (hints->seek_count != game->seek_count) {
        solver_worker_cancel_request(hints->worker);
        *hints = make_hint_system(hints->worker, game);
    }
}

void hint_system_update_state(hint_system *hints, session *game, bool is_check_enabled) {
    reset_after_seek(hints, game);
    if (hints->task == HINT_TASK_SOLVE && game->history.state.tick != hints->request_tick) {
        /* The solution would start from the state at request_tick, which is no longer current. */
        solver_worker_cancel_request(hints->worker);
        hints->task = HINT_TASK_NONE;
    }
    expire_hint(hints, game);
    const solver_result *result =
        hints->task == HINT_TASK_NONE ? nullptr : solver_worker_poll_result(hints->worker);
    if (result) {
        handle_solver_result(hints, game, result);
    }
    if (is_check_enabled) {
        check_changed_position(hints, game);
    }
}

void hint_system_request_hint(hint_system *hints, session *game) {
    reset_after_seek(hints, game);
    expire_hint(hints, game);
    bool is_busy = hints->task == HINT_TASK_SOLVE || hints->task == HINT_TASK_BISECT;
    if (!is_busy && !hints->is_unsolvable && hints->stage != HINT_DEMONSTRATION &&
        !game->history.state.won) {
        game->is_waiting = true;
        hints->checked_signature = NO_SIGNATURE;
        start_task(hints, game, HINT_TASK_SOLVE, game->history.state.tick);
    }
}

bool hint_system_seek_to_solvable_tick(hint_system *hints, session *game) {
    reset_after_seek(hints, game);
    if (!hints->is_unsolvable || hints->last_solvable_tick == MB_NONE) {
        return false;
    }
    session_seek_to_tick(game, hints->last_solvable_tick);
    reset_after_seek(hints, game);
    return true;
}
