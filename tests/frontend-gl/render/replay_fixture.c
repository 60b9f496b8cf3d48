#include "tests/frontend-gl/render/replay_fixture.h"

#include "frontend-gl/assets/asset_file.h"
#include "frontend-gl/i18n/core_error.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 1280, HEIGHT = 720, PERCENT = 100 };

const char CROWDED_REPLAY_TEXT[] =
    "[level]\nsky = dusk\nstart = 2\ncapacity = 8\n"
    "[objects]\n"
    "nail = 4\nwater = 1\nfire = 53\nkey = 47\n"
    "flame = 94 50\nswitch = 7\nmirror = 12\nbox = 56\npadlock = 59\n"
    "goal = 15\noneway_left = 18\nwall = 22\nufo = 9\n"
    "[ghosts]\nbox = 92\nrun = 5\n"
    "[inputs]\n0 =\n20 = right\n42 = act\n80 = left\n90 = act\n"
    "130 = right\n300 = left\n400 = end\n";

static void exit_with_error(const char *cause) {
    fprintf(stderr, "The replay fixture could not be opened: %s\n", cause);
    exit(EXIT_FAILURE);
}

static void rewind_to_start(replay_fixture *playback) {
    mb_state start;
    mb_state_start(&playback->level, &start);
    scene_history_reset(&playback->history, &playback->level, &start);
}

void replay_fixture_open(replay_fixture *playback, const char *text) {
    static const char *const SKY_DIRECTORIES[] = {"assets/skies"};
    error_info error = {};
    mb_error core_error;
    mb_replay_free(&playback->replay);
    sky_free(&playback->sky);
    if (!mb_replay_read(&playback->replay, text, strlen(text), &core_error) ||
        !mb_level_init(&playback->level, &playback->replay.description.layout, &core_error)) {
        error_set_from_core(&error, nullptr, &core_error);
        exit_with_error(error_format_english(&error).text);
    }
    playback->game_scene =
        playback->game_scene ? playback->game_scene : scene_create("assets", &error);
    if (!playback->game_scene ||
        sky_load_with_fallback(&playback->sky, SKY_DIRECTORIES, 1, playback->replay.description.sky,
                               &error) != SKY_LOADED) {
        exit_with_error(error_format_english(&error).text);
    }
    playback->frame = (render_frame){WIDTH, HEIGHT, QUALITY_HIGH, .scene = &playback->list};
    rewind_to_start(playback);
}

void replay_fixture_open_file(replay_fixture *playback, const char *path) {
    error_info error = {};
    file_content file = {};
    if (!asset_file_read(path, 1, &file, &error)) {
        exit_with_error(error_format_english(&error).text);
    }
    replay_fixture_open(playback, file.bytes);
    file_content_free(&file);
}

const render_frame *replay_fixture_get_frame(replay_fixture *playback, int64_t tick) {
    if (tick < playback->history.state.tick) {
        rewind_to_start(playback);
    }
    for (int64_t offset = playback->history.state.tick;
         offset < tick && (size_t)offset < playback->replay.input_count; offset++) {
        mb_state state = playback->history.state;
        mb_events events;
        mb_step(&playback->level, &state, playback->replay.inputs[offset], &events);
        scene_history_record_tick(&playback->history, &playback->level, &state, &events);
    }
    playback->view.width = playback->frame.width;
    playback->view.height = playback->frame.height;
    scene_draw_level(playback->game_scene, &playback->level, &playback->history, &playback->view,
                     &playback->list);
    playback->list.sky = &playback->sky;
    int percent = playback->replay.description.brightness;
    playback->list.brightness = percent ? (float)percent / PERCENT : 1;
    return &playback->frame;
}

render_frame replay_fixture_get_bench_frame(void *playback, int index, int count) {
    return *replay_fixture_get_frame(
        playback, (int64_t)((replay_fixture *)playback)->replay.input_count * index / count);
}

void replay_fixture_close(replay_fixture *playback) {
    scene_destroy(playback->game_scene);
    mb_replay_free(&playback->replay);
    sky_free(&playback->sky);
    memset(playback, 0, sizeof *playback);
}
