/* The state of the play screen, which the HUD and the pause and win screens also read. */
#ifndef SCREENS_PLAY_PLAY_H
#define SCREENS_PLAY_PLAY_H

#include "frontend-gl/game/hint_system.h"
#include "frontend-gl/game/pointer_plan.h"
#include "frontend-gl/game/preview.h"
#include "frontend-gl/profile/run_saver.h"
#include "frontend-gl/screens/play/hud_state.h"
#include "frontend-gl/screens/play/play_screens.h"
#include "frontend-gl/screens/play/session_view.h"

/* Capacity for the markers of a route, a cursor, two landing slots and a hint. */
enum { PLAY_MAX_MARKERS = MB_SLOTS + 4 };

typedef enum play_button {
    PLAY_BUTTON_LEFT,
    PLAY_BUTTON_RIGHT,
    PLAY_BUTTON_ACT,
    PLAY_BUTTON_DROP,
    PLAY_BUTTON_WAIT,
    PLAY_BUTTON_UNDO,
    PLAY_BUTTON_REDO,
    PLAY_BUTTON_HINT,
    PLAY_BUTTON_OVERVIEW,
    PLAY_BUTTON_PAUSE,
    PLAY_BUTTON_COUNT
} play_button;

typedef struct play_target {
    int slot;    /* target slot; MB_NONE if there is no target */
    bool is_ufo; /* true if the target is the flying UFO, not its pad */
} play_target;

typedef struct play_pointer {
    play_target target;     /* target under the mouse, or selected by touch */
    float x, y;             /* position at which `target` was picked, in UI units */
    pointer_plan plan;      /* the preview for `target`; input_count is 0 if there is none */
    pointer_plan last_plan; /* most recently started plan */
    play_target last_target;
    bool is_plan_running;     /* true while the session's script ends with `last_plan` */
    bool is_script_committed; /* true if the script is not only a walk, so a new move is queued */
    bool is_touching;         /* true while a touch that began outside the buttons continues */
    bool is_confirming;       /* true if ending the touch starts `plan` */
    bool is_dragging;         /* true once the touch has moved far enough to select another slot */
    bool is_wait_held;
    ui_rect button_rects[PLAY_BUTTON_COUNT]; /* rect of each button as last drawn */
} play_pointer;

typedef struct play_screen_state {
    screen base;
    hud_state hud;
    session_view view;
    play_origin origin;
    hint_system hints;
    run_saver saver;
    float opening_seconds; /* time remaining in the opening camera animation */
    float scrub_seconds;
    int scrub_direction; /* -1 while rewinding, 1 while fast-forwarding, otherwise 0 */
    float wait_seconds;  /* time for which ACTION_WAIT has been held */
    int64_t last_tick;   /* last tick of the route's inputs; 0 without inputs */
    bool is_win_saved;
    int32_t win_par; /* par for awarding stars, valid after a win; see par_cache_get_par */
    level_record previous_record; /* the record before this win; `ticks` is 0 if none */
    bool is_lost_notice_forced;   /* true once a hint request has overridden SETTING_LOST_NOTICE */
    bool was_lost_notice_visible;
    /* True once the spoiler tip, which precedes the solver's hints, was shown. */
    bool has_shown_level_hint;
    bool is_level_hint_visible; /* true until the player moves or requests another hint */
    bool is_overview_toggled;   /* true if the overview was opened with its button */
    bool is_overview_open;      /* true if is_overview_toggled is set or ACTION_OVERVIEW is held */
    bool is_pointer_playing;    /* true if the last move came from mouse or touch input */
    play_pointer pointer;
    bool has_throw_preview;
    throw_preview throw_preview;
    scene_marker markers[PLAY_MAX_MARKERS];
    int marker_count;
} play_screen_state;

/* ---- play.c ---- */

/* Returns the stated par or, after a win, the par that stars are awarded against; or MB_NONE. */
int32_t play_get_par(const play_screen_state *play);
/* Returns the page and position in the pack, such as "2-5", or "" outside a pack. */
string_buffer play_format_level_number(const play_screen_state *play);
string_buffer play_format_level_name(const application *app, const play_screen_state *play);

/* ---- play_actions.c ---- */

/* Handles a press of the control or the button for `requested_action`. */
void play_perform_action(application *app, play_screen_state *play, action requested_action);
/* Stops the clock until the next press, unless a direction is held. */
void play_wait_for_input(const application *app, play_screen_state *play);
/* Passes the held controls to the session, and plays, replays or rewinds the frame's ticks. */
void play_advance_time(application *app, play_screen_state *play);
bool play_is_lost_notice_visible(const application *app, const play_screen_state *play);

/* ---- play_pointer.c ---- */

/* Picks the target under the pointer and plans the move to it; starts that move on a click or on a
 * second tap. */
void play_update_pointer(application *app, play_screen_state *play);
/* Walks to the adjacent slot in `direction`, which is -1 or 1. */
void play_step_player(application *app, play_screen_state *play, int direction);

/* ---- play_markers.c ---- */

/* Sets the throw preview and the markers. */
void play_update_markers(play_screen_state *play);

/* ---- play_buttons.c ---- */

/* If a pointer is the active device, cuts the button bar from the bottom of `area`, draws it,
 * performs the action of a pressed button and returns true. */
bool play_draw_buttons(application *app, play_screen_state *play, ui_rect *area);

/* ---- play_tooltip.c ---- */

/* Describes the pointer's target and the planned move, next to the pointer. Returns false if there
 * is nothing to describe. */
bool play_draw_tooltip(application *app, const play_screen_state *play);

/* ---- play_message.c ---- */

typedef struct play_message {
    const char *icon;
    char text[MB_TIP_BYTES]; /* message text; empty if there is no message */
    action button;           /* the action of the panel's prompt, or ACTION_COUNT for no prompt */
    const char *button_key;
    bool is_status;
} play_message;

/* Returns the current tip, hint or status. */
play_message play_select_message(const application *app, const play_screen_state *play);

screen *pause_create_screen(play_screen_state *play);
screen *win_create_screen(play_screen_state *play);

#endif
