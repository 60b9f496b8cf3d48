#include "os/environment.h"

#include "os/file_status.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { REGION_SUBTAG_LENGTH = 2, SCRIPT_SUBTAG_LENGTH = 4 };

const char *environment_get_variable(const char *name) {
    const char *value = getenv(name);
    return value ? value : "";
}

data_directory_search environment_find_data_directory(void) {
    file_path executable_directory = environment_get_executable_directory();
    const char *base = *executable_directory.text ? executable_directory.text : ".";
    data_directory_search search = {.portable = file_path_join(base, "data"),
                                    .installed = file_path_join(base, "../share/mobyrinth")};
    bool is_portable = path_is_directory(file_path_join(search.portable.text, "assets").text);
    path_resolve(is_portable ? search.portable.text : search.installed.text, &search.resolved);
    return search;
}

/* Converts `tag` to BCP 47 form, as in "zh-Hant-TW". */
static void normalize_language_tag(char *tag) {
    for (char *subtag = tag; *subtag;) {
        size_t length = strcspn(subtag, "-_");
        for (size_t i = 0; i < length; i++) {
            bool is_upper = subtag != tag && (length == REGION_SUBTAG_LENGTH ||
                                              (length == SCRIPT_SUBTAG_LENGTH && i == 0));
            subtag[i] = (char)(is_upper ? toupper : tolower)((unsigned char)subtag[i]);
        }
        subtag += length;
        if (*subtag) {
            *subtag++ = '-';
        }
    }
}

void language_tag_list_add_locale(language_tag_list *list, const char *locale) {
    char tag[LANGUAGE_TAG_CAPACITY];
    snprintf(tag, sizeof tag, "%.*s", (int)strcspn(locale, ".@:"), locale);
    normalize_language_tag(tag);
    if (strcmp(tag, "c") == 0 || strcmp(tag, "posix") == 0) {
        memcpy(tag, "en", sizeof "en");
    }
    while (*tag && list->count < MAX_LANGUAGE_TAGS) {
        memcpy(list->tags[list->count++], tag, sizeof tag);
        char *last_separator = strrchr(tag, '-');
        *(last_separator ? last_separator : tag) = '\0';
    }
}
