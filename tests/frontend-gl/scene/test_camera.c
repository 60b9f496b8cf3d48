/* Tests each camera at positions along the whole strip. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "frontend-gl/scene/draw_context.h"
#include "tests/frontend-gl/scene/scene_fixture.h"

/* Margin for the HUD's map and the player's head, as a fraction of the viewport height. */
static constexpr float MAP_MARGIN = 0.18F;

static scene_fixture fixture;
static char level_text[256];

static void start_at_slot(int slot, const char *moves) {
    snprintf(level_text, sizeof level_text,
             "[level]\nstart = %d\n[ghosts]\ngoal = %d\n[objects]\nswitch = %d\n", slot,
             (slot + 30) % MB_SLOTS, (slot + 1) % MB_SLOTS);
    fixture_load_script(&fixture, &(input_script){"camera", level_text, moves});
}

static void assert_player_visible(float margin) {
    for (int height = 30; height <= 200; height += 170) {
        if (!fixture_is_point_visible(scene_project_player(fixture_get_scene(), (float)height),
                                      margin)) {
            fail_msg("hidden at position %d, tick %d", fixture.history.state.position,
                     (int)fixture.history.state.tick);
        }
    }
}

static void test_follow_camera_shows_upright_player_and_both_sides(void **) {
    const scene *scene_data = fixture_get_scene();
    for (start_at_slot(0, "R410 w50 L410 r60 l3 r3 L9 R9"); fixture_step_tick(&fixture);) {
        fixture_draw_scene(&fixture, (scene_view){.fraction = 1});
        assert_player_visible(0.1F);
        scene_point feet = scene_project_player(scene_data, 0),
                    head = scene_project_player(scene_data, 200);
        assert_true(feet.y - head.y > 4 * fabsf(feet.x - head.x));
        mb_man player = mb_state_man(&fixture.level, &fixture.history.state);
        scene_point ahead =
            scene_project_position(scene_data, (float)(player.position + 500 * player.facing), 100);
        assert_true(fixture_is_point_visible(ahead, 0) &&
                    (ahead.x - feet.x) * (float)player.facing > 0);
        vec3s beneath = frame_transform_point(
            get_object_frame(scene_data, MB_KEY, mb_slot_beneath(player.slot)),
            make_vec3(0, 90, 0));
        mb_hit hit = {};
        assert_false(
            spline_cast_segment(&scene_data->spline, beneath, scene_data->camera.eye, &hit));
    }
}

static void test_switch_overview_keeps_player_visible(void **) {
    for (int slot = 0; slot < MB_SLOTS; slot += 3) {
        float farthest = 0;
        for (start_at_slot(slot, slot % 2 ? "r8 a160" : "r8 a1 w22 R160");
             fixture_step_tick(&fixture);) {
            const draw_camera *camera =
                &fixture_draw_scene(&fixture, (scene_view){.fraction = 1})->camera;
            farthest = fmaxf(farthest, glms_vec3_distance(camera->eye, camera->target));
            assert_true(fixture_is_point_visible(scene_project_player(fixture_get_scene(), 100),
                                                 MAP_MARGIN));
        }
        assert_true(farthest > (slot % 2 ? 3 : 1.4F) * MB_STRIP_RADIUS);
        assert_true(scene_project_player(fixture_get_scene(), 0).scale > 0.5F);
    }
}

static void assert_wall_does_not_occlude(const draw_command *slab) {
    const scene *scene_data = fixture_get_scene();
    mb_size size = mb_kind_about(MB_WALL)->size;
    mat4s to_slab = glms_mat4_inv(draw_style_get_matrix(&slab->style));
    for (int step = 0; step <= 20; step++) {
        vec3s point = glms_vec3_lerp(scene_data->camera.eye, scene_data->player_frame.point,
                                     (float)step / 20);
        point = glms_mat4_mulv3(to_slab, point, 1);
        assert_false(fabsf(point.x) < (float)size.along && fabsf(point.z) < (float)size.across &&
                     point.y > 0 && point.y < (float)size.high);
    }
}

static void test_raised_wall_does_not_occlude_player(void **) {
    for (int wall = 38; wall < 60; wall += 3) {
        snprintf(level_text, sizeof level_text,
                 "[level]\nstart = %d\n[objects]\ngoal = 80\nstop = %d\nwall = %d",
                 mb_slot_beneath(wall), mb_slot_beneath(wall), wall);
        fixture_load_script(&fixture, &(input_script){"wall", level_text, "a30 a210"});
        fixture_run_to_tick(&fixture, fixture.tick_count);
        assert_true(mb_state_obstacle(&fixture.level, &fixture.history.state, 0).height > 580);
        for (int slot = 15; slot < wall - 4; slot++) {
            mb_state moved = fixture.history.state;
            moved.position = (int16_t)(slot * MB_SLOT_UNITS);
            scene_history_reset(&fixture.history, &fixture.level, &moved);
            assert_wall_does_not_occlude(fixture_find_draw_command(
                fixture_draw_scene(&fixture, (scene_view){}), MB_WALL, "slab"));
        }
    }
}

static void test_wide_cameras_show_every_slot(void **) {
    const scene_view views[] = {{.camera = SCENE_OVERVIEW},
                                {.camera = SCENE_OPENING},
                                {.camera = SCENE_ORBIT, .orbit.zoom = 1}};
    for (int index = 0; index < MB_SLOTS * 3; index++) {
        start_at_slot(index / 3, "");
        fixture_draw_scene(&fixture, views[index % 3]);
        for (int slot = 0; slot < MB_SLOTS; slot += 4) {
            scene_point point =
                scene_project_position(fixture_get_scene(), get_slot_position(slot), 0);
            point.hidden = false;
            assert_true(fixture_is_point_visible(point, 0));
        }
    }
}

static void test_opening_ends_at_follow_camera(void **) {
    for (int slot = 0; slot < MB_SLOTS; slot += 7) {
        start_at_slot(slot, "");
        draw_camera follow = fixture_draw_scene(&fixture, (scene_view){})->camera;
        draw_camera end =
            fixture_draw_scene(&fixture, (scene_view){.camera = SCENE_OPENING, .progress = 1})
                ->camera;
        assert_true(glms_vec3_distance(follow.eye, end.eye) < 1);
    }
}

static void test_camera_velocity_is_continuous(void **) {
    enum { FRAMES_A_TICK = 4 };
    start_at_slot(90, "R30 L30 w20 r20 R200");
    vec3s last = fixture_draw_scene(&fixture, (scene_view){})->camera.target;
    vec3s last_step = GLMS_VEC3_ZERO;
    while (fixture_step_tick(&fixture)) {
        for (int context = 1; context <= FRAMES_A_TICK; context++) {
            vec3s now = fixture_draw_scene(&fixture,
                                           (scene_view){.fraction = (float)context / FRAMES_A_TICK})
                            ->camera.target;
            vec3s step = glms_vec3_sub(now, last);
            assert_true(glms_vec3_distance(step, last_step) < 6);
            last = now;
            last_step = step;
        }
    }
}

static void test_camera_blend_is_smooth_and_keeps_player_visible(void **) {
    for (int slot = 0; slot < MB_SLOTS; slot += 3) {
        float last_scale = 0, worst = 0;
        start_at_slot(slot, slot % 2 ? "w200" : "R200");
        for (fixture_draw_scene(&fixture, (scene_view){}); fixture_step_tick(&fixture);) {
            fixture_draw_scene(&fixture, (scene_view){.camera = fixture.history.state.tick < 130
                                                                    ? SCENE_OVERVIEW
                                                                    : SCENE_FOLLOW,
                                                      .fraction = 1,
                                                      .frame_seconds = 1.0F / MB_TICKS_PER_SECOND});
            scene_point player = scene_project_player(fixture_get_scene(), 100);
            assert_true(fixture_is_point_visible(player, 0));
            worst = fmaxf(worst, last_scale == 0 ? 0 : fabsf(player.scale / last_scale - 1));
            last_scale = player.scale;
        }
        assert_true(worst < (slot % 2 ? 0.08F : 0.22F));
    }
}

static void test_comfort_mode_disables_rotation_and_flashes(void **) {
    vec3s first_direction = GLMS_VEC3_ZERO;
    for (int index = 0; index < INPUT_SCRIPT_COUNT; index++) {
        for (fixture_load_script(&fixture, &INPUT_SCRIPTS[index]); fixture_step_tick(&fixture);) {
            const draw_list *list =
                fixture_draw_scene(&fixture, (scene_view){.comfort = true, .fraction = 1});
            vec3s direction =
                glms_vec3_normalize(glms_vec3_sub(list->camera.target, list->camera.eye));
            first_direction = first_direction.z == 0 ? direction : first_direction;
            assert_true(glms_vec3_eqv(list->camera.up, GLMS_YUP) &&
                        glms_vec3_distance(direction, first_direction) < 1e-4F);
            for (int particle = 0; particle < list->particle_count; particle++) {
                assert_int_not_equal(list->particles[particle].cell, CELL_IMPACT);
            }
            /* The draw list is rotated with its camera, so both projections of the player must
             * agree. */
            vec2s pixel = GLMS_VEC2_ZERO;
            vec3s feet = fixture_transform_point(
                fixture_find_draw_command(list, MODEL_PLAYER, nullptr), GLMS_VEC3_ZERO);
            assert_true(draw_camera_project_point(&list->camera, fixture_get_scene()->viewport_size,
                                                  feet, &pixel));
            assert_float_equal(pixel.x, scene_project_player(fixture_get_scene(), 0).x, 0.5F);
            assert_float_equal(pixel.y, scene_project_player(fixture_get_scene(), 0).y, 0.5F);
        }
    }
}

static float measure_smash_shake(bool comfort) {
    fixture_load_script(&fixture, find_input_script("smash"));
    fixture_run_to_tick(&fixture, 71);
    fixture_draw_scene(&fixture, (scene_view){.comfort = comfort, .fraction = 1});
    float before = scene_project_player(fixture_get_scene(), 0).y;
    fixture_run_to_tick(&fixture, 73);
    fixture_draw_scene(&fixture, (scene_view){.comfort = comfort, .fraction = 1});
    return fabsf(scene_project_player(fixture_get_scene(), 0).y - before);
}

static void test_comfort_mode_disables_shake(void **) {
    assert_true(measure_smash_shake(false) > 2 && measure_smash_shake(true) < 0.1F);
}

static void test_narrow_window_keeps_horizontal_field_of_view(void **) {
    start_at_slot(0, "");
    fixture_draw_scene(&fixture, (scene_view){});
    float wide = scene_project_position(fixture_get_scene(), 700, 0).x / FIXTURE_WIDTH;
    fixture_draw_scene(&fixture, (scene_view){.width = 800, .height = 600});
    assert_float_equal(scene_project_position(fixture_get_scene(), 700, 0).x / 800, wide, 0.001F);
}

static void test_win_camera_keeps_player_left_of_score_panel(void **) {
    fixture_load_script(&fixture, find_input_script("win"));
    while (fixture_step_tick(&fixture)) {
    }
    assert_true(fixture.history.state.won);
    fixture_draw_scene(&fixture, (scene_view){.won_seconds = 3});
    assert_player_visible(0.1F);
    assert_true(scene_project_player(fixture_get_scene(), 100).x < 0.44F * FIXTURE_WIDTH);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_follow_camera_shows_upright_player_and_both_sides),
        cmocka_unit_test(test_switch_overview_keeps_player_visible),
        cmocka_unit_test(test_raised_wall_does_not_occlude_player),
        cmocka_unit_test(test_wide_cameras_show_every_slot),
        cmocka_unit_test(test_opening_ends_at_follow_camera),
        cmocka_unit_test(test_camera_velocity_is_continuous),
        cmocka_unit_test(test_camera_blend_is_smooth_and_keeps_player_visible),
        cmocka_unit_test(test_comfort_mode_disables_rotation_and_flashes),
        cmocka_unit_test(test_comfort_mode_disables_shake),
        cmocka_unit_test(test_narrow_window_keeps_horizontal_field_of_view),
        cmocka_unit_test(test_win_camera_keeps_player_left_of_score_panel),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
