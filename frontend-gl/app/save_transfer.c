#include "frontend-gl/app/save_transfer.h"

#include "frontend-gl/platform/host.h"
#include "frontend-gl/profile/save_archive.h"
#include "os/clock.h"
#include "os/directory.h"
#include "os/environment.h"
#include "os/file.h"

#include <errno.h>

static file_path get_transfer_directory(void) {
    file_path home = environment_get_home_directory();
    file_path downloads = file_path_join(home.text, "Downloads");
    return path_is_directory(downloads.text) ? downloads : home;
}

static bool require_user_directory(application *app) {
    if (!*app->profile.directory.text) {
        app_show_warning(app, app_get_text(app, "notice.no_folder"));
    }
    return *app->profile.directory.text;
}

/* Returns the name of today's export with the sequence `number`, which starts at 1. */
static string_buffer make_export_name(int number) {
    calendar_date date = clock_get_local_date();
    return string_buffer_format("mobyrinth-%04d-%02d-%02d%s" SAVE_ARCHIVE_SUFFIX, date.year,
                                date.month, date.day, number > 1 ? FORMAT("-%d", number) : "");
}

/* Stores the name of the download, or the path of the new file, in `path`. */
static bool write_export(const text_buffer *archive, file_path *path, error_info *error) {
    *path = file_path_format("%s", make_export_name(1).text);
    int system_error = host_download_file(path->text, archive->bytes, archive->length) ? 0 : EEXIST;
    for (int number = 1; system_error == EEXIST; number++) {
        *path = file_path_join(get_transfer_directory().text, make_export_name(number).text);
        system_error = file_create(path->text, archive->bytes, archive->length);
    }
    return system_error == 0 || error_set_write_failure(error, path->text, system_error);
}

void app_export_saves(application *app) {
    if (!require_user_directory(app)) {
        return;
    }
    text_buffer archive = {};
    file_path path;
    error_info error;
    if (save_archive_export_profile(&app->profile, &archive, &error) &&
        write_export(&archive, &path, &error)) {
        app_show_notification(app, LOCALIZE(&app->strings, "saves.exported", "file", path.text));
        app_print_trace(app, "saves exported");
    } else {
        app_show_error(app, nullptr, &error);
    }
    text_buffer_free(&archive);
}

/* Returns an empty path if `directory` has no export. */
static file_path find_newest_export(const char *directory) {
    path_list paths = {};
    directory_list_paths(directory, LIST_FILES, (const char *const[]){SAVE_ARCHIVE_SUFFIX, nullptr},
                         &paths);
    file_path newest = {};
    int64_t newest_nanos = INT64_MIN;
    for (size_t i = 0; i < paths.count; i++) {
        file_status status;
        if (file_get_status(paths.paths[i], &status) == 0 &&
            status.modified_nanos >= newest_nanos) {
            newest = file_path_format("%s", paths.paths[i]);
            newest_nanos = status.modified_nanos;
        }
    }
    path_list_free(&paths);
    return newest;
}

void app_import_saves(application *app) {
    if (host_open_file_picker()) {
        return;
    }
    file_path directory = get_transfer_directory();
    if (!app_try_import_saves(app, find_newest_export(directory.text).text)) {
        app_show_warning(app,
                         LOCALIZE(&app->strings, "saves.none_found", "directory", directory.text));
    }
}

bool app_try_import_saves(application *app, const char *path) {
    if (!path_has_suffix(path, SAVE_ARCHIVE_SUFFIX)) {
        return false;
    }
    import_summary summary;
    error_list warnings = {};
    if (require_user_directory(app) &&
        save_archive_import_file(&app->profile, path, &summary, &warnings)) {
        app_show_notification(app,
                              LOCALIZE(&app->strings, "saves.imported", "file", path_get_name(path),
                                       "records", FORMAT_NUMBER(summary.improved_level_count),
                                       "files", FORMAT_NUMBER(summary.added_file_count)));
        app_print_trace(app, FORMAT("saves imported records=%zu files=%zu",
                                    summary.improved_level_count, summary.added_file_count));
    }
    app_show_error_list(app, nullptr, &warnings);
    return true;
}
