#include "tests/fuzz/properties.h"

#include "base/utf8.h"
#include "core/formats/share_code.h"
#include "os/directory.h"
#include "os/zip_archive.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_PLAYED_TICKS = 20000, MESSAGE_BYTES = 320, EDIT_COUNT = 8, MAX_LISTED_ERRORS = 8 };

void require_property(bool is_true, const char *condition, const char *file, int line) {
    if (!is_true) {
        fprintf(stderr, "%s:%d: property failed: %s\n", file, line, condition);
        abort();
    }
}

static void check_error_properties(const mb_error *error, size_t length) {
    REQUIRE(error->code != MB_OK);
    REQUIRE(error->line > 0 || (error->offset >= 0 && (size_t)error->offset <= length));
    char message[MESSAGE_BYTES];
    REQUIRE(mb_error_text(error, message, sizeof message) < MESSAGE_BYTES);
    text_buffer escaped = {};
    utf8_append_terminal_escaped(&escaped, message);
    REQUIRE(strcmp(text_buffer_get_string(&escaped), message) == 0);
    text_buffer_free(&escaped);
}

/* Requires that `text` parses to the same level and metadata as `expected`. Frees `text`. */
static void require_text_matches(mb_text text, const mb_description *expected) {
    static mb_description actual;
    REQUIRE(text.bytes && mb_description_read(&actual, text.bytes, text.length, nullptr));
    mb_level levels[2];
    REQUIRE(mb_level_init(&levels[0], &actual.layout, nullptr) &&
            mb_level_init(&levels[1], &expected->layout, nullptr));
    REQUIRE(levels[0].hash == levels[1].hash && levels[0].switch_ticks == levels[1].switch_ticks);
    REQUIRE(actual.has_par == expected->has_par &&
            (!actual.has_par || actual.par == expected->par));
    REQUIRE(strcmp(actual.author, expected->author) == 0 && strcmp(actual.sky, expected->sky) == 0);
    for (int i = 0; i < expected->wording_count; i++) {
        const char *language = expected->wordings[i].language;
        REQUIRE(strcmp(mb_description_name(&actual, language),
                       mb_description_name(expected, language)) == 0);
        REQUIRE(strcmp(mb_description_tip(&actual, language),
                       mb_description_tip(expected, language)) == 0);
    }
    mb_text_free(&text);
}

/* Applies one editor operation, selected by `choice`, to `description`. */
static void apply_edit(mb_description *description, size_t choice) {
    mb_layout *layout = &description->layout;
    mb_object *object = &layout->objects[choice / EDIT_COUNT % (size_t)layout->object_count];
    mb_wording *localized = &description->wordings[0];
    switch (choice % EDIT_COUNT) {
    case 0:
        object->slot = (int32_t)(choice % MB_SLOTS);
        break;
    case 1:
        *object = layout->objects[--layout->object_count];
        break;
    case 2:
        mb_layout_add(layout, (mb_kind)(choice / EDIT_COUNT % MB_KIND_COUNT), 47, false);
        break;
    case 3:
        object->ghost = !object->ghost;
        break;
    case 4:
        description->has_par = !description->has_par;
        layout->capacity = MB_MAX_CAPACITY;
        break;
    case 5:
        snprintf(description->sky, sizeof description->sky, "%s", *description->sky ? "" : "dusk");
        break;
    default:
        description->wording_count += description->wording_count == 0;
        snprintf(localized->name, sizeof localized->name, "%s", choice % 2 ? "" : "; New #1");
    }
}

void check_level_properties(const uint8_t *bytes, size_t length) {
    static mb_description description;
    const char *text = (const char *)bytes;
    mb_error error;
    if (mb_description_list_warnings(bytes, length, &error, 1) > 0) {
        check_error_properties(&error, length);
    }
    if (!mb_description_read(&description, bytes, length, &error)) {
        check_error_properties(&error, length);
        description =
            (mb_description){.layout = {.objects = {{MB_GOAL, 9, false}}, .object_count = 1}};
    } else if (utf8_is_valid_text(text, length) &&
               !mbi_has_share_code((string_view){text, length})) {
        mb_text same = mb_description_rewrite(&description, text, length);
        REQUIRE(same.length == length && memcmp(same.bytes, bytes, length) == 0);
        mb_text_free(&same);
    }
    require_text_matches(mb_description_write(&description), &description);
    require_text_matches(mb_description_write_code(&description), &description);
    apply_edit(&description, length);
    mb_level level;
    if (mb_level_init(&level, &description.layout, nullptr)) {
        require_text_matches(mb_description_rewrite(&description, text, length), &description);
    }
}

/* Requires that the replay `text` verifies on `level` and ends in the state `end`. Frees `text`. */
static void require_replay_verifies(mb_text text, const mb_level *level, const mb_state *end) {
    static mb_replay replay;
    REQUIRE(text.bytes && mb_replay_read(&replay, text.bytes, text.length, nullptr));
    mb_playback playback = mb_replay_play(&replay, level);
    REQUIRE(playback.mismatch == MB_MATCHES && replay.has_outcome && replay.check_count > 0);
    REQUIRE(mb_state_hash(level, &playback.state) == mb_state_hash(level, end));
    mb_replay_free(&replay);
    mb_text_free(&text);
}

void check_replay_properties(const uint8_t *bytes, size_t length) {
    static mb_replay replay;
    mb_error error;
    if (!mb_replay_read(&replay, bytes, length, &error)) {
        check_error_properties(&error, length);
        mb_error errors[MAX_LISTED_ERRORS];
        size_t error_count = mb_description_list_errors(bytes, length, errors, MAX_LISTED_ERRORS);
        REQUIRE(error_count > 0);
        for (size_t i = 0; i < error_count; i++) {
            check_error_properties(&errors[i], length);
        }
        return;
    }
    if (!replay.has_level) {
        mb_layout_add(&replay.description.layout, MB_GOAL, 9, false);
    }
    if (replay.inputs && replay.input_count <= MAX_PLAYED_TICKS) {
        mb_level level;
        REQUIRE(mb_level_init(&level, &replay.description.layout, nullptr));
        mb_state end;
        mb_state_start(&level, &end);
        mb_play(&level, &end, replay.inputs, replay.input_count);
        mb_playback playback = mb_replay_play(&replay, &level);
        REQUIRE(mb_state_hash(&level, &playback.state) == mb_state_hash(&level, &end));
        require_replay_verifies(
            mb_replay_write(&replay.description, replay.inputs, replay.input_count), &level, &end);
        require_replay_verifies(
            mb_replay_write_code(&replay.description, replay.inputs, replay.input_count), &level,
            &end);
        require_replay_verifies(mb_replay_rewrite(&replay.description, (const char *)bytes, length),
                                &level, &end);
    }
    mb_replay_free(&replay);
}

void check_code_properties(const uint8_t *bytes, size_t length) {
    text_buffer text = {};
    text_buffer_append_string(&text, "mb1.");
    text_buffer_append_bytes(&text, (const char *)bytes, length);
    check_replay_properties((const uint8_t *)text.bytes, text.length);
    /* Mutated text rarely has a valid checksum, so `bytes` is also used as the records. */
    text_buffer_clear(&text);
    text_buffer_append_bytes(&text, (const char *)bytes, length);
    mb_text code = mbi_encode_envelope(&text);
    check_replay_properties((const uint8_t *)code.bytes, code.length);
    check_level_properties((const uint8_t *)code.bytes, code.length);
    mb_text_free(&code);
}

void check_zip_properties(const uint8_t *bytes, size_t length) {
    zip_archive archive;
    error_info error = {};
    if (!zip_open_archive(&archive, "pack.zip", bytes, length, nullptr, &error)) {
        REQUIRE(error_is_set(&error) && strcmp(error.path, "pack.zip") == 0);
        return;
    }
    for (size_t i = 0; i < archive.members.count; i++) {
        const zip_member *member = &archive.members.items[i];
        const char *name = member->name;
        REQUIRE(utf8_is_valid_text(name, strlen(name)) && !strchr(name, '\\'));
        REQUIRE(name[0] != '/' && name[0] != '.' && !strstr(name, "/."));
        REQUIRE(zip_find_member(&archive, name) == member);
        file_content content;
        if (member->size <= MB_MAX_LEVEL_BYTES &&
            zip_read_member(&archive, member, &content) == 0) {
            REQUIRE(content.length == member->size && content.bytes[content.length] == '\0');
            file_content_free(&content);
        }
    }
    zip_close_archive(&archive);
}

static bool check_tkl_node(void *, const mb_tkl_node *node, mb_layout *) {
    REQUIRE(node->slot >= 0 && node->slot < MB_SLOTS);
    REQUIRE(abs(node->axes[0].x) <= MB_ONE && node->scale.x >= 0);
    return node->name[0] == '_';
}

void check_tkl_properties(const uint8_t *bytes, size_t length) {
    static mb_description description;
    mb_error error;
    if (mb_tkl_read(&description, bytes, length, check_tkl_node, nullptr, &error)) {
        require_text_matches(mb_description_write(&description), &description);
    } else {
        check_error_properties(&error, length);
    }
}

size_t check_stored_inputs(void (*check)(const uint8_t *bytes, size_t length)) {
    path_list files = {};
    REQUIRE(directory_list_paths("tests/fixtures", LIST_FILES_RECURSIVE, nullptr, &files) == 0);
    REQUIRE(directory_list_paths("tests/fuzz/regressions", LIST_FILES_RECURSIVE, nullptr, &files) ==
            0);
    size_t count = files.count;
    for (size_t i = 0; i < count; i++) {
        file_content content;
        REQUIRE(file_read(files.paths[i], MB_MAX_LEVEL_BYTES, &content) == 0);
        check((const uint8_t *)content.bytes, content.length);
        file_content_free(&content);
    }
    path_list_free(&files);
    return count;
}
