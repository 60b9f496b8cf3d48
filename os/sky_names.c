#include "os/sky_names.h"

#include "base/string_view.h"
#include "os/directory.h"

#include <errno.h>
#include <string.h>

/* The CLI can be built and installed without the data directory. A test compares this list with
 * assets/skies. */
static const char *const SHIPPED_SKIES[] = {"dusk", "morning", "night", "noon", "space"};
static const char SKY_SUFFIX[] = ".png";

static bool add_skies_in_directory(path_list *names, const char *root, const char *subdirectory) {
    if (!*root) {
        return true;
    }
    path_list images = {};
    bool ok = directory_list_paths(file_path_join(root, subdirectory).text, LIST_FILES,
                                   (const char *const[]){SKY_SUFFIX, nullptr}, &images) != ENOMEM;
    for (size_t i = 0; ok && i < images.count; i++) {
        const char *name = path_get_name(images.paths[i]);
        size_t stem_length = strlen(name) - strlen(SKY_SUFFIX);
        /* The listing ignores the case of the suffix, but the loader opens exactly NAME.png. */
        if (strcmp(name + stem_length, SKY_SUFFIX) == 0) {
            ok = path_list_add(names, file_path_format("%.*s", (int)stem_length, name).text) == 0;
        }
    }
    path_list_free(&images);
    return ok;
}

bool sky_names_collect(path_list *names, const char *data_directory, const char *user_directory) {
    bool ok = true;
    for (size_t i = 0; ok && i < sizeof SHIPPED_SKIES / sizeof *SHIPPED_SKIES; i++) {
        ok = path_list_add(names, SHIPPED_SKIES[i]) == 0;
    }
    return ok && add_skies_in_directory(names, data_directory, "assets/skies") &&
           add_skies_in_directory(names, user_directory, "skies");
}

const char *sky_names_find_suggestion(const path_list *names, const char *sky) {
    bool is_known = !*sky || names->count == 0;
    for (size_t i = 0; !is_known && i < names->count; i++) {
        is_known = strcmp(names->paths[i], sky) == 0;
    }
    return is_known ? nullptr
                    : string_view_find_nearest_keyword(string_view_from_string(sky),
                                                       (const char *const *)names->paths,
                                                       (int)names->count);
}
