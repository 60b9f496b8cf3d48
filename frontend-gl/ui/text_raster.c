#include "frontend-gl/ui/text_raster.h"

#include "frontend-gl/ui/ui.h"

#include <SDL_stdinc.h>
#include <freetype/ftoutln.h>
#include <freetype/ftstroke.h>
#include <hb-ot.h>

#ifndef __clang_analyzer__
#define STB_IMAGE_RESIZE_IMPLEMENTATION
#endif
#include <stb_image_resize.h>

/* Until resolve_coverage runs, these channels of the image accumulate coverage. */
enum { FILL_CHANNEL, OUTLINE_CHANNEL, ALPHA_CHANNEL = 3 };

static int floor_to_pixels(FT_Pos subpixels) {
    return (int)((subpixels & -SUBPIXELS) / SUBPIXELS);
}

static int ceil_to_pixels(FT_Pos subpixels) {
    return floor_to_pixels(subpixels + SUBPIXELS - 1);
}

static FT_Face get_sized_outlines(const text_layout *layout, const font_face *face) {
    if (face->outlines->size->metrics.y_ppem != layout->points) {
        FT_Set_Char_Size(face->outlines, 0, (FT_F26Dot6)layout->points * SUBPIXELS, 0, 0);
    }
    return face->outlines;
}

int raster_get_line_pitch(const text_layout *layout) {
    FT_Face face = get_sized_outlines(layout, layout->paragraph.primary);
    return ceil_to_pixels(FT_MulFix(face->ascender - face->descender, face->size->metrics.y_scale));
}

static int get_ascent(const text_layout *layout) {
    FT_Face face = get_sized_outlines(layout, layout->paragraph.primary);
    return ceil_to_pixels(FT_MulFix(face->ascender, face->size->metrics.y_scale));
}

/* Returns the face's glyph slot with the outline of `glyph` at its position, or nullptr. */
static FT_GlyphSlot load_outline(const text_layout *layout, const text_glyph *glyph) {
    FT_Face face = get_sized_outlines(layout, glyph->face);
    if (FT_Load_Glyph(face, glyph->index, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP) != 0 ||
        face->glyph->outline.n_points == 0) {
        return nullptr;
    }
    FT_Outline *outline = &face->glyph->outline;
    if (glyph->face->is_fallback) {
        /* Joined letters and combining marks need subpixel positions. */
        int weight = layout_get_added_weight(layout, glyph->face);
        FT_Outline_Embolden(outline, weight);
        FT_Outline_Translate(outline, glyph->x, glyph->y - weight / 2);
    } else {
        FT_Outline_Translate(outline, (FT_Pos)floor_to_pixels(glyph->x) * SUBPIXELS,
                             (FT_Pos)ceil_to_pixels(glyph->y) * SUBPIXELS);
    }
    return face->glyph;
}

/* Returns the bounds of `glyph` relative to the start of the baseline. */
static text_bounds measure_glyph(const text_layout *layout, const text_glyph *glyph) {
    FT_BBox box = {};
    hb_glyph_extents_t extents;
    if (glyph->face->outlines) {
        FT_GlyphSlot slot = load_outline(layout, glyph);
        if (slot) {
            FT_Outline_Get_CBox(&slot->outline, &box);
        }
    } else if (hb_font_get_glyph_extents(glyph->face->shaper, glyph->index, &extents)) {
        int left = glyph->x + extents.x_bearing;
        int top = glyph->y + extents.y_bearing;
        int x = floor_to_pixels(left);
        int y = -ceil_to_pixels(top);
        return (text_bounds){x, y, x + ceil_to_pixels(extents.width),
                             y + ceil_to_pixels(-extents.height)};
    }
    return (text_bounds){floor_to_pixels(box.xMin), -ceil_to_pixels(box.yMax),
                         ceil_to_pixels(box.xMax), -floor_to_pixels(box.yMin)};
}

text_bounds raster_measure_line(const text_layout *layout, int line_index) {
    const text_line *line = &layout->lines[line_index];
    int ascent = get_ascent(layout);
    text_bounds bounds = {0, 0, floor_to_pixels(line->advance), raster_get_line_pitch(layout)};
    for (int i = 0; i < line->glyph_count; i++) {
        text_bounds glyph = measure_glyph(layout, &layout->glyphs[line->first_glyph + i]);
        bounds = (text_bounds){
            SDL_min(bounds.left, glyph.left), SDL_min(bounds.top, ascent + glyph.top),
            SDL_max(bounds.right, glyph.right), SDL_max(bounds.bottom, ascent + glyph.bottom)};
    }
    return bounds;
}

typedef struct raster_target {
    render_image *image, *colour_image;
    FT_Stroker stroker;     /* outline stroker; nullptr if the text has no outline */
    int origin_x, baseline; /* origin of the current line, in image pixels */
    int channel;
} raster_target;

static uint8_t *get_pixel(const render_image *image, int x, int y) {
    return image->pixels + ((size_t)y * (size_t)image->width + (size_t)x) * IMAGE_CHANNELS;
}

static void add_spans(int y, int count, const FT_Span *spans, void *user_data) {
    const raster_target *target = user_data;
    for (int i = 0; i < count; i++) {
        uint8_t *value = get_pixel(target->image, spans[i].x, -1 - y) + target->channel;
        for (int x = 0; x < spans[i].len; x++, value += IMAGE_CHANNELS) {
            *value = (uint8_t)SDL_min(UINT8_MAX, *value + spans[i].coverage);
        }
    }
}

static void fill_outline(raster_target *target, FT_Library library, FT_Outline *outline,
                         int channel) {
    target->channel = channel;
    FT_Outline_Render(library, outline,
                      &(FT_Raster_Params){
                          .flags = FT_RASTER_FLAG_AA | FT_RASTER_FLAG_DIRECT | FT_RASTER_FLAG_CLIP,
                          .gray_spans = add_spans,
                          .user = target,
                          .clip_box = {0, -target->image->height, target->image->width, 0}});
}

static void draw_outline_glyph(const text_layout *layout, const text_glyph *glyph,
                               raster_target *target) {
    FT_GlyphSlot slot = load_outline(layout, glyph);
    if (!slot) {
        return;
    }
    FT_Outline_Translate(&slot->outline, (FT_Pos)target->origin_x * SUBPIXELS,
                         (FT_Pos)-target->baseline * SUBPIXELS);
    fill_outline(target, slot->library, &slot->outline, FILL_CHANNEL);
    FT_Glyph stroked = nullptr;
    if (target->stroker && FT_Get_Glyph(slot, &stroked) == 0 &&
        FT_Glyph_Stroke(&stroked, target->stroker, true) == 0) {
        fill_outline(target, slot->library, &((FT_OutlineGlyph)stroked)->outline, OUTLINE_CHANNEL);
    }
    FT_Done_Glyph(stroked);
}

/* Copies the visible pixels of `source` that lie within `image` to the position `left`, `top`. */
static void copy_visible_pixels(const render_image *image, const render_image *source, int left,
                                int top) {
    for (int y = SDL_max(0, -top); y < SDL_min(source->height, image->height - top); y++) {
        for (int x = SDL_max(0, -left); x < SDL_min(source->width, image->width - left); x++) {
            const uint8_t *pixel = get_pixel(source, x, y);
            if (pixel[ALPHA_CHANNEL]) {
                SDL_memcpy(get_pixel(image, left + x, top + y), pixel, IMAGE_CHANNELS);
            }
        }
    }
}

static void draw_colour_glyph(const text_layout *layout, const text_glyph *glyph,
                              const raster_target *target) {
    text_bounds bounds = measure_glyph(layout, glyph);
    hb_blob_t *png = hb_ot_color_glyph_reference_png(glyph->face->shaper, glyph->index);
    unsigned size = 0;
    const char *bytes = hb_blob_get_data(png, &size);
    render_image decoded = {};
    render_image scaled = {};
    error_info error;
    if (size > 0 && image_decode(&decoded, glyph->face->name, bytes, size, &error) &&
        image_create(&scaled, bounds.right - bounds.left, bounds.bottom - bounds.top, nullptr, 0) &&
        stbir_resize_uint8_srgb(decoded.pixels, decoded.width, decoded.height, 0, scaled.pixels,
                                scaled.width, scaled.height, 0, IMAGE_CHANNELS, ALPHA_CHANNEL, 0) &&
        (target->colour_image->pixels || image_create(target->colour_image, target->image->width,
                                                      target->image->height, nullptr, 0))) {
        copy_visible_pixels(target->colour_image, &scaled, target->origin_x + bounds.left,
                            target->baseline + bounds.top);
    }
    image_free(&scaled);
    image_free(&decoded);
    hb_blob_destroy(png);
}

static void draw_line(const text_layout *layout, const text_line *line, raster_target *target) {
    enum { MAX_GLYPH_EMS = 8 };
    int margin = MAX_GLYPH_EMS * layout->points;
    for (int i = 0; i < line->glyph_count; i++) {
        const text_glyph *glyph = &layout->glyphs[line->first_glyph + i];
        int x = target->origin_x + floor_to_pixels(glyph->x);
        if (x < -margin || x > target->image->width + margin) {
            continue;
        }
        if (glyph->face->outlines) {
            draw_outline_glyph(layout, glyph, target);
        } else {
            draw_colour_glyph(layout, glyph, target);
        }
    }
}

static uint8_t blend_toward_white(int value, int coverage) {
    return (uint8_t)(value + (UINT8_MAX - value) * coverage / UINT8_MAX);
}

/* Replaces the two coverage channels with the colour of white glyphs over `background`. */
static void resolve_coverage(const render_image *image, canvas_colour background) {
    const uint8_t *end = get_pixel(image, 0, image->height);
    for (uint8_t *pixel = image->pixels; pixel < end; pixel += IMAGE_CHANNELS) {
        int fill = pixel[FILL_CHANNEL];
        pixel[ALPHA_CHANNEL] = blend_toward_white(pixel[OUTLINE_CHANNEL], fill);
        pixel[0] = blend_toward_white(background.r, fill);
        pixel[1] = blend_toward_white(background.g, fill);
        pixel[2] = blend_toward_white(background.b, fill);
    }
}

void raster_draw_layout(const text_layout *layout, text_raster_desc desc, render_image *image,
                        render_image *colour_image) {
    text_bounds bounds[LAYOUT_MAX_LINES] = {};
    int pitch = raster_get_line_pitch(layout);
    int width = 0;
    int bottom = 0;
    for (int i = 0; i < layout->line_count; i++) {
        bounds[i] =
            desc.window_width > 0
                ? (text_bounds){desc.window_left, 0, desc.window_left + desc.window_width, pitch}
                : raster_measure_line(layout, i);
        width = SDL_max(width, bounds[i].right - bounds[i].left);
        bottom = i * pitch + bounds[i].bottom;
    }
    int margin = desc.outline_width;
    if (width == 0 ||
        !image_create(image, width + 2 * margin, bottom - bounds[0].top + 2 * margin, nullptr, 0)) {
        return;
    }
    raster_target target = {.image = image, .colour_image = colour_image};
    FT_Library library = layout->paragraph.primary->outlines->glyph->library;
    if (margin > 0 && FT_Stroker_New(library, &target.stroker) == 0) {
        FT_Stroker_Set(target.stroker, (FT_Fixed)margin * SUBPIXELS, FT_STROKER_LINECAP_ROUND,
                       FT_STROKER_LINEJOIN_ROUND, 0);
    }
    for (int i = 0; i < layout->line_count; i++) {
        int free_width = width - (bounds[i].right - bounds[i].left);
        target.origin_x = margin + free_width * desc.align / 2 - bounds[i].left;
        target.baseline = margin + i * pitch + get_ascent(layout) - bounds[0].top;
        draw_line(layout, &layout->lines[i], &target);
    }
    FT_Stroker_Done(target.stroker);
    resolve_coverage(image, margin > 0 ? UI_INK : CANVAS_WHITE);
}
