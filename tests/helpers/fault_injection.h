/* Makes one system call of the file writer fail, as a full disk would. */
#ifndef TESTS_HELPERS_FAULT_INJECTION_H
#define TESTS_HELPERS_FAULT_INJECTION_H

typedef enum write_failure {
    WRITE_FAILURE_NONE,
    WRITE_FAILURE_IN_WRITE, /* the write fails after half of the bytes */
    WRITE_FAILURE_IN_CLOSE,
    WRITE_FAILURE_IN_RENAME,
    WRITE_FAILURE_COUNT
} write_failure;

/* The system call that `failure` selects fails with ENOSPC until the next call of this function. */
void inject_write_failure(write_failure failure);

#endif
