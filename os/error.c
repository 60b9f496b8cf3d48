#include "os/error.h"

#include <errno.h>
#include <string.h>

const char *os_get_error_message(int error) {
    if (error == EBUSY) {
        return "The file is in use by another program";
    }
    return error == OS_ERROR_NOT_REGULAR_FILE ? "Not a regular file" : strerror(error);
}
