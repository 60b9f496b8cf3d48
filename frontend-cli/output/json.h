/* Each function adds a member to the object `parent`, or an element if `key` is nullptr. `key` is
 * not copied. A nullptr `parent` is a no-op, so callers need not test for --json. */
#ifndef FRONTEND_CLI_OUTPUT_JSON_H
#define FRONTEND_CLI_OUTPUT_JSON_H

#include "mobyrinth.h"

#include <cJSON.h>

cJSON *json_add_object(cJSON *parent, const char *key);
cJSON *json_add_array(cJSON *parent, const char *key);
/* Adds null if `text` is nullptr. */
void json_add_string(cJSON *parent, const char *key, const char *text);
void json_add_bool(cJSON *parent, const char *key, bool value);
void json_add_seconds(cJSON *parent, const char *key, double seconds);
void json_add_unsigned(cJSON *parent, const char *key, uint64_t value);
/* Adds null if `value` is negative, as MB_NONE is. */
void json_add_count(cJSON *parent, const char *key, int64_t value);
/* Adds null if `kind` is MB_NO_KIND. */
void json_add_kind(cJSON *parent, const char *key, mb_kind kind);
/* Adds `hash` as a hexadecimal string, because many JSON parsers would round a 64-bit number. */
void json_add_hash(cJSON *parent, const char *key, uint64_t hash);

#endif
