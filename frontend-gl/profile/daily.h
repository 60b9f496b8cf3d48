/* The daily puzzle's recipe, and the descriptions and skies of generated levels. */
#ifndef PROFILE_DAILY_H
#define PROFILE_DAILY_H

#include "mobyrinth.h"
#include "os/clock.h"

enum { WORLD_COUNT = 5 };
/* The name of each world's sky and music track, in campaign order. */
extern const char *const WORLD_SKIES[WORLD_COUNT];

/* The seed is `date` as the number YYYYMMDD. Par rises from 3 on Monday to 6 on Sunday. */
mb_recipe make_daily_recipe(calendar_date date);
/* Fills `description` with `layout`, the metadata of `recipe` and a sky selected by the seed. */
void describe_generated_level(mb_description *description, const mb_layout *layout,
                              const mb_recipe *recipe);

#endif
