/* Reads the plain "TICK = buttons" lines of [inputs] in bulk; a replay can have millions. It stops
 * at any other line, which the INI reader then parses or rejects. */
#include "core/formats/parser.h"

#include <string.h>

enum { MAX_TICK_DIGITS = 9, DECIMAL = 10, MAX_PROBES = 8 };

static const char SEPARATOR[] = " =";

/* Returns the keyword mask of the `length` bytes of button names at `text`, or MB_NONE if they are
 * not plain. The few distinct texts of a replay are parsed once each, and cached in `parser`. */
static int find_keyword_mask(level_parser *parser, const char *text, size_t length) {
    if (length == 0) {
        return 0;
    }
    /* The length and two bytes nearly distinguish the texts that the writer produces. */
    const size_t hash = length * 37 + (size_t)text[length / 2] * 5 + (size_t)text[length - 1];
    button_cache_entry *entry = nullptr;
    for (size_t probe = 0; probe < MAX_PROBES && (!entry || entry->length); probe++) {
        entry = &parser->button_cache[(hash + probe) % BUTTON_CACHE_SIZE];
        if (entry->length == length && memcmp(entry->text, text, length) == 0) {
            return entry->keyword_mask;
        }
    }
    button_cache_entry parsed = {.length = (uint8_t)length};
    memcpy(parsed.text, text, length);
    unsigned keyword_mask = 0;
    string_view unknown_token;
    if (strspn(parsed.text, " abcdefghijklmnopqrstuvwxyz") != length ||
        !mbi_parse_input_keywords(parsed.text, &keyword_mask, &unknown_token)) {
        return MB_NONE;
    }
    parsed.keyword_mask = (uint8_t)keyword_mask;
    *entry = parsed;
    return entry->keyword_mask;
}

/* Appends the input of the line from `line` to `end`, or returns false and changes nothing. */
static bool scan_input_line(level_parser *parser, const char *line, const char *end) {
    const char *cursor = line;
    int64_t tick = 0;
    for (; cursor < end && cursor - line < MAX_TICK_DIGITS && *cursor >= '0' && *cursor <= '9';
         cursor++) {
        tick = tick * DECIMAL + (*cursor - '0');
    }
    const size_t separator_length = sizeof SEPARATOR - 1, rest_length = (size_t)(end - cursor);
    if (cursor == line || tick <= parser->last_input_tick || tick > MB_MAX_REPLAY_TICKS ||
        rest_length < separator_length || rest_length - separator_length >= BUTTON_TEXT_BYTES ||
        memcmp(cursor, SEPARATOR, separator_length) != 0) {
        return false;
    }
    const int keyword_mask =
        find_keyword_mask(parser, cursor + separator_length, rest_length - separator_length);
    return keyword_mask != MB_NONE && keyword_mask <= MB_INPUT_ALL &&
           mbi_append_input(parser, tick, (mb_input)keyword_mask);
}

ini_span mbi_scan_inputs(void *user, const char *bytes, size_t length) {
    enum { MAX_LINE_BYTES = MAX_TICK_DIGITS + sizeof SEPARATOR + BUTTON_TEXT_BYTES };
    level_parser *parser = user;
    ini_span span = {};
    while (parser->section == SECTION_INPUTS && !parser->has_end) {
        const char *line = bytes + span.length;
        const size_t rest_length = length - span.length;
        const char *newline =
            memchr(line, '\n', rest_length < MAX_LINE_BYTES ? rest_length : MAX_LINE_BYTES);
        if (!newline || newline == line ||
            !scan_input_line(parser, line, newline - (newline[-1] == '\r'))) {
            break;
        }
        span = (ini_span){(size_t)(newline + 1 - bytes), span.line_count + 1};
    }
    return span;
}
