/* Tests profile files written by the first release, which every later release must open. */
#include "frontend-gl/draw/frame.h"
#include "frontend-gl/profile/progress.h"
#include "frontend-gl/profile/settings.h"
#include "tests/core/formats/samples.h"
#include "tests/frontend-gl/profile/save_properties.h"
#include "tests/helpers/test_macros.h"

TEST(test_format_1_progress_loads_and_matches_level_hash) {
    progress wins = {};
    error_list warnings = {};
    progress_load_file(&wins, "tests/fixtures/progress-1.ini", &warnings);
    assert_int_equal(warnings.count, 0);
    assert_int_equal(wins.records.count, 2);
    const level_record *record = progress_find_record(&wins, get_test_level_hash(SAMPLE_LEVEL));
    assert_true(record && record->throws == 1 && record->ticks == 297);
    progress_free(&wins);
}

TEST(test_format_1_settings_load) {
    settings loaded;
    error_list warnings = {};
    settings_load_file(&loaded, "tests/fixtures/settings-1.ini", &warnings);
    assert_int_equal(warnings.count, 0);
    assert_string_equal(loaded.language, "ja");
    assert_int_equal(loaded.values[SETTING_MUSIC], 30);
    assert_int_equal(loaded.values[SETTING_QUALITY], QUALITY_LOW);
    assert_true(loaded.values[SETTING_COMFORT_CAMERA]);
    assert_int_equal(bindings_find_action(&loaded.bindings, DEVICE_KEYBOARD, KEY(K)), ACTION_DROP);
    assert_int_equal(bindings_find_action(&loaded.bindings, DEVICE_PAD, BUTTON(LEFTSTICK)),
                     ACTION_DASH);
}

TEST(test_stored_fuzz_inputs_satisfy_save_properties) {
    assert_true(check_stored_inputs(check_save_properties) > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_format_1_progress_loads_and_matches_level_hash),
        cmocka_unit_test(test_format_1_settings_load),
        cmocka_unit_test(test_stored_fuzz_inputs_satisfy_save_properties),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
