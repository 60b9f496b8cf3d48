#include "frontend-gl/profile/config_file.h"

#include "base/ini_patch.h"
#include "os/directory.h"
#include "os/file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

void config_append_change(config_change_list *list, const config_change *change) {
    if (ARRAY_RESERVE(&list->changes, 1)) {
        list->changes.items[list->changes.count++] = *change;
    } else {
        list->is_out_of_memory = true;
    }
}

config_file config_file_read(const config_schema *schema, void *user_data, const char *path,
                             error_list *warnings) {
    config_file file = {.path = path};
    file_content content = {};
    int error = file_read(path, CONFIG_MAX_BYTES, &content);
    if (!error) {
        file.status = config_parse_source(schema, user_data,
                                          (config_source){path, content.bytes, content.length},
                                          &file.text, warnings);
        file_content_free(&content);
    } else if (error != ENOENT) {
        error_list_append_read_failure(warnings, path, error);
        file.is_unreplaceable = error == OS_ERROR_NOT_REGULAR_FILE || error == EISDIR ||
                                error == EFBIG || error == ELOOP;
        file.status = file.is_unreplaceable ? CONFIG_DAMAGED : CONFIG_UNUSABLE;
    }
    return file;
}

void config_file_free(config_file *file) {
    text_buffer_free(&file->text);
}

/* Applies the changes of one section. */
typedef struct section_patcher {
    const config_change *changes; /* the section's changes, sorted by key */
    size_t change_count;
    bool *is_present; /* for each change, whether the text already has its key */
    ini_patch patch;
    bool is_in_section;
    size_t section_end; /* the offset after the section's last line; 0 if there is no section */
} section_patcher;

static int compare_change_keys(const void *first, const void *second) {
    return strcmp(((const config_change *)first)->key, ((const config_change *)second)->key);
}

static int compare_key_to_change(const void *key, const void *change) {
    return strcmp(key, ((const config_change *)change)->key);
}

static bool replace_changed_value(void *user_data, const ini_entry *entry) {
    section_patcher *patcher = user_data;
    patcher->is_in_section = strcmp(entry->section, patcher->changes->section) == 0;
    if (!patcher->is_in_section) {
        return true;
    }
    patcher->section_end = entry->next_line;
    const config_change *change = entry->key
                                      ? bsearch(entry->key, patcher->changes, patcher->change_count,
                                                sizeof *change, compare_key_to_change)
                                      : nullptr;
    if (change) {
        text_buffer value = {};
        /* An empty replacement would remove the line, and so restore the key's default. */
        text_buffer_append_string(&value, *change->value ? change->value : " ");
        ini_patch_replace_value(&patcher->patch, entry, entry->value, &value);
        text_buffer_free(&value);
        patcher->is_present[change - patcher->changes] = true;
    }
    return true;
}

/* Appends the keys that the text lacks to the end of their section. */
static void append_missing_keys(section_patcher *patcher) {
    text_buffer lines = {};
    for (size_t i = 0; i < patcher->change_count; i++) {
        if (!patcher->is_present[i]) {
            ini_write_text(&lines, patcher->changes[i].key, patcher->changes[i].value);
        }
    }
    bool has_section = patcher->section_end > 0;
    ini_patch *patch = &patcher->patch;
    ini_patch_copy_until(patch, has_section && !patcher->is_in_section ? patcher->section_end
                                                                       : patch->length);
    ini_patch_append_lines(patch, has_section ? nullptr : patcher->changes->section, &lines);
    ini_patch_copy_until(patch, patch->length);
    text_buffer_free(&lines);
}

/* Applies `count` changes, all of one section, to `text`. Sets text->failed if memory runs out. */
static void patch_section(text_buffer *text, config_change *changes, size_t count) {
    qsort(changes, count, sizeof *changes, compare_change_keys);
    const char *original = text_buffer_get_string(text);
    section_patcher patcher = {changes, count, calloc(count, sizeof(bool)),
                               .patch = ini_patch_begin(original, text->length)};
    if (patcher.is_present && !text->failed &&
        ini_read(original, text->length, replace_changed_value, &patcher).status == INI_OK) {
        append_missing_keys(&patcher);
    } else {
        patcher.patch.file.failed = true;
    }
    free(patcher.is_present);
    text_buffer_free(text);
    *text = patcher.patch.file;
}

static text_buffer apply_changes(const text_buffer *original, config_change_list *list) {
    text_buffer text = {.failed = original->failed || list->is_out_of_memory};
    text_buffer_append_string(&text, text_buffer_get_string(original));
    config_change *changes = list->changes.items;
    for (size_t first = 0, end = 0; first < list->changes.count; first = end) {
        while (end < list->changes.count &&
               strcmp(changes[end].section, changes[first].section) == 0) {
            end++;
        }
        patch_section(&text, changes + first, end - first);
    }
    return text;
}

/* Preserves the damaged `file` under an unused name, and reports that name in `warnings`. */
static int back_up_file(const config_file *file, error_list *warnings) {
    if (!file->is_unreplaceable && !path_is_nonempty_file(file->path)) {
        return 0;
    }
    file_path backup;
    int error = file->is_unreplaceable ? file_move_to_backup(file->path, &backup)
                                       : file_create_backup(file->path, &backup);
    if (!error) {
        error_info notice;
        ERROR_SET_AT(&notice, file->path, 0,
                     MESSAGE("profile.backup", "the damaged original is kept as {backup}"),
                     "backup", path_get_name(backup.text));
        error_list_append(warnings, &notice);
    }
    return error;
}

bool config_file_save_changes(const config_file *file, config_change_list *list,
                              error_list *warnings) {
    text_buffer text = apply_changes(&file->text, list);
    free(list->changes.items);
    *list = (config_change_list){};
    bool is_usable = file->status != CONFIG_UNUSABLE;
    int error = text.failed ? ENOMEM : 0;
    if (!error && file->status == CONFIG_DAMAGED) {
        error = back_up_file(file, warnings);
    }
    if (!error && is_usable) {
        error = file_replace(file->path, text_buffer_get_string(&text), text.length);
    }
    text_buffer_free(&text);
    return error ? error_list_append_write_failure(warnings, file->path, error) : is_usable;
}

int config_acquire_lock(const char *directory, int *lock) {
    *lock = -1;
    int error = directory_create_private(directory);
    return error ? error : file_acquire_lock(file_path_join(directory, ".lock").text, lock);
}
