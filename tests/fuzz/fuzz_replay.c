#include "tests/fuzz/properties.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    probe_replay(bytes, length);
    return 0;
}
