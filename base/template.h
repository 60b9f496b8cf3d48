/* Substitutes named arguments into message patterns such as "slot {slot} is covered". */
#ifndef BASE_TEMPLATE_H
#define BASE_TEMPLATE_H

#include <stddef.h>

typedef struct template_argument {
    const char *name, *value;
} template_argument;

/* Returns the value of the first of `arguments` that is called `name`, or nullptr. */
const char *template_find_value(const template_argument *arguments, size_t argument_count,
                                const char *name, size_t name_length);

/* Writes `pattern` to `text` with each `{name}` replaced by the value of that argument. Values are
 * not expanded again, and an unknown placeholder is copied unchanged. The output is valid UTF-8,
 * truncated between characters to fit `size` bytes with its NUL; `text` may be nullptr if `size` is
 * 0. Returns the untruncated length of the substituted text, as snprintf does. */
size_t template_expand(char *text, size_t size, const char *pattern,
                       const template_argument *arguments, size_t argument_count);

#endif
