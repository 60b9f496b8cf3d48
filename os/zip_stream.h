/* Opens minizip's reader on a memory buffer. Internal to os/. */
#ifndef OS_ZIP_STREAM_H
#define OS_ZIP_STREAM_H

#include <minizip/unzip.h>

typedef struct zip_stream {
    const char *bytes;
    size_t length, position;
} zip_stream;

/* Returns nullptr if `stream`, which must outlive the result, has no central directory. */
unzFile zip_open_stream(zip_stream *stream);

#endif
