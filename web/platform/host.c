/* The browser's implementation of platform/host.h. */
#include "frontend-gl/platform/host.h"

#include "web/platform/page.h"

enum { MAX_URL_BYTES = 2048 };

bool host_is_browser(void) {
    return true;
}

bool host_is_touch_primary(void) {
    return page_is_touch_primary();
}

bool host_is_audio_allowed(void) {
    return page_has_user_gesture();
}

const char *host_get_link_base(void) {
    static char url[MAX_URL_BYTES];
    page_get_link_base(url, sizeof url);
    return url;
}

void host_request_paste(void) {
    page_request_paste();
}

bool host_open_file_picker(void) {
    page_open_file_picker();
    return true;
}

bool host_download_file(const char *file_name, const void *bytes, size_t length) {
    page_download_file(file_name, bytes, length);
    return true;
}
