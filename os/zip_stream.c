#include "os/zip_stream.h"

#include <string.h>

static voidpf open_stream(voidpf stream, const void *, int) {
    return stream;
}

static uLong read_stream(voidpf, voidpf handle, void *buffer, uLong size) {
    zip_stream *stream = handle;
    size_t remaining = stream->length - stream->position;
    size_t count = size < remaining ? size : remaining;
    memcpy(buffer, stream->bytes + stream->position, count);
    stream->position += count;
    return (uLong)count;
}

static ZPOS64_T get_stream_position(voidpf, voidpf handle) {
    return ((const zip_stream *)handle)->position;
}

static long seek_stream(voidpf, voidpf handle, ZPOS64_T offset, int origin) {
    zip_stream *stream = handle;
    size_t base = origin == ZLIB_FILEFUNC_SEEK_END ? stream->length : 0;
    base = origin == ZLIB_FILEFUNC_SEEK_CUR ? stream->position : base;
    if (offset > stream->length - base) {
        return -1;
    }
    stream->position = base + (size_t)offset;
    return 0;
}

/* A memory stream has nothing to close and no input errors. */
static int report_success(voidpf, voidpf) {
    return 0;
}

unzFile zip_open_stream(zip_stream *stream) {
    zlib_filefunc64_def functions = {.zopen64_file = open_stream,
                                     .zread_file = read_stream,
                                     .ztell64_file = get_stream_position,
                                     .zseek64_file = seek_stream,
                                     .zclose_file = report_success,
                                     .zerror_file = report_success,
                                     .opaque = stream};
    return unzOpen2_64("", &functions);
}
