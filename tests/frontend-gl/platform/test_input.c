/* Tests input_state and shortcut matching with synthetic events. */
#include "frontend-gl/platform/input.h"
#include "tests/helpers/test_macros.h"

static input_state input;

static int open_input(void **) {
    input_open(&input);
    return 0;
}

static int close_input(void **) {
    input_close(&input);
    return 0;
}

#define INPUT_TEST(name) cmocka_unit_test_setup_teardown(name, open_input, close_input)

static SDL_Event make_key_event(Uint32 type, SDL_Scancode scancode, SDL_Keycode keycode,
                                Uint16 modifiers) {
    return (SDL_Event){.key = {.type = type, .keysym = {scancode, keycode, .mod = modifiers}}};
}

static int send_event(SDL_Event event) {
    return input_handle_event(&input, &event).control;
}

TEST(test_alt_enter_and_its_repeats_are_not_presses) {
    SDL_Event event = make_key_event(SDL_KEYDOWN, KEY(RETURN), SDLK_RETURN, KMOD_LALT | KMOD_NUM);
    assert_true(key_is_full_screen_shortcut(keyboard_translate_event(&event)));
    assert_int_equal(send_event(event), CONTROL_NONE);
    event.key.keysym.mod = KMOD_NONE;
    event.key.repeat = 1;
    assert_int_equal(send_event(event), CONTROL_NONE);
    assert_false(input_is_control_down(&input, DEVICE_KEYBOARD, KEY(RETURN)));
    assert_int_equal(
        send_event(make_key_event(SDL_KEYDOWN, KEY(KP_ENTER), SDLK_KP_ENTER, KMOD_RALT)),
        CONTROL_NONE);
    assert_int_equal(send_event(make_key_event(SDL_KEYDOWN, KEY(RETURN), SDLK_RETURN, KMOD_NONE)),
                     KEY(RETURN));
}

static bool is_ctrl_s(Uint32 type, Uint16 modifiers) {
    SDL_Event event = make_key_event(type, KEY(S), SDLK_s, modifiers);
    return key_matches_shortcut(keyboard_translate_event(&event),
                                (key_shortcut){SDLK_s, MODIFIER_CTRL});
}

TEST(test_shortcut_requires_exact_modifiers_and_ignores_locks) {
    assert_true(is_ctrl_s(SDL_KEYDOWN, KMOD_RCTRL | KMOD_CAPS | KMOD_NUM));
    assert_true(is_ctrl_s(SDL_KEYDOWN, KMOD_LGUI));
    assert_false(is_ctrl_s(SDL_KEYDOWN, KMOD_NONE));
    assert_false(is_ctrl_s(SDL_KEYDOWN, KMOD_LCTRL | KMOD_LSHIFT));
    /* Windows reports AltGr as left Ctrl plus right Alt. */
    assert_false(is_ctrl_s(SDL_KEYDOWN, KMOD_LCTRL | KMOD_RALT));
    assert_false(is_ctrl_s(SDL_KEYUP, KMOD_LCTRL));
}

TEST(test_control_stays_down_until_both_of_its_keys_are_released) {
    assert_int_equal(send_event(make_key_event(SDL_KEYDOWN, KEY(CAPSLOCK), SDLK_LSHIFT, 0)),
                     KEY(LSHIFT));
    send_event(make_key_event(SDL_KEYDOWN, KEY(LSHIFT), SDLK_LSHIFT, 0));
    send_event(make_key_event(SDL_KEYUP, KEY(LSHIFT), SDLK_LSHIFT, 0));
    assert_true(input_is_control_down(&input, DEVICE_KEYBOARD, KEY(LSHIFT)));
    /* The layout has changed while the key was down. */
    send_event(make_key_event(SDL_KEYUP, KEY(CAPSLOCK), SDLK_CAPSLOCK, 0));
    assert_false(input_is_control_down(&input, DEVICE_KEYBOARD, KEY(LSHIFT)));
}

TEST(test_unknown_pad_buttons_and_axes_are_ignored) {
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(index);
    send_event((SDL_Event){.cdevice = {.type = SDL_CONTROLLERDEVICEADDED, .which = index}});
    for (int code = 0; code <= UINT8_MAX; code++) {
        int pressed = send_event((SDL_Event){.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN,
                                                         .which = id,
                                                         .button = (Uint8)code,
                                                         .state = SDL_PRESSED}});
        assert_int_equal(pressed,
                         code < SDL_CONTROLLER_BUTTON_MAX ? PAD_BUTTON(code) : CONTROL_NONE);
    }
    for (int control = PAD_AXIS(0, 0); control < PAD_CONTROL_COUNT; control++) {
        assert_false(input_is_control_down(&input, DEVICE_PAD, control));
    }
    for (int code = 0; code <= UINT8_MAX; code++) {
        int pressed = send_event((SDL_Event){.caxis = {.type = SDL_CONTROLLERAXISMOTION,
                                                       .which = id,
                                                       .axis = (Uint8)code,
                                                       .value = SDL_JOYSTICK_AXIS_MAX}});
        assert_int_equal(pressed,
                         code < SDL_CONTROLLER_AXIS_MAX ? PAD_AXIS(code, 1) : CONTROL_NONE);
    }
    SDL_JoystickDetachVirtual(index);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        INPUT_TEST(test_alt_enter_and_its_repeats_are_not_presses),
        INPUT_TEST(test_shortcut_requires_exact_modifiers_and_ignores_locks),
        INPUT_TEST(test_control_stays_down_until_both_of_its_keys_are_released),
        INPUT_TEST(test_unknown_pad_buttons_and_axes_are_ignored),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
