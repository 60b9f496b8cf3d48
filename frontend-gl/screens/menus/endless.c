/* The dialog in which the player selects the difficulty and the seed of a generated level. */
#include "frontend-gl/screens/menus/menu_screens.h"

static constexpr float WIDTH = 560;
static constexpr float DIGIT_HEIGHT = 58;
static constexpr float TEXT_HEIGHT = 52;
enum { SEED_DIGITS = 8, THROWS_PER_GRADE = 2, FIRST_DIGIT_WIDGET = 2 };

static_assert(OPTIONS_MAX_SEED == 99'999'999, "OPTIONS_MAX_SEED must have SEED_DIGITS digits");

typedef struct endless_screen {
    screen base;
    uint64_t seed;
    bool has_typed_digit;
    bool is_editing_digit; /* UI_UP and UI_DOWN change the focused digit */
} endless_screen;

static void draw_difficulty(application *app, ui_rect area) {
    const setting_info *range = &SETTINGS[SETTING_ENDLESS_THROWS];
    int *throws = &app->settings.values[SETTING_ENDLESS_THROWS];
    string_buffer grade = string_table_format_text(
        &app->strings, FORMAT("endless.grade_%d", (*throws + 1) / THROWS_PER_GRADE), nullptr);
    int step = ui_draw_stepper(&app->ui, area, app_get_text(app, "endless.difficulty"),
                               LOCALIZE(&app->strings, "endless.grade_and_par", "grade", grade.text,
                                        "par", FORMAT_NUMBER(*throws)));
    *throws = (*throws - range->min + step + range->max) % range->max + range->min;
}

static void draw_digit(application *app, endless_screen *endless, ui_rect cell,
                       uint64_t digit_weight) {
    ui_context *ui = &app->ui;
    uint64_t digit = endless->seed / digit_weight % 10;
    ui_interaction interaction = ui_add_hotspot(ui, cell, FORMAT_NUMBER(digit_weight));
    uint64_t new_digit = digit + interaction.clicked;
    if (interaction.focused && endless->is_editing_digit) {
        new_digit += ui_consume_command(ui, UI_UP) ? 1 : ui_consume_command(ui, UI_DOWN) ? 9 : 0;
        ui_draw_icon(ui, (ui_rect){cell.x, cell.y - 18, cell.w, 22}, "arrow_up", CANVAS_WHITE);
    }
    endless->is_editing_digit ^= interaction.activated && !interaction.clicked;
    endless->seed = endless->seed - digit * digit_weight + new_digit % 10 * digit_weight;
    ui_font font = {
        UI_LARGE_TEXT + 2,
        endless->seed < digit_weight && digit_weight > 1 ? ui_fade_colour(UI_FADED, 0.5F) : UI_INK,
        UI_CENTRE, .bold = true};
    ui_draw_text(ui, ui_draw_button_face(ui, cell, interaction.focused), font,
                 FORMAT_NUMBER(new_digit % 10));
    if (interaction.focused && endless->is_editing_digit) {
        ui->layer++;
        ui_draw_icon(ui, (ui_rect){cell.x, cell.y + cell.h - 6, cell.w, 22}, "arrow_down",
                     CANVAS_WHITE);
        ui->layer--;
    }
}

static void draw_seed(application *app, endless_screen *endless, ui_rect area) {
    int focused_digit = endless->base.focus.widget - FIRST_DIGIT_WIDGET;
    endless->is_editing_digit &=
        focused_digit >= 0 && focused_digit < SEED_DIGITS &&
        !(endless->is_editing_digit && ui_consume_command(&app->ui, UI_BACK));
    uint64_t digit_weight = (OPTIONS_MAX_SEED + 1) / 10;
    for (int i = 0; i < SEED_DIGITS; i++, digit_weight /= 10) {
        draw_digit(app, endless, ui_get_grid_cell(area, SEED_DIGITS + 1, 1, UI_GAP, i),
                   digit_weight);
    }
    if (ui_draw_icon_button(&app->ui,
                            ui_get_grid_cell(area, SEED_DIGITS + 1, 1, UI_GAP, SEED_DIGITS), "dice",
                            "dice")) {
        endless->seed = app_make_random_recipe(app, 0).seed;
    }
}

/* Appends a typed digit to the seed; the first digit replaces the random seed. */
static void handle_typed_digit(application *app, endless_screen *endless) {
    int key = app->pressed.device == DEVICE_KEYBOARD && !app->pressed.is_repeat
                  ? app->pressed.control
                  : CONTROL_NONE;
    int digit_one_key = key >= SDL_SCANCODE_KP_1 ? SDL_SCANCODE_KP_1 : SDL_SCANCODE_1;
    if (key >= digit_one_key && key < digit_one_key + 10) {
        endless->seed = ((endless->has_typed_digit ? endless->seed * 10 : 0) +
                         (uint64_t)(key - digit_one_key + 1) % 10) %
                        (OPTIONS_MAX_SEED + 1);
        endless->has_typed_digit = true;
    } else if (key == SDL_SCANCODE_BACKSPACE && ui_consume_command(&app->ui, UI_BACK)) {
        endless->seed /= 10;
        endless->has_typed_digit = true;
    }
}

static void draw_endless_ui(application *app, screen *self) {
    endless_screen *endless = (endless_screen *)self;
    ui_context *ui = &app->ui;
    handle_typed_digit(app, endless);
    float height = 2 * TEXT_HEIGHT + UI_ROW_HEIGHT + DIGIT_HEIGHT + UI_BUTTON_HEIGHT + 5 * UI_GAP;
    ui_rect area = ui_draw_dialog(ui, WIDTH, height, app_get_text(app, "title.endless"));
    ui_rect start_button =
        ui_centre_rect(ui_cut_bottom(&area, UI_BUTTON_HEIGHT), WIDTH / 2, UI_BUTTON_HEIGHT);
    if (ui_draw_button(ui, start_button, nullptr, app_get_text(app, "endless.start"))) {
        mb_recipe recipe = {.seed = endless->seed,
                            .throws = app->settings.values[SETTING_ENDLESS_THROWS]};
        app_push_route(app, &(route){ROUTE_GENERATING, .origin = {PLAY_ENDLESS, .recipe = recipe}});
    }
    ui_font font = {UI_SMALL_TEXT + 1, .align = UI_CENTRE, .wrap = true};
    const mb_recipe difficulty = {.throws = app->settings.values[SETTING_ENDLESS_THROWS]};
    ui_draw_text(ui, ui_cut_top(&area, TEXT_HEIGHT), font,
                 FORMAT("%s %s", app_get_text(app, "endless.about"),
                        LOCALIZE(&app->strings, "rating.minimum", "rating",
                                 FORMAT_NUMBER(mb_recipe_get_min_rating(&difficulty)))));
    ui_cut_top(&area, UI_GAP);
    draw_difficulty(app, ui_cut_top(&area, UI_ROW_HEIGHT));
    font.colour = UI_FADED;
    ui_draw_text(ui, ui_cut_top(&area, TEXT_HEIGHT + UI_GAP), font,
                 app_get_text(app, "endless.seed"));
    draw_seed(app, endless, ui_cut_top(&area, DIGIT_HEIGHT));
    if (app_draw_back_prompts(app)) {
        app_close_screen(app, self);
    }
}

static void enter_endless_screen(application *app, screen *self) {
    endless_screen *endless = (endless_screen *)self;
    endless->seed = app_make_random_recipe(app, 0).seed;
    endless->has_typed_digit = false;
}

static const screen_type ENDLESS_SCREEN = {"endless", .redraws_on_demand = true,
                                           .on_enter = enter_endless_screen,
                                           .draw_ui = draw_endless_ui};

screen *endless_create_screen(application *, const route *) {
    return screen_create(&ENDLESS_SCREEN, sizeof(endless_screen));
}
