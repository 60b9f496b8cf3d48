/* Internals of the POSIX file writer, shared with the fault injection of the tests. */
#ifndef OS_POSIX_FILE_WRITE_H
#define OS_POSIX_FILE_WRITE_H

#include <sys/types.h>

enum { NEW_FILE_MODE = 0666 }; /* permission bits before the umask is applied */

typedef struct file_write_calls {
    ssize_t (*write)(int descriptor, const void *bytes, size_t length);
    int (*fsync)(int descriptor);
    int (*close)(int descriptor);
    int (*rename)(const char *old_path, const char *new_path);
} file_write_calls;

/* The system calls that the writer uses. A test replaces one to make it fail. */
extern file_write_calls file_system_calls;

#endif
