/* A map of the track as two lanes: the front side on top, and below each slot the slot beneath it.
 * Pass the same `area` to every function; an aspect ratio of about 16:1 suits the icons. An `area`
 * that is narrower than 4:1 is wrapped into two rows of two lanes. */
#ifndef SCREENS_COMMON_LEVEL_MAP_H
#define SCREENS_COMMON_LEVEL_MAP_H

#include "frontend-gl/ui/draw.h"
#include "mobyrinth.h"

/* Returns the lane of `side` in the first row. */
ui_rect level_map_get_lane_rect(ui_rect area, mb_side side);
ui_rect level_map_get_slot_rect(ui_rect area, int slot);
/* Returns the rect of the icon at the track `position`. */
ui_rect level_map_get_icon_rect(ui_rect area, int position);
/* Returns the slot at (x, y), or MB_NONE outside `area`. */
int level_map_find_slot(ui_rect area, float x, float y);
/* Returns the space that the player's icon needs above and below each row of `area`. */
float level_map_get_gutter_height(ui_rect area);

/* Draw in this order: lanes, tints, objects, outlines. */
void level_map_draw_lanes(ui_context *ui, ui_rect area);
void level_map_tint_slot(ui_context *ui, ui_rect area, int slot, canvas_colour colour);
void level_map_outline_slot(ui_context *ui, ui_rect area, int slot, canvas_colour colour);
/* Draws `icon` at the track `position`. */
void level_map_draw_icon(ui_context *ui, ui_rect area, int position, const char *icon,
                         float opacity);

/* Draws the objects and the player of `state`. Next to an object the player's icon is offset out of
 * the lane, by up to level_map_get_gutter_height. */
void level_map_draw_state(ui_context *ui, ui_rect area, const mb_level *level,
                          const mb_state *state);
/* Draws the objects and the start of `layout`, which need not be valid. */
void level_map_draw_layout(ui_context *ui, ui_rect area, const mb_layout *layout);

#endif
