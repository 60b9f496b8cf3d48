/* A paragraph's characters with their directions (UAX #9), scripts and fonts. None of these depend
 * on the font size or on where lines break. Indices count code points. */
#ifndef UI_TEXT_PARAGRAPH_H
#define UI_TEXT_PARAGRAPH_H

#include "frontend-gl/ui/font_set.h"

#include <fribidi.h>

enum { PARAGRAPH_MAX_LENGTH = 4096 };

typedef struct text_paragraph {
    int length;
    bool is_truncated; /* true if the text had more than PARAGRAPH_MAX_LENGTH code points */
    bool is_bold;
    font_face *primary;
    FriBidiParType direction;
    uint32_t code_points[PARAGRAPH_MAX_LENGTH];
    FriBidiCharType bidi_types[PARAGRAPH_MAX_LENGTH];
    FriBidiLevel levels[PARAGRAPH_MAX_LENGTH];
    hb_script_t scripts[PARAGRAPH_MAX_LENGTH];
    /* Face of each character; nullptr while its font is being downloaded. */
    font_face *faces[PARAGRAPH_MAX_LENGTH];
    bool starts_grapheme[PARAGRAPH_MAX_LENGTH];
    int byte_offsets[PARAGRAPH_MAX_LENGTH + 1];
} text_paragraph;

/* Fills `paragraph` from the UTF-8 `text`, loading the fallback fonts that it needs. */
void paragraph_analyze(text_paragraph *paragraph, font_set *fonts, bool is_bold, const char *text);
bool paragraph_is_right_to_left(const text_paragraph *paragraph);

#endif
