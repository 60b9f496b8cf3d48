/* The labels that are printed on keys and pad buttons. */
#ifndef UI_BUTTON_LABELS_H
#define UI_BUTTON_LABELS_H

#include "frontend-gl/platform/input.h"
#include "frontend-gl/ui/widgets.h"

/* Returns the glyph of `control` under the active keyboard layout, or on a pad of `style`. The
 * glyph is an icon or a text that the UI font can draw; for CONTROL_NONE it is a dash. */
ui_glyph ui_make_glyph(pad_style style, input_device source, int control);

#endif
