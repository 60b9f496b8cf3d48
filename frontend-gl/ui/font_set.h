/* The two primary fonts, and the fallback fonts, each of which is read when first requested. */
#ifndef UI_FONT_SET_H
#define UI_FONT_SET_H

#include "base/error.h"
#include "os/file.h"

#include <freetype/freetype.h>
#include <hb.h>

enum { FONT_NAME_BYTES = 32 };

typedef enum font_status { FONT_UNLOADED, FONT_DOWNLOADING, FONT_LOADED, FONT_MISSING } font_status;

typedef struct font_face {
    char name[FONT_NAME_BYTES]; /* path below fonts/, without the suffix */
    font_status status;
    bool is_fallback;
    file_content content;
    hb_font_t *shaper;
    FT_Face outlines; /* FreeType face; nullptr if the glyphs are colour bitmaps */
} font_face;

typedef struct font_set font_set;

/* Loads the primary fonts from `data_directory`. Returns nullptr and sets `error` on failure. */
font_set *font_set_create(const char *data_directory, error_info *error);
void font_set_destroy(font_set *fonts);

font_face *font_set_get_primary(font_set *fonts, bool is_bold);
/* In a browser a primary font starts as a subset. Returns true if `face` is complete; otherwise
 * starts downloading it. */
bool font_set_request_complete_primary(font_set *fonts, font_face *face);
/* Returns the face of fonts/fallback/`name`.otf, with any status but FONT_UNLOADED. */
font_face *font_set_request_fallback(font_set *fonts, const char *name);
int font_set_count_loaded_fallbacks(const font_set *fonts);

/* Call once per frame. Increments the generation for each download that has ended. */
void font_set_poll_downloads(font_set *fonts);
/* Text that was laid out in an earlier generation may lack glyphs that are now available. */
int font_set_get_generation(const font_set *fonts);

bool font_has_glyph(const font_face *face, uint32_t code_point);

#endif
