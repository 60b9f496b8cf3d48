/* The C half of bench_batch.py: `main_batch STATES ROUNDS LEVEL < INPUTS` prints the CPU seconds
 * that it took to step the batch, and the last state's hash. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/cpu_time.h"
#include "mobyrinth.h"

enum { MAX_STATES = 1 << 16, MAX_INPUTS = 1 << 24 };

static mb_state states[MAX_STATES];
static uint32_t event_masks[MAX_STATES];
static mb_input inputs[MAX_INPUTS];

int main(int argc, char **argv) {
    static mb_description description;
    mb_level level;
    if (argc != 4 || !mb_description_read(&description, argv[3], strlen(argv[3]), nullptr) ||
        !mb_level_init(&level, &description.layout, nullptr)) {
        return 2;
    }
    const size_t count = strtoul(argv[1], nullptr, 10), rounds = strtoul(argv[2], nullptr, 10);
    if (count == 0 || count > MAX_STATES ||
        fread(inputs, 1, sizeof inputs, stdin) != count * rounds) {
        return 2;
    }
    for (size_t i = 0; i < count; i++) {
        mb_state_start(&level, &states[i]);
    }
    const double start = get_cpu_seconds();
    for (size_t round = 0; round < rounds; round++) {
        mb_step_many(&level, states, inputs + round * count, count, 1, event_masks);
    }
    const double seconds = get_cpu_seconds() - start;
    printf("%f %" PRIu64 "\n", seconds, mb_state_hash(&level, &states[count - 1]));
    return 0;
}
