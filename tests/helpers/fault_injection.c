#include "tests/helpers/fault_injection.h"

#include "os/posix/file_write.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

static int fail_with_no_space(void) {
    errno = ENOSPC;
    return -1;
}

static ssize_t write_half_and_fail(int descriptor, const void *bytes, size_t length) {
    return write(descriptor, bytes, length / 2) < 0 ? -1 : fail_with_no_space();
}

static int close_and_fail(int descriptor) {
    close(descriptor);
    return fail_with_no_space();
}

static int fail_rename(const char *, const char *) {
    return fail_with_no_space();
}

void inject_write_failure(write_failure failure) {
    file_system_calls = (file_write_calls){
        .fsync = fsync,
        .write = failure == WRITE_FAILURE_IN_WRITE ? write_half_and_fail : write,
        .close = failure == WRITE_FAILURE_IN_CLOSE ? close_and_fail : close,
        .rename = failure == WRITE_FAILURE_IN_RENAME ? fail_rename : rename,
    };
}
