/* Error codes. An os/ function that returns `int` returns 0, an errno value or a code below. */
#ifndef OS_ERROR_H
#define OS_ERROR_H

#include "base/error.h"

/* The path names a FIFO, a socket or a device. The value is above every errno value. */
#define OS_ERROR_NOT_REGULAR_FILE ERROR_NOT_REGULAR_FILE

/* Returns the English message for the error code `error`. */
const char *os_get_error_message(int error);

#endif
