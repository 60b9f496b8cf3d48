/* Builds the frames of a replay, or of a level's initial state, with the game's scene and
 * assets. */
#ifndef TESTS_FRONTEND_GL_RENDER_REPLAY_FIXTURE_H
#define TESTS_FRONTEND_GL_RENDER_REPLAY_FIXTURE_H

#include "frontend-gl/draw/frame.h"
#include "frontend-gl/scene/scene.h"

/* A replay whose level shows every effect, and more objects than any campaign level. */
extern const char CROWDED_REPLAY_TEXT[];

/* This struct exceeds 1 MiB; do not allocate it on the stack. It must be zero-initialized. */
typedef struct replay_fixture {
    scene *game_scene;
    mb_replay replay;
    mb_level level;
    scene_history history;
    scene_view view;
    render_sky sky;
    draw_list list;
    render_frame frame;
} replay_fixture;

/* The replay_fixture_open functions select 1280 by 720 pixels and QUALITY_HIGH, and exit if a file
 * cannot be loaded. */
void replay_fixture_open(replay_fixture *playback, const char *text);
void replay_fixture_open_file(replay_fixture *playback, const char *path);
/* Simulates forward to `tick`, restarting from tick 0 if `tick` precedes the current state. */
const render_frame *replay_fixture_get_frame(replay_fixture *playback, int64_t tick);
/* A bench_frame_source that spreads `count` frames evenly over the replay. */
render_frame replay_fixture_get_bench_frame(void *playback, int index, int count);
void replay_fixture_close(replay_fixture *playback);

#endif
