/* The shell expands wildcards, and every process inherits its standard streams. */
#include "os/process.h"

void process_init(int *, char ***) {}

void process_show_error_dialog(const char *) {}
