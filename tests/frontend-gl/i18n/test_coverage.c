/* Checks that every string that the program can request exists in English and in Japanese. */
#include "frontend-gl/i18n/messages.h"

#include "base/text_buffer.h"
#include "frontend-gl/profile/bindings.h"
#include "os/directory.h"
#include "tests/helpers/temp_directory.h"

#include <regex.h>

#define SPACE "[[:space:]\\]*"
#define STRING_LITERAL "\"([^\"\\\\]|\\\\.)*\""

static const char *const ROOTS[] = {"assets/lang", nullptr};
static string_table english, japanese;
static path_list sources;
/* The key of each MESSAGE in `sources`, with a line break before and after it. */
static text_buffer message_keys;

static int load_languages_and_sources(void **) {
    static const char *const SUFFIXES[] = {".c", nullptr};
    error_list warnings = {};
    string_table_load_language(&english, ROOTS, "en", &warnings);
    string_table_load_language(&japanese, ROOTS, "ja", &warnings);
    return warnings.count > 0 ||
           directory_list_paths("base", LIST_FILES_RECURSIVE, SUFFIXES, &sources) ||
           directory_list_paths("os", LIST_FILES_RECURSIVE, SUFFIXES, &sources) ||
           directory_list_paths("frontend-gl", LIST_FILES_RECURSIVE, SUFFIXES, &sources);
}

static int free_languages_and_sources(void **) {
    string_table_free(&english);
    string_table_free(&japanese);
    path_list_free(&sources);
    text_buffer_free(&message_keys);
    return 0;
}

static void assert_has_key(const string_table *strings, const char *key) {
    if (!string_table_find_text(strings, key)) {
        fail_msg("language %s lacks the key %s", strings->code, key);
    }
}

static void assert_has_placeholders(const char *translation, const char *original) {
    for (const char *brace = strchr(original, '{'); brace; brace = strchr(brace + 1, '{')) {
        assert_contains(translation, FORMAT("%.*s", (int)strcspn(brace, "}") + 1, brace));
    }
}

static string_buffer copy_match(const char *text, regmatch_t match) {
    return string_buffer_format("%.*s", (int)(match.rm_eo - match.rm_so), text + match.rm_so);
}

/* Returns the value of the adjacent C string literals in `source`. */
static string_buffer join_string_literals(const char *source) {
    string_buffer value = {};
    size_t length = 0;
    for (bool is_in_literal = false; *source; source++) {
        if (*source == '"') {
            is_in_literal = !is_in_literal;
        } else if (is_in_literal) {
            source += *source == '\\';
            value.text[length++] = *source;
        }
    }
    return value;
}

static void check_error_message(const char *key, const char *english_text) {
    assert_has_key(&japanese, key);
    assert_has_placeholders(string_table_get_text(&japanese, key), english_text);
    assert_has_placeholders(english_text, string_table_get_text(&japanese, key));
    if (string_table_find_text(&english, key)) {
        assert_string_equal(string_table_find_text(&english, key), english_text);
    }
    text_buffer_append_format(&message_keys, "\n%s\n", key);
}

TEST(test_every_error_message_has_japanese_with_same_placeholders) {
    regex_t pattern;
    int checked_count = 0;
    assert_int_equal(regcomp(&pattern,
                             "MESSAGE\\(" SPACE "\"([^\"]+)\",((" SPACE STRING_LITERAL ")+)",
                             REG_EXTENDED),
                     0);
    for (size_t i = 0; i < sources.count; i++) {
        regmatch_t match[3];
        for (const char *rest = read_test_file(sources.paths[i]);
             regexec(&pattern, rest, 3, match, 0) == 0; rest += match[0].rm_eo) {
            check_error_message(copy_match(rest, match[1]).text,
                                join_string_literals(copy_match(rest, match[2]).text).text);
            checked_count++;
        }
    }
    assert_true(checked_count > 40);
    regfree(&pattern);
}

/* Requires test_every_error_message_has_japanese_with_same_placeholders to have run. */
static bool is_error_message_key(const char *key) {
    return strstr(text_buffer_get_string(&message_keys), FORMAT("\n%s\n", key)) != nullptr;
}

TEST(test_japanese_has_every_english_key_and_placeholder) {
    for (size_t i = 0; i < japanese.entries.count; i++) {
        const string_entry *entry = &japanese.entries.items[i];
        if (entry->load_order < japanese.first_translated_order &&
            !path_has_suffix(entry->key, "_one")) {
            fail_msg("the key %s has no Japanese text", entry->key);
        }
        const char *original = string_table_find_text(&english, entry->key);
        if (original) {
            assert_has_placeholders(entry->text, original);
        } else if (strncmp(entry->key, "error.", strlen("error.")) != 0 &&
                   !is_error_message_key(entry->key)) {
            fail_msg("the Japanese key %s has no English text", entry->key);
        }
    }
}

static bool has_known_section(const char *key) {
    size_t length = strcspn(key, ".") + 1;
    for (size_t i = 0; i < english.entries.count; i++) {
        if (strncmp(english.entries.items[i].key, key, length) == 0) {
            return true;
        }
    }
    return false;
}

TEST(test_every_key_in_source_has_english_text) {
    regex_t pattern;
    int checked_count = 0;
    assert_int_equal(regcomp(&pattern, "\"([a-z_]+\\.[a-z0-9_]+)\"", REG_EXTENDED), 0);
    for (size_t i = 0; i < sources.count; i++) {
        regmatch_t match[2];
        for (const char *rest = read_test_file(sources.paths[i]);
             regexec(&pattern, rest, 2, match, 0) == 0; rest += match[0].rm_eo) {
            string_buffer key = copy_match(rest, match[1]);
            if (has_known_section(key.text) && !is_error_message_key(key.text) &&
                !path_has_suffix(key.text, ".ini") && !path_has_suffix(key.text, ".h")) {
                assert_has_key(&english, key.text);
                checked_count++;
            }
        }
    }
    assert_true(checked_count > 100);
    regfree(&pattern);
}

TEST(test_every_kind_action_error_and_plan_step_has_text) {
    for (mb_kind kind = 0; kind < MB_KIND_COUNT; kind++) {
        assert_has_key(&english, FORMAT("kind.%s", mb_kind_name(kind)));
        assert_has_key(&english, FORMAT("tip.%s", mb_kind_name(kind)));
        assert_string_not_equal(
            string_table_get_text(&japanese, FORMAT("tip.%s", mb_kind_name(kind))),
            string_table_get_text(&english, FORMAT("tip.%s", mb_kind_name(kind))));
    }
    for (int i = 0; i < ACTION_COUNT; i++) {
        assert_has_key(&english, FORMAT("action.%s", ACTION_NAMES[i]));
    }
    for (mb_error_code code = 0; code < MB_ERROR_CODE_COUNT; code++) {
        mb_error error = mb_error_of(code);
        assert_has_key(&japanese, FORMAT("error.%s", mb_error_name(code)));
        assert_null(strchr(localize_core_error(&japanese, &error).text, '{'));
    }
    for (mb_deed deed = MB_DEED_LIFT; deed <= MB_DEED_WIN; deed++) {
        string_buffer step =
            localize_plan_step(&english, &(mb_plan_step){.deed = deed, .kind = MB_NAIL});
        assert_true(step.text[0] >= 'A' && step.text[0] <= 'Z');
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_error_message_has_japanese_with_same_placeholders),
        cmocka_unit_test(test_japanese_has_every_english_key_and_placeholder),
        cmocka_unit_test(test_every_key_in_source_has_english_text),
        cmocka_unit_test(test_every_kind_action_error_and_plan_step_has_text),
    };
    return cmocka_run_group_tests(tests, load_languages_and_sources, free_languages_and_sources);
}
