#include "os/zip_writer.h"

#include <minizip/zip.h>
#include <string.h>

enum { UTF8_NAME_FLAG = 1 << 11, FIRST_ZIP_YEAR = 1980 };

static void *open_output(void *writer, const char *, int) {
    return writer;
}

/* minizip seeks back only to overwrite a header field, so a write is either an overwrite or an
 * append, never both. */
static uLong write_output(void *user_data, void *, const void *bytes, uLong length) {
    zip_writer *writer = user_data;
    if (writer->position < writer->output->length) {
        memcpy(writer->output->bytes + writer->position, bytes, length);
    } else {
        text_buffer_append_bytes(writer->output, bytes, length);
    }
    writer->position += length;
    return writer->output->failed ? 0 : length;
}

static long get_output_position(void *user_data, void *) {
    return (long)((const zip_writer *)user_data)->position;
}

static long seek_output(void *user_data, void *, uLong offset, int origin) {
    zip_writer *writer = user_data;
    writer->position = offset;
    return origin == ZLIB_FILEFUNC_SEEK_SET && !writer->output->failed ? 0 : -1;
}

static int get_output_error(void *user_data, void *) {
    return ((const zip_writer *)user_data)->output->failed;
}

void zip_writer_open(zip_writer *writer, text_buffer *output) {
    *writer = (zip_writer){.output = output};
    zlib_filefunc_def functions = {.zopen_file = open_output,
                                   .zwrite_file = write_output,
                                   .ztell_file = get_output_position,
                                   .zseek_file = seek_output,
                                   .zclose_file = get_output_error,
                                   .zerror_file = get_output_error,
                                   .opaque = writer};
    writer->handle = zipOpen2("", APPEND_STATUS_CREATE, nullptr, &functions);
}

bool zip_writer_add_member(zip_writer *writer, const char *name, const void *bytes, size_t length) {
    zip_fileinfo info = {.tmz_date = {.tm_mday = 1, .tm_year = FIRST_ZIP_YEAR}};
    return zipOpenNewFileInZip4(writer->handle, name, &info, nullptr, 0, nullptr, 0, nullptr,
                                Z_DEFLATED, Z_DEFAULT_COMPRESSION, /*raw=*/0, -MAX_WBITS,
                                DEF_MEM_LEVEL, Z_DEFAULT_STRATEGY, /*password=*/nullptr, 0, 0,
                                UTF8_NAME_FLAG) == ZIP_OK &&
           zipWriteInFileInZip(writer->handle, bytes, (unsigned)length) == ZIP_OK &&
           zipCloseFileInZip(writer->handle) == ZIP_OK;
}

bool zip_writer_close(zip_writer *writer) {
    return zipClose(writer->handle, nullptr) == ZIP_OK;
}
