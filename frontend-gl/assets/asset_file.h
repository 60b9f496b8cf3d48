/* Reads the files of images, models, skies and shaders. */
#ifndef ASSETS_ASSET_FILE_H
#define ASSETS_ASSET_FILE_H

#include "base/error.h"
#include "os/file.h"

/* Fails without blocking if `path` is not a regular file or is larger than `limit_mib` MiB. */
bool asset_file_read(const char *path, int limit_mib, file_content *content, error_info *error);

#endif
