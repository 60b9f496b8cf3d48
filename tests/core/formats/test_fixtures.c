/* Reads the fixtures of each released file format, which must never be edited. */
#include "os/file.h"
#include "tests/core/formats/samples.h"
#include "tests/fuzz/properties.h"
#include "tests/helpers/layouts.h"
#include "tests/helpers/temp_directory.h"

#define FIXTURES "tests/fixtures"

static mb_replay *open_fixture(const char *path) {
    static mb_replay replay;
    mb_replay_free(&replay);
    file_content content;
    assert_int_equal(file_read(path, MB_MAX_LEVEL_BYTES, &content), 0);
    assert_true(mb_replay_read(&replay, content.bytes, content.length, nullptr));
    file_content_free(&content);
    return &replay;
}

TEST(test_format_1_level_fixture_parses) {
    const mb_description *description = &open_fixture(FIXTURES "/level-1.ini")->description;
    mb_level expected = parse_test_level(
        "start 2, capacity 9, seconds 4, water 8, fire 9 44, hammer 10, nail 5, key 11, "
        "lock 12, run 13, stop 40, left 41, right 42, "
        "mirror 16, switch 18, box 53, goal 57, padlock 61, flame 66, wall 75, "
        "oneway_left 80, oneway_right 30, ufo 85, ghost key 46, ghost goal 90");
    assert_int_equal(make_test_level(&description->layout).hash, expected.hash);
    assert_string_equal(mb_description_name(description, "en"), "Level #3; again");
    assert_string_equal(mb_description_name(description, "pt-BR"), "Tudo junto");
    assert_string_equal(mb_description_tip(description, "ja"), "ひとつずつ、ぜんぶ。");
    assert_string_equal(description->author, "The Mobyrinth authors");
    assert_string_equal(description->sky, "dusk");
    assert_int_equal(description->brightness, 80);
    assert_true(description->has_par && description->par == 1);
}

TEST(test_format_1_replay_fixture_verifies) {
    const mb_replay *replay = open_fixture(FIXTURES "/replay-1.replay");
    mb_level level = make_test_level(&replay->description.layout);
    mb_playback playback = mb_replay_play(replay, &level);
    assert_int_equal(playback.mismatch, MB_MATCHES);
    assert_int_equal(playback.good_tick, 286);
    assert_true(playback.state.won);
}

TEST(test_inputs_only_fixture_wins_sample_level) {
    mb_level level = make_test_level(&parse_test_description(SAMPLE_LEVEL)->layout);
    assert_true(mb_replay_play(open_fixture(FIXTURES "/bare-log-1.replay"), &level).state.won);
}

TEST(test_version_100_tkl_fixture_parses) {
    const mb_layout *layout = &open_fixture(FIXTURES "/stage-100.tkl")->description.layout;
    assert_int_equal(
        make_test_level(layout).hash,
        parse_test_level("start 1, nail 6, box 54, goal 58, flame 62, switch 20, ghost water 30")
            .hash);
}

TEST(test_fuzz_properties_hold_for_stored_inputs) {
    assert_true(check_stored_inputs(check_level_properties) > 0);
    assert_true(check_stored_inputs(check_replay_properties) > 0);
    assert_true(check_stored_inputs(check_code_properties) > 0);
    assert_true(check_stored_inputs(check_zip_properties) > 0);
    assert_true(check_stored_inputs(check_tkl_properties) > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_format_1_level_fixture_parses),
        cmocka_unit_test(test_format_1_replay_fixture_verifies),
        cmocka_unit_test(test_inputs_only_fixture_wins_sample_level),
        cmocka_unit_test(test_version_100_tkl_fixture_parses),
        cmocka_unit_test(test_fuzz_properties_hold_for_stored_inputs),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
