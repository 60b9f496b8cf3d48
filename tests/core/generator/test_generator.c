#include "core/generator/greedy_solver.h"
#include "core/generator/mutate.h"
#include "tests/core/solver/solver_helpers.h"
#include "tests/helpers/layouts.h"
#include "tests/helpers/test_macros.h"

alignas(max_align_t) static uint8_t memory[MB_GENERATOR_BYTES];

static mb_layout generate_layout(mb_recipe recipe) {
    mb_layout layout;
    assert_true(mb_generate(&recipe, memory, sizeof memory, &layout, nullptr));
    return layout;
}

static int prove_par(const mb_level *level) {
    const mb_answer answer = solve_from_state(level, nullptr, nullptr, 1'000'000)->answer;
    assert_true(answer.optimal || answer.verdict == MB_UNSOLVABLE);
    return answer.optimal ? answer.throws : MB_NONE;
}

TEST(test_par_matches_recipe_and_depends_on_every_obstacle) {
    for (int i = 0; i < 12; i++) {
        const int throws = 1 + i % 6;
        const mb_layout layout =
            generate_layout((mb_recipe){.seed = (uint64_t)i, .throws = throws});
        mb_level level = make_test_level(&layout);
        assert_int_equal(prove_par(&level), throws);
        assert_true(throws < 3 || !mbi_is_won_by_greedy_solver(&level));
        for (int object = 0; object < layout.object_count; object++) {
            mb_layout reduced = layout;
            reduced.objects[object] = reduced.objects[--reduced.object_count];
            if (!mb_kind_about(layout.objects[object].kind)->is_item &&
                mb_level_init(&level, &reduced, nullptr)) {
                assert_int_not_equal(prove_par(&level), throws);
            }
        }
    }
}

TEST(test_greedy_solver_uses_only_direct_hits) {
    const char *const obvious[] = {"fire 1 2 3, flame 50, goal 54, padlock 58",
                                   "switch 2, ghost nail 4, box 54, padlock 58, goal 56"};
    for (int i = 0; i < COUNT_OF(obvious); i++) {
        const mb_level level = parse_test_level(obvious[i]);
        assert_true(mbi_is_won_by_greedy_solver(&level));
    }
    const mb_level level = parse_test_level("hammer 2, box 56, padlock 60, goal 58");
    assert_false(mbi_is_won_by_greedy_solver(&level));
}

TEST(test_any_kind_can_be_requested) {
    for (mb_kind kind = 0; kind < MB_KIND_COUNT; kind++) {
        const mb_layout layout =
            generate_layout((mb_recipe){.seed = 1, .throws = 2, .kinds = 1U << kind});
        int count = 0;
        for (int i = 0; i < layout.object_count; i++) {
            count += layout.objects[i].kind == kind;
        }
        assert_true(count > 0);
    }
}

TEST(test_requested_ghost_and_devices_are_present) {
    const mb_recipe recipes[] = {{1, 1, MB_RECIPE_GHOST},
                                 {2, 4, MB_RECIPE_GHOST | 1U << MB_MIRROR},
                                 {3, 5, 1U << MB_SWITCH | 1U << MB_UFO}};
    for (int i = 0; i < COUNT_OF(recipes); i++) {
        const mb_layout layout = generate_layout(recipes[i]);
        const mb_level level = make_test_level(&layout);
        assert_int_equal(mbi_get_recipe_kinds(&layout) & recipes[i].kinds, recipes[i].kinds);
        assert_true(level.ghost_items || level.ghost_obstacles);
        assert_int_equal(prove_par(&level), recipes[i].throws);
    }
}

TEST(test_levels_reach_minimum_rating) {
    for (int throws = 1; throws <= 6; throws++) {
        const mb_recipe recipe = {.seed = 9, .throws = throws};
        const mb_layout layout = generate_layout(recipe);
        const mb_level level = make_test_level(&layout);
        mb_solver *solver = mb_solver_begin(memory, sizeof memory, &level, nullptr, nullptr);
        mb_rating rating;
        mb_solver_work(solver, UINT64_MAX);
        assert_true(mb_solver_rate_level(solver, &rating));
        assert_true(rating.score >= mb_recipe_get_min_rating(&recipe));
    }
}

/* A failure means that shared seeds give different levels: raise MB_GENERATOR_VERSION and update
 * the checksum. */
TEST(test_seeds_generate_pinned_levels) {
    uint64_t sum = MB_GENERATOR_VERSION;
    for (uint64_t seed = 0; seed < 8; seed++) {
        const mb_layout layout =
            generate_layout((mb_recipe){.seed = seed, .throws = 2 + (int)seed / 2});
        sum += make_test_level(&layout).hash;
    }
    assert_int_equal(sum, UINT64_C(0xd193fa9993ce92f5));
}

TEST(test_slice_size_does_not_change_layout) {
    const mb_recipe recipe = {.seed = 3, .throws = 5};
    const mb_layout expected = generate_layout(recipe);
    mb_generator *generator = mb_generator_begin(memory, sizeof memory, &recipe, nullptr);
    mb_layout layout;
    mb_error error;
    int slice_count = 0;
    for (; !mb_generator_work(generator, 1); slice_count++) {
        assert_false(mb_generator_get_layout(generator, &layout, &error));
        assert_int_equal(error.code, MB_ERROR_NO_LEVEL_FOUND);
    }
    assert_true(slice_count > 100);
    assert_true(mb_generator_get_layout(generator, &layout, &error));
    assert_int_equal(make_test_level(&layout).hash, make_test_level(&expected).hash);
}

static mb_error_code get_generation_error(mb_recipe recipe, size_t bytes) {
    mb_layout layout;
    mb_error error;
    assert_false(mb_generate(&recipe, memory, bytes, &layout, &error));
    return error.code;
}

TEST(test_invalid_requests_return_specific_errors) {
    const uint32_t two_pairs = 1U << MB_KEY | 1U << MB_NAIL;
    assert_int_equal(get_generation_error((mb_recipe){.throws = 0}, sizeof memory),
                     MB_ERROR_BAD_THROWS);
    assert_int_equal(
        get_generation_error((mb_recipe){.throws = MB_GENERATOR_MAX_THROWS + 1}, sizeof memory),
        MB_ERROR_BAD_THROWS);
    assert_int_equal(
        get_generation_error((mb_recipe){.throws = 1, .kinds = two_pairs}, sizeof memory),
        MB_ERROR_TOO_FEW_THROWS);
    assert_int_equal(get_generation_error((mb_recipe){.throws = 1, .kinds = MB_RECIPE_GHOST >> 1},
                                          sizeof memory),
                     MB_ERROR_BAD_KIND);
    assert_int_equal(get_generation_error((mb_recipe){.throws = 1}, sizeof memory - 1),
                     MB_ERROR_TOO_LITTLE_MEMORY);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_par_matches_recipe_and_depends_on_every_obstacle),
        cmocka_unit_test(test_greedy_solver_uses_only_direct_hits),
        cmocka_unit_test(test_any_kind_can_be_requested),
        cmocka_unit_test(test_requested_ghost_and_devices_are_present),
        cmocka_unit_test(test_levels_reach_minimum_rating),
        cmocka_unit_test(test_seeds_generate_pinned_levels),
        cmocka_unit_test(test_slice_size_does_not_change_layout),
        cmocka_unit_test(test_invalid_requests_return_specific_errors),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
