/* Screens form a stack, and only the top screen receives input. To add a screen, define a struct
 * whose first member is a `screen`, allocate it with screen_create in a screen_constructor, and
 * register that in route.h and screen_table.c. screens/menus/packs.c is a short example.
 *
 * Each key press, button press or click runs one pass: `update`, then `draw_ui`. Each frame ends
 * with a final pass, in which time advances and `draw_scene` runs between those two hooks. */
#ifndef APP_SCREEN_H
#define APP_SCREEN_H

#include "frontend-gl/ui/ui.h"

#include <SDL_events.h>

typedef struct application application;
typedef struct screen screen;

/* Every hook is optional, and none may block. */
typedef struct screen_type {
    const char *name; /* screen name that --trace prints */
    /* If true, frames are drawn only after input or app_request_redraw, and scene animation stops.
     */
    bool redraws_on_demand;
    /* If true, the screen and its dialogs have no compact layout, so the UI is scaled down to fit
     * them. */
    bool requires_full_layout;

    /* Called each time that `self` becomes the top screen. */
    void (*on_enter)(application *app, screen *self);
    /* Receives `event` before the shell does. Returns true to consume it. */
    bool (*handle_event)(application *app, screen *self, const SDL_Event *event);
    void (*update)(application *app, screen *self);
    /* Called once per frame on every screen of the stack, also if it is covered or the window is
     * idle or hidden. It must not change screens. */
    void (*update_background)(application *app, screen *self);
    /* Fills the draw list. Without this hook, the scene of the screen below stays visible. */
    void (*draw_scene)(application *app, screen *self);
    /* Draws the 2D layer and handles the widgets' input. */
    void (*draw_ui)(application *app, screen *self);
    /* Handles Ctrl+C. */
    void (*copy_to_clipboard)(application *app, screen *self);
    /* For --screenshot and --bench: seeks to `tick`, skipping any opening. Returns the last tick.
     */
    int64_t (*seek_to_tick)(application *app, screen *self, int64_t tick);
    /* Called on every screen, from the top, when the player quits. Returns false to cancel. */
    bool (*can_quit)(application *app, screen *self);
    /* Called on every screen, from the top, when a signal terminates the process. It saves unsaved
     * work without a confirmation; only `destroy` runs afterwards. */
    void (*terminate)(application *app, screen *self);
    /* Frees the resources that `self` owns. The shell frees `self`. */
    void (*destroy)(application *app, screen *self);
} screen_type;

struct screen {
    const screen_type *type;
    screen *below;
    ui_focus focus;
    float active_seconds; /* seconds since the screen last became the top screen */
};

/* Allocates a zeroed screen of `size` bytes. Returns nullptr if allocation fails, which
 * app_push_screen and app_change_screens accept. */
void *screen_create(const screen_type *type, size_t size);

#endif
