#include "frontend-gl/ui/line_break.h"

#include "base/utf8.h"

#include <linebreak.h>
#include <string.h>
#include <utf8proc.h>

/* A paragraph's last line is given at least this many characters, to avoid a widow such as "す。".
 */
enum { MIN_LAST_LINE_CHARACTERS = 5 };

/* Strict Japanese typesetting forbids SMALL_KANA at the start of a line. libunibreak 1.1 has only
 * the normal rules, which allow them. */
static const char SMALL_KANA[] = "ーぁぃぅぇぉっゃゅょァィゥェォッャュョ";
/* Thai and Lao have no spaces between words, and finding words takes a dictionary. Each of these
 * vowels starts a syllable, so a line may break before it. */
static const char LEADING_VOWELS[] = "เแโใไເແໂໃໄ";
/* UTF-8 length of each character in SMALL_KANA and LEADING_VOWELS. */
enum { SET_CHARACTER_BYTES = 3 };

static bool starts_with_any(const char *text, const char *characters) {
    for (; *characters; characters += SET_CHARACTER_BYTES) {
        if (strncmp(text, characters, SET_CHARACTER_BYTES) == 0) {
            return true;
        }
    }
    return false;
}

/* Returns the end of the grapheme cluster at `text`, and adds its code points to `count`. */
static const char *skip_grapheme(const char *text, const char *end, int *count) {
    utf8proc_int32_t state = 0;
    int32_t previous = utf8_decode_next(&text, end).code;
    for (++*count; text < end; ++*count) {
        const char *next = text;
        int32_t code = utf8_decode_next(&next, end).code;
        if (utf8proc_grapheme_break_stateful(previous, code, &state)) {
            break;
        }
        previous = code;
        text = next;
    }
    return text;
}

size_t find_grapheme_start(const char *text, size_t offset) {
    const char *end = text + strlen(text);
    const char *start = text;
    for (int count = 0; start < end;) {
        const char *next = skip_grapheme(start, end, &count);
        if ((size_t)(next - text) > offset) {
            break;
        }
        start = next;
    }
    return (size_t)(start - text);
}

void init_line_breaking(void) {
    init_linebreak();
}

/* Returns `max_characters`, reduced if the remaining characters would be too few for a line. */
static int reserve_last_line(int character_count, int max_characters) {
    int remainder = character_count - max_characters;
    bool is_widow = remainder > 0 && remainder < MIN_LAST_LINE_CHARACTERS;
    return is_widow && max_characters > 2 * MIN_LAST_LINE_CHARACTERS
               ? character_count - MIN_LAST_LINE_CHARACTERS
               : max_characters;
}

size_t find_line_break(const char *text, int max_characters) {
    char breaks[MAX_LINE_BYTES]; /* breaks[i] classifies the position after text[i] */
    size_t length = strnlen(text, sizeof breaks);

    set_linebreaks_utf8((const utf8_t *)text, length, "ja", breaks);
    int character_count = 0;
    for (size_t i = 0; i < length; i++) {
        character_count += breaks[i] != LINEBREAK_INSIDEACHAR;
    }
    int max_count = reserve_last_line(character_count, max_characters);
    int count = 0;
    size_t content_end = 0;
    size_t break_end = 0;
    for (size_t start = 0, end = 0; start < length; start = end) {
        end = (size_t)(skip_grapheme(text + start, text + length, &count) - text);
        if (text[start] != ' ' || content_end == 0) {
            if (count > max_count && content_end > 0) {
                break;
            }
            content_end = end;
        }
        bool can_break = breaks[end - 1] == LINEBREAK_NOBREAK
                             ? starts_with_any(text + end, LEADING_VOWELS)
                             : !starts_with_any(text + end, SMALL_KANA);
        break_end = can_break || end == length ? content_end : break_end;
    }
    return break_end ? break_end : content_end;
}
