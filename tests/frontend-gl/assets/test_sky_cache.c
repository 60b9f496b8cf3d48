/* Tests background loading of skies, and sky directories that have unusable entries. */
#include "tests/helpers/temp_directory.h"

#include "frontend-gl/assets/sky_cache.h"
#include "os/directory.h"

#include <sys/stat.h>
#include <unistd.h>

static sky_cache cache;

/* The `faces` of the saved sky are 3 * `face_side` pixels wide. */
static void save_sky(const char *path, int face_side) {
    render_image cross = {};
    assert_true(image_create(&cross, SKY_CROSS_COLUMNS * face_side, SKY_CROSS_ROWS * face_side,
                             nullptr, 0));
    assert_true(image_save_png(&cross, path, &(error_info){}));
    image_free(&cross);
}

static void open_cache(bool has_threads) {
    task_set_threads_enabled(has_threads);
    cache = (sky_cache){.directories = {{"game"}, {"player"}}};
    assert_int_equal(directory_create("game"), 0);
    assert_int_equal(directory_create("player"), 0);
    save_sky("game/" SKY_DEFAULT_NAME ".png", 1);
    save_sky("player/mine.png", 2);
}

static void test_select_keeps_the_previous_sky_until_the_task_has_run(void **) {
    open_cache(false);
    assert_false(sky_cache_select(&cache, ""));
    assert_null(sky_cache_get_sky(&cache));
    task_run_slices(0);
    assert_true(sky_cache_select(&cache, SKY_DEFAULT_NAME));
    for (int i = 0; i < 3; i++) {
        assert_false(sky_cache_select(&cache, "mine"));
        assert_int_equal(sky_cache_get_sky(&cache)->faces.width, 3);
    }
    task_run_slices(0);
    assert_true(sky_cache_prefetch(&cache, "mine"));
    assert_true(sky_cache_select(&cache, "mine"));
    assert_false(sky_cache_select(&cache, "mine"));
    assert_int_equal(sky_cache_get_sky(&cache)->faces.width, 6);
    sky_cache_close(&cache);
}

static void test_blocking_select_supersedes_a_pending_load(void **) {
    for (int has_threads = 0; has_threads <= 1; has_threads++) {
        open_cache(has_threads);
        assert_false(sky_cache_prefetch(&cache, ""));
        assert_true(sky_cache_select_blocking(&cache, "mine"));
        assert_int_equal(sky_cache_get_sky(&cache)->faces.width, 6);
        assert_false(sky_cache_prefetch(&cache, ""));
        sky_cache_close(&cache);
    }
}

static void assert_fallback(const char *name, const char *expected_path) {
    assert_true(sky_cache_select_blocking(&cache, name));
    assert_int_equal(cache.current.result, SKY_FALLBACK_LOADED);
    assert_string_equal(cache.current.error.path, expected_path);
    assert_int_equal(cache.current.error.system_error, OS_ERROR_NOT_REGULAR_FILE);
}

static void test_fifo_is_reported_and_hides_no_other_sky(void **) {
    open_cache(true);
    assert_int_equal(mkfifo("player/pipe.png", S_IRWXU), 0);
    assert_fallback("pipe", "player/pipe.png");
    save_sky("player/linked.png", 2);
    assert_int_equal(symlink("pipe.png", "player/linked.ini"), 0);
    assert_fallback("linked", "player/linked.ini");
    assert_int_equal(mkfifo("game/mine.png", S_IRWXU), 0);
    assert_true(sky_cache_select_blocking(&cache, "mine"));
    assert_int_equal(cache.current.result, SKY_LOADED);
    sky_cache_close(&cache);
}

static void test_full_width_settings_read_as_ascii(void **) {
    render_sky sky = sky_make_default();
    write_test_file("sky.ini", "［ｓｋｙ］\nｆｏｇ　＝　０．５、１、２\n");
    assert_true(sky_read_settings(&sky, "sky.ini", &(error_info){}));
    assert_true(glms_vec3_eqv(sky.fog, (vec3s){{0.5F, 1, 2}}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEMP_DIRECTORY_TEST(test_select_keeps_the_previous_sky_until_the_task_has_run),
        TEMP_DIRECTORY_TEST(test_blocking_select_supersedes_a_pending_load),
        TEMP_DIRECTORY_TEST(test_fifo_is_reported_and_hides_no_other_sky),

        TEMP_DIRECTORY_TEST(test_full_width_settings_read_as_ascii),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
