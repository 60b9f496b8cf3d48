/* Parses decimal numbers. strtod alone depends on the locale, which SDL changes while it starts. */
#ifndef ASSETS_DECIMAL_H
#define ASSETS_DECIMAL_H

#include <stddef.h>

/* Returns the value of the `length` bytes at `text`, such as "-1.5e3", or NaN if they are not a
 * number. The decimal separator is always a point. */
double decimal_parse(const char *text, size_t length);

#endif
