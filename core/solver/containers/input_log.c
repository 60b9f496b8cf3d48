#include "core/solver/containers/input_log.h"

#include <string.h>

void mbi_input_log_add_run(input_log *log, mb_input input, int64_t ticks) {
    if (ticks == 0) {
        return;
    }
    log->ticks += ticks;
    if (log->count > 0 && log->runs[log->count - 1].input == input) {
        log->runs[log->count - 1].ticks += (int32_t)ticks;
    } else if (log->count < log->capacity) {
        log->runs[log->count++] = (input_run){(int32_t)ticks, input};
    } else {
        log->overflowed = true;
    }
}

void mbi_input_log_append_log(input_log *log, const input_log *additional) {
    for (int i = 0; i < additional->count; i++) {
        mbi_input_log_add_run(log, additional->runs[i].input, additional->runs[i].ticks);
    }
    log->overflowed |= additional->overflowed;
}

void mbi_input_log_copy_inputs(const input_log *log, mb_input *inputs, size_t capacity) {
    for (int i = 0; i < log->count && capacity > 0; i++) {
        const size_t ticks = (size_t)log->runs[i].ticks;
        const size_t stored = ticks < capacity ? ticks : capacity;
        memset(inputs, log->runs[i].input, stored);
        inputs += stored;
        capacity -= stored;
    }
}

void mbi_input_log_play_inputs(const input_log *log, const mb_level *level, mb_state *state) {
    for (int i = 0; i < log->count; i++) {
        mb_step_many(level, state, &log->runs[i].input, 1, log->runs[i].ticks, nullptr);
    }
}
