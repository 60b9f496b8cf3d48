#include "frontend-gl/assets/asset_file.h"

#include <errno.h>

enum { MIB_SHIFT = 20 };

bool asset_file_read(const char *path, int limit_mib, file_content *content, error_info *error) {
    int system_error = file_read(path, (size_t)limit_mib << MIB_SHIFT, content);
    if (system_error == EFBIG) {
        return ERROR_SET_AT(error, path, 0,
                            MESSAGE("asset.too_large", "the file is larger than {limit} MiB"),
                            "limit", FORMAT_NUMBER(limit_mib));
    }
    return system_error == 0 || error_set_read_failure(error, path, system_error);
}
