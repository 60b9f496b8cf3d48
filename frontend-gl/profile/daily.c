#include "frontend-gl/profile/daily.h"

#include <stdio.h>

const char *const WORLD_SKIES[WORLD_COUNT] = {"morning", "noon", "dusk", "night", "space"};

mb_recipe make_daily_recipe(calendar_date date) {
    static const int THROWS_FROM_MONDAY[DAYS_PER_WEEK] = {3, 3, 4, 4, 5, 5, 6};
    return (mb_recipe){.seed = (uint64_t)calendar_encode_date(date),
                       .throws = THROWS_FROM_MONDAY[calendar_get_weekday(date)]};
}

void describe_generated_level(mb_description *description, const mb_layout *layout,
                              const mb_recipe *recipe) {
    *description = (mb_description){.layout = *layout};
    mb_recipe_describe(recipe, description);
    snprintf(description->sky, sizeof description->sky, "%s",
             WORLD_SKIES[recipe->seed % WORLD_COUNT]);
}
