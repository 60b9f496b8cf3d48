/* The card that represents a level on the level select screen. */
#ifndef SCREENS_COMMON_LEVEL_CARD_H
#define SCREENS_COMMON_LEVEL_CARD_H

#include "frontend-gl/app/app.h"
#include "frontend-gl/profile/pack.h"

/* Initialize with {}. */
typedef struct level_card {
    bool is_loaded;
    mb_layout layout;
    char sky[MB_SKY_BYTES];
    canvas_rect display_rect; /* thumbnail rect in pixels, from the last layout */
    canvas_rect rendered_rect;
    render_image thumbnail;
} level_card;

void level_card_load_level(level_card *card, const pack_level *level);
void level_card_free(level_card *card);

bool level_card_is_thumbnail_stale(const level_card *card);
/* Renders the thumbnail with `sky`, which must be loaded. Overwrites `app->draw_list`. */
void level_card_render_thumbnail(application *app, level_card *card, const char *sky);

typedef struct level_card_style {
    const char *number;
    bool is_focused, is_unlocked;
} level_card_style;

void level_card_draw_face(application *app, level_card *card, ui_rect area, const pack_level *level,
                          level_card_style style);

#endif
