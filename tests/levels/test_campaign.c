/* Tests the invariants of every campaign level, and of the campaign as a whole. */
#include <string.h>

#include "tests/helpers/layouts.h"
#include "tests/helpers/test_macros.h"
#include "tests/levels/campaign.h"

enum {
    REACTION_TICKS = MB_TICKS_PER_SECOND / 3,
    MAX_WAIT_TICKS = 3 * MB_TICKS_PER_SECOND,
    MAX_FINAL_WALK_TICKS = 5 * MB_TICKS_PER_SECOND,
    VISIBLE_SLOTS = 4,
    MIN_FINAL_PAR = 10
};

TEST(test_every_par_is_proved) {
    for (int i = 0; i < CAMPAIGN_LEVELS; i++) {
        const campaign_level *level = campaign_get_level(i);
        const mb_answer answer =
            campaign_solve_layout(&level->description.layout, (mb_solver_options){});
        assert_for_level(level, answer.optimal, "no par is proved");
        assert_for_level(level,
                         level->description.has_par && answer.throws == level->description.par,
                         "the stated par is not the proved one");
    }
}

TEST(test_every_replay_wins_at_par) {
    for (int i = 0; i < CAMPAIGN_LEVELS; i++) {
        const campaign_level *level = campaign_get_level(i);
        const mb_playback played = mb_replay_play(&level->replay, &level->level);
        assert_for_level(level, played.mismatch == MB_MATCHES && played.state.won,
                         "run `make replays`");
        assert_for_level(level, played.state.throws == level->description.par,
                         "the replay is not at par");
    }
}

TEST(test_par_is_reachable_with_reaction_time) {
    for (int i = 0; i < CAMPAIGN_LEVELS; i++) {
        const campaign_level *level = campaign_get_level(i);
        const mb_answer answer = campaign_solve_layout(
            &level->description.layout, (mb_solver_options){.pause_ticks = REACTION_TICKS});
        assert_for_level(level,
                         answer.verdict == MB_SOLVED && answer.throws == level->description.par,
                         "par is unreachable with pauses of REACTION_TICKS");
    }
}

static int measure_longest_wait(const campaign_level *level) {
    mb_state state;
    mb_state_start(&level->level, &state);
    int wait = 0;
    int longest = 0;
    for (size_t tick = 0; tick < level->replay.input_count; tick++) {
        mb_step(&level->level, &state, level->replay.inputs[tick], nullptr);
        const mb_man player = mb_state_man(&level->level, &state);
        wait = player.activity == MB_FREE && player.stride == 0 ? wait + 1 : 0;
        longest = wait > longest ? wait : longest;
    }
    return longest;
}

/* Returns the number of ticks from the last throw, switch press or UFO ride to the goal. */
static int64_t measure_final_walk(const campaign_level *level) {
    int64_t from = 0;
    for (int i = 0; i < level->step_count; i++) {
        const mb_deed deed = level->plan[i].deed;
        if (deed == MB_DEED_THROW || deed == MB_DEED_PRESS || deed == MB_DEED_RIDE) {
            from = level->plan[i].end_tick;
        }
    }
    return (int64_t)level->replay.input_count - from;
}

TEST(test_replay_waits_and_final_walk_are_short) {
    for (int i = 0; i < CAMPAIGN_LEVELS; i++) {
        const campaign_level *level = campaign_get_level(i);
        assert_for_level(level, measure_longest_wait(level) <= MAX_WAIT_TICKS,
                         "a wait exceeds MAX_WAIT_TICKS");
        assert_for_level(level, measure_final_walk(level) <= MAX_FINAL_WALK_TICKS,
                         "the final walk exceeds MAX_FINAL_WALK_TICKS");
    }
}

TEST(test_an_object_is_visible_from_start) {
    for (int i = 0; i < CAMPAIGN_LEVELS; i++) {
        const campaign_level *level = campaign_get_level(i);
        const mb_layout *layout = &level->description.layout;
        bool seen = false;
        for (int n = 0; n < layout->object_count; n++) {
            const int ahead = (layout->objects[n].slot - layout->start + MB_SLOTS) % MB_SLOTS;
            seen |= ahead <= VISIBLE_SLOTS || ahead >= MB_SLOTS - VISIBLE_SLOTS;
        }
        assert_for_level(level, seen, "no object is within VISIBLE_SLOTS of the start");
    }
}

/* The kinds on each occupied slot, in track order. Distances are omitted, so that a stretched copy
 * compares equal. */
typedef struct object_sequence {
    uint64_t kind_masks[MB_SLOTS];
    int count;
} object_sequence;

static mb_kind reflect_kind(mb_kind kind) {
    if (kind == MB_ONEWAY_LEFT || kind == MB_ONEWAY_RIGHT) {
        return kind == MB_ONEWAY_LEFT ? MB_ONEWAY_RIGHT : MB_ONEWAY_LEFT;
    }
    return kind == MB_LEFT || kind == MB_RIGHT ? mb_kind_opposite(kind) : kind;
}

static object_sequence make_object_sequence(const mb_layout *layout, bool mirrored) {
    uint64_t slots[MB_SLOTS] = {};
    for (int i = 0; i < layout->object_count; i++) {
        const mb_object object = layout->objects[i];
        const int kind = mirrored ? reflect_kind(object.kind) : object.kind;
        slots[mirrored ? MB_SLOTS - 1 - object.slot : object.slot] |=
            UINT64_C(1) << (kind + (object.ghost ? MB_KIND_COUNT : 0));
    }
    object_sequence sequence = {};
    for (int slot = 0; slot < MB_SLOTS; slot++) {
        if (slots[slot]) {
            sequence.kind_masks[sequence.count++] = slots[slot];
        }
    }
    return sequence;
}

static bool is_rotation(object_sequence a, object_sequence b) {
    for (int turn = 0; turn < a.count && a.count == b.count; turn++) {
        int same = 0;
        while (same < a.count && a.kind_masks[same] == b.kind_masks[(same + turn) % b.count]) {
            same++;
        }
        if (same == a.count) {
            return true;
        }
    }
    return false;
}

static bool is_layout_copy(const mb_layout *a, const mb_layout *b) {
    return is_rotation(make_object_sequence(a, false), make_object_sequence(b, false)) ||
           is_rotation(make_object_sequence(a, false), make_object_sequence(b, true));
}

TEST(test_rotated_or_reflected_copy_is_detected) {
    const mb_layout level = parse_test_layout("left 3, oneway_left 54, goal 58, box 62");
    const mb_layout turned = parse_test_layout("left 43, oneway_left 94, goal 2, box 6");
    const mb_layout mirrored = parse_test_layout("right 93, oneway_right 42, goal 38, box 34");
    const mb_layout other = parse_test_layout("right 3, oneway_left 54, goal 58, box 62");
    assert_true(is_layout_copy(&level, &turned));
    assert_true(is_layout_copy(&level, &mirrored));
    assert_false(is_layout_copy(&level, &other));
}

TEST(test_no_level_duplicates_another) {
    for (int i = 0; i < CAMPAIGN_LEVELS; i++) {
        const campaign_level *level = campaign_get_level(i);
        for (int j = 0; j < i; j++) {
            const campaign_level *other = campaign_get_level(j);
            if (is_layout_copy(&level->description.layout, &other->description.layout)) {
                fail_msg("%s is a copy of %s", level->name, other->name);
            }
        }
    }
}

TEST(test_every_kind_is_used) {
    uint32_t kinds = 0;
    for (int i = 0; i < CAMPAIGN_LEVELS; i++) {
        const mb_layout *layout = &campaign_get_level(i)->description.layout;
        for (int n = 0; n < layout->object_count; n++) {
            kinds |= 1U << layout->objects[n].kind;
        }
    }
    assert_int_equal(kinds, (1U << MB_KIND_COUNT) - 1);
}

static bool is_translated(const char *english, const char *japanese) {
    return english[0] && japanese[0] && strcmp(english, japanese) != 0;
}

TEST(test_every_name_and_tip_is_translated) {
    for (int i = 0; i < CAMPAIGN_LEVELS; i++) {
        const campaign_level *level = campaign_get_level(i);
        const mb_description *description = &level->description;
        assert_for_level(level,
                         is_translated(mb_description_name(description, nullptr),
                                       mb_description_name(description, "ja")),
                         "a name is missing");
        assert_for_level(level,
                         is_translated(mb_description_tip(description, nullptr),
                                       mb_description_tip(description, "ja")),
                         "a tip is missing");
    }
}

TEST(test_each_world_has_nine_levels_with_its_sky) {
    static const char *const skies[WORLD_COUNT] = {"morning", "noon", "dusk", "night", "space"};
    for (int i = 0; i < CAMPAIGN_LEVELS; i++) {
        const campaign_level *level = campaign_get_level(i);
        const int world = i / LEVELS_PER_WORLD;
        assert_for_level(level, level->name[0] == '1' + world,
                         "the directory does not match the world index");
        assert_for_level(level, strcmp(level->description.sky, skies[world]) == 0,
                         "the sky does not match the world");
    }
}

TEST(test_final_par_rises_with_each_world) {
    for (int last = 2 * LEVELS_PER_WORLD - 1; last < CAMPAIGN_LEVELS; last += LEVELS_PER_WORLD) {
        const campaign_level *level = campaign_get_level(last);
        assert_for_level(level,
                         level->description.par >
                             campaign_get_level(last - LEVELS_PER_WORLD)->description.par,
                         "par does not exceed the previous world's final par");
    }
    assert_int_equal(campaign_get_level(0)->description.par, 1);
    assert_true(campaign_get_level(CAMPAIGN_LEVELS - 1)->description.par >= MIN_FINAL_PAR);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_par_is_proved),
        cmocka_unit_test(test_every_replay_wins_at_par),
        cmocka_unit_test(test_par_is_reachable_with_reaction_time),
        cmocka_unit_test(test_replay_waits_and_final_walk_are_short),
        cmocka_unit_test(test_an_object_is_visible_from_start),
        cmocka_unit_test(test_rotated_or_reflected_copy_is_detected),
        cmocka_unit_test(test_no_level_duplicates_another),
        cmocka_unit_test(test_every_kind_is_used),
        cmocka_unit_test(test_every_name_and_tip_is_translated),
        cmocka_unit_test(test_each_world_has_nine_levels_with_its_sky),
        cmocka_unit_test(test_final_par_rises_with_each_world),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
