#include "core/formats/writer.h"

#include "base/utf8.h"
#include "core/formats/localized_text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static level_field *add_field(level_field_list *fields, level_key key, const char *language) {
    level_field *line = &fields->list[fields->count++];
    char suffix[MB_LANGUAGE_BYTES];
    mbi_copy_language(suffix, language);
    *line = (level_field){};
    snprintf(line->key, sizeof line->key, "%s%s%s", mbi_level_keys[key], *suffix ? "." : "",
             suffix);
    return line;
}

static void add_text_field(level_field_list *fields, level_key key, const char *language,
                           const char *text, size_t size) {
    if (*text) {
        level_field *line = add_field(fields, key, language);
        line->text = text;
        line->text_size = size;
    }
}

static void add_localized_fields(level_field_list *fields, const mb_description *description,
                                 level_key key) {
    for (int i = 0; i < description->wording_count && i < MB_MAX_LANGUAGES; i++) {
        const mb_wording *localized = &description->wordings[i];
        if (mbi_find_localized_text(description, string_view_from_string(localized->language)) !=
            i) {
            continue; /* a duplicate language, which the reader would reject */
        }
        bool is_tip = key == KEY_TIP;
        add_text_field(fields, key, localized->language, is_tip ? localized->tip : localized->name,
                       is_tip ? sizeof localized->tip : sizeof localized->name);
    }
}

void mbi_list_level_fields(const mb_description *description, level_field_list *fields) {
    fields->count = 0;
    add_field(fields, KEY_FORMAT, "")->number = FORMAT_VERSION;
    add_localized_fields(fields, description, KEY_NAME);
    add_localized_fields(fields, description, KEY_TIP);
    add_text_field(fields, KEY_AUTHOR, "", description->author, sizeof description->author);
    add_text_field(fields, KEY_SKY, "", description->sky, sizeof description->sky);
    for (level_key key = KEY_BRIGHTNESS; key < LEVEL_KEY_COUNT; key++) {
        const number_field *field = mbi_find_number_field(key);
        int32_t number = mbi_get_field_number(description, field);
        if (key == KEY_PAR ? description->has_par : number != 0 && number != field->default_value) {
            add_field(fields, key, "")->number = number;
        }
    }
}

void mbi_append_field_value(text_buffer *file, const level_field *line) {
    if (!line->text) {
        text_buffer_append_format(file, "%d", line->number);
        return;
    }
    /* Replacing invalid bytes lengthens the text, which must still fit its field when read back. */
    char truncated[MB_TIP_BYTES];
    utf8_copy_sanitized(truncated, line->text_size, line->text,
                        strnlen(line->text, line->text_size));
    utf8_append_single_line(file, truncated);
}

void mbi_write_field(text_buffer *file, const level_field *line) {
    text_buffer_append_format(file, "%s = ", line->key);
    mbi_append_field_value(file, line);
    text_buffer_append_string(file, "\n");
}

uint64_t mbi_get_object_mask(const mb_layout *layout, mb_kind kind, bool ghost) {
    uint64_t objects = 0;
    for (int i = 0; i < layout->object_count && i < MB_MAX_OBJECTS; i++) {
        const mb_object *object = &layout->objects[i];
        objects |= (uint64_t)(object->kind == kind && object->ghost == ghost) << i;
    }
    return objects;
}

void mbi_append_slots(text_buffer *file, const mb_layout *layout, uint64_t objects) {
    while (objects) {
        int lowest = __builtin_ctzll(objects);
        for (uint64_t remaining = objects; remaining; remaining &= remaining - 1) {
            int index = __builtin_ctzll(remaining);
            lowest = layout->objects[index].slot < layout->objects[lowest].slot ? index : lowest;
        }
        text_buffer_append_format(file, "%s%d", file->length ? " " : "",
                                  layout->objects[lowest].slot);
        objects &= ~(UINT64_C(1) << lowest);
    }
}

void mbi_write_objects(text_buffer *file, const mb_layout *layout, uint64_t objects,
                       section section_id) {
    for (int kind = 0; kind < MB_KIND_COUNT; kind++) {
        uint64_t line =
            objects & mbi_get_object_mask(layout, (mb_kind)kind, section_id == SECTION_GHOSTS);
        if (line) {
            text_buffer_append_format(file, "%s =", mb_kind_name((mb_kind)kind));
            mbi_append_slots(file, layout, line);
            text_buffer_append_string(file, "\n");
        }
    }
}

void mbi_write_level(text_buffer *file, const mb_description *description) {
    level_field_list fields;
    mbi_list_level_fields(description, &fields);
    ini_write_section(file, mbi_section_names[SECTION_LEVEL]);
    for (int i = 0; i < fields.count; i++) {
        mbi_write_field(file, &fields.list[i]);
    }
    const mb_layout *layout = &description->layout;
    ini_write_section(file, mbi_section_names[SECTION_OBJECTS]);
    mbi_write_objects(file, layout, UINT64_MAX, SECTION_OBJECTS);
    for (int i = 0; i < layout->object_count && i < MB_MAX_OBJECTS; i++) {
        if (layout->objects[i].ghost) {
            ini_write_section(file, mbi_section_names[SECTION_GHOSTS]);
            mbi_write_objects(file, layout, UINT64_MAX, SECTION_GHOSTS);
            return;
        }
    }
}

mb_text mbi_finish_text(text_buffer *file, size_t limit) {
    if (file->failed || file->length > limit) {
        text_buffer_free(file);
    }
    return (mb_text){file->bytes, file->length};
}

void mb_text_free(mb_text *text) {
    free(text->bytes);
    *text = (mb_text){};
}

mb_text mb_description_write(const mb_description *description) {
    text_buffer file = {};
    mbi_write_level(&file, description);
    return mbi_finish_text(&file, MB_MAX_LEVEL_BYTES);
}
