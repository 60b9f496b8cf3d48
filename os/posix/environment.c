#include "os/environment.h"

#include "os/file_status.h"

#include <pwd.h>
#include <string.h>
#include <unistd.h>

file_path environment_get_executable_directory(void) {
    file_path executable;
    return path_resolve("/proc/self/exe", &executable) == 0 ? path_get_parent(executable.text)
                                                            : (file_path){};
}

file_path environment_get_home_directory(void) {
    const char *home = environment_get_variable("HOME");
    if (!path_is_absolute(home)) {
        const struct passwd *account = getpwuid(getuid());
        home = account && path_is_absolute(account->pw_dir) ? account->pw_dir : "";
    }
    return file_path_format("%s", home);
}

file_path environment_get_user_directory(void) {
    const char *data_home = environment_get_variable("XDG_DATA_HOME");
    if (path_is_absolute(data_home)) {
        return file_path_join(data_home, "mobyrinth");
    }
    file_path home = environment_get_home_directory();
    return *home.text ? file_path_join(home.text, ".local/share/mobyrinth") : home;
}

static const char *get_messages_locale(void) {
    static const char *const VARIABLES[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (size_t i = 0; i < sizeof VARIABLES / sizeof *VARIABLES; i++) {
        const char *locale = environment_get_variable(VARIABLES[i]);
        if (*locale) {
            return locale;
        }
    }
    return "C";
}

language_tag_list environment_get_languages(void) {
    language_tag_list list = {};
    const char *locale = get_messages_locale();
    if (strcmp(locale, "C") != 0 && strcmp(locale, "POSIX") != 0) {
        for (const char *entry = environment_get_variable("LANGUAGE"); *entry;) {
            language_tag_list_add_locale(&list, entry);
            entry += strcspn(entry, ":");
            entry += strspn(entry, ":");
        }
    }
    language_tag_list_add_locale(&list, locale);
    return list;
}
