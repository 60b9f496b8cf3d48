/* The stack of screens, and quitting. */
#include "frontend-gl/app/app_private.h"

void *screen_create(const screen_type *type, size_t size) {
    screen *new_screen = calloc(1, size);
    if (new_screen) {
        new_screen->type = type;
    }
    return new_screen;
}

static void destroy_screen(application *app, screen *old_screen) {
    if (old_screen && old_screen->type->destroy) {
        old_screen->type->destroy(app, old_screen);
    }
    free(old_screen);
}

static void pop_screens_above(application *app, const screen *kept_screen) {
    while (app->shell->top_screen != kept_screen) {
        screen *old_screen = app->shell->top_screen;
        app->shell->top_screen = old_screen->below;
        destroy_screen(app, old_screen);
    }
}

static void cancel_pending_change(application *app) {
    screen_change *change = &app->shell->change;
    destroy_screen(app, change->is_pending ? change->new_screen : nullptr);
    change->is_pending = false;
}

screen *screen_find_scene_owner(screen *top_screen) {
    screen *owner = top_screen;
    while (!owner->type->draw_scene) {
        owner = owner->below;
    }
    return owner;
}

screen *app_create_screen(application *app, const route *target) {
    return app->shell->screens->constructors[target->id](app, target);
}

const screen *app_get_top_screen(const application *app) {
    return app->shell->top_screen;
}

bool app_is_screen_change_pending(const application *app) {
    return app->shell->change.is_pending;
}

void app_change_screens(application *app, screen *kept_screen, screen *new_screen) {
    cancel_pending_change(app);
    app->shell->change = (screen_change){true, kept_screen, new_screen};
}

void app_push_screen(application *app, screen *new_screen) {
    if (new_screen) {
        app_change_screens(app, app->shell->top_screen, new_screen);
    }
}

void app_push_route(application *app, const route *target) {
    app_push_screen(app, app_create_screen(app, target));
}

void app_replace_screen(application *app, screen *old_screen, screen *new_screen) {
    if (new_screen) {
        app_change_screens(app, old_screen->below, new_screen);
    }
}

void app_close_screen(application *app, screen *old_screen) {
    app_change_screens(app, old_screen->below, nullptr);
}

static void commit_screen_change(application *app) {
    shell_state *shell = app->shell;
    screen_change change = shell->change;
    shell->change.is_pending = false;
    shell->wipe.effect.leaving = true;
    pop_screens_above(app, change.kept_screen);
    if (change.new_screen) {
        change.new_screen->below = shell->top_screen;
        shell->top_screen = change.new_screen;
    }
    screen *top = shell->top_screen;
    top->active_seconds = 0;
    shell->traced_focus.text[0] = '\0';
    app_print_trace(app, FORMAT("screen %s", top->type->name));
    if (top->type->on_enter) {
        top->type->on_enter(app, top);
    }
    app_request_redraw(app);
}

static bool is_wipe_needed(const shell_state *shell) {
    const screen_change *change = &shell->change;
    return (change->new_screen && change->new_screen->type->draw_scene) ||
           screen_find_scene_owner(change->kept_screen) !=
               screen_find_scene_owner(shell->top_screen);
}

void app_apply_screen_change(application *app, bool skips_wipe) {
    render_wipe *wipe = &app->shell->wipe.effect;
    if (!app->shell->change.is_pending) {
        return;
    }
    if (!is_wipe_needed(app->shell)) {
        commit_screen_change(app);
    } else if (skips_wipe || wipe->coverage >= 1) {
        wipe->coverage = 1;
        commit_screen_change(app);
    } else if (wipe->coverage <= 0) {
        app_start_wipe(app);
    } else {
        wipe->leaving = false;
    }
}

void app_request_quit(application *app) {
    for (screen *current = app->shell->top_screen; current; current = current->below) {
        if (current->type->can_quit && !current->type->can_quit(app, current)) {
            app_request_redraw(app);
            return;
        }
    }
    app->shell->is_quitting = true;
}

void app_terminate(application *app) {
    for (screen *current = app->shell->top_screen; current; current = current->below) {
        if (current->type->terminate) {
            current->type->terminate(app, current);
        }
    }
    app->shell->is_quitting = true;
}

bool app_is_quitting(const application *app) {
    return app->shell->is_quitting;
}

void app_destroy_screens(application *app) {
    cancel_pending_change(app);
    pop_screens_above(app, nullptr);
}
