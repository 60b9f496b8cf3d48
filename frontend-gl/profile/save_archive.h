/* The player's saves in one file, for moving them between devices. The file is a zip archive of
 * progress.ini, of the marks of assisted wins, and of the levels and replays in the profile's own
 * subdirectories. Settings depend on the device, and are not included. */
#ifndef PROFILE_SAVE_ARCHIVE_H
#define PROFILE_SAVE_ARCHIVE_H

#include "frontend-gl/profile/profile.h"

#define SAVE_ARCHIVE_SUFFIX ".mobysave"

/* Writes the saves of `player`, which must have a directory, to the empty `archive`. */
bool save_archive_export_profile(const profile *player, text_buffer *archive, error_info *error);

typedef struct import_summary {
    size_t improved_level_count; /* number of levels that are newly won or have a better record */
    size_t added_file_count;
} import_summary;

/* Merges the archive `path` into `player`, which must have a directory. Records take the better of
 * both values, and so does each date's daily win. No other file is replaced: a level or replay that
 * differs from the one of its name is added under a numbered name, and an unfinished run is skipped
 * if its level has one. Importing an archive again changes nothing. Returns false, with the cause
 * in `warnings`, if any part failed.
 */
bool save_archive_import_file(profile *player, const char *path, import_summary *summary,
                              error_list *warnings);

#endif
