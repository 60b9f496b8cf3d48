/* Language codes, and the directories that hold each language's INI files. */
#ifndef I18N_LANGUAGE_H
#define I18N_LANGUAGE_H

#include "base/error_list.h"
#include "mobyrinth.h"
#include "os/environment.h"

#define LANGUAGE_FALLBACK "en"

enum { MAX_INSTALLED_LANGUAGES = 64, LANGUAGE_NAME_BYTES = 64 };

typedef struct language_info {
    char code[MB_LANGUAGE_BYTES];   /* normalized language code, such as "pt-br" */
    char name[LANGUAGE_NAME_BYTES]; /* the language's name in that language */
} language_info;

/* Stores the normalized form of `locale` in `code`: "pt_BR.UTF-8" gives "pt-br". Returns false,
 * leaving `code` unchanged, if `locale` is not a language code. */
bool language_parse_code(const char *locale, char code[static MB_LANGUAGE_BYTES]);
/* Returns the index in `languages` of the most specific match for `locale`, or -1: "ja_JP" matches
 * "ja-jp" and otherwise "ja". */
int language_find_index(const language_info *languages, int count, const char *locale);

/* The subdirectories of some root directories, each named for a language. */
typedef struct language_catalog {
    path_list directories;
    /* One element for each distinct code; `name` is not set. */
    language_info languages[MAX_INSTALLED_LANGUAGES];
    int count;
} language_catalog;

/* `roots` is nullptr-terminated. A root that does not exist is not an error. */
void language_catalog_scan_roots(language_catalog *catalog, const char *const *roots,
                                 error_list *warnings);
void language_catalog_free(language_catalog *catalog);
/* Returns the code of the first system language in `catalog`, or LANGUAGE_FALLBACK. */
const char *language_catalog_find_system_code(const language_catalog *catalog);
/* Appends the paths of the INI files of the language `code` to `files`, in order of root. */
void language_catalog_list_files(const language_catalog *catalog, const char *code,
                                 path_list *files, error_list *warnings);

#endif
