/* A parser for versioned INI files in which a bad line invalidates only that line. */
#ifndef BASE_CONFIG_PARSER_H
#define BASE_CONFIG_PARSER_H

#include "base/error_list.h"
#include "base/ini.h"

enum { CONFIG_MAX_BYTES = 16 << 20 };

/* Applies one `key = value` line. To reject `entry`, sets `error`, leaves `user_data` unchanged and
 * returns false. The parser fills in the location of `error`. */
typedef bool config_visitor(void *user_data, const ini_entry *entry, error_info *error);

typedef struct config_schema {
    const char *version_section; /* the section that contains the `format` key */
    int version;                 /* the highest supported value of `format` */
    bool is_version_required;
    config_visitor *visit; /* the callback for every key except `format` */
} config_schema;

typedef struct config_source {
    const char *path; /* the file path, used only in warnings */
    const char *bytes;
    size_t length;
} config_source;

typedef enum config_status {
    CONFIG_VALID,
    CONFIG_DAMAGED, /* the valid lines were applied, and the others are listed in the warnings */
    CONFIG_UNUSABLE /* the format is newer, or reading failed; the file must not be overwritten */
} config_status;

/* Passes the entries of `source` to schema->visit, unless the format is newer than the schema's.
 * If `repaired` is not nullptr, it receives a copy of `source` that has no bad lines: they are
 * commented out or, if they are not UTF-8, removed. The caller frees `repaired`. */
config_status config_parse_source(const config_schema *schema, void *user_data,
                                  config_source source, text_buffer *repaired,
                                  error_list *warnings);

/* Each function sets `error` for a config_visitor. `text` is the offending part of the line. */
bool config_reject_key(error_info *error, const char *text);
bool config_reject_value(error_info *error, const char *text);
bool config_reject_duplicate(error_info *error, const char *text);

#endif
