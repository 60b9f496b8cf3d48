#include "os/parallel_for.h"
#include "os/thread.h"
#include "tests/helpers/test_macros.h"

#include <semaphore.h>

enum { ITERATION_COUNT = 500 };

typedef struct job_counters {
    int run_counts[ITERATION_COUNT];
    size_t finished_count;
    bool is_out_of_order;
    bool first_waits_for_last;
    sem_t last_has_run;
} job_counters;

static void count_iteration(void *user_data, size_t index) {
    job_counters *counters = user_data;
    if (index == 0 && counters->first_waits_for_last) {
        sem_wait(&counters->last_has_run);
    }
    counters->run_counts[index]++;
    if (index == ITERATION_COUNT - 1) {
        sem_post(&counters->last_has_run);
    }
}

static void check_finish_order(void *user_data, size_t index) {
    job_counters *counters = user_data;
    counters->is_out_of_order |=
        index != counters->finished_count++ || counters->run_counts[index] != 1;
}

TEST(test_iterations_run_once_and_finish_in_index_order) {
    for (int thread_count = 1; thread_count <= 4; thread_count++) {
        job_counters counters = {.first_waits_for_last = thread_count > 1};
        sem_init(&counters.last_has_run, 0, 0);
        parallel_for_run(&(parallel_for_desc){ITERATION_COUNT, thread_count, count_iteration,
                                              check_finish_order, &counters});
        assert_int_equal(counters.finished_count, ITERATION_COUNT);
        assert_false(counters.is_out_of_order);
        sem_destroy(&counters.last_has_run);
    }
}

TEST(test_thread_count_does_not_exceed_iteration_count) {
    assert_int_equal(parallel_for_get_thread_count(
                         &(parallel_for_desc){.iteration_count = 2, .thread_count = 8}),
                     2);
    assert_int_equal(
        parallel_for_get_thread_count(&(parallel_for_desc){.iteration_count = 100'000}),
        thread_get_core_count());
    job_counters counters = {};
    parallel_for_run(&(parallel_for_desc){0, 0, count_iteration, check_finish_order, &counters});
    assert_int_equal(counters.finished_count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_iterations_run_once_and_finish_in_index_order),
        cmocka_unit_test(test_thread_count_does_not_exceed_iteration_count),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
