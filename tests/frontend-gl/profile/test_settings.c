#include "frontend-gl/profile/settings.h"

#include "os/file.h"
#include "tests/frontend-gl/profile/save_properties.h"
#include "tests/helpers/fault_injection.h"
#include "tests/helpers/rng.h"
#include "tests/helpers/temp_directory.h"

#include <stdio.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <uchar.h>
#include <unistd.h>

static const char PATH[] = "settings.ini";

static settings loaded;
static error_list warnings;

static bool parse_text(const char *text) {
    return settings_parse_source(&loaded, (config_source){PATH, text, strlen(text)}, &warnings) ==
           CONFIG_VALID;
}

/* Loads the settings file. Returns the number of warnings. */
static size_t load_settings(void) {
    error_list_free(&warnings);
    settings_load_file(&loaded, PATH, &warnings);
    return warnings.count;
}

/* Saves `loaded` with one value changed. */
static bool save_value(setting index, int value) {
    settings changed = loaded;
    changed.values[index] = value;
    error_list_free(&warnings);
    return settings_save_changes(&loaded, &changed, PATH, &warnings);
}

static void assert_round_trip(const settings *original) {
    text_buffer text = {};
    settings_write_text(original, &text);
    assert_true(parse_text(text.bytes));
    assert_memory_equal(&loaded, original, sizeof loaded);
    text_buffer_free(&text);
}

TEST(test_every_value_and_control_name_round_trips) {
    for (int i = 0; i < SETTING_COUNT; i++) {
        settings original = settings_make_default();
        original.values[i] = SETTINGS[i].min;
        assert_round_trip(&original);
        original.values[i] = SETTINGS[i].max;
        assert_round_trip(&original);
    }
    for (input_device device = 0; device < DEVICE_COUNT; device++) {
        int control_count = device == DEVICE_PAD ? PAD_CONTROL_COUNT : SDL_NUM_SCANCODES;
        for (int control = 1; control < control_count; control++) {
            control_name name = control_get_name(device, control);
            assert_int_equal(strcspn(name.text, " ,;#"), strlen(name.text));
            assert_int_equal(control_parse_name(device, string_view_from_string(name.text)),
                             control);
        }
    }
}

TEST(test_parser_ignores_bom_case_spacing_and_comments) {
    assert_true(parse_text(
        "\xef\xbb\xbf; mine\r\n [Settings]\r\n  Music=30 ; quiet\r\nFULL_SCREEN = Yes\r\n"
        "language = JA\r\nspeed ＝ ５０\r\n\r\n[KEYS]\r\nact = Semicolon, X"));
    assert_int_equal(loaded.values[SETTING_MUSIC], 30);
    assert_int_equal(loaded.values[SETTING_FULL_SCREEN], 1);
    assert_int_equal(loaded.values[SETTING_SPEED], 50);
    assert_string_equal(loaded.language, "ja");
    const bindings *table = &loaded.bindings;
    assert_int_equal(bindings_find_action(table, DEVICE_KEYBOARD, KEY(SEMICOLON)), ACTION_ACT);
    assert_int_equal(bindings_find_action(table, DEVICE_KEYBOARD, KEY(X)), ACTION_ACT);
    assert_int_equal(bindings_get_primary_control(table, DEVICE_KEYBOARD, ACTION_DROP),
                     CONTROL_NONE);
    assert_int_equal(bindings_get_primary_control(table, DEVICE_KEYBOARD, ACTION_HINT), KEY(H));
    assert_true(parse_text("[settings]\nlanguage = ja_JP.UTF-8"));
    assert_string_equal(loaded.language, "ja-jp");
}

TEST(test_bad_line_is_reported_and_other_lines_apply_and_saving_continues) {
    static const struct {
        const char *text, *key;
        int line;
        const char *valid_text; /* `text` without its invalid line */
    } CASES[] = {
        {"[settings]\nmusic = 10\nvolume = 3", "unknown_key", 3, "[settings]\nmusic = 10"},
        {"music = 10", "unknown_key", 1, ""},
        {"[settings]\nmusic = 101", "bad_value", 2, ""},
        {"[settings]\nspeed = 0\nspeed = 50", "bad_value", 2, "[settings]\nspeed = 50"},
        {"[settings]\ntips = maybe", "bad_value", 2, ""},
        {"[settings]\nformat = one", "bad_value", 2, ""},
        {"[settings]\nlanguage = ../x", "bad_value", 2, ""},
        {"[settings]\nmusic = 10\nmusic = 20", "repeated", 3, "[settings]\nmusic = 10"},
        {"[keys]\nact = z\ndrop = z", "repeated", 3, "[keys]\nact = z"},
        {"[keys]\nact = z x c", "bad_value", 2, ""},
        {"[pad]\nact = z", "bad_value", 2, ""},
        {"[settings]\nmusic 10", "bad_line", 2, ""},
        {"[keys]\n[pad\nact = y", "bad_line", 2, "[pad]\nact = y"},
        {"[settings]\n; \x89\xb9\x97\xca\nmusic = 10", "not_text", 2, "[settings]\nmusic = 10"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_true(parse_text(FORMAT("%s\n[settings]\neffects = 20", CASES[i].valid_text)));
        settings expected = loaded;
        char text[200];
        snprintf(text, sizeof text, "%s\n[settings]\neffects = 20", CASES[i].text);
        write_test_file(PATH, text);
        assert_int_equal(load_settings(), 1);
        assert_string_equal(warnings.items[0].key, FORMAT("trouble.%s", CASES[i].key));
        assert_int_equal(warnings.items[0].line, CASES[i].line);
        assert_memory_equal(&loaded, &expected, sizeof loaded);

        expected.values[SETTING_WIDTH] = 800;
        assert_true(save_value(SETTING_WIDTH, 800));
        string_buffer backup =
            string_buffer_format("%s%s.bak", PATH, i ? FORMAT(".%d", i + 1) : "");
        assert_contains(warnings.items[1].english.text, backup.text);
        assert_string_equal(read_test_file(backup.text), text);
        assert_int_equal(load_settings(), 0);
        assert_memory_equal(&loaded, &expected, sizeof loaded);
    }
    assert_contains(read_test_file("settings.ini.bak"), "volume = 3");
}

TEST(test_newer_format_is_never_overwritten) {
    static const char TEXT[] = "[settings]\nhaptics = on\n%%%\nformat = 2";
    const settings defaults = settings_make_default();
    write_test_file(PATH, TEXT);
    assert_int_equal(load_settings(), 1);
    assert_string_equal(warnings.items[0].key, "trouble.newer");
    assert_int_equal(warnings.items[0].line, 0);
    assert_memory_equal(&loaded, &defaults, sizeof loaded);
    assert_false(save_value(SETTING_MUSIC, 10));
    assert_string_equal(read_test_file(PATH), TEXT);
}

static void assert_save_recovers(const char *backup_path) {
    assert_int_equal(load_settings(), 1);
    assert_true(save_value(SETTING_MUSIC, 10));
    assert_true(path_exists(backup_path));
    assert_int_equal(load_settings(), 0);
    assert_int_equal(loaded.values[SETTING_MUSIC], 10);
    assert_int_equal(file_remove(PATH), 0);
}

TEST(test_utf16_file_fifo_and_directory_are_backed_up_and_replaced) {
    static const char16_t UTF16[] = u"\uFEFF[settings]\r\nmusic = 30\r\n";
    assert_int_equal(file_replace(PATH, UTF16, sizeof UTF16 - sizeof *UTF16), 0);
    assert_save_recovers("settings.ini.bak");
    assert_memory_equal(read_test_file("settings.ini.bak"), UTF16, sizeof UTF16 - sizeof *UTF16);
    assert_int_equal(mkfifo(PATH, S_IRUSR | S_IWUSR), 0);
    assert_save_recovers("settings.ini.2.bak");
    write_test_file("settings.ini/notes.txt", "notes");
    assert_save_recovers("settings.ini.3.bak/notes.txt");
}

TEST(test_save_writes_only_changed_keys_and_keeps_concurrent_edits) {
    write_test_file(PATH, "[settings]\r\nmusic = 30\r\n");
    load_settings();
    write_test_file(PATH, "; mine\r\n[settings]\r\nMusic=40\r\nquality = auto ; measure\r\n\r\n"
                          "; keys\r\n[keys]\r\nhint = k\r\n");
    settings changed = loaded;
    changed.values[SETTING_QUALITY] = 0;
    changed.values[SETTING_TIPS] = 0;
    assert_true(
        bindings_assign_control(&changed.bindings, DEVICE_KEYBOARD, ACTION_DROP, 0, KEY(K)));
    assert_true(
        bindings_assign_control(&changed.bindings, DEVICE_PAD, ACTION_DASH, 0, BUTTON(LEFTSTICK)));
    assert_true(settings_save_changes(&loaded, &changed, PATH, &warnings));
    assert_string_equal(read_test_file(PATH),
                        "; mine\r\n[settings]\r\nMusic=40\r\nquality = low ; measure\r\n"
                        "tips = off\r\n\r\n; keys\r\n[keys]\r\nhint =  \r\ndrop = k\r\n\r\n"
                        "[pad]\r\ndash = leftstick\r\n");
    assert_int_equal(load_settings(), 0);
    assert_false(path_exists("settings.ini.bak"));
}

TEST(test_concurrent_processes_keep_each_others_changes) {
    load_settings();
    for (setting index = 0; index < SETTING_COUNT; index++) {
        if (fork() == 0) {
            _exit(!save_value(index, SETTINGS[index].min));
        }
    }
    for (int status = 0; wait(&status) > 0;) {
        assert_int_equal(status, 0);
    }
    assert_int_equal(load_settings(), 0);
    for (int i = 0; i < SETTING_COUNT; i++) {
        assert_int_equal(loaded.values[i], SETTINGS[i].min);
    }
}

TEST(test_randomly_corrupted_text_satisfies_save_properties) {
    static const char NOISE[] = "[]=;# \n\r\xff\xef\xbb\xbfk1";
    static const char TEXT[] = "[settings]\nformat = 1\nmusic = 30\n[keys]\nact = z\n[settings]\n"
                               "tips = on\n[wins]\n89a15838e9e692ec = 1 297\n";
    test_rng rng = {1};
    for (int trial = 0; trial < 400; trial++) {
        char bytes[sizeof TEXT];
        memcpy(bytes, TEXT, sizeof bytes);
        for (int i = 0; i <= trial % 8; i++) {
            int offset = rng_next_below(&rng, sizeof bytes);
            bytes[offset] = NOISE[rng_next_below(&rng, sizeof NOISE)];
        }
        check_save_properties((const uint8_t *)bytes, (size_t)rng_next_below(&rng, sizeof bytes));
    }
}

TEST(test_write_failure_preserves_old_settings) {
    write_test_file(PATH, "[settings]\nmusic = 10\n");
    load_settings();
    for (write_failure failure = WRITE_FAILURE_IN_WRITE; failure < WRITE_FAILURE_COUNT; failure++) {
        inject_write_failure(failure);
        bool is_saved = save_value(SETTING_MUSIC, 70);
        inject_write_failure(WRITE_FAILURE_NONE);
        assert_false(is_saved);
        assert_string_equal(warnings.items[0].key, "trouble.unsaved");
        assert_string_equal(read_test_file(PATH), "[settings]\nmusic = 10\n");
    }
}

TEST(test_rebinding_swaps_controls_and_never_unbinds_action) {
    bindings table = DEFAULT_BINDINGS;
    assert_true(bindings_assign_control(&table, DEVICE_KEYBOARD, ACTION_ACT, 0, KEY(X)));
    assert_int_equal(bindings_get_primary_control(&table, DEVICE_KEYBOARD, ACTION_DROP), KEY(Z));
    assert_false(bindings_assign_control(&table, DEVICE_KEYBOARD, ACTION_HINT, 1, KEY(Z)));
    assert_false(bindings_assign_control(&table, DEVICE_KEYBOARD, ACTION_HINT, 0, CONTROL_NONE));
    assert_true(bindings_assign_control(&table, DEVICE_KEYBOARD, ACTION_ACT, 0, CONTROL_NONE));
    assert_int_equal(bindings_get_primary_control(&table, DEVICE_KEYBOARD, ACTION_ACT), KEY(SPACE));
    assert_int_equal(bindings_find_action(&table, DEVICE_KEYBOARD, KEY(X)), ACTION_COUNT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_value_and_control_name_round_trips),
        cmocka_unit_test(test_parser_ignores_bom_case_spacing_and_comments),
        TEMP_DIRECTORY_TEST(test_bad_line_is_reported_and_other_lines_apply_and_saving_continues),
        TEMP_DIRECTORY_TEST(test_newer_format_is_never_overwritten),
        TEMP_DIRECTORY_TEST(test_utf16_file_fifo_and_directory_are_backed_up_and_replaced),
        TEMP_DIRECTORY_TEST(test_save_writes_only_changed_keys_and_keeps_concurrent_edits),
        TEMP_DIRECTORY_TEST(test_concurrent_processes_keep_each_others_changes),
        cmocka_unit_test(test_randomly_corrupted_text_satisfies_save_properties),
        TEMP_DIRECTORY_TEST(test_write_failure_preserves_old_settings),
        cmocka_unit_test(test_rebinding_swaps_controls_and_never_unbinds_action),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
