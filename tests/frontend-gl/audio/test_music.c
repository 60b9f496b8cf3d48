/* Tests the shipped music for clipping, clicks at the loop point and an even cross-fade. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "frontend-gl/audio/music.h"
#include "frontend-gl/platform/audio_device.h"
#include "frontend-gl/profile/daily.h"

#include <math.h>
#include <string.h>
#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

enum {
    SECOND = AUDIO_SAMPLE_RATE * AUDIO_CHANNELS,
    SEAM_FRAMES = 16,
    NEARBY_FRAMES = AUDIO_SAMPLE_RATE / 10
};

static music_player *open_music(void) {
    error_info error;
    music_player *player = music_open("assets/sound", WORLD_SKIES, WORLD_COUNT, &error);
    assert_non_null(player);
    return player;
}

static long count_track_frames(const char *name) {
    char spline[128];
    OggVorbis_File file;
    snprintf(spline, sizeof spline, "assets/sound/%s_front.ogg", name);
    assert_int_equal(ov_fopen(spline, &file), 0);
    long frames = (long)ov_pcm_total(&file, 0);
    ov_clear(&file);
    return frames;
}

/* Returns the largest second difference of the samples, which is large at a click. */
static float find_max_curvature(const float *samples, long first_frame, long frames) {
    float max_curvature = 0;
    for (long i = first_frame * AUDIO_CHANNELS; i < (first_frame + frames) * AUDIO_CHANNELS; i++) {
        max_curvature = fmaxf(max_curvature, fabsf(samples[i - AUDIO_CHANNELS] - 2 * samples[i] +
                                                   samples[i + AUDIO_CHANNELS]));
    }
    return max_curvature;
}

static float measure_level(const float *samples, long count) {
    double sum = 0;
    for (long i = 0; i < count; i++) {
        sum += samples[i] * samples[i];
    }
    return (float)sqrt(sum / (double)count);
}

static void assert_arrangement_loops(music_target target, long frames) {
    music_player *player = open_music();
    long count = frames * AUDIO_CHANNELS + 3L * SECOND;
    float *samples = test_malloc((size_t)count * sizeof *samples);
    music_render_frames(
        player, (music_target){.track_index = (target.track_index + 1) % WORLD_COUNT}, samples, 1);
    music_render_frames(player, target, samples, (int)(count / AUDIO_CHANNELS));
    float peak = 0;
    for (long i = 0; i < count; i++) {
        peak = fmaxf(peak, fabsf(samples[i]));
    }
    float seam = find_max_curvature(samples, frames - SEAM_FRAMES, 2 * SEAM_FRAMES);
    float nearby = find_max_curvature(samples, frames - SEAM_FRAMES - NEARBY_FRAMES, NEARBY_FRAMES);
    print_message("tune %d side %.0f: peak %.2f, curvature at the seam %.4f, before it %.4f\n",
                  target.track_index, target.back_weight, peak, seam, nearby);
    assert_true(peak > 0.2F && peak < 0.8F);
    assert_true(seam <= nearby);
    /* The second loop equals the first exactly, so the two arrangements stay in sync. */
    assert_memory_equal(samples + SECOND, samples + SECOND + frames * AUDIO_CHANNELS,
                        SECOND * sizeof *samples);
    test_free(samples);
    music_close(player);
}

static void test_every_arrangement_loops_without_click(void **) {

    for (int tune = 0; tune < WORLD_COUNT; tune++) {
        assert_arrangement_loops((music_target){tune, 0, 1}, count_track_frames(WORLD_SKIES[tune]));
        assert_arrangement_loops((music_target){tune, 1, 1}, count_track_frames(WORLD_SKIES[tune]));
    }
}

static void test_side_change_cross_fades_arrangements(void **) {
    enum { FRONT, BACK, CROSSING, OUTPUT_COUNT, SECONDS = 2 };
    static float outputs[OUTPUT_COUNT][SECONDS * SECOND];
    for (int output = 0; output < OUTPUT_COUNT; output++) {
        music_player *player = open_music();
        music_render_frames(player, (music_target){0, (float)(output == BACK), 1}, outputs[output],
                            SECONDS * AUDIO_SAMPLE_RATE);
        music_render_frames(player, (music_target){0, (float)(output != FRONT), 1}, outputs[output],
                            SECONDS * AUDIO_SAMPLE_RATE);
        music_close(player);
    }
    const int tail = SECONDS * SECOND - SECOND / 2;
    assert_float_equal(outputs[CROSSING][0], outputs[FRONT][0], 1e-4F);
    assert_memory_equal(outputs[CROSSING] + tail, outputs[BACK] + tail, SECOND / 2 * sizeof(float));
    assert_memory_not_equal(outputs[FRONT] + tail, outputs[BACK] + tail,
                            SECOND / 2 * sizeof(float));
    assert_true(
        measure_level(outputs[CROSSING], SECOND) >
        0.8F * fminf(measure_level(outputs[FRONT], SECOND), measure_level(outputs[BACK], SECOND)));
}

static void test_next_track_plays_after_two_loops(void **) {
    static float actual[SECOND], noon[SECOND];
    music_player *player = open_music();
    for (long left = 2 * count_track_frames("morning") + AUDIO_SAMPLE_RATE; left > 0;
         left -= AUDIO_SAMPLE_RATE) {
        music_render_frames(player, (music_target){0, 0, 1}, actual,
                            left < AUDIO_SAMPLE_RATE ? (int)left : AUDIO_SAMPLE_RATE);
    }
    music_render_frames(player, (music_target){0, 0, 1}, actual, AUDIO_SAMPLE_RATE);
    music_close(player);
    player = open_music();
    music_render_frames(player, (music_target){1, 0, 1}, noon, AUDIO_SAMPLE_RATE);
    music_render_frames(player, (music_target){1, 0, 1}, noon, AUDIO_SAMPLE_RATE);
    music_close(player);
    /* The track changes at a block boundary, so the two outputs are offset by a few frames. */
    bool same = false;
    for (int i = 0; i < SECOND - SEAM_FRAMES; i++) {
        same |= actual[i] == noon[SECOND / 2] &&
                actual[i + SEAM_FRAMES] == noon[SECOND / 2 + SEAM_FRAMES];
    }
    assert_true(same && noon[SECOND / 2] != 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_arrangement_loops_without_click),
        cmocka_unit_test(test_next_track_plays_after_two_loops),
        cmocka_unit_test(test_side_change_cross_fades_arrangements),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
