#include "core/formats/tkl_nodes.h"

#include "core/formats/parser.h"
#include "core/geometry/fixed.h"

#include <string.h>

enum {
    TKL_VERSION = 100,
    WORD_BYTES = 4,
    VECTOR_BYTES = 3 * WORD_BYTES,
    POSE_BYTES = 4 * VECTOR_BYTES,
    FLAG_BYTES = 2,
    MIN_NODE_BYTES = 2 + WORD_BYTES + 2 * POSE_BYTES + FLAG_BYTES + 4 * WORD_BYTES,
    ROOT_NODE = 0,

    FLOAT_FRACTION_BITS = 23,
    FLOAT_EXPONENT_BIAS = 127,
    FLOAT_EXPONENT_MASK = 0xff,
    FLOAT_SIGN_BIT = 31,
    POSITION_FRACTION_BITS = 8,
    AXIS_FRACTION_BITS = 16,
    FIXED_BITS = 28 /* the maximum bit width, so that products of differences fit in 64 bits */
};
static_assert(1 << POSITION_FRACTION_BITS == MB_UNIT, "POSITION_FRACTION_BITS must match MB_UNIT");

typedef struct tkl_reader {
    const uint8_t *bytes;
    size_t length, position;
    mb_error *error;
} tkl_reader;

static uint32_t decode_uint32(const uint8_t *bytes) {
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

bool mbi_has_tkl_header(const void *bytes, size_t length) {
    /* A version number is small, unlike four bytes of text other than the UTF-32 BOM. */
    enum { UTF32_MARK = 0xfeff };
    return length >= WORD_BYTES && decode_uint32(bytes) < UTF32_MARK;
}

static bool set_error_offset(tkl_reader *reader, size_t offset) {
    reader->error->offset = (int64_t)offset;
    return false;
}

/* Consumes and returns `count` bytes, or returns nullptr if the file is too short. */
static const uint8_t *read_bytes(tkl_reader *reader, size_t count) {
    if (count > reader->length - reader->position) {
        mbi_set_error(reader->error, MB_ERROR_TKL_CUT_SHORT);
        set_error_offset(reader, reader->position);
        return nullptr;
    }
    reader->position += count;
    return reader->bytes + reader->position - count;
}

static bool read_int32(tkl_reader *reader, int32_t *value) {
    const uint8_t *bytes = read_bytes(reader, WORD_BYTES);
    *value = bytes ? (int32_t)decode_uint32(bytes) : 0;
    return bytes != nullptr;
}

/* Reads an element count, and checks that `*count` elements of `element_size` bytes fit in the rest
 * of the file. */
static bool read_count(tkl_reader *reader, size_t element_size, size_t *count) {
    int32_t value = 0;
    if (!read_int32(reader, &value)) {
        return false;
    }
    *count = (size_t)value;
    if (value < 0 || *count > (reader->length - reader->position) / element_size) {
        mbi_set_number_error(reader->error, MB_ERROR_TKL_BAD_COUNT, value, MB_NONE);
        return set_error_offset(reader, reader->position - WORD_BYTES);
    }
    return true;
}

static bool skip_array(tkl_reader *reader, size_t element_size) {
    size_t count = 0;
    return read_count(reader, element_size, &count) && read_bytes(reader, count * element_size);
}

static bool skip_strings(tkl_reader *reader) {
    size_t count = 0;
    bool ok = read_count(reader, WORD_BYTES + 1, &count);
    for (size_t i = 0; ok && i < count; i++) {
        ok = skip_array(reader, 1) && read_bytes(reader, 1);
    }
    return ok;
}

static const char *read_name(tkl_reader *reader) {
    size_t start = reader->position;
    const uint8_t *length = read_bytes(reader, 1);
    const char *name = length ? (const char *)read_bytes(reader, *length + 1U) : nullptr;
    if (name && strnlen(name, *length + 1U) != *length) {
        mbi_set_error(reader->error, MB_ERROR_TKL_BAD_NAME);
        set_error_offset(reader, start);
        return nullptr;
    }
    return name;
}

/* Decodes the IEEE 754 `bits` with integer operations, because -ffast-math removes NaN checks.
 * Returns false if the number is not finite or needs more than FIXED_BITS bits. */
static bool convert_float_to_fixed(uint32_t bits, int fraction_bits, int32_t *value) {
    int top_bit = (int)(bits >> FLOAT_FRACTION_BITS & FLOAT_EXPONENT_MASK) - FLOAT_EXPONENT_BIAS +
                  fraction_bits;
    if (top_bit >= FIXED_BITS) {
        return false;
    }
    uint64_t one = UINT64_C(1) << FLOAT_FRACTION_BITS;
    uint64_t significand = one | (bits & (one - 1));
    int32_t magnitude = top_bit < 0 ? 0 : (int32_t)(significand << top_bit >> FLOAT_FRACTION_BITS);
    *value = bits >> FLOAT_SIGN_BIT ? -magnitude : magnitude;
    return true;
}

static bool read_vector(const uint8_t *bytes, int fraction_bits, mb_vector *vector) {
    return convert_float_to_fixed(decode_uint32(bytes), fraction_bits, &vector->x) &&
           convert_float_to_fixed(decode_uint32(bytes + WORD_BYTES), fraction_bits, &vector->y) &&
           convert_float_to_fixed(decode_uint32(bytes + 2 * WORD_BYTES), fraction_bits, &vector->z);
}

static int64_t get_vector_length(mb_vector v) {
    int64_t square = vector_compute_dot(v, v);
    int64_t length = 0;
    for (int64_t bit = 1 << FIXED_BITS; bit; bit >>= 1) {
        length += (length + bit) * (length + bit) <= square ? bit : 0;
    }
    return length;
}

/* `pose` is a 4x3 matrix: three axes, each multiplied by its scale, then the position. */
static bool read_pose(const uint8_t *pose, mb_tkl_node *node) {
    int32_t *scales[] = {&node->scale.x, &node->scale.y, &node->scale.z};
    for (int i = 0; i < 3; i++, pose += VECTOR_BYTES) {
        mb_vector row;
        if (!read_vector(pose, AXIS_FRACTION_BITS, &row)) {
            return false;
        }
        int64_t magnitude = get_vector_length(row);
        node->axes[i] = magnitude ? vector_scale(row, MB_ONE, magnitude) : row;
        int64_t step = 1 << (AXIS_FRACTION_BITS - POSITION_FRACTION_BITS);
        *scales[i] = (int32_t)((magnitude + step / 2) / step);
    }
    return read_vector(pose, POSITION_FRACTION_BITS, &node->position);
}

static bool visit_node(tkl_reader *reader, tkl_visitor visit, void *user) {
    size_t start = reader->position;
    mb_tkl_node node = {.name = read_name(reader), .offset = (int64_t)start, .slot = MB_NONE};
    int32_t parent = 0;
    if (!node.name || !read_int32(reader, &parent)) {
        return false;
    }
    size_t pose_start = reader->position;
    if (!read_bytes(reader, 2 * POSE_BYTES + FLAG_BYTES) || !skip_array(reader, WORD_BYTES) ||
        !skip_array(reader, WORD_BYTES) || !skip_strings(reader) ||
        !skip_array(reader, VECTOR_BYTES)) {
        return false;
    }
    if (parent != ROOT_NODE) {
        return true;
    }
    if (!read_pose(reader->bytes + pose_start, &node)) {
        mbi_set_token_error(reader->error, MB_ERROR_TKL_BAD_POSE,
                            string_view_from_string(node.name));
        return set_error_offset(reader, pose_start);
    }
    return visit(user, &node, reader->error) || set_error_offset(reader, start);
}

bool mbi_visit_tkl_nodes(const uint8_t *bytes, size_t length, tkl_visitor visit, void *user,
                         mb_error *error) {
    tkl_reader reader = {.bytes = bytes, .length = length, .error = error};
    int32_t version = 0;
    if (!read_int32(&reader, &version)) {
        return false;
    }
    if (version != TKL_VERSION) {
        mbi_set_number_error(error, MB_ERROR_TKL_VERSION, version, TKL_VERSION);
        return set_error_offset(&reader, 0);
    }
    if (length > MB_MAX_LEVEL_BYTES) {
        mbi_set_file_size_error(error, MB_MAX_LEVEL_BYTES);
        return set_error_offset(&reader, MB_MAX_LEVEL_BYTES);
    }
    size_t count = 0;
    bool ok = read_count(&reader, MIN_NODE_BYTES, &count);
    for (size_t i = 0; ok && i < count; i++) {
        ok = visit_node(&reader, visit, user);
    }
    if (ok && reader.position < length) {
        mbi_set_error(error, MB_ERROR_TKL_EXTRA_BYTES);
        return set_error_offset(&reader, reader.position);
    }
    return ok;
}
