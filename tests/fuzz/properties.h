/* Properties that must hold for arbitrary input, shared by the fuzzers and the tests. A violation
 * aborts. */
#ifndef TESTS_FUZZ_PROPERTIES_H
#define TESTS_FUZZ_PROPERTIES_H

#include <stddef.h>
#include <stdint.h>

#define REQUIRE(condition) require_property(condition, #condition, __FILE__, __LINE__)
void require_property(bool is_true, const char *condition, const char *file, int line);

/* `bytes` is either rejected with a location and a printable message, or round-trips through the
 * level writer and rewriter. */
void check_level_properties(const uint8_t *bytes, size_t length);
/* `bytes` is either rejected with a location and a printable message, or can be played, and a new
 * recording of its inputs verifies. */
void check_replay_properties(const uint8_t *bytes, size_t length);
/* The level and replay properties hold for `bytes` as the digits, and as the body, of a code. */
void check_code_properties(const uint8_t *bytes, size_t length);
/* `bytes` is either rejected with a message, or lists only safe names, which can be looked up. */
void check_zip_properties(const uint8_t *bytes, size_t length);
void check_tkl_properties(const uint8_t *bytes, size_t length);

/* Calls `check` on each fixture and each fuzz regression file. Returns the file count. */
size_t check_stored_inputs(void (*check)(const uint8_t *bytes, size_t length));

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

#endif
