/* The part that the title and ending screens share: a scene in which the player character walks
 * without input. */
#ifndef SCREENS_MENUS_ATTRACT_SCREEN_H
#define SCREENS_MENUS_ATTRACT_SCREEN_H

#include "frontend-gl/app/app.h"
#include "frontend-gl/game/attract_mode.h"

static constexpr float ATTRACT_BUTTON_WIDTH = 300;

typedef struct attract_screen {
    screen base;
    attract_mode mode;
    scene_history history;
    const char *sky;
    float won_seconds;
    const pack *pack; /* the completed pack on the ending screen; nullptr on the title screen */
} attract_screen;

/* The character walks to the goal if `completed_pack` is not nullptr, and endlessly otherwise. */
screen *attract_screen_create(const screen_type *type, const char *sky, const pack *completed_pack);
/* Like attract_screen_create, for a screen whose first member is `attract`. */
void attract_screen_init(attract_screen *attract, const char *sky, const pack *completed_pack);
void attract_screen_on_enter(application *app, screen *self);
void attract_screen_draw_scene(application *app, screen *self);
/* Restarts the endless walk if `tick` is in the past. Returns the last tick for --bench. */
int64_t attract_screen_seek_to_tick(application *app, screen *self, int64_t tick);
/* Returns a full-height column of `width`, centred in the left half of the safe area. */
ui_rect attract_screen_get_menu_column(const ui_context *ui, float width);

#endif
