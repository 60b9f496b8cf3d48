#include "tests/frontend-gl/profile/save_properties.h"

#include "frontend-gl/profile/progress.h"
#include "frontend-gl/profile/settings.h"

#include <string.h>

static config_source make_source(const text_buffer *text) {
    return (config_source){"test.ini", text_buffer_get_string(text), text->length};
}

static void check_progress_round_trip(config_source source) {
    progress parsed = {};
    progress reparsed = {};
    error_list warnings = {};
    REQUIRE(progress_parse_source(&parsed, source, &warnings) == CONFIG_VALID || warnings.count);
    text_buffer text = {};
    progress_write_text(&parsed, &text);
    REQUIRE(progress_parse_source(&reparsed, make_source(&text), &warnings) == CONFIG_VALID);
    REQUIRE(reparsed.records.count == parsed.records.count);
    for (size_t i = 0; i < parsed.records.count; i++) {
        const level_record *expected = &parsed.records.items[i];
        const level_record *actual = progress_find_record(&reparsed, expected->level_hash);
        REQUIRE(actual && actual->throws == expected->throws && actual->ticks == expected->ticks);
    }
    text_buffer_free(&text);
    progress_free(&parsed);
    progress_free(&reparsed);
    error_list_free(&warnings);
}

static void check_settings_round_trip(config_source source) {
    settings parsed;
    settings reparsed;
    error_list warnings = {};
    REQUIRE(settings_parse_source(&parsed, source, &warnings) == CONFIG_VALID || warnings.count);
    text_buffer texts[2] = {{}};
    settings_write_text(&parsed, &texts[0]);
    REQUIRE(settings_parse_source(&reparsed, make_source(&texts[0]), &warnings) == CONFIG_VALID);
    settings_write_text(&reparsed, &texts[1]);
    REQUIRE(strcmp(texts[0].bytes, texts[1].bytes) == 0);
    REQUIRE(memcmp(parsed.values, reparsed.values, sizeof parsed.values) == 0);
    text_buffer_free(&texts[0]);
    text_buffer_free(&texts[1]);
    error_list_free(&warnings);
}

/* Accepts the entries of [settings], and appends them to the text_buffer `user_data`. */
static bool list_settings_entry(void *user_data, const ini_entry *entry, error_info *error) {
    if (strcmp(entry->section, "settings") != 0) {
        return config_reject_key(error, entry->key);
    }
    text_buffer_append_format(user_data, "%s=%s\n", entry->key, entry->text);
    return true;
}

static void check_repair_keeps_valid_entries(config_source source) {
    static const config_schema SCHEMA = {"settings", .version = 1, .visit = list_settings_entry};
    text_buffer entries[2] = {{}};
    text_buffer repaired = {};
    error_list warnings = {};
    if (config_parse_source(&SCHEMA, &entries[0], source, &repaired, &warnings) !=
        CONFIG_UNUSABLE) {
        REQUIRE(config_parse_source(&SCHEMA, &entries[1], make_source(&repaired), nullptr,
                                    &warnings) == CONFIG_VALID);
        REQUIRE(strcmp(text_buffer_get_string(&entries[0]), text_buffer_get_string(&entries[1])) ==
                0);
    }
    text_buffer_free(&entries[0]);
    text_buffer_free(&entries[1]);
    text_buffer_free(&repaired);
    error_list_free(&warnings);
}

void check_save_properties(const uint8_t *bytes, size_t length) {
    config_source source = {"test.ini", (const char *)bytes, length};
    check_progress_round_trip(source);
    check_settings_round_trip(source);
    check_repair_keeps_valid_entries(source);
}
