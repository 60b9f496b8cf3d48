/* Internals of the Windows file writer, shared with the fault injection of the tests. */
#ifndef OS_WINDOWS_FILE_WRITE_H
#define OS_WINDOWS_FILE_WRITE_H

#include "os/windows/win32.h"

/* NOLINTBEGIN(readability-redundant-parentheses): typeof requires them. */
typedef struct file_write_calls {
    typeof(WriteFile) *write;
    typeof(FlushFileBuffers) *flush;
    typeof(CloseHandle) *close;
    typeof(MoveFileExW) *rename;
} file_write_calls;
/* NOLINTEND(readability-redundant-parentheses) */

/* The system calls that the writer uses. A test replaces one to make it fail. */
extern file_write_calls file_system_calls;

#endif
