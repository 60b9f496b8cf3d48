/* Builds .tkl stages whose waypoints form a circle. */
#ifndef TESTS_CORE_FORMATS_TKL_BUILDER_H
#define TESTS_CORE_FORMATS_TKL_BUILDER_H

#include "base/text_buffer.h"

#include <stdint.h>

typedef struct tkl_builder {
    text_buffer file;
    uint32_t node_count;
} tkl_builder;

enum { TKL_POSE_FLOATS = 12 };

/* Returns a builder with the file header, the root node and the first `waypoints` waypoints. */
tkl_builder tkl_builder_create(int waypoints);
/* Appends a node and returns its byte offset, as does the next function. The node has optional
 * integers, floats, strings and vectors, which the reader must skip. */
size_t tkl_builder_add_posed_node(tkl_builder *builder, const char *name, int32_t parent,
                                  const float pose[TKL_POSE_FLOATS]);
size_t tkl_builder_add_node(tkl_builder *builder, const char *name, double slot);

#endif
