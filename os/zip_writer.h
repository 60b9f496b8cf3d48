/* Writes a zip archive to memory. */
#ifndef OS_ZIP_WRITER_H
#define OS_ZIP_WRITER_H

#include "base/text_buffer.h"

/* The fields are private. A writer must not be moved while it is open. */
typedef struct zip_writer {
    text_buffer *output;
    size_t position;
    void *handle;
} zip_writer;

/* `output` must be empty. The zip_writer functions fail only if allocation fails; if
 * zip_writer_open fails, the subsequent calls fail. */
void zip_writer_open(zip_writer *writer, text_buffer *output);
/* `name` is UTF-8, and `length` is below 4 GiB. */
bool zip_writer_add_member(zip_writer *writer, const char *name, const void *bytes, size_t length);
/* Finishes the archive and frees `writer`. It must also be called after a failure. */
bool zip_writer_close(zip_writer *writer);

#endif
