#include "tests/frontend-gl/profile/save_properties.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    check_save_properties(bytes, length);
    return 0;
}
