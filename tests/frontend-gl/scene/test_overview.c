/* Tests the unrolled overview, picking during play, and the token of a covered goal. */
#include "frontend-gl/scene/draw_context.h"
#include "tests/frontend-gl/scene/scene_fixture.h"
#include "tests/helpers/test_macros.h"

static constexpr float FRAME_SECONDS = 1.0F / MB_TICKS_PER_SECOND;

static scene_fixture playthrough;

static void load_level(int start_slot, const char *objects) {
    static char level_text[256];
    snprintf(level_text, sizeof level_text, "[level]\nstart = %d\n[objects]\n%s\n", start_slot,
             objects);
    fixture_load_script(&playthrough, &(input_script){"overview", level_text, ""});
}

static scene_point project_slot(int slot) {
    return scene_project_position(fixture_get_scene(), get_slot_position(slot), 0);
}

static void assert_lanes_fit(scene_view view, float min_slot_pixels) {
    fixture_draw_scene(&playthrough, view);
    for (int slot = 0; slot < MB_SLOTS; slot++) {
        scene_point point = project_slot(slot), beneath = project_slot(mb_slot_beneath(slot));
        scene_point top = scene_project_position(fixture_get_scene(), get_slot_position(slot), 200);
        assert_true(point.x > 0 && point.x < (float)view.width);
        assert_true(top.y > view.margins.top && top.y < point.y);
        assert_true(point.y < (float)view.height - view.margins.bottom);
        assert_true(point.scale * MB_SLOT_UNITS >= min_slot_pixels);
        assert_float_equal(point.x, beneath.x, 0.5F);
        assert_float_equal(point.x, top.x, 0.5F);
        assert_int_equal(point.y < beneath.y, mb_slot_side(slot) == MB_FRONT);
        assert_int_equal(scene_pick_target(fixture_get_scene(), point.x, point.y, 22).slot, slot);
    }
}

TEST(test_overview_shows_aligned_upright_pickable_lanes_at_every_size) {
    static const struct {
        int width, height;
        float min_slot_pixels;
    } SIZES[] = {{1280, 720, 47}, {960, 720, 42}, {1680, 720, 60}, {390, 844, 26}, {844, 390, 29}};
    for (size_t i = 0; i < sizeof SIZES / sizeof *SIZES; i++) {
        load_level((int)i * 19, "goal = 7\nnail = 50");
        assert_lanes_fit((scene_view){SIZES[i].width, SIZES[i].height, SCENE_OVERVIEW,
                                      .margins = {.top = 70, .bottom = 70}},
                         SIZES[i].min_slot_pixels);
    }
}

/* Animates towards `camera` and asserts that every slot moves continuously and that the sky stays
 * fixed. */
static void animate_comfort_transition(scene_camera camera) {
    const scene *scene_data = fixture_get_scene();
    vec3s previous[MB_SLOTS];
    vec3s previous_direction = GLMS_VEC3_ZERO;
    int frame = 0;
    for (; frame == 0 || scene_get_unroll_progress(scene_data) != (float)(camera == SCENE_OVERVIEW);
         frame++) {
        for (int slot = 0; slot < MB_SLOTS; slot++) {
            previous[slot] = scene_get_track_frame(scene_data, get_slot_position(slot)).point;
        }
        const draw_list *list = fixture_draw_scene(
            &playthrough,
            (scene_view){.camera = camera, .comfort = true, .frame_seconds = FRAME_SECONDS});
        for (int slot = 0; slot < MB_SLOTS; slot++) {
            vec3s point = scene_get_track_frame(scene_data, get_slot_position(slot)).point;
            assert_true(glms_vec3_distance(point, previous[slot]) < 800);
        }
        vec3s direction = glms_vec3_normalize(glms_vec3_sub(list->camera.target, list->camera.eye));
        assert_true(frame == 0 || glms_vec3_distance(direction, previous_direction) < 1e-4F);
        assert_true(glms_vec3_eqv(list->camera.up, GLMS_YUP));
        assert_int_equal(list->dropped_count, 0);
        assert_true(frame < 2 * MB_TICKS_PER_SECOND);
        previous_direction = direction;
    }
    assert_true(frame > MB_TICKS_PER_SECOND);
}

TEST(test_strip_unrolls_and_rolls_up_continuously_under_a_fixed_sky) {
    for (int slot = 0; slot < MB_SLOTS; slot += 12) {
        load_level(slot, "goal = 7");
        fixture_draw_scene(&playthrough, (scene_view){.comfort = true});
        animate_comfort_transition(SCENE_OVERVIEW);
        animate_comfort_transition(SCENE_FOLLOW);
    }
}

TEST(test_every_visible_object_is_picked_however_distant) {
    const scene_view views[] = {{}, {.camera = SCENE_OPENING}, {.camera = SCENE_OVERVIEW}};
    load_level(0, "goal = 7\nnail = 3\nbox = 46\nkey = 30\nfire = 62\nflame = 80\nufo = 14");
    for (size_t i = 0; i < sizeof views / sizeof *views; i++) {
        fixture_draw_scene(&playthrough, views[i]);
        const scene_object *objects = nullptr;
        int count = scene_get_visible_objects(fixture_get_scene(), &objects);
        assert_true(count >= (views[i].camera == SCENE_OVERVIEW ? 9 : 3));
        for (int index = 0; index < count; index++) {
            vec2s centre = glms_vec2_lerp(objects[index].min, objects[index].max, 0.5F);
            scene_target target = scene_pick_target(fixture_get_scene(), centre.x, centre.y, 0);
            assert_int_equal(target.slot, objects[index].slot);
            assert_int_equal(target.is_saucer, objects[index].is_saucer);
        }
    }
}

/* Returns the distance from the eye to the nearest draw of `model`. */
static float get_nearest_draw_distance(const draw_list *list, int model) {
    const render_model *source = fixture_get_scene()->models[model];
    float nearest = INFINITY;
    for (const draw_command *command = list->commands;
         command < list->commands + list->command_count; command++) {
        if (command->mesh == &source->primitives[0].mesh) {
            vec3s centre = fixture_transform_point(command, command->mesh->centre);
            nearest = fminf(nearest, glms_vec3_distance(centre, list->camera.eye));
        }
    }
    return nearest;
}

TEST(test_covered_goal_is_drawn_in_front_of_the_obstacle) {
    const mb_kind kinds[] = {MB_WALL, MB_BOX, MB_PADLOCK};
    for (int index = 0; index < 6; index++) {
        int slot = index % 2 ? 2 : mb_slot_beneath(2);
        char objects[64];
        snprintf(objects, sizeof objects, "goal = %d\n%s = 20", slot,
                 mb_kind_name(kinds[index / 2]));
        load_level(0, objects);
        float uncovered =
            get_nearest_draw_distance(fixture_draw_scene(&playthrough, (scene_view){}), MB_GOAL);
        snprintf(objects, sizeof objects, "goal = %d\n%s = %d", slot,
                 mb_kind_name(kinds[index / 2]), slot);
        load_level(0, objects);
        float covered =
            get_nearest_draw_distance(fixture_draw_scene(&playthrough, (scene_view){}), MB_GOAL);
        assert_true(covered < uncovered - MB_STRIP_WIDTH / 3.0F);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_overview_shows_aligned_upright_pickable_lanes_at_every_size),
        cmocka_unit_test(test_strip_unrolls_and_rolls_up_continuously_under_a_fixed_sky),
        cmocka_unit_test(test_every_visible_object_is_picked_however_distant),
        cmocka_unit_test(test_covered_goal_is_drawn_in_front_of_the_obstacle),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
