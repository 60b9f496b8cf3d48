/* The fonts, and a least-recently-used cache of the images that ui/ renders or loads. */
#ifndef UI_IMAGE_CACHE_H
#define UI_IMAGE_CACHE_H

#include "frontend-gl/ui/text_layout.h"
#include "frontend-gl/ui/ui.h"

typedef struct ui_cached_image {
    render_image image;        /* rendered image; has no pixels until rendered */
    render_image colour_image; /* untinted emoji layer of a text; may have no pixels */
    int text_width;            /* width in pixels, in an entry that only measures a text */
    bool is_initialized;       /* true once rendering was attempted, also if it failed */
    bool is_truncated;         /* true if the image shows truncated text */
} ui_cached_image;

ui_image_cache *ui_cache_create(const char *data_directory, error_info *error);
void ui_cache_destroy(ui_image_cache *cache);
void ui_cache_begin_pass(ui_image_cache *cache);

/* Returns the entry for the `size` bytes at `key_data` plus `text`; a new entry is zeroed. Returns
 * nullptr if the current pass has used every entry. */
ui_cached_image *ui_cache_get_entry(ui_image_cache *cache, const void *key_data, size_t size,
                                    const char *text);
font_set *ui_cache_get_fonts(ui_image_cache *cache);
/* Returns the one layout that all text is shaped in. */
text_layout *ui_cache_get_layout(ui_image_cache *cache);
const char *ui_cache_get_data_directory(const ui_image_cache *cache);

#endif
