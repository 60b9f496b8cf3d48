/* Reopens the level of an unfinished run in the mode in which it was played. The play screen then
 * restores the run itself. */
#ifndef SCREENS_COMMON_RESUME_H
#define SCREENS_COMMON_RESUME_H

#include "frontend-gl/app/app.h"
#include "frontend-gl/profile/unfinished_run.h"

/* Returns the form of `origin` that is stored with a run. */
run_origin resume_describe_origin(const play_origin *origin);
/* Creates the play screen of `description`. If `origin` names a pack that still has the level,
 * loads it into `level_pack`, which must outlive the screen; the caller frees `level_pack` in any
 * case. */
screen *resume_create_screen(application *app, const mb_description *description,
                             const run_origin *origin, pack *level_pack);

/* Loads the campaign into `level_pack`. */
bool load_campaign(const application *app, pack *level_pack, error_info *error);

#endif
