#include "tests/fuzz/properties.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    check_zip_properties(bytes, length);
    return 0;
}
