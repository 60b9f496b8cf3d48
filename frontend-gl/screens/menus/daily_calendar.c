/* The daily puzzle's dialog: a calendar of results, the streak, and the selected day's actions. */
#include "frontend-gl/screens/menus/menu_screens.h"

#include "frontend-gl/profile/daily.h"

static constexpr float WIDE_WIDTH = 760;
static constexpr float WIDE_HEIGHT = 400;
static constexpr float TALL_WIDTH = 520;
static constexpr float TALL_HEIGHT = 680;
static constexpr float DETAILS_WIDTH_FRACTION = 0.37F;
static constexpr float TALL_DETAILS_HEIGHT = 260;
static constexpr float WEEKDAY_HEIGHT = 24;
static constexpr float CELL_GAP = 3;
enum { WEEK_ROW_COUNT = 6, FIRST_YEAR = 2020, PLAY_WIDGET = 0, DETAIL_LINE_COUNT = 4 };

typedef struct daily_screen {
    screen base;
    daily_results results;
    calendar_date today, selected;
    calendar_date month; /* the first day of the displayed month */
} daily_screen;

/* A won day opens its stored level, because the generator may have changed since. */
static void play_selected_day(application *app, const daily_screen *daily) {
    play_origin origin = {PLAY_DAILY, .recipe = make_daily_recipe(daily->selected)};
    mb_replay replay;
    if (daily_load_replay(&app->profile, daily->selected, &replay)) {
        app_push_route(app, &(route){ROUTE_PLAY, &replay.description, .origin = origin});
        mb_replay_free(&replay);
    } else {
        app_push_route(app, &(route){ROUTE_GENERATING, .origin = origin});
    }
}

static void watch_selected_day(application *app, const daily_screen *daily) {
    mb_replay replay;
    if (daily_load_replay(&app->profile, daily->selected, &replay)) {
        app_push_route(app, &(route){ROUTE_VIEWER, &replay.description, replay.inputs,
                                     replay.input_count, .viewer_mode = VIEWER_READ_ONLY});
        mb_replay_free(&replay);
    }
}

static void copy_selected_result(application *app, screen *self) {
    const daily_screen *daily = (daily_screen *)self;
    app_copy_daily_result(app, &daily->results, daily->selected);
}

static string_buffer format_date(const application *app, const char *key, calendar_date date) {
    return string_table_format_text(
        &app->strings, key, "year", FORMAT_NUMBER(date.year), "month",
        app_get_text(app, FORMAT("daily.month_%d", date.month)), "day", FORMAT_NUMBER(date.day),
        "weekday", app_get_text(app, FORMAT("daily.weekday_%d", calendar_get_weekday(date) + 1)),
        nullptr);
}

static void draw_streak(application *app, const daily_screen *daily, ui_rect area) {
    ui_context *ui = &app->ui;
    int streak = daily_compute_streak(&daily->results, daily->today);
    ui_draw_box(ui, area, (ui_shape){.fill = ui_fade_colour(UI_SAND, 0.7F), .radius = 10});
    area = ui_inset_rect(area, UI_GAP, 0);
    ui_draw_icon(ui, ui_inset_rect(ui_cut_left(&area, area.h), 2, 2), "fire",
                 ui_fade_colour(CANVAS_WHITE, streak > 0 ? 1 : 0.3F));
    ui_draw_text(ui, area, (ui_font){UI_DEFAULT_TEXT, .align = UI_CENTRE, .bold = true},
                 LOCALIZE(&app->strings, streak > 0 ? "daily.streak" : "daily.no_streak", "n",
                          FORMAT_NUMBER(streak)));
}

static void draw_details(application *app, daily_screen *daily, ui_rect area) {
    ui_context *ui = &app->ui;
    const daily_result *result = daily_find_result(&daily->results, daily->selected);
    ui_rect buttons = ui_cut_bottom(&area, 2 * UI_BUTTON_HEIGHT + UI_GAP);
    ui_cut_bottom(&area, UI_GAP);
    float line_height = fminf(area.h / DETAIL_LINE_COUNT, UI_ROW_HEIGHT);
    draw_streak(app, daily, ui_cut_top(&area, line_height));
    area = ui_centre_rect(area, area.w, (DETAIL_LINE_COUNT - 1) * line_height);
    ui_draw_text(ui, ui_cut_top(&area, line_height),
                 (ui_font){UI_DEFAULT_TEXT + 2, .align = UI_CENTRE, .bold = true},
                 format_date(app, "daily.date", daily->selected).text);
    ui_rect stars =
        ui_centre_rect(ui_cut_top(&area, line_height), MAX_STARS * line_height, line_height);
    if (result && profile_is_win_assisted(&app->profile, result->record.level_hash)) {
        ui_draw_icon(ui, (ui_rect){stars.x + stars.w, stars.y, stars.h, stars.h}, "hint",
                     CANVAS_WHITE);
    }
    ui_draw_stars(ui, stars, result ? compute_star_count(&result->record, result->par) : 0,
                  MAX_STARS);
    ui_draw_text(ui, area, (ui_font){UI_SMALL_TEXT, UI_FADED, UI_CENTRE, .bold = true},
                 result ? app_format_daily_score(app, result).text
                        : LOCALIZE(&app->strings, "daily.par", "par",
                                   FORMAT_NUMBER(make_daily_recipe(daily->selected).throws)));
    ui_rect second_row = ui_cut_bottom(&buttons, UI_BUTTON_HEIGHT);
    if (ui_draw_button(ui, result ? ui_cut_top(&buttons, UI_BUTTON_HEIGHT) : second_row, "play",
                       app_get_text(app, result ? "daily.play_again" : "title.play"))) {
        play_selected_day(app, daily);
    }
    if (!result) {
        return;
    }
    ui_rect watch_rect = ui_cut_right(&second_row, UI_BUTTON_HEIGHT);
    ui_cut_right(&second_row, UI_GAP);
    if (ui_draw_button(ui, second_row, "copy", app_get_text(app, "daily.copy_result"))) {
        copy_selected_result(app, &daily->base);
    }
    if (ui_draw_icon_button(ui, watch_rect, "eye", app_get_text(app, "win.watch"))) {
        watch_selected_day(app, daily);
    }
}

static void draw_month_header(application *app, daily_screen *daily, ui_rect row) {
    ui_context *ui = &app->ui;
    int step = ui_consume_command(ui, UI_NEXT) - ui_consume_command(ui, UI_PREVIOUS);
    step -= ui_draw_icon_button(ui, ui_cut_left(&row, row.h), "arrow_left", "previous");
    step += ui_draw_icon_button(ui, ui_cut_right(&row, row.h), "arrow_right", "next");
    calendar_date month = calendar_add_months(daily->month, step);
    if (month.year >= FIRST_YEAR &&
        calendar_encode_date(month) <= calendar_encode_date(daily->today)) {
        daily->month = month;
    } else if (step) {
        ui->sound = UI_SOUND_REJECT;
    }
    ui_draw_text(ui, row, (ui_font){UI_DEFAULT_TEXT + 2, .align = UI_CENTRE, .bold = true},
                 format_date(app, "daily.month", daily->month).text);
}

static void draw_day(application *app, daily_screen *daily, ui_rect cell, calendar_date date) {
    ui_context *ui = &app->ui;
    int32_t date_number = calendar_encode_date(date);
    ui_font font = {UI_SMALL_TEXT + 2, .align = UI_CENTRE, .bold = true};
    if (date_number > calendar_encode_date(daily->today)) {
        font.colour = ui_fade_colour(UI_FADED, 0.45F);
        ui_draw_text(ui, cell, font, FORMAT_NUMBER(date.day));
        return;
    }
    ui_interaction interaction = ui_add_hotspot(ui, cell, calendar_format_date(date).text);
    const daily_result *result = daily_find_result(&daily->results, date);
    bool is_selected = date_number == calendar_encode_date(daily->selected);
    canvas_colour fill = result ? UI_RGB(PALETTE_PALE_TEAL) : UI_SAND;
    ui_draw_box(ui, cell,
                (ui_shape){interaction.focused ? UI_SUN : fill, is_selected ? UI_VIOLET : UI_INK,
                           .radius = 9,
                           .border = is_selected ? 3.5F : 2 * (float)interaction.focused});
    if (result) {
        cell = ui_inset_rect(cell, 4, 3);
        ui_rect stars = ui_cut_bottom(&cell, cell.h * 0.4F);
        ui_draw_stars(ui, ui_centre_rect(stars, fminf(stars.w, MAX_STARS * stars.h), stars.h),
                      compute_star_count(&result->record, result->par), MAX_STARS);
    }
    font.colour =
        date_number == calendar_encode_date(daily->today) ? UI_RGB(PALETTE_DEEP_TOMATO) : UI_INK;
    ui_draw_text(ui, cell, font, FORMAT_NUMBER(date.day));
    if (interaction.activated) {
        daily->selected = date;
        daily->base.focus = (ui_focus){.widget = PLAY_WIDGET};
        ui->needs_redraw = true;
    }
}

static void draw_month(application *app, daily_screen *daily, ui_rect area) {
    draw_month_header(app, daily, ui_cut_top(&area, UI_ROW_HEIGHT));
    ui_rect weekdays = ui_cut_top(&area, WEEKDAY_HEIGHT);
    for (int i = 0; i < DAYS_PER_WEEK; i++) {
        ui_draw_text(&app->ui, ui_get_grid_cell(weekdays, DAYS_PER_WEEK, 1, CELL_GAP, i),
                     (ui_font){UI_SMALL_TEXT - 2, UI_FADED, UI_CENTRE, .bold = true},
                     app_get_text(app, FORMAT("daily.weekday_%d", i + 1)));
    }
    int first_cell = calendar_get_weekday(daily->month);
    int day_count = calendar_count_month_days(daily->month);
    int row_count = SDL_max((first_cell + day_count - 1) / DAYS_PER_WEEK + 1, WEEK_ROW_COUNT - 1);
    for (calendar_date date = daily->month; date.day <= day_count; date.day++) {
        draw_day(
            app, daily,
            ui_get_grid_cell(area, DAYS_PER_WEEK, row_count, CELL_GAP, first_cell + date.day - 1),
            date);
    }
}

static void draw_daily_ui(application *app, screen *self) {
    daily_screen *daily = (daily_screen *)self;
    ui_context *ui = &app->ui;
    bool is_portrait = ui->window.h > ui->window.w;
    ui_rect area =
        ui_draw_dialog(ui, is_portrait ? TALL_WIDTH : WIDE_WIDTH,
                       is_portrait ? TALL_HEIGHT : WIDE_HEIGHT, app_get_text(app, "title.daily"));
    if (is_portrait) {
        draw_details(app, daily, ui_cut_bottom(&area, TALL_DETAILS_HEIGHT));
        ui_cut_bottom(&area, UI_GAP);
    } else {
        draw_details(app, daily, ui_cut_right(&area, area.w * DETAILS_WIDTH_FRACTION));
        ui_cut_right(&area, 2 * UI_GAP);
    }
    draw_month(app, daily, area);
    if (app_draw_back_prompts(app)) {
        app_close_screen(app, self);
    }
}

static void enter_daily_screen(application *app, screen *self) {
    error_list warnings = {};
    daily_load_results(&((daily_screen *)self)->results, &app->profile, &warnings);
    app_show_error_list(app, nullptr, &warnings);
}

/* Makes the next puzzle available if the dialog is open at midnight. */
static void update_daily(application *app, screen *self) {
    daily_screen *daily = (daily_screen *)self;
    calendar_date today = clock_get_local_date();
    if (calendar_encode_date(today) != calendar_encode_date(daily->today)) {
        daily->today = daily->selected = today;
        daily->month = calendar_add_months(today, 0);
        app_request_redraw(app);
    }
}

static void destroy_daily(application *, screen *self) {
    daily_free_results(&((daily_screen *)self)->results);
}

static const screen_type DAILY_SCREEN = {"daily",
                                         .redraws_on_demand = true,
                                         .on_enter = enter_daily_screen,
                                         .update = update_daily,
                                         .draw_ui = draw_daily_ui,
                                         .copy_to_clipboard = copy_selected_result,
                                         .destroy = destroy_daily};

screen *daily_create_screen(application *app, const route *) {
    screen *self = screen_create(&DAILY_SCREEN, sizeof(daily_screen));
    if (self) {
        update_daily(app, self);
        error_list warnings = {};
        daily_import_wins(&app->profile, clock_get_local_date(), &warnings);
        app_show_error_list(app, nullptr, &warnings);
    }
    return self;
}
