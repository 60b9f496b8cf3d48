/* The dialog for a level's name, tip, author, sky, capacity and switch time. Each keystroke is
 * applied to the document immediately. */
#include "frontend-gl/screens/editor/dialog.h"

#include "base/string_view.h"
#include "frontend-gl/profile/daily.h"
#include "os/sky_names.h"

static constexpr float WIDTH = 660;
static constexpr float LABEL_WIDTH = 112;
static constexpr float ROW_GAP = 6;
static constexpr float BUTTON_WIDTH = 200;
enum { MAX_SKIES = 64, SHORT_SWITCH_SECONDS = 30, LONG_SWITCH_STEP_SECONDS = 10 };

/* The values equal the rows' widget indices. */
typedef enum details_row {
    ROW_NAME,
    ROW_TIP,
    ROW_AUTHOR,
    ROW_LANGUAGE,
    ROW_SPOILER,
    ROW_SKY,
    ROW_CAPACITY,
    ROW_SECONDS,
    ROW_DONE,
    ROW_COUNT,
    TEXT_ROW_COUNT = ROW_LANGUAGE
} details_row;

static const struct {
    const char *key;
    size_t size;
} TEXT_FIELDS[TEXT_ROW_COUNT] = {
    {"name", MB_NAME_BYTES}, {"tip", MB_TIP_BYTES}, {"author", MB_NAME_BYTES}};

static_assert(MB_TIP_BYTES - TEXT_FIELD_MAX_BYTES <= 0, "a text_field must hold a whole tip");

typedef struct details_dialog {
    editor_dialog dialog;
    text_input input;
    details_row edited_row;
    language_info languages[1 + MAX_INSTALLED_LANGUAGES + MB_MAX_LANGUAGES];
    int language_count, language_index;
    char skies[MAX_SKIES][MB_SKY_BYTES];
    int sky_count;
} details_dialog;

/* Returns the string in `level` that `row` edits, or nullptr if the selected language would exceed
 * MB_MAX_LANGUAGES. */
static char *get_row_text(const details_dialog *details, mb_description *level, details_row row) {
    if (row == ROW_AUTHOR) {
        return level->author;
    }
    mb_wording *wording =
        description_ensure_localized_text(level, details->languages[details->language_index].code);
    return !wording ? nullptr : row == ROW_NAME ? wording->name : wording->tip;
}

static void apply_change(application *app, details_dialog *details, const mb_description *next,
                         details_row row) {
    int merge_group = 1 + (int)row + ROW_COUNT * details->language_index;
    if (!level_document_apply_change(&details->dialog.editor->file.document, next, merge_group)) {
        app_show_warning(app, app_get_text(app, "cause.no_memory"));
    }
}

static void edit_row(application *app, details_dialog *details, details_row row) {
    mb_description level = details->dialog.editor->file.document.current;
    const char *text = row < TEXT_ROW_COUNT ? get_row_text(details, &level, row) : nullptr;
    details->dialog.base.focus.widget = (int)row;
    if (text) {
        details->edited_row = row;
        editor_start_typing(app, &details->input, text, TEXT_FIELDS[row].size);
    } else {
        text_input_stop_editing(&details->input);
    }
}

static void apply_typed_text(application *app, details_dialog *details) {
    mb_description next = details->dialog.editor->file.document.current;
    SDL_strlcpy(get_row_text(details, &next, details->edited_row),
                text_field_get_text(&details->input.field).text,
                TEXT_FIELDS[details->edited_row].size);
    apply_change(app, details, &next, details->edited_row);
}

static bool handle_details_event(application *app, screen *self, const SDL_Event *event) {
    details_dialog *details = (details_dialog *)self;
    text_input_result result = text_input_handle_event(&details->input, event);
    if (result == TEXT_INPUT_IGNORED) {
        return false;
    }
    apply_typed_text(app, details);
    if (result == TEXT_INPUT_NEXT || result == TEXT_INPUT_PREVIOUS) {
        edit_row(app, details,
                 (details->edited_row + (result == TEXT_INPUT_NEXT ? 1 : ROW_COUNT - 1)) %
                     ROW_COUNT);
    } else if (result != TEXT_INPUT_EDITED) {
        text_input_stop_editing(&details->input);
        self->focus.widget = (int)details->edited_row;
    }
    return true;
}

static void draw_text_row(application *app, details_dialog *details, ui_rect area,
                          details_row row) {
    ui_context *ui = &app->ui;
    mb_description level = details->dialog.editor->file.document.current;
    const char *label = app_get_text(app, FORMAT("editor_details.%s", TEXT_FIELDS[row].key));
    ui_draw_text(ui, ui_inset_rect(ui_cut_left(&area, LABEL_WIDTH), UI_GAP, 0),
                 (ui_font){.bold = true}, label);
    ui_interaction touch = ui_add_hotspot(ui, area, label);
    bool is_edited = details->input.is_active && details->edited_row == row;
    if (touch.activated && !is_edited) {
        edit_row(app, details, row);
    }
    if (details->input.is_active && details->edited_row == row) {
        editor_draw_text_input(app, &details->input, area, touch);
        return;
    }
    /* The placeholder of an empty translation is the fallback text that players would see. */
    const char *text = get_row_text(details, &level, row);
    const char *placeholder = row == ROW_NAME  ? mb_description_name(&level, nullptr)
                              : row == ROW_TIP ? mb_description_tip(&level, nullptr)
                                               : "";
    text_input_draw_inactive(
        ui, area, text ? text : "",
        *placeholder ? placeholder
                     : app_get_text(app, FORMAT("editor_details.%s_hint", TEXT_FIELDS[row].key)),
        touch.focused);
}

static void draw_spoiler_row(application *app, details_dialog *details, ui_rect area) {
    mb_description next = details->dialog.editor->file.document.current;
    if (ui_draw_toggle(&app->ui, area, app_get_text(app, "editor_details.spoiler"),
                       &next.spoiler)) {
        apply_change(app, details, &next, ROW_SPOILER);
    }
}

static void draw_sky_row(application *app, details_dialog *details, ui_rect area) {
    mb_description next = details->dialog.editor->file.document.current;
    const char *name = *next.sky ? next.sky : SKY_DEFAULT_NAME;
    int index = MB_NONE;
    for (int i = 0; i < details->sky_count; i++) {
        index = SDL_strcasecmp(details->skies[i], name) == 0 ? i : index;
    }
    bool is_world = index >= 0 && index < WORLD_COUNT;
    int step = ui_draw_stepper(
        &app->ui, area, app_get_text(app, "editor_details.sky"),
        is_world ? app_get_text(app, FORMAT("world.%d-%s", index + 1, WORLD_SKIES[index])) : name);
    if (step) {
        SDL_strlcpy(next.sky,
                    details->skies[(index + step + details->sky_count) % details->sky_count],
                    sizeof next.sky);
        apply_change(app, details, &next, ROW_SKY);
    }
}

static void draw_number_rows(application *app, details_dialog *details, ui_rect capacity_row,
                             ui_rect seconds_row) {
    ui_context *ui = &app->ui;
    mb_description next = details->dialog.editor->file.document.current;
    int capacity = mb_layout_get_capacity(&next.layout);
    int seconds = mb_layout_get_switch_seconds(&next.layout);
    int capacity_step = ui_draw_stepper(
        ui, capacity_row, app_get_text(app, "editor_details.capacity"), FORMAT_NUMBER(capacity));
    int seconds_step = ui_draw_stepper(
        ui, seconds_row, app_get_text(app, "editor_details.switch"),
        LOCALIZE(&app->strings, "editor_details.seconds", "n", FORMAT_NUMBER(seconds)));
    seconds_step *= seconds + seconds_step > SHORT_SWITCH_SECONDS ? LONG_SWITCH_STEP_SECONDS : 1;
    if (capacity_step || seconds_step) {
        next.layout.capacity = SDL_clamp(capacity + capacity_step, 1, MB_MAX_CAPACITY);
        next.layout.switch_seconds = SDL_clamp(seconds + seconds_step, 1, MB_MAX_SWITCH_SECONDS);
        apply_change(app, details, &next, capacity_step ? ROW_CAPACITY : ROW_SECONDS);
    }
}

static void draw_details_ui(application *app, screen *self) {
    details_dialog *details = (details_dialog *)self;
    editor_state *editor = details->dialog.editor;
    ui_context *ui = &app->ui;
    ui_rect area = ui_draw_dialog(ui, WIDTH, ROW_COUNT * (UI_ROW_HEIGHT + ROW_GAP),
                                  app_get_text(app, "editor_menu.details"));
    ui_rect rows[ROW_COUNT];
    for (int i = 0; i < ROW_COUNT; i++) {
        rows[i] = ui_get_grid_cell(area, 1, ROW_COUNT, ROW_GAP, i);
    }
    if (text_input_finish_commit(&details->input)) {
        apply_typed_text(app, details);
    }
    bool is_click_outside_fields = ui->pointer.pressed && ui->pointer.y >= rows[TEXT_ROW_COUNT].y;
    if (is_click_outside_fields || ui->command != UI_NO_COMMAND) {
        text_input_stop_editing(&details->input);
    }
    for (details_row row = ROW_NAME; row < TEXT_ROW_COUNT; row++) {
        draw_text_row(app, details, rows[row], row);
    }
    int step = ui_draw_stepper(ui, rows[ROW_LANGUAGE], app_get_text(app, "editor_details.language"),
                               details->languages[details->language_index].name);
    details->language_index =
        (details->language_index + step + details->language_count) % details->language_count;
    draw_spoiler_row(app, details, rows[ROW_SPOILER]);
    draw_sky_row(app, details, rows[ROW_SKY]);
    draw_number_rows(app, details, rows[ROW_CAPACITY], rows[ROW_SECONDS]);
    editor_update_analysis(app, editor);
    bool is_done = ui_draw_button(ui, ui_cut_right(&rows[ROW_DONE], BUTTON_WIDTH), "check",
                                  app_get_text(app, "editor_details.done"));
    ui_draw_text(ui, ui_inset_rect(rows[ROW_DONE], 2 * UI_GAP, 0),
                 (ui_font){.colour = UI_FADED, .bold = true},
                 editor_format_summary(app, &editor->shown_report).text);
    if (app_draw_back_prompts(app) || is_done) {
        editor_close_dialog(app, editor);
    }
}

static void destroy_details_dialog(application *, screen *self) {
    details_dialog *details = (details_dialog *)self;
    text_input_stop_editing(&details->input);
    details->dialog.editor->file.document.merge_group = DOCUMENT_NO_MERGE;
}

static void add_language(details_dialog *details, const char *code, const char *name) {
    language_info added = {};
    SDL_strlcpy(added.code, code, sizeof added.code);
    SDL_utf8strlcpy(added.name, name, sizeof added.name);
    for (char *separator = strchr(added.code, '_'); separator; separator = strchr(separator, '_')) {
        *separator = '-'; /* level files write pt-BR, not pt_BR */
    }
    for (int i = 0; i < details->language_count; i++) {
        if (strcmp(details->languages[i].code, added.code) == 0) {
            return;
        }
    }
    details->languages[details->language_count++] = added;
}

/* Fills `details->languages`, and selects the language whose name is displayed in play. */
static void list_languages(application *app, details_dialog *details) {
    const mb_description *level = &details->dialog.editor->file.document.current;
    language_info installed[MAX_INSTALLED_LANGUAGES];
    int count = app_list_languages(app, installed);
    add_language(details, "", app_get_text(app, "editor_details.any_language"));
    for (int i = 0; i < count; i++) {
        add_language(details, installed[i].code, installed[i].name);
    }
    const char *displayed_name = mb_description_name(level, app->strings.code);
    for (int i = 0; i < level->wording_count; i++) {
        const mb_wording *wording = &level->wordings[i];
        add_language(details, wording->language, wording->language);
        for (int index = 0; index < details->language_count && displayed_name == wording->name;
             index++) {
            details->language_index = strcmp(details->languages[index].code, wording->language) == 0
                                          ? index
                                          : details->language_index;
        }
    }
}

/* Fills `details->skies` with the built-in skies, followed by the player's. */
static void list_skies(const application *app, details_dialog *details) {
    for (int i = 0; i < WORLD_COUNT; i++) {
        SDL_strlcpy(details->skies[details->sky_count++], WORLD_SKIES[i], MB_SKY_BYTES);
    }
    path_list names = {};
    sky_names_collect(&names, "", app->profile.directory.text);
    for (size_t i = 0; i < names.count && details->sky_count < MAX_SKIES; i++) {
        string_view name = string_view_from_string(names.paths[i]);
        if (name.length < MB_SKY_BYTES &&
            string_view_find_keyword(name, WORLD_SKIES, WORLD_COUNT) < 0) {
            memcpy(details->skies[details->sky_count++], name.bytes, name.length);
        }
    }
    path_list_free(&names);
}

static void enter_details_dialog(application *app, screen *self) {
    details_dialog *details = (details_dialog *)self;
    if (app->input.active_device == DEVICE_KEYBOARD &&
        !*mb_description_name(&details->dialog.editor->file.document.current, nullptr)) {
        edit_row(app, details, ROW_NAME);
    }
}

void editor_show_details(application *app, editor_state *editor) {
    static const screen_type DETAILS_SCREEN = {"editor details",
                                               .redraws_on_demand = true,
                                               .on_enter = enter_details_dialog,
                                               .handle_event = handle_details_event,
                                               .draw_ui = draw_details_ui,
                                               .destroy = destroy_details_dialog};
    details_dialog *details = editor_open_dialog(app, editor, &DETAILS_SCREEN, sizeof *details);
    if (details) {
        list_languages(app, details);
        list_skies(app, details);
    }
}
