/* Tests the draw commands of each object and event. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "frontend-gl/scene/draw_context.h"
#include "tests/frontend-gl/scene/scene_fixture.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

static scene_fixture fixture;

static const draw_list *draw_script_at_tick(const char *name, int tick) {
    fixture_load_script(&fixture, find_input_script(name));
    fixture_run_to_tick(&fixture, tick);
    return fixture_draw_scene(&fixture, (scene_view){.fraction = 1});
}

static uint64_t hash_draw_list(const draw_list *list) {
    uint64_t hash = XXH3_64bits_withSeed(&list->camera, sizeof list->camera, 0);
    for (int index = 0; index < list->command_count; index++) {
        const draw_command *command = &list->commands[index];
        mat4s matrix = draw_style_get_matrix(&command->style);
        for (int at = 0; at < 16; at++) {
            assert_true(isfinite(matrix.raw[at / 4][at % 4]));
        }
        hash = XXH3_64bits_withSeed(&matrix, sizeof matrix, hash + command->mesh->id);
        hash = XXH3_64bits_withSeed(&command->style.ghost, sizeof(float), hash);
    }
    for (int index = 0; index < list->particle_count; index++) {
        hash = XXH3_64bits_withSeed(&list->particles[index].position, sizeof(vec3s), hash);
    }
    return XXH3_64bits_withSeed(list->skins, sizeof list->skins[0], hash);
}

static void assert_seek_matches_playback(void) {
    static scene_fixture after_seek;
    static mb_state states[SCRIPT_MAX_TICKS + 1];
    after_seek = fixture;
    for (states[0] = fixture.history.state; fixture_step_tick(&fixture);) {
        int64_t tick = fixture.history.state.tick;
        int64_t from = tick > SCENE_HISTORY_TICKS ? tick - SCENE_HISTORY_TICKS : 0;
        states[tick] = fixture.history.state;
        if (tick % 7 == 0) {
            const scene_view view = {.fraction = 0.4F};
            uint64_t straight = hash_draw_list(fixture_draw_scene(&fixture, view));
            scene_history_rebuild(&after_seek.history, &fixture.level, &states[from],
                                  fixture.inputs + from, (size_t)(tick - from));
            const draw_list *list = fixture_draw_scene(&after_seek, view);
            assert_true(hash_draw_list(list) == straight);
            assert_int_equal(list->dropped_count, 0);
        }
    }
}

static void test_seek_gives_same_draw_list_as_playback(void **) {
    for (int index = 0; index < INPUT_SCRIPT_COUNT; index++) {
        fixture_load_script(&fixture, &INPUT_SCRIPTS[index]);
        assert_seek_matches_playback();
    }
    for (uint64_t seed = 0; seed < 4; seed++) {
        fixture_load_script(
            &fixture, &(input_script){"random",
                                      "[level]\nswitch_seconds = 2\n[objects]\ngoal = 30\nswitch = "
                                      "1\nmirror = 3\nbox = 8\nflame = 92\nufo = 80\n"
                                      "water = 0\nkey = 5 48\n[ghosts]\nleft = 2 95",
                                      "w2000"});
        for (int tick = 0; tick < fixture.tick_count; tick++) {
            int stretch = tick / 9;
            fixture.inputs[tick] =
                (mb_input)(XXH3_64bits_withSeed(&stretch, sizeof stretch, seed) & MB_INPUT_ALL);
        }
        assert_seek_matches_playback();
    }
}

static void test_every_event_changes_draw_list(void **) {
    static scene_fixture without_events;
    for (int index = 0; index < INPUT_SCRIPT_COUNT; index++) {
        for (fixture_load_script(&fixture, &INPUT_SCRIPTS[index]); fixture_step_tick(&fixture);) {
            if (fixture.events.count > 0) {
                without_events = fixture;
                without_events.history.event_count = 0;
                uint64_t with =
                    hash_draw_list(fixture_draw_scene(&fixture, (scene_view){.fraction = 1}));
                if (hash_draw_list(
                        fixture_draw_scene(&without_events, (scene_view){.fraction = 1})) == with) {
                    fail_msg("%s is not seen", mb_event_name(fixture.events.list[0].type));
                }
            }
        }
    }
}

static int count_life_indicators(int tick) {
    const draw_list *list = draw_script_at_tick("douse", tick);
    return !!fixture_find_draw_command(list, MB_FLAME, "life1") +
           !!fixture_find_draw_command(list, MB_FLAME, "life2") +
           !!fixture_find_draw_command(list, MB_FLAME, "life3");
}

static void test_flame_shows_lives_and_light_until_cleared(void **) {
    assert_true(count_life_indicators(60) == 3 && count_life_indicators(100) == 2 &&
                count_life_indicators(190) == 1);
    int lights = draw_script_at_tick("douse", 60)->light_count;
    const draw_list *list = draw_script_at_tick("douse", 340);
    assert_null(fixture_find_draw_command(list, MB_FLAME, nullptr));
    assert_int_equal(list->light_count, lights - 1);
}

static float get_track_alignment(const draw_command *command, int slot) {
    vec3s direction = glms_vec3(draw_style_get_matrix(&command->style).col[0]);
    return glms_vec3_dot(
        direction, spline_get_frame(&fixture_get_scene()->spline, get_slot_position(slot)).along);
}

static void test_gate_and_arrow_models_point_in_their_direction(void **) {
    const input_script turn = {
        "turn", "[objects]\ngoal = 30\nleft = 1\noneway_left = 50\nright = 46", "r12 a30 a90"};
    fixture_load_script(&fixture, &turn);
    const draw_list *list = fixture_draw_scene(&fixture, (scene_view){});
    assert_true(get_track_alignment(fixture_find_draw_command(list, MB_ONEWAY_RIGHT, "frame"), 50) <
                -0.9F);
    assert_true(get_track_alignment(fixture_find_draw_command(list, MB_RIGHT, nullptr), 46) > 0.9F);
    fixture_run_to_tick(&fixture, 130);
    list = fixture_draw_scene(&fixture, (scene_view){});
    assert_true(get_track_alignment(fixture_find_draw_command(list, MB_ONEWAY_RIGHT, "frame"), 50) >
                0.9F);
}

static void test_wall_rises_with_latched_item(void **) {
    assert_non_null(fixture_find_draw_command(draw_script_at_tick("squash", 1), MB_STOP, nullptr));
    const draw_list *list = draw_script_at_tick("squash", 220);
    vec3s slab =
        fixture_transform_point(fixture_find_draw_command(list, MB_WALL, "slab"), GLMS_VEC3_ZERO);
    vec3s ground =
        fixture_transform_point(fixture_find_draw_command(list, MB_WALL, "frame"), GLMS_VEC3_ZERO);
    int height = mb_state_obstacle(&fixture.level, &fixture.history.state, 0).height;
    assert_true(height > MB_WALL_CLEAR_UNITS);
    assert_float_equal(glms_vec3_distance(slab, ground), (float)height, 1);
    assert_null(fixture_find_draw_command(list, MB_STOP, nullptr));
    assert_true(
        glms_vec3_distance(fixture_transform_point(fixture_find_draw_command(list, MB_RUN, nullptr),
                                                   GLMS_VEC3_ZERO),
                           slab) < 300);
}

static void test_ghosts_fade_in_and_show_countdown(void **) {
    const render_mesh *glyphs = fixture_get_scene()->glyphs;
    assert_true(fixture_find_draw_command(draw_script_at_tick("ghosts", 10), MB_BOX, nullptr)
                    ->style.ghost == 1);
    float filling =
        fixture_find_draw_command(draw_script_at_tick("ghosts", 36), MB_BOX, nullptr)->style.ghost;
    assert_true(filling > 0.2F && filling < 0.8F);
    const draw_list *list = draw_script_at_tick("ghosts", 100);
    assert_true(fixture_find_draw_command(list, MB_BOX, nullptr)->style.ghost == 0);
    assert_int_equal(fixture_count_mesh_draws(list, &glyphs[4]),
                     5); /* the count covers four ghosts and the switch */
    assert_int_equal(fixture_count_mesh_draws(draw_script_at_tick("ghosts", 280), &glyphs[1]), 5);
    list = draw_script_at_tick("ghosts", 330);
    assert_true(fixture_find_draw_command(list, MB_BOX, nullptr)->style.ghost == 1);
    assert_int_equal(fixture_count_mesh_draws(list, &glyphs[GLYPH_DISC]), 0);
}

/* Lifts and throws a hammer at `slot`, which then bounces and is repelled. */
static void assert_flight_is_continuous(int slot) {
    char objects[128];
    snprintf(objects, sizeof objects,
             "[level]\nstart = %d\n[objects]\ngoal = %d\nhammer = %d\npadlock = %d\nkey = %d", slot,
             (slot + 30) % MB_SLOTS, slot, (slot + 3) % MB_SLOTS, (slot + 50) % MB_SLOTS);
    vec3s last = GLMS_VEC3_ZERO;
    int flips = 0;
    bool was_nail = false;
    for (fixture_load_script(&fixture, &(input_script){"flight", objects, "a30 r30 a110"});
         fixture_step_tick(&fixture);) {
        for (int half = 1; half <= 2; half++) {
            const draw_list *list =
                fixture_draw_scene(&fixture, (scene_view){.fraction = (float)half / 2});
            const draw_command *nail = fixture_find_draw_command(list, MB_NAIL, nullptr);
            vec3s now = fixture_transform_point(
                nail ? nail : fixture_find_draw_command(list, MB_HAMMER, nullptr), ITEM_CENTRE);
            mb_hit hit = {};
            assert_true(last.z == 0 || glms_vec3_distance(now, last) < 60);
            assert_true(last.z == 0 ||
                        !spline_cast_segment(&fixture_get_scene()->spline, last, now, &hit));
            flips += was_nail != (nail != nullptr);
            was_nail = nail != nullptr;
            last = now;
        }
    }
    assert_int_equal(flips, 2);
}

static void test_flight_is_continuous_and_avoids_strip(void **) {
    for (int slot = 0; slot < MB_SLOTS; slot += 11) {
        assert_flight_is_continuous(slot);
    }
}

static void test_ufo_ride_is_continuous_and_ends_at_pad(void **) {
    vec3s last = fixture_transform_point(
        fixture_find_draw_command(draw_script_at_tick("ride", 0), MODEL_PLAYER, nullptr),
        GLMS_VEC3_ZERO);
    while (fixture_step_tick(&fixture)) {
        const draw_list *list = fixture_draw_scene(&fixture, (scene_view){.fraction = 1});
        vec3s now = fixture_transform_point(fixture_find_draw_command(list, MODEL_PLAYER, nullptr),
                                            GLMS_VEC3_ZERO);
        assert_true(glms_vec3_distance(now, last) < 45);
        assert_true(fixture_is_point_visible(scene_project_player(fixture_get_scene(), 100), 0.1F));
        assert_true(!mb_state_ufo(&fixture.level, &fixture.history.state).beam ||
                    fixture_find_draw_command(list, MODEL_BEAM, nullptr));
        last = now;
    }
    assert_true(
        glms_vec3_distance(
            last, spline_get_frame(&fixture_get_scene()->spline, get_slot_position(84)).point) < 1);
}

/* Returns the index of the player's lowest vertex if it touches the ground, else MB_NONE. Stores
 * the world position of `vertex` in points[0], and of the lowest vertex in points[1]. */
static int find_ground_contact_vertex(const draw_command *player, vec3s *points, int vertex) {
    int lowest = 0;
    float lowest_height = INFINITY;
    for (int index = 0; index < player->mesh->vertex_count; index++) {
        const render_vertex *corner = &player->mesh->vertices[index];
        vec3s posed = GLMS_VEC3_ZERO;
        for (int bone = 0; bone < MESH_BONES_PER_VERTEX; bone++) {
            posed = glms_vec3_muladds(
                glms_mat4_mulv3(player->skin[corner->bones[bone]], corner->position, 1),
                corner->weights[bone], posed);
        }
        points[0] = index == vertex ? fixture_transform_point(player, posed) : points[0];
        if (posed.y < lowest_height) {
            lowest = index;
            lowest_height = posed.y;
            points[1] = fixture_transform_point(player, posed);
        }
    }
    return lowest_height < 2 ? lowest : MB_NONE;
}

/* Returns the speed of a foot that touches the ground, as a fraction of the player's `speed`. */
static float measure_foot_slip(const char *moves, float speed) {
    enum { FRAMES_PER_TICK = 8 };
    fixture_load_script(&fixture, &(input_script){"feet", "[objects]\ngoal = 48", moves});
    fixture_run_to_tick(&fixture, 20);
    vec3s points[2] = {};
    int sole = MB_NONE, planted = 0;
    float slid = 0;
    while (fixture_step_tick(&fixture)) {
        for (int context = 1; context <= FRAMES_PER_TICK; context++) {
            const draw_list *list = fixture_draw_scene(
                &fixture, (scene_view){.fraction = (float)context / FRAMES_PER_TICK});
            vec3s was = points[1];
            int next = find_ground_contact_vertex(
                fixture_find_draw_command(list, MODEL_PLAYER, nullptr), points, sole);
            if (sole != MB_NONE && next == sole) {
                slid += fabsf(glms_vec3_dot(glms_vec3_sub(points[0], was),
                                            fixture_get_scene()->player_frame.along));
                planted++;
            }
            sole = next;
        }
    }
    assert_true(planted > FRAMES_PER_TICK);
    return slid / (float)planted / (speed / FRAMES_PER_TICK);
}

static void test_planted_foot_does_not_slide(void **) {
    const float slips[] = {measure_foot_slip("r40", MB_WALK_UNITS),
                           measure_foot_slip("l40", MB_WALK_UNITS),
                           measure_foot_slip("R110", MB_DASH_UNITS)};
    print_message("slip: %.3f, %.3f, %.3f\n", slips[0], slips[1], slips[2]);
    assert_true(slips[0] < 0.1F && slips[1] < 0.1F && slips[2] < 0.1F);
}

static void test_win_animation_continues_after_last_tick(void **) {
    int at_first = draw_script_at_tick("win", 99)->particle_count;
    assert_true(fixture.history.state.won);
    assert_true(fixture_draw_scene(&fixture, (scene_view){.won_seconds = 1.2F})->particle_count >
                at_first + 40);
    float pushed_in = scene_project_player(fixture_get_scene(), 0).scale;
    assert_true(fixture_draw_scene(&fixture, (scene_view){.won_seconds = 600})->particle_count <
                20);
    assert_true(scene_project_player(fixture_get_scene(), 0).scale >= pushed_in);
}

/* The sanitizer runtime provides this function; it is null in other builds. */
[[gnu::weak]] int __sanitizer_install_malloc_and_free_hooks(void (*on_malloc)(const volatile void *,
                                                                              size_t),
                                                            void (*on_free)(const volatile void *));

static volatile int allocations;

static void count_allocation(const volatile void *block, size_t size) {
    allocations += block && size;
}

static void ignore_free(const volatile void *) {}

static void test_drawing_does_not_allocate(void **) {
    if (!__sanitizer_install_malloc_and_free_hooks) {
        skip();
    } else {
        __sanitizer_install_malloc_and_free_hooks(count_allocation, ignore_free);
    }
    for (int index = 0; index < INPUT_SCRIPT_COUNT; index++) {
        fixture_load_script(&fixture, &INPUT_SCRIPTS[index]);
        int before = allocations;
        while (fixture_step_tick(&fixture)) {
            fixture_draw_scene(&fixture, (scene_view){.collision = true, .comfort = true});
        }
        assert_int_equal(allocations, before);
    }
    test_free(test_malloc(1));
    assert_true(allocations > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_seek_gives_same_draw_list_as_playback),
        cmocka_unit_test(test_every_event_changes_draw_list),
        cmocka_unit_test(test_flame_shows_lives_and_light_until_cleared),
        cmocka_unit_test(test_gate_and_arrow_models_point_in_their_direction),
        cmocka_unit_test(test_wall_rises_with_latched_item),
        cmocka_unit_test(test_ghosts_fade_in_and_show_countdown),
        cmocka_unit_test(test_flight_is_continuous_and_avoids_strip),
        cmocka_unit_test(test_ufo_ride_is_continuous_and_ends_at_pad),
        cmocka_unit_test(test_planted_foot_does_not_slide),
        cmocka_unit_test(test_drawing_does_not_allocate),
        cmocka_unit_test(test_win_animation_continues_after_last_tick),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
