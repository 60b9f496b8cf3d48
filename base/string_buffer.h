/* A fixed-capacity string that is passed and returned by value. */
#ifndef BASE_STRING_BUFFER_H
#define BASE_STRING_BUFFER_H

enum { STRING_BUFFER_BYTES = 1024 };

typedef struct string_buffer {
    char text[STRING_BUFFER_BYTES]; /* the contents, as NUL-terminated valid UTF-8 */
} string_buffer;

/* Formats as printf does. Output that exceeds the capacity is truncated at a code point boundary.
 */
[[gnu::format(printf, 1, 2)]] string_buffer string_buffer_format(const char *format, ...);

/* Each macro yields a `const char *` to a temporary, valid until the end of the full expression. */
#define FORMAT(...) (string_buffer_format(__VA_ARGS__).text)
#define FORMAT_NUMBER(number) FORMAT("%lld", (long long)(number))

#endif
