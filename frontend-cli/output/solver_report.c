#include "frontend-cli/output/solver_report.h"

#include "frontend-cli/output/json.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static const struct {
    const char *name;
    exit_status status;
} VERDICTS[] = {
    [MB_UNKNOWN] = {"unknown", STATUS_NO_ANSWER},
    [MB_SOLVED] = {"solved", STATUS_OK},
    [MB_UNSOLVABLE] = {"unsolvable", STATUS_NO},
};

static const char *const STOP_MESSAGES[] = {
    [STOP_FINISHED] = "the solver could get no further",
    [STOP_TIME_LIMIT] = "time ran out (--seconds)",
    [STOP_STATE_LIMIT] = "the states ran out (--states)",
    [STOP_MEMORY_LIMIT] = "memory ran out (--memory)",
    [STOP_INTERRUPTED] = "interrupted",
};

void solver_run_add_analysis(solver_run *run, mb_solver *solver) {
    run->blocking_mechanic = mb_solver_get_blocking_mechanic(solver);
    mb_solver_explain_verdict(solver, &run->explanation);
    mb_solver_rate_level(solver, &run->rating);
}

/* Returns why the level is unsolvable or why the search stopped early; empty for an optimal win. */
static message_buffer format_reason(const solver_run *run) {
    const mb_answer *answer = &run->answer;
    message_buffer reason = {""};
    if (answer->verdict != MB_UNSOLVABLE) {
        snprintf(reason.text, sizeof reason.text, "%s",
                 answer->optimal ? "" : STOP_MESSAGES[run->stop_reason]);
    } else {
        mb_explanation_format_text(&run->explanation, reason.text, sizeof reason.text);
    }
    return reason;
}

static void report_plan(file_report *report, const solver_run *run, const mb_level *level,
                        const mb_state *from) {
    cJSON *plan = json_add_array(report->json, "plan");
    size_t count = mb_plan_of(level, from, run->inputs, run->input_count, nullptr, 0);
    mb_plan_step *steps = calloc(count + 1, sizeof *steps);
    if (!steps) {
        report_add_error(report, report->path, "out of memory");
        return;
    }
    mb_plan_of(level, from, run->inputs, run->input_count, steps, count);
    for (size_t i = 0; i < count; i++) {
        message_buffer message;
        mb_plan_step_text(&steps[i], message.text, sizeof message.text);
        json_add_string(plan, nullptr, message.text);
        report_add_line(report, "%3zu. %s", i + 1, message.text);
    }
    free(steps);
}

static void report_verdict(file_report *report, const solver_run *run, const char *reason,
                           const char *qualifier) {
    const mb_answer *answer = &run->answer;
    if (answer->verdict == MB_UNSOLVABLE) {
        report_add_line(report, "%s: unsolvable: %s", report->path, reason);
    } else if (answer->verdict == MB_UNKNOWN) {
        report_add_line(report, "%s: unknown: %s; a win takes at least %d %sthrow%s", report->path,
                        reason, answer->lower_bound, qualifier,
                        get_plural_suffix(answer->lower_bound));
    } else if (answer->optimal) {
        report_add_line(report, "%s: solved in %d %sthrow%s, proved optimal", report->path,
                        answer->throws, qualifier, get_plural_suffix(answer->throws));
    } else {
        report_add_line(report, "%s: solved in %d %sthrow%s; at least %d %s needed, but %s",
                        report->path, answer->throws, qualifier, get_plural_suffix(answer->throws),
                        answer->lower_bound, answer->lower_bound == 1 ? "is" : "are", reason);
    }
}

static void add_object_to_json(cJSON *json, const char *key, mb_kind kind, int slot) {
    if (kind == MB_NO_KIND) {
        json_add_string(json, key, nullptr);
        return;
    }
    cJSON *object = json_add_object(json, key);
    json_add_string(object, "kind", mb_kind_name(kind));
    json_add_count(object, "slot", slot);
}

static void report_explanation(file_report *report, const mb_explanation *explanation) {
    if (explanation->cause == MB_CAUSE_NONE) {
        json_add_string(report->json, "explanation", nullptr);
        return;
    }
    cJSON *json = json_add_object(report->json, "explanation");
    bool has_item = explanation->item_kind != MB_NO_KIND;
    json_add_string(json, "cause", mb_cause_get_name(explanation->cause));
    add_object_to_json(json, "obstacle", explanation->obstacle_kind, explanation->obstacle_slot);
    add_object_to_json(json, "item", explanation->item_kind, explanation->item_slot);
    add_object_to_json(json, "barrier", explanation->barrier_kind, explanation->barrier_slot);
    json_add_count(json, "required", has_item ? explanation->required_count : MB_NONE);
    json_add_count(json, "remaining", has_item ? explanation->item_count : MB_NONE);
    json_add_string(json, "limit",
                    explanation->limit == MB_MECHANIC_NONE
                        ? nullptr
                        : mb_mechanic_get_name(explanation->limit));
}

static void report_rating(file_report *report, const solver_run *run) {
    if (!run->answer.optimal) {
        json_add_string(report->json, "rating", nullptr);
        return;
    }
    cJSON *json = json_add_object(report->json, "rating");
    json_add_count(json, "score", run->rating.score);
    json_add_count(json, "plans", run->rating.plan_count);
    json_add_count(json, "failed_plans", run->rating.failed_plan_count);
    json_add_count(json, "mistake_delay", run->rating.mistake_delay);
    json_add_count(json, "indirect_throws", run->rating.indirect_throws);
}

static void report_blocking_mechanic(file_report *report, mb_mechanic mechanic) {
    bool is_blocked = mechanic != MB_MECHANIC_NONE;
    json_add_string(report->json, "blocked_by",
                    is_blocked ? mb_mechanic_get_name(mechanic) : nullptr);
    if (is_blocked) {
        report_add_line(report, "     the proof is blocked by %s", mb_mechanic_get_text(mechanic));
    }
}

void report_solver_run(file_report *report, const solver_run *run, const mb_level *level,
                       const mb_state *from) {
    const mb_answer *answer = &run->answer;
    bool is_solved = answer->verdict == MB_SOLVED;
    message_buffer reason = format_reason(run);
    report->status = combine_exit_statuses(report->status, VERDICTS[answer->verdict].status);
    report_verdict(report, run, reason.text, from->throws ? "more " : "");
    json_add_string(report->json, "verdict", VERDICTS[answer->verdict].name);
    json_add_count(report->json, "throws", is_solved ? answer->throws : MB_NONE);
    json_add_bool(report->json, "optimal", answer->optimal);
    json_add_count(report->json, "lower_bound", answer->lower_bound);
    json_add_string(report->json, "reason", *reason.text ? reason.text : nullptr);
    report_explanation(report, &run->explanation);
    report_rating(report, run);
    report_plan(report, run, level, from);
    report_blocking_mechanic(report, run->blocking_mechanic);
    json_add_count(report->json, "ticks", is_solved ? answer->ticks : MB_NONE);
    json_add_count(report->json, "throws_before", from->throws);
    json_add_count(report->json, "ticks_before", from->tick);
    json_add_unsigned(report->json, "states", answer->states);
    json_add_unsigned(report->json, "bytes", answer->bytes);
    json_add_seconds(report->json, "seconds", run->seconds);
    report_add_line(report, "     %" PRIu64 " states in %.3f s", answer->states, run->seconds);
}

void report_par_check(file_report *report, const mb_answer *answer, int par) {
    json_add_count(report->json, "par", par);
    if (answer->verdict == MB_UNSOLVABLE) {
        return;
    }
    if (answer->verdict == MB_SOLVED && answer->throws < par) {
        report_add_failure(report, STATUS_NO, "the stated par of %d is wrong: it can be won in %d",
                           par, answer->throws);
    } else if (answer->lower_bound > par) {
        report_add_failure(report, STATUS_NO,
                           "the stated par of %d is wrong: a win takes at least %d", par,
                           answer->lower_bound);
    } else if (answer->verdict == MB_SOLVED && answer->throws > par) {
        report_add_failure(report, STATUS_NO_ANSWER,
                           "the stated par of %d was neither reached nor proved wrong", par);
    }
}
