#include "frontend-gl/screens/common/level_map.h"
#include "frontend-gl/ui/line_break.h"
#include "frontend-gl/ui/widgets.h"
#include "tests/helpers/layouts.h"
#include "tests/helpers/test_macros.h"

#include <string.h>

static_assert((size_t)MAX_LINE_BYTES >= (size_t)MB_TIP_BYTES);

static render_canvas canvas;
static ui_context context;
static ui_focus focus;
static ui_context *const ui = &context;

static int open_ui(void **) {
    error_info error;
    return !ui_open(ui, BUILD_DIR "/data", &canvas, &error);
}

static int close_ui(void **) {
    ui_close(ui);
    return 0;
}

static void begin_pass(ui_command command, ui_pointer pointer) {
    ui_begin_pass(ui, 1280, 720, 100, command, pointer, &focus);
}

/* Runs a pass with five buttons in rows of three. Returns the activated button's index, or -1. */
static int run_button_grid(ui_command command, ui_pointer pointer) {
    int activated = -1;
    begin_pass(command, pointer);
    for (int i = 0; i < 5; i++) {
        activated = ui_draw_button(ui, ui_get_grid_cell((ui_rect){0, 0, 600, 200}, 3, 2, 10, i),
                                   nullptr, "x")
                        ? i
                        : activated;
    }
    ui_end_pass(ui);
    return activated;
}

TEST(test_directions_focus_nearest_widget_and_wrap) {
    static const struct {
        ui_command command;
        int widget;
    } STEPS[] = {{UI_RIGHT, 1}, {UI_RIGHT, 2}, {UI_DOWN, 4}, {UI_RIGHT, 3},
                 {UI_DOWN, 0},  {UI_LEFT, 2},  {UI_UP, 4}};
    focus = (ui_focus){};
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        assert_int_equal(run_button_grid(STEPS[i].command, (ui_pointer){}), -1);
        assert_int_equal(focus.widget, STEPS[i].widget);
    }
    assert_int_equal(run_button_grid(UI_ACCEPT, (ui_pointer){}), 4);
}

TEST(test_pointer_takes_focus_only_on_motion) {
    focus = (ui_focus){};
    run_button_grid(UI_NO_COMMAND, (ui_pointer){.x = 300, .y = 50});
    assert_int_equal(focus.widget, 0);
    run_button_grid(UI_NO_COMMAND, (ui_pointer){300, 50, .moved = true});
    assert_int_equal(focus.widget, 1);
    assert_int_equal(
        run_button_grid(UI_NO_COMMAND, (ui_pointer){50, 150, .pressed = true, .held = true}), 3);
    assert_int_equal(run_button_grid(UI_NO_COMMAND, (ui_pointer){900, 150, .pressed = true}), -1);
}

TEST(test_slider_follows_drag_and_clamps) {
    const ui_rect row = {0, 0, 600, 44};
    const ui_range range = {40, 100, 10};
    int value = 50;
    focus = (ui_focus){};
    for (int press = 0; press < 3; press++) {
        begin_pass(UI_LEFT, (ui_pointer){});
        assert_int_equal(ui_draw_slider(ui, row, "x", range, &value, ""), press == 0);
    }
    assert_int_equal(value, 40);
    begin_pass(UI_NO_COMMAND, (ui_pointer){405, 20, .pressed = true, .held = true});
    ui_draw_slider(ui, row, "x", range, &value, "");
    assert_int_equal(value, 70);
    begin_pass(UI_NO_COMMAND, (ui_pointer){1000, 400, .moved = true, .held = true});
    ui_draw_slider(ui, row, "x", range, &value, "");
    assert_int_equal(value, 100);
}

TEST(test_scroll_area_keeps_focus_visible) {
    const ui_rect area = {0, 100, 300, 200};
    focus = (ui_focus){};
    for (int pass = 0; pass < 3 * 24; pass++) {
        begin_pass(pass % 3 ? UI_NO_COMMAND : UI_DOWN, (ui_pointer){});
        ui_rect content = ui_begin_scroll_area(ui, area, 20 * 50);
        for (int i = 0; i < 20; i++) {
            ui_add_hotspot(ui, ui_get_grid_cell(content, 1, 20, 0, i), "");
        }
        ui_end_scroll_area(ui, area, content);
        ui_end_pass(ui);
        ui_rect rect = ui->widgets[focus.widget];
        assert_true(pass % 3 != 2 || (rect.y >= area.y && rect.y + rect.h <= area.y + area.h));
    }
    assert_int_equal(focus.widget, 4);
}

TEST(test_long_text_is_truncated_to_its_area) {
    static char longest[MB_TIP_BYTES];
    static const char *const PIECES[] = {"W", "word ", "裏。", " "};
    const ui_rect available = {100, 100, 300, 90};
    for (int i = 0; i < COUNT_OF(PIECES) * 2; i++) {
        const char *piece = PIECES[i / 2];
        for (size_t used = 0; used + strlen(piece) < sizeof longest; used += strlen(piece)) {
            memcpy(longest + used, piece, strlen(piece) + 1);
        }
        begin_pass(UI_NO_COMMAND, (ui_pointer){});
        ui_rect taken = ui_draw_text(ui, available, (ui_font){.wrap = i % 2}, longest);
        assert_true(taken.w > 0 && taken.w <= available.w + 1 && taken.h <= available.h + UI_GAP);
        assert_true(ui->truncated_text_count == 1 || *piece == ' ');
    }
}

TEST(test_lines_break_at_unicode_break_opportunities) {
    assert_int_equal(find_line_break("one two three", 9), strlen("one two"));
    assert_int_equal(find_line_break("one two three", 7), strlen("one two"));
    assert_int_equal(find_line_break("one two", 7), strlen("one two"));
    assert_int_equal(find_line_break("unbreakable", 4), 4);
    assert_int_equal(find_line_break("木箱をこわす。次", 6), strlen("木箱をこわ"));
    assert_int_equal(find_line_break("空「朝」です", 2), strlen("空"));
    assert_int_equal(find_line_break("もう一回ジャンプ", 5), strlen("もう一回"));
    assert_int_equal(find_line_break("go 10\u00a0km", 6), strlen("go"));
    assert_int_equal(find_line_break("levels/morning", 10), strlen("levels/"));
    assert_int_equal(find_line_break("裏側", 0), strlen("裏"));
}

TEST(test_fixed_width_text_reuses_cached_images) {
    uint64_t newest = 0;
    for (int tenths = 0; tenths < 100; tenths++) {
        begin_pass(UI_NO_COMMAND, (ui_pointer){});
        ui_draw_text(ui, ui->safe_area, (ui_font){.fixed_width = true},
                     (char[]){(char)('0' + tenths / 10), '.', (char)('0' + tenths % 10), 0});
        for (int i = 0; i < canvas.count; i++) {
            uint64_t serial = canvas.sprites[i].image->id;
            assert_true(tenths < 10 || serial <= newest);
            newest = serial > newest ? serial : newest;
        }
    }
    assert_true(newest > 0);
}

TEST(test_map_aligns_each_slot_with_slot_beneath) {
    const ui_rect map = {13, 20, 1001, 64};
    for (int slot = 0; slot < MB_SLOTS; slot++) {
        ui_rect rect = level_map_get_slot_rect(map, slot);
        ui_rect beneath = level_map_get_slot_rect(map, mb_slot_beneath(slot));
        assert_true(rect.x == beneath.x);
        assert_int_equal(rect.y < beneath.y, mb_slot_side(slot) == MB_FRONT);
        assert_int_equal(level_map_find_slot(map, rect.x + rect.w / 2, rect.y + rect.h / 2), slot);
    }
    assert_int_equal(level_map_find_slot(map, 0, 30), MB_NONE);
}

TEST(test_map_lanes_have_no_gaps) {
    for (int width = 700; width < 1200; width += 7) {
        ui_begin_pass(ui, 1680, 777, 100, UI_NO_COMMAND, (ui_pointer){}, &focus);
        level_map_draw_lanes(ui, (ui_rect){13.3F, 20, (float)width, 64});
        assert_int_equal(canvas.count, MB_SLOTS);
        for (int i = 1; i < MB_SLOTS / 2; i++) {
            assert_int_equal(canvas.sprites[i].destination.x,
                             canvas.sprites[i - 1].destination.x +
                                 canvas.sprites[i - 1].destination.width);
        }
    }
}

TEST(test_text_is_rendered_at_native_resolution) {
    int widths[2];
    for (int density = 1; density <= 2; density++) {
        ui_begin_pass(ui, 1280 * density, 720 * density, 100, UI_NO_COMMAND, (ui_pointer){},
                      &focus);
        ui_draw_text(ui, ui->safe_area, (ui_font){}, "Sharp くっきり");
        assert_int_equal(canvas.sprites[0].destination.width, canvas.sprites[0].image->width);
        assert_int_equal(canvas.sprites[0].destination.height, canvas.sprites[0].image->height);
        widths[density - 1] = canvas.sprites[0].destination.width;
    }
    assert_between(widths[1] - 2 * widths[0], -4, 4);
}

TEST(test_missing_icon_error_names_path) {
    begin_pass(UI_NO_COMMAND, (ui_pointer){});
    ui_draw_icon(ui, ui->safe_area, "no_such_thing", CANVAS_WHITE);
    assert_non_null(strstr(ui->error.path, "icons/no_such_thing.png"));
    assert_int_equal(canvas.count, 0);
}

TEST(test_last_line_has_minimum_length) {
    assert_int_equal(find_line_break("投げるとハンマーになり、木箱をこわす。", 17),
                     strlen("投げるとハンマーになり、木箱"));
    assert_int_equal(find_line_break("too few items can act on it.", 25),
                     strlen("too few items can act"));
    assert_int_equal(find_line_break("too few items can act on it.", 28),
                     strlen("too few items can act on it."));
}

static int count_map_sprites(const char *text_width) {
    static mb_level level;
    mb_layout layout = parse_test_layout(text_width);
    mb_state state;
    assert_true(mb_level_init(&level, &layout, nullptr));
    mb_state_start(&level, &state);
    begin_pass(UI_NO_COMMAND, (ui_pointer){});
    level_map_draw_state(ui, (ui_rect){0, 0, 1000, 64}, &level, &state);
    return canvas.count;
}

TEST(test_map_draws_badge_for_each_ghost) {
    assert_int_equal(count_map_sprites("switch 2, ghost nail 6, ghost goal 10"),
                     count_map_sprites("switch 2, nail 6, goal 10") + 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_directions_focus_nearest_widget_and_wrap),
        cmocka_unit_test(test_pointer_takes_focus_only_on_motion),
        cmocka_unit_test(test_slider_follows_drag_and_clamps),
        cmocka_unit_test(test_scroll_area_keeps_focus_visible),
        cmocka_unit_test(test_long_text_is_truncated_to_its_area),
        cmocka_unit_test(test_lines_break_at_unicode_break_opportunities),
        cmocka_unit_test(test_fixed_width_text_reuses_cached_images),
        cmocka_unit_test(test_map_aligns_each_slot_with_slot_beneath),
        cmocka_unit_test(test_map_lanes_have_no_gaps),
        cmocka_unit_test(test_text_is_rendered_at_native_resolution),
        cmocka_unit_test(test_missing_icon_error_names_path),
        cmocka_unit_test(test_last_line_has_minimum_length),
        cmocka_unit_test(test_map_draws_badge_for_each_ghost),
    };
    return cmocka_run_group_tests(tests, open_ui, close_ui);
}
