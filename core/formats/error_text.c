#include "mobyrinth.h"

#include "base/ini.h"
#include "base/template.h"

#include <inttypes.h>
#include <stdio.h>

/* In a message, {field} is replaced with that field of the mb_error. */
static const struct {
    const char *name, *message;
} ERRORS[] = {
    [MB_OK] = {"ok", "no error"},
    [MB_ERROR_NO_GOAL] = {"no_goal", "the level has no goal"},
    [MB_ERROR_BAD_KIND] = {"bad_kind", "object {object} is of no known kind"},
    [MB_ERROR_BAD_SLOT] = {"bad_slot", "the {kind} is on slot {slot}, but slots are 0 to 95"},
    [MB_ERROR_BAD_START] = {"bad_start", "the start is on slot {slot}, but slots are 0 to 95"},
    [MB_ERROR_BAD_CAPACITY] = {"bad_capacity", "capacity is {number}, but must be 1 to {limit}"},
    [MB_ERROR_BAD_SWITCH_SECONDS] = {"bad_switch_seconds",
                                     "switch_seconds is {number}, but must be 1 to {limit}"},
    [MB_ERROR_TOO_MANY_ITEMS] = {"too_many_items", "too many items: a level holds at most {limit}"},
    [MB_ERROR_TOO_MANY_OBSTACLES] = {"too_many_obstacles",
                                     "too many obstacles: a level holds at most {limit}"},
    [MB_ERROR_SECOND_UFO] =
        {"second_ufo",
         "a level has at most one ufo, but there is one at {other_slot} and one at {slot}"},
    [MB_ERROR_CANNOT_BE_GHOST] =
        {"cannot_be_ghost",
         "the {kind} at {slot} cannot be a ghost: only an item, goal, flame, box or padlock can"},
    [MB_ERROR_NO_SWITCH] = {"no_switch",
                            "the {kind} at {slot} is a ghost, but the level has no switch"},
    [MB_ERROR_TOO_CLOSE] = {"too_close",
                            "the {kind} at {slot} is too close to the {other_kind} at "
                            "{other_slot}: they must stand at least {limit} slots apart"},
    [MB_ERROR_SHARED_SLOT] =
        {"shared_slot", "the {kind} and the {other_kind} share slot {slot}, which holds one item"},
    [MB_ERROR_COVERED] =
        {"covered",
         "the {kind} at {slot} is on a slot covered by the {other_kind} at {other_slot}"},
    [MB_ERROR_START_COVERED] =
        {"start_covered",
         "the start at {slot} is on a slot covered by the {other_kind} at {other_slot}"},
    [MB_ERROR_OVER_CAPACITY] = {"over_capacity",
                                "the {kind} at {slot} takes its side over capacity: {number} items "
                                "and walls, where {limit} fit"},
    [MB_ERROR_BAD_THROWS] = {"bad_throws",
                             "cannot make a level of {number} throws: ask for 1 to {limit}"},
    [MB_ERROR_TOO_FEW_THROWS] =
        {"too_few_throws", "those kinds need at least {limit} throws to matter, not {number}"},
    [MB_ERROR_NO_LEVEL_FOUND] =
        {"no_level_found",
         "no such level was found in {limit} tries: try another seed, or fewer kinds"},
    [MB_ERROR_TOO_LITTLE_MEMORY] = {"too_little_memory",
                                    "too little memory: {limit} bytes are needed"},
    [MB_ERROR_OUT_OF_MEMORY] = {"out_of_memory", "out of memory"},
    [MB_ERROR_FILE_TOO_LARGE] = {"file_too_large",
                                 "the file is too large: the limit is {limit} MiB"},
    [MB_ERROR_NOT_TEXT] = {"not_text", INI_NOT_TEXT_CAUSE},
    [MB_ERROR_BAD_LINE] = {"bad_line", INI_BAD_LINE_CAUSE},
    [MB_ERROR_LONG_KEY] = {"long_key", INI_LONG_NAME_CAUSE},
    [MB_ERROR_NEWER_FORMAT] =
        {"newer_format",
         "the file has format {number} and needs a newer Mobyrinth: this one reads format {limit}"},
    [MB_ERROR_NO_SECTION] =
        {"no_section",
         "\"{key}\" comes before any section, such as [level], [objects] or [inputs]"},
    [MB_ERROR_UNKNOWN_SECTION] = {"unknown_section",
                                  "unknown section [{word}]; did you mean [{suggestion}]?"},
    [MB_ERROR_UNKNOWN_KEY] = {"unknown_key",
                              "unknown key \"{word}\"; did you mean \"{suggestion}\"?"},
    [MB_ERROR_UNKNOWN_KIND] = {"unknown_kind",
                               "unknown kind \"{word}\"; did you mean \"{suggestion}\"?"},
    [MB_ERROR_UNKNOWN_BUTTON] = {"unknown_button",
                                 "unknown button \"{word}\"; did you mean \"{suggestion}\"?"},
    [MB_ERROR_WRONG_SECTION] = {"wrong_section",
                                "\"{key}\" is unknown here: it belongs under [{suggestion}]"},
    [MB_ERROR_REPEATED_KEY] = {"repeated_key",
                               "\"{key}\" is given twice, here and on line {number}"},
    [MB_ERROR_NOT_A_NUMBER] =
        {"not_a_number",
         "{key} must be a whole number from {number} to {limit}, in digits alone, not \"{word}\""},
    [MB_ERROR_NOT_A_SLOT] = {"not_a_slot", "\"{word}\" is not a slot: slots are whole numbers from "
                                           "0 to 95, separated by spaces or commas"},
    [MB_ERROR_NO_SLOTS] = {"no_slots", "\"{key}\" has no slot: give it one, or remove the line"},
    [MB_ERROR_TEXT_TOO_LONG] = {"text_too_long", "{key} is too long: the limit is {limit} bytes"},
    [MB_ERROR_BAD_LANGUAGE] = {"bad_language",
                               "\"{word}\" is not a language code such as ja or pt-br"},
    [MB_ERROR_TOO_MANY_LANGUAGES] = {"too_many_languages",
                                     "too many languages: a level holds at most {limit}"},
    [MB_ERROR_NO_LEVEL] = {"no_level", "this file holds inputs but no level"},
    [MB_ERROR_NOT_A_TICK] = {"not_a_tick", "\"{word}\" is not a tick: ticks are whole numbers from "
                                           "0 to {limit}, the limit of 24 hours"},
    [MB_ERROR_TICK_NOT_RISING] = {"tick_not_rising",
                                  "tick {number} comes after tick {limit}, but ticks must rise"},
    [MB_ERROR_NO_END] =
        {"no_end", "[inputs] has no last line such as \"400 = end\": was the file cut short?"},
    [MB_ERROR_END_NOT_ALONE] = {"end_not_alone",
                                "\"end\" takes a line of its own, with no buttons"},
    [MB_ERROR_AFTER_END] = {"after_end", "an input comes after \"end\""},
    [MB_ERROR_NOT_A_RESULT] = {"not_a_result",
                               "result must be \"won\" or \"playing\", not \"{word}\""},
    [MB_ERROR_NOT_A_HASH] = {"not_a_hash", "\"{word}\" is not a hash of 16 hexadecimal digits"},
    [MB_ERROR_TKL_VERSION] = {"tkl_version",
                              "not a .tkl stage of version {limit}: its version reads {number}"},
    [MB_ERROR_TKL_CUT_SHORT] = {"tkl_cut_short",
                                "the stage is cut short: the file ends inside this field"},
    [MB_ERROR_TKL_BAD_COUNT] =
        {"tkl_bad_count",
         "the stage is damaged or cut short: a count of {number} does not fit the file"},
    [MB_ERROR_TKL_BAD_NAME] =
        {"tkl_bad_name", "the stage is damaged: a node's name does not end where its length says"},
    [MB_ERROR_TKL_BAD_POSE] =
        {"tkl_bad_pose",
         "the pose of \"{word}\" holds a number that is not finite, or is out of range"},
    [MB_ERROR_TKL_EXTRA_BYTES] = {"tkl_extra_bytes",
                                  "the stage is damaged: extra bytes follow its last node"},
    [MB_ERROR_TKL_NO_WAYPOINTS] = {"tkl_no_waypoints",
                                   "the stage has no waypoints, so it has no track"},
    [MB_ERROR_TKL_MISSING_WAYPOINT] =
        {"tkl_missing_waypoint",
         "waypoint {number} is missing: a track has waypoint000 to waypoint031"},
    [MB_ERROR_TKL_REPEATED_NODE] = {"tkl_repeated_node", "the stage has \"{word}\" twice"},
    [MB_ERROR_TKL_UNKNOWN_NODE] = {"tkl_unknown_node",
                                   "the stage has an object of unknown kind \"{word}\""},
    [MB_ERROR_CODE_CUT_SHORT] = {"code_cut_short",
                                 "the share code is cut short: copy it again, up to its end"},
    [MB_ERROR_CODE_DAMAGED] = {"code_damaged", "the share code is damaged: its checksum does not "
                                               "match, so characters were changed or cut out"},
    [MB_ERROR_CODE_MALFORMED] = {"code_malformed",
                                 "the share code is malformed: one of its records is invalid"},
    [MB_ERROR_CODE_NEWER] = {"code_newer", "the share code needs a newer Mobyrinth"},
    [MB_ERROR_SEVERAL_CODES] = {"several_codes",
                                "the text holds several different share codes: use one at a time"},
    [MB_WARNING_DATA_IN_COMMENT] =
        {"data_in_comment",
         "\"{word}\" after \"{key}\" is a comment and is ignored: to use it, separate list values "
         "with spaces or commas, and put each key on its own line"},
};

static_assert(sizeof ERRORS / sizeof *ERRORS == MB_ERROR_CODE_COUNT, "each code needs a message");

enum { NUMBER_BYTES = 24 };

static bool is_valid_code(mb_error_code code) {
    return (unsigned)code < MB_ERROR_CODE_COUNT;
}

const char *mb_error_name(mb_error_code code) {
    return is_valid_code(code) ? ERRORS[code].name : "unknown";
}

static const char *format_number(char digits[static NUMBER_BYTES], int64_t number) {
    snprintf(digits, NUMBER_BYTES, "%" PRId64, number);
    return digits;
}

int mb_error_text(const mb_error *error, char *text, size_t size) {
    const template_argument arguments[] = {
        {"word", error->word},
        {"key", error->key},
        {"suggestion", error->suggestion},
        {"kind", mb_kind_name(error->kind)},
        {"other_kind", mb_kind_name(error->other_kind)},
        {"object", format_number((char[NUMBER_BYTES]){}, error->object)},
        {"slot", format_number((char[NUMBER_BYTES]){}, error->slot)},
        {"other_slot", format_number((char[NUMBER_BYTES]){}, error->other_slot)},
        {"number", format_number((char[NUMBER_BYTES]){}, error->number)},
        {"limit", format_number((char[NUMBER_BYTES]){}, error->limit)},
    };
    const char *pattern =
        is_valid_code(error->code) ? ERRORS[error->code].message : "unknown error";
    return (int)template_expand(text, size, pattern, arguments,
                                sizeof arguments / sizeof *arguments);
}
