#include "frontend-gl/game/solver_worker.h"

#include "os/task.h"

#include <stdlib.h>

enum { MEMORY_BYTES = 48 << 20, STATES_PER_STEP = 2000 };

static_assert((size_t)MEMORY_BYTES >= (size_t)MB_GENERATOR_BYTES &&
                  (size_t)MEMORY_BYTES >= (size_t)MB_SOLVER_MIN_BYTES,
              "the solver and the generator must fit in MEMORY_BYTES");

typedef struct worker_job {
    task_step_function *step; /* the job's step function; nullptr after a cancellation */
    solve_request request;
    mb_recipe recipe;
} worker_job;

struct solver_worker {
    background_task task;
    worker_job requested_job;
    bool is_job_pending; /* `requested_job` has not started, because `task` was still stopping */

    /* While `task` runs, only its step function may access the remaining fields. */
    worker_job running_job;
    mb_solver *solver;
    mb_generator *generator;
    uint64_t state_count;
    void *memory;
    solver_result result;
};

static bool run_solver_step(void *user_data) {
    solver_worker *worker = user_data;
    const solve_request *request = &worker->running_job.request;
    solver_result *result = &worker->result;
    if (!worker->solver) {
        worker->solver = mb_solver_begin(worker->memory, MEMORY_BYTES, &request->level,
                                         &request->start_state, &request->options);
    }
    bool is_finished = mb_solver_work(worker->solver, STATES_PER_STEP);
    worker->state_count += STATES_PER_STEP;
    result->answer = mb_solver_answer(worker->solver);
    bool has_win = result->answer.verdict == MB_SOLVED;
    if (!is_finished &&
        worker->state_count < (has_win ? request->max_states_with_win : request->max_states)) {
        return false;
    }
    result->explanation = (mb_explanation){};
    if (request->needs_explanation) {
        mb_solver_explain_verdict(worker->solver, &result->explanation);
    }
    size_t count = mb_solver_inputs(worker->solver, result->inputs, SOLVER_RESULT_MAX_INPUTS);
    result->input_count = count < SOLVER_RESULT_MAX_INPUTS ? count : SOLVER_RESULT_MAX_INPUTS;
    return true;
}

static bool run_generator_step(void *user_data) {
    solver_worker *worker = user_data;
    solver_result *result = &worker->result;
    if (!worker->generator) {
        worker->generator = mb_generator_begin(worker->memory, MEMORY_BYTES,
                                               &worker->running_job.recipe, &result->error);
    }
    if (worker->generator && !mb_generator_work(worker->generator, STATES_PER_STEP)) {
        return false;
    }
    result->is_generated =
        worker->generator &&
        mb_generator_get_layout(worker->generator, &result->layout, &result->error);
    return true;
}

static void start_pending_job(solver_worker *worker) {
    if (worker->is_job_pending && task_poll(&worker->task)) {
        worker->is_job_pending = false;
        worker->running_job = worker->requested_job;
        worker->solver = nullptr;
        worker->generator = nullptr;
        worker->state_count = 0;
        task_start(&worker->task, worker->running_job.step, worker);
    }
}

static void replace_job(solver_worker *worker, const worker_job *job) {
    task_cancel(&worker->task);
    worker->requested_job = *job;
    worker->is_job_pending = job->step != nullptr;
    start_pending_job(worker);
}

solver_worker *solver_worker_create(void) {
    solver_worker *worker = calloc(1, sizeof *worker);
    void *memory = worker ? malloc(MEMORY_BYTES) : nullptr;
    if (!memory) {
        free(worker);
        return nullptr;
    }
    worker->memory = memory;
    return worker;
}

void solver_worker_destroy(solver_worker *worker) {
    if (worker) {
        task_stop(&worker->task);
        free(worker->memory);
        free(worker);
    }
}

void solver_worker_request_solution(solver_worker *worker, const solve_request *request) {
    replace_job(worker, &(worker_job){run_solver_step, .request = *request});
}

void solver_worker_request_level(solver_worker *worker, const mb_recipe *recipe) {
    replace_job(worker, &(worker_job){run_generator_step, .recipe = *recipe});
}

void solver_worker_cancel_request(solver_worker *worker) {
    replace_job(worker, &(worker_job){});
}

const solver_result *solver_worker_poll_result(solver_worker *worker) {
    start_pending_job(worker);
    return worker->requested_job.step && !worker->is_job_pending && task_poll(&worker->task)
               ? &worker->result
               : nullptr;
}

void solver_worker_wait_for_result(solver_worker *worker) {
    task_wait(&worker->task);
    start_pending_job(worker);
    task_wait(&worker->task);
}
