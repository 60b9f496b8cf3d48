/* Requests from outside the process to end it. */
#ifndef OS_TERMINATION_H
#define OS_TERMINATION_H

/* Makes the first SIGINT (Ctrl+C) set the request flag; a second one ends the process. */
void termination_catch_interrupt(void);
/* Like termination_catch_interrupt, and SIGTERM, SIGHUP and SIGPIPE also set the flag. SIGHUP stays
 * ignored under nohup. Call this before SDL_Init, so that SDL installs no handlers.
 * On Windows, closing the console sets the flag. */
void termination_catch_signals(void);
/* Returns the request flag. Safe on any thread. */
bool termination_is_requested(void);

#endif
