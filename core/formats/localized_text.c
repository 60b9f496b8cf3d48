#include "core/formats/localized_text.h"

#include <string.h>

static char normalize_language_character(char character) {
    character = ascii_to_lower(character);
    bool is_alphanumeric =
        (character >= 'a' && character <= 'z') || (character >= '0' && character <= '9');
    return (char)(is_alphanumeric ? character : '-');
}

bool mbi_is_valid_language(const char *language) {
    size_t length = strspn(language, "abcdefghijklmnopqrstuvwxyz0123456789-_");
    return length > 0 && length < MB_LANGUAGE_BYTES && !language[length];
}

void mbi_copy_language(char target[MB_LANGUAGE_BYTES], const char *language) {
    size_t length = strnlen(language, MB_LANGUAGE_BYTES - 1);
    for (size_t i = 0; i < length; i++) {
        target[i] = normalize_language_character(language[i]);
    }
    target[length] = '\0';
}

int mbi_find_localized_text(const mb_description *description, string_view language) {
    for (int i = 0; i < description->wording_count && i < MB_MAX_LANGUAGES; i++) {
        const char *candidate = description->wordings[i].language;
        bool is_same = strnlen(candidate, MB_LANGUAGE_BYTES) == language.length;
        for (size_t index = 0; is_same && index < language.length; index++) {
            is_same = normalize_language_character(candidate[index]) ==
                      normalize_language_character(language.bytes[index]);
        }
        if (is_same) {
            return i;
        }
    }
    return MB_NONE;
}

static const char *select_localized_text(const mb_description *description, const char *language,
                                         bool is_tip) {
    language = language ? language : "";
    const size_t lengths[] = {strlen(language), strcspn(language, "-_"), 0};
    for (size_t i = 0; i < sizeof lengths / sizeof *lengths; i++) {
        int index = mbi_find_localized_text(description, (string_view){language, lengths[i]});
        if (index != MB_NONE) {
            const mb_wording *entry = &description->wordings[index];
            const char *text = is_tip ? entry->tip : entry->name;
            if (*text) {
                return text;
            }
        }
    }
    return "";
}

const char *mb_description_name(const mb_description *description, const char *language) {
    return select_localized_text(description, language, false);
}

const char *mb_description_tip(const mb_description *description, const char *language) {
    return select_localized_text(description, language, true);
}
