/* Tests the table of contact ranges, and the bounds on it that the rules assume. */
#define XXH_INLINE_ALL
#include <xxhash.h>

#include "tests/core/geometry/reference.h"
#include "tests/helpers/test_macros.h"

static const mb_size PLAYER = {100, 200, 200}, ITEM = {200, 200, 600};
static const mb_size BODIES[MB_KIND_COUNT] = {
    [MB_GOAL] = {100, 100, 100},         [MB_BOX] = {250, 250, 250},
    [MB_PADLOCK] = {300, 300, 300},      [MB_FLAME] = {300, 300, 400},
    [MB_WALL] = {360, 1000, 400},        [MB_ONEWAY_LEFT] = {300, 300, 400},
    [MB_ONEWAY_RIGHT] = {300, 300, 400}, [MB_MIRROR] = {10, 400, 400},
    [MB_SWITCH] = {100, 200, 600}};

static mb_size get_expected_size(mb_kind kind) {
    return mb_kind_is_item(kind) ? ITEM : BODIES[kind];
}

TEST(test_reach_table_matches_box_intersection) {
    static mb_track track;
    static mb_box player_boxes[MB_TRACK_UNITS];
    mb_track_init(&track);
    for (int position = 0; position < MB_TRACK_UNITS; position++) {
        const mb_pose pose = mb_track_pose(&track, position);
        player_boxes[position] = mb_box_on(&pose, PLAYER);
    }
    for (int slot = 0; slot < MB_SLOTS; slot++) {
        const mb_pose pose = mb_track_pose(&track, slot * MB_SLOT_UNITS);
        for (mb_kind kind = 0; kind < MB_UFO; kind++) {
            const mb_box body = mb_box_on(&pose, get_expected_size(kind));
            const mb_reach reach = mb_kind_reach(kind, slot);
            for (int offset = -320; offset <= 320; offset++) {
                const mb_box *player =
                    &player_boxes[mb_position_wrap(slot * MB_SLOT_UNITS + offset)];
                assert_int_equal(mb_boxes_touch(&body, player),
                                 offset >= reach.first && offset <= reach.last);
            }
        }
    }
}

TEST(test_reach_table_is_within_one_unit_of_floating_point_reference) {
    for (int slot = 0; slot < MB_SLOTS; slot++) {
        const int centre = slot * MB_SLOT_UNITS;
        for (mb_kind kind = MB_RIGHT; kind < MB_UFO; kind++) {
            const oriented_box body =
                make_box_on_frame(compute_reference_frame(centre), get_expected_size(kind));
            const mb_reach reach = mb_kind_reach(kind, slot);
            const int offsets[] = {reach.first - 2, reach.first + 1, reach.last - 1,
                                   reach.last + 2};
            for (int i = 0; i < COUNT_OF(offsets); i++) {
                const oriented_box player =
                    make_box_on_frame(compute_reference_frame(centre + offsets[i]), PLAYER);
                assert_int_equal(has_reference_overlap(body, player), i == 1 || i == 2);
            }
        }
    }
}

/* Stored replays depend on every reach table entry of the released kinds. */
TEST(test_reach_table_hash_is_unchanged) {
    uint8_t bytes[(MB_UFO + 1) * MB_SLOTS * 4], *out = bytes;
    for (int i = 0; i < (MB_UFO + 1) * MB_SLOTS; i++) {
        const mb_reach reach = mb_kind_reach((mb_kind)(i / MB_SLOTS), i % MB_SLOTS);
        const uint32_t both = (uint16_t)reach.first | (uint32_t)(uint16_t)reach.last << 16;
        for (int shift = 0; shift < 32; shift += 8) {
            *out++ = (uint8_t)(both >> shift);
        }
    }
    assert_int_equal(XXH64(bytes, sizeof bytes, 0), UINT64_C(0x757b640a98766faa));
}

typedef struct range {
    int min, max;
} range;

/* Returns the minimum and maximum contact distance of `kind` over all slots and both directions. */
static range get_reach_range(mb_kind kind) {
    range units = {MB_TRACK_UNITS, 0};
    for (int i = 0; i < 2 * MB_SLOTS; i++) {
        const mb_reach reach = mb_kind_reach(kind, i / 2);
        const int extent = i % 2 ? reach.last : -reach.first;
        units.min = extent < units.min ? extent : units.min;
        units.max = extent > units.max ? extent : units.max;
    }
    return units;
}

TEST(test_box_stop_distances_match_documentation) {
    assert_int_equal(get_reach_range(MB_BOX).min + 1, 167);
    assert_int_equal(get_reach_range(MB_BOX).max + 1, 216);
}

TEST(test_reach_ranges_satisfy_rule_assumptions) {
    const int half_slot = MB_SLOT_UNITS / 2, wall = get_reach_range(MB_WALL).max + 1;
    /* The player touches the item on the current slot, and at most one other item. */
    assert_true(get_reach_range(MB_KEY).min >= half_slot &&
                get_reach_range(MB_KEY).max < MB_SLOT_UNITS);
    /* A dash cannot skip over a goal, and a start or a pad on the next slot does not touch the
     * goal. */
    assert_true(get_reach_range(MB_GOAL).min > MB_DASH_UNITS &&
                get_reach_range(MB_GOAL).max < MB_SLOT_UNITS);
    for (mb_kind kind = MB_BOX; kind <= MB_WALL; kind++) {
        const range blocker = get_reach_range(kind);
        /* A player stopped by a blocker is on the adjacent slot. */
        assert_true(blocker.min >= half_slot && blocker.max + 1 < 3 * half_slot);
        /* A wall 3 slots away cannot push the player into the blocker. */
        assert_true(wall + blocker.max < 3 * MB_SLOT_UNITS);
        /* A ghost 2 slots from a switch cannot become solid while overlapping the player. */
        assert_true(!mb_kind_about(kind)->can_be_ghost ||
                    get_reach_range(MB_SWITCH).max + blocker.max < 2 * MB_SLOT_UNITS);
    }
    /* A wall cannot push the player past a goal on the next slot. */
    assert_true(wall <= MB_SLOT_UNITS + get_reach_range(MB_GOAL).min);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_reach_table_matches_box_intersection),
        cmocka_unit_test(test_reach_table_is_within_one_unit_of_floating_point_reference),
        cmocka_unit_test(test_reach_table_hash_is_unchanged),
        cmocka_unit_test(test_box_stop_distances_match_documentation),
        cmocka_unit_test(test_reach_ranges_satisfy_rule_assumptions),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
