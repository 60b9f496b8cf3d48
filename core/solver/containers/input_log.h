/* A run-length encoded input log. */
#ifndef CORE_SOLVER_CONTAINERS_INPUT_LOG_H
#define CORE_SOLVER_CONTAINERS_INPUT_LOG_H

#include "mobyrinth.h"

typedef struct input_run {
    int32_t ticks;
    mb_input input;
} input_run;

typedef struct input_log {
    input_run *runs;
    int32_t capacity, count;
    int64_t ticks;
    bool overflowed;
} input_log;

void mbi_input_log_add_run(input_log *log, mb_input input, int64_t ticks);
void mbi_input_log_append_log(input_log *log, const input_log *additional);
/* Stores the first `capacity` inputs of `log` in `inputs`, one per tick. */
void mbi_input_log_copy_inputs(const input_log *log, mb_input *inputs, size_t capacity);
void mbi_input_log_play_inputs(const input_log *log, const mb_level *level, mb_state *state);

#endif
