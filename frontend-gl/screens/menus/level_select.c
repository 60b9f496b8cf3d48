/* The level select screen, which shows one page of a pack as a grid of cards. */
#include "frontend-gl/screens/common/level_card.h"
#include "frontend-gl/screens/menus/menu_screens.h"
#include "os/directory.h"

static constexpr float HEADER_HEIGHT = 56;
static constexpr float MAX_GRID_ASPECT = 1.62F; /* maximum aspect ratio of the card grid */
static constexpr float CARD_GAP = 12;
static constexpr float SCORE_WIDTH = 130;
static constexpr float SCORE_HEIGHT = 38;
static constexpr float ENDING_WIDTH = 190;
/* The compact grids have one spare cell, which holds the score and the ending button. */
enum { DEFAULT_COLUMN_COUNT = 3, NARROW_COLUMN_COUNT = 2, SHORT_COLUMN_COUNT = 5 };

typedef struct level_select_screen {
    screen base;
    pack pack;
    char language[MB_LANGUAGE_BYTES]; /* language in which the level names were loaded */
    size_t page_index;
    level_card cards[PACK_PAGE_LEVELS];
    size_t resume_index;
    bool is_solving_pars;
    int clicked_page_step; /* -1 or 1 after a click on a page arrow, otherwise 0 */
} level_select_screen;

static const pack_page *get_current_page(const level_select_screen *menu) {
    return &menu->pack.pages.items[menu->page_index];
}

static int get_column_count(const ui_context *ui) {
    return ui_is_narrow(ui)            ? NARROW_COLUMN_COUNT
           : ui_has_compact_height(ui) ? SHORT_COLUMN_COUNT
                                       : DEFAULT_COLUMN_COUNT;
}

static ui_rect get_cell_rect(const ui_context *ui, ui_rect grid, int index) {
    int column_count = get_column_count(ui);
    int row_count = (PACK_PAGE_LEVELS + column_count - 1) / column_count;
    return ui_get_grid_cell(grid, column_count, row_count, CARD_GAP, index);
}

static void load_page(level_select_screen *menu, size_t page_index) {
    menu->page_index = page_index;
    for (size_t i = 0; i < get_current_page(menu)->level_count; i++) {
        level_card_load_level(&menu->cards[i],
                              &menu->pack.levels.items[get_current_page(menu)->first_level + i]);
    }
}

static void change_page(application *app, level_select_screen *menu, int step) {
    size_t page_index = menu->page_index + (size_t)step;
    if (page_index >= menu->pack.pages.count) {
        app->ui.sound = UI_SOUND_REJECT;
        return;
    }
    load_page(menu, page_index);
    app_select_music(app, menu->cards[0].sky);
    app->ui.sound = UI_SOUND_MOVE;
}

static void focus_level(level_select_screen *menu, size_t level_index) {
    if (menu->pack.levels.items[level_index].page_index != menu->page_index ||
        !menu->cards[0].is_loaded) {
        load_page(menu, menu->pack.levels.items[level_index].page_index);
    }
    menu->base.focus =
        (ui_focus){.widget = (int)(level_index - get_current_page(menu)->first_level)};
}

/* Reloads the level names if the language has changed since they were loaded. */
static void reload_level_names(application *app, level_select_screen *menu) {
    if (strcmp(menu->language, app->strings.code) != 0) {
        memcpy(menu->language, app->strings.code, sizeof menu->language);
        pack_reload_names(&menu->pack, menu->language);
    }
}

static void enter_level_select_screen(application *app, screen *self) {
    level_select_screen *menu = (level_select_screen *)self;
    /* These warnings are shown at startup and after each win, so they are not repeated here. */
    error_list warnings = {};
    profile_load_progress(&app->profile, &warnings);
    error_list_free(&warnings);
    reload_level_names(app, menu);
    size_t resume_index = pack_find_resume_index(&menu->pack, &app->profile.progress);
    if (resume_index != menu->resume_index) {
        focus_level(menu, menu->resume_index = resume_index);
    }
    app_select_music(app, menu->cards[0].sky);
    audio_set_listener_position(app->audio, 0);
}

/* Renders one thumbnail per frame to keep input responsive, or all of them in a headless run. */
static void draw_level_select_scene(application *app, screen *self) {
    level_select_screen *menu = (level_select_screen *)self;
    const char *sky = menu->cards[0].sky;
    bool can_render = app_draw_sky_only(app, sky);
    for (size_t i = 0; i < get_current_page(menu)->level_count && can_render; i++) {
        if (level_card_is_thumbnail_stale(&menu->cards[i])) {
            level_card_render_thumbnail(app, &menu->cards[i], sky);
            can_render = options_is_headless(&app->options);
            app_draw_sky_only(app, sky);
            app_request_redraw(app);
        }
    }
}

static const char *get_world_name(const application *app, const level_select_screen *menu) {
    const char *path = menu->pack.levels.items[get_current_page(menu)->first_level].path;
    bool is_own =
        strcmp(path,
               file_path_join(app_get_user_levels_directory(app).text, path_get_name(path)).text) ==
        0;
    const char *name = string_table_find_text(
        &app->strings,
        is_own ? "packs.own" : FORMAT("world.%s", get_current_page(menu)->world_name));
    return name ? name : get_current_page(menu)->world_name;
}

string_buffer level_select_format_heading(const application *app, const screen *self) {
    const level_select_screen *menu = (const level_select_screen *)self;
    return menu->pack.pages.count == 1
               ? string_buffer_format("%s", get_world_name(app, menu))
               : string_table_format_text(&app->strings, "select.heading", "name",
                                          get_world_name(app, menu), "page",
                                          FORMAT_NUMBER(menu->page_index + 1), "pages",
                                          FORMAT_NUMBER(menu->pack.pages.count), nullptr);
}

static void draw_page_arrow(application *app, level_select_screen *menu, ui_rect area, int step) {
    ui_context *ui = &app->ui;
    if (menu->page_index + (size_t)step < menu->pack.pages.count) {
        ui_draw_icon(ui, ui_inset_rect(area, 8, 8), step < 0 ? "arrow_left" : "arrow_right",
                     UI_SUN);
        menu->clicked_page_step =
            ui->pointer.pressed && ui_rect_contains_point(area, ui->pointer.x, ui->pointer.y)
                ? step
                : menu->clicked_page_step;
    }
}

static void draw_page_score(application *app, const level_select_screen *menu, ui_rect area) {
    ui_context *ui = &app->ui;
    const pack_page *page = get_current_page(menu);
    pack_score score = pack_compute_score(&menu->pack, &app->profile.progress, page->first_level,
                                          page->level_count);
    ui_rect chip = ui_centre_rect(area, SCORE_WIDTH, SCORE_HEIGHT);
    ui_draw_chip(ui, chip);
    chip = ui_inset_rect(chip, UI_GAP, 4);
    ui_draw_icon(ui, ui_cut_left(&chip, chip.h), "star", CANVAS_WHITE);
    ui_draw_text(ui, chip, (ui_font){.colour = UI_CREAM, .align = UI_CENTRE, .bold = true},
                 FORMAT("%d/%zu", score.star_count, MAX_STARS * page->level_count));
}

static void draw_header(application *app, level_select_screen *menu, ui_rect area) {
    ui_context *ui = &app->ui;
    draw_page_arrow(app, menu, ui_cut_left(&area, area.h), -1);
    draw_page_arrow(app, menu, ui_cut_right(&area, area.h), 1);
    ui_draw_text(ui, ui_inset_rect(area, UI_GAP, 0),
                 (ui_font){UI_HEADING_TEXT - 4, .align = UI_CENTRE, .bold = true, .outline = true},
                 level_select_format_heading(app, &menu->base).text);
}

static void open_level(application *app, level_select_screen *menu, size_t level_index) {
    if (pack_is_level_unlocked(&menu->pack, &app->profile.progress, level_index)) {
        app_push_screen(app, app_create_pack_level_screen(app, &menu->pack, level_index));
    } else {
        app->ui.sound = UI_SOUND_REJECT;
        app_show_notification(app, app_get_text(app, "select.locked"));
    }
}

static void open_best_replay(application *app, const pack_level *level) {
    mb_replay replay;
    if (profile_load_best_replay(&app->profile, level->hash, &replay)) {
        app_push_route(app, &(route){ROUTE_VIEWER, &replay.description, replay.inputs,
                                     replay.input_count, .viewer_mode = VIEWER_DEFAULT});
        mb_replay_free(&replay);
    } else {
        app->ui.sound = UI_SOUND_REJECT;
        app_show_notification(app, app_get_text(app, "select.no_replay"));
    }
}

static void draw_cards(application *app, level_select_screen *menu, ui_rect grid) {
    const pack_page *page = get_current_page(menu);
    for (size_t i = 0; i < page->level_count; i++) {
        const pack_level *level = &menu->pack.levels.items[page->first_level + i];
        ui_rect cell = get_cell_rect(&app->ui, grid, (int)i);
        string_buffer number = string_buffer_format("%zu-%zu", menu->page_index + 1, i + 1);
        bool is_unlocked =
            pack_is_level_unlocked(&menu->pack, &app->profile.progress, page->first_level + i);
        bool is_won = progress_find_record(&app->profile.progress, level->hash);
        ui_interaction interaction = ui_add_hotspot(&app->ui, cell,
                                                    FORMAT("%s %s", number.text,
                                                           is_won        ? "won"
                                                           : is_unlocked ? "open"
                                                                         : "locked"));
        level_card_draw_face(app, &menu->cards[i], cell, level,
                             (level_card_style){number.text, interaction.focused, is_unlocked});
        if (level_card_is_thumbnail_stale(&menu->cards[i])) {
            app_request_redraw(app);
        }
        if (interaction.activated) {
            open_level(app, menu, page->first_level + i);
        }
    }
}

static bool is_ending_available(const application *app, const level_select_screen *menu) {
    return menu->pack.is_sequential && menu->page_index + 1 == menu->pack.pages.count &&
           pack_is_level_unlocked(&menu->pack, &app->profile.progress, menu->pack.levels.count);
}

static void draw_ending_button(application *app, level_select_screen *menu, ui_rect area) {
    if (ui_draw_button(&app->ui, area, "flag", app_get_text(app, "select.ending"))) {
        app_push_route(app, &(route){ROUTE_ENDING, .origin = {.pack = &menu->pack}});
    }
}

static void draw_footer(application *app, level_select_screen *menu, ui_rect area) {
    ui_context *ui = &app->ui;
    size_t focused = (size_t)menu->base.focus.widget;
    const pack_level *level =
        focused < get_current_page(menu)->level_count
            ? &menu->pack.levels.items[get_current_page(menu)->first_level + focused]
            : nullptr;
    bool is_won = level && progress_find_record(&app->profile.progress, level->hash);
    ui_prompt prompts[5] = {app_make_command_prompt(app, UI_BACK, "prompt.back"),
                            app_make_command_prompt(app, UI_ACCEPT, "title.play")};
    int count = 2;
    if (is_won) {
        prompts[count++] = app_make_command_prompt(app, UI_EXTRA, "select.watch");
    }
    if (menu->pack.pages.count > 1) {
        prompts[count++] = app_make_command_prompt(app, UI_PREVIOUS, nullptr);
        prompts[count++] = app_make_command_prompt(
            app, UI_NEXT, menu->pack.is_sequential ? "prompt.world" : "prompt.page");
    }
    ui_draw_prompts(ui, area, UI_CENTRE, prompts, count);
    if (ui_consume_command(ui, UI_BACK)) {
        app_close_screen(app, &menu->base);
    } else if (is_won && ui_consume_command(ui, UI_EXTRA)) {
        open_best_replay(app, level);
    }
}

/* Also redraws on the frame in which the last missing par arrives. */
static void update_page_pars(application *app, level_select_screen *menu) {
    const pack_page *page = get_current_page(menu);
    bool was_solving = menu->is_solving_pars;
    menu->is_solving_pars =
        pack_update_pars(&menu->pack, &app->profile, page->first_level, page->level_count);
    if (was_solving || menu->is_solving_pars) {
        app_request_redraw(app);
    }
}

/* Handles page changes, including a focus move past the left or right edge of the grid. */
static void update_level_select(application *app, screen *self) {
    level_select_screen *menu = (level_select_screen *)self;
    ui_context *ui = &app->ui;
    int *focused = &self->focus.widget;
    int count = (int)get_current_page(menu)->level_count;
    int column_count = get_column_count(ui);
    bool is_in_last_column = *focused % column_count == column_count - 1 || *focused == count - 1;
    int step = menu->clicked_page_step - SDL_clamp(ui->pointer.wheel, -1, 1) +
               ui_consume_command(ui, UI_NEXT) - ui_consume_command(ui, UI_PREVIOUS);
    if (*focused < count && is_in_last_column && menu->page_index + 1 < menu->pack.pages.count &&
        ui_consume_command(ui, UI_RIGHT)) {
        *focused -= *focused % column_count;
        step = 1;
    } else if (*focused < count && *focused % column_count == 0 && menu->page_index > 0 &&
               ui_consume_command(ui, UI_LEFT)) {
        *focused += column_count - 1;
        step = -1;
    }
    menu->clicked_page_step = 0;
    if (step) {
        change_page(app, menu, step);
    }
    update_page_pars(app, menu);
}

static void draw_level_select_ui(application *app, screen *self) {
    level_select_screen *menu = (level_select_screen *)self;
    ui_rect area = app->ui.safe_area;
    bool is_compact = get_column_count(&app->ui) != DEFAULT_COLUMN_COUNT;
    if (!is_compact) {
        area =
            ui_centre_rect(area, fminf(area.w, (area.h - HEADER_HEIGHT) * MAX_GRID_ASPECT), area.h);
    }
    ui_rect footer = ui_cut_bottom(&area, UI_PROMPT_HEIGHT);
    ui_cut_bottom(&area, CARD_GAP);
    ui_rect header = ui_cut_top(&area, HEADER_HEIGHT);
    ui_cut_top(&area, UI_GAP);
    draw_cards(app, menu, area);
    ui_rect score_area = is_compact ? get_cell_rect(&app->ui, area, PACK_PAGE_LEVELS)
                                    : ui_cut_right(&header, SCORE_WIDTH);
    if (!is_compact) {
        ui_cut_right(&header, CARD_GAP);
        ui_cut_left(&header, header.w > 4 * SCORE_WIDTH ? SCORE_WIDTH + CARD_GAP : 0);
    }
    if (is_ending_available(app, menu)) {
        draw_ending_button(app, menu,
                           is_compact ? ui_cut_bottom(&score_area, UI_BUTTON_HEIGHT)
                                      : ui_inset_rect(ui_cut_right(&footer, ENDING_WIDTH), 0, -5));
    }
    draw_page_score(app, menu, score_area);
    draw_header(app, menu, header);
    draw_footer(app, menu, footer);
}

/* Runs one frame, in which the layout sets each card's thumbnail size. */
static int64_t seek_level_select_to_tick(application *app, screen *, int64_t) {
    app_advance_frame(app, 0);
    return 0;
}

static void destroy_level_select(application *, screen *self) {
    level_select_screen *menu = (level_select_screen *)self;
    for (int i = 0; i < PACK_PAGE_LEVELS; i++) {
        level_card_free(&menu->cards[i]);
    }
    pack_free(&menu->pack);
}

static const screen_type LEVEL_SELECT_SCREEN = {"select",
                                                .redraws_on_demand = true,
                                                .on_enter = enter_level_select_screen,
                                                .update = update_level_select,
                                                .draw_scene = draw_level_select_scene,
                                                .draw_ui = draw_level_select_ui,
                                                .seek_to_tick = seek_level_select_to_tick,
                                                .destroy = destroy_level_select};

screen *level_select_create_screen(application *app, const route *target) {
    pack *source_pack = target->owned_pack;
    level_select_screen *menu = screen_create(&LEVEL_SELECT_SCREEN, sizeof *menu);
    if (!menu) {
        pack_free(source_pack);
        return nullptr;
    }
    menu->pack = *source_pack;
    *source_pack = (pack){};
    menu->resume_index = SIZE_MAX;
    memcpy(menu->language, app->strings.code, sizeof menu->language);
    error_list *skipped = &menu->pack.warnings;
    if (skipped->count > 0) {
        string_buffer summary = string_table_format_text(
            &app->strings, "notice.refused", "n", FORMAT_NUMBER(skipped->total_count), "trouble",
            localize_error(&app->strings, &skipped->items[0]).text, nullptr);
        if (skipped->count > 1) {
            app_show_error_list(app, nullptr, skipped);
        }
        app_show_warning(app, summary.text);
    }
    return &menu->base;
}
