/* One line of text that is neither shrunk nor truncated, for a field that scrolls it. */
#ifndef UI_TEXT_LINE_H
#define UI_TEXT_LINE_H

#include "frontend-gl/ui/draw.h"
#include "frontend-gl/ui/text_layout.h"

/* Returns the layout of `text`, which is valid until the next text is drawn or measured. */
const text_layout *ui_shape_line(ui_context *ui, ui_font font, const char *text);
/* Fills `area` with the part of `text` that starts `scroll_pixels` from its left end. */
void ui_draw_scrolled_line(ui_context *ui, ui_rect area, ui_font font, const char *text,
                           int scroll_pixels);

#endif
