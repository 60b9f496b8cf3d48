/* The file browser, for Open and Save as. */
#include "frontend-gl/screens/editor/dialog.h"

#include "base/string_view.h"
#include "base/utf8.h"
#include "frontend-gl/platform/host.h"
#include "os/directory.h"
#include "os/environment.h"
#include "os/level_files.h"

#include <errno.h>

static constexpr float WIDTH = 700;
static constexpr float ROW_HEIGHT = 42;
static constexpr float NAME_ROW_HEIGHT = UI_BUTTON_HEIGHT;
static constexpr float GAP = 6;
static constexpr float SAVE_WIDTH = 170;
enum {
    COLUMN_COUNT = 2,
    ROW_COUNT = 5,
    ENTRIES_PER_PAGE = COLUMN_COUNT * ROW_COUNT,
    HOME_BOOKMARK = 1,
    NAME_BYTES = 240,
    SUGGESTED_NAME_BYTES = 96
};

typedef struct file_browser {
    editor_dialog dialog;
    bool is_saving;
    file_path directory;
    path_list entries; /* directory listing; the first `directory_count` entries are directories */
    size_t directory_count;
    int page;
    text_input name_input;
} file_browser;

/* Shows `system_error` for the directory, or else names the first skipped entry. A missing
 * directory is no error: the user's level directory is created by the first save. */
static void report_listing_errors(application *app, const file_browser *browser, int system_error,
                                  const skipped_entry_list *skipped) {
    error_info error;
    if (system_error && system_error != ENOENT) {
        error_set_read_failure(&error, browser->directory.text, system_error);
        app_show_error(app, nullptr, &error);
    } else if (skipped->count > 0) {
        error_set_read_failure(&error, path_get_name(skipped->items[0].path),
                               skipped->items[0].error);
        app_show_error(app, nullptr, &error);
    }
}

/* Resolves a relative `directory`, so that its parent can be derived from the path. */
static void change_directory(application *app, file_browser *browser, file_path directory) {
    static const char *const OPEN_SUFFIXES[] = {LEVEL_FILE_SUFFIX, ".tkl", REPLAY_SUFFIX, nullptr};
    static const char *const SAVE_SUFFIXES[] = {LEVEL_FILE_SUFFIX, nullptr};
    if (path_is_absolute(directory.text) ||
        path_resolve(directory.text, &browser->directory) != 0) {
        browser->directory = directory;
    }
    path_list_free(&browser->entries);
    directory_list_paths(browser->directory.text, LIST_DIRECTORIES, nullptr, &browser->entries);
    browser->directory_count = browser->entries.count;
    skipped_entry_list skipped = {};
    int system_error = directory_scan_paths(browser->directory.text, LIST_FILES,
                                            browser->is_saving ? SAVE_SUFFIXES : OPEN_SUFFIXES,
                                            &browser->entries, &skipped);
    report_listing_errors(app, browser, system_error, &skipped);
    skipped_entry_list_free(&skipped);
    browser->page = 0;
}

static void save_under_typed_name(application *app, file_browser *browser) {
    text_field_string typed_name = text_field_get_text(&browser->name_input.field);
    string_view name = string_view_trim(typed_name.text, typed_name.text + strlen(typed_name.text));
    if (name.length == 0 || path_get_name(name.bytes) != name.bytes || name.bytes[0] == '.') {
        audio_play_cue(app->audio, AUDIO_REJECT);
        app_show_notification(app, app_get_text(app, "editor_files.bad_name"));
        return;
    }
    directory_create(browser->directory.text);
    editor_save_to_path(
        app, browser->dialog.editor,
        file_path_join(browser->directory.text, FORMAT("%.*s", (int)name.length, name.bytes)).text);
}

static void activate_entry(application *app, file_browser *browser, size_t index) {
    const char *name = path_get_name(browser->entries.paths[index]);
    file_path path = file_path_join(
        strcmp(browser->directory.text, "/") == 0 ? "" : browser->directory.text, name);
    if (index < browser->directory_count) {
        change_directory(app, browser, path);
    } else if (browser->is_saving) {
        editor_start_typing(app, &browser->name_input, name, NAME_BYTES);
    } else {
        editor_open_file(app, browser->dialog.editor, path.text);
    }
}

static void draw_bookmarks(application *app, file_browser *browser, ui_rect row) {
    const struct {
        const char *icon, *key;
        file_path directory;
    } bookmarks[] = {
        {"editor", "packs.own", app_get_user_levels_directory(app)},
        {"home", "editor_files.home", environment_get_home_directory()},
        {"star", "editor_files.campaign", file_path_join(app->data_directory.text, "levels")}};
    const int total_count = (int)SDL_arraysize(bookmarks);
    /* The last bookmark, the campaign, is not offered for saving. */
    int count = browser->is_saving ? total_count - 1 : total_count;
    for (int i = 0; i < count; i++) {
        ui_rect cell = ui_get_grid_cell(row, count, 1, GAP, i);
        if (i == HOME_BOOKMARK && host_is_browser()) { /* a browser has no home directory */
            if (!browser->is_saving &&
                ui_draw_option(&app->ui, cell, "folder", app_get_text(app, "share.open_file"),
                               false)) {
                host_open_file_picker();
            }
        } else if (ui_draw_option(
                       &app->ui, cell, bookmarks[i].icon, app_get_text(app, bookmarks[i].key),
                       strcmp(bookmarks[i].directory.text, browser->directory.text) == 0)) {
            change_directory(app, browser, bookmarks[i].directory);
        }
    }
}

/* Replaces the leading directories of a long `path` with an ellipsis. */
static string_buffer shorten_path(const char *path) {
    const size_t max_bytes = 56;
    size_t length = strlen(path);
    const char *slash = length > max_bytes ? strchr(path + length - max_bytes, '/') : nullptr;
    return slash ? string_buffer_format("…%s", slash) : string_buffer_format("%s", path);
}

static void draw_path_row(application *app, file_browser *browser, ui_rect row) {
    ui_context *ui = &app->ui;
    int page_count =
        (int)SDL_max((browser->entries.count + ENTRIES_PER_PAGE - 1) / ENTRIES_PER_PAGE, 1);
    if (ui_draw_icon_button(ui, ui_cut_left(&row, row.h), "arrow_up", "up")) {
        change_directory(app, browser, path_get_parent(browser->directory.text));
        return;
    }
    int step =
        ui_consume_command(ui, UI_NEXT) - ui_consume_command(ui, UI_PREVIOUS) - ui->pointer.wheel;
    if (page_count > 1) {
        ui_rect next = ui_cut_right(&row, row.h);
        ui_draw_text(ui, ui_cut_right(&row, 1.5F * row.h),
                     (ui_font){UI_SMALL_TEXT, .align = UI_CENTRE, .bold = true},
                     FORMAT("%d/%d", browser->page + 1, page_count));
        step -= ui_draw_icon_button(ui, ui_cut_right(&row, row.h), "arrow_left", "previous");
        step += ui_draw_icon_button(ui, next, "arrow_right", "next");
    }
    browser->page = SDL_clamp(browser->page + step, 0, page_count - 1);
    ui_draw_text(ui, ui_inset_rect(row, UI_GAP, 0), (ui_font){UI_SMALL_TEXT, .colour = UI_FADED},
                 shorten_path(browser->directory.text).text);
}

static void draw_entries(application *app, file_browser *browser, ui_rect area) {
    ui_context *ui = &app->ui;
    ui_draw_box(ui, area, (ui_shape){.fill = ui_fade_colour(UI_SAND, 0.6F), .radius = 15});
    area = ui_inset_rect(area, GAP, GAP);
    if (browser->entries.count == 0) {
        ui_draw_text(
            ui, area, (ui_font){UI_SMALL_TEXT + 1, UI_FADED, UI_CENTRE, .wrap = true},
            app_get_text(app, browser->is_saving ? "editor_files.empty" : "editor_files.nothing"));
    }
    size_t index = (size_t)browser->page * ENTRIES_PER_PAGE;
    for (int i = 0; i < ENTRIES_PER_PAGE && index < browser->entries.count; i++, index++) {
        if (ui_draw_button(ui, ui_get_grid_cell(area, COLUMN_COUNT, ROW_COUNT, GAP, i),
                           index < browser->directory_count ? "folder" : "goal",
                           FORMAT("%s", path_get_name(browser->entries.paths[index])))) {
            activate_entry(app, browser, index);
            return;
        }
    }
}

static void draw_name_row(application *app, file_browser *browser, ui_rect row) {
    ui_context *ui = &app->ui;
    text_input_finish_commit(&browser->name_input);
    if (ui_draw_button(ui, ui_cut_right(&row, SAVE_WIDTH), "save",
                       app_get_text(app, "editor_ask.save"))) {
        save_under_typed_name(app, browser);
    }
    ui_cut_right(&row, UI_GAP);
    ui_interaction touch = ui_add_hotspot(ui, row, "name");
    if (touch.activated && !browser->name_input.is_active) {
        editor_start_typing(app, &browser->name_input,
                            text_field_get_text(&browser->name_input.field).text, NAME_BYTES);
    }
    if (browser->name_input.is_active) {
        editor_draw_text_input(app, &browser->name_input, row, touch);
    } else {
        text_input_draw_inactive(ui, row, text_field_get_text(&browser->name_input.field).text, "",
                                 touch.focused);
    }
}

static void draw_browser_ui(application *app, screen *self) {
    file_browser *browser = (file_browser *)self;
    ui_context *ui = &app->ui;
    float height = (ROW_COUNT + 2) * (ROW_HEIGHT + GAP) + GAP +
                   (browser->is_saving ? NAME_ROW_HEIGHT + UI_GAP : 0);
    ui_rect area = ui_draw_dialog(
        ui, WIDTH, height,
        app_get_text(app, browser->is_saving ? "editor_menu.save_as" : "editor_menu.open"));
    if (browser->is_saving) {
        draw_name_row(app, browser, ui_cut_bottom(&area, NAME_ROW_HEIGHT));
        ui_cut_bottom(&area, UI_GAP);
    }
    draw_bookmarks(app, browser, ui_cut_top(&area, ROW_HEIGHT));
    ui_cut_top(&area, GAP);
    draw_path_row(app, browser, ui_cut_top(&area, ROW_HEIGHT - GAP));
    ui_cut_top(&area, GAP);
    draw_entries(app, browser, area);
    if (app_draw_back_prompts(app)) {
        editor_close_dialog(app, browser->dialog.editor);
    }
}

static bool handle_browser_event(application *app, screen *self, const SDL_Event *event) {
    file_browser *browser = (file_browser *)self;
    if (event->type == SDL_DROPFILE && !browser->is_saving) {
        editor_open_file(app, browser->dialog.editor, event->drop.file);
        return true;
    }
    text_input_result result = text_input_handle_event(&browser->name_input, event);
    if (result == TEXT_INPUT_SUBMIT) {
        save_under_typed_name(app, browser);
    } else if (result == TEXT_INPUT_CANCEL) {
        editor_close_dialog(app, browser->dialog.editor);
    } else if (result == TEXT_INPUT_NEXT || result == TEXT_INPUT_PREVIOUS) {
        text_input_stop_editing(
            &browser->name_input); /* lets the key move the focus to the entries */
        return false;
    }
    return result != TEXT_INPUT_IGNORED;
}

/* Text input starts here, not on creation, because destroying the replaced dialog may stop it. */
static void enter_file_browser(application *app, screen *self) {
    file_browser *browser = (file_browser *)self;
    const level_file *file = &browser->dialog.editor->file;
    char suggested[SUGGESTED_NAME_BYTES];
    utf8_make_file_name(suggested, sizeof suggested,
                        mb_description_name(&file->document.current, app->strings.code));
    if (browser->is_saving) {
        editor_start_typing(app, &browser->name_input,
                            *file->path.text ? path_get_name(file->path.text)
                                             : FORMAT("%s" LEVEL_FILE_SUFFIX, suggested),
                            NAME_BYTES);
        text_field_apply_key(&browser->name_input.field, FIELD_SELECT_ALL);
    }
}

static void destroy_file_browser(application *, screen *self) {
    file_browser *browser = (file_browser *)self;
    text_input_stop_editing(&browser->name_input);
    path_list_free(&browser->entries);
}

static void open_browser(application *app, editor_state *editor, bool is_saving) {
    static const screen_type BROWSER_SCREEN = {"editor files",
                                               .redraws_on_demand = true,
                                               .on_enter = enter_file_browser,
                                               .handle_event = handle_browser_event,
                                               .draw_ui = draw_browser_ui,
                                               .destroy = destroy_file_browser};
    file_browser *browser = editor_open_dialog(app, editor, &BROWSER_SCREEN, sizeof *browser);
    if (browser) {
        browser->is_saving = is_saving;
        change_directory(app, browser,
                         *editor->file.path.text ? path_get_parent(editor->file.path.text)
                                                 : app_get_user_levels_directory(app));
    }
}

void editor_show_open_dialog(application *app, editor_state *editor) {
    open_browser(app, editor, false);
}

void editor_show_save_dialog(application *app, editor_state *editor) {
    open_browser(app, editor, true);
}
