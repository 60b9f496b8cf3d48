/* The process's standard directories and the user's language preferences. */
#ifndef OS_ENVIRONMENT_H
#define OS_ENVIRONMENT_H

#include "os/path.h"

/* Returns the value of the environment variable `name`, or "" if it is not set. */
const char *environment_get_variable(const char *name);

/* Each directory function returns an absolute path, or an empty path if it cannot be determined. */
file_path environment_get_executable_directory(void);
file_path environment_get_home_directory(void);
/* $XDG_DATA_HOME/mobyrinth, or ~/.local/share/mobyrinth if that variable is not an absolute path.
 * On Windows, Mobyrinth in the roaming AppData directory.
 * The directory may not exist yet; create it with directory_create_private. */
file_path environment_get_user_directory(void);

typedef struct data_directory_search {
    file_path portable, installed; /* candidate directories, both relative to the executable */
    file_path resolved;            /* the first candidate that exists, or an empty path */
} data_directory_search;

/* Locates the directory that contains the game's assets, shaders and levels. */
data_directory_search environment_find_data_directory(void);

enum { LANGUAGE_TAG_CAPACITY = 16, MAX_LANGUAGE_TAGS = 16 };

/* Language tags in descending order of preference. Initialize with {}. */
typedef struct language_tag_list {
    char tags[MAX_LANGUAGE_TAGS][LANGUAGE_TAG_CAPACITY];
    int count;
} language_tag_list;

/* Appends the tags for `locale`, most specific first: "ja_JP.UTF-8" gives "ja-JP" and "ja". */
void language_tag_list_add_locale(language_tag_list *list, const char *locale);
/* Returns the user's languages as gettext determines them. The locale is the first non-empty one of
 * LC_ALL, LC_MESSAGES and LANG; unless it is "C" or "POSIX", the list in LANGUAGE precedes it.
 * On Windows, returns the preferred display languages. */
language_tag_list environment_get_languages(void);

#endif
