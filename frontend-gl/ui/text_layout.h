/* Shapes a paragraph into lines of positioned glyphs. Indices count code points. Positions are in
 * subpixels, with y upward from the baseline. */
#ifndef UI_TEXT_LAYOUT_H
#define UI_TEXT_LAYOUT_H

#include "frontend-gl/ui/text_paragraph.h"

enum { SUBPIXELS = 64, LAYOUT_MAX_LINES = 32, LAYOUT_MAX_GLYPHS = 2 * PARAGRAPH_MAX_LENGTH };

typedef struct text_glyph {
    font_face *face;
    uint32_t index; /* glyph index in `face` */
    int x, y;
} text_glyph;

typedef struct text_line {
    int first_glyph, glyph_count;
    int advance;
} text_line;

typedef struct text_layout {
    text_paragraph paragraph;
    int points;
    int line_count, glyph_count;
    text_line lines[LAYOUT_MAX_LINES];
    text_glyph glyphs[LAYOUT_MAX_GLYPHS]; /* glyphs, in visual order within each line */
    /* The horizontal extent of each character in its line. The graphemes of a ligature divide its
     * advance evenly, and only the first character of a grapheme has an advance. */
    int lefts[PARAGRAPH_MAX_LENGTH], advances[PARAGRAPH_MAX_LENGTH];
    uint64_t source_hash; /* hash of the arguments from which `paragraph` was analyzed */
    hb_buffer_t *buffer;
} text_layout;

/* Returns nullptr if allocation fails. */
text_layout *layout_create(void);
void layout_destroy(text_layout *layout);

/* Lays `text` out as one line at a font size of `points` pixels. Allocates nothing if the preceding
 * call had the same `text` and `is_bold`. */
void layout_shape_text(text_layout *layout, font_set *fonts, bool is_bold, int points,
                       const char *text);
/* Breaks the line of `text` that layout_shape_text made into lines of at most `width` pixels.
 * Returns false if that takes more than `max_line_count` lines. */
bool layout_wrap_lines(text_layout *layout, const char *text, int width, int max_line_count);

/* Returns the stroke width that is added to the glyphs of `face` to match the primary font. */
int layout_get_added_weight(const text_layout *layout, const font_face *face);

/* Returns the x coordinate of the caret before the character `index` of a one-line layout. */
int layout_get_caret_x(const text_layout *layout, int index);
/* Returns the grapheme boundary whose caret is nearest to `x`. */
int layout_find_caret_index(const text_layout *layout, int x);

#endif
