/* Versions and struct sizes, for bindings that cannot read the header. */
#include "mobyrinth.h"

static_assert(sizeof(mb_state) <= 256, "mb_state is documented to be at most 256 bytes");

const char *mb_version(void) {
    return MB_VERSION;
}

int mb_abi_version(void) {
    return MB_ABI_VERSION;
}

size_t mb_description_size(void) {
    return sizeof(mb_description);
}

size_t mb_level_size(void) {
    return sizeof(mb_level);
}

size_t mb_state_size(void) {
    return sizeof(mb_state);
}
