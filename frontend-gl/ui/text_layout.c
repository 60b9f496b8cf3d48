#include "frontend-gl/ui/text_layout.h"

#include "frontend-gl/ui/line_break.h"

#include <stdlib.h>
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

/* Stroke weight per em that is added to the fallback fonts, whose one weight is lighter than both
 * primary fonts. */
static constexpr float REGULAR_ADDED_WEIGHT = 0.016F;
static constexpr float BOLD_ADDED_WEIGHT = 0.045F;

text_layout *layout_create(void) {
    text_layout *layout = calloc(1, sizeof *layout);
    if (layout) {
        layout->buffer = hb_buffer_create();
        init_line_breaking();
    }
    return layout;
}

void layout_destroy(text_layout *layout) {
    if (layout) {
        hb_buffer_destroy(layout->buffer);
    }
    free(layout);
}

int layout_get_added_weight(const text_layout *layout, const font_face *face) {
    float weight = layout->paragraph.is_bold ? BOLD_ADDED_WEIGHT : REGULAR_ADDED_WEIGHT;
    return face->is_fallback && face->outlines ? (int)(weight * (float)(layout->points * SUBPIXELS))
                                               : 0;
}

/* The characters from `first` up to `end`. */
typedef struct text_range {
    int first, end;
} text_range;

/* Moves the advance of each ligature in `run` from its first character to all of its graphemes. */
static void divide_ligature_advances(text_layout *layout, text_range run,
                                     const bool *starts_cluster) {
    const bool *starts_grapheme = layout->paragraph.starts_grapheme;
    for (int first = run.first, end = 0; first < run.end; first = end) {
        int grapheme_count = 1;
        for (end = first + 1; end < run.end && !starts_cluster[end]; end++) {
            grapheme_count += starts_grapheme[end];
        }
        int part = layout->advances[first] / grapheme_count;
        for (int i = first + 1; i < end; i++) {
            layout->advances[i] = starts_grapheme[i] ? part : 0;
            layout->advances[first] -= layout->advances[i];
        }
    }
}

/* Appends to `line` the glyphs of `run`, which has one level, face and script. `context` is the
 * range of the whole line, which determines how letters join. */
static void shape_run(text_layout *layout, text_line *line, text_range context, text_range run) {
    const text_paragraph *paragraph = &layout->paragraph;
    bool is_visible = paragraph->faces[run.first];
    font_face *face = is_visible ? paragraph->faces[run.first] : paragraph->primary;
    hb_buffer_t *buffer = layout->buffer;
    hb_buffer_clear_contents(buffer);
    hb_buffer_add_codepoints(buffer, paragraph->code_points + context.first,
                             context.end - context.first, (unsigned)(run.first - context.first),
                             run.end - run.first);
    hb_buffer_set_direction(buffer, FRIBIDI_LEVEL_IS_RTL(paragraph->levels[run.first])
                                        ? HB_DIRECTION_RTL
                                        : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer,
                         face->is_fallback ? paragraph->scripts[run.first] : HB_SCRIPT_COMMON);
    hb_font_set_scale(face->shaper, layout->points * SUBPIXELS, layout->points * SUBPIXELS);
    hb_shape(face->shaper, buffer, nullptr, 0);

    unsigned count = 0;
    const hb_glyph_info_t *glyphs = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t *positions = hb_buffer_get_glyph_positions(buffer, nullptr);
    bool starts_cluster[PARAGRAPH_MAX_LENGTH];
    for (int i = run.first; i < run.end; i++) {
        starts_cluster[i] = false;
        layout->advances[i] = 0;
    }
    for (unsigned i = 0; i < count; i++) {
        if (is_visible && layout->glyph_count < LAYOUT_MAX_GLYPHS) {
            layout->glyphs[layout->glyph_count++] =
                (text_glyph){face, glyphs[i].codepoint, line->advance + positions[i].x_offset,
                             positions[i].y_offset};
            line->glyph_count++;
        }
        int advance = positions[i].x_advance;
        advance += advance ? layout_get_added_weight(layout, face) : 0;
        int index = context.first + (int)glyphs[i].cluster;
        starts_cluster[index] = true;
        layout->advances[index] += advance;
        line->advance += advance;
    }
    divide_ligature_advances(layout, run, starts_cluster);
}

static bool is_same_run(const text_paragraph *paragraph, int a, int b) {
    const font_face *face = paragraph->faces[a];
    /* The primary fonts need no script-specific shaping, and kern across scripts. */
    bool depends_on_script = face && face->is_fallback;
    return abs(a - b) == 1 && face == paragraph->faces[b] &&
           paragraph->levels[a] == paragraph->levels[b] &&
           (!depends_on_script || paragraph->scripts[a] == paragraph->scripts[b]);
}

static void append_line(text_layout *layout, text_range range) {
    text_paragraph *paragraph = &layout->paragraph;
    FriBidiStrIndex visual_order[PARAGRAPH_MAX_LENGTH];
    for (int i = range.first; i < range.end; i++) {
        visual_order[i] = i;
    }
    text_line *line = &layout->lines[layout->line_count++];
    *line = (text_line){.first_glyph = layout->glyph_count};
    if (!fribidi_reorder_line(0, paragraph->bidi_types, range.end - range.first, range.first,
                              paragraph->direction, paragraph->levels, nullptr, visual_order)) {
        return;
    }
    for (int first = range.first, end = first; first < range.end; first = end) {
        do {
            end++;
        } while (end < range.end &&
                 is_same_run(paragraph, visual_order[end - 1], visual_order[end]));
        int left = visual_order[first];
        int right = visual_order[end - 1];
        int x = line->advance;
        shape_run(layout, line, range,
                  left < right ? (text_range){left, right + 1} : (text_range){right, left + 1});
        for (int i = first; i < end; i++) {
            layout->lefts[visual_order[i]] = x;
            x += layout->advances[visual_order[i]];
        }
    }
}

void layout_shape_text(text_layout *layout, font_set *fonts, bool is_bold, int points,
                       const char *text) {
    uint64_t hash = XXH3_64bits_withSeed(text, strlen(text),
                                         2 * (uint64_t)font_set_get_generation(fonts) + is_bold);
    if (hash != layout->source_hash) {
        paragraph_analyze(&layout->paragraph, fonts, is_bold, text);
        layout->source_hash = hash;
    }
    layout->points = points;
    layout->line_count = layout->glyph_count = 0;
    append_line(layout, (text_range){0, layout->paragraph.length});
}

static int count_fitting_characters(const text_layout *layout, int first, int width) {
    int end = first;
    for (int x = 0; end < layout->paragraph.length; end++) {
        x += layout->advances[end];
        if (x / SUBPIXELS > width) {
            break;
        }
    }
    return end - first;
}

bool layout_wrap_lines(text_layout *layout, const char *text, int width, int max_line_count) {
    const text_paragraph *paragraph = &layout->paragraph;
    text_range ranges[LAYOUT_MAX_LINES];
    int line_count = 0;
    for (int first = 0; first < paragraph->length;) {
        if (line_count >= max_line_count || line_count == LAYOUT_MAX_LINES) {
            return false;
        }
        int offset = paragraph->byte_offsets[first];
        offset +=
            (int)find_line_break(text + offset, count_fitting_characters(layout, first, width));
        int end = first + 1;
        while (end < paragraph->length && paragraph->byte_offsets[end] < offset) {
            end++;
        }
        ranges[line_count++] = (text_range){first, end};
        for (first = end; first < paragraph->length && paragraph->code_points[first] == ' ';) {
            first++;
        }
    }
    layout->line_count = layout->glyph_count = 0;
    for (int i = 0; i < line_count; i++) {
        append_line(layout, ranges[i]);
    }
    return true;
}

int layout_get_caret_x(const text_layout *layout, int index) {
    if (layout->paragraph.length == 0) {
        return 0;
    }
    /* The caret is at the trailing edge of the preceding character, if there is one. */
    int character = index > 0 ? index - 1 : 0;
    bool is_right_edge = FRIBIDI_LEVEL_IS_RTL(layout->paragraph.levels[character]) == (index == 0);
    return layout->lefts[character] + (is_right_edge ? layout->advances[character] : 0);
}

int layout_find_caret_index(const text_layout *layout, int x) {
    int nearest = 0;
    for (int i = 1; i <= layout->paragraph.length; i++) {
        if ((i == layout->paragraph.length || layout->paragraph.starts_grapheme[i]) &&
            abs(layout_get_caret_x(layout, i) - x) <=
                abs(layout_get_caret_x(layout, nearest) - x)) {
            nearest = i;
        }
    }
    return nearest;
}
