/* Selects the font for a grapheme cluster. make/fonts.mk builds the files that are named here. */
#ifndef UI_FONT_FALLBACK_H
#define UI_FONT_FALLBACK_H

#include "frontend-gl/ui/font_set.h"

/* Returns the face for the cluster of `count` `code_points`: `primary` if it has the glyphs or no
 * fallback has them, and nullptr while a font that may have them is being downloaded. */
font_face *font_select_face(font_set *fonts, font_face *primary, const uint32_t *code_points,
                            int count);
/* Returns whether `face` has a glyph for each visible one of the `count` `code_points`. */
bool font_has_cluster(const font_face *face, const uint32_t *code_points, int count);

hb_script_t font_get_script(uint32_t code_point);
/* Returns false for the values that punctuation, combining marks and unassigned characters have. */
bool font_is_specific_script(hb_script_t script);

#endif
