/* Measures the CPU time of the pointer's preview, and of saving and restoring an unfinished run. */
#include "bench/cpu_time.h"
#include "frontend-gl/game/pointer_plan.h"
#include "frontend-gl/profile/pack.h"
#include "frontend-gl/profile/replay_file.h"
#include "frontend-gl/profile/run_saver.h"
#include "tests/helpers/layouts.h"
#include "tests/helpers/random_play.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    POSITIONS_PER_LEVEL = 8,
    TICKS_PER_POSITION = 200,
    HOUR_TICKS = 60 * 60 * MB_TICKS_PER_SECOND
};

static const char RUN_PATH[] = BUILD_DIR "/bench_pointer.replay";

typedef struct preview_times {
    double total_millis, max_millis;
    int count;
} preview_times;

static double get_millis_since(double start_seconds) {
    return (get_cpu_seconds() - start_seconds) * 1000;
}

static void measure_level_previews(preview_times *times, const mb_level *level) {
    static pointer_plan plan;
    random_player player = {.rng = {1}};
    mb_state state;
    mb_state_start(level, &state);
    for (int position = 0; position < POSITIONS_PER_LEVEL; position++) {
        for (int slot = 0; slot < MB_SLOTS; slot++) {
            double start_seconds = get_cpu_seconds();
            pointer_plan_slot(&plan, level, &state, slot);
            double millis = get_millis_since(start_seconds);
            times->total_millis += millis;
            times->max_millis = millis > times->max_millis ? millis : times->max_millis;
            times->count++;
        }
        for (int tick = 0; tick < TICKS_PER_POSITION; tick++) {
            mb_step(level, &state, generate_random_input(&player, level, &state), nullptr);
        }
    }
}

static void measure_previews(void) {
    static pack campaign;
    static mb_replay file;
    preview_times times = {};
    if (!pack_load_directory(&campaign, "levels", "en", &(error_info){})) {
        abort();
    }
    for (size_t i = 0; i < campaign.levels.count; i++) {
        mb_level level;
        if (!replay_load_file(&file, campaign.levels.items[i].path, &(error_info){}) ||
            !mb_level_init(&level, &file.description.layout, nullptr)) {
            abort();
        }
        measure_level_previews(&times, &level);
        mb_replay_free(&file);
    }
    pack_free(&campaign);
    printf("pointer preview: mean %.3f ms, worst %.3f ms of %d (target: one frame, 16.7 ms)\n",
           times.total_millis / times.count, times.max_millis, times.count);
}

static void measure_resume(int64_t tick_count) {
    static mb_description description;
    static run_saver saver;
    description.layout = parse_test_layout("stop 3, lock 20, mirror 40, flame 90, goal 90");
    session *game = session_create(&description, nullptr, 0, &(mb_error){});
    session *restored = session_create(&description, nullptr, 0, &(mb_error){});
    run_saver_init(&saver, RUN_PATH, &(run_origin){}, game);
    random_player player = {.rng = {1}};
    while (game->history.state.tick < tick_count &&
           session_play_tick(game,
                             generate_random_input(&player, &game->level, &game->history.state))) {
    }
    task_set_threads_enabled(false);
    double start_seconds = get_cpu_seconds();
    bool is_successful = run_saver_update_file(&saver, game, 1, true, &(error_info){});
    double frame_millis = get_millis_since(start_seconds);
    is_successful &= run_saver_flush_file(&saver, game, &(error_info){});
    double save_millis = get_millis_since(start_seconds);
    start_seconds = get_cpu_seconds();
    if (!is_successful || !unfinished_run_restore_history(RUN_PATH, restored, &(error_list){})) {
        abort();
    }
    printf("unfinished run of %lld ticks: save %.2f ms (%.2f ms in the frame), restore %.2f ms\n",
           (long long)restored->history.state.tick, save_millis, frame_millis,
           get_millis_since(start_seconds));
    run_saver_remove_file(&saver);
    session_destroy(game);
    session_destroy(restored);
}

int main(void) {
    measure_previews();
    measure_resume(HOUR_TICKS / 60);
    measure_resume(HOUR_TICKS);
    return 0;
}
