#include "frontend-gl/i18n/messages.h"

#include "base/config_parser.h"
#include "base/utf8.h"
#include "os/file_status.h"
#include "tests/helpers/temp_directory.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static file_path shipped_root;
static const char *const ROOTS[] = {shipped_root.text, "lang", nullptr};
static string_table english, japanese, loaded;
static error_list warnings;

static int load_languages(void **) {
    if (path_resolve("assets/lang", &shipped_root) == 0) {
        string_table_load_language(&english, ROOTS, "en", &warnings);
        string_table_load_language(&japanese, ROOTS, "ja", &warnings);
    }
    return warnings.count > 0 || english.entries.count == 0;
}

static int free_languages(void **) {
    string_table_free(&english);
    string_table_free(&japanese);
    string_table_free(&loaded);
    error_list_free(&warnings);
    return 0;
}

/* Replaces `loaded` and `warnings`. Returns the code that `locale` resolved to. */
static const char *load_locale(const char *locale) {
    string_table_free(&loaded);
    error_list_free(&warnings);
    string_table_load_language(&loaded, ROOTS, locale, &warnings);
    return loaded.code;
}

TEST(test_plan_step_and_time_are_formatted) {
    mb_plan_step step = {
        .deed = MB_DEED_THROW,
        .kind = MB_HAMMER,
        .bounced = true,
        .has_outcome = true,
        .outcome = {.type = MB_EVENT_CLEAR, .kind = MB_HAMMER, .target_kind = MB_BOX}};
    assert_string_equal(
        localize_plan_step(&english, &step).text,
        "Throw the hammer from the mark: it bounces back and the hammer breaks the box.");
    assert_string_equal(localize_plan_step(&japanese, &step).text,
                        "印の場所からハンマーを投げよう。はね返って、ハンマーが木箱をこわす。");
    assert_string_equal(format_ticks_as_time(4050).text, "1:07.5");
}

TEST(test_error_is_translated_and_falls_back_to_english) {
    error_info error;
    config_reject_value(&error, "{word}%s");
    error.line = 7;
    error_set_path(&error, "a.ini");
    assert_string_equal(localize_error(&english, &error).text,
                        "a.ini:7: \"{word}%s\" is not allowed here");
    error_set_write_failure(&error, "a.ini", ENOSPC);
    assert_string_equal(localize_error(&japanese, &error).text,
                        "a.ini: 保存できません：ディスクがいっぱいです");
    assert_string_equal(localize_error(&(string_table){}, &error).text,
                        "a.ini: cannot be saved: The disk is full");
    mb_error core_error = mb_error_of(MB_ERROR_NO_SWITCH);
    core_error.kind = MB_BOX;
    core_error.slot = 5;
    core_error.offset = 12;
    error_set_from_core(&error, "a.tkl", &core_error);
    assert_string_equal(localize_error(&english, &error).text,
                        "a.tkl: byte 12: the box at 5 is a ghost, but the level has no switch");
    assert_contains(localize_error(&japanese, &error).text, "木箱");
}

TEST(test_singular_form_is_used_only_if_language_defines_it) {
    assert_string_equal(LOCALIZE(&english, "hud.throws", "n", "1"), "1 throw");
    assert_string_equal(LOCALIZE(&english, "hud.throws", "n", "11"), "11 throws");
    assert_string_equal(LOCALIZE(&japanese, "hud.throws", "n", "1"), "1投");
}

TEST(test_long_text_is_truncated_at_code_point_boundary) {
    text_buffer long_text = {};
    for (int i = 0; i < 600; i++) {
        text_buffer_append_string(&long_text, "裏");
    }
    string_buffer result =
        string_table_format_text(&english, "endless.name", "seed", long_text.bytes, nullptr);
    assert_true(strlen(result.text) > 1000 && utf8_is_valid_text(result.text, strlen(result.text)));
    result = string_buffer_format("a%s", long_text.bytes);
    assert_true(strlen(result.text) > 1000 && !strstr(result.text, "\xef\xbf\xbd"));
    text_buffer_free(&long_text);
}

TEST(test_user_language_loads_despite_bad_line_and_unusable_file) {
    write_test_file("lang/pt-br/a.ini",
                    "[language]\nname = Português\n[title]\nplay = Jogar; já #1\n");
    write_test_file("lang/pt-br/b.ini", "[title]\nquit = Sair\nbroken\neditor = Editar\n");
    write_test_file("lang/pt-br/desktop.ini", "\xff\xfe");
    assert_int_equal(mkfifo("lang/pt-br/pipe.ini", S_IRUSR | S_IWUSR), 0);
    language_info languages[MAX_INSTALLED_LANGUAGES];
    assert_int_equal(language_list_installed(ROOTS, languages), 3);
    assert_string_equal(languages[2].name, "Português");
    load_locale(languages[2].code);
    assert_int_equal(warnings.count, 2);
    assert_string_equal(warnings.items[0].path, "lang/pt-br/pipe.ini");
    assert_string_equal(warnings.items[1].path, "lang/pt-br/b.ini");
    assert_int_equal(warnings.items[1].line, 3);
    assert_string_equal(string_table_get_text(&loaded, "title.play"), "Jogar; já #1");
    assert_string_equal(string_table_get_text(&loaded, "title.editor"), "Editar");
    assert_string_equal(string_table_get_text(&loaded, "title.settings"), "Settings");
}

TEST(test_locale_forms_resolve_to_installed_language) {
    static const char *const CASES[][2] = {
        {"ja_JP", "ja"},      {"ja-JP", "ja"},    {"JA", "ja"},       {"ja_JP.UTF-8", "ja"},
        {"en_GB@euro", "en"}, {"pt_BR", "pt-br"}, {"pt-br", "pt-br"}, {"PT_br.utf8", "pt-br"}};
    write_test_file("lang/pt_BR/a.ini", "[title]\nplay = Jogar\n");
    write_test_file("lang/pt_BR.old/a.ini", "[title]\nplay = Old\n");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_string_equal(load_locale(CASES[i][0]), CASES[i][1]);
        assert_int_equal(warnings.count, 0);
    }
    assert_string_equal(string_table_get_text(&loaded, "title.play"), "Jogar");
    assert_string_equal(load_locale("fr_FR"), "fr-fr");
    assert_string_equal(warnings.items[0].key, "profile.no_language");
    assert_string_equal(string_table_get_text(&loaded, "title.play"), "Play");
}

TEST(test_system_language_follows_posix_precedence) {
    static const char *const VARIABLES[] = {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"};
    static const struct {
        const char *values[COUNT_OF(VARIABLES)];
        const char *expected_code;
    } CASES[] = {{{"", "", "", "ja_JP.UTF-8"}, "ja"},
                 {{"", "", "ja_JP.UTF-8", "en_US.UTF-8"}, "ja"},
                 {{"", "ja_JP.UTF-8", "en_US", "en_US"}, "ja"},
                 {{"fr:ja:en", "", "", "en_US.UTF-8"}, "ja"},
                 {{"", "C", "", "ja_JP.UTF-8"}, "en"},
                 {{"", "", "", "fr_FR"}, "en"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        for (int j = 0; j < COUNT_OF(VARIABLES); j++) {
            assert_int_equal(setenv(VARIABLES[j], CASES[i].values[j], 1), 0);
        }
        assert_string_equal(load_locale(""), CASES[i].expected_code);
        assert_int_equal(warnings.count, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_plan_step_and_time_are_formatted),
        cmocka_unit_test(test_error_is_translated_and_falls_back_to_english),
        cmocka_unit_test(test_singular_form_is_used_only_if_language_defines_it),
        cmocka_unit_test(test_long_text_is_truncated_at_code_point_boundary),
        TEMP_DIRECTORY_TEST(test_user_language_loads_despite_bad_line_and_unusable_file),
        TEMP_DIRECTORY_TEST(test_locale_forms_resolve_to_installed_language),
        cmocka_unit_test(test_system_language_follows_posix_precedence),
    };
    return cmocka_run_group_tests(tests, load_languages, free_languages);
}
