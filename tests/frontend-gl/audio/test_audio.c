/* Tests the sounds of each tick, the mixer, and the output that reaches the device. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "frontend-gl/audio/mixer.h"
#include "frontend-gl/audio/sound_effects.h"
#include "frontend-gl/profile/daily.h"
#include "frontend-gl/scene/kinds.h"
#include "os/task.h"
#include "tests/frontend-gl/scene/scene_fixture.h"

#include <SDL.h>
#include <glob.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

#define SOUNDS "assets/sound"
#define CAPTURE BUILD_DIR "/captured-audio.raw"
enum { FRAME_BYTES = AUDIO_CHANNELS * sizeof(float), TIMEOUT_MS = 60000 };

static scene_fixture fixture;

static audio_system *open_audio(const char *directory) {
    return audio_open((audio_desc){file_path_format("%s", directory), WORLD_SKIES, WORLD_COUNT,
                                   scene_get_impact_sound});
}

/* Returns nullptr for the impact of a kind without an impact sound. */
static const char *get_sound_name(int effect) {
    return effect < SOUND_FIRST_IMPACT
               ? audio_get_effect_name(effect)
               : scene_get_impact_sound((mb_kind)(effect - SOUND_FIRST_IMPACT));
}

static bool is_sound_played(const bool is_played[static SOUND_COUNT], const char *name) {
    for (int effect = 0; effect < SOUND_COUNT; effect++) {
        if (is_played[effect] && strcmp(get_sound_name(effect), name) == 0) {
            return true;
        }
    }
    return false;
}

static tick_sounds list_current_sounds(void) {
    return audio_list_tick_sounds(&fixture.level, &fixture.history.state, &fixture.events);
}

static void test_every_event_and_effect_is_played(void **) {
    bool is_played[SOUND_COUNT] = {false};
    uint32_t types = 0;
    for (int index = 0; index < INPUT_SCRIPT_COUNT; index++) {
        for (fixture_load_script(&fixture, &INPUT_SCRIPTS[index]); fixture_step_tick(&fixture);) {
            tick_sounds sounds = list_current_sounds();
            for (int i = 0; i < sounds.count; i++) {
                assert_in_range(sounds.list[i].effect, AUDIO_CUE_COUNT, SOUND_COUNT - 1);
                assert_non_null(get_sound_name((int)sounds.list[i].effect));
                is_played[sounds.list[i].effect] = true;
            }
            for (int event = 0; event < fixture.events.count; event++) {
                assert_true(sounds.list[event].gain > 0.5F);
                types |= 1U << fixture.events.list[event].type;
            }
        }
    }
    assert_int_equal(types, (1U << MB_EVENT_TYPE_COUNT) - 1);
    for (int effect = AUDIO_CUE_COUNT; effect < SOUND_COUNT; effect++) {
        const char *name = get_sound_name(effect);
        if (name && !is_sound_played(is_played, name)) {
            fail_msg("no script plays the effect %s", name);
        }
    }
}

static float get_gain_from_slot(int slot) {
    fixture_load_script(&fixture, find_input_script("win"));
    fixture.events = (mb_events){1, {{.type = MB_EVENT_REST, .slot = slot}}};
    return list_current_sounds().list[0].gain;
}

static void test_gain_falls_with_distance_along_track_or_around_edge(void **) {
    assert_true(get_gain_from_slot(0) == 1 && get_gain_from_slot(4) < 0.7F &&
                get_gain_from_slot(12) < get_gain_from_slot(4) / 2);
    assert_true(get_gain_from_slot(92) == get_gain_from_slot(4));
    assert_true(get_gain_from_slot(48) < 1 && get_gain_from_slot(48) > get_gain_from_slot(4) &&
                get_gain_from_slot(24) < 0.05F);
}

static void test_missing_device_disables_audio(void **) {
    SDL_Quit();
    SDL_setenv("SDL_AUDIODRIVER", "no-such-driver", 1);
    audio_system *audio = open_audio(SOUNDS);
    assert_null(audio);
    assert_false(audio_poll_error(audio, &(error_info){}));
    audio_wait_until_loaded(audio);
    audio_set_volumes(audio, 1, 1);
    audio_set_music_track(audio, 1);
    audio_set_listener_position(audio, 1);
    audio_set_suspended(audio, true);
    audio_play_cue(audio, AUDIO_MOVE);
    audio_play_tick_sounds(audio, &fixture.level, &fixture.history.state, &fixture.events);
    audio_close(audio);
}

static audio_system *open_capture(const char *directory) {
    SDL_Quit();
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", CAPTURE, 1);
    SDL_setenv("SDL_DISKAUDIODELAY", "4", 1);
    audio_system *audio = open_audio(directory);
    assert_non_null(audio);
    audio_wait_until_loaded(audio);
    return audio;
}

/* Returns the message of the load error, which must be reported exactly once. */
static string_buffer get_load_error(const char *directory) {
    audio_system *audio = open_capture(directory);
    error_info error;
    assert_true(audio_poll_error(audio, &error));
    assert_false(audio_poll_error(audio, &error));
    audio_play_cue(audio, AUDIO_MOVE);
    audio_close(audio);
    return error_format_english(&error);
}

static void test_missing_file_error_names_path(void **) {
    string_buffer message = get_load_error("assets/models");
    assert_non_null(strstr(message.text, "assets/models/morning_front.ogg"));
}

/* Loads a directory of links to the shipped sounds in which `name` links to `replacement`. */
static void assert_file_rejected(const char *name, const char *replacement, const char *cause) {
    char directory[] = BUILD_DIR "/sounds-XXXXXX";
    char spline[PATH_MAX], target[PATH_MAX];
    glob_t originals = {};
    assert_non_null(mkdtemp(directory));
    assert_int_equal(glob(SOUNDS "/*.ogg", 0, nullptr, &originals), 0);
    for (size_t index = 0; index < originals.gl_pathc; index++) {
        const char *file = strrchr(originals.gl_pathv[index], '/') + 1;
        snprintf(spline, sizeof spline, "%s/%s", directory, file);
        assert_non_null(
            realpath(strcmp(file, name) == 0 ? replacement : originals.gl_pathv[index], target));
        assert_int_equal(symlink(target, spline), 0);
    }
    string_buffer message = get_load_error(directory);
    assert_true(strstr(message.text, name) && strstr(message.text, cause));
    for (size_t index = 0; index < originals.gl_pathc; index++) {
        snprintf(spline, sizeof spline, "%s%s", directory, strrchr(originals.gl_pathv[index], '/'));
        unlink(spline);
    }
    rmdir(directory);
    globfree(&originals);
}

static void test_invalid_file_error_names_path_and_cause(void **) {
    assert_file_rejected("smash.ogg", "Makefile", "not Ogg Vorbis");
    assert_file_rejected("dusk_back.ogg", "Makefile", "not Ogg Vorbis");
    assert_file_rejected("dusk_front.ogg", SOUNDS "/win.ogg", "stereo");
    assert_file_rejected("dusk_back.ogg", SOUNDS "/noon_back.ogg", "not as long");
}

static long count_captured_frames(void) {
    struct stat info = {};
    assert_int_equal(stat(CAPTURE, &info), 0);
    return (long)(info.st_size / FRAME_BYTES);
}

static void wait_for_seconds_of_output(int seconds) {
    long target_frames = count_captured_frames() + seconds * AUDIO_SAMPLE_RATE;
    for (int waited = 0; count_captured_frames() < target_frames; waited += 5) {
        assert_true(waited < TIMEOUT_MS);
        SDL_Delay(5);
    }
}

static float measure_peak_since(long context) {
    FILE *file = fopen(CAPTURE, "rb");
    assert_non_null(file);
    /* NOLINTNEXTLINE(clang-analyzer-unix.Stream): a failed assertion does not return */
    assert_int_equal(fseek(file, context * FRAME_BYTES, SEEK_SET), 0);
    float peak = 0;
    for (float sample = 0; fread(&sample, sizeof sample, 1, file) == 1;) {
        peak = fmaxf(peak, fabsf(sample));
    }
    fclose(file);
    return peak;
}

static void test_simultaneous_effects_do_not_clip(void **) {
    audio_system *audio = open_capture(SOUNDS);
    assert_non_null(audio);
    fixture_load_script(&fixture, find_input_script("win"));
    fixture.events.count = MB_MAX_EVENTS;
    for (int index = 0; index < MB_MAX_EVENTS; index++) {
        fixture.events.list[index] =
            (mb_event){.type = MB_EVENT_CLEAR, .kind = MB_HAMMER, .target_kind = MB_BOX};
    }
    for (int repeat = 0; repeat < 3; repeat++) {
        audio_play_tick_sounds(audio, &fixture.level, &fixture.history.state, &fixture.events);
    }
    wait_for_seconds_of_output(1);
    audio_close(audio);
    assert_true(measure_peak_since(0) > 0.9F && measure_peak_since(0) < 0.96F);
}

/* Waits for fades to end, plays a cue and returns the peak of the next second of output. */
static float measure_settled_peak(audio_system *audio) {
    wait_for_seconds_of_output(2);
    long start = count_captured_frames();
    audio_play_cue(audio, AUDIO_MOVE);
    wait_for_seconds_of_output(1);
    return measure_peak_since(start);
}

static void test_volumes_and_suspension_change_device_output(void **) {
    audio_system *audio = open_capture(SOUNDS);
    audio_set_volumes(audio, 0, 100);
    float effect = measure_settled_peak(audio);
    assert_true(effect > 0.1F);
    audio_set_volumes(audio, 0, 50);
    assert_float_equal(measure_settled_peak(audio), effect / 4, 0.01F);
    audio_set_volumes(audio, 0, 0);
    assert_true(measure_settled_peak(audio) == 0);
    audio_set_volumes(audio, 100, 0);
    audio_set_music_track(audio, -3);
    assert_true(measure_settled_peak(audio) > 0.05F);
    audio_set_volumes(audio, 100, 100);
    audio_set_suspended(audio, true);
    assert_true(measure_settled_peak(audio) == 0);
    audio_close(audio);
}

static void test_mixer_scales_loud_sum_without_distortion(void **) {
    float waveform[] = {0.8F, 0.8F, 0.4F, -0.2F};
    const sound_clip clip = {waveform, 4};
    audio_mixer mixer = {};
    float samples[6] = {};
    for (int i = 0; i < 2 * MIXER_VOICE_COUNT; i++) {
        mixer_start_clip(&mixer, &clip, 1);
    }
    mixer_render_frames(&mixer, samples, 3);
    assert_float_equal(samples[0], MIXER_CEILING, 1e-4F);
    assert_float_equal(samples[2], MIXER_CEILING / 2, 0.01F);
    assert_float_equal(samples[3], -MIXER_CEILING / 4, 0.01F);
    assert_true(samples[4] == 0);
}

static void test_audio_loads_in_slices_without_threads(void **) {
    task_set_threads_enabled(false);
    audio_system *audio = open_audio(SOUNDS);
    task_set_threads_enabled(true);
    assert_non_null(audio);
    int slice_count = 1;
    for (; task_run_slices(0); slice_count++) {
        audio_play_cue(audio, AUDIO_MOVE);
    }
    assert_int_equal(slice_count, 1 + SOUND_COUNT);
    assert_false(audio_poll_error(audio, &(error_info){}));
    audio_close(audio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_event_and_effect_is_played),
        cmocka_unit_test(test_gain_falls_with_distance_along_track_or_around_edge),
        cmocka_unit_test(test_missing_device_disables_audio),
        cmocka_unit_test(test_missing_file_error_names_path),
        cmocka_unit_test(test_invalid_file_error_names_path_and_cause),
        cmocka_unit_test(test_simultaneous_effects_do_not_clip),
        cmocka_unit_test(test_volumes_and_suspension_change_device_output),
        cmocka_unit_test(test_mixer_scales_loud_sum_without_distortion),
        cmocka_unit_test(test_audio_loads_in_slices_without_threads),
    };
    int failed = cmocka_run_group_tests(tests, nullptr, nullptr);
    SDL_Quit();
    unlink(CAPTURE);
    return failed;
}
