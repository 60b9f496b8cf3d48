/* The dialog that lists the level packs in the user directory. */
#include "frontend-gl/screens/menus/menu_screens.h"

#include "frontend-gl/platform/host.h"
#include "os/directory_warnings.h"
#include "os/file_tree.h"

static constexpr float WIDTH = 600;
static constexpr float ABOUT_HEIGHT = 92;
static constexpr float PATH_HEIGHT = 44;
enum { ROW_HEIGHT = UI_BUTTON_HEIGHT + UI_GAP, FOOTER_BUTTON_COUNT = 2 };

typedef struct packs_screen {
    screen base;
    path_list directories; /* pack directories, followed by the zip archives */
    bool has_user_levels;  /* the first of `directories` is the user levels directory */
} packs_screen;

static file_path get_packs_directory(const application *app) {
    return file_path_join(app->profile.directory.text, "packs");
}

static void enter_packs_screen(application *app, screen *self) {
    packs_screen *menu = (packs_screen *)self;
    file_path user_levels = app_get_user_levels_directory(app);
    path_list_free(&menu->directories);
    if (*app->profile.directory.text) {
        menu->has_user_levels = path_is_directory(user_levels.text) &&
                                path_list_add(&menu->directories, user_levels.text) == 0;
        directory_create(get_packs_directory(app).text);
        error_list warnings = {};
        int error = directory_list_with_warnings(get_packs_directory(app).text, LIST_DIRECTORIES,
                                                 nullptr, &menu->directories, &warnings);
        error = error ? error
                      : directory_list_with_warnings(get_packs_directory(app).text, LIST_FILES,
                                                     (const char *const[]){ZIP_SUFFIX, nullptr},
                                                     &menu->directories, &warnings);
        if (error) {
            error_list_append_read_failure(&warnings, get_packs_directory(app).text, error);
        }
        app_show_error_list(app, nullptr, &warnings);
    }
}

static void draw_pack_buttons(application *app, const packs_screen *menu, ui_rect area) {
    ui_context *ui = &app->ui;
    size_t count = SDL_min(menu->directories.count, UI_MAX_WIDGETS - FOOTER_BUTTON_COUNT);
    ui_rect content = ui_begin_scroll_area(ui, area, (float)count * ROW_HEIGHT);
    ui_rect rows = content;
    for (size_t i = 0; i < count; i++) {
        const char *path = menu->directories.paths[i];
        bool is_user_levels = i == 0 && menu->has_user_levels;
        if (ui_draw_button(ui, ui_inset_rect(ui_cut_top(&rows, ROW_HEIGHT), 0, UI_GAP / 2.0F),
                           is_user_levels ? "editor" : "folder",
                           is_user_levels ? app_get_text(app, "packs.own")
                                          : FORMAT("%s", path_get_name(path)))) {
            app_push_screen(app, app_create_path_screen(app, path));
        }
    }
    ui_end_scroll_area(ui, area, content);
}

static void draw_pack_location(application *app, ui_rect *area) {
    ui_context *ui = &app->ui;
    ui_draw_text(ui, ui_cut_top(area, ABOUT_HEIGHT),
                 (ui_font){UI_SMALL_TEXT + 1, .align = UI_CENTRE, .wrap = true},
                 host_is_browser() ? app_get_text(app, "share.packs_in_browser")
                                   : FORMAT("%s %s", app_get_text(app, "packs.about"),
                                            app_get_text(app, "share.zip_packs")));
    if (!host_is_browser()) {
        ui_rect path_box = ui_cut_top(area, PATH_HEIGHT);
        ui_draw_box(ui, path_box, (ui_shape){.fill = UI_SAND, .radius = 10});
        ui_draw_text(ui, ui_inset_rect(path_box, UI_GAP, 0),
                     (ui_font){UI_SMALL_TEXT, .align = UI_CENTRE, .wrap = true},
                     FORMAT("%s", get_packs_directory(app).text));
    }
    ui_cut_top(area, UI_GAP);
}

static void draw_packs_ui(application *app, screen *self) {
    const packs_screen *menu = (packs_screen *)self;
    ui_context *ui = &app->ui;
    float height = ABOUT_HEIGHT + (host_is_browser() ? 0 : PATH_HEIGHT) + UI_GAP +
                   (float)(menu->directories.count + 1) * ROW_HEIGHT;
    ui_rect area = ui_draw_dialog(ui, WIDTH, height, app_get_text(app, "title.packs"));
    ui_rect footer = ui_cut_bottom(&area, UI_BUTTON_HEIGHT);
    ui_cut_bottom(&area, UI_GAP);
    draw_pack_location(app, &area);
    draw_pack_buttons(app, menu, area);
    if (ui_draw_button(ui, ui_get_grid_cell(footer, 2, 1, UI_GAP, 0), "paste",
                       app_get_text(app, "share.paste"))) {
        app_paste_clipboard(app, false);
    }
    bool is_second_clicked = ui_draw_button(
        ui, ui_get_grid_cell(footer, 2, 1, UI_GAP, 1), host_is_browser() ? "folder" : "home",
        app_get_text(app, host_is_browser() ? "share.open_file" : "prompt.back"));
    if (app_draw_back_prompts(app) || (is_second_clicked && !host_open_file_picker())) {
        app_close_screen(app, self);
    }
}

/* A file that is picked in a browser is temporary, so a valid archive is copied to the packs
 * directory. The shell then opens the picked file. */
static bool copy_picked_archive(application *app, screen *, const SDL_Event *event) {
    pack level_pack;
    error_info error;
    if (event->type != SDL_DROPFILE || !host_is_browser() ||
        !path_is_zip_archive(event->drop.file) ||
        !pack_load_directory(&level_pack, event->drop.file, app->strings.code, &error)) {
        return false;
    }
    pack_free(&level_pack);
    file_path target =
        file_path_join(get_packs_directory(app).text, path_get_name(event->drop.file));
    file_content content = {};
    int system_error = file_read(event->drop.file, ZIP_MAX_ARCHIVE_BYTES, &content);
    system_error =
        system_error ? system_error : file_replace(target.text, content.bytes, content.length);
    file_content_free(&content);
    if (system_error) {
        error_set_write_failure(&error, path_get_name(target.text), system_error);
        app_show_error(app, nullptr, &error);
    }
    return false;
}

static void destroy_packs(application *, screen *self) {
    path_list_free(&((packs_screen *)self)->directories);
}

static const screen_type PACKS_SCREEN = {"packs",
                                         .redraws_on_demand = true,
                                         .on_enter = enter_packs_screen,
                                         .handle_event = copy_picked_archive,
                                         .draw_ui = draw_packs_ui,
                                         .destroy = destroy_packs};

screen *packs_create_screen(application *, const route *) {
    return screen_create(&PACKS_SCREEN, sizeof(packs_screen));
}
