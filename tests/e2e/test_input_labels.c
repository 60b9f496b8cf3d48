/* Tests X11 key events under the layouts of setxkbmap, and the labels of keys and pad buttons. */
#include "frontend-gl/platform/window.h"
#include "frontend-gl/ui/button_labels.h"
#include "frontend-gl/ui/image_cache.h"
#include "tests/e2e/subprocess.h"

#include <utf8proc.h>

/* X keycodes, named for the key at that position on a US keyboard. */
enum {
    X_ESCAPE = 9,
    X_Q = 24,
    X_W = 25,
    X_LEFT_CTRL = 37,
    X_S = 39,
    X_SEMICOLON = 47,
    X_Z = 52,
    X_SLASH = 61,
    X_CAPS_LOCK = 66
};
/* No layout changes this key, so it marks the end of a sequence of presses. */
enum { X_F9 = 75 };

static render_canvas canvas;
static ui_context ui;
static window test_window;

static int set_up_group(void **state) {
    error_info error;
    return display_start_server(state) || !ui_open(&ui, BUILD_DIR "/data", &canvas, &error);
}

static int tear_down_group(void **state) {
    window_close(&test_window);
    SDL_Quit();
    ui_close(&ui);
    return display_stop_server(state);
}

/* The sanitizer runtime provides these functions; they are null in other builds. */
/* NOLINTBEGIN(readability-identifier-naming) */
[[gnu::weak]] void __lsan_disable(void);
[[gnu::weak]] void __lsan_enable(void);
/* NOLINTEND(readability-identifier-naming) */

/* SDL's X11 driver and the GL driver leak on each restart of the video subsystem. The GL driver is
 * unloaded before the leak report, so no suppression can name it. */
static void create_window_without_leak_check(void) {
    if (__lsan_disable) {
        __lsan_disable();
    }
    auto status = window_create(&test_window,
                                (window_desc){.width = 1024, .height = 768, .is_exact_size = true});
    if (__lsan_enable) {
        __lsan_enable();
    }
    assert_int_equal(status, WINDOW_OK);
}

/* Runs setxkbmap with `arguments`, then restarts SDL's video, as if the game had been started. */
static void select_layout(const char *arguments) {
    window_close(&test_window);
    SDL_Quit();
    assert_int_equal(subprocess_run_command(FORMAT("setxkbmap -option '' %s", arguments)), 0);
    create_window_without_leak_check();
}

/* Presses the X keycodes of the xdotool `chord`, and returns the last resulting press. */
static button_event press_chord(const char *chord) {
    input_state input = {};
    button_event last = {};
    assert_int_equal(subprocess_run_command(FORMAT("xdotool key %s %d", chord, X_F9)), 0);
    for (SDL_Event event; SDL_WaitEventTimeout(&event, TIMEOUT_SECONDS * 1000);) {
        button_event pressed = input_handle_event(&input, &event);
        if (pressed.control == KEY(F9)) {
            return last;
        }
        last = pressed.control != CONTROL_NONE ? pressed : last;
    }
    fail_msg("no key event within %d seconds of the chord %s", TIMEOUT_SECONDS, chord);
    return last;
}

/* The leading zero prevents xdotool from parsing a one-digit keycode as the name of a digit. */
static int press_key(int x_keycode) {
    return press_chord(FORMAT("0%d", x_keycode)).control;
}

static void assert_glyph_is_drawable(ui_glyph glyph) {
    ui_focus focus = {};
    ui_begin_pass(&ui, 1280, 720, 100, UI_NO_COMMAND, (ui_pointer){}, &focus);
    ui_draw_glyph(&ui, (ui_rect){0, 0, 200, 24}, &glyph);
    assert_false(error_is_set(&ui.error));
    assert_true(glyph.icon || glyph.text[0]);
    for (const char *next = glyph.text; *next;) {
        utf8proc_int32_t code_point = 0;
        next += utf8proc_iterate((const utf8proc_uint8_t *)next, -1, &code_point);
        if (code_point < 0 ||
            !font_has_glyph(font_set_get_primary(ui_cache_get_fonts(ui.image_cache), true),
                            (uint32_t)code_point)) {
            fail_msg("the font lacks U+%04X of the label \"%s\"", code_point, glyph.text);
        }
    }
}

TEST(test_shortcuts_follow_the_layout_and_bindings_the_position) {
    static const struct {
        const char *layout;
        int x_keycode;
        SDL_Scancode position;
        SDL_Keycode keycode;
        const char *label;
    } CASES[] = {
        {"us", X_S, KEY(S), SDLK_s, "S"},
        {"ru", X_S, KEY(S), SDLK_s, "S"},
        {"ru", X_SEMICOLON, KEY(SEMICOLON), SDLK_SEMICOLON, ";"},
        {"gr", X_Z, KEY(Z), SDLK_z, "Z"},
        {"gr", X_Q, KEY(Q), SDLK_q, "Q"},
        {"il", X_W, KEY(W), SDLK_w, "W"},
        {"us -variant dvorak", X_SLASH, KEY(SLASH), SDLK_z, "Z"},
        {"us -variant dvorak", X_Z, KEY(Z), SDLK_SEMICOLON, ";"},
        {"fr", X_W, KEY(W), SDLK_z, "Z"},
        {"fr", X_Z, KEY(Z), SDLK_w, "W"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        select_layout(CASES[i].layout);
        button_event pressed = press_chord(FORMAT("%d+%d", X_LEFT_CTRL, CASES[i].x_keycode));
        assert_int_equal(pressed.control, CASES[i].position);
        assert_true(
            key_matches_shortcut(pressed.key, (key_shortcut){CASES[i].keycode, MODIFIER_CTRL}));
        assert_string_equal(ui_make_glyph(PAD_STYLE_XBOX, DEVICE_KEYBOARD, pressed.control).text,
                            CASES[i].label);
    }
}

TEST(test_remapped_keys_follow_the_remapping) {
    select_layout("us -option caps:swapescape");
    assert_int_equal(press_key(X_CAPS_LOCK), KEY(ESCAPE));

    assert_string_equal(ui_make_glyph(PAD_STYLE_XBOX, DEVICE_KEYBOARD, KEY(ESCAPE)).text, "Esc");
    select_layout("us -option caps:escape");
    assert_int_equal(press_key(X_CAPS_LOCK), KEY(ESCAPE));
    assert_int_equal(press_key(X_ESCAPE), KEY(ESCAPE));
    select_layout("us -variant colemak");
    assert_int_equal(press_key(X_CAPS_LOCK), KEY(BACKSPACE));
    select_layout("ru -option ctrl:nocaps");
    assert_true(key_matches_shortcut(press_chord(FORMAT("%d+%d", X_CAPS_LOCK, X_S)).key,
                                     (key_shortcut){SDLK_s, MODIFIER_CTRL}));
    select_layout("us -option ctrl:swapcaps");
    assert_int_equal(press_key(X_CAPS_LOCK), KEY(LCTRL));
    assert_int_equal(press_key(X_LEFT_CTRL), KEY(CAPSLOCK));
}

TEST(test_every_key_label_is_drawable_under_each_layout) {
    static const char *const LAYOUTS[] = {"us", "ru", "gr", "fr",  "de", "tr",
                                          "cz", "is", "vn", "ara", "th", "jp"};
    for (int i = 0; i < COUNT_OF(LAYOUTS); i++) {
        select_layout(LAYOUTS[i]);
        for (int control = CONTROL_NONE; control < SDL_NUM_SCANCODES; control++) {
            assert_glyph_is_drawable(ui_make_glyph(PAD_STYLE_XBOX, DEVICE_KEYBOARD, control));
        }
    }
}

TEST(test_every_pad_label_is_drawable_and_distinct) {
    for (pad_style style = 0; style < PAD_STYLE_COUNT; style++) {
        for (int control = CONTROL_NONE; control < PAD_CONTROL_COUNT; control++) {
            ui_glyph glyph = ui_make_glyph(style, DEVICE_PAD, control);
            assert_glyph_is_drawable(glyph);
            bool can_be_pressed =
                control != AXIS(TRIGGERLEFT, 0) && control != AXIS(TRIGGERRIGHT, 0);
            for (int other = CONTROL_NONE; other < control && can_be_pressed; other++) {
                ui_glyph other_glyph = ui_make_glyph(style, DEVICE_PAD, other);
                assert_string_not_equal(glyph.icon ? glyph.icon : glyph.text,
                                        other_glyph.icon ? other_glyph.icon : other_glyph.text);
            }
        }
    }
    assert_string_equal(ui_make_glyph(PAD_STYLE_PLAYSTATION_5, DEVICE_PAD, BUTTON(Y)).icon,
                        "pad_triangle");
    assert_string_equal(
        ui_make_glyph(PAD_STYLE_PLAYSTATION_3, DEVICE_PAD, BUTTON(LEFTSHOULDER)).text, "L1");
    assert_string_equal(ui_make_glyph(PAD_STYLE_NINTENDO, DEVICE_PAD, AXIS(TRIGGERRIGHT, 1)).text,
                        "ZR");
}

TEST(test_screen_saver_is_allowed_unless_inhibited) {
    select_layout("us");
    assert_true(SDL_IsScreenSaverEnabled());
    window_inhibit_screen_saver(true);
    assert_false(SDL_IsScreenSaverEnabled());
    window_inhibit_screen_saver(false);
    assert_true(SDL_IsScreenSaverEnabled());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_shortcuts_follow_the_layout_and_bindings_the_position),
        cmocka_unit_test(test_remapped_keys_follow_the_remapping),
        cmocka_unit_test(test_every_key_label_is_drawable_under_each_layout),
        cmocka_unit_test(test_every_pad_label_is_drawable_and_distinct),
        cmocka_unit_test(test_screen_saver_is_allowed_unless_inhibited),
    };
    return cmocka_run_group_tests(tests, set_up_group, tear_down_group);
}
