/* Converts the body of a share code to text and back. The digits are letters and numerals only,
 * because chat programs treat `_` and `-` as markup and exclude them from the end of a link. */
#include "base/utf8.h"
#include "core/formats/parse_error.h"
#include "core/formats/share_code.h"
#include "core/formats/writer.h"
#include "core/rules/hash.h"

#include <limits.h>
#include <string.h>
#include <utf8proc.h>

static const char PREFIX[] = "mb1.";
static const char DIGITS[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/* The ASCII characters that wrapping, quoting or hyphenation inserts into a long word. */
static const char SEPARATORS[] = " \t\r\n>|=-\\";

enum {
    PREFIX_LENGTH = sizeof PREFIX - 1,
    RADIX = sizeof DIGITS - 1,
    CODE_VERSION = 1,
    GROUP_BYTES = 5,
    GROUP_DIGITS = 7,
    CHECKSUM_BYTES = 4,
    VARINT_BITS = 7,
    VARINT_CONTINUATION = 1 << VARINT_BITS
};

void mbi_append_varint(text_buffer *buffer, uint64_t value) {
    do {
        uint8_t byte = value % VARINT_CONTINUATION;
        value >>= VARINT_BITS;
        byte |= value ? VARINT_CONTINUATION : 0;
        text_buffer_append_bytes(buffer, (const char *)&byte, 1);
    } while (value);
}

bool mbi_read_varint(string_view *input, uint64_t maximum, uint64_t *value) {
    *value = 0;
    for (int shift = 0; shift < UINT64_WIDTH && input->length > 0; shift += VARINT_BITS) {
        uint8_t byte = (uint8_t)*input->bytes++;
        input->length--;
        uint64_t bits = byte % VARINT_CONTINUATION;
        if (bits > UINT64_MAX >> shift) {
            return false;
        }
        *value |= bits << shift;
        if (byte < VARINT_CONTINUATION) {
            return *value <= maximum;
        }
    }
    return false;
}

static size_t count_groups(size_t byte_count) {
    return (byte_count + GROUP_BYTES - 1) / GROUP_BYTES;
}

static void compute_checksum(const char *bytes, size_t length, uint8_t checksum[CHECKSUM_BYTES]) {
    write_little_endian(checksum, (int64_t)mbi_compute_xxh64((const uint8_t *)bytes, length),
                        CHECKSUM_BYTES);
}

static void append_group_digits(text_buffer *code, const char bytes[static GROUP_BYTES]) {
    uint64_t value = 0;
    for (int i = GROUP_BYTES - 1; i >= 0; i--) {
        value = value << CHAR_BIT | (uint8_t)bytes[i];
    }
    char digits[GROUP_DIGITS];
    for (int i = 0; i < GROUP_DIGITS; i++, value /= RADIX) {
        digits[i] = DIGITS[value % RADIX];
    }
    text_buffer_append_bytes(code, digits, sizeof digits);
}

mb_text mbi_encode_envelope(text_buffer *body) {
    text_buffer packet = {.failed = body->failed};
    mbi_append_varint(&packet, body->length);
    text_buffer_append_bytes(&packet, text_buffer_get_string(body), body->length);
    text_buffer_free(body);
    while (!packet.failed && (packet.length + CHECKSUM_BYTES) % GROUP_BYTES != 0) {
        text_buffer_append_bytes(&packet, "", 1);
    }
    uint8_t checksum[CHECKSUM_BYTES];
    compute_checksum(text_buffer_get_string(&packet), packet.length, checksum);
    text_buffer_append_bytes(&packet, (const char *)checksum, sizeof checksum);
    text_buffer code = {.failed = packet.failed};
    text_buffer_append_string(&code, PREFIX);
    for (size_t offset = 0; !code.failed && offset < packet.length; offset += GROUP_BYTES) {
        append_group_digits(&code, packet.bytes + offset);
    }
    text_buffer_free(&packet);
    return mbi_finish_text(&code, MB_MAX_REPLAY_BYTES);
}

/* Returns whether `cursor` is at "mbN.", in either letter case, where N is 1 to 9. */
static bool is_at_prefix(const char *cursor, const char *end) {
    return end - cursor >= PREFIX_LENGTH && cursor[3] == '.' && ascii_to_lower(cursor[0]) == 'm' &&
           ascii_to_lower(cursor[1]) == 'b' && cursor[2] >= '1' && cursor[2] <= '9';
}

/* Returns the first prefix at or after `cursor`, or `end`. */
static const char *find_prefix(const char *cursor, const char *end) {
    while (cursor < end && !is_at_prefix(cursor, end)) {
        cursor++;
    }
    return cursor;
}

typedef struct heading_search {
    int32_t bad_line; /* the last line with a syntax error, such as the link `[level](URL)` */
} heading_search;

static bool record_invalid_line(void *user, const ini_line_error *error) {
    ((heading_search *)user)->bad_line = error->line;
    return true;
}

static bool stop_at_heading(void *user, const ini_entry *entry) {
    return entry->line == ((const heading_search *)user)->bad_line ||
           mbi_find_section(entry->section) == SECTION_NONE;
}

bool mbi_has_share_code(string_view text) {
    if (text.length < PREFIX_LENGTH) {
        return false;
    }
    const char *end = text.bytes + text.length;
    return find_prefix(text.bytes, end) != end &&
           ini_read_lenient(text.bytes, text.length, stop_at_heading, record_invalid_line,
                            &(heading_search){})
                   .status != INI_STOPPED;
}

static bool is_separator(int32_t code_point) {
    if (code_point < UTF8_ASCII_END) {
        return code_point > 0 && strchr(SEPARATORS, code_point);
    }
    utf8proc_category_t category = utf8proc_category(code_point);
    return category == UTF8PROC_CATEGORY_CF || category == UTF8PROC_CATEGORY_PD ||
           category == UTF8PROC_CATEGORY_ZS || category == UTF8PROC_CATEGORY_ZL;
}

typedef struct digit_reader {
    const char *cursor, *end;
    text_buffer packet;
    bool has_overflow; /* a group's value does not fit in GROUP_BYTES */
} digit_reader;

/* Returns the value of the next digit after any separators, or -1 at the end of the code. */
static int read_digit(digit_reader *reader) {
    while (reader->cursor < reader->end) {
        const char *digit = memchr(DIGITS, *reader->cursor, RADIX);
        if (digit) {
            reader->cursor++;
            return (int)(digit - DIGITS);
        }
        if (!is_separator(utf8_decode_next(&reader->cursor, reader->end).code)) {
            break;
        }
    }
    return -1;
}

/* Appends one group to reader->packet. Returns false if the code ends first. */
static bool read_group(digit_reader *reader) {
    int64_t value = 0;
    int64_t weight = 1;
    for (int i = 0; i < GROUP_DIGITS; i++, weight *= RADIX) {
        int digit = read_digit(reader);
        if (digit < 0) {
            return false;
        }
        value += digit * weight;
    }
    reader->has_overflow |= value >> (GROUP_BYTES * CHAR_BIT) != 0;
    uint8_t bytes[GROUP_BYTES];
    write_little_endian(bytes, value, GROUP_BYTES);
    text_buffer_append_bytes(&reader->packet, (const char *)bytes, sizeof bytes);
    return true;
}

/* Reads as many groups as the first one declares, and points `body` into reader->packet. */
static mb_error_code read_packet(digit_reader *reader, string_view *body) {
    if (!read_group(reader)) {
        return MB_ERROR_CODE_CUT_SHORT;
    }
    text_buffer *packet = &reader->packet;
    string_view header = {packet->bytes, packet->length};
    uint64_t body_length = 0;
    if (!mbi_read_varint(&header, MB_MAX_REPLAY_BYTES, &body_length)) {
        return packet->failed ? MB_ERROR_OUT_OF_MEMORY : MB_ERROR_CODE_DAMAGED;
    }
    size_t body_offset = GROUP_BYTES - header.length;
    size_t group_count = count_groups(body_offset + (size_t)body_length + CHECKSUM_BYTES);
    for (size_t i = 1; i < group_count; i++) {
        if (!read_group(reader)) {
            return MB_ERROR_CODE_CUT_SHORT;
        }
    }
    if (packet->failed) {
        return MB_ERROR_OUT_OF_MEMORY;
    }
    size_t checked_length = packet->length - CHECKSUM_BYTES;
    uint8_t checksum[CHECKSUM_BYTES];
    compute_checksum(packet->bytes, checked_length, checksum);
    *body = (string_view){packet->bytes + body_offset, (size_t)body_length};
    return reader->has_overflow ||
                   memcmp(checksum, packet->bytes + checked_length, CHECKSUM_BYTES) != 0
               ? MB_ERROR_CODE_DAMAGED
               : MB_OK;
}

/* Decodes the code from `prefix` to at most `end` into `body`. If `body` already holds another
 * code's body, the two must be equal. */
static mb_error_code decode_candidate(const char *prefix, const char *end, text_buffer *body) {
    if (prefix[2] - '0' != CODE_VERSION) {
        return MB_ERROR_CODE_NEWER;
    }
    digit_reader reader = {.cursor = prefix + PREFIX_LENGTH, .end = end};
    string_view decoded = {};
    mb_error_code result = read_packet(&reader, &decoded);
    if (result == MB_OK && !body->bytes) {
        text_buffer_append_bytes(body, decoded.bytes, decoded.length);
        result = body->failed ? MB_ERROR_OUT_OF_MEMORY : MB_OK;
    } else if (result == MB_OK && (decoded.length != body->length ||
                                   memcmp(decoded.bytes, body->bytes, body->length) != 0)) {
        result = MB_ERROR_SEVERAL_CODES;
    }
    text_buffer_free(&reader.packet);
    return result;
}

static int32_t find_line_number(const char *start, const char *position) {
    int32_t line = 1;
    for (const char *cursor = start; cursor < position; cursor++) {
        line += *cursor == '\n' || (*cursor == '\r' && cursor[1] != '\n');
    }
    return line;
}

/* A link may be quoted twice, once abbreviated, and "mb2." may be part of a host name. So a valid
 * code overrides any invalid one; otherwise the last prefix determines the error. */
bool mbi_decode_envelope(string_view text, text_buffer *body, int32_t *line, mb_error *error) {
    const char *end = text.bytes + text.length;
    const char *reported_prefix = text.bytes;
    mb_error_code result = MB_ERROR_CODE_CUT_SHORT;
    for (const char *prefix = find_prefix(text.bytes, end), *next = nullptr;
         prefix != end && result != MB_ERROR_SEVERAL_CODES; prefix = next) {
        next = find_prefix(prefix + PREFIX_LENGTH, end);
        mb_error_code candidate_result = decode_candidate(prefix, next, body);
        if (result != MB_OK || candidate_result == MB_ERROR_SEVERAL_CODES) {
            result = candidate_result;
            reported_prefix = prefix;
        }
    }
    *line = find_line_number(text.bytes, reported_prefix);
    return result == MB_OK || mbi_set_error(error, result);
}
