/* Lines on the standard streams. Control characters in `text` are escaped. */
#ifndef APP_CONSOLE_H
#define APP_CONSOLE_H

void console_print_line(const char *text);
void console_print_error(const char *text);

#endif
