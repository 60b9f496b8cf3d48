#include "os/environment.h"

#include "os/windows/win32.h"

#include <shlobj.h>
#include <wchar.h>

enum { LANGUAGE_LIST_CAPACITY = 64 * LOCALE_NAME_MAX_LENGTH };

file_path environment_get_executable_directory(void) {
    win32_path module_path;
    DWORD length = GetModuleFileNameW(nullptr, module_path.text, ARRAYSIZE(module_path.text));
    file_path executable;
    bool is_resolved =
        length > 0 && length < ARRAYSIZE(module_path.text) &&
        path_resolve(win32_convert_to_file_path(module_path.text).text, &executable) == 0;
    return is_resolved ? path_get_parent(executable.text) : (file_path){};
}

static file_path get_known_directory(const KNOWNFOLDERID *id) {
    wchar_t *path = nullptr;
    file_path directory = SUCCEEDED(SHGetKnownFolderPath(id, KF_FLAG_DONT_VERIFY, nullptr, &path))
                              ? win32_convert_to_file_path(path)
                              : (file_path){};
    CoTaskMemFree(path);
    return directory;
}

file_path environment_get_home_directory(void) {
    return get_known_directory(&FOLDERID_Profile);
}

file_path environment_get_user_directory(void) {
    file_path app_data = get_known_directory(&FOLDERID_RoamingAppData);
    return *app_data.text ? file_path_join(app_data.text, "Mobyrinth") : app_data;
}

language_tag_list environment_get_languages(void) {
    language_tag_list list = {};
    wchar_t names[LANGUAGE_LIST_CAPACITY] = {}; /* an empty name ends the list */
    GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &(ULONG){}, names, &(ULONG){ARRAYSIZE(names)});
    for (const wchar_t *name = names; *name; name += wcslen(name) + 1) {
        language_tag_list_add_locale(&list, win32_convert_to_file_path(name).text);
    }
    return list;
}
