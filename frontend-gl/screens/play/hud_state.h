/* The part of the HUD's layout that outlives a pass. Zero-initialise it. */
#ifndef SCREENS_PLAY_HUD_STATE_H
#define SCREENS_PLAY_HUD_STATE_H

#include "frontend-gl/ui/ui.h"

/* The panels up to HUD_PANEL_COUNTDOWN are fixed; the rest move to avoid objects. */
typedef enum hud_panel {
    HUD_PANEL_MAP,
    HUD_PANEL_SCORE,
    HUD_PANEL_BUTTONS,
    HUD_PANEL_COUNTDOWN,
    HUD_PANEL_ASSIST_PROMPTS,
    HUD_PANEL_MOVEMENT_PROMPTS,
    HUD_PANEL_MESSAGE,
    HUD_PANEL_TIP_CARD,
    HUD_PANEL_COUNT
} hud_panel;

typedef struct hud_state {
    /* Rect of each panel as last drawn; empty if it was not drawn. */
    ui_rect panels[HUD_PANEL_COUNT];
    ui_rect previous_panels[HUD_PANEL_COUNT]; /* value of `panels` in the previous pass */
} hud_state;

#endif
