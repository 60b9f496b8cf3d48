/* Selects the one tip, hint or status that the HUD's message panel shows. */
#include "frontend-gl/i18n/explanation.h"
#include "frontend-gl/screens/play/play.h"

enum { TIP_TICKS = 10 * MB_TICKS_PER_SECOND };

static play_message make_message(const char *icon, const char *text, action button,
                                 const char *button_key) {
    play_message message = {icon, .button = button, .button_key = button_key};
    SDL_utf8strlcpy(message.text, text, sizeof message.text);
    return message;
}

static play_message make_status(const char *icon, const char *text, action button,
                                const char *button_key) {
    play_message message = make_message(icon, text, button, button_key);
    message.is_status = true;
    return message;
}

static play_message make_hint_message(const application *app, const hint_system *hints) {
    if (hints->task == HINT_TASK_SOLVE || hints->stage == HINT_UNKNOWN) {
        const char *key = hints->task == HINT_TASK_SOLVE ? "hint.thinking" : "hint.unknown";
        return make_message("hint", app_get_text(app, key), ACTION_COUNT, nullptr);
    }
    bool is_item_stage = hints->stage == HINT_ITEM;
    const mb_plan_step *step = is_item_stage ? &hints->lift_step : &hints->action_step;
    return make_message("hint", localize_plan_step(&app->strings, step).text,
                        hints->stage == HINT_DEMONSTRATION ? ACTION_COUNT : ACTION_HINT,
                        is_item_stage ? "hint.where" : "hint.show");
}

static play_message make_lost_notice(const application *app, const hint_system *hints) {
    bool is_level_unsolvable = hints->last_solvable_tick == MB_NONE;
    const char *notice = app_get_text(app, is_level_unsolvable ? "hint.unwinnable" : "hint.lost");
    string_buffer explanation = localize_explanation(&app->strings, &hints->explanation);
    return make_status("warning", FORMAT("%s %s", notice, explanation.text),
                       is_level_unsolvable ? ACTION_COUNT : ACTION_HINT, "hint.go_back");
}

/* Returns true in the first attempt, until the first event or until TIP_TICKS have elapsed. */
static bool is_level_tip_due(const application *app, const history *play_history) {
    return app->settings.values[SETTING_TIPS] && play_history->attempt_index == 0 &&
           play_history->state.tick < TIP_TICKS &&
           history_count_events_before(play_history, play_history->state.tick) == 0;
}

static const char *select_waiting_key(const application *app) {
    return app->input.pointer_kind == POINTER_TOUCH   ? "pointer.touch_help"
           : app->input.pointer_kind == POINTER_MOUSE ? "pointer.mouse_help"
                                                      : "hud.waiting";
}

play_message play_select_message(const application *app, const play_screen_state *play) {
    const session *current_session = play->view.session;
    const mb_description *description = &current_session->description;
    const char *tip = mb_description_tip(description, app->strings.code);
    const hint_system *hints = &play->hints;
    if (play->scrub_direction) {
        bool is_rewinding = play->scrub_direction < 0;
        return make_status(is_rewinding ? "rewind" : "forward",
                           app_get_text(app, is_rewinding ? "action.rewind" : "action.forward"),
                           ACTION_COUNT, nullptr);
    }
    if (play_is_lost_notice_visible(app, play)) {
        return make_lost_notice(app, hints);
    }
    if (play->is_level_hint_visible) {
        return make_message("hint", tip, ACTION_HINT, "hint.more");
    }
    if (hints->task == HINT_TASK_SOLVE || hints->stage != HINT_NONE) {
        return make_hint_message(app, hints);
    }
    if (*tip && !description->spoiler && !play->is_overview_open &&
        is_level_tip_due(app, &current_session->history)) {
        return make_message("man", tip, ACTION_COUNT, nullptr);
    }
    bool is_waiting = current_session->is_waiting && play->opening_seconds <= 0 &&
                      !play->is_overview_open && !options_is_headless(&app->options);
    return make_status("pause", is_waiting ? app_get_text(app, select_waiting_key(app)) : "",
                       ACTION_COUNT, nullptr);
}
