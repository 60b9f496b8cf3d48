#include "frontend-gl/screens/common/resume.h"

#include "os/file_status.h"

/* The mode names are stored in files. PLAY_TRIAL is never stored. */
static const char *const MODE_NAMES[] = {[PLAY_SINGLE] = "single",
                                         [PLAY_PACK] = "pack",
                                         [PLAY_ENDLESS] = "endless",
                                         [PLAY_DAILY] = "daily"};
static const char CAMPAIGN_MODE_NAME[] = "campaign";

run_origin resume_describe_origin(const play_origin *origin) {
    run_origin stored = {.recipe = origin->recipe};
    bool is_campaign = origin->mode == PLAY_PACK && origin->pack->is_sequential;
    SDL_strlcpy(stored.mode, is_campaign ? CAMPAIGN_MODE_NAME : MODE_NAMES[origin->mode],
                sizeof stored.mode);
    if (origin->mode == PLAY_PACK && !is_campaign) {
        path_resolve(origin->pack->path, &stored.pack_path);
    }
    return stored;
}

bool load_campaign(const application *app, pack *level_pack, error_info *error) {
    bool is_loaded =
        pack_load_directory(level_pack, file_path_join(app->data_directory.text, "levels").text,
                            app->strings.code, error);
    level_pack->is_sequential = true;
    return is_loaded;
}

static bool load_origin_pack(const application *app, const run_origin *origin, pack *level_pack) {
    error_info ignored;
    if (strcmp(origin->mode, CAMPAIGN_MODE_NAME) == 0) {
        return load_campaign(app, level_pack, &ignored);
    }
    return *origin->pack_path.text &&
           pack_load_directory(level_pack, origin->pack_path.text, app->strings.code, &ignored);
}

screen *resume_create_screen(application *app, const mb_description *description,
                             const run_origin *origin, pack *level_pack) {
    mb_level level;
    if (mb_level_init(&level, &description->layout, nullptr) &&
        load_origin_pack(app, origin, level_pack)) {
        for (size_t i = 0; i < level_pack->levels.count; i++) {
            if (level_pack->levels.items[i].hash == level.hash) {
                return app_create_pack_level_screen(app, level_pack, i);
            }
        }
    }
    int mode = string_view_find_keyword(string_view_from_string(origin->mode), MODE_NAMES,
                                        (int)SDL_arraysize(MODE_NAMES));
    bool is_generated = (mode == PLAY_ENDLESS || mode == PLAY_DAILY) && origin->recipe.throws > 0;
    return app_create_screen(app, &(route){ROUTE_PLAY, description,
                                           .origin = {is_generated ? (play_mode)mode : PLAY_SINGLE,
                                                      .recipe = origin->recipe}});
}
