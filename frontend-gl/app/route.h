/* A route names a screen and holds its arguments. Screens navigate by route, so that the shell
 * and each group of screens compile without the other groups. */
#ifndef APP_ROUTE_H
#define APP_ROUTE_H

#include "frontend-gl/app/screen.h"
#include "frontend-gl/profile/pack.h"

/* Each comment lists the fields of `route` that the screen reads. */
typedef enum route_id {
    ROUTE_TITLE,
    ROUTE_LEVEL_SELECT, /* reads owned_pack */
    ROUTE_PACKS,
    ROUTE_ENDLESS,
    ROUTE_DAILY,
    /* Reads description, which must be valid, and optionally inputs and the origin of a won daily
     * puzzle. */
    ROUTE_SHARE,
    /* Reads origin.mode and origin.recipe; the screen replaces itself with ROUTE_PLAY. */
    ROUTE_GENERATING,
    ROUTE_SETTINGS,
    ROUTE_ENDING, /* reads origin.set */
    /* Reads description and origin, and inputs if play continues from their last tick. */
    ROUTE_PLAY,
    ROUTE_VIEWER, /* reads description, inputs and viewer_mode */
    ROUTE_EDITOR, /* reads path, which need not exist; a nullptr path starts an empty level */
    ROUTE_COUNT
} route_id;

typedef enum play_mode {
    PLAY_SINGLE,
    PLAY_PACK,
    PLAY_ENDLESS,
    PLAY_DAILY,
    PLAY_TRIAL /* the editor's test run: no opening camera, and no win or replay is saved */
} play_mode;

/* The source of a level, which determines the level that follows it. */
typedef struct play_origin {
    play_mode mode;
    const pack *pack; /* the level's pack, which must outlive the screen */
    size_t level_index;
    mb_recipe recipe;
} play_origin;

typedef enum viewer_mode {
    VIEWER_DEFAULT,
    VIEWER_RECORDED, /* --record saves the viewed replay */
    VIEWER_READ_ONLY /* the player cannot take control */
} viewer_mode;

/* The screen copies `description`, `inputs` and `path`. */
typedef struct route {
    route_id id;
    const mb_description *description;
    const mb_input *inputs;
    size_t input_count;
    play_origin origin;
    viewer_mode viewer_mode;
    /* Pack whose contents move to the screen, leaving it empty, also on failure. */
    pack *owned_pack;
    const char *path;
} route;

/* Returns nullptr on failure, after showing the error to the player. */
typedef screen *screen_constructor(application *app, const route *target);

typedef struct screen_table {
    screen_constructor *constructors[ROUTE_COUNT];
    /* Optional. Called once at the start of every windowed run, when the first screen is on top
     * of the stack. Returns a screen that offers work left unsaved by an earlier run, which the
     * shell pushes, or nullptr. */
    screen *(*create_recovery_screen)(application *app);
} screen_table;

#endif
