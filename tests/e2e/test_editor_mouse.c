/* Creates, saves, solves and wins a level in the game executable, with X11 mouse and key events. */
#include "tests/e2e/process_driver.h"

#include <stdlib.h>
#include <string.h>

#define SAVED_PATH "data/mobyrinth/levels/round-the-edge.ini"
enum { MAX_POSITIONS = 256, BLOCKED_POSITION = 57 * MB_SLOT_UNITS, POSITION_TOLERANCE = 110 };

static struct {
    char line[64];
} positions[MAX_POSITIONS];
static int position_count;

/* Reads the "place" lines that --trace prints once the camera has stopped. */
static void read_traced_positions(void) {
    position_count = 0;
    for (const char *rest = process_wait_for_line("place"); strcmp(rest, "s told") != 0;
         rest = process_wait_for_line("place")) {
        assert_true(position_count < MAX_POSITIONS);
        strncpy(positions[position_count++].line, rest, sizeof positions[0].line - 1);
    }
}

/* Returns the xdotool command that moves the pointer to the traced position `name`. */
static string_buffer format_move_command(const char *name) {
    string_buffer prefix = string_buffer_format(" %s at ", name);
    for (int i = 0; i < position_count; i++) {
        if (strncmp(positions[i].line, prefix.text, strlen(prefix.text)) == 0) {
            return string_buffer_format("mousemove --window %%1 %s",
                                        positions[i].line + strlen(prefix.text));
        }
    }
    fail_msg("the editor shows no %s", name);
    return prefix;
}

static void run_in_window(const char *commands) {
    process_run_xdotool(FORMAT("search --name Mobyrinth %s", commands));
}

static void click_position(const char *name, int button) {
    run_in_window(FORMAT("%s click --delay 0 %d", format_move_command(name).text, button));
}

static void drag_between_positions(const char *from, const char *to) {
    run_in_window(FORMAT("%s mousedown 1 %s mouseup 1", format_move_command(from).text,
                         format_move_command(to).text));
}

static void edit_on_strip(void) {
    run_in_window(format_move_command("tool nail").text);
    process_wait_for_line("focus nail");
    click_position("tool nail", 1);
    click_position("strip 2", 1);
    process_wait_for_line("editor objects 1");
    drag_between_positions("strip 2", "strip 4");
    drag_between_positions("tool key", "strip 94");
    process_wait_for_line("editor objects 2");
    click_position("strip 94", 3);
    process_wait_for_line("editor objects 1");
}

static void edit_on_map(void) {
    click_position("tool goal", 1);
    click_position("map 57", 1);
    process_wait_for_line("editor objects 2 unsaved: Par 0");
    click_position("tool flame", 1);
    click_position("map 61", 1);
    click_position("tool box", 1);
    click_position("map 60", 1);
    process_wait_for_line("editor objects 4 unsaved: Not valid");
    drag_between_positions("map 60", "map 52");
    process_wait_for_line("editor objects 4 unsaved: Par 1");
}

static void set_name_and_save(void) {
    click_position("details", 1);
    process_wait_for_line("typing");
    process_run_xdotool("type --delay 0 'Round the edge'");
    process_press_key("Tab", "typing");
    process_run_xdotool("type --delay 0 'Throw the nail.'");
    process_press_key("Return Escape", "editor objects 4 unsaved: Par 1");
    click_position("save", 1);
    process_wait_for_line("typing");
    process_press_key("Return", "editor objects 4 saved: Par 1");
}

TEST(test_level_made_by_mouse_is_saved_solved_and_won) {
    process_start_game("--size 640x480 --edit");
    read_traced_positions();
    edit_on_strip();
    edit_on_map();
    set_name_and_save();
    process_terminate_game();
    assert_string_equal(read_test_file(SAVED_PATH),
                        "[level]\nformat = 1\nname = Round the edge\ntip = Throw the nail.\n"
                        "par = 1\n\n[objects]\nnail = 4\ngoal = 57\nbox = 52\nflame = 61\n");

    assert_int_equal(subprocess_run_command("\"$CLI\" solve --json --seconds 200 " SAVED_PATH), 0);
    assert_contains(subprocess_get_last_output(), "\"throws\":1");
    assert_contains(subprocess_get_last_output(), "\"optimal\":true");

    process_start_game("--size 320x240 --record won.replay " SAVED_PATH);
    process_wait_for_line("man tick 0");
    process_walk_to_position(4 * MB_SLOT_UNITS, POSITION_TOLERANCE, BLOCKED_POSITION);
    process_press_key("z", "event lift");
    process_wait_for_idle_position();
    process_press_key("z", "event clear");
    process_run_xdotool("keydown Shift_L Right");
    process_wait_for_line("screen win");
    process_run_xdotool("keyup Shift_L Right");
    process_terminate_game();
    assert_int_equal(subprocess_run_command("\"$CLI\" verify won.replay --level " SAVED_PATH), 0);
}

TEST(test_non_level_file_is_rejected_with_line_number) {
    write_test_file("notes.txt", "milk\n");
    assert_int_equal(subprocess_run_command("\"$GAME\" --edit notes.txt"), 2);
    assert_contains(subprocess_get_last_output(), "notes.txt:1: ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PROCESS_TEST(test_level_made_by_mouse_is_saved_solved_and_won),
        PROCESS_TEST(test_non_level_file_is_rejected_with_line_number),
    };
    return cmocka_run_group_tests(tests, display_start_server, display_stop_server);
}
