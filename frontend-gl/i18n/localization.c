#include "frontend-gl/i18n/localization.h"

#include "base/config_parser.h"
#include "base/utf8.h"
#include "os/file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool append_entry(void *user_data, const ini_entry *entry, error_info *error) {
    string_table *table = user_data;
    size_t key_size = strlen(entry->section) + 1 + strlen(entry->key) + 1;
    size_t text_size = strlen(entry->text) + 1;
    char *key = ARRAY_RESERVE(&table->entries, 1) ? malloc(key_size + text_size) : nullptr;
    if (!key) {
        return error_set_out_of_memory(error);
    }
    snprintf(key, key_size, "%s.%s", entry->section, entry->key);
    memcpy(key + key_size, entry->text, text_size);
    size_t load_order = table->entries.count++;
    table->entries.items[load_order] = (string_entry){key, key + key_size, load_order};
    return true;
}

static const config_schema LANGUAGE_SCHEMA = {"language", .version = 1, .visit = append_entry};

static void read_language_files(string_table *table, const language_catalog *catalog,
                                const char *code, error_list *warnings) {
    path_list files = {};
    language_catalog_list_files(catalog, code, &files, warnings);
    for (size_t i = 0; i < files.count; i++) {
        file_content content = {};
        int error = file_read(files.paths[i], CONFIG_MAX_BYTES, &content);
        if (error) {
            error_list_append_read_failure(warnings, files.paths[i], error);
            continue;
        }
        config_parse_source(&LANGUAGE_SCHEMA, table,
                            (config_source){files.paths[i], content.bytes, content.length}, nullptr,
                            warnings);
        file_content_free(&content);
    }
    path_list_free(&files);
}

static int compare_keys(const void *first, const void *second) {
    return strcmp(((const string_entry *)first)->key, ((const string_entry *)second)->key);
}

/* Of entries with equal keys, keeps the one with the highest load_order. */
static void sort_and_deduplicate_entries(string_table *table) {
    string_entry *entries = table->entries.items;
    if (!entries) {
        return;
    }
    qsort(entries, table->entries.count, sizeof *entries, compare_keys);
    size_t kept_count = 0;
    for (size_t i = 0; i < table->entries.count; i++) {
        string_entry next = entries[i];
        if (kept_count == 0 || compare_keys(&next, &entries[kept_count - 1]) != 0) {
            entries[kept_count++] = next;
        } else if (next.load_order > entries[kept_count - 1].load_order) {
            free(entries[kept_count - 1].key);
            entries[kept_count - 1] = next;
        } else {
            free(next.key);
        }
    }
    table->entries.count = kept_count;
}

/* Sets table->code. A language that is not installed keeps its code, which still selects the
 * translated names and tips of levels. */
static void resolve_code(string_table *table, const language_catalog *catalog, const char *locale,
                         error_list *warnings) {
    locale = *locale ? locale : language_catalog_find_system_code(catalog);
    int index = language_find_index(catalog->languages, catalog->count, locale);
    language_parse_code(index < 0 ? locale : catalog->languages[index].code, table->code);
    if (index < 0 && strcmp(table->code, LANGUAGE_FALLBACK) != 0) {
        error_info error;
        ERROR_SET(&error,
                  MESSAGE("profile.no_language",
                          "the language \"{code}\" is not installed, so English is used"),
                  "code", locale);
        error_list_append(warnings, &error);
    }
}

void string_table_load_language(string_table *table, const char *const *roots, const char *locale,
                                error_list *warnings) {
    *table = (string_table){.code = LANGUAGE_FALLBACK};
    language_catalog catalog;
    language_catalog_scan_roots(&catalog, roots, warnings);
    resolve_code(table, &catalog, locale, warnings);
    read_language_files(table, &catalog, LANGUAGE_FALLBACK, warnings);
    if (strcmp(table->code, LANGUAGE_FALLBACK) != 0) {
        table->first_translated_order = table->entries.count;
        read_language_files(table, &catalog, table->code, warnings);
    }
    sort_and_deduplicate_entries(table);
    language_catalog_free(&catalog);
}

void string_table_free(string_table *table) {
    for (size_t i = 0; i < table->entries.count; i++) {
        free(table->entries.items[i].key);
    }
    free(table->entries.items);
    *table = (string_table){};
}

static const string_entry *find_entry(const string_table *table, const char *key) {
    string_entry target = {.key = (char *)key};
    return table->entries.count ? bsearch(&target, table->entries.items, table->entries.count,
                                          sizeof target, compare_keys)
                                : nullptr;
}

const char *string_table_find_text(const string_table *table, const char *key) {
    const string_entry *entry = find_entry(table, key);
    return entry ? entry->text : nullptr;
}

const char *string_table_get_text(const string_table *table, const char *key) {
    const char *text = string_table_find_text(table, key);
    return text ? text : key;
}

/* An English "_one" entry is not used if the general entry for `key` is translated. */
static const char *select_plural_form(const string_table *table, const char *key,
                                      bool is_singular) {
    const string_entry *general = find_entry(table, key);
    const string_entry *singular = is_singular ? find_entry(table, FORMAT("%s_one", key)) : nullptr;
    if (singular && general &&
        (singular->load_order >= table->first_translated_order ||
         general->load_order < table->first_translated_order)) {
        return singular->text;
    }
    return general ? general->text : key;
}

string_buffer string_table_format_array(const string_table *table, const char *key,
                                        const template_argument *arguments, size_t argument_count) {
    const char *count = template_find_value(arguments, argument_count, "n", 1);
    const char *pattern = select_plural_form(table, key, count && strcmp(count, "1") == 0);
    string_buffer result;
    template_expand(result.text, sizeof result.text, pattern, arguments, argument_count);
    return result;
}

string_buffer string_table_format_text(const string_table *table, const char *key, ...) {
    template_argument arguments[ERROR_MAX_ARGUMENTS];
    size_t count = 0;
    va_list list;
    va_start(list, key);
    for (const char *name = va_arg(list, const char *); name && count < ERROR_MAX_ARGUMENTS;
         name = va_arg(list, const char *)) {
        arguments[count++] = (template_argument){name, va_arg(list, const char *)};
    }
    va_end(list);
    return string_table_format_array(table, key, arguments, count);
}

int language_list_installed(const char *const *roots,
                            language_info languages[static MAX_INSTALLED_LANGUAGES]) {
    /* string_table_load_language reports the warnings of the active language. */
    error_list ignored = {};
    language_catalog catalog;
    language_catalog_scan_roots(&catalog, roots, &ignored);
    for (int i = 0; i < catalog.count; i++) {
        string_table table = {};
        languages[i] = catalog.languages[i];
        read_language_files(&table, &catalog, languages[i].code, &ignored);
        sort_and_deduplicate_entries(&table);
        const char *name = string_table_find_text(&table, "language.name");
        name = name ? name : catalog.languages[i].code;
        utf8_copy_sanitized(languages[i].name, sizeof languages[i].name, name, strlen(name));
        string_table_free(&table);
    }
    language_catalog_free(&catalog);
    error_list_free(&ignored);
    return catalog.count;
}
