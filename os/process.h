/* The start of a program: its arguments and its standard streams. */
#ifndef OS_PROCESS_H
#define OS_PROCESS_H

/* Call this first in main. It does what a POSIX shell and terminal do already. On Windows, it
 * replaces backslashes in the arguments with '/', expands the wildcards * and ?, connects a program
 * without a console to that of its parent, and makes the standard streams carry UTF-8 unchanged.
 * The new `*arguments` are valid until the process ends. */
void process_init(int *argument_count, char ***arguments);

/* Shows `message` in a modal dialog if the process has no standard error stream, as when Windows
 * starts the game from its icon. Otherwise does nothing. */
void process_show_error_dialog(const char *message);

#endif
