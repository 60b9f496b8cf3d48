#include "tests/e2e/overflow_check.h"

static const struct {
    const char *name;
    int width, height, text_percent;
} WINDOW_SIZES[] = {
    {"4x3", 960, 720, 100},   {"4x3-large", 960, 720, 130},      {"21x9", 1680, 720, 100},
    {"32x9", 2560, 720, 100}, {"phone-portrait", 390, 844, 100}, {"phone-landscape", 844, 390, 100},
    {"16x9", 1280, 720, 100}};

static int count_frame_overflows(const application *app, const char *label) {
    int overflow_count = 0;
    if (app->ui.truncated_text_count || app->shell->canvas.dropped_count) {
        print_error("%s: a text is truncated or a sprite was dropped\n", label);
        overflow_count++;
    }
    for (int i = 0; i < app->shell->canvas.count; i++) {
        const canvas_sprite *sprite = &app->shell->canvas.sprites[i];
        canvas_rect visible = canvas_intersect_rects(sprite->destination, sprite->clip);
        if (visible.width && visible.height &&
            (visible.x < 0 || visible.y < 0 || visible.x + visible.width > app->width ||
             visible.y + visible.height > app->height)) {
            print_error("%s: the sprite at %d, %d extends outside the window\n", label, visible.x,
                        visible.y);
            overflow_count++;
        }
    }
    for (int i = 0; i < app->ui.widget_count; i++) {
        ui_rect widget = app->ui.widgets[i];
        for (int j = 0; j < i; j++) {
            assert_false(ui_rect_contains_point(app->ui.widgets[j], widget.x + 1, widget.y + 1));
        }
    }
    return overflow_count;
}

int count_layout_overflows(application *app, const char *name) {
    int overflow_count = 0;
    const char *output_directory = getenv("SCREEN_IMAGES");
    for (size_t i = 0; i < SDL_arraysize(WINDOW_SIZES); i++) {
        app->settings.values[SETTING_TEXT_SIZE] = WINDOW_SIZES[i].text_percent;
        driver_resize_window(WINDOW_SIZES[i].width, WINDOW_SIZES[i].height);
        for (int frame = 0; frame < (output_directory ? PACK_PAGE_LEVELS + 1 : 1); frame++) {
            app_advance_frame(app, 0);
        }
        string_buffer label =
            string_buffer_format("%s-%s-%s", name, app->strings.code, WINDOW_SIZES[i].name);
        if (output_directory &&
            strstr(label.text, getenv("SCREEN_FILTER") ? getenv("SCREEN_FILTER") : "")) {
            driver_save_screenshot(FORMAT("%s/%s.png", output_directory, label.text));
        }
        overflow_count += count_frame_overflows(app, label.text);
    }
    return overflow_count;
}
