#include "frontend-gl/i18n/messages.h"

#include <string.h>

enum { SECONDS_PER_MINUTE = 60, TICKS_PER_TENTH = MB_TICKS_PER_SECOND / 10 };

static const char *const STEP_KEYS[] = {
    [MB_DEED_LIFT] = "step.lift",   [MB_DEED_THROW] = "step.throw",   [MB_DEED_DROP] = "step.drop",
    [MB_DEED_PRESS] = "step.press", [MB_DEED_MIRROR] = "step.mirror", [MB_DEED_BURN] = "step.burn",
    [MB_DEED_RIDE] = "step.ride",   [MB_DEED_WAIT] = "step.wait",     [MB_DEED_WIN] = "step.win"};

static const char *localize_kind_name(const string_table *strings, const char *kind_name) {
    const char *translation = string_table_find_text(strings, FORMAT("kind.%s", kind_name));
    return translation ? translation : kind_name;
}

const char *localize_kind(const string_table *strings, mb_kind kind) {
    return localize_kind_name(strings, mb_kind_name(kind));
}

string_buffer capitalize_text(const char *text) {
    string_buffer result = string_buffer_format("%s", text);
    if (result.text[0] >= 'a' && result.text[0] <= 'z') {
        result.text[0] = (char)(result.text[0] - 'a' + 'A');
    }
    return result;
}

string_buffer format_ticks_as_time(int64_t ticks) {
    long long seconds = ticks / MB_TICKS_PER_SECOND;
    return string_buffer_format("%lld:%02lld.%d", seconds / SECONDS_PER_MINUTE,
                                seconds % SECONDS_PER_MINUTE,
                                (int)(ticks % MB_TICKS_PER_SECOND) / TICKS_PER_TENTH);
}

/* Translates the arguments that hold a kind's name or a system error; returns others unchanged. */
static const char *localize_argument(const string_table *strings, const error_info *error,
                                     template_argument argument) {
    if (strcmp(argument.name, "kind") == 0 || strcmp(argument.name, "other_kind") == 0) {
        return localize_kind_name(strings, argument.value);
    }
    const char *translation =
        strcmp(argument.name, "cause") == 0
            ? string_table_find_text(strings, error_get_system_message(error->system_error).key)
            : nullptr;
    return translation ? translation : argument.value;
}

string_buffer localize_error_cause(const string_table *strings, const error_info *error) {
    if (!string_table_find_text(strings, error->key)) {
        return error->english;
    }
    template_argument arguments[ERROR_MAX_ARGUMENTS];
    size_t count = error_get_arguments(error, arguments);
    for (size_t i = 0; i < count; i++) {
        arguments[i].value = localize_argument(strings, error, arguments[i]);
    }
    return string_table_format_array(strings, error->key, arguments, count);
}

string_buffer localize_core_error(const string_table *strings, const mb_error *core_error) {
    error_info error;
    error_set_from_core(&error, nullptr, core_error);
    return localize_error_cause(strings, &error);
}

string_buffer localize_error(const string_table *strings, const error_info *error) {
    if (!string_table_find_text(strings, "trouble.byte")) {
        return error_format_english(error);
    }
    return error_prefix_location(
        error, LOCALIZE(strings, "trouble.byte", "offset", FORMAT_NUMBER(error->offset)),
        localize_error_cause(strings, error).text);
}

string_buffer localize_outcome(const string_table *strings, const mb_event *outcome,
                               bool has_bounced) {
    string_buffer key = string_buffer_format("outcome.%s_%s", mb_event_name(outcome->type),
                                             mb_kind_name(outcome->kind));
    if (!string_table_find_text(strings, key.text)) {
        key = string_buffer_format("outcome.%s", mb_event_name(outcome->type));
    }
    string_buffer result =
        string_table_format_text(strings, key.text, "kind", localize_kind(strings, outcome->kind),
                                 "target", localize_kind(strings, outcome->target_kind), nullptr);
    return has_bounced
               ? string_table_format_text(strings, "outcome.bounce", "then", result.text, nullptr)
               : result;
}

string_buffer localize_plan_step(const string_table *strings, const mb_plan_step *step) {
    string_buffer instruction = string_table_format_text(
        strings, STEP_KEYS[step->deed], "kind", localize_kind(strings, step->kind), nullptr);
    if (step->deed != MB_DEED_THROW || !step->has_outcome) {
        return string_table_format_text(strings, "step.alone", "step", instruction.text, nullptr);
    }
    return string_table_format_text(
        strings, "step.with_outcome", "step", instruction.text, "outcome",
        localize_outcome(strings, &step->outcome, step->bounced).text, nullptr);
}
