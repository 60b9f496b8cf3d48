/* Checks the shipped models against the specification in docs/art.md. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

#include "frontend-gl/assets/model.h"
#include "mobyrinth.h"

#include <stdio.h>

enum {
    MAX_ITEM_TRIANGLES = 700,
    MAX_OBSTACLE_TRIANGLES = 1200,
    MAX_PLAYER_TRIANGLES = 3000,
    MAX_PLAYER_BONES = 24,
    MAX_PARTS = 5,
    WALK_STRIDE_UNITS = 320,
    DASH_STRIDE_UNITS = 640,
    GAIT_SAMPLES = 80
};

static render_model load_model(const char *name) {
    char path[64];
    render_model model = {};
    error_info error = {};
    snprintf(path, sizeof path, "assets/models/%s.glb", name);
    if (!model_load(&model, path, &error)) {
        fail_msg("%s", error_format_english(&error).text);
    }
    return model;
}

static int count_triangles(const render_model *model) {
    int count = 0;
    for (int i = 0; i < model->primitive_count; i++) {
        count += model->primitives[i].mesh.index_count / 3;
    }
    return count;
}

static void test_items_meet_triangle_and_size_limits(void **) {
    for (mb_kind kind = 0; kind < MB_ITEM_KIND_COUNT; kind++) {
        render_model model = load_model(mb_kind_name(kind));
        assert_in_range(count_triangles(&model), 1, MAX_ITEM_TRIANGLES);
        assert_in_range(model.bounds_max.y - model.bounds_min.y, 110, 175);
        assert_in_range(model.bounds_max.x - model.bounds_min.x, 80, 160);
        model_free(&model);
    }
}

static void test_obstacles_meet_triangle_limit_and_have_their_parts(void **) {
    static const struct {
        const char *name;
        const char *parts[MAX_PARTS];
    } obstacles[] = {{"goal", {"body"}},
                     {"box", {"body"}},
                     {"padlock", {"body", "shackle"}},
                     {"flame", {"hearth", "body", "life1", "life2", "life3"}},
                     {"wall", {"frame", "slab"}},
                     {"oneway", {"frame", "field"}},
                     {"mirror", {"frame", "glass"}},
                     {"switch", {"base", "button"}},
                     {"ufo", {"hull", "lights"}},
                     {"pad", {"body"}},
                     {"beam", {"body"}}};
    for (size_t i = 0; i < sizeof obstacles / sizeof *obstacles; i++) {
        render_model model = load_model(obstacles[i].name);
        assert_in_range(count_triangles(&model), 1, MAX_OBSTACLE_TRIANGLES);
        for (int part = 0; part < MAX_PARTS && obstacles[i].parts[part]; part++) {
            assert_int_not_equal(model_find_part(&model, obstacles[i].parts[part]), MODEL_NONE);
        }
        model_free(&model);
    }
}

static vec3s get_bone_position(const render_model *player, const char *clip, float phase,
                               int bone) {
    model_pose pose = {};
    assert_int_not_equal(model_find_clip(player, clip), MODEL_NONE);
    assert_int_not_equal(bone, MODEL_NONE);
    pose_sample_clip(&pose, player, model_find_clip(player, clip), phase);
    return glms_vec3(pose_get_bone_transform(&pose, player, bone).col[3]);
}

static void assert_same_pose(const render_model *player, const char *first, const char *next) {
    for (int bone = 0; bone < player->bone_count; bone++) {
        float gap = glms_vec3_distance(get_bone_position(player, first, 1, bone),
                                       get_bone_position(player, next, 0, bone));
        if (gap > 0.5F) {
            fail_msg("%s jumps by %g from %s to %s", player->bones[bone].name, gap, first, next);
        }
    }
}

static void test_player_meets_limits_and_clips_are_continuous(void **) {
    static const char *const loops[] = {"idle",    "walk",     "dash", "carry",
                                        "stunned", "captured", "win"};
    render_model player = load_model("man");
    assert_in_range(count_triangles(&player), 1, MAX_PLAYER_TRIANGLES);
    assert_in_range(player.bone_count, 1, MAX_PLAYER_BONES);
    assert_in_range(player.bounds_max.y, mb_man_size().high - 15, mb_man_size().high + 15);
    for (size_t i = 0; i < sizeof loops / sizeof *loops; i++) {
        assert_same_pose(&player, loops[i], loops[i]);
    }
    assert_same_pose(&player, "lift", "carry");
    assert_same_pose(&player, "carry", "throw");
    assert_true(get_bone_position(&player, "carry", 0, model_find_bone(&player, "hold")).y > 180);
    model_free(&player);
}

/* While `foot` is at its rest height, it must move backwards at the speed of the ground. */
static void assert_no_sliding(const render_model *player, const char *gait, float stride,
                              const char *foot) {
    int bone = model_find_bone(player, foot);
    float ground = get_bone_position(player, "idle", 0, bone).y + 1;
    int planted = 0;
    for (int i = 0; i < GAIT_SAMPLES; i++) {
        vec3s before = get_bone_position(player, gait, (float)i / GAIT_SAMPLES, bone);
        vec3s after = get_bone_position(player, gait, (float)(i + 1) / GAIT_SAMPLES, bone);
        if (before.y < ground && after.y < ground) {
            assert_float_equal(before.x - after.x, stride / GAIT_SAMPLES, 0.5F);
            planted++;
        }
    }
    assert_true(planted >= GAIT_SAMPLES / 12);
}

static void test_planted_feet_do_not_slide(void **) {
    render_model player = load_model("man");
    assert_no_sliding(&player, "walk", WALK_STRIDE_UNITS, "leg_foot_left");
    assert_no_sliding(&player, "walk", WALK_STRIDE_UNITS, "leg_foot_right");
    assert_no_sliding(&player, "dash", DASH_STRIDE_UNITS, "leg_foot_left");
    assert_no_sliding(&player, "dash", DASH_STRIDE_UNITS, "leg_foot_right");
    model_free(&player);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_items_meet_triangle_and_size_limits),
        cmocka_unit_test(test_obstacles_meet_triangle_limit_and_have_their_parts),
        cmocka_unit_test(test_player_meets_limits_and_clips_are_continuous),
        cmocka_unit_test(test_planted_feet_do_not_slide)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
