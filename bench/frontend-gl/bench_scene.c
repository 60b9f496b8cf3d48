/* Measures the CPU time to load the scene and the sound, to fill a draw list, to seek and to stream
 * music. */
#include "bench/cpu_time.h"
#include "frontend-gl/audio/audio.h"
#include "frontend-gl/audio/music.h"
#include "frontend-gl/platform/audio_device.h"
#include "frontend-gl/profile/daily.h"
#include "frontend-gl/scene/kinds.h"
#include "tests/frontend-gl/scene/scene_fixture.h"

#include <stdio.h>

enum { ROUNDS = 2000, MUSIC_SECONDS = 30 };

static scene_fixture fixture;

static void print_result(const char *label, double started, double count, double per_second,
                         const char *unit) {
    printf("%-44s %8.1f %s\n", label, (get_cpu_seconds() - started) / count * per_second, unit);
}

static void time_frames(void) {
    int frames = 0;
    double started = get_cpu_seconds();
    for (int index = 0; index < INPUT_SCRIPT_COUNT; index++) {
        for (fixture_load_script(&fixture, &INPUT_SCRIPTS[index]); fixture_step_tick(&fixture);
             frames++) {
            fixture_draw_scene(&fixture, (scene_view){.fraction = 0.5F});
        }
    }
    print_result("scene: a frame of ordinary play", started, frames, 1e6, "us");
}

static void time_largest_level(void) {
    mb_layout layout = {.capacity = MB_MAX_CAPACITY, .start = 2};
    for (int index = 0; index < MB_MAX_ITEMS; index++) {
        mb_layout_add(&layout, (mb_kind)(index % (MB_RIGHT + 1)), 2 + index, false);
        mb_layout_add(&layout, index < 28 ? MB_FLAME : MB_GOAL, 36 + 2 * (index % 28), false);
    }
    mb_state state;
    if (!mb_level_init(&fixture.level, &layout, nullptr)) {
        exit(EXIT_FAILURE);
    }
    mb_state_start(&fixture.level, &state);
    for (int tick = 0; tick < SCENE_HISTORY_TICKS; tick++) {
        fixture.inputs[tick] = tick % 2 ? MB_INPUT_ACT : MB_INPUT_RIGHT;
    }
    double started = get_cpu_seconds();
    for (int round = 0; round < ROUNDS; round++) {
        scene_history_rebuild(&fixture.history, &fixture.level, &state, fixture.inputs,
                              SCENE_HISTORY_TICKS);
    }
    print_result("scene: rebuilding the history after a seek", started, ROUNDS, 1e6, "us");
    started = get_cpu_seconds();
    for (int round = 0; round < ROUNDS; round++) {
        fixture_draw_scene(&fixture, (scene_view){.fraction = 0.5F});
    }
    print_result("scene: a frame with 64 objects", started, ROUNDS, 1e6, "us");
    started = get_cpu_seconds();
    for (int round = 0; round < ROUNDS; round++) {
        scene_pick_target(fixture_get_scene(), (float)(round % FIXTURE_WIDTH), 1, 0);
    }
    print_result("scene: picking in the sky, the slowest case", started, ROUNDS, 1e6, "us");
    started = get_cpu_seconds();
    for (int round = 0; round < ROUNDS; round++) {
        fixture_draw_scene(&fixture, (scene_view){.camera = SCENE_OVERVIEW});
    }
    print_result("scene: an overview frame with 64 objects", started, ROUNDS, 1e6, "us");
}

static void time_sound(void) {
    static float second[AUDIO_SAMPLE_RATE * AUDIO_CHANNELS];
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    double started = get_cpu_seconds();
    audio_system *sound = audio_open((audio_desc){file_path_format("assets/sound"), WORLD_SKIES,
                                                  WORLD_COUNT, scene_get_impact_sound});
    audio_wait_until_loaded(sound);
    print_result("sound: opening", started, 1, 1e3, "ms");
    audio_close(sound);
    error_info error;
    music_player *player = music_open("assets/sound", WORLD_SKIES, WORLD_COUNT, &error);
    if (!sound || !player) {
        exit(EXIT_FAILURE);
    }
    started = get_cpu_seconds();
    for (int round = 0; round < MUSIC_SECONDS; round++) {
        music_render_frames(player, (music_target){.volume = 1}, second, AUDIO_SAMPLE_RATE);
    }
    print_result("sound: streaming both arrangements", started, MUSIC_SECONDS, 100, "% of a core");
    music_close(player);
}

int main(void) {
    double started = get_cpu_seconds();
    fixture_get_scene();
    print_result("scene: loading", started, 1, 1e3, "ms");
    time_frames();
    time_largest_level();
    time_sound();
    return 0;
}
