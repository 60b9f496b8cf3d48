#include "frontend-gl/assets/decimal.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_NUMBER_BYTES = 256 };

double decimal_parse(const char *text, size_t length) {
    char number[MAX_NUMBER_BYTES] = "";
    if (length >= sizeof number) {
        return NAN;
    }
    memcpy(number, text, length);
    /* Removes the decimal point, so that strtod parses no separator, and divides the result by the
     * matching power of ten. */
    char *point = number + strspn(number, "+-0123456789");
    size_t fraction_digits = 0;
    if (*point == '.') {
        fraction_digits = strspn(point + 1, "0123456789");
        if (!strchr("eE", point[1 + fraction_digits])) {
            return NAN;
        }
        memmove(point, point + 1, strlen(point));
    }
    char *end = nullptr;
    double value = strtod(number, &end);
    return end > number && !*end ? value / pow(10, (double)fraction_digits) : NAN;
}
