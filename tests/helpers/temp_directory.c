#include "tests/helpers/temp_directory.h"

#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { MAX_OPEN_DIRECTORIES = 16 };

static char origin[PATH_MAX];
static char directory[PATH_MAX];

int temp_directory_enter(void **) {
    const char *parent = getenv("TMPDIR");
    snprintf(directory, sizeof directory, "%s/mobyrinth Ü 日本 XXXXXX", parent ? parent : "/tmp");
    return getcwd(origin, sizeof origin) && mkdtemp(directory) ? chdir(directory) : -1;
}

static int remove_entry(const char *path, const struct stat *, int, struct FTW *) {
    return remove(path);
}

int temp_directory_leave(void **) {
    return chdir(origin) ||
           nftw(directory, remove_entry, MAX_OPEN_DIRECTORIES, FTW_DEPTH | FTW_PHYS);
}

const char *temp_directory_get_origin(void) {
    return origin;
}
