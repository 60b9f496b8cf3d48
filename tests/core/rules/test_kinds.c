/* Tests the kind table, and the kind ids that stored files depend on. */
#define XXH_INLINE_ALL
#include <xxhash.h>

#include "tests/helpers/layouts.h"
#include "tests/helpers/test_macros.h"

TEST(test_released_kind_ids_are_unchanged) {
    const char *const names[] = {"water",       "fire",         "hammer",  "nail",   "key",
                                 "lock",        "run",          "stop",    "left",   "right",
                                 "goal",        "box",          "padlock", "flame",  "wall",
                                 "oneway_left", "oneway_right", "mirror",  "switch", "ufo"};
    for (int id = 0; id < COUNT_OF(names); id++) {
        assert_string_equal(mb_kind_name((mb_kind)id), names[id]);
    }
}

TEST(test_kind_lists_match_kind_names) {
#define ASSERT_NAME(constant, name) assert_string_equal(mb_kind_name(constant), #name);
    MB_FOR_EACH_KIND(ASSERT_NAME)
}

TEST(test_each_item_has_a_distinct_mutual_opposite) {
    for (mb_kind kind = 0; kind < MB_KIND_COUNT; kind++) {
        const mb_kind opposite = mb_kind_opposite(kind);
        assert_int_not_equal(opposite, kind);
        assert_int_equal(mb_kind_opposite(opposite), mb_kind_is_item(kind) ? kind : MB_NO_KIND);
    }
}

TEST(test_kind_predicates_accept_out_of_range_values) {
    for (int id = -1; id <= MB_MAX_KINDS; id++) {
        const mb_kind_info *info = mb_kind_about((mb_kind)id);
        assert_int_equal(mb_kind_is_item((mb_kind)id), info && info->is_item);
        assert_int_equal(mb_kind_is_gate((mb_kind)id),
                         id == MB_ONEWAY_LEFT || id == MB_ONEWAY_RIGHT);
    }
}

TEST(test_level_hash_matches_documented_layout) {
    /* The bytes encode start slot 2, capacity 5 and 600 switch ticks, then (slot * 20 + id) * 2 +
     * ghost for each object. */
    const uint8_t bytes[] = {2, 5,          600 % 256,  600 / 256,  247,
                             0, 1236 % 256, 1236 / 256, 2340 % 256, 2340 / 256};
    assert_int_equal(parse_test_level("start 2, goal 58, switch 30, ghost nail 6").hash,
                     XXH64(bytes, sizeof bytes, 0));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_released_kind_ids_are_unchanged),
        cmocka_unit_test(test_kind_lists_match_kind_names),
        cmocka_unit_test(test_each_item_has_a_distinct_mutual_opposite),
        cmocka_unit_test(test_kind_predicates_accept_out_of_range_values),
        cmocka_unit_test(test_level_hash_matches_documented_layout),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
