/* inih truncates long lines, treats indented lines as continuations and drops the text after a `;`.
 * It therefore receives only the head of each line ("[section]" or "key="), and the value is taken
 * from the file. */
#include "base/ini.h"

#include "base/normalize.h"
#include "base/string_view.h"

#include <ini.h>
#include <string.h>

static const char BYTE_ORDER_MARK[] = "\uFEFF";
/* inih reports only keys, so each heading is followed by this line with an empty key. */
static const char HEADING_PROBE[] = "=";

typedef struct line_reader {
    const char *file;
    size_t length;
    ini_visitor visit;
    ini_error_handler on_error; /* the handler for bad lines; nullptr to stop at the first one */
    ini_scanner scan;           /* the bulk line scanner; may be nullptr */
    void *user;
    ini_entry entry;
    string_view typed_line; /* the current line in `file`, trimmed */
    text_buffer plain_line; /* the normalized form of `typed_line` */
    size_t head_length;     /* the length of `plain_line` up to and including its `=` or `]` */
    bool is_ascii;          /* `typed_line` is ASCII text, so it equals `plain_line` */
    bool is_valid_text, is_heading, is_probe_pending;
    text_buffer strings; /* storage for entry.text and entry.value */
    ini_status status;
} line_reader;

static const char *skip_blanks(const char *text) {
    while (ascii_is_blank(*text)) {
        text++;
    }
    return text;
}

static bool is_blank_or_comment(const char *text) {
    text = skip_blanks(text);
    return !*text || *text == ';' || *text == '#';
}

/* Advances to the next line, and sets `typed_line` and `plain_line`. */
static void read_line(line_reader *reader) {
    ini_entry *entry = &reader->entry;
    const char *start = reader->file + entry->next_line;
    const char *file_end = reader->file + reader->length;
    const char *end = start;
    while (end < file_end && (signed char)*end > '\r') {
        end++;
    }
    reader->is_ascii = reader->is_valid_text = true;
    for (; end < file_end && *end != '\n' && *end != '\r'; end++) {
        reader->is_ascii &= (signed char)*end > 0;
    }
    bool is_crlf = file_end - end > 1 && end[0] == '\r' && end[1] == '\n';
    /* Any line may start with a BOM, because concatenated files keep theirs. */
    size_t bom_length = sizeof BYTE_ORDER_MARK - 1;
    if ((size_t)(end - start) >= bom_length && memcmp(start, BYTE_ORDER_MARK, bom_length) == 0) {
        start += bom_length;
    }
    entry->line++;
    entry->line_start = (size_t)(start - reader->file);
    entry->next_line = (size_t)(end - reader->file) + (end < file_end) + is_crlf;
    reader->typed_line = string_view_trim(start, end);
    text_buffer_clear(&reader->plain_line);
    if (reader->is_ascii) {
        text_buffer_append_bytes(&reader->plain_line, reader->typed_line.bytes,
                                 reader->typed_line.length);
    } else {
        reader->is_valid_text = normalize_append_text(&reader->plain_line, reader->typed_line);
    }
}

/* Sets `is_heading`, `head_length` and `name`, which is the key or the section name. A heading
 * gets a `name` even if the result is an error. */
static ini_status parse_head(line_reader *reader, string_view *name) {
    const char *line = text_buffer_get_string(&reader->plain_line);
    const char *start = skip_blanks(line);
    bool is_heading = reader->is_heading = *start == '[';
    const char *delimiter = start;
    while (*delimiter && *delimiter != ';' &&
           (is_heading ? *delimiter != ']' : *delimiter != '=' && *delimiter != ':')) {
        delimiter++;
    }
    *name = string_view_trim(start + is_heading, delimiter);
    reader->head_length = (size_t)(delimiter - line) + (*delimiter != '\0');
    if (!*delimiter || *delimiter == ';' || name->length == 0 ||
        (is_heading && !is_blank_or_comment(delimiter + 1))) {
        return INI_BAD_LINE;
    }
    size_t max_length = is_heading ? INI_MAX_SECTION_BYTES : INI_MAX_KEY_BYTES;
    return name->length > max_length ? INI_LONG_NAME : INI_OK;
}

/* Reports the current line as bad, and sets reader->status unless `on_error` accepts the error. */
static void report_line_error(line_reader *reader, ini_status status) {
    const ini_entry *entry = &reader->entry;
    const ini_line_error error = {status, entry->line, entry->line_start, entry->next_line,
                                  reader->is_heading};
    if (!reader->on_error) {
        reader->status = status;
    } else if (!reader->on_error(reader->user, &error)) {
        reader->status = INI_STOPPED;
    }
}

/* Parses the current line. Returns whether it is a heading or a key, and if so sets `name`. */
static bool parse_line(line_reader *reader, string_view *name) {
    ini_status status = parse_head(reader, name);
    if (!reader->is_valid_text) {
        status = INI_NOT_TEXT;
    } else if (is_blank_or_comment(text_buffer_get_string(&reader->plain_line))) {
        return false;
    }
    if (status == INI_OK) {
        return true;
    }
    report_line_error(reader, status);
    if (name->length == 0 || name->length > INI_MAX_SECTION_BYTES) {
        *name = string_view_from_string(INI_UNKNOWN_SECTION);
    }
    return reader->is_heading && reader->status == INI_OK;
}

static char *write_head(char *head, string_view name, bool is_heading) {
    char *cursor = head;
    if (is_heading) {
        *cursor++ = '[';
    }
    for (size_t i = 0; i < name.length; i++) {
        *cursor++ = ascii_to_lower(name.bytes[i]);
    }
    cursor[0] = is_heading ? ']' : '=';
    cursor[1] = '\0';
    return head;
}

/* Skips the lines that reader->scan consumes. Returns whether any bytes remain. */
static bool skip_scanned_lines(line_reader *reader) {
    ini_entry *entry = &reader->entry;
    if (reader->scan && entry->next_line < reader->length) {
        const ini_span span = reader->scan(reader->user, reader->file + entry->next_line,
                                           reader->length - entry->next_line);
        entry->next_line += span.length;
        entry->line += span.line_count;
    }
    return entry->next_line < reader->length;
}

/* inih's fgets callback: stores the next head in `head`, or returns nullptr to end the parse. */
static char *read_next_head(char *head, int size, void *stream) {
    line_reader *reader = stream;
    if (reader->is_probe_pending) {
        reader->is_probe_pending = false;
        return memcpy(head, HEADING_PROBE, sizeof HEADING_PROBE);
    }
    while (reader->status == INI_OK && skip_scanned_lines(reader)) {
        read_line(reader);
        string_view name;
        if (reader->plain_line.failed) {
            reader->status = INI_NO_MEMORY;
        } else if (!parse_line(reader, &name)) {
            continue;
        } else if (name.length + sizeof "[]" > (size_t)size) {
            report_line_error(reader, INI_LONG_NAME);
        } else {
            reader->is_probe_pending = reader->is_heading;
            return write_head(head, name, reader->is_heading);
        }
    }
    return nullptr;
}

/* Returns the location in the file of `plain`, which points into reader->plain_line. */
static const char *find_typed_position(const line_reader *reader, const char *plain) {
    size_t offset = (size_t)(plain - reader->plain_line.bytes);
    if (offset == reader->plain_line.length) {
        return reader->typed_line.bytes + reader->typed_line.length;
    }
    return reader->typed_line.bytes +
           (reader->is_ascii ? offset : normalize_find_typed_offset(reader->typed_line, offset));
}

/* Returns the start of the comment in the normalized `text`, or the end of `text`.
 * In `20;40` the `;` could be a separator, so it stays in the value, where the caller rejects it.
 * Format 1 defines an ASCII `;` or `#` followed by any non-ASCII text as a comment. */
static const char *find_comment(const line_reader *reader, const char *text) {
    const char *mark = text + strcspn(text, ";#");
    if (!*mark || mark == text || ascii_is_blank(mark[-1])) {
        return mark;
    }
    size_t list_length = strspn(mark, "0123456789;#, \t");
    if (mark[list_length] || !strpbrk(mark, "0123456789")) {
        return mark;
    }
    const char *typed_mark = find_typed_position(reader, mark);
    const char *typed_end = reader->typed_line.bytes + reader->typed_line.length;
    bool is_comment = *typed_mark == *mark && (size_t)(typed_end - typed_mark) != list_length;
    return is_comment ? mark : mark + list_length;
}

/* Sets the entry's text, value, comment and their offsets. Returns false if memory runs out. */
static bool parse_value(line_reader *reader) {
    ini_entry *entry = &reader->entry;
    const char *plain = reader->plain_line.bytes + reader->head_length;
    entry->comment = find_comment(reader, plain);
    entry->comment_start = (size_t)(find_typed_position(reader, entry->comment) - reader->file);
    if (reader->is_ascii && !*entry->comment) {
        entry->text = entry->value = skip_blanks(plain);
        entry->value_start = (size_t)(find_typed_position(reader, entry->text) - reader->file);
        entry->value_end = entry->comment_start;
        return true;
    }
    string_view text = string_view_trim(find_typed_position(reader, plain),
                                        reader->typed_line.bytes + reader->typed_line.length);
    string_view value = string_view_trim(plain, entry->comment);
    const char *value_end =
        value.length ? find_typed_position(reader, value.bytes + value.length) : text.bytes;
    entry->value_start = (size_t)(text.bytes - reader->file);
    entry->value_end = (size_t)(value_end - reader->file);
    text_buffer *strings = &reader->strings;
    text_buffer_clear(strings);
    text_buffer_append_bytes(strings, text.bytes, text.length);
    text_buffer_append_bytes(strings, "", 1);
    text_buffer_append_bytes(strings, value.bytes, value.length);
    if (strings->failed) {
        return false;
    }
    entry->text = strings->bytes;
    entry->value = strings->bytes + text.length + 1;
    return true;
}

static int handle_inih_entry(void *user, const char *section, const char *key, const char *) {
    line_reader *reader = user;
    reader->entry.section = section;
    reader->entry.key = reader->is_heading ? nullptr : key;
    if (!parse_value(reader)) {
        reader->status = INI_NO_MEMORY;
    } else if (!reader->visit(reader->user, &reader->entry)) {
        reader->status = INI_STOPPED;
    }
    return 1;
}

static ini_result run_reader(line_reader reader) {
    int inih_result = ini_parse_stream(read_next_head, &reader, handle_inih_entry, &reader);
    if (inih_result != 0 && reader.status == INI_OK) {
        reader.status = inih_result < 0 ? INI_NO_MEMORY : INI_BAD_LINE;
    }
    text_buffer_free(&reader.plain_line);
    text_buffer_free(&reader.strings);
    return (ini_result){reader.status, reader.entry.line};
}

ini_result ini_read_lenient(const void *bytes, size_t length, ini_visitor visit,
                            ini_error_handler on_error, void *user) {
    return run_reader((line_reader){
        .file = bytes, .length = length, .visit = visit, .on_error = on_error, .user = user});
}

ini_result ini_read_with_scanner(const void *bytes, size_t length, ini_visitor visit,
                                 ini_scanner scan, void *user) {
    return run_reader(
        (line_reader){.file = bytes, .length = length, .visit = visit, .scan = scan, .user = user});
}

ini_result ini_read(const void *bytes, size_t length, ini_visitor visit, void *user) {
    return ini_read_lenient(bytes, length, visit, nullptr, user);
}

const char *ini_get_status_message(ini_status status) {
    static const char *const TEXTS[] = {
        [INI_OK] = "no error",
        [INI_STOPPED] = "this line cannot be used",
        [INI_NOT_TEXT] = INI_NOT_TEXT_CAUSE,
        [INI_BAD_LINE] = INI_BAD_LINE_CAUSE,
        [INI_LONG_NAME] = INI_LONG_NAME_CAUSE,
        [INI_NO_MEMORY] = "out of memory",
    };
    return TEXTS[status];
}
