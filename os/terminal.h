/* The standard streams. */
#ifndef OS_TERMINAL_H
#define OS_TERMINAL_H

#include <stdio.h>

bool stream_is_terminal(FILE *stream);
/* Output to `stream` between these calls is not interleaved with that of other threads. */
void stream_acquire_lock(FILE *stream);
void stream_release_lock(FILE *stream);

#endif
