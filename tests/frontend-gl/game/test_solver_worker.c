/* Every test runs twice: with the worker on a thread, and with it in slices. */
#include "frontend-gl/game/par_cache.h"
#include "os/task.h"
#include "tests/frontend-gl/game/sessions.h"
#include "tests/helpers/test_macros.h"

#include <stdlib.h>

enum { MAX_STATES = 1'000'000, TIMEOUT_SECONDS = 300 };

static const mb_recipe RECIPE = {.seed = 407, .throws = 2};

static solver_worker *worker;
static int64_t deadline_nanos;

static int create_worker(void **) {
    deadline_nanos = clock_get_monotonic_nanos() + TIMEOUT_SECONDS * NANOSECONDS_PER_SECOND;
    worker = solver_worker_create();
    return worker == nullptr;
}

static int destroy_worker(void **) {
    solver_worker_destroy(worker);
    /* Returns nonzero, which fails the test, if a sliced task remains in the queue. */
    return task_run_slices(0);
}

/* Runs the background work of one frame: executes a single slice, or sleeps while the worker thread
 * runs. */
static void simulate_frame(void) {
    assert_true(clock_get_monotonic_nanos() < deadline_nanos);
    if (!task_run_slices(0)) {
        clock_sleep_nanos(NANOSECONDS_PER_MILLISECOND);
    }
}

static const solver_result *poll_until_result(void) {
    while (!solver_worker_poll_result(worker)) {
        simulate_frame();
    }
    return solver_worker_poll_result(worker);
}

TEST(test_generated_layout_equals_that_of_mb_generate) {
    void *memory = malloc(MB_GENERATOR_BYTES);
    mb_layout expected;
    assert_true(mb_generate(&RECIPE, memory, MB_GENERATOR_BYTES, &expected, nullptr));
    free(memory);
    solver_worker_request_level(worker, &RECIPE);
    const solver_result *result = poll_until_result();
    assert_true(result->is_generated);
    assert_true(mb_layout_is_identical(&result->layout, &expected));
}

TEST(test_invalid_recipe_returns_error) {
    solver_worker_request_level(worker, &(mb_recipe){.throws = MB_GENERATOR_MAX_THROWS + 1});
    const solver_result *result = poll_until_result();
    assert_false(result->is_generated);
    assert_int_equal(result->error.code, MB_ERROR_BAD_THROWS);
}

TEST(test_new_request_replaces_running_request) {
    solve_request request = {.level = parse_test_level(ONE_THROW_LEVEL),
                             .max_states_with_win = MAX_STATES,
                             .max_states = MAX_STATES};
    mb_state_start(&request.level, &request.start_state);
    solver_worker_request_level(worker, &(mb_recipe){.throws = MB_GENERATOR_MAX_THROWS});
    simulate_frame();
    solver_worker_request_solution(worker, &request);
    const solver_result *result = poll_until_result();
    assert_int_equal(result->answer.throws, 1);
    mb_play(&request.level, &request.start_state, result->inputs, result->input_count);
    assert_true(request.start_state.won);
}

TEST(test_cancelled_request_has_no_result) {
    assert_null(solver_worker_poll_result(worker));
    solver_worker_request_level(worker, &RECIPE);
    solver_worker_cancel_request(worker);
    solver_worker_wait_for_result(worker);
    assert_null(solver_worker_poll_result(worker));
    /* This request is still running when the worker is destroyed. */
    solver_worker_request_level(worker, &RECIPE);
}

static int32_t poll_until_par(const char *layout, int32_t stated_par, int32_t throws) {
    par_cache cache = {};
    mb_level level = parse_test_level(layout);
    int32_t par = par_cache_get_par(&cache, &level, stated_par, throws);
    while (cache.is_solving) {
        assert_int_equal(par, MB_NONE);
        simulate_frame();
        par = par_cache_get_par(&cache, &level, stated_par, throws);
    }
    par_cache_free(&cache);
    return par;
}

TEST(test_solver_par_replaces_missing_or_beaten_par) {
    assert_int_equal(poll_until_par(ONE_THROW_LEVEL, MB_NONE, 9), 1);
    assert_int_equal(poll_until_par(ONE_THROW_LEVEL, 9, 8), 1);
    assert_int_equal(poll_until_par(ONE_THROW_LEVEL, 9, 9), 9);
    assert_int_equal(poll_until_par("box 5, goal 10, box 15", MB_NONE, 9), MB_NONE);
}

#define WORKER_TEST(name) cmocka_unit_test_setup_teardown(name, create_worker, destroy_worker)

int main(void) {
    const struct CMUnitTest tests[] = {
        WORKER_TEST(test_generated_layout_equals_that_of_mb_generate),
        WORKER_TEST(test_invalid_recipe_returns_error),
        WORKER_TEST(test_new_request_replaces_running_request),
        WORKER_TEST(test_cancelled_request_has_no_result),
        WORKER_TEST(test_solver_par_replaces_missing_or_beaten_par),
    };
    task_set_threads_enabled(true);
    int failure_count = cmocka_run_group_tests_name("threads", tests, nullptr, nullptr);
    task_set_threads_enabled(false);
    return failure_count + cmocka_run_group_tests_name("slices", tests, nullptr, nullptr);
}
