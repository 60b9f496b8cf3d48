#include "frontend-gl/render/quality_governor.h"
#include "os/clock.h"
#include "tests/helpers/test_macros.h"

enum { FAST_MS = 16, SLOW_MS = 33, STALL_MS = 3000 };

/* Simulates `seconds` seconds of a device that meets the frame budget at qualities up to
 * `max_fast_quality`. Returns the number of quality changes. */
static int simulate_device(quality_governor *governor, int max_fast_quality, int seconds) {
    int change_count = 0;
    for (int elapsed_ms = 0; elapsed_ms < seconds * 1000;) {
        render_quality previous = governor->quality;
        int interval_ms = (int)previous <= max_fast_quality ? FAST_MS : SLOW_MS;
        quality_governor_add_frame(governor, interval_ms * NANOSECONDS_PER_MILLISECOND);
        change_count += governor->quality != previous;
        elapsed_ms += interval_ms;
    }
    return change_count;
}

TEST(test_settles_at_the_highest_fast_quality) {
    for (int expected = QUALITY_LOW; expected <= QUALITY_HIGH; expected++) {
        quality_governor governor = quality_governor_make(QUALITY_MEDIUM);
        simulate_device(&governor, expected, 10);
        assert_int_equal(governor.quality, expected);
        assert_int_equal(simulate_device(&governor, expected, 100), 0);
    }
}

TEST(test_lowers_the_quality_when_the_device_slows_down) {
    quality_governor governor = quality_governor_make(QUALITY_MEDIUM);
    simulate_device(&governor, QUALITY_HIGH, 10);
    assert_int_equal(simulate_device(&governor, -1, 10), 2);
    assert_int_equal(governor.quality, QUALITY_LOW);
}

TEST(test_ignores_a_single_stall) {
    quality_governor governor = quality_governor_make(QUALITY_MEDIUM);
    quality_governor_add_frame(&governor, STALL_MS * NANOSECONDS_PER_MILLISECOND);
    assert_int_equal(simulate_device(&governor, QUALITY_HIGH, 3), 0);
    assert_int_equal(governor.quality, QUALITY_MEDIUM);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_settles_at_the_highest_fast_quality),
        cmocka_unit_test(test_lowers_the_quality_when_the_device_slows_down),
        cmocka_unit_test(test_ignores_a_single_stall),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
