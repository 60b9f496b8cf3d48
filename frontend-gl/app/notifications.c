/* Notifications, warnings and --trace lines. */
#include "frontend-gl/app/app_private.h"

#include "frontend-gl/app/console.h"

static constexpr float NOTIFICATION_SECONDS = 3;
static constexpr float WARNING_SECONDS = 12;
static constexpr float MAX_WIDTH = 680;
static constexpr float MAX_TEXT_HEIGHT = 110;
static constexpr float ICON_SIZE = 40;
enum { NOTIFICATION_LAYER = 100 };

void app_print_trace(const application *app, const char *line) {
    if (app->options.trace) {
        console_print_line(line);
    }
}

/* Returns the first visible entry that is not a warning or has the same `text`; otherwise the entry
 * with the shortest remaining time. */
static notification *find_replaceable_entry(shell_state *shell, const char *text) {
    notification *oldest = &shell->notifications[0];
    for (int i = 0; i < MAX_NOTIFICATIONS; i++) {
        notification *entry = &shell->notifications[i];
        if (entry->remaining_seconds > 0 &&
            (!entry->is_warning || strcmp(entry->message.text, text) == 0)) {
            return entry;
        }
        oldest = entry->remaining_seconds < oldest->remaining_seconds ? entry : oldest;
    }
    return oldest;
}

static void add_notification(application *app, const char *text, bool is_warning) {
    notification entry = {string_buffer_format("%s", text), is_warning,
                          is_warning ? WARNING_SECONDS : NOTIFICATION_SECONDS};
    *find_replaceable_entry(app->shell, entry.message.text) = entry;
    app_print_trace(app, FORMAT("notice %s", text));
    app_request_redraw(app);
}

void app_show_notification(application *app, const char *text) {
    add_notification(app, text, false);
}

void app_show_warning(application *app, const char *text) {
    console_print_error(text);
    add_notification(app, text, true);
}

void app_show_error(application *app, const char *key, const error_info *error) {
    string_buffer message = localize_error(&app->strings, error);
    app_show_warning(app,
                     key ? LOCALIZE(&app->strings, key, "trouble", message.text) : message.text);
}

void app_show_error_list(application *app, const char *newer_file_key, error_list *warnings) {
    for (size_t i = 0; i < warnings->count; i++) {
        const error_info *error = &warnings->items[i];
        /* The last item is always shown, because it is the outcome of the operation. */
        if (i < MAX_NOTIFICATIONS - 1 || i == warnings->count - 1) {
            app_show_error(app, error_has_key(error, "trouble.newer") ? newer_file_key : nullptr,
                           error);
        } else {
            console_print_error(localize_error(&app->strings, error).text);
        }
    }
    error_list_free(warnings);
}

/* Draws `entry` at the bottom of `area`, and removes that part from `area`. */
static void draw_notification(ui_context *ui, ui_rect *area, const notification *entry) {
    ui_font font = {.size = UI_SMALL_TEXT + 1, .colour = UI_CREAM, .wrap = true};
    float icon_width = entry->is_warning ? ICON_SIZE + UI_GAP : 0;
    float text_width = fminf(MAX_WIDTH, area->w) - icon_width - 4 * UI_GAP;
    ui_rect text_size = ui_measure_text(ui, text_width, MAX_TEXT_HEIGHT, font, entry->message.text);
    float height = fmaxf(text_size.h, ICON_SIZE) + 2 * UI_GAP;
    ui_cut_bottom(area, UI_GAP);
    ui_rect chip =
        ui_centre_rect(ui_cut_bottom(area, height), text_size.w + icon_width + 4 * UI_GAP, height);
    ui_draw_box(ui, chip, (ui_shape){UI_INK, entry->is_warning ? UI_SUN : UI_CREAM, 14, 2, 0});
    chip = ui_inset_rect(chip, 2 * UI_GAP, 0);
    if (entry->is_warning) {
        ui_draw_icon(ui, ui_inset_rect(ui_cut_left(&chip, icon_width), 0, UI_GAP), "warning",
                     CANVAS_WHITE);
    }
    chip.w = text_width;
    ui_draw_text(ui, ui_centre_rect(chip, text_width, MAX_TEXT_HEIGHT), font, entry->message.text);
}

void app_draw_notifications(application *app) {
    ui_rect area = app->ui.safe_area;
    area.h = app->notification_bottom - area.y;
    app->ui.layer = NOTIFICATION_LAYER;
    for (int i = 0; i < MAX_NOTIFICATIONS; i++) {
        notification *entry = &app->shell->notifications[i];
        bool expires =
            entry->remaining_seconds > 0 && entry->remaining_seconds <= app->delta_seconds;
        app->shell->needs_redraw |= expires;
        entry->remaining_seconds = fmaxf(0, entry->remaining_seconds - app->delta_seconds);
        if (entry->remaining_seconds > 0 && !(app->options.without & EFFECT_HUD)) {
            draw_notification(&app->ui, &area, entry);
        }
    }
}
