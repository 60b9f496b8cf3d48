/* Rasterizes a text_layout. Lengths are in pixels, with y downward from the top of a line. */
#ifndef UI_TEXT_RASTER_H
#define UI_TEXT_RASTER_H

#include "frontend-gl/assets/image.h"
#include "frontend-gl/ui/text_layout.h"

typedef struct text_bounds {
    int left, top, right, bottom;
} text_bounds;

typedef struct text_raster_desc {
    int align;         /* alignment of each line in the image: 0 is left, 1 centre and 2 right */
    int outline_width; /* width of the ink outline around the glyphs */
    /* If `window_width` is positive, the image shows only that part of a one-line layout. */
    int window_left, window_width;
} text_raster_desc;

/* Returns the distance between baselines. */
int raster_get_line_pitch(const text_layout *layout);
/* Returns the union of the line's box and its glyphs. */
text_bounds raster_measure_line(const text_layout *layout, int line_index);
/* Creates `image`, in which glyphs are white, and, if there are colour glyphs, `colour_image`,
 * which has the same size. An image has no pixels if it would be empty or allocation fails. */
void raster_draw_layout(const text_layout *layout, text_raster_desc desc, render_image *image,
                        render_image *colour_image);

#endif
