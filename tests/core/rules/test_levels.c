/* Tests layout validation, layout equality and the level hash. */
#include "tests/helpers/layouts.h"
#include "tests/helpers/test_macros.h"

static mb_error validate_layout(const mb_layout *layout) {
    mb_level level;
    mb_error error;
    const bool valid = mb_level_init(&level, layout, &error);
    assert_int_equal(valid, error.code == MB_OK);
    assert_int_equal(valid, mb_level_init(&level, layout, nullptr));
    return error;
}

static mb_error validate_layout_text(const char *layout_text) {
    const mb_layout layout = parse_test_layout(layout_text);
    return validate_layout(&layout);
}

TEST(test_validation_returns_expected_code_at_each_boundary) {
    static const struct {
        const char *level;
        mb_error_code code;
    } cases[] = {
        {"nail 3", MB_ERROR_NO_GOAL},
        {"goal 96", MB_ERROR_BAD_SLOT},
        {"goal -1", MB_ERROR_BAD_SLOT},
        {"goal 95, start 96", MB_ERROR_BAD_START},
        {"goal 9, start -1", MB_ERROR_BAD_START},
        {"goal 9, start 95, capacity 64, seconds 600", MB_OK},
        {"goal 9, capacity 65", MB_ERROR_BAD_CAPACITY},
        {"goal 9, capacity -1", MB_ERROR_BAD_CAPACITY},
        {"goal 9, seconds 601", MB_ERROR_BAD_SWITCH_SECONDS},
        {"goal 9, seconds -1", MB_ERROR_BAD_SWITCH_SECONDS},
        {"goal 9, ufo 20 60", MB_ERROR_SECOND_UFO},
        {"ghost goal 9", MB_ERROR_NO_SWITCH},
        {"goal 9, ghost key 3", MB_ERROR_NO_SWITCH},
        {"goal 9, key 3, nail 3", MB_ERROR_SHARED_SLOT},
        {"goal 9, switch 20, key 3, ghost nail 3", MB_ERROR_SHARED_SLOT},
        {"goal 9, key 9", MB_ERROR_COVERED},
        {"key 4, box 5, goal 9", MB_ERROR_COVERED},
        {"goal 9, switch 20, ghost box 5, key 6", MB_ERROR_COVERED},
        {"goal 9, wall 5, ufo 6", MB_ERROR_COVERED},
        {"goal 9, key 0 8 4 6, mirror 5, ufo 4", MB_OK},
        {"goal 0", MB_ERROR_START_COVERED},
        {"goal 9, flame 95", MB_ERROR_START_COVERED},
        {"goal 9, flame 94, switch 1", MB_OK},
        {"goal 9, start 50, box 95 0", MB_ERROR_TOO_CLOSE},
        {"goal 9, key 1 2 3 4 5, nail 24 25 26 27 71", MB_OK},
        {"goal 9, key 1 2 3 4 5 72", MB_ERROR_OVER_CAPACITY},
        {"goal 9, capacity 1, key 30, wall 71", MB_ERROR_OVER_CAPACITY},
        {"goal 9, capacity 1, key 30, ghost key 31, switch 5, box 40", MB_OK},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        if (validate_layout_text(cases[i].level).code != cases[i].code) {
            fail_msg("%s gives error %d", cases[i].level,
                     validate_layout_text(cases[i].level).code);
        }
    }
}

static int get_expected_spacing(mb_kind a, mb_kind b) {
    const bool both_wide = a <= MB_ONEWAY_RIGHT && b <= MB_ONEWAY_RIGHT;
    return a == MB_GOAL || b == MB_GOAL ? 0 : both_wide && (a == MB_WALL || b == MB_WALL) ? 3 : 2;
}

TEST(test_minimum_spacing_for_each_obstacle_pair) {
    for (mb_kind a = MB_GOAL; a < MB_UFO; a++) {
        for (mb_kind b = MB_GOAL; b < MB_UFO; b++) {
            for (int apart = 0; apart <= 3; apart++) {
                mb_layout layout = parse_test_layout("goal 50");
                mb_layout_add(&layout, a, 10, false);
                mb_layout_add(&layout, b, 10 + apart, false);
                assert_int_equal(validate_layout(&layout).code,
                                 apart < get_expected_spacing(a, b) ? MB_ERROR_TOO_CLOSE : MB_OK);
            }
        }
    }
}

TEST(test_only_items_goals_and_breakables_can_be_ghosts) {
    for (mb_kind kind = 0; kind <= MB_UFO; kind++) {
        mb_layout layout = parse_test_layout("goal 50, switch 60");
        mb_layout_add(&layout, kind, 10, true);
        assert_int_equal(validate_layout(&layout).code,
                         kind <= MB_FLAME ? MB_OK : MB_ERROR_CANNOT_BE_GHOST);
    }
}

TEST(test_level_is_limited_to_32_items_and_32_obstacles) {
    mb_layout items = parse_test_layout("goal 90, capacity 64"), obstacles = items;
    for (int i = 1; i <= 33; i++) {
        mb_layout_add(&items, MB_KEY, i, false);
        assert_int_equal(validate_layout(&items).code, i <= 32 ? MB_OK : MB_ERROR_TOO_MANY_ITEMS);
        mb_layout_add(&obstacles, MB_BOX, 2 * i, false);
        assert_int_equal(validate_layout(&obstacles).code,
                         i < 32 ? MB_OK : MB_ERROR_TOO_MANY_OBSTACLES);
    }
    while (mb_layout_add(&items, MB_KEY, 0, false)) {
        assert_true(items.object_count <= 64);
    }
    items.object_count = 65;
    assert_int_equal(validate_layout(&items).code, MB_ERROR_TOO_MANY_ITEMS);
    items.object_count = -1;
    assert_int_equal(validate_layout(&items).code, MB_ERROR_NO_GOAL);
    assert_false(mb_layout_add(&items, MB_KEY, 0, false));
}

TEST(test_validation_error_identifies_objects) {
    mb_error error = validate_layout_text("goal 50, box 10, key 3, wall 12");
    assert_true(error.object == 3 && error.kind == MB_WALL && error.slot == 12 && error.limit == 3);
    assert_true(error.other == 1 && error.other_kind == MB_BOX && error.other_slot == 10);
    error = validate_layout_text("goal 50, capacity 2, key 1 2 3 4");
    assert_true(error.object == 3 && error.number == 4 && error.limit == 2);
    mb_layout layout = parse_test_layout("goal 50");
    mb_layout_add(&layout, MB_KIND_COUNT, 3, false);
    assert_int_equal(validate_layout(&layout).code, MB_ERROR_BAD_KIND);
}

TEST(test_level_hash_ignores_object_order_and_explicit_defaults) {
    const mb_level a = parse_test_level("goal 9 5, box 9, key 3, nail 1, switch 20");
    const mb_level b =
        parse_test_level("capacity 5, seconds 10, switch 20, nail 1, box 9, key 3, goal 5 9");
    assert_int_equal(a.hash, b.hash);
    assert_true(a.items[0].slot == 1 && a.items[1].slot == 3);
    assert_true(b.obstacles[1].kind == MB_GOAL && b.obstacles[2].kind == MB_BOX);
    assert_int_equal(parse_test_level("goal 9, seconds 3").hash, parse_test_level("goal 9").hash);
}

TEST(test_level_hash_depends_on_each_layout_field) {
    static const char *const levels[] = {"switch 5, goal 9",
                                         "switch 5, goal 10",
                                         "switch 5, ghost goal 9",
                                         "switch 5, goal 9, start 1",
                                         "switch 5, goal 9, seconds 9",
                                         "switch 5, goal 9, key 1",
                                         "switch 5, goal 9, capacity 4",
                                         "switch 5, goal 9, lock 1"};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        for (int j = 0; j < i; j++) {
            assert_int_not_equal(parse_test_level(levels[i]).hash,
                                 parse_test_level(levels[j]).hash);
        }
    }
}

TEST(test_objects_beyond_object_count_are_ignored) {
    mb_layout layout = parse_test_layout("key 3, goal 9");
    layout.object_count = 1;
    assert_int_equal(validate_layout(&layout).code, MB_ERROR_NO_GOAL);
}

TEST(test_layout_equivalence_ignores_order_and_identity_does_not) {
    const mb_layout layout = parse_test_layout("goal 9, key 3 3, nail 4");
    const mb_layout explicit_defaults =
        parse_test_layout("goal 9, key 3 3, nail 4, capacity 5, seconds 10");
    const mb_layout reordered = parse_test_layout("nail 4, key 3 3, goal 9");
    assert_true(mb_layout_is_identical(&layout, &explicit_defaults));
    assert_true(mb_layout_is_equivalent(&layout, &reordered));
    assert_false(mb_layout_is_identical(&layout, &reordered));
    const char *const different[] = {
        "goal 9, key 3, nail 4 4",           "goal 9, key 3 3",
        "goal 9, key 3 3, ghost nail 4",     "goal 9, key 3 3, nail 5",
        "goal 9, key 3 3, nail 4, start 1",  "goal 9, key 3 3, nail 4, capacity 4",
        "goal 9, key 3 3, nail 4, seconds 9"};
    for (int i = 0; i < COUNT_OF(different); i++) {
        const mb_layout other = parse_test_layout(different[i]);
        assert_false(mb_layout_is_equivalent(&layout, &other));
        assert_false(mb_layout_is_identical(&layout, &other));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_validation_returns_expected_code_at_each_boundary),
        cmocka_unit_test(test_minimum_spacing_for_each_obstacle_pair),
        cmocka_unit_test(test_only_items_goals_and_breakables_can_be_ghosts),
        cmocka_unit_test(test_level_is_limited_to_32_items_and_32_obstacles),
        cmocka_unit_test(test_validation_error_identifies_objects),
        cmocka_unit_test(test_level_hash_ignores_object_order_and_explicit_defaults),
        cmocka_unit_test(test_level_hash_depends_on_each_layout_field),
        cmocka_unit_test(test_objects_beyond_object_count_are_ignored),
        cmocka_unit_test(test_layout_equivalence_ignores_order_and_identity_does_not),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
