#include "base/template.h"

#include "base/utf8.h"

#include <string.h>

const char *template_find_value(const template_argument *arguments, size_t argument_count,
                                const char *name, size_t name_length) {
    for (size_t i = 0; i < argument_count; i++) {
        if (strlen(arguments[i].name) == name_length &&
            memcmp(arguments[i].name, name, name_length) == 0) {
            return arguments[i].value;
        }
    }
    return nullptr;
}

size_t template_expand(char *text, size_t size, const char *pattern,
                       const template_argument *arguments, size_t argument_count) {
    size_t total_length = 0, written_length = 0;
    bool has_space = size > 0 && utf8_copy_sanitized(text, size, "", 0);
    while (*pattern) {
        const size_t span = strcspn(pattern + 1, "{}") + 1;
        const char *value =
            *pattern == '{' && pattern[span] == '}'
                ? template_find_value(arguments, argument_count, pattern + 1, span - 1)
                : nullptr;
        const size_t length = value ? strlen(value) : span;
        if (has_space) {
            has_space = utf8_copy_sanitized(text + written_length, size - written_length,
                                            value ? value : pattern, length);
            written_length += strlen(text + written_length);
        }
        total_length += length;
        pattern += value ? span + 1 : span;
    }
    return total_length;
}
