/* The heads-up display of the play, pause and viewer screens. Lengths are in UI units. */
#ifndef SCREENS_PLAY_HUD_H
#define SCREENS_PLAY_HUD_H

#include "frontend-gl/screens/play/play.h"

enum { HUD_SCORE_WIDTH = 250, HUD_SCORE_HEIGHT = 64, HUD_COUNTDOWN_WIDTH = 137 };

/* Draws the complete HUD of the play screen, and performs the action of a clicked prompt. */
void hud_draw_overlay(application *app, play_screen_state *play);
/* Returns the rect at the top of `area` that hud_draw_map would cover. */
ui_rect hud_get_map_rect(ui_rect area);
/* Returns the level_map area inside `chip`, a result of hud_get_map_rect. */
ui_rect hud_get_lanes_rect(ui_rect chip);
/* Draws the map and each side's load at the top of `area`. Reduces `area` to the space directly
 * below the map. */
void hud_draw_map(application *app, ui_rect *area, const session *current_session,
                  const scene_marker *markers, int count);
/* Draws the level's `number` and `name`, the throws, the par and the time at the top left of
 * `area`, and the switch countdown to their right. */
void hud_draw_score(application *app, ui_rect area, const session *current_session,
                    const char *number, const char *name);
/* Draws the current tip, hint or status, at the bottom of `area` unless it would cover an object
 * there. Returns the action of a clicked prompt, or ACTION_COUNT. */
action hud_draw_message(application *app, ui_rect area, play_screen_state *play);

/* ---- hud_layout.c: queries of the last drawn frame ---- */

typedef struct hud_pick {
    int32_t slot; /* picked slot; MB_NONE over the sky or a panel */
    bool is_ufo;  /* true if the flying UFO was picked, not its slot */
} hud_pick;

/* Returns the object or slot at (x, y) on the map, the strip or the overview. Snaps to the nearest
 * object within `radius`. */
hud_pick hud_pick_target(const application *app, const play_screen_state *play, float x, float y,
                         float radius);
/* Stores the centre of `slot` in the overview if that is open, and otherwise on the map. Returns
 * false if neither is visible. */
bool hud_get_slot_point(const application *app, const play_screen_state *play, int slot, float *x,
                        float *y);
/* Returns scene_view.margins for the map, the score and the buttons. */
scene_margins hud_get_view_margins(const application *app, const play_screen_state *play);
/* Returns the bounding rectangle of `object` in UI units. */
ui_rect hud_get_object_rect(const application *app, const scene_object *object);
/* Moves `*rect` to the nearest position in the safe area at which it covers no object and no panel.
 * If there is none, minimises the covered area and returns false. */
bool hud_find_free_rect(const application *app, const play_screen_state *play, ui_rect *rect);
/* As hud_find_free_rect, but keeps the previous position of `panel` while that is free, so that the
 * panel moves rarely. The caller stores the rect in play->hud.panels if it draws the panel. */
bool hud_position_panel(const application *app, const play_screen_state *play, hud_panel panel,
                        ui_rect *rect);

#endif
