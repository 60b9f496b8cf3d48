/* Sets the name, author and par of a generated level. */
#include "mobyrinth.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* The recipe is stored in `author`, because replays do not copy a level's comments. */
void mb_recipe_describe(const mb_recipe *recipe, mb_description *description) {
    description->has_par = true;
    description->par = recipe->throws;
    description->wording_count = 1;
    description->wordings[0] = (mb_wording){};
    snprintf(description->wordings[0].name, MB_NAME_BYTES, "Seed %" PRIu64, recipe->seed);
    char *author = description->author;
    snprintf(author, MB_NAME_BYTES,
             "Mobyrinth generator version %d: --seed %" PRIu64 " --throws %d", MB_GENERATOR_VERSION,
             recipe->seed, recipe->throws);
    const char *separator = " --with ";
    for (uint32_t kinds = recipe->kinds; kinds; kinds &= kinds - 1, separator = ",") {
        size_t used = strlen(author);
        snprintf(author + used, MB_NAME_BYTES - used, "%s%s", separator,
                 mb_recipe_get_kind_name(kinds));
    }
}

const char *mb_recipe_get_kind_name(uint32_t kinds) {
    return kinds == MB_RECIPE_GHOST ? "ghost" : mb_kind_name((mb_kind)__builtin_ctz(kinds));
}
