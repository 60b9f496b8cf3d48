#include "os/file_names.h"

#include "os/path.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <utf8proc.h>

/* These key bytes sort before every printable character, so that "a" < "a.ini" < "a 2.ini". */
static const char KEY_SEPARATOR[] = "\1";
static const char KEY_PERIOD[] = "\2";

static const char *const IGNORED_NAMES[] = {
    /* Windows */
    "desktop.ini", "Thumbs.db", "ehthumbs.db", "$RECYCLE.BIN", "RECYCLER",
    "System Volume Information",
    /* macOS */
    "__MACOSX", "Icon\r", "Network Trash Folder", "Temporary Items",
    /* Synology and QNAP file servers */
    "@eaDir", "#recycle", "#snapshot", "@Recycle", "@Recently-Snapshot", "@__thumb"};
static const char *const IGNORED_PREFIXES[] = {".", "~$", "~syncthing~"};
static const char *const IGNORED_SUFFIXES[] = {"~",        ".tmp",        ".part",
                                               ".partial", ".crdownload", ".!sync"};

bool file_name_is_ignored(const char *name) {
    bool is_ignored = false;
    for (size_t i = 0; i < sizeof IGNORED_NAMES / sizeof *IGNORED_NAMES; i++) {
        is_ignored |= strcasecmp(name, IGNORED_NAMES[i]) == 0;
    }
    for (size_t i = 0; i < sizeof IGNORED_PREFIXES / sizeof *IGNORED_PREFIXES; i++) {
        is_ignored |= strncmp(name, IGNORED_PREFIXES[i], strlen(IGNORED_PREFIXES[i])) == 0;
    }
    for (size_t i = 0; i < sizeof IGNORED_SUFFIXES / sizeof *IGNORED_SUFFIXES; i++) {
        is_ignored |= path_has_suffix(name, IGNORED_SUFFIXES[i]);
    }
    return is_ignored;
}

bool file_name_has_any_suffix(const char *name, const char *const *suffixes) {
    bool has_suffix = !suffixes;
    for (; !has_suffix && *suffixes; suffixes++) {
        has_suffix = path_has_suffix(name, *suffixes);
    }
    return has_suffix;
}

/* Appends '0', the digit count plus one and the significant digits of the number at `text`, so that
 * a shorter number sorts first. Returns the end of the number. */
static const char *append_number_key(text_buffer *key, const char *text) {
    text += strspn(text, "0");
    size_t digit_count = strspn(text, "0123456789");
    const char header[] = {'0', (char)(digit_count < UCHAR_MAX ? digit_count + 1 : UCHAR_MAX)};
    text_buffer_append_bytes(key, header, sizeof header);
    text_buffer_append_bytes(key, text, digit_count);
    return text + digit_count;
}

void file_name_append_sort_key(text_buffer *key, const char *name) {
    char *folded = (char *)utf8proc_NFKC_Casefold((const utf8proc_uint8_t *)name);
    for (const char *text = folded ? folded : name; *text;) {
        size_t length = strcspn(text, ".0123456789");
        text_buffer_append_bytes(key, text, length);
        text += length;
        if (*text == '.') {
            text_buffer_append_string(key, KEY_PERIOD);
            text++;
        } else if (*text) {
            text = append_number_key(key, text);
        }
    }
    free(folded);
    text_buffer_append_string(key, KEY_SEPARATOR);
    text_buffer_append_string(key, name);
    text_buffer_append_string(key, KEY_SEPARATOR);
}
