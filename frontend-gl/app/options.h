/* The game's command line. */
#ifndef APP_OPTIONS_H
#define APP_OPTIONS_H

#include "frontend-gl/draw/frame.h"

typedef enum exit_status {
    STATUS_OK,
    STATUS_FAILED,    /* exit status after a driver error, missing game data or a failed write */
    STATUS_BAD_INPUT, /* exit status after an invalid input file or command line */
    STATUS_NO_DISPLAY
} exit_status;

enum { OPTIONS_MAX_SEED = 99'999'999 };

/* The field of an absent option is zero. */
typedef struct game_options {
    const char *path; /* path of a level, a replay or a directory */
    const char *record;
    const char *screenshot;
    const char *language;
    int64_t tick;
    int width, height;
    bool has_quality;
    render_quality quality;
    unsigned without; /* render_effect flags of the disabled effects */
    bool edit, bench, trace;
    int frames;
    bool has_seed;
    int64_t seed;
    int throws;

    /* The remaining fields have no option; programs that embed the game, such as tests, set them.
     */
    const char *data_directory, *user_directory;
    /* If true, frames block until skies are loaded, which makes their timing deterministic. */
    bool loads_synchronously;
} game_options;

/* Returns false if the game must exit with `status`, after printing the help or a usage error. */
bool options_parse(game_options *options, int argc, char **argv, exit_status *status);
/* Returns true for --screenshot and --bench, which use no display and no user directory. */
bool options_is_headless(const game_options *options);

#endif
