#include "tests/core/formats/tkl_builder.h"

#include "mobyrinth.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { RING_RADIUS = 3000, WORD_BYTES = 4, NODE_COUNT_OFFSET = 4, WAYPOINT_SLOTS = 3 };

static void write_uint32(char *bytes, uint32_t value) {
    for (int i = 0; i < WORD_BYTES; i++) {
        bytes[i] = (char)(value >> 8 * i);
    }
}

static void append_uint32(text_buffer *file, uint32_t value) {
    char bytes[WORD_BYTES];
    write_uint32(bytes, value);
    text_buffer_append_bytes(file, bytes, WORD_BYTES);
}

static void append_floats(text_buffer *file, const float *values, int count) {
    for (int i = 0; i < count; i++) {
        uint32_t bits = 0;
        memcpy(&bits, &values[i], sizeof bits);
        append_uint32(file, bits);
    }
}

size_t tkl_builder_add_posed_node(tkl_builder *builder, const char *name, int32_t parent,
                                  const float pose[TKL_POSE_FLOATS]) {
    text_buffer *file = &builder->file;
    size_t offset = file->length;
    text_buffer_append_bytes(file, &(char){(char)strlen(name)}, 1);
    text_buffer_append_bytes(file, name, strlen(name) + 1);
    append_uint32(file, (uint32_t)parent);
    append_floats(file, pose, TKL_POSE_FLOATS);
    append_floats(file, pose, TKL_POSE_FLOATS); /* the inverse pose, which the reader skips */
    text_buffer_append_bytes(file, "\1\0", 2);
    append_uint32(file, 1);
    append_uint32(file, 7);
    append_uint32(file, 2);
    append_floats(file, pose, 2);
    append_uint32(file, 1);
    append_uint32(file, 2);
    text_buffer_append_bytes(file, "hi", 3);
    append_uint32(file, 1);
    append_floats(file, pose, 3);
    write_uint32(file->bytes + NODE_COUNT_OFFSET, ++builder->node_count);
    return offset;
}

size_t tkl_builder_add_node(tkl_builder *builder, const char *name, double slot) {
    /* Interpolate along the chord between two waypoints, so that slots are evenly spaced. */
    double first = floor(slot / WAYPOINT_SLOTS);
    double part = slot / WAYPOINT_SLOTS - first;
    double from = 2 * M_PI * first / MB_WAYPOINTS;
    double to = 2 * M_PI * (first + 1) / MB_WAYPOINTS;
    float pose[TKL_POSE_FLOATS] = {1, 0, 0, 0, 1, 0, 0, 0, 1};
    pose[9] = (float)(RING_RADIUS * (cos(from) + part * (cos(to) - cos(from))));
    pose[11] = (float)(RING_RADIUS * (sin(from) + part * (sin(to) - sin(from))));
    return tkl_builder_add_posed_node(builder, name, 0, pose);
}

tkl_builder tkl_builder_create(int waypoints) {
    tkl_builder builder = {};
    append_uint32(&builder.file, 100);
    append_uint32(&builder.file, 0);
    tkl_builder_add_posed_node(&builder, "root", -1, (float[TKL_POSE_FLOATS]){});
    for (int i = 0; i < waypoints; i++) {
        char name[32];
        snprintf(name, sizeof name, "waypoint%03d", i);
        tkl_builder_add_node(&builder, name, MB_SLOTS - WAYPOINT_SLOTS * i);
    }
    return builder;
}
