#include "base/utf8.h"
#include "frontend-gl/ui/image_cache.h"
#include "frontend-gl/ui/line_break.h"
#include "frontend-gl/ui/text_line.h"
#include "frontend-gl/ui/text_raster.h"

#include <SDL_stdinc.h>
#include <math.h>
#include <string.h>

/* Minimum font size, as a fraction of the requested size. */
static constexpr float MIN_SIZE_RATIO = 0.68F;
static constexpr float OUTLINE_RATIO = 0.13F;
/* Glyph height of a line, per point of font size. */
static constexpr float LINE_HEIGHT_RATIO = 1.15F;
static constexpr float DIGIT_WIDTH_RATIO = 0.66F;
static const char ELLIPSIS[] = "…";

/* Sizes are in pixels. The struct is hashed as bytes, so it must have no padding. */
typedef struct text_cache_key {
    int points, width, height, bold, wrap, align, outline;
    int is_scrolled, scroll;
    int font_generation;
} text_cache_key;

static text_layout *shape_text(ui_context *ui, bool is_bold, int points, const char *text) {
    text_layout *layout = ui_cache_get_layout(ui->image_cache);
    layout_shape_text(layout, ui_cache_get_fonts(ui->image_cache), is_bold, points, text);
    return layout;
}

static int measure_line_width(const text_layout *layout) {
    text_bounds bounds = raster_measure_line(layout, 0);
    return bounds.right - bounds.left;
}

/* Lays `text` out at `points`, wrapped if `key_data` allows it. Returns whether it fits. */
static bool fit_text(ui_context *ui, const text_cache_key *key_data, const char *text, int points) {
    text_layout *layout = shape_text(ui, key_data->bold, points, text);
    if (layout->paragraph.is_truncated) {
        return false;
    }
    if (layout->lines[0].advance / SUBPIXELS <= key_data->width &&
        measure_line_width(layout) <= key_data->width) {
        return true;
    }
    int free_height = key_data->height - (int)((float)points * LINE_HEIGHT_RATIO);
    return key_data->wrap && layout_wrap_lines(layout, text, key_data->width,
                                               1 + free_height / raster_get_line_pitch(layout));
}

/* Like fit_text, for the whole graphemes in the first `length` bytes of `text` and an ellipsis. */
static bool fit_prefix(ui_context *ui, const text_cache_key *key_data, const char *text,
                       size_t length, int points) {
    char prefix[MAX_LINE_BYTES];
    utf8_copy_sanitized(prefix, sizeof prefix - strlen(ELLIPSIS), text,
                        find_grapheme_start(text, length));
    SDL_strlcat(prefix, ELLIPSIS, sizeof prefix);
    return fit_text(ui, key_data, prefix, points);
}

/* Lays out the longest prefix of `text` that fits with an ellipsis. Returns false if none does. */
static bool fit_truncated_text(ui_context *ui, const text_cache_key *key_data, const char *text,
                               int points) {
    size_t low = 0;
    size_t high = SDL_min(strlen(text), MAX_LINE_BYTES - sizeof ELLIPSIS);
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (fit_prefix(ui, key_data, text, middle, points)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low > 0 && fit_prefix(ui, key_data, text, low - 1, points);
}

static void render_text_image(ui_context *ui, ui_cached_image *entry,
                              const text_cache_key *key_data, const char *text) {
    int min_points = (int)ceilf((float)key_data->points * MIN_SIZE_RATIO);
    int points = key_data->points;
    bool fits = fit_text(ui, key_data, text, points);
    while (!fits && points > min_points) {
        points -= 1 + points / 24;
        fits = fit_text(ui, key_data, text, points);
    }
    entry->is_truncated = !fits;
    if (!fits && !fit_truncated_text(ui, key_data, text, points)) {
        return;
    }
    const text_layout *layout = ui_cache_get_layout(ui->image_cache);
    bool is_mirrored =
        key_data->align == UI_START && paragraph_is_right_to_left(&layout->paragraph);
    text_raster_desc desc = {.align = is_mirrored ? UI_END : key_data->align,
                             .outline_width =
                                 key_data->outline ? (int)ceilf((float)points * OUTLINE_RATIO) : 0};
    raster_draw_layout(layout, desc, &entry->image, &entry->colour_image);
}

static ui_cached_image *get_cache_entry(ui_context *ui, text_cache_key key_data, const char *text) {
    key_data.font_generation = font_set_get_generation(ui_cache_get_fonts(ui->image_cache));
    return ui_cache_get_entry(ui->image_cache, &key_data, sizeof key_data, text);
}

static int get_font_points(const ui_context *ui, ui_font font) {
    return (int)fmaxf(1, roundf((font.size > 0 ? font.size : UI_DEFAULT_TEXT) * ui->scale));
}

static const ui_cached_image *get_text_image(ui_context *ui, float width, float height,
                                             ui_font font, const char *text) {
    /* The extra pixel makes text fit in its own measured size despite rounding. */
    text_cache_key key_data = {.points = get_font_points(ui, font),
                               .width = (int)(width * ui->scale) + 1,
                               .height = font.wrap ? (int)(height * ui->scale) + 1 : 0,
                               .bold = font.bold,
                               .wrap = font.wrap && !font.outline,
                               .align = (int)font.align,
                               .outline = font.outline};
    ui_cached_image *entry = *text && width > 0 ? get_cache_entry(ui, key_data, text) : nullptr;
    if (entry && !entry->is_initialized) {
        render_text_image(ui, entry, &key_data, text);
        entry->is_initialized = true;
    }
    return entry && entry->image.pixels ? entry : nullptr;
}

static ui_rect get_image_size(const ui_context *ui, const ui_cached_image *entry) {
    return entry ? (ui_rect){0, 0, (float)entry->image.width / ui->scale,
                             (float)entry->image.height / ui->scale}
                 : (ui_rect){};
}

static ui_rect align_rect(ui_rect area, ui_rect size, ui_align align) {
    return (ui_rect){area.x + (area.w - size.w) * (float)align / 2, area.y + (area.h - size.h) / 2,
                     size.w, size.h};
}

static void draw_text_images(ui_context *ui, ui_rect rect, ui_font font,
                             const ui_cached_image *entry) {
    bool is_unset = (font.colour.r | font.colour.g | font.colour.b | font.colour.a) == 0;
    canvas_colour default_colour = font.outline ? UI_CREAM : UI_INK;
    canvas_colour colour = is_unset ? default_colour : font.colour;
    ui_draw_image(ui, rect, &entry->image, colour);
    if (entry->colour_image.pixels) {
        ui_draw_image(ui, rect, &entry->colour_image, UI_RGBA(0xFFFFFF, colour.a));
    }
}

static ui_rect draw_proportional_text(ui_context *ui, ui_rect area, ui_font font,
                                      const char *text) {
    const ui_cached_image *entry = get_text_image(ui, area.w, area.h, font, text);
    ui_rect rect = align_rect(area, get_image_size(ui, entry), font.align);
    if (entry) {
        ui->truncated_text_count += entry->is_truncated;
        draw_text_images(ui, rect, font, entry);
    }
    return rect;
}

static float get_fixed_advance(ui_font font, char character) {
    float size = font.size > 0 ? font.size : UI_DEFAULT_TEXT;
    return size * DIGIT_WIDTH_RATIO * (strchr(" .:", character) ? 0.5F : 1);
}

static ui_rect measure_fixed_width_text(ui_font font, const char *text) {
    ui_rect size = {.h = 2 * get_fixed_advance(font, '0')};
    for (; *text; text++) {
        size.w += get_fixed_advance(font, *text);
    }
    return size;
}

/* Draws each character separately, so that a changing number reuses cached images. */
static ui_rect draw_fixed_width_text(ui_context *ui, ui_rect area, ui_font font, const char *text) {
    ui_rect rect = align_rect(area, measure_fixed_width_text(font, text), font.align);
    ui_rect rest = rect;
    font.align = UI_CENTRE;
    for (; *text; text++) {
        ui_rect cell = ui_cut_left(&rest, get_fixed_advance(font, *text));
        if (*text != ' ') {
            draw_proportional_text(ui, ui_centre_rect(cell, 2 * cell.h, cell.h), font,
                                   (char[]){*text, '\0'});
        }
    }
    return rect;
}

ui_rect ui_draw_text(ui_context *ui, ui_rect area, ui_font font, const char *text) {
    return font.fixed_width ? draw_fixed_width_text(ui, area, font, text)
                            : draw_proportional_text(ui, area, font, text);
}

ui_rect ui_measure_text(ui_context *ui, float width, float height, ui_font font, const char *text) {
    return font.fixed_width ? measure_fixed_width_text(font, text)
                            : get_image_size(ui, get_text_image(ui, width, height, font, text));
}

const text_layout *ui_shape_line(ui_context *ui, ui_font font, const char *text) {
    return shape_text(ui, font.bold, get_font_points(ui, font), text);
}

float ui_get_text_width(ui_context *ui, ui_font font, const char *text) {
    /* An image's key never has a `width` of 0. */
    text_cache_key key_data = {.points = get_font_points(ui, font), .bold = font.bold};
    ui_cached_image uncached = {};
    ui_cached_image *entry = get_cache_entry(ui, key_data, text);
    entry = entry ? entry : &uncached;
    if (!entry->is_initialized) {
        entry->text_width = measure_line_width(ui_shape_line(ui, font, text));
        entry->is_initialized = true;
    }
    return (float)entry->text_width / ui->scale;
}

void ui_draw_scrolled_line(ui_context *ui, ui_rect area, ui_font font, const char *text,
                           int scroll_pixels) {
    text_cache_key key_data = {.points = get_font_points(ui, font),
                               .width = (int)(area.w * ui->scale) + 1,
                               .bold = font.bold,
                               .is_scrolled = true,
                               .scroll = scroll_pixels};
    ui_cached_image *entry = *text && area.w > 0 ? get_cache_entry(ui, key_data, text) : nullptr;
    if (entry && !entry->is_initialized) {
        text_raster_desc desc = {.window_left = scroll_pixels, .window_width = key_data.width};
        raster_draw_layout(ui_shape_line(ui, font, text), desc, &entry->image,
                           &entry->colour_image);
        entry->is_initialized = true;
    }
    if (entry && entry->image.pixels) {
        draw_text_images(ui, align_rect(area, get_image_size(ui, entry), UI_START), font, entry);
    }
}
