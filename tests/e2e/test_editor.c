/* Tests the editor screen in process: opening, editing, saving and exiting. */
#include "tests/e2e/editor_driver.h"

#include "frontend-gl/screens/editor/dialog.h"
#include "os/directory.h"
#include "tests/helpers/fault_injection.h"
#include "tests/helpers/layouts.h"
#include "tests/helpers/rng.h"

#include <sys/stat.h>

static const char LEVEL[] = "; mine\n[objects]\nnail = 6\nbox = 54\ngoal = 58\nflame = 62\n";
static const char OTHER[] = "[objects]\ngoal = 30\n";

static application *app;
static editor_state *editor;

static void open_level(void) {
    app = editor_driver_open_file("a.ini", LEVEL, "en");
    editor = editor_driver_get_state();
}

static bool has_layout(const char *text) {
    mb_layout expected = parse_test_layout(text);
    return mb_layout_is_equivalent(&editor->file.document.current.layout, &expected);
}

static void choose_menu_item(const char *name) {
    driver_tap_key(SDL_SCANCODE_ESCAPE);
    editor_driver_click_widget(name);
}

TEST(test_every_closing_action_confirms_unsaved_changes) {
    open_level();
    write_test_file("b.ini", OTHER);
    editor_driver_use_tool(MB_KEY, 10);
    for (int action_index = 0; action_index < 5; action_index++) {
        if (action_index == 0) {
            SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
        } else if (action_index == 1) {
            driver_push_drop_event("b.ini");
        } else if (action_index == 2) {
            editor_driver_press_shortcut(KMOD_LCTRL, SDL_SCANCODE_N);
        } else if (action_index == 3) {
            choose_menu_item("Leave editor");
        } else {
            choose_menu_item("Generate");
            editor_driver_click_widget("Make one");
        }
        driver_wait_for_screen("editor question");
        editor_driver_click_widget("Cancel");
        assert_screen(app, "editor");
        assert_false(app_is_quitting(app));
        assert_int_equal(editor->file.document.current.layout.object_count, 5);
    }
    driver_push_drop_event("b.ini");
    editor_driver_click_widget("Discard");
    assert_true(has_layout("goal 30"));
    assert_string_equal(read_test_file("a.ini"), LEVEL);
}

TEST(test_trial_returns_to_editor_and_quit_confirms) {
    open_level();
    editor_driver_use_tool(MB_KEY, 10);
    driver_tap_key(SDL_SCANCODE_F5);
    driver_wait_for_screen("play");
    assert_int_equal(driver_get_play_screen()->view.session->level.item_count, 2);
    driver_tap_key(SDL_SCANCODE_ESCAPE);
    editor_driver_click_widget("Back to editor");
    driver_wait_for_screen("editor");
    assert_true(level_document_can_undo(&editor->file.document));
    editor_driver_wait_for_analysis();
    editor_driver_click_widget("Watch solution");
    driver_wait_for_screen("viewer");
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    driver_wait_for_screen("editor question");
    editor_driver_click_widget("Save");
    assert_true(app_is_quitting(app));
    assert_contains(read_test_file("a.ini"), "key = 10");
    assert_contains(read_test_file("a.ini"), "; mine");
}

TEST(test_failed_save_cancels_pending_action) {
    open_level();
    editor_driver_use_tool(MB_KEY, 10);
    choose_menu_item("Leave editor");
    inject_write_failure(WRITE_FAILURE_IN_WRITE);
    editor_driver_click_widget("Save");
    inject_write_failure(WRITE_FAILURE_NONE);
    driver_wait_for_screen("editor");
    assert_true(driver_has_notification("The disk is full"));
    editor_driver_press_shortcut(KMOD_LCTRL, SDL_SCANCODE_S);
    driver_wait_for_screen("editor");
    assert_false(level_file_is_unsaved(&editor->file));
}

TEST(test_par_proved_after_save_is_written) {
    open_level();
    editor->analysis->report.status =
        ANALYSIS_PENDING; /* simulates a search that is still running */
    editor_driver_press_shortcut(KMOD_LCTRL, SDL_SCANCODE_S);
    assert_string_equal(read_test_file("a.ini"), LEVEL);
    editor->analysis->report.status = ANALYSIS_PAR;
    editor_driver_wait_for_poll();
    assert_contains(read_test_file("a.ini"), "par = 1");
}

TEST(test_external_change_reloads_and_conflict_prompts) {
    open_level();
    write_test_file("a.ini", OTHER);
    editor_driver_wait_for_poll();
    assert_true(has_layout("goal 30"));
    editor_driver_use_tool(MB_KEY, 10);
    write_test_file("a.ini", LEVEL);
    driver_wait_for_screen("editor question");
    editor_driver_click_widget("Keep mine");
    editor_driver_press_shortcut(KMOD_LCTRL, SDL_SCANCODE_S);
    assert_screen(app, "editor question");
    assert_string_equal(read_test_file("a.ini"), LEVEL);
    editor_driver_click_widget("Replace");
    assert_contains(read_test_file("a.ini"), "key = 10");
    assert_contains(read_test_file("a.ini"), "; mine");
}

TEST(test_input_method_text_is_saved) {
    open_level();
    editor_driver_click_widget("details");
    editor_driver_compose_text("うらがわ");
    driver_tap_key(SDL_SCANCODE_RETURN);
    driver_tap_key(SDL_SCANCODE_ESCAPE);
    assert_screen(app, "editor details");
    editor_driver_type_text("裏側");
    editor_driver_click_widget("Name and tip are in");
    editor_driver_click_widget("Name");
    editor_driver_type_text("Zax the Other");
    driver_tap_key(SDL_SCANCODE_UP);
    for (int stepper = 0; stepper < 3; stepper++) {
        driver_tap_key(SDL_SCANCODE_UP);
        driver_tap_key(SDL_SCANCODE_RIGHT);
    }
    editor_driver_click_widget("Done");
    assert_false(SDL_IsTextInputActive());
    editor_driver_press_shortcut(KMOD_LCTRL, SDL_SCANCODE_S);
    assert_contains(read_test_file("a.ini"), "name = 裏側\nname.ja = Zax the Other\nsky = noon\n");
    assert_contains(read_test_file("a.ini"), "capacity = 6\nswitch_seconds = 11\n");
}

TEST(test_campaign_level_and_stage_save_to_user_directory) {
    write_test_file("levels/first.ini", LEVEL);
    app = editor_driver_open_file(nullptr, nullptr, "en");
    editor = editor_driver_get_state();
    editor_driver_press_shortcut(KMOD_LCTRL, SDL_SCANCODE_O);
    editor_driver_click_widget("Campaign");
    editor_driver_click_widget("first.ini");
    editor_driver_use_tool(MB_KEY, 10);
    editor_driver_press_shortcut(KMOD_LCTRL, SDL_SCANCODE_S);
    editor_driver_type_text("../escape");
    driver_tap_key(SDL_SCANCODE_RETURN);
    assert_screen(app, "editor files");
    editor_driver_press_shortcut(KMOD_LCTRL, SDL_SCANCODE_A);
    editor_driver_type_text("私の");
    driver_tap_key(SDL_SCANCODE_RETURN);
    assert_contains(read_test_file("player/levels/私の.ini"), "; mine");
    assert_string_equal(read_test_file("levels/first.ini"), LEVEL);

    driver_push_drop_event(FORMAT("%s/tests/fixtures/stage-100.tkl", temp_directory_get_origin()));
    driver_run_frames(1);
    editor_driver_press_shortcut(KMOD_LCTRL, SDL_SCANCODE_S);
    editor_driver_type_text("私の");
    driver_tap_key(SDL_SCANCODE_RETURN);
    editor_driver_click_widget("Other name");
    editor_driver_type_text("stage");
    driver_tap_key(SDL_SCANCODE_RETURN);
    assert_true(path_is_regular_file("player/levels/stage.ini"));
    assert_contains(read_test_file("player/levels/私の.ini"), "; mine");
}

TEST(test_editor_opens_from_title_and_generates_level) {
    app = driver_start_game((game_options){.language = "en"});
    while (strcmp(app->ui.focus_name, "Editor") != 0) {
        driver_tap_key(SDL_SCANCODE_DOWN);
        driver_run_frames(1);
    }
    driver_tap_key(SDL_SCANCODE_RETURN);
    driver_wait_for_screen("editor");
    editor = (editor_state *)app_get_top_screen(app);
    driver_tap_key(SDL_SCANCODE_ESCAPE);
    while (strcmp(app->ui.focus_name, "Generate") != 0) {
        driver_tap_key(SDL_SCANCODE_DOWN);
        driver_run_frames(1);
    }
    driver_tap_key(SDL_SCANCODE_RETURN);
    driver_tap_key(SDL_SCANCODE_RETURN);
    driver_wait_for_screen("editor");
    level_analysis_wait_for_phase(editor->analysis, PHASE_FIND_UNNEEDED);
    assert_int_equal(editor->analysis->report.status, ANALYSIS_PAR);
    assert_int_equal(editor->analysis->report.answer.throws,
                     app->settings.values[SETTING_ENDLESS_THROWS]);
}

TEST(test_gamepad_edits_and_saves) {
    static const SDL_GameControllerButton PRESSES[] = {
        SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
        SDL_CONTROLLER_BUTTON_DPAD_DOWN,
        SDL_CONTROLLER_BUTTON_A, /* adds the goal at slot 49 */
        SDL_CONTROLLER_BUTTON_A,
        SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
        SDL_CONTROLLER_BUTTON_A, /* moves the goal to slot 50 */
        SDL_CONTROLLER_BUTTON_DPAD_UP,
        SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
        SDL_CONTROLLER_BUTTON_A,
        SDL_CONTROLLER_BUTTON_X, /* adds a ghost arrow at slot 2 */
        SDL_CONTROLLER_BUTTON_Y,
        SDL_CONTROLLER_BUTTON_BACK, /* deletes the arrow, then undoes the deletion */
        SDL_CONTROLLER_BUTTON_B,
        SDL_CONTROLLER_BUTTON_DPAD_DOWN,
        SDL_CONTROLLER_BUTTON_A,
        SDL_CONTROLLER_BUTTON_A};
    app = editor_driver_open_file(nullptr, nullptr, "en");
    driver_connect_pad();
    for (size_t i = 0; i < SDL_arraysize(PRESSES); i++) {
        driver_tap_pad_button(PRESSES[i]);
    }
    assert_contains(read_test_file("player/levels/untitled.ini"),
                    "goal = 50\n\n[ghosts]\nright = 2\n");
}

static ui_rect project_slot(int slot, float height) {
    scene_point point = scene_project_position(app->scene, (float)(slot * MB_SLOT_UNITS), height);
    return (ui_rect){point.x / app->ui.scale, point.y / app->ui.scale, 0, 0};
}

/* Presses `height` units above slot `from`, and drags by the screen distance between slots `from`
 * and `to`. */
static void drag_object_body(int from, int to, float height) {
    ui_rect grab_point = project_slot(from, height);
    ui_rect start = project_slot(from, 0);
    ui_rect end = project_slot(to, 0);
    driver_set_mouse_button(grab_point.x, grab_point.y, true);
    driver_set_mouse_button(grab_point.x + end.x - start.x, grab_point.y + end.y - start.y, false);
}

TEST(test_drag_preserves_grab_offset) {
    app = editor_driver_open_file("a.ini", "[objects]\ngoal = 58\nmirror = 2\n", "en");
    editor = editor_driver_get_state();
    drag_object_body(2, 2, 330);
    assert_int_equal(editor->tools.selected_piece, 1);
    assert_false(level_document_can_undo(&editor->file.document));
    drag_object_body(2, 3, 330);
    assert_true(has_layout("goal 58, mirror 3"));
    drag_object_body(0, 95, 220);
    assert_true(has_layout("goal 58, mirror 3, start 95"));
    ui_rect base_point = project_slot(95, 0);
    ui_rect beside = project_slot(1, 170);
    driver_set_mouse_button(base_point.x, base_point.y, true);
    driver_set_mouse_button(beside.x, beside.y, false);
    assert_true(has_layout("goal 58, mirror 3, start 1"));
}

static void send_random_input(test_rng *random) {
    static const SDL_Scancode KEYS[] = {KEY(LEFT),   KEY(UP), KEY(RETURN), KEY(DELETE), KEY(G),
                                        KEY(ESCAPE), KEY(E),  KEY(TAB),    KEY(Z),      KEY(Y)};
    int roll = rng_next_below(random, 8);
    SDL_Scancode key = KEYS[rng_next_below(random, COUNT_OF(KEYS))];
    float x = (float)rng_next_below(random, (int)app->ui.window.w);
    float y = (float)rng_next_below(random, (int)app->ui.window.h);
    if (app_get_top_screen(app) != &editor->base || app_is_screen_change_pending(app)) {
        editor_close_dialog(app, editor);
        driver_wait_for_screen("editor");
    } else if (roll < 5) {
        driver_set_mouse_button(x, roll % 2 ? y : editor->map_rect.y + fmodf(y, editor->map_rect.h),
                                !app->ui.pointer.held);
    } else {
        editor_driver_press_shortcut(key == KEY(Z) || key == KEY(Y) ? KMOD_LCTRL : KMOD_NONE, key);
    }
}

TEST(test_random_input_is_fully_undoable) {
    test_rng random = {3};
    open_level();
    for (int i = 0; i < 1500; i++) {
        send_random_input(&random);
    }
    assert_true(editor->file.document.revision_index > 20);
    while (level_document_undo_change(&editor->file.document)) {
    }
    assert_true(has_layout("nail 6, box 54, goal 58, flame 62"));
}

TEST(test_idle_editor_stops_redrawing) {
    open_level();
    driver_run_frames(10 * MB_TICKS_PER_SECOND);
    assert_false(driver_is_redraw_requested_within(MB_TICKS_PER_SECOND / 2));
}

TEST(test_notification_does_not_overlap_map) {
    open_level();
    editor_driver_press_shortcut(KMOD_LCTRL, SDL_SCANCODE_S);
    assert_true(driver_has_notification(""));
    assert_true(app->notification_bottom < editor->map_rect.y);
}

TEST(test_keyboard_saves_in_another_directory) {
    write_test_file("player/levels/pack/a.ini", LEVEL);
    app = editor_driver_open_file(nullptr, nullptr, "en");
    editor_driver_press_shortcut(KMOD_LCTRL, SDL_SCANCODE_S);
    editor_driver_type_text("b");
    for (int taps = 0; taps < 8 && strcmp(app->ui.focus_name, "pack") != 0; taps++) {
        driver_tap_key(taps == 1 ? SDL_SCANCODE_LEFT : SDL_SCANCODE_UP);
    }
    driver_tap_key(SDL_SCANCODE_RETURN);
    editor_driver_click_widget("name");
    driver_tap_key(SDL_SCANCODE_RETURN);
    assert_true(path_is_regular_file("player/levels/pack/b.ini"));
}

TEST(test_browser_lists_usable_entries_in_natural_order) {
    static const char *const EXPECTED[] = {"pack", "level1.ini", "level2.ini", "Level3.ini",
                                           "level10.ini"};
    for (int i = 1; i < COUNT_OF(EXPECTED); i++) {
        write_test_file(FORMAT("player/levels/%s", EXPECTED[i]), LEVEL);
    }
    write_test_file("player/levels/pack/a.ini", LEVEL);
    write_test_file("player/levels/desktop.ini", "[.ShellClassInfo]\n");
    assert_int_equal(mkfifo("player/levels/fifo.ini", S_IRWXU), 0);
    app = editor_driver_open_file(nullptr, nullptr, "en");
    editor_driver_press_shortcut(KMOD_LCTRL, SDL_SCANCODE_O);
    /* Widget index of the first entry, after three bookmarks and the parent directory button. */
    const int first_entry = 4;
    assert_int_equal(app->ui.widget_count, first_entry + COUNT_OF(EXPECTED));
    for (int i = 0; i < COUNT_OF(EXPECTED); i++) {
        ((screen *)app_get_top_screen(app))->focus.widget = first_entry + i;
        driver_run_frames(1);
        assert_string_equal(app->ui.focus_name, EXPECTED[i]);
    }
    assert_true(driver_has_notification("fifo.ini"));
}

TEST(test_truncated_text_event_is_completed_in_document) {
    static const char NAME[] = "クギを投げると裏側でハンマーになる";
    open_level();
    editor_driver_click_widget("details");
    static char *composition; /* composition text, which the receiver of the event frees */
    composition = SDL_strdup(NAME);
    SDL_PushEvent(&(SDL_Event){.editExt = {.type = SDL_TEXTEDITING_EXT, .text = composition}});
    SDL_Event commit = {.text = {.type = SDL_TEXTINPUT}};
    SDL_strlcpy(commit.text.text, NAME, sizeof commit.text.text);
    SDL_PushEvent(&commit);
    driver_run_frames(1);
    assert_string_equal(mb_description_name(&editor->file.document.current, nullptr), NAME);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(test_browser_lists_usable_entries_in_natural_order),
        DRIVER_TEST(test_truncated_text_event_is_completed_in_document),
        DRIVER_TEST(test_every_closing_action_confirms_unsaved_changes),
        DRIVER_TEST(test_trial_returns_to_editor_and_quit_confirms),
        DRIVER_TEST(test_failed_save_cancels_pending_action),
        DRIVER_TEST(test_par_proved_after_save_is_written),
        DRIVER_TEST(test_external_change_reloads_and_conflict_prompts),
        DRIVER_TEST(test_input_method_text_is_saved),
        DRIVER_TEST(test_campaign_level_and_stage_save_to_user_directory),
        DRIVER_TEST(test_editor_opens_from_title_and_generates_level),
        DRIVER_TEST(test_gamepad_edits_and_saves),
        DRIVER_TEST(test_drag_preserves_grab_offset),
        DRIVER_TEST(test_random_input_is_fully_undoable),
        DRIVER_TEST(test_idle_editor_stops_redrawing),
        DRIVER_TEST(test_notification_does_not_overlap_map),
        DRIVER_TEST(test_keyboard_saves_in_another_directory),
    };
    return cmocka_run_group_tests(tests, display_start_server, display_stop_server);
}
