/* Share codes, in two layers: the envelope is text with a length and a checksum, and its body is a
 * list of records. docs/formats.md has the specification. */
#ifndef CORE_FORMATS_SHARE_CODE_H
#define CORE_FORMATS_SHARE_CODE_H

#include "core/formats/schema.h"

#include "base/text_buffer.h"

/* Tags never change. A reader skips an unknown odd tag, which must be display-only, and rejects an
 * unknown even tag. The tags of the keys of [level] are in mbi_code_key_tags. */
enum { CODE_TAG_OBJECTS = 2, CODE_TAG_INPUTS = 10, CODE_TAG_OUTCOME = 12 };
/* The record tag of each level_key; 0 for a key that is not stored. */
extern const uint8_t mbi_code_key_tags[LEVEL_KEY_COUNT];

/* Appends `value` to `buffer` as unsigned LEB128. */
void mbi_append_varint(text_buffer *buffer, uint64_t value);
/* Removes an unsigned LEB128 number from the front of `input` and stores it in `value`. Returns
 * false if the number is incomplete or exceeds `maximum`. */
bool mbi_read_varint(string_view *input, uint64_t maximum, uint64_t *value);

/* Returns the share code whose body is `body`, and frees `body`. */
mb_text mbi_encode_envelope(text_buffer *body);
/* Returns whether `text` has a share code's prefix, and no section heading of a level file. */
bool mbi_has_share_code(string_view text);
/* Decodes the code in `text`, for which mbi_has_share_code is true, into `body`, which the caller
 * frees. Stores the code's line number in `line`, also on failure. */
bool mbi_decode_envelope(string_view text, text_buffer *body, int32_t *line, mb_error *error);

/* Reads the code in `text` into `replay` and validates it, as mb_replay_read does. */
bool mbi_read_share_code(mb_replay *replay, string_view text, mb_error *error);

#endif
