/* The translated strings of one language. `name` under `[section]` in a language file has the key
 * "section.name". A key that the language lacks falls back to English. */
#ifndef I18N_LOCALIZATION_H
#define I18N_LOCALIZATION_H

#include "base/dynamic_array.h"
#include "frontend-gl/i18n/language.h"

typedef struct string_entry {
    char *key; /* the key, which owns one allocation that also holds `text` */
    const char *text;
    size_t load_order; /* for equal keys, the entry with the highest value is kept */
} string_entry;

typedef struct string_table {
    char code[MB_LANGUAGE_BYTES];
    ARRAY_OF(string_entry) entries; /* the entries, sorted by key */
    size_t first_translated_order;  /* entries with a lower load_order are English fallbacks */
} string_table;

/* Loads the best match for `locale` from the nullptr-terminated `roots`, in which later roots take
 * precedence. An empty `locale` selects the system language. `table` receives every line that could
 * be read; the other lines and files are listed in `warnings`. */
void string_table_load_language(string_table *table, const char *const *roots, const char *locale,
                                error_list *warnings);
void string_table_free(string_table *table);

/* Returns nullptr if `table` has no `key`. */
const char *string_table_find_text(const string_table *table, const char *key);
/* Returns `key` itself if `table` has no `key`. */
const char *string_table_get_text(const string_table *table, const char *key);

/* Returns the text for `key` with each {name} replaced from `arguments`. If the argument "n" is
 * "1", the key with the suffix "_one" is preferred. */
string_buffer string_table_format_array(const string_table *table, const char *key,
                                        const template_argument *arguments, size_t argument_count);
/* Like string_table_format_array. The variadic arguments are names and values, alternating. */
[[gnu::sentinel]] string_buffer string_table_format_text(const string_table *table, const char *key,
                                                         ...);
/* Yields a `const char *` to a temporary, valid until the end of the full expression. */
#define LOCALIZE(table, ...)                                                                       \
    (string_table_format_text(table, __VA_ARGS__, (const char *)nullptr).text)

/* Stores the languages under the nullptr-terminated `roots` in `languages`. Returns their count. */
int language_list_installed(const char *const *roots,
                            language_info languages[static MAX_INSTALLED_LANGUAGES]);

#endif
