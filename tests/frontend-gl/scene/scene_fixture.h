/* Scripted playthroughs for the scene and audio tests. */
#ifndef TESTS_FRONTEND_GL_SCENE_SCENE_FIXTURE_H
#define TESTS_FRONTEND_GL_SCENE_SCENE_FIXTURE_H

#include "frontend-gl/scene/scene.h"

enum { SCRIPT_MAX_TICKS = 2048, FIXTURE_WIDTH = 1280, FIXTURE_HEIGHT = 720 };

/* `moves` is a space-separated list of a key and a tick count: l and r walk, L and R dash, a acts,
 * d drops and w waits. */
typedef struct input_script {
    const char *name, *level_text, *moves;
} input_script;

/* Together, the scripts contain every event type. */
extern const input_script INPUT_SCRIPTS[];
extern const int INPUT_SCRIPT_COUNT;

typedef struct scene_fixture {
    mb_layout layout;
    mb_level level;
    mb_input inputs[SCRIPT_MAX_TICKS];
    int tick_count;
    mb_events events;
    scene_history history;
} scene_fixture;

const input_script *find_input_script(const char *name);
/* Exits the process if the level of `script` is invalid. */
void fixture_load_script(scene_fixture *fixture, const input_script *script);
/* Simulates the next tick. Returns false after the script's last tick. */
bool fixture_step_tick(scene_fixture *fixture);
void fixture_run_to_tick(scene_fixture *fixture, int tick);
/* Returns a scene that is loaded once per process. */
scene *fixture_get_scene(void);
/* Draws at FIXTURE_WIDTH by FIXTURE_HEIGHT unless `view` has a size. The returned list is valid
 * until the next call. */
draw_list *fixture_draw_scene(const scene_fixture *fixture, scene_view view);

/* Returns the first command of `list` that draws `part` of `model`, or nullptr. A `part` of nullptr
 * matches any part. */
const draw_command *fixture_find_draw_command(const draw_list *list, int model, const char *part);
int fixture_count_mesh_draws(const draw_list *list, const render_mesh *mesh);
/* Transforms `local` from the mesh space of `command` to world space. */
vec3s fixture_transform_point(const draw_command *command, vec3s local);
/* Returns true if `point` is unoccluded and inside the viewport by `margin` times its height. */
bool fixture_is_point_visible(scene_point point, float margin);

#endif
