/* Parses the entries of [level], [objects] and [ghosts]. */
#include "core/formats/parser.h"

#include "base/utf8.h"
#include "core/formats/localized_text.h"

#include <stdio.h>
#include <string.h>

static bool read_text(level_parser *parser, string_view text, char *field, size_t size) {
    if (text.length >= size) {
        return mbi_set_number_error(parser->error, MB_ERROR_TEXT_TOO_LONG, MB_NONE,
                                    (int64_t)size - 1);
    }
    memcpy(field, text.bytes, text.length);
    field[text.length] = '\0';
    return true;
}

/* Reads a name or a tip. `suffix` is empty, or a dot followed by a language code. */
static bool read_localized_text(level_parser *parser, const ini_entry *entry, level_key key,
                                const char *suffix) {
    const char *language = *suffix ? suffix + 1 : suffix;
    if (*suffix && !mbi_is_valid_language(language)) {
        return mbi_set_token_error(parser->error, MB_ERROR_BAD_LANGUAGE,
                                   string_view_from_string(language));
    }
    mb_description *description = &parser->replay->description;
    int index = mbi_find_localized_text(description, string_view_from_string(language));
    if (index == MB_NONE) {
        if (description->wording_count == MB_MAX_LANGUAGES) {
            return mbi_set_number_error(parser->error, MB_ERROR_TOO_MANY_LANGUAGES, MB_NONE,
                                        MB_MAX_LANGUAGES);
        }
        index = description->wording_count++;
        mbi_copy_language(description->wordings[index].language, language);
    }
    mb_wording *localized = &description->wordings[index];
    bool is_tip = key == KEY_TIP;
    return mbi_check_unique_key(parser, entry, &parser->localized_text_lines[index][is_tip]) &&
           (is_tip ? read_text(parser, string_view_from_string(entry->text), localized->tip,
                               sizeof localized->tip)
                   : read_text(parser, string_view_from_string(entry->text), localized->name,
                               sizeof localized->name));
}

static bool set_wrong_section_error(mb_error *error, section correct_section) {
    mbi_set_error(error, MB_ERROR_WRONG_SECTION);
    snprintf(error->suggestion, sizeof error->suggestion, "%s", mbi_section_names[correct_section]);
    return false;
}

static bool reject_level_key(level_parser *parser, const char *key) {
    if (mb_kind_named(key, strlen(key), nullptr) != MB_NO_KIND) {
        return set_wrong_section_error(parser->error, SECTION_OBJECTS);
    }
    mbi_set_token_error(parser->error, MB_ERROR_UNKNOWN_KEY, string_view_from_string(key));
    snprintf(
        parser->error->suggestion, sizeof parser->error->suggestion, "%s",
        string_view_find_nearest_keyword(mbi_get_key_stem(key), mbi_level_keys, LEVEL_KEY_COUNT));
    return false;
}

/* A sky's name is a directory name, so it is normalized only if the result is entirely ASCII. */
static string_view get_sky_name(const ini_entry *entry) {
    for (const char *byte = entry->value; *byte; byte++) {
        if ((unsigned char)*byte >= UTF8_ASCII_END) {
            return (string_view){entry->text, entry->value_end - entry->value_start};
        }
    }
    return string_view_from_string(entry->value);
}

bool mbi_read_level_key(level_parser *parser, const ini_entry *entry) {
    const char *suffix = entry->key + mbi_get_key_stem(entry->key).length;
    level_key key = mbi_find_level_key(entry->key);
    if (key == KEY_NAME || key == KEY_TIP) {
        return read_localized_text(parser, entry, key, suffix);
    }
    if (key == KEY_NONE || *suffix) {
        return reject_level_key(parser, entry->key);
    }
    if (!mbi_check_unique_key(parser, entry, &parser->level_key_lines[key])) {
        return false;
    }
    mb_description *description = &parser->replay->description;
    const number_field *field = mbi_find_number_field(key);
    if (field) {
        description->has_par |= key == KEY_PAR;
        int32_t number = 0;
        bool is_valid = mbi_read_number(parser, entry, field->minimum, field->maximum, &number);
        mbi_set_field_number(description, field, number);
        return is_valid;
    }
    if (key == KEY_AUTHOR) {
        return read_text(parser, string_view_from_string(entry->text), description->author,
                         sizeof description->author);
    }
    if (key == KEY_SKY) {
        return read_text(parser, get_sky_name(entry), description->sky, sizeof description->sky);
    }
    return mbi_read_format(parser, entry);
}

bool mbi_add_object(mb_layout *layout, mb_object object, mb_error *error) {
    if (mb_layout_add(layout, object.kind, object.slot, object.ghost)) {
        return true;
    }
    /* The layout is full, so either the items or the obstacles exceed their limit. */
    int item_count = mb_kind_is_item(object.kind);
    for (int i = 0; i < MB_MAX_OBJECTS; i++) {
        item_count += mb_kind_is_item(layout->objects[i].kind);
    }
    return item_count > MB_MAX_ITEMS
               ? mbi_set_number_error(error, MB_ERROR_TOO_MANY_ITEMS, MB_NONE, MB_MAX_ITEMS)
               : mbi_set_number_error(error, MB_ERROR_TOO_MANY_OBSTACLES, MB_NONE,
                                      MB_MAX_OBSTACLES);
}

bool mbi_read_objects(level_parser *parser, const ini_entry *entry) {
    mb_kind kind = mb_kind_named(entry->key, strlen(entry->key), parser->error);
    if (kind == MB_NO_KIND) {
        return mbi_find_level_key(entry->key) != KEY_NONE &&
               set_wrong_section_error(parser->error, SECTION_LEVEL);
    }
    mb_layout *layout = &parser->replay->description.layout;
    int32_t count_before = layout->object_count;
    string_view token;
    for (const char *cursor = entry->value; string_view_read_token(&cursor, &token);) {
        int64_t slot = 0;
        if (!string_view_parse_integer(token, 0, MB_SLOTS - 1, &slot)) {
            return mbi_set_token_error(parser->error, MB_ERROR_NOT_A_SLOT, token);
        }
        mb_object object = {kind, (int32_t)slot, parser->section == SECTION_GHOSTS};
        if (!mbi_add_object(layout, object, parser->error)) {
            return false;
        }
        parser->object_lines[layout->object_count - 1] = entry->line;
    }
    return layout->object_count > count_before || mbi_set_error(parser->error, MB_ERROR_NO_SLOTS);
}
