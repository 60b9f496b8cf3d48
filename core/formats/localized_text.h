/* Language codes, which are compared ignoring letter case and treating `_` as `-`. */
#ifndef CORE_FORMATS_LOCALIZED_TEXT_H
#define CORE_FORMATS_LOCALIZED_TEXT_H

#include "base/string_view.h"
#include "mobyrinth.h"

bool mbi_is_valid_language(const char *language);
/* Copies `language` to `target` in canonical form: lower case, with `-` for any character other
 * than a letter or digit. */
void mbi_copy_language(char target[MB_LANGUAGE_BYTES], const char *language);
/* Returns the index in description->wordings of exactly `language`, or MB_NONE. */
int mbi_find_localized_text(const mb_description *description, string_view language);

#endif
