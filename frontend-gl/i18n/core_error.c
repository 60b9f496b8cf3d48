#include "frontend-gl/i18n/core_error.h"

bool error_set_from_core(error_info *error, const char *path, const mb_error *core_error) {
    string_buffer key = string_buffer_format("error.%s", mb_error_name(core_error->code));
    ERROR_SET_AT(error, path, core_error->line, ((error_message){key.text, ""}), "word",
                 core_error->word, "key", core_error->key, "suggestion", core_error->suggestion,
                 "kind", mb_kind_name(core_error->kind), "other_kind",
                 mb_kind_name(core_error->other_kind), "object", FORMAT_NUMBER(core_error->object),
                 "slot", FORMAT_NUMBER(core_error->slot), "other_slot",
                 FORMAT_NUMBER(core_error->other_slot), "number", FORMAT_NUMBER(core_error->number),
                 "limit", FORMAT_NUMBER(core_error->limit));
    mb_error_text(core_error, error->english.text, sizeof error->english.text);
    error->has_offset = core_error->offset >= 0;
    error->offset = core_error->offset;
    return false;
}
