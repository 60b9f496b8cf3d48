#include "frontend-gl/ui/text_paragraph.h"

#include "base/utf8.h"
#include "frontend-gl/ui/font_fallback.h"

#include <string.h>
#include <utf8proc.h>

enum { REPLACEMENT_CHARACTER = 0xFFFD };

static void decode_text(text_paragraph *paragraph, const char *text) {
    const char *cursor = text;
    const char *end = text + strlen(text);
    utf8proc_int32_t break_state = 0;
    utf8proc_int32_t previous = 0;
    int length = 0;
    for (; cursor < end && length < PARAGRAPH_MAX_LENGTH; length++) {
        paragraph->byte_offsets[length] = (int)(cursor - text);
        int32_t code = utf8_decode_next(&cursor, end).code;
        code = code < 0 ? REPLACEMENT_CHARACTER : code;
        paragraph->code_points[length] = (uint32_t)code;
        paragraph->starts_grapheme[length] =
            length == 0 || utf8proc_grapheme_break_stateful(previous, code, &break_state);
        previous = code;
    }
    paragraph->byte_offsets[length] = (int)(cursor - text);
    paragraph->length = length;
    paragraph->is_truncated = cursor < end;
}

static void resolve_levels(text_paragraph *paragraph) {
    FriBidiBracketType brackets[PARAGRAPH_MAX_LENGTH];
    int length = paragraph->length;
    fribidi_get_bidi_types(paragraph->code_points, length, paragraph->bidi_types);
    fribidi_get_bracket_types(paragraph->code_points, length, paragraph->bidi_types, brackets);
    paragraph->direction = FRIBIDI_PAR_WLTR;
    if (!fribidi_get_par_embedding_levels_ex(paragraph->bidi_types, brackets, length,
                                             &paragraph->direction, paragraph->levels)) {
        memset(paragraph->levels, 0, sizeof paragraph->levels);
    }
}

/* A character without a specific script takes that of the preceding character. */
static void resolve_scripts(text_paragraph *paragraph) {
    hb_script_t current = HB_SCRIPT_COMMON;
    for (int i = 0; i < paragraph->length; i++) {
        hb_script_t script = font_get_script(paragraph->code_points[i]);
        current = font_is_specific_script(script) ? script : current;
        paragraph->scripts[i] = current;
    }
}

static int get_grapheme_length(const text_paragraph *paragraph, int first) {
    int end = first + 1;
    while (end < paragraph->length && !paragraph->starts_grapheme[end]) {
        end++;
    }
    return end - first;
}

static void set_faces(text_paragraph *paragraph, int first, int count, font_face *face) {
    for (int i = first; i < first + count; i++) {
        paragraph->faces[i] = face;
    }
}

static bool has_script(const text_paragraph *paragraph, hb_script_t script) {
    for (int i = 0; i < paragraph->length; i++) {
        if (paragraph->scripts[i] == script) {
            return true;
        }
    }
    return false;
}

/* The primary font covers only part of `script`. If any letter of it needs a fallback font, all of
 * them use that font, so that a word has one style. */
static void unify_script_faces(text_paragraph *paragraph, hb_script_t script) {
    font_face *fallback = nullptr;
    for (int i = 0; i < paragraph->length && !fallback; i++) {
        font_face *face = paragraph->faces[i];
        bool is_match = face && face->is_fallback && face->outlines &&
                        font_get_script(paragraph->code_points[i]) == script;
        fallback = is_match ? face : nullptr;
    }
    for (int i = 0, count = 0; fallback && i < paragraph->length; i += count) {
        count = get_grapheme_length(paragraph, i);
        if (font_get_script(paragraph->code_points[i]) == script &&
            font_has_cluster(fallback, paragraph->code_points + i, count)) {
            set_faces(paragraph, i, count, fallback);
        }
    }
}

static void select_faces(text_paragraph *paragraph, font_set *fonts) {
    for (int i = 0, count = 0; i < paragraph->length; i += count) {
        count = get_grapheme_length(paragraph, i);
        set_faces(paragraph, i, count,
                  font_select_face(fonts, paragraph->primary, paragraph->code_points + i, count));
    }
    unify_script_faces(paragraph, HB_SCRIPT_GREEK);
    unify_script_faces(paragraph, HB_SCRIPT_CYRILLIC);
    /* Japanese text keeps the primary font's Japanese forms of the ideographs. */
    if (!has_script(paragraph, HB_SCRIPT_HIRAGANA) && !has_script(paragraph, HB_SCRIPT_KATAKANA)) {
        unify_script_faces(paragraph, HB_SCRIPT_HAN);
    }
}

void paragraph_analyze(text_paragraph *paragraph, font_set *fonts, bool is_bold, const char *text) {
    paragraph->is_bold = is_bold;
    paragraph->primary = font_set_get_primary(fonts, is_bold);
    decode_text(paragraph, text);
    resolve_levels(paragraph);
    resolve_scripts(paragraph);
    select_faces(paragraph, fonts);
}

bool paragraph_is_right_to_left(const text_paragraph *paragraph) {
    return FRIBIDI_IS_RTL(paragraph->direction);
}
