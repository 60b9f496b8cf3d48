#include "frontend-gl/ui/font_fallback.h"

#include <utf8proc.h>

enum {
    TEXT_SELECTOR = 0xFE0E,
    EMOJI_SELECTOR = 0xFE0F,
    COMBINING_KEYCAP = 0x20E3,
    FIRST_SUPPLEMENTARY_EMOJI = 0x1F000,
    /* From this code point on, each block in the range has one script and a letter at
     * BLOCK_LETTER_OFFSET. */
    FIRST_SCRIPT_BLOCK = 0x600,
    SCRIPT_BLOCKS_END = 0x1100,
    BLOCK_SIZE = 0x80,
    BLOCK_LETTER_OFFSET = 0x28
};

/* The fonts that are tried, in this order, after the font of a character's script. */
static const struct {
    uint32_t first, last;
    const char *name;
} SHARED_FONTS[] = {
    {0x2E80, 0x33FF, "cjk-symbols"}, {0xFE10, 0xFFEF, "cjk-symbols"},
    {0x00A0, 0x218F, "Latn"},        {0x2000, 0x2BFF, "symbols"},
    {0x2000, 0x2BFF, "symbols2"},    {0x2000, 0x2BFF, "math"},
    {0x2000, 0x2BFF, "cjk-symbols"}, {0x1D400, 0x1D7FF, "math"},
    {0x1F000, 0x1FBFF, "symbols2"},  {0x1F100, 0x1F7FF, "symbols"},
};

hb_script_t font_get_script(uint32_t code_point) {
    return hb_unicode_script(hb_unicode_funcs_get_default(), code_point);
}

bool font_is_specific_script(hb_script_t script) {
    return script != HB_SCRIPT_COMMON && script != HB_SCRIPT_INHERITED &&
           script != HB_SCRIPT_UNKNOWN;
}

static const utf8proc_property_t *get_properties(uint32_t code_point) {
    return utf8proc_get_property((utf8proc_int32_t)code_point);
}

bool font_has_cluster(const font_face *face, const uint32_t *code_points, int count) {
    for (int i = 0; i < count; i++) {
        const utf8proc_property_t *properties = get_properties(code_points[i]);
        bool is_visible = !properties->ignorable && properties->category != UTF8PROC_CATEGORY_CC;
        if (is_visible && !font_has_glyph(face, code_points[i])) {
            return false;
        }
    }
    return true;
}

static bool is_pictographic(uint32_t code_point) {
    unsigned break_class = get_properties(code_point)->boundclass;
    return break_class == UTF8PROC_BOUNDCLASS_EXTENDED_PICTOGRAPHIC ||
           break_class == UTF8PROC_BOUNDCLASS_REGIONAL_INDICATOR;
}

static bool has_emoji_presentation(const uint32_t *code_points, int count) {
    uint32_t base = code_points[0];
    uint32_t modifier = count > 1 ? code_points[1] : 0;
    if (modifier == TEXT_SELECTOR || modifier == EMOJI_SELECTOR || modifier == COMBINING_KEYCAP) {
        return modifier != TEXT_SELECTOR;
    }
    /* Unicode gives every character with default emoji presentation the width of an ideograph. */
    bool is_wide = get_properties(base)->charwidth == 2;
    return base >= FIRST_SUPPLEMENTARY_EMOJI
               ? is_pictographic(base) || (is_wide && font_get_script(base) == HB_SCRIPT_COMMON)
               : is_pictographic(base) && is_wide;
}

/* Returns the script whose font has `code_point`. The Arabic comma, for example, has the script
 * Common but is in the Arabic font. */
static hb_script_t get_font_script(uint32_t code_point) {
    hb_script_t script = font_get_script(code_point);
    bool is_in_script_block = code_point >= FIRST_SCRIPT_BLOCK && code_point < SCRIPT_BLOCKS_END;
    return font_is_specific_script(script) || !is_in_script_block
               ? script
               : font_get_script(code_point - code_point % BLOCK_SIZE + BLOCK_LETTER_OFFSET);
}

typedef struct face_search {
    font_set *fonts;
    const uint32_t *code_points;
    int count;
    font_face *result;
} face_search;

/* Returns true, having set search->result, if the font `name` ends the search. */
static bool try_fallback(face_search *search, const char *name) {
    font_face *face = font_set_request_fallback(search->fonts, name);
    bool is_downloading = face->status == FONT_DOWNLOADING;
    if (is_downloading || font_has_cluster(face, search->code_points, search->count)) {
        search->result = is_downloading ? nullptr : face;
        return true;
    }
    return false;
}

static bool try_text_fallbacks(face_search *search) {
    uint32_t base = search->code_points[0];
    hb_script_t script = get_font_script(base);
    char tag[sizeof(hb_tag_t) + 1] = {};
    hb_tag_to_string(hb_script_to_iso15924_tag(script), tag);
    if (font_is_specific_script(script) && try_fallback(search, tag)) {
        return true;
    }
    for (size_t i = 0; i < sizeof SHARED_FONTS / sizeof *SHARED_FONTS; i++) {
        if (base >= SHARED_FONTS[i].first && base <= SHARED_FONTS[i].last &&
            try_fallback(search, SHARED_FONTS[i].name)) {
            return true;
        }
    }
    return is_pictographic(base) && try_fallback(search, "emoji");
}

font_face *font_select_face(font_set *fonts, font_face *primary, const uint32_t *code_points,
                            int count) {
    face_search search = {fonts, code_points, count, primary};
    if ((has_emoji_presentation(code_points, count) && try_fallback(&search, "emoji")) ||
        font_has_cluster(primary, code_points, count)) {
        return search.result;
    }
    if (!font_set_request_complete_primary(fonts, primary)) {
        return nullptr;
    }
    if (try_text_fallbacks(&search) || count == 1) {
        return search.result;
    }
    /* No font has the whole cluster, so the font is selected by the base character. */
    search.count = 1;
    if (!font_has_cluster(primary, code_points, 1)) {
        try_text_fallbacks(&search);
    }
    return search.result;
}
