#include "os/clock.h"
#include "os/task.h"
#include "tests/helpers/test_macros.h"

#include <pthread.h>
#include <semaphore.h>

typedef struct step_counter {
    int step_count, max_steps;
    pthread_t thread;
} step_counter;

static bool count_step(void *user_data) {
    step_counter *counter = user_data;
    counter->thread = pthread_self();
    return ++counter->step_count == counter->max_steps;
}

TEST(test_wait_runs_every_step_on_a_thread_or_in_slices) {
    for (int uses_threads = 0; uses_threads <= 1; uses_threads++) {
        task_set_threads_enabled(uses_threads);
        background_task task = {};
        assert_true(task_poll(&task));
        step_counter counter = {.max_steps = 100};
        task_start(&task, count_step, &counter);
        task_wait(&task);
        assert_true(task_poll(&task));
        assert_int_equal(counter.step_count, 100);
        assert_int_equal(pthread_equal(counter.thread, pthread_self()) == 0, uses_threads);
        assert_false(task_run_slices(0));
    }
}

TEST(test_slices_advance_tasks_in_round_robin_order) {
    task_set_threads_enabled(false);
    background_task tasks[2] = {};
    step_counter counters[2] = {{.max_steps = 1}, {.max_steps = 3}};
    task_start(&tasks[1], count_step, &counters[1]);
    task_start(&tasks[0], count_step, &counters[0]);
    assert_false(task_poll(&tasks[0]));
    assert_true(task_run_slices(0));
    assert_int_equal(counters[0].step_count, 0);
    assert_true(task_run_slices(0));
    assert_true(task_poll(&tasks[0]));
    assert_int_equal(counters[1].step_count, 1);
    assert_false(task_run_slices(INT64_MAX));
    assert_int_equal(counters[1].step_count, 3);
}

TEST(test_restart_stops_an_unbounded_task) {
    for (int uses_threads = 0; uses_threads <= 1; uses_threads++) {
        task_set_threads_enabled(uses_threads);
        background_task task = {};
        step_counter unbounded = {.max_steps = -1};
        step_counter bounded = {.max_steps = 2};
        task_start(&task, count_step, &unbounded);
        assert_false(task_wait_with_timeout(&task, NANOSECONDS_PER_MILLISECOND));
        task_start(&task, count_step, &bounded);
        int step_count = unbounded.step_count;
        assert_true(task_wait_with_timeout(&task, INT64_MAX));
        assert_int_equal(bounded.step_count, 2);
        assert_int_equal(unbounded.step_count, step_count);
        assert_false(task_run_slices(0));
    }
}

typedef struct blocking_step {
    sem_t started, released;
    int step_count;
} blocking_step;

static bool block_until_released(void *user_data) {
    blocking_step *step = user_data;
    step->step_count++;
    sem_post(&step->started);
    sem_wait(&step->released);
    return false;
}

TEST(test_cancel_does_not_wait_for_the_step_in_progress) {
    task_set_threads_enabled(true);
    background_task task = {};
    blocking_step step = {};
    assert_int_equal(sem_init(&step.started, 0, 0) | sem_init(&step.released, 0, 0), 0);
    task_start(&task, block_until_released, &step);
    sem_wait(&step.started);
    task_cancel(&task);
    assert_false(task_poll(&task));
    sem_post(&step.released);
    task_wait(&task);
    assert_int_equal(step.step_count, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_wait_runs_every_step_on_a_thread_or_in_slices),
        cmocka_unit_test(test_slices_advance_tasks_in_round_robin_order),
        cmocka_unit_test(test_restart_stops_an_unbounded_task),
        cmocka_unit_test(test_cancel_does_not_wait_for_the_step_in_progress),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
