#include "frontend-gl/i18n/language.h"

#include "base/string_view.h"
#include "os/directory_warnings.h"

#include <errno.h>
#include <string.h>

static_assert((size_t)LANGUAGE_TAG_CAPACITY == (size_t)MB_LANGUAGE_BYTES,
              "a language tag must fit a language code");

/* The characters that start the character set and the modifier in a POSIX locale name. */
static const char LOCALE_SUFFIX_MARKS[] = ".@";

bool language_parse_code(const char *locale, char code[static MB_LANGUAGE_BYTES]) {
    language_tag_list list = {};
    language_tag_list_add_locale(&list, locale);
    char *tag = list.tags[0];
    for (char *letter = tag; *letter; letter++) {
        *letter = ascii_to_lower(*letter);
    }
    if (!*tag || tag[strspn(tag, "abcdefghijklmnopqrstuvwxyz0123456789-")] ||
        strcspn(locale, LOCALE_SUFFIX_MARKS) >= MB_LANGUAGE_BYTES) {
        return false;
    }
    memcpy(code, tag, MB_LANGUAGE_BYTES);
    return true;
}

static int find_exact_index(const language_info *languages, int count, const char *tag) {
    for (int i = 0; i < count; i++) {
        if (string_view_is_keyword(string_view_from_string(tag), languages[i].code)) {
            return i;
        }
    }
    return -1;
}

static int find_preferred_index(const language_info *languages, int count,
                                const language_tag_list *preferred) {
    int index = -1;
    for (int i = 0; i < preferred->count && index < 0; i++) {
        index = find_exact_index(languages, count, preferred->tags[i]);
    }
    return index;
}

int language_find_index(const language_info *languages, int count, const char *locale) {
    language_tag_list preferred = {};
    language_tag_list_add_locale(&preferred, locale);
    return find_preferred_index(languages, count, &preferred);
}

/* Rejects names with a suffix, so that a copy such as "ja.old" does not override "ja". */
static bool parse_directory_code(const char *directory, char code[static MB_LANGUAGE_BYTES]) {
    const char *name = path_get_name(directory);
    return !strpbrk(name, LOCALE_SUFFIX_MARKS) && language_parse_code(name, code);
}

static void list_paths(const char *directory, list_mode mode, const char *const *suffixes,
                       path_list *paths, error_list *warnings) {
    int error = directory_list_with_warnings(directory, mode, suffixes, paths, warnings);
    if (error && error != ENOENT) {
        error_list_append_read_failure(warnings, directory, error);
    }
}

void language_catalog_scan_roots(language_catalog *catalog, const char *const *roots,
                                 error_list *warnings) {
    *catalog = (language_catalog){};
    for (; *roots; roots++) {
        list_paths(*roots, LIST_DIRECTORIES, nullptr, &catalog->directories, warnings);
    }
    for (size_t i = 0; i < catalog->directories.count && catalog->count < MAX_INSTALLED_LANGUAGES;
         i++) {
        language_info language = {};
        if (parse_directory_code(catalog->directories.paths[i], language.code) &&
            find_exact_index(catalog->languages, catalog->count, language.code) < 0) {
            catalog->languages[catalog->count++] = language;
        }
    }
}

void language_catalog_free(language_catalog *catalog) {
    path_list_free(&catalog->directories);
}

const char *language_catalog_find_system_code(const language_catalog *catalog) {
    language_tag_list preferred = environment_get_languages();
    int index = find_preferred_index(catalog->languages, catalog->count, &preferred);
    return index < 0 ? LANGUAGE_FALLBACK : catalog->languages[index].code;
}

void language_catalog_list_files(const language_catalog *catalog, const char *code,
                                 path_list *files, error_list *warnings) {
    for (size_t i = 0; i < catalog->directories.count; i++) {
        const char *directory = catalog->directories.paths[i];
        char directory_code[MB_LANGUAGE_BYTES];
        if (parse_directory_code(directory, directory_code) && strcmp(directory_code, code) == 0) {
            list_paths(directory, LIST_FILES, (const char *const[]){".ini", nullptr}, files,
                       warnings);
        }
    }
}
