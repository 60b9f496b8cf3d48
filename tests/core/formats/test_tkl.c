#include "os/directory.h"
#include "os/file.h"
#include "tests/core/formats/tkl_builder.h"
#include "tests/helpers/layouts.h"
#include "tests/helpers/temp_directory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define ORIGINAL_STAGE_DIRECTORY "../shared/tkl"

static mb_description description;

/* assert_tkl_layout and assert_tkl_error free builder->file. */
static void assert_tkl_layout(tkl_builder *builder, mb_tkl_hook hook, void *user,
                              const char *layout_text) {
    assert_true(
        mb_tkl_read(&description, builder->file.bytes, builder->file.length, hook, user, nullptr));
    assert_int_equal(make_test_level(&description.layout).hash, parse_test_level(layout_text).hash);
    text_buffer_free(&builder->file);
}

static mb_error assert_tkl_error(tkl_builder *builder, mb_error_code code, size_t offset) {
    mb_error error;
    assert_false(
        mb_description_read(&description, builder->file.bytes, builder->file.length, &error));
    assert_string_equal(mb_error_name(error.code), mb_error_name(code));
    assert_int_equal(error.offset, offset);
    text_buffer_free(&builder->file);
    return error;
}

static tkl_builder create_builder_with_goal(void) {
    tkl_builder builder = tkl_builder_create(MB_WAYPOINTS);
    tkl_builder_add_node(&builder, "goal", 50);
    return builder;
}

TEST(test_tkl_node_names_map_to_kinds) {
    const char *const names[] = {
        "player_kari", "mizu",           "fire",        "bar",          "nail",       "key",
        "box",         "notHavePadlock", "padlock",     "kadou",        "teishi",     "left",
        "right",       "bigFire",        "oneway_left", "oneway_right", "reverseAll", "switch",
        "UFO",         "bar_switch",     "goal_switch", "Mobius"};
    tkl_builder builder = create_builder_with_goal();
    for (int i = 0; i < COUNT_OF(names); i++) {
        tkl_builder_add_node(&builder, names[i], 3 + 4 * i);
    }
    tkl_builder_add_posed_node(&builder, "a child, and so no object", 3,
                               (float[TKL_POSE_FLOATS]){NAN});
    assert_tkl_layout(
        &builder, nullptr, nullptr,
        "goal 50, start 3, water 7, fire 11, hammer 15, nail 19, key 23, box 27, padlock "
        "31, lock 35, run 39, stop 43, "
        "left 47, right 51, flame 55, oneway_left 59, oneway_right 63, mirror 67, switch "
        "71, ufo 75, ghost hammer 79, ghost goal 83");
    builder = create_builder_with_goal();
    tkl_builder_add_node(&builder, "wall", 9);
    assert_tkl_layout(&builder, nullptr, nullptr, "goal 50, wall 9");
}

static bool check_node_slot(void *slot, const mb_tkl_node *node, mb_layout *) {
    bool is_probe = strcmp(node->name, "probe") == 0;
    if (is_probe) {
        assert_int_equal(node->slot, (*(int *)slot)++ / 2);
    }
    return is_probe;
}

TEST(test_tkl_node_maps_to_nearest_slot) {
    tkl_builder builder = create_builder_with_goal();
    for (int slot = 0; slot < MB_SLOTS; slot++) {
        tkl_builder_add_node(&builder, "probe", slot - 0.49);
        tkl_builder_add_node(&builder, "probe", slot + 0.49);
    }
    int probes = 0;
    assert_tkl_layout(&builder, check_node_slot, &probes, "goal 50");
    assert_int_equal(probes, 2 * MB_SLOTS);
}

static bool import_crate_node(void *seen, const mb_tkl_node *node, mb_layout *layout) {
    if (strcmp(node->name, "crate") == 0) {
        *(mb_tkl_node *)seen = *node;
        return mb_layout_add(layout, MB_BOX, node->slot, false);
    }
    return strcmp(node->name, "nail") == 0;
}

TEST(test_tkl_hook_receives_pose_and_can_override_node) {
    tkl_builder builder = create_builder_with_goal();
    tkl_builder_add_node(&builder, "nail", 5);
    tkl_builder_add_node(&builder, "key", 7);
    size_t offset = tkl_builder_add_posed_node(
        &builder, "crate", 0, (float[]){0, 2, 0, -3, 0, 0, 0, 0, 0.5F, -1.25F, 0, 3000});
    mb_tkl_node seen = {};
    assert_tkl_layout(&builder, import_crate_node, &seen, "goal 50, key 7, box 24");
    assert_int_equal(seen.offset, offset);
    const mb_vector expected[] = {{-320, 0, 3000 * MB_UNIT},
                                  {0, MB_ONE, 0},
                                  {-MB_ONE, 0, 0},
                                  {0, 0, MB_ONE},
                                  {2 * MB_UNIT, 3 * MB_UNIT, MB_UNIT / 2}};
    assert_memory_equal(&seen.position, &expected[0], sizeof seen.position);
    assert_memory_equal(seen.axes, &expected[1], sizeof seen.axes);
    assert_memory_equal(&seen.scale, &expected[4], sizeof seen.scale);
}

TEST(test_invalid_tkl_node_reports_offset) {
    const struct {
        const char *name;
        mb_error_code code;
    } cases[] = {
        {"pickaxe", MB_ERROR_TKL_UNKNOWN_NODE},
        {"boxes", MB_ERROR_TKL_UNKNOWN_NODE},
        {"waypoint032", MB_ERROR_TKL_UNKNOWN_NODE},
        {"waypoint007", MB_ERROR_TKL_REPEATED_NODE},
        {"player_kari", MB_ERROR_TKL_REPEATED_NODE},
        {"wall_switch", MB_ERROR_CANNOT_BE_GHOST},
        {"box", MB_ERROR_START_COVERED},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        tkl_builder builder = create_builder_with_goal();
        tkl_builder_add_node(&builder, "player_kari", 10);
        assert_tkl_error(&builder, cases[i].code,
                         tkl_builder_add_node(&builder, cases[i].name, 11));
    }
    tkl_builder builder = create_builder_with_goal();
    size_t offset = tkl_builder_add_node(&builder, "\x1b[2J\n\xff", 11);
    assert_string_equal(assert_tkl_error(&builder, MB_ERROR_TKL_UNKNOWN_NODE, offset).word,
                        "\\x1b[2J\\x0a\\xff");
}

TEST(test_non_finite_or_oversized_tkl_pose_is_rejected) {
    const float numbers[] = {NAN, INFINITY, -INFINITY, 1e30F};
    for (int i = 0; i < COUNT_OF(numbers) * TKL_POSE_FLOATS; i++) {
        float pose[TKL_POSE_FLOATS] = {};
        pose[i % TKL_POSE_FLOATS] = numbers[i / TKL_POSE_FLOATS];
        tkl_builder builder = create_builder_with_goal();
        size_t offset = tkl_builder_add_posed_node(&builder, "box", 0, pose);
        assert_tkl_error(&builder, MB_ERROR_TKL_BAD_POSE,
                         offset + 1 + sizeof "box" + sizeof(int32_t));
    }
}

TEST(test_corrupt_tkl_file_is_rejected) {
    tkl_builder builder = tkl_builder_create(0);
    tkl_builder_add_node(&builder, "floor", 0);
    assert_tkl_error(&builder, MB_ERROR_TKL_NO_WAYPOINTS, builder.file.length);
    builder = tkl_builder_create(MB_WAYPOINTS - 1);
    assert_int_equal(
        assert_tkl_error(&builder, MB_ERROR_TKL_MISSING_WAYPOINT, builder.file.length).number, 31);
    builder = tkl_builder_create(MB_WAYPOINTS);
    assert_tkl_error(&builder, MB_ERROR_NO_GOAL, builder.file.length);
    const struct {
        size_t offset;
        char byte;
        mb_error_code code;
        size_t error_offset;
    } cases[] = {{0, 101, MB_ERROR_TKL_VERSION, 0},
                 {7, 127, MB_ERROR_TKL_BAD_COUNT, 4},
                 {7, -1, MB_ERROR_TKL_BAD_COUNT, 4},
                 {8, 3, MB_ERROR_TKL_BAD_NAME, 8}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        builder = create_builder_with_goal();
        builder.file.bytes[cases[i].offset] = cases[i].byte;
        assert_tkl_error(&builder, cases[i].code, cases[i].error_offset);
    }
    builder = create_builder_with_goal();
    text_buffer_append_string(&builder.file, "x");
    assert_tkl_error(&builder, MB_ERROR_TKL_EXTRA_BYTES, builder.file.length - 1);
    builder = create_builder_with_goal();
    text_buffer_append_format(&builder.file, "%*s", MB_MAX_LEVEL_BYTES, "");
    assert_tkl_error(&builder, MB_ERROR_FILE_TOO_LARGE, MB_MAX_LEVEL_BYTES);
}

TEST(test_truncated_tkl_file_is_rejected) {
    tkl_builder builder = create_builder_with_goal();
    for (size_t length = 1; length < builder.file.length; length++) {
        char *exact = memcpy(malloc(length), builder.file.bytes, length);
        mb_error error;
        assert_false(mb_tkl_read(&description, exact, length, nullptr, nullptr, &error));
        assert_true(error.code == MB_ERROR_TKL_CUT_SHORT || error.code == MB_ERROR_TKL_BAD_COUNT);
        free(exact);
    }
    text_buffer_free(&builder.file);
}

TEST(test_original_tkl_files_give_expected_results) {
    if (!path_is_directory(ORIGINAL_STAGE_DIRECTORY)) {
        print_message("skipped: the original game's stages are not in " ORIGINAL_STAGE_DIRECTORY
                      "\n");
        skip();
    }
    const struct {
        const char *path;
        mb_error_code code;
    } cases[] = {
        {ORIGINAL_STAGE_DIRECTORY "/O_easy.tkl", MB_OK},
        {ORIGINAL_STAGE_DIRECTORY "/O_normal.tkl", MB_OK},
        {ORIGINAL_STAGE_DIRECTORY "/T_hard.tkl", MB_OK},
        {ORIGINAL_STAGE_DIRECTORY "/Y_easy.tkl", MB_OK},
        {ORIGINAL_STAGE_DIRECTORY "/Y_normal.tkl", MB_OK},
        {ORIGINAL_STAGE_DIRECTORY "/stage_proto02.tkl", MB_ERROR_TKL_UNKNOWN_NODE},
        {ORIGINAL_STAGE_DIRECTORY "/stage_title.tkl", MB_ERROR_NO_GOAL},
        {ORIGINAL_STAGE_DIRECTORY "/yuka2.tkl", MB_ERROR_TKL_NO_WAYPOINTS},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        file_content content;
        assert_int_equal(file_read(cases[i].path, MB_MAX_LEVEL_BYTES, &content), 0);
        mb_error error = mb_error_of(MB_OK);
        assert_int_equal(mb_description_read(&description, content.bytes, content.length, &error),
                         cases[i].code == MB_OK);
        assert_int_equal(error.code, cases[i].code);
        file_content_free(&content);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_tkl_node_names_map_to_kinds),
        cmocka_unit_test(test_tkl_node_maps_to_nearest_slot),
        cmocka_unit_test(test_tkl_hook_receives_pose_and_can_override_node),
        cmocka_unit_test(test_invalid_tkl_node_reports_offset),
        cmocka_unit_test(test_non_finite_or_oversized_tkl_pose_is_rejected),
        cmocka_unit_test(test_corrupt_tkl_file_is_rejected),
        cmocka_unit_test(test_truncated_tkl_file_is_rejected),
        cmocka_unit_test(test_original_tkl_files_give_expected_results),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
