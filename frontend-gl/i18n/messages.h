/* Text in the player's language for kinds, errors, outcomes and plan steps. */
#ifndef I18N_MESSAGES_H
#define I18N_MESSAGES_H

#include "frontend-gl/i18n/core_error.h"
#include "frontend-gl/i18n/localization.h"

/* Returns the name of `kind` in the form used inside a sentence, such as "hammer". */
const char *localize_kind(const string_table *strings, mb_kind kind);
/* Returns `text` with an initial ASCII letter in upper case. */
string_buffer capitalize_text(const char *text);
/* Returns minutes, seconds and tenths, such as "1:07.5". */
string_buffer format_ticks_as_time(int64_t ticks);

/* Returns "PATH:LINE: message". Uses English if `strings` lacks the key of `error`. */
string_buffer localize_error(const string_table *strings, const error_info *error);
/* Like localize_error, without the location. */
string_buffer localize_error_cause(const string_table *strings, const error_info *error);
/* Returns the message of `core_error`, without the location. */
string_buffer localize_core_error(const string_table *strings, const mb_error *core_error);

/* Describes the final event of a thrown item, such as "the hammer breaks the box". */
string_buffer localize_outcome(const string_table *strings, const mb_event *outcome,
                               bool has_bounced);
/* Returns `step` as an instruction that refers to the hint marker. */
string_buffer localize_plan_step(const string_table *strings, const mb_plan_step *step);

#endif
