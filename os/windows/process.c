/* The manifest in packaging/windows sets the process's code page to UTF-8, so that is the encoding
 * of the arguments, the environment and the functions whose names end in A. */
#include "os/process.h"

#include "os/windows/wildcard.h"
#include "os/windows/win32.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>

static UINT inherited_code_page;

static bool is_stream_connected(DWORD standard_handle_id) {
    return GetFileType(GetStdHandle(standard_handle_id)) != FILE_TYPE_UNKNOWN;
}

/* A program of the GUI subsystem inherits redirected streams, but not its parent's console. */
static void attach_parent_console(void) {
    bool has_output = is_stream_connected(STD_OUTPUT_HANDLE);
    bool has_error_output = is_stream_connected(STD_ERROR_HANDLE);
    if ((has_output && has_error_output) || !AttachConsole(ATTACH_PARENT_PROCESS)) {
        return;
    }
    if (!has_output) {
        freopen("CONOUT$", "w", stdout);
    }
    if (!has_error_output) {
        freopen("CONOUT$", "w", stderr);
    }
}

/* The code page belongs to the console, which outlives the process. */
static void restore_code_page(void) {
    fflush(nullptr);
    SetConsoleOutputCP(inherited_code_page);
}

static void configure_stream(FILE *stream, DWORD standard_handle_id) {
    HANDLE handle = GetStdHandle(standard_handle_id);
    DWORD mode = 0;
    if (GetConsoleMode(handle, &mode)) {
        SetConsoleMode(handle, mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
    if (_fileno(stream) >= 0) {
        _setmode(_fileno(stream), _O_BINARY);
    }
}

static void expand_arguments(int *argument_count, char ***arguments) {
    static path_list expanded;
    int error = 0;
    for (int i = 0; i < *argument_count && !error; i++) {
        char *argument = (*arguments)[i];
        for (char *separator = argument; (separator = strchr(separator, '\\'));) {
            *separator = '/';
        }
        error = wildcard_expand(argument, &expanded);
    }
    if (error || path_list_add(&expanded, "") != 0) {
        fputs("out of memory while expanding the arguments\n", stderr);
        exit(EXIT_FAILURE);
    }
    free(expanded.paths[--expanded.count]);
    expanded.paths[expanded.count] = nullptr; /* main's argument array ends with nullptr */
    *argument_count = (int)expanded.count;
    *arguments = expanded.paths;
}

void process_init(int *argument_count, char ***arguments) {
    attach_parent_console();
    configure_stream(stdout, STD_OUTPUT_HANDLE);
    configure_stream(stderr, STD_ERROR_HANDLE);
    inherited_code_page = GetConsoleOutputCP();
    if (inherited_code_page && SetConsoleOutputCP(CP_UTF8)) {
        atexit(restore_code_page);
    }
    expand_arguments(argument_count, arguments);
}

void process_show_error_dialog(const char *message) {
    if (!is_stream_connected(STD_ERROR_HANDLE)) {
        MessageBoxA(nullptr, message, "Mobyrinth", MB_OK | MB_ICONERROR);
    }
}
