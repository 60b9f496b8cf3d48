#include "frontend-cli/output/json.h"

#include "base/utf8.h"

#include <inttypes.h>
#include <stdio.h>

enum { NUMBER_TEXT_CAPACITY = 24 };

static cJSON *add_json_item(cJSON *parent, const char *key, cJSON *item) {
    if (key ? cJSON_AddItemToObjectCS(parent, key, item) : cJSON_AddItemToArray(parent, item)) {
        return item;
    }
    cJSON_Delete(item);
    return nullptr;
}

cJSON *json_add_object(cJSON *parent, const char *key) {
    return parent ? add_json_item(parent, key, cJSON_CreateObject()) : nullptr;
}

cJSON *json_add_array(cJSON *parent, const char *key) {
    return parent ? add_json_item(parent, key, cJSON_CreateArray()) : nullptr;
}

void json_add_string(cJSON *parent, const char *key, const char *text) {
    if (parent) {
        text_buffer valid = {};
        utf8_append_sanitized(&valid, text ? text : "");
        add_json_item(parent, key,
                      text ? cJSON_CreateString(text_buffer_get_string(&valid))
                           : cJSON_CreateNull());
        text_buffer_free(&valid);
    }
}

void json_add_bool(cJSON *parent, const char *key, bool value) {
    if (parent) {
        add_json_item(parent, key, cJSON_CreateBool(value));
    }
}

void json_add_seconds(cJSON *parent, const char *key, double seconds) {
    if (parent) {
        char digits[NUMBER_TEXT_CAPACITY];
        snprintf(digits, sizeof digits, "%.6f", seconds);
        add_json_item(parent, key, cJSON_CreateRaw(digits));
    }
}

/* Emits raw digits, because cJSON stores numbers as doubles with 53 bits of precision. */
void json_add_unsigned(cJSON *parent, const char *key, uint64_t value) {
    if (parent) {
        char digits[NUMBER_TEXT_CAPACITY];
        snprintf(digits, sizeof digits, "%" PRIu64, value);
        add_json_item(parent, key, cJSON_CreateRaw(digits));
    }
}

void json_add_count(cJSON *parent, const char *key, int64_t value) {
    if (value < 0) {
        json_add_string(parent, key, nullptr);
    } else {
        json_add_unsigned(parent, key, (uint64_t)value);
    }
}

void json_add_kind(cJSON *parent, const char *key, mb_kind kind) {
    json_add_string(parent, key, kind == MB_NO_KIND ? nullptr : mb_kind_name(kind));
}

void json_add_hash(cJSON *parent, const char *key, uint64_t hash) {
    char digits[NUMBER_TEXT_CAPACITY];
    snprintf(digits, sizeof digits, "%016" PRIx64, hash);
    json_add_string(parent, key, digits);
}
