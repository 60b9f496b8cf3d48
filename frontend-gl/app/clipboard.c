/* Copies share codes and daily results to the clipboard, and reads pasted codes. */
#include "frontend-gl/app/app_private.h"

#include "frontend-gl/platform/host.h"
#include "frontend-gl/platform/text_entry.h"

static mb_text make_share_text(const mb_description *description, const mb_input *inputs,
                               size_t input_count) {
    mb_text code = inputs ? mb_replay_write_code(description, inputs, input_count)
                          : mb_description_write_code(description);
    if (!code.bytes || !*host_get_link_base()) {
        return code;
    }
    text_buffer link = {};
    text_buffer_append_format(&link, "%s#%s", host_get_link_base(), code.bytes);
    mb_text_free(&code);
    if (link.failed) {
        text_buffer_free(&link);
    }
    return (mb_text){link.bytes, link.length};
}

static void copy_text(application *app, const char *text, const char *notification_key) {
    clipboard_set_text(text);
    app_show_notification(app, app_get_text(app, notification_key));
    app_print_trace(app, "copied");
}

void app_copy_share_code(application *app, const mb_description *description,
                         const mb_input *inputs, size_t input_count) {
    mb_text text = make_share_text(description, inputs, input_count);
    if (text.bytes) {
        copy_text(app, text.bytes, inputs ? "share.replay_copied" : "share.level_copied");
    } else {
        app_show_warning(app, app_get_text(app, "cause.no_memory"));
    }
    mb_text_free(&text);
}

void app_copy_daily_result(application *app, const daily_results *results, calendar_date date) {
    const daily_result *result = daily_find_result(results, date);
    if (!result) {
        app_show_warning(app, app_get_text(app, "daily.not_won"));
        return;
    }
    const string_table *strings = &app->strings;
    text_buffer text = {};
    text_buffer_append_format(
        &text, "%s\n",
        LOCALIZE(strings, "daily.result_heading", "date", calendar_format_date(date).text));
    for (int i = 0; i < compute_star_count(&result->record, result->par); i++) {
        text_buffer_append_string(&text, "⭐");
    }
    text_buffer_append_format(&text, " %s", app_format_daily_score(app, result).text);
    if (profile_is_win_assisted(&app->profile, result->record.level_hash)) {
        text_buffer_append_format(&text, "\n💡 %s", app_get_text(app, "win.assisted"));
    }
    int streak = daily_compute_streak(results, date);
    if (streak > 1) {
        text_buffer_append_format(&text, "\n🔥 %s",
                                  LOCALIZE(strings, "daily.streak", "n", FORMAT_NUMBER(streak)));
    }
    if (*host_get_link_base()) {
        text_buffer_append_format(&text, "\n%s", host_get_link_base());
    }
    copy_text(app, text_buffer_get_string(&text), "share.result_copied");
    text_buffer_free(&text);
}

string_buffer app_format_daily_score(const application *app, const daily_result *result) {
    return string_table_format_text(&app->strings, "daily.score", "n",
                                    FORMAT_NUMBER(result->record.throws), "par",
                                    FORMAT_NUMBER(result->par), "time",
                                    format_ticks_as_time(result->record.ticks).text, nullptr);
}

void app_paste_clipboard(application *app, bool is_shortcut) {
    if (host_is_browser() && !is_shortcut) {
        host_request_paste();
        return;
    }
    /* app_handle_events frees the text. */
    SDL_Event event = {.drop = {.type = SDL_DROPTEXT, .file = SDL_GetClipboardText()}};
    if (event.drop.file && SDL_PushEvent(&event) != 1) {
        SDL_free(event.drop.file);
    }
    app_request_redraw(app);
}

bool app_parse_pasted_text(application *app, const char *text, mb_replay *replay) {
    error_info error;
    if (replay_parse_bytes(replay, nullptr, text, strlen(text), &error)) {
        return true;
    }
    if (replay->is_share_code || replay->has_level) {
        error.line = replay->is_share_code ? 0 : error.line;
        app_show_error(app, "share.paste_failed", &error);
    } else {
        app_show_warning(app, app_get_text(app, "share.no_code"));
    }
    return false;
}

static bool is_ctrl_bound(const application *app) {
    const bindings *table = &app->settings.bindings;
    return bindings_find_action(table, DEVICE_KEYBOARD, SDL_SCANCODE_LCTRL) != ACTION_COUNT ||
           bindings_find_action(table, DEVICE_KEYBOARD, SDL_SCANCODE_RCTRL) != ACTION_COUNT;
}

bool app_handle_clipboard_shortcut(application *app, key_event key) {
    screen *top = app->shell->top_screen;
    /* A player who holds Ctrl as a game control, during play, must still be able to redo. */
    bool is_playing = !top->type->redraws_on_demand && top->below && top->type->draw_scene;
    bool is_paste = key_matches_shortcut(key, (key_shortcut){SDLK_v, MODIFIER_CTRL}) &&
                    !(is_playing && is_ctrl_bound(app));
    bool is_copy = key_matches_shortcut(key, (key_shortcut){SDLK_c, MODIFIER_CTRL}) &&
                   top->type->copy_to_clipboard;
    if (is_paste && !key.is_repeat) {
        app_paste_clipboard(app, true);
    } else if (is_copy && !key.is_repeat) {
        top->type->copy_to_clipboard(app, top);
    }
    return is_paste || is_copy;
}
