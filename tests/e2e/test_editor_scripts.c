/* Types a name and a tip in several scripts into the editor. */
#include "tests/e2e/editor_driver.h"

#include "frontend-gl/ui/image_cache.h"
#include "tests/e2e/overflow_check.h"

#define NAME "Привет 안녕 【关卡】 🔨"

TEST(test_fields_accept_any_script) {
    application *app = editor_driver_open_file("a.ini", "[objects]\ngoal = 5\n", "en");
    const font_set *fonts = ui_cache_get_fonts(app->ui.image_cache);
    assert_int_equal(font_set_count_loaded_fallbacks(fonts), 0);
    driver_tap_key(SDL_SCANCODE_ESCAPE);
    editor_driver_click_widget(app_get_text(app, "editor_menu.details"));
    editor_driver_click_widget(app_get_text(app, "editor_details.name"));
    editor_driver_type_text("Привет 안녕 ");
    editor_driver_type_text("【关卡】 🔨");
    assert_int_equal(font_set_count_loaded_fallbacks(fonts), 5);
    editor_driver_click_widget(app_get_text(app, "editor_details.tip"));
    editor_driver_type_text("مرحبا 12 שלום ");
    editor_driver_type_text("Γειά สวัสดี");
    assert_int_equal(count_layout_overflows(app, "editor-scripts"), 0);
    editor_driver_click_widget(app_get_text(app, "editor_details.done"));
    editor_driver_press_shortcut(KMOD_LCTRL, SDL_SCANCODE_S);
    assert_contains(read_test_file("a.ini"), "name = " NAME "\n");
    assert_contains(read_test_file("a.ini"), "tip = مرحبا 12 שלום Γειά สวัสดี\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {DRIVER_TEST(test_fields_accept_any_script)};
    return cmocka_run_group_tests(tests, display_start_server, display_stop_server);
}
