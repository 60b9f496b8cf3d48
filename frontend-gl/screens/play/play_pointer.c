/* Play with a mouse or one finger. A mouse previews on hover and moves on a click. A finger
 * previews on the first tap, adjusts by dragging, and moves on a second tap. */
#include "frontend-gl/screens/play/hud.h"

/* Touch distances, as fractions of ui_context.min_target_size. */
static constexpr float TOUCH_RADIUS_RATIO = 0.5F;
static constexpr float MOUSE_RADIUS_RATIO = 0.08F;
static constexpr float DRAG_THRESHOLD_RATIO = 0.25F;

static const play_target NO_TARGET = {.slot = MB_NONE};

static bool is_same_target(play_target first, play_target second) {
    return first.is_ufo == second.is_ufo && (first.is_ufo || first.slot == second.slot);
}

static bool is_pointer_over_buttons(const application *app, const play_screen_state *play) {
    return ui_rect_contains_point(play->hud.panels[HUD_PANEL_BUTTONS], app->ui.pointer.x,
                                  app->ui.pointer.y);
}

/* On the map, the UFO's icon is wider than a slot, and rests beside the objects near its pad. Those
 * objects take priority. */
static bool is_pointer_on_map_object(const application *app, const play_screen_state *play) {
    const session *current_session = play->view.session;
    const ui_pointer *pointer = &app->ui.pointer;
    if (!ui_rect_contains_point(play->hud.panels[HUD_PANEL_MAP], pointer->x, pointer->y)) {
        return false;
    }
    int slot = hud_pick_target(app, play, pointer->x, pointer->y, 0).slot;
    slot_objects objects =
        list_slot_objects(&current_session->level, &current_session->history.state, slot);
    return objects.count > 0 && objects.list[0].kind != MB_UFO;
}

/* Returns the target at the pointer, or the nearest one within `radius_ratio` target sizes. */
static play_target pick_target(application *app, const play_screen_state *play,
                               float radius_ratio) {
    const ui_context *ui = &app->ui;
    hud_pick pick = hud_pick_target(app, play, ui->pointer.x, ui->pointer.y,
                                    radius_ratio * ui->min_target_size);
    return (play_target){pick.slot, pick.is_ufo && !is_pointer_on_map_object(app, play)};
}

static void select_target(const application *app, play_pointer *pointer, play_target target) {
    pointer->target = target;
    pointer->x = app->ui.pointer.x;
    pointer->y = app->ui.pointer.y;
}

/* Returns true if the left button was pressed. */
static bool track_mouse(application *app, play_screen_state *play) {
    select_target(app, &play->pointer, pick_target(app, play, MOUSE_RADIUS_RATIO));
    return app->ui.pointer.pressed;
}

/* Returns true if a second tap on the selected target has ended. A slot can be narrower than a
 * finger, so any tap near the first one also confirms. */
static bool track_touch(application *app, play_screen_state *play) {
    play_pointer *pointer = &play->pointer;
    const ui_pointer *finger = &app->ui.pointer;
    float distance_ratio =
        hypotf(finger->x - pointer->x, finger->y - pointer->y) / app->ui.min_target_size;
    if (finger->pressed) {
        play_target target = pick_target(app, play, TOUCH_RADIUS_RATIO);
        pointer->is_touching = !is_pointer_over_buttons(app, play);
        pointer->is_dragging = false;
        pointer->is_confirming =
            pointer->is_touching && pointer->target.slot != MB_NONE &&
            (distance_ratio < TOUCH_RADIUS_RATIO || is_same_target(target, pointer->target));
        select_target(app, pointer, pointer->is_confirming ? pointer->target : target);
        return false;
    }
    if (pointer->is_touching && finger->held) {
        pointer->is_dragging |= distance_ratio > DRAG_THRESHOLD_RATIO;
        if (pointer->is_dragging) {
            select_target(app, pointer, pick_target(app, play, 0));
        }
        return false;
    }
    bool is_confirmed = pointer->is_touching && pointer->is_confirming && !pointer->is_dragging;
    pointer->is_touching = false;
    return is_confirmed;
}

/* A new move redirects a plain walk, and is queued after any other pointer move. */
static bool is_next_plan_queued(const play_pointer *pointer) {
    return pointer->is_plan_running && pointer->is_script_committed;
}

static mb_state get_planning_state(const play_screen_state *play) {
    return is_next_plan_queued(&play->pointer) ? session_predict_script_end(play->view.session)
                                               : play->view.session->history.state;
}

static void update_plan(play_screen_state *play) {
    play_pointer *pointer = &play->pointer;
    const mb_level *level = &play->view.session->level;
    mb_state state = get_planning_state(play);
    if (pointer->target.slot == MB_NONE) {
        pointer->plan.input_count = 0;
    } else if (pointer->target.is_ufo) {
        pointer_plan_ride(&pointer->plan, level, &state);
    } else {
        pointer_plan_slot(&pointer->plan, level, &state, pointer->target.slot);
    }
}

static void start_plan(application *app, play_screen_state *play, play_target target) {
    play_pointer *pointer = &play->pointer;
    session *current_session = play->view.session;
    if (pointer->plan.input_count == 0) {
        audio_play_cue(app->audio, AUDIO_REJECT);
        return;
    }
    bool is_queued = is_next_plan_queued(pointer);
    if (!is_queued) {
        session_cancel_script(current_session);
    }
    pointer->is_plan_running =
        session_append_script(current_session, pointer->plan.inputs, pointer->plan.input_count);
    pointer->is_script_committed = is_queued || pointer->plan.has_step;
    pointer->last_plan = pointer->plan;
    pointer->last_target = target;
    pointer->plan.input_count = 0;
    pointer->target = NO_TARGET;
    play->is_pointer_playing = true;
    play->hints.stage = play->hints.stage == HINT_DEMONSTRATION ? HINT_NONE : play->hints.stage;
    audio_play_cue(app->audio, AUDIO_MOVE);
}

void play_update_pointer(application *app, play_screen_state *play) {
    play_pointer *pointer = &play->pointer;
    const session *current_session = play->view.session;
    pointer->is_plan_running &=
        session_is_scripted(current_session) && !current_session->waits_after_script;
    pointer->is_wait_held &= app->ui.pointer.held && app->input.pointer_kind != POINTER_NONE;
    if (app->input.pointer_kind == POINTER_NONE || current_session->history.state.won) {
        pointer->target = NO_TARGET;
        pointer->plan.input_count = 0;
        return;
    }
    bool is_confirmed =
        app->input.pointer_kind == POINTER_TOUCH ? track_touch(app, play) : track_mouse(app, play);
    /* Ignoring the running plan's target also makes a double click act once. */
    if (pointer->is_plan_running && is_same_target(pointer->target, pointer->last_target)) {
        pointer->target = NO_TARGET;
    }
    update_plan(play);
    if (is_confirmed && pointer->target.slot != MB_NONE) {
        app->ui.pointer.pressed = false;
        start_plan(app, play, pointer->target);
    }
}

void play_step_player(application *app, play_screen_state *play, int direction) {
    play_pointer *pointer = &play->pointer;
    /* Each press adds a slot to a step that is still in progress. */
    pointer->is_script_committed |= pointer->last_target.slot == MB_NONE;
    mb_state state = get_planning_state(play);
    pointer_plan_step(&pointer->plan, &play->view.session->level, &state, direction);
    start_plan(app, play, NO_TARGET);
}
