#include "os/download.h"

#ifdef __EMSCRIPTEN__

#include "os/web/page_files.h"

bool download_is_pending(const char *path) {
    return page_is_file_pending(path);
}

bool download_request_file(const char *path) {
    page_request_file(path);
    return !download_is_pending(path);
}

#else

bool download_is_pending(const char *) {
    return false;
}

bool download_request_file(const char *) {
    return true;
}

#endif
