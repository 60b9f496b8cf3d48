#include "tests/e2e/editor_driver.h"

#include "frontend-gl/screens/common/level_map.h"

static application *game;

application *editor_driver_start_game(game_options options) {
    game = driver_start_game(options);
    return game;
}

application *editor_driver_open_file(const char *path, const char *text,
                                     const char *language_code) {
    if (text) {
        write_test_file(path, text);
    }
    editor_driver_start_game((game_options){.edit = true,
                                            .path = path,
                                            .language = language_code,
                                            .has_quality = true,
                                            .quality = QUALITY_MEDIUM});
    editor_driver_wait_for_analysis();
    return game;
}

editor_state *editor_driver_get_state(void) {
    screen *current = (screen *)app_get_top_screen(game);
    while (strcmp(current->type->name, "editor") != 0) {
        current = current->below;
    }
    return (editor_state *)current;
}

void editor_driver_wait_for_analysis(void) {
    driver_run_frames(1);
    level_analysis_wait_for_phase(editor_driver_get_state()->analysis, PHASE_DONE);
    driver_run_frames(1);
}

void editor_driver_wait_for_poll(void) {
    driver_run_frames(MB_TICKS_PER_SECOND / 2);
}

void editor_driver_press_shortcut(SDL_Keymod modifiers, SDL_Scancode key) {
    SDL_Keysym keysym = {key, SDL_GetKeyFromScancode(key), .mod = (Uint16)modifiers};
    SDL_PushEvent(
        &(SDL_Event){.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = keysym}});
    driver_push_key_event(key, false);
    driver_run_frames(1);
}

void editor_driver_type_text(const char *text) {
    assert_true(SDL_IsTextInputActive());
    while (*text) {
        SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
        text += SDL_utf8strlcpy(event.text.text, text, sizeof event.text.text);
        SDL_PushEvent(&event);
    }
    driver_run_frames(1);
}

void editor_driver_compose_text(const char *text) {
    SDL_Event event = {.edit = {.type = SDL_TEXTEDITING}};
    SDL_utf8strlcpy(event.edit.text, text, sizeof event.edit.text);
    SDL_PushEvent(&event);
    driver_run_frames(1);
}

void editor_driver_use_tool(int tool, int slot) {
    editor_state *editor = editor_driver_get_state();
    ui_rect cell = level_map_get_slot_rect(editor->map_rect, slot);
    editor->tools.tool = tool;
    driver_click_point(cell.x + cell.w / 2, cell.y + cell.h / 2);
}

void editor_driver_click_widget(const char *name) {
    driver_run_frames(1);
    for (int widget = 0; widget < game->ui.widget_count; widget++) {
        ((screen *)app_get_top_screen(game))->focus.widget = widget;
        app_advance_frame(game, 0);
        if (strcmp(game->ui.focus_name, name) == 0) {
            driver_click_widget(widget);
            return;
        }
    }
    fail_msg("the screen \"%s\" has no \"%s\"", app_get_top_screen(game)->type->name, name);
}
