/* Tests the UI's scale and touch scrolling, and that the map hides no object. */
#include "frontend-gl/screens/common/level_map.h"
#include "frontend-gl/ui/widgets.h"
#include "tests/helpers/layouts.h"
#include "tests/helpers/test_macros.h"

#include <math.h>

static constexpr ui_rect MAP = {20, 40, 1000, 64};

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

static void begin_pass(ui_pointer pointer) {
    ui->pixel_density = 1;
    ui_begin_pass(ui, 1280, 720, 100, UI_NO_COMMAND, pointer, &focus);
}

TEST(test_button_is_44_points_on_phones) {
    static const int SIZES[][2] = {{360, 640}, {390, 844}, {844, 390}, {640, 360}, {768, 1024}};
    for (int index = 0; index < 5 * 3; index++) {
        int density = 1 + index / 5;
        ui->pixel_density = (float)density;
        ui_begin_pass(ui, SIZES[index % 5][0] * density, SIZES[index % 5][1] * density,
                      index % 2 ? 80 : 130, UI_NO_COMMAND, (ui_pointer){}, &focus);
        assert_float_equal(ui->min_target_size * ui->scale, 44.0F * ui->pixel_density, 0.01F);
        assert_true(UI_BUTTON_HEIGHT >= ui->min_target_size);
        assert_true(roundf(fminf(ui->window.w, ui->window.h)) >= UI_MIN_SHORT_SIDE);
    }
}

/* Runs a pass with a scrolling list of buttons. Returns the activated index, or -1. */
static int run_list_pass(ui_pointer pointer) {
    const ui_rect area = {0, 0, 300, 200};
    int activated = -1;
    begin_pass(pointer);
    ui_rect content = ui_begin_scroll_area(ui, area, 500);
    for (int i = 0; i < 10; i++) {
        activated = ui_draw_button(ui, ui_get_grid_cell(content, 1, 10, 0, i), nullptr, "row")
                        ? i
                        : activated;
    }
    ui_end_scroll_area(ui, area, content);
    return activated;
}

TEST(test_drag_scrolls_and_tap_activates) {
    focus = (ui_focus){};
    assert_int_equal(run_list_pass((ui_pointer){50, 170, .pressed = true, .held = true}), -1);
    assert_int_equal(run_list_pass((ui_pointer){50, 70, .moved = true, .held = true}), -1);
    assert_int_equal(run_list_pass((ui_pointer){50, .y = 70}), -1);
    assert_float_equal(focus.scroll, 100, 0.01F);
    assert_int_equal(run_list_pass((ui_pointer){50, 70, .pressed = true, .held = true}), -1);
    assert_int_equal(run_list_pass((ui_pointer){50, .y = 72}), 3);
}

TEST(test_wrapped_map_finds_every_slot) {
    const ui_rect map = {13, 20, 380, 125};
    for (int slot = 0; slot < MB_SLOTS; slot++) {
        ui_rect rect = level_map_get_slot_rect(map, slot);
        assert_float_equal(rect.w, map.w / 24, 0.01F);
        assert_true(rect.x == level_map_get_slot_rect(map, mb_slot_beneath(slot)).x);
        assert_int_equal(level_map_find_slot(map, rect.x + rect.w / 2, rect.y + rect.h / 2), slot);
    }
}

static const render_image *get_icon_image(const char *name) {
    ui_draw_icon(ui, MAP, name, CANVAS_WHITE);
    return canvas.sprites[--canvas.count].image;
}

/* Returns the sprite of the icon `name`. A later sprite is drawn on top. */
static const canvas_sprite *find_icon_sprite(const char *name) {
    const render_image *image = get_icon_image(name);
    int index = 0;
    while (index < canvas.count && canvas.sprites[index].image != image) {
        index++;
    }
    assert_true(index < canvas.count);
    return &canvas.sprites[index];
}

static void draw_map(const char *objects, int player_position) {
    static mb_level level;
    mb_layout layout = parse_test_layout(objects);
    mb_state state;
    assert_true(mb_level_init(&level, &layout, nullptr));
    mb_state_start(&level, &state);
    state.position = (int16_t)player_position;
    begin_pass((ui_pointer){});
    level_map_draw_state(ui, MAP, &level, &state);
}

TEST(test_map_draws_covered_goal_on_top) {
    const char *const obstacles[] = {"wall", "box", "padlock"};
    const char *const levels[] = {"goal 28, wall 28", "goal 28, box 28", "goal 28, padlock 28"};
    for (int index = 0; index < 3; index++) {
        draw_map(levels[index], 0);
        const canvas_sprite *goal = find_icon_sprite("goal");
        const canvas_sprite *obstacle = find_icon_sprite(obstacles[index]);
        assert_true(goal > obstacle);
        assert_true(goal->destination.width > 20 &&
                    goal->destination.x < obstacle->destination.x - 8);
    }
}

TEST(test_player_and_object_are_both_visible_on_the_map) {
    for (int position = 2 * MB_SLOT_UNITS; position < 10 * MB_SLOT_UNITS; position += 16) {
        draw_map("goal 28, nail 6", position);
        const canvas_sprite *player = find_icon_sprite("man"), *nail = find_icon_sprite("nail");
        canvas_rect overlap = canvas_intersect_rects(player->destination, nail->destination);
        assert_true(nail > player);
        assert_true(2 * overlap.width * overlap.height <
                    player->destination.width * player->destination.height);
    }
}

static float get_mean_brightness(const render_image *image) {
    float sum = 0, weight = 0;
    const canvas_colour *pixels = (const canvas_colour *)image->pixels;
    for (int i = 0; i < image->width * image->height; i++) {
        sum +=
            (0.3F * (float)pixels[i].r + 0.59F * (float)pixels[i].g + 0.11F * (float)pixels[i].b) *
            (float)pixels[i].a;
        weight += (float)pixels[i].a;
    }
    return sum / weight;
}

TEST(test_lock_and_padlock_differ_in_grey) {
    begin_pass((ui_pointer){});
    assert_true(get_mean_brightness(get_icon_image("lock")) >
                1.25F * get_mean_brightness(get_icon_image("padlock")));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_button_is_44_points_on_phones),
        cmocka_unit_test(test_drag_scrolls_and_tap_activates),
        cmocka_unit_test(test_wrapped_map_finds_every_slot),
        cmocka_unit_test(test_map_draws_covered_goal_on_top),
        cmocka_unit_test(test_player_and_object_are_both_visible_on_the_map),
        cmocka_unit_test(test_lock_and_padlock_differ_in_grey),
    };
    return cmocka_run_group_tests(tests, open_ui, close_ui);
}
