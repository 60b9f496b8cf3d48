/* Patches a level file in two passes. The first records the file's existing keys and objects; the
 * second copies the file, and changes, removes or adds only the lines that differ. */
#include "base/ini_patch.h"
#include "base/utf8.h"
#include "core/formats/localized_text.h"
#include "core/formats/parser.h"
#include "core/formats/share_code.h"
#include "core/formats/writer.h"

#include <stdio.h>
#include <string.h>

typedef struct level_patcher {
    const mb_layout *layout;
    level_field_list before, after;
    /* The results of the first pass. */
    bool is_stated[MAX_LEVEL_FIELDS]; /* the file has a line for that field of `after` */
    uint64_t new_objects;
    int32_t last_line_of_section[LEVEL_SECTION_COUNT];
    int32_t last_line_of_kind[MB_KIND_COUNT][2]; /* line numbers, indexed by kind and ghost flag */

    uint64_t found_objects; /* the mask of the objects matched in the current pass */
    ini_patch text;
} level_patcher;

static const level_field *find_field(const level_field_list *fields, const char *typed_key) {
    char key[FIELD_KEY_BYTES];
    snprintf(key, sizeof key, "%s", typed_key);
    char *dot = strchr(key, '.');
    if (dot) {
        mbi_copy_language(dot + 1, dot + 1);
    }
    for (int i = 0; i < fields->count; i++) {
        if (strcmp(fields->list[i].key, key) == 0) {
            return &fields->list[i];
        }
    }
    return nullptr;
}

static bool has_equal_value(const level_field *a, const level_field *b) {
    if (!a || !b) {
        return a == b;
    }
    return a->text ? strncmp(a->text, b->text, a->text_size) == 0 : a->number == b->number;
}

static mb_kind get_entry_kind(const ini_entry *entry) {
    return mb_kind_named(entry->key, strlen(entry->key), nullptr);
}

/* Marks an unmatched object in the mask `candidates` whose slot is `token` as found. Returns
 * whether there was one. */
static bool match_object(level_patcher *patcher, uint64_t candidates, string_view token) {
    int64_t slot = MB_NONE;
    string_view_parse_integer(token, 0, MB_SLOTS - 1, &slot);
    for (uint64_t remaining = candidates & ~patcher->found_objects; remaining;
         remaining &= remaining - 1) {
        int index = __builtin_ctzll(remaining);
        if (patcher->layout->objects[index].slot == slot) {
            patcher->found_objects |= UINT64_C(1) << index;
            return true;
        }
    }
    return false;
}

static bool scan_entry(void *user, const ini_entry *entry) {
    level_patcher *patcher = user;
    section section_id = mbi_find_section(entry->section);
    if (section_id >= LEVEL_SECTION_COUNT) {
        return true;
    }
    patcher->last_line_of_section[section_id] = entry->line;
    if (entry->key && section_id == SECTION_LEVEL) {
        const level_field *new_field = find_field(&patcher->after, entry->key);
        if (new_field) {
            patcher->is_stated[new_field - patcher->after.list] = true;
        }
    } else if (entry->key) {
        bool ghost = section_id == SECTION_GHOSTS;
        uint64_t candidates = mbi_get_object_mask(patcher->layout, get_entry_kind(entry), ghost);
        patcher->last_line_of_kind[get_entry_kind(entry)][ghost] = entry->line;
        string_view token;
        for (const char *cursor = entry->value; string_view_read_token(&cursor, &token);) {
            match_object(patcher, candidates, token);
        }
    }
    return true;
}

static void patch_field(level_patcher *patcher, const ini_entry *entry) {
    const level_field *new_field = find_field(&patcher->after, entry->key);
    if (has_equal_value(find_field(&patcher->before, entry->key), new_field)) {
        return;
    }
    text_buffer value = {};
    if (new_field) {
        mbi_append_field_value(&value, new_field);
    }
    bool is_free_text = mbi_is_free_text_key(mbi_find_level_key(entry->key));
    ini_patch_replace_value(&patcher->text, entry, is_free_text ? entry->text : entry->value,
                            &value);
    text_buffer_free(&value);
}

/* Removes the slots of `entry` that the layout lacks. New slots of a kind go on its last line. */
static void patch_objects(level_patcher *patcher, const ini_entry *entry, bool ghost) {
    mb_kind kind = get_entry_kind(entry);
    uint64_t candidates = mbi_get_object_mask(patcher->layout, kind, ghost);
    bool is_last = patcher->last_line_of_kind[kind][ghost] == entry->line;
    uint64_t added = is_last ? candidates & patcher->new_objects : 0;
    bool has_changed = added != 0;
    text_buffer slots = {};
    string_view token;
    for (const char *cursor = entry->value; string_view_read_token(&cursor, &token);) {
        if (match_object(patcher, candidates, token)) {
            text_buffer_append_format(&slots, "%s%.*s", slots.length ? " " : "", (int)token.length,
                                      token.bytes);
        } else {
            has_changed = true;
        }
    }
    mbi_append_slots(&slots, patcher->layout, added);
    if (has_changed) {
        ini_patch_replace_value(&patcher->text, entry, entry->value, &slots);
    }
    text_buffer_free(&slots);
}

/* Appends the lines missing from `section_id`, with a heading if the file lacks that section. */
static void complete_section(level_patcher *patcher, section section_id) {
    text_buffer lines = {};
    if (section_id == SECTION_LEVEL) {
        for (int i = 0; i < patcher->after.count; i++) {
            const level_field *field = &patcher->after.list[i];
            if (!patcher->is_stated[i] && mbi_find_level_key(field->key) != KEY_FORMAT) {
                mbi_write_field(&lines, field);
            }
        }
    } else {
        bool ghost = section_id == SECTION_GHOSTS;
        uint64_t unlisted_objects = patcher->new_objects;
        for (int kind = 0; kind < MB_KIND_COUNT; kind++) {
            if (patcher->last_line_of_kind[kind][ghost]) {
                unlisted_objects &= ~mbi_get_object_mask(patcher->layout, (mb_kind)kind, ghost);
            }
        }
        mbi_write_objects(&lines, patcher->layout, unlisted_objects, section_id);
    }
    ini_patch_append_lines(
        &patcher->text,
        patcher->last_line_of_section[section_id] ? nullptr : mbi_section_names[section_id],
        &lines);
    text_buffer_free(&lines);
}

static bool patch_entry(void *user, const ini_entry *entry) {
    level_patcher *patcher = user;
    section section_id = mbi_find_section(entry->section);
    if (section_id >= LEVEL_SECTION_COUNT) {
        return true;
    }
    if (entry->key && section_id == SECTION_LEVEL) {
        patch_field(patcher, entry);
    } else if (entry->key) {
        patch_objects(patcher, entry, section_id == SECTION_GHOSTS);
    }
    if (entry->line == patcher->last_line_of_section[section_id]) {
        ini_patch_copy_until(&patcher->text, entry->next_line);
        complete_section(patcher, section_id);
    }
    return true;
}

static text_buffer patch_level(const mb_description *before, const mb_description *after,
                               const char *original, size_t length) {
    level_patcher patcher = {.layout = &after->layout, .text = ini_patch_begin(original, length)};
    mbi_list_level_fields(before, &patcher.before);
    mbi_list_level_fields(after, &patcher.after);
    bool was_read = ini_read(original, length, scan_entry, &patcher).status == INI_OK;
    patcher.new_objects = ~patcher.found_objects;
    patcher.found_objects = 0;
    was_read = was_read && ini_read(original, length, patch_entry, &patcher).status == INI_OK;
    patcher.text.file.failed |= !was_read;
    ini_patch_copy_until(&patcher.text, length);
    for (section section_id = SECTION_LEVEL; section_id < LEVEL_SECTION_COUNT; section_id++) {
        if (!patcher.last_line_of_section[section_id]) {
            complete_section(&patcher, section_id);
        }
    }
    return patcher.text.file;
}

/* Appends `bytes`, which are UTF-8 text, as one comment per line. */
static void append_text_as_comments(text_buffer *file, const char *bytes, size_t length) {
    ini_write_comment(file, mbi_has_share_code((string_view){bytes, length})
                                ? "The previous content of this file, which was a share code:"
                                : "The previous content of this file, which could not be read:");
    for (size_t start = 0, end = 0; start < length; start = end + 1) {
        for (end = start; end < length && bytes[end] != '\n' && bytes[end] != '\r';) {
            end++;
        }
        text_buffer_append_string(file, "; ");
        text_buffer_append_bytes(file, bytes + start, end - start);
        text_buffer_append_string(file, "\n");
        end += end + 1 < length && bytes[end] == '\r' && bytes[end + 1] == '\n';
    }
}

/* Appends `bytes` as ASCII comments. Joining the comments and expanding each \xNN restores them. */
static void append_binary_as_comments(text_buffer *file, const char *bytes, size_t length) {
    ini_write_comment(
        file, "The previous content of this file, which was not UTF-8, with \\xNN escapes:");
    for (size_t i = 0; i < length && file->length <= MB_MAX_LEVEL_BYTES; i++) {
        const unsigned char byte = (unsigned char)bytes[i];
        const bool is_literal = byte >= ' ' && byte <= '~' && byte != '\\';
        text_buffer_append_string(file, i == 0 || bytes[i - 1] == '\n' ? "; " : "");
        text_buffer_append_format(file, is_literal ? "%c" : "\\x%02x", byte);
        text_buffer_append_string(file, byte == '\n' || i + 1 == length ? "\n" : "");
    }
}

static text_buffer write_level_above_original(const mb_description *description,
                                              const char *original, size_t length) {
    text_buffer file = {};
    mbi_write_level(&file, description);
    text_buffer_append_string(&file, "\n");
    if (utf8_is_valid_text(original, length)) {
        append_text_as_comments(&file, original, length);
    } else {
        append_binary_as_comments(&file, original, length);
    }
    return file;
}

mb_text mb_description_rewrite(const mb_description *description, const char *original,
                               size_t length) {
    mb_replay before;
    if (length == 0 ||
        mb_tkl_read(&before.description, original, length, nullptr, nullptr, nullptr)) {
        return mb_description_write(description);
    }
    level_parser file;
    mb_error error;
    if (!mbi_read_text_file(&file, &before, original, length, &error)) {
        text_buffer text = write_level_above_original(description, original, length);
        return mbi_finish_text(&text, MB_MAX_LEVEL_BYTES);
    }
    size_t limit = before.inputs ? MB_MAX_REPLAY_BYTES : MB_MAX_LEVEL_BYTES;
    mb_replay_free(&before);
    text_buffer text = patch_level(&before.description, description, original, length);
    return mbi_finish_text(&text, limit);
}
