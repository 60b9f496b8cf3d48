#include "frontend-gl/editor/level_file.h"

#include "base/utf8.h"
#include "frontend-gl/i18n/core_error.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

typedef enum content_type {
    CONTENT_UNREADABLE,
    CONTENT_INVALID_LEVEL, /* the file parses completely, but its layout fails validation */
    CONTENT_LEVEL,
    CONTENT_OTHER_FORMAT /* a stage, a share code, or a replay that contains a level */
} content_type;

static bool is_level_text(content_type type) {
    return type == CONTENT_LEVEL || type == CONTENT_INVALID_LEVEL;
}

static bool is_content_equal(const file_content *a, const file_content *b) {
    return a->bytes && b->bytes && a->length == b->length &&
           memcmp(a->bytes, b->bytes, a->length) == 0;
}

/* Takes ownership of `text`. */
static void set_base_text(level_file *file, file_content text) {
    file_content_free(&file->base_text);
    file->base_text = text;
    file->base_hash = text.bytes ? XXH3_64bits(text.bytes, text.length) : 0;
    file->warning_count =
        text.bytes ? mb_description_list_warnings(text.bytes, text.length, &file->first_warning, 1)
                   : 0;
}

static bool copy_to_base_text(level_file *file, const file_content *text) {
    char *bytes = calloc(text->length + 1, 1);
    if (bytes) {
        memcpy(bytes, text->bytes, text->length);
        set_base_text(file, (file_content){bytes, text->length});
    }
    return bytes != nullptr;
}

/* The parser also reports MB_ERROR_TOO_MANY_ITEMS and _OBSTACLES when it stops at MB_MAX_OBJECTS,
 * but with `object` unset. */
static bool is_validation_error(const mb_error *error) {
    return error->code == MB_ERROR_NO_GOAL || error->code == MB_ERROR_START_COVERED ||
           error->object != MB_NONE;
}

/* Sets `description` unless the result is CONTENT_UNREADABLE. Sets `error` for that result and for
 * CONTENT_INVALID_LEVEL. */
static content_type parse_content(const file_content *content, const char *path,
                                  mb_description *description, error_info *error) {
    mb_replay replay;
    mb_error core_error;
    bool is_text = utf8_is_valid_text(content->bytes, content->length);
    if (!mb_replay_read(&replay, content->bytes, content->length, &core_error)) {
        error_set_from_core(error, path, &core_error);
        if (!is_text || replay.is_share_code || !is_validation_error(&core_error)) {
            return CONTENT_UNREADABLE;
        }
        *description = replay.description;
        return CONTENT_INVALID_LEVEL;
    }
    bool is_replay = replay.inputs != nullptr;
    mb_replay_free(&replay);
    if (!replay.has_level) {
        core_error = mb_error_of(MB_ERROR_NO_LEVEL);
        error_set_from_core(error, path, &core_error);
        return CONTENT_UNREADABLE;
    }
    *description = replay.description;
    return is_replay || replay.is_share_code || !is_text ? CONTENT_OTHER_FORMAT : CONTENT_LEVEL;
}

bool level_file_start_untitled(level_file *file, const mb_description *initial, error_info *error) {
    static const mb_description EMPTY_LEVEL;
    initial = initial ? initial : &EMPTY_LEVEL;
    if (!level_document_reset(&file->document, initial)) {
        return error_set_out_of_memory(error);
    }
    set_base_text(file, (file_content){});
    file_content_free(&file->polled_text);
    file->saved = *initial;
    file->path.text[0] = '\0';
    file->disk = DISK_ABSENT;
    return true;
}

typedef enum open_mode { OPEN_IN_PLACE, OPEN_COPY, OPEN_STREAM_COPY } open_mode;

static bool open_file(level_file *file, const char *path, open_mode mode, error_info *error) {
    bool has_level_suffix = path_has_suffix(path, LEVEL_FILE_SUFFIX);
    bool may_start_empty = mode == OPEN_IN_PLACE && has_level_suffix;
    file_content content = {};
    mb_description initial = {};
    int system_error = strlen(path) >= sizeof file->path.text ? ENAMETOOLONG
                       : mode == OPEN_STREAM_COPY
                           ? file_read_stream(path, MB_MAX_REPLAY_BYTES, &content)
                           : file_read(path, MB_MAX_REPLAY_BYTES, &content);
    if (system_error && !(system_error == ENOENT && may_start_empty)) {
        return error_set_read_failure(error, path, system_error);
    }
    content_type type =
        system_error ? CONTENT_LEVEL : parse_content(&content, path, &initial, error);
    bool is_usable = type == CONTENT_UNREADABLE
                         ? may_start_empty && !error_has_key(error, "error.newer_format")
                         : type != CONTENT_INVALID_LEVEL || has_level_suffix;
    if (!is_usable || !level_file_start_untitled(file, &initial, error)) {
        file_content_free(&content);
        return false;
    }
    if (is_level_text(type)) {
        set_base_text(file, content);
    } else {
        file_content_free(&content);
    }
    if (mode == OPEN_IN_PLACE && type != CONTENT_OTHER_FORMAT) {
        file->path = file_path_format("%s", path);
        level_file_poll_disk(file);
    }
    return true;
}

bool level_file_open(level_file *file, const char *path, error_info *error) {
    return open_file(file, path, OPEN_IN_PLACE, error);
}

bool level_file_open_copy(level_file *file, const char *path, error_info *error) {
    return open_file(file, path, OPEN_COPY, error);
}

bool level_file_open_argument(level_file *file, const char *path, error_info *error) {
    file_status status;
    file_get_status(path, &status);
    bool is_stream = status.type == FILE_TYPE_SPECIAL || strcmp(path, "-") == 0;
    return open_file(file, path, is_stream ? OPEN_STREAM_COPY : OPEN_IN_PLACE, error);
}

void level_file_close(level_file *file) {
    level_document_free(&file->document);
    file_content_free(&file->base_text);
    file_content_free(&file->polled_text);
}

bool level_file_restore_text(level_file *file, const char *path, uint64_t base_hash,
                             const file_content *text, error_info *error) {
    mb_description restored;
    content_type type = parse_content(text, nullptr, &restored, error);
    if (!is_level_text(type)) {
        return type == CONTENT_OTHER_FORMAT && error_set_read_failure(error, "", EINVAL);
    }
    bool is_opened = *path && level_file_open(file, path, error) && *file->path.text;
    if (!is_opened && !level_file_start_untitled(file, nullptr, error)) {
        return false;
    }
    bool is_base_on_disk =
        file->disk == DISK_UNCHANGED &&
        (file->base_hash == base_hash || description_is_equal(&restored, &file->saved));
    if (!is_base_on_disk) {
        if (!copy_to_base_text(file, text)) {
            return error_set_out_of_memory(error);
        }
        file->saved = (mb_description){};
        /* Clearing polled_text makes the next poll report the file as changed. */
        file_content_free(&file->polled_text);
    }
    return level_document_apply_change(&file->document, &restored, DOCUMENT_NO_MERGE) ||
           error_set_out_of_memory(error);
}

static bool has_changes(const level_file *file) {
    return !description_is_equal(&file->document.current, &file->saved);
}

bool level_file_is_unsaved(const level_file *file) {
    bool was_deleted = *file->path.text && file->base_text.bytes && file->disk == DISK_ABSENT;
    return was_deleted || has_changes(file);
}

/* Returns ENOENT for any `path` that is not a regular file. */
static int read_regular_file(const char *path, file_content *content) {
    *content = (file_content){};
    return path_is_regular_file(path) ? file_read(path, MB_MAX_LEVEL_BYTES, content) : ENOENT;
}

/* Makes `polled_text`, which parses to `description`, the saved version. */
static bool apply_polled_text(level_file *file, const mb_description *description) {
    if (!copy_to_base_text(file, &file->polled_text)) {
        return false;
    }
    file->saved = *description;
    file->disk = DISK_UNCHANGED;
    return true;
}

bool level_file_reload_from_disk(level_file *file) {
    mb_description on_disk;
    return file->disk == DISK_CONFLICT &&
           is_level_text(
               parse_content(&file->polled_text, file->path.text, &on_disk, &file->disk_error)) &&
           level_document_apply_change(&file->document, &on_disk, DOCUMENT_NO_MERGE) &&
           apply_polled_text(file, &on_disk);
}

static file_change handle_external_change(level_file *file) {
    mb_description on_disk;
    content_type type =
        parse_content(&file->polled_text, file->path.text, &on_disk, &file->disk_error);
    if (type != CONTENT_LEVEL) {
        if (type == CONTENT_OTHER_FORMAT) {
            error_set_read_failure(&file->disk_error, file->path.text, EINVAL);
        }
        file->disk = DISK_INVALID;
        return FILE_CHANGE_INVALID;
    }
    /* A change to only the comments or the par cannot conflict with the document. */
    if (description_is_equal(&on_disk, &file->saved) && apply_polled_text(file, &on_disk)) {
        return FILE_CHANGE_NONE;
    }
    file->disk = DISK_CONFLICT;
    bool is_conflict =
        has_changes(file) && !description_is_equal(&on_disk, &file->document.current);
    return !is_conflict && level_file_reload_from_disk(file) ? FILE_CHANGE_RELOADED
                                                             : FILE_CHANGE_CONFLICT;
}

file_change level_file_poll_disk(level_file *file) {
    if (!*file->path.text) {
        return FILE_CHANGE_NONE;
    }
    file_content content;
    int system_error = read_regular_file(file->path.text, &content);
    bool is_new_content = !is_content_equal(&content, &file->polled_text);
    file_content_free(&file->polled_text);
    file->polled_text = content;
    if (system_error) {
        bool is_new_error = system_error != ENOENT && file->disk != DISK_INVALID;
        file->disk = system_error == ENOENT ? DISK_ABSENT : DISK_INVALID;
        error_set_read_failure(&file->disk_error, file->path.text, system_error);
        return is_new_error ? FILE_CHANGE_INVALID : FILE_CHANGE_NONE;
    }
    if (is_content_equal(&file->polled_text, &file->base_text)) {
        file->disk = DISK_UNCHANGED;
        return FILE_CHANGE_NONE;
    }
    return is_new_content ? handle_external_change(file) : FILE_CHANGE_NONE;
}

file_path level_file_get_save_path(const level_file *file, const char *path) {
    if (!path) {
        return file->path;
    }
    return file_path_format("%s%s", path,
                            path_has_suffix(path, LEVEL_FILE_SUFFIX) ? "" : LEVEL_FILE_SUFFIX);
}

static mb_description make_saved_description(const level_file *file, save_request request) {
    mb_description description = file->document.current;
    if (request.is_par_known) {
        description.has_par = request.par != MB_NONE;
        description.par = description.has_par ? request.par : 0;
    } else if (mb_layout_is_equivalent(&description.layout, &file->saved.layout)) {
        description.has_par = file->saved.has_par;
        description.par = file->saved.par;
    }
    return description;
}

mb_text level_file_format_text(const level_file *file) {
    mb_description description = make_saved_description(file, (save_request){});
    return mb_description_rewrite(&description, file->base_text.bytes, file->base_text.length);
}

/* Returns whether a save may patch `content`, the current text of the level's file, to keep its
 * comments. Patching would corrupt text that is not UTF-8, and would keep a replay's inputs. */
static bool can_patch_content(const file_content *content) {
    mb_description description;
    error_info error;
    return content->bytes && utf8_is_valid_text(content->bytes, content->length) &&
           parse_content(content, nullptr, &description, &error) != CONTENT_OTHER_FORMAT;
}

static bool write_patched_text(level_file *file, const file_path *target,
                               const file_content *original, save_request request,
                               error_info *error) {
    mb_description description = make_saved_description(file, request);
    mb_text text = mb_description_rewrite(&description, original->bytes, original->length);
    int system_error = text.bytes ? file_replace(target->text, text.bytes, text.length) : ENOMEM;
    if (system_error) {
        mb_text_free(&text);
        return error_set_write_failure(error, target->text, system_error);
    }
    set_base_text(file, (file_content){text.bytes, text.length});
    file->saved = description;
    file->path = *target;
    file->disk = DISK_UNCHANGED;
    file_content_free(&file->polled_text);
    return true;
}

static bool back_up_target(level_file *file, const file_path *target, error_info *error) {
    int system_error = path_is_nonempty_file(target->text)
                           ? file_create_backup(target->text, &file->backup_path)
                           : 0;
    return !system_error || error_set_write_failure(error, target->text, system_error);
}

save_result level_file_save(level_file *file, save_request request, error_info *error) {
    file_path target = level_file_get_save_path(file, request.path);
    file->backup_path.text[0] = '\0';
    if (path_exists(target.text) && !path_is_regular_file(target.text)) {
        error_set_write_failure(error, target.text,
                                path_is_directory(target.text) ? EISDIR
                                                               : OS_ERROR_NOT_REGULAR_FILE);
        return SAVE_FAILED;
    }
    file_content present;
    bool exists = read_regular_file(target.text, &present) != ENOENT;
    bool is_own_file = path_is_same_file(target.text, file->path.text);
    bool has_other_content =
        exists && !(is_own_file && is_content_equal(&present, &file->base_text));
    save_result result = SAVE_WOULD_REPLACE;
    if (!has_other_content || request.may_replace) {
        const file_content *original =
            is_own_file && can_patch_content(&present) ? &present : &file->base_text;
        bool is_saved = (!has_other_content || back_up_target(file, &target, error)) &&
                        write_patched_text(file, &target, original, request, error);
        result = is_saved ? SAVE_DONE : SAVE_FAILED;
    }
    file_content_free(&present);
    return result;
}
